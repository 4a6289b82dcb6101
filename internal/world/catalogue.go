package world

import (
	"cmp"
	"iter"
	"strings"
)

// A TileInfo is all that is said of a kind outside the engines and the art. The
// file formats, the editor and the guide read it.
type TileInfo struct {
	Kind  Kind
	Name  string // in level files, and so never to change
	Form  Form
	Group TileGroup
	Noun  string // what players call it, in mid-sentence; if a row has none, its Name with spaces
	Label string // short enough to go under its picture; if a row has none, its Noun
	About string // what it does, in a sentence or two
}

// A TileGroup is a part of the editor's palette, and of the guide.
type TileGroup string

// The groups.
const (
	Basics       TileGroup = "Basics"
	Hazards      TileGroup = "Hazards and slides"
	KeysAndBoots TileGroup = "Keys, doors and boots"
	Monsters     TileGroup = "Monsters"
	Machines     TileGroup = "Buttons and machines"
	SpecialWalls TileGroup = "Special walls"
	Circuits     TileGroup = "Circuits"
	Tools        TileGroup = "Tools and bonuses"
	Decoration   TileGroup = "Decoration"
	Oddities     TileGroup = "Oddities"
)

// Info gives the kind's row of the catalogue.
func (k Kind) Info() TileInfo { return kinds[k] }

// Catalogue yields every kind's row, a group at a time.
func Catalogue() iter.Seq[TileInfo] {
	return func(yield func(TileInfo) bool) {
		for _, row := range catalogue {
			if !yield(kinds[row.Kind]) {
				return
			}
		}
	}
}

var kinds = func() (byKind [NumKinds]TileInfo) {
	for _, row := range catalogue {
		row.Noun = cmp.Or(row.Noun, strings.ReplaceAll(row.Name, "-", " "))
		row.Label = cmp.Or(row.Label, strings.ToUpper(row.Noun[:1])+row.Noun[1:])
		byKind[row.Kind] = row
	}
	return byKind
}()
