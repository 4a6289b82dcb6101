package format

import (
	"errors"

	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// openC2Ms makes a pack of levels that no script orders (C2G 12.2).
func (s *source) openC2Ms(names []string) (*world.Pack, error) {
	loader := newC2MLoader(s)
	for i, name := range names {
		level, err := loader.load(name, i+1)
		if err != nil {
			return nil, err
		}
		loader.pack.Levels = append(loader.pack.Levels, level)
	}
	if pack := loader.pack; len(names) == 1 {
		pack.Title, pack.Author = pack.Levels[0].Title, pack.Levels[0].Author
	}
	return loader.pack, nil
}

// A c2mLoader reads the levels of one pack, and keeps their sum within the limits.
type c2mLoader struct {
	source                       *source
	pack                         *world.Pack
	levels, bytes, cells, inputs int
}

func newC2MLoader(s *source) *c2mLoader {
	return &c2mLoader{source: s, pack: &world.Pack{Rules: world.Steam}}
}

// load gives a level, with a Problem if it cannot be read (C2G 12.4). An error
// is for the whole pack.
func (c *c2mLoader) load(name string, number int) (*world.Level, error) {
	var level *world.Level
	var warning error
	data, err := c.source.dir.ReadFile(name)
	if err == nil {
		level, warning, err = c2m.Read(data)
	}
	label := c.source.label(name)
	if err != nil {
		level = &world.Level{Title: stem(name), Dialect: world.SequelDialect, Problem: fault.InLevel(label, number, err)}
	}
	if warning != nil {
		c.pack.Warnings = append(c.pack.Warnings, fault.InLevel(label, number, warning))
	}
	level.Number = number
	return level, c.count(level, len(data))
}

// count charges for a level each time, since a script may name one file many times.
func (c *c2mLoader) count(l *world.Level, size int) error {
	c.levels++
	c.bytes += size
	c.cells += len(l.Cells)
	for _, replay := range l.Solutions {
		c.inputs += len(replay.Inputs)
	}
	return errors.Join(
		limit.Check(c.levels, limit.Levels, "levels in a pack"),
		limit.Check(c.bytes, limit.UnpackedBytes, "bytes in a pack"),
		limit.Check(c.cells, limit.PackCells, "cells in a pack"),
		limit.Check(c.inputs, limit.ReplayInputs, "moves in a pack's replays"),
	)
}
