// Package leveltext reads and writes the game's own files: levels, packs and
// replays, as TOML that a person can write and diff (docs/formats/levels.md and
// docs/formats/replays.md).
//
// Each part of the format has a file here, with its reader beside its writer.
package leveltext

import (
	"fmt"
	"math"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext/tomldoc"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/textenc"
)

// Version is the version of the formats that is written, and the newest that is read.
const Version = 1

// Extension ends the name of each of these files.
const Extension = ".toml"

// maxNumber bounds the numbers that have no natural limit.
const maxNumber = math.MaxInt32

// A Content says which of the formats a file is in.
type Content uint8

// The contents.
const (
	Unknown Content = iota
	LevelContent
	PackContent
	ReplayContent
)

// Sniff tells the formats apart by their keys. It does not parse, so that a file
// with a mistake in it still reaches the reader that can name the mistake.
func Sniff(data []byte) Content {
	found := Unknown
	for key := range tomldoc.Skim(data) {
		switch key {
		case "map", "damaged", "[legend]", "[encounter]", "[solution]":
			return LevelContent
		case "[replay]", "replay":
			return ReplayContent
		case "levels", "[chapter]":
			return PackContent
		case "title":
			found = LevelContent // one that has lost its map
		}
	}
	return found
}

// parse reads a file as far as its version.
func parse(data []byte) (*tomldoc.Table, error) {
	root, err := tomldoc.Parse(data)
	if err != nil {
		return nil, err
	}
	if v := root.Get("version"); v.Int(1, maxNumber) > Version {
		v.Fail(fault.Unsupportedf("this file is of version %s, and this game reads up to version %d: get a newer game", v.Text(), Version))
	}
	if root.Failed() {
		return nil, root.Err()
	}
	return root, nil
}

func newWriter() *tomldoc.Writer {
	w := new(tomldoc.Writer)
	w.Int("version", Version)
	return w
}

// A budget counts what all the files of one reading unfold into, since a few
// bytes of text can stand for a great many inputs.
type budget struct{ bytes, cells, inputs int }

func (b *budget) spendBytes(n int) error {
	b.bytes += n
	return limit.Check(b.bytes, limit.PackBytes, "bytes of text in a pack")
}

func (b *budget) spendCells(n int) error {
	b.cells += n
	return limit.Check(b.cells, limit.PackCells, "cells in a pack")
}

func (b *budget) spendInputs(n int) error {
	b.inputs += n
	return limit.Check(b.inputs, limit.ReplayInputs, "inputs in the replays of a file or pack")
}

// unwritable wraps the error from reading back what has just been written. Every
// writer does that, so that nobody is handed a file that will not open.
func unwritable(what string, err error) error {
	return fmt.Errorf("%s cannot be saved as text: %w", what, err)
}

func readLine(v *tomldoc.Value) string  { return textenc.Line(v.Text()) }
func readProse(v *tomldoc.Value) string { return textenc.Text(v.Text()) }

// names gives each value's name.
func names[T fmt.Stringer](values []T) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.String()
	}
	return texts
}

// namesBelow gives the names of all the values of an enumeration, in order.
func namesBelow[T interface {
	~uint8
	fmt.Stringer
}](count T) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = T(i).String()
	}
	return texts
}
