// Package turtle places monsters at the start of a fight, by steering an
// imaginary turtle with strings of one-letter commands. It knows no game.
// Rule numbers such as T26 refer to docs/rules/turtle.md.
package turtle

import (
	"errors"
	"fmt"
)

// The sizes that the placer accepts (T41).
const (
	MaxMapSide    = 500
	MaxFootprint  = 4
	MaxCombatants = 100
)

// A Pos is a position, which may be off the map.
type Pos struct{ X, Y int }

func (p Pos) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// distance is squared (T32), and the turtle can get a million cells away.
func (p Pos) distance(q Pos) int64 {
	dx, dy := int64(p.X-q.X), int64(p.Y-q.Y)
	return dx*dx + dy*dy
}

// A Size is a monster's footprint (T5).
type Size struct{ W, H int }

func (s Size) check() error {
	if min(s.W, s.H) < 1 || max(s.W, s.H) > MaxFootprint {
		return fmt.Errorf("a footprint of %dx%d is outside 1 to %d", s.W, s.H, MaxFootprint)
	}
	return nil
}

// A Body is a footprint anchored by its top-left cell.
type Body struct {
	Pos
	Size
}

// Cells visits the body's cells in reading order.
func (b Body) Cells(yield func(Pos) bool) {
	for y := range b.H {
		for x := range b.W {
			if !yield(Pos{b.X + x, b.Y + y}) {
				return
			}
		}
	}
}

// Ground is what a cell is made of (T1). Its value is how a drawn map shows it.
type Ground byte

// The kinds of ground.
const (
	Floor  Ground = '.'
	Wall   Ground = '#'
	Hazard Ground = '^' // a wall that can be seen over
	Spell  Ground = '~' // floor with a lingering spell
)

// A Map is a rectangle of ground.
type Map struct {
	W, H  int
	Cells []Ground // in reading order
}

// ParseMap reads a drawn map.
func ParseMap(rows []string) (Map, error) {
	if len(rows) == 0 {
		return Map{}, errors.New("the map has no rows")
	}
	m := Map{W: len(rows[0]), H: len(rows)}
	for y, row := range rows {
		for x, char := range []rune(row) {
			if g := Ground(char); rune(g) != char || g != Floor && g != Wall && g != Hazard && g != Spell {
				return Map{}, fmt.Errorf("map row %d, column %d: %q is not one of . # ^ ~", y+1, x+1, char)
			}
		}
		if len(row) != m.W {
			return Map{}, fmt.Errorf("map row %d is %d cells long, and the first is %d", y+1, len(row), m.W)
		}
		m.Cells = append(m.Cells, []Ground(row)...)
	}
	return m, m.check()
}

func (m Map) check() error {
	if min(m.W, m.H) < 1 || max(m.W, m.H) > MaxMapSide || len(m.Cells) != m.W*m.H {
		return fmt.Errorf("the map is not a rectangle from 1x1 to %dx%[1]d", MaxMapSide)
	}
	return nil
}

// Contains reports whether p is on the map.
func (m Map) Contains(p Pos) bool { return p.X >= 0 && p.Y >= 0 && p.X < m.W && p.Y < m.H }

// At gives the ground at p, which must be on the map.
func (m Map) At(p Pos) Ground { return m.Cells[m.index(p)] }

func (m Map) index(p Pos) int { return p.Y*m.W + p.X }

func (m Map) isFloor(p Pos) bool { return m.Contains(p) && (m.At(p) == Floor || m.At(p) == Spell) }

// A Field is the ground and who already stands on it.
type Field struct {
	Map      Map
	Geometry Geometry
	Origin   Pos    // T15
	Party    []Pos  // already arranged
	Others   []Body // monsters already placed
}

// occupancy checks the field (T41), and tells which cells are taken.
func (f *Field) occupancy() ([]bool, error) {
	if err := f.Map.check(); err != nil {
		return nil, err
	}
	switch {
	case f.Geometry > Sheared:
		return nil, fmt.Errorf("there is no geometry %d", f.Geometry)
	case !f.Map.isFloor(f.Origin):
		return nil, fmt.Errorf("the origin %v is off the map or in a wall", f.Origin)
	case len(f.Party) == 0:
		return nil, errors.New("the party has no members")
	}
	var bodies []Body
	for _, p := range f.Party {
		bodies = append(bodies, Body{p, Size{1, 1}})
	}
	occupied := make([]bool, len(f.Map.Cells))
	for _, b := range append(bodies, f.Others...) {
		if err := b.check(); err != nil {
			return nil, err
		}
		for p := range b.Cells {
			if !f.Map.isFloor(p) {
				return nil, fmt.Errorf("the combatant at %v is off the map or in a wall", b.Pos)
			}
			if occupied[f.Map.index(p)] {
				return nil, fmt.Errorf("two combatants overlap at %v", p)
			}
			occupied[f.Map.index(p)] = true
		}
	}
	return occupied, nil
}
