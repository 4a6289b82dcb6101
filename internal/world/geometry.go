package world

import (
	"fmt"
	"strings"
)

// A Dir is a compass direction, or NoDir.
type Dir uint8

// The directions, clockwise.
const (
	NoDir Dir = iota
	North
	East
	South
	West
)

// Compass lists the four directions, clockwise from north.
func Compass() [4]Dir { return [4]Dir{North, East, South, West} }

// Right is a quarter turn clockwise. NoDir never turns.
func (d Dir) Right() Dir { return [...]Dir{NoDir, East, South, West, North}[d] }

// Left is a quarter turn anticlockwise.
func (d Dir) Left() Dir { return [...]Dir{NoDir, West, North, East, South}[d] }

// Back is a half turn.
func (d Dir) Back() Dir { return [...]Dir{NoDir, South, West, North, East}[d] }

// Side is the side of a cell that d points at.
func (d Dir) Side() Sides { return dirSides[d] }

// dirSides has a place for every byte, which spares a range check.
var dirSides = [256]Sides{North: SideNorth, East: SideEast, South: SideSouth, West: SideWest}

// String gives N, E, S or W, or a dash for NoDir.
func (d Dir) String() string { return "-NESW"[d : d+1] }

// Name gives the direction as a word.
func (d Dir) Name() string { return [...]string{"none", "north", "east", "south", "west"}[d] }

// ParseDir reads a direction as a letter or a word, in any capitals.
func ParseDir(s string) (Dir, error) {
	for _, d := range Compass() {
		if strings.EqualFold(s, d.String()) || strings.EqualFold(s, d.Name()) {
			return d, nil
		}
	}
	return NoDir, fmt.Errorf("%q is not a direction: use N, E, S or W", s)
}

// Sides is a set of a cell's sides.
type Sides uint8

// The sides, with the values of a C2M side mask.
const (
	SideNorth Sides = 1 << iota
	SideEast
	SideSouth
	SideWest
	AllSides = SideNorth | SideEast | SideSouth | SideWest
)

// Has reports whether the side that d points at is in the set.
func (s Sides) Has(d Dir) bool { return s&d.Side() != 0 }

// Deflect gives the way in which a slide heading d leaves an ice corner that has these walls.
func (s Sides) Deflect(d Dir) Dir {
	switch {
	case !s.Has(d):
		return d
	case s.Has(d.Left()):
		return d.Right()
	}
	return d.Left()
}

// Right turns the whole set a quarter turn clockwise.
func (s Sides) Right() Sides { return (s<<1 | s>>3) & AllSides }

// String gives letters in the order NESW, or a dash for the empty set.
func (s Sides) String() string {
	letters := ""
	for _, d := range Compass() {
		if s.Has(d) {
			letters += d.String()
		}
	}
	if letters == "" {
		return "-"
	}
	return letters
}

// ParseSides reads what Sides.String writes, with the letters in any order.
func ParseSides(s string) (Sides, error) {
	if s == "-" {
		return 0, nil
	}
	var sides Sides
	for _, letter := range s {
		d, err := ParseDir(string(letter))
		if err != nil {
			return 0, fmt.Errorf("%q is not a set of sides: use letters of NESW", s)
		}
		sides |= d.Side()
	}
	return sides, nil
}

// A Pos is a cell, counted from 0,0 at the north-west. It may be off the map.
type Pos struct{ X, Y int }

// Step gives the neighbouring cell in direction d.
func (p Pos) Step(d Dir) Pos {
	return Pos{p.X + [...]int{0, 0, 1, 0, -1}[d], p.Y + [...]int{0, -1, 0, 1, 0}[d]}
}

func (p Pos) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }
