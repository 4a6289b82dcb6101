package format

import (
	"cmp"
	"path"
	"strings"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/c2m"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/world"
)

// openC2Ms makes a pack of levels that no script orders (C2G 12.2).
func (s *source) openC2Ms(names []string) (*world.Pack, error) {
	loader := newC2MLoader(s, ".")
	for i, name := range names {
		level, err := loader.Level(name, i+1)
		if err != nil {
			return nil, err
		}
		loader.pack.Levels = append(loader.pack.Levels, level)
	}
	if pack := loader.pack; len(names) == 1 {
		pack.Title, pack.Author, pack.Lone = pack.Levels[0].Title, pack.Levels[0].Author, true
	}
	return loader.pack, nil
}

// openScript lists the levels of a script, whose paths may not leave the folder root.
func (s *source) openScript(root, name string) (*world.Pack, error) {
	loader := newC2MLoader(s, root)
	return loader.pack, c2g.List(loader.pack, loader, strings.TrimPrefix(name, root+"/"))
}

// A c2mLoader is the c2g.Files of one pack. It keeps their sum within the limits.
type c2mLoader struct {
	root                         string
	source                       *source
	pack                         *world.Pack
	levels, bytes, cells, inputs int
}

func newC2MLoader(s *source, root string) *c2mLoader {
	return &c2mLoader{root: root, source: s, pack: &world.Pack{Rules: world.Steam}}
}

func (c *c2mLoader) Label(name string) string { return c.source.label(path.Join(c.root, name)) }

func (c *c2mLoader) Script(name string) (string, error) {
	return c.source.readScript(path.Join(c.root, name))
}

func (c *c2mLoader) Level(name string, number int) (*world.Level, error) {
	var level *world.Level
	var warning error
	data, err := c.source.dir.ReadFile(path.Join(c.root, name))
	if err == nil {
		level, warning, err = c2m.Read(data)
	}
	label := c.Label(name)
	if err != nil {
		level = &world.Level{Title: stem(name), Problem: fault.InLevel(label, number, err)}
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
	c.cells += len(l.Cells) + len(l.Hints) // a hint, however short, takes about as much room
	for _, replay := range l.Solutions {
		c.inputs += cap(replay.Inputs)
	}
	return cmp.Or(
		limit.Check(c.levels, limit.Levels, "levels in a pack"),
		limit.Check(c.bytes, limit.PackBytes, "bytes in a pack"),
		limit.Check(c.cells, limit.PackCells, "cells in a pack"),
		limit.Check(c.inputs, limit.ReplayInputs, "moves in a pack's replays"),
	)
}
