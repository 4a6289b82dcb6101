package turtle

import "slices"

// A Formation is how a party stands (T16).
type Formation struct {
	Members  int
	Facing   Direction
	Outdoors bool
}

// Wanted gives each member's wanted cell, in marching order.
func (f Formation) Wanted(g Geometry, origin Pos) []Pos {
	cells := make([]Pos, f.Members)
	for i := range cells {
		s := f.slot(i)
		cells[i] = g.Step(g.Step(origin, f.Facing, s.ahead), f.Facing.Toward(Right), s.right)
	}
	return cells
}

// Arrange sets the party down, moving blocked members aside (T17). Those who
// find no cell sit out the fight, and are left out.
func (f Formation) Arrange(m Map, g Geometry, origin Pos) []Pos {
	var party []Pos
	for _, wanted := range f.Wanted(g, origin) {
		for p := range wanted.rings {
			if m.isFloor(p) && !slices.Contains(party, p) {
				party = append(party, p)
				break
			}
		}
	}
	return party
}

// rings visits p, then each of seven squares round it, clockwise from its top left.
func (p Pos) rings(yield func(Pos) bool) {
	more := yield(p)
	for k := 1; k <= 7 && more; k++ {
		at := Pos{p.X - k, p.Y - k}
		for i := 0; i < 8*k && more; i++ {
			more = yield(at)
			at = Square.Step(at, East.Toward(Side(i/(2*k))), 1)
		}
	}
}

type slot struct{ ahead, right int }

const mostInFormation = 12

func (f Formation) slot(member int) slot {
	row := min(f.Members, mostInFormation) - 1
	switch {
	case member >= mostInFormation:
		return slot{}
	case !f.Outdoors:
		return indoors[row][f.Facing][member]
	case f.Facing == North || f.Facing == East:
		return slot{-1, outdoorsFirst[f.Facing][row] + member}
	}
	return slot{0, outdoorsFirst[f.Facing][row] + member}
}

// outdoorsFirst is how far to the right a single rank starts, by party size.
var outdoorsFirst = [NumDirections][mostInFormation]int{
	North: {-1, -1, -2, -2, -3, -3, -4, -5, -5, -6, -6, -7},
	East:  {0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5, -5},
	South: {0, 0, -1, -2, -2, -3, -3, -4, -4, -5, -5, -6},
	West:  {-1, -1, -2, -2, -3, -3, -4, -4, -5, -5, -6, -6},
}

var indoors = [mostInFormation][NumDirections][]slot{
	{
		North: {{-1, -1}},
		East:  {{-1, 0}},
		South: {{0, 0}},
		West:  {{0, -1}},
	},
	{
		North: {{-1, -1}, {-1, 0}},
		East:  {{-1, 0}, {-1, 1}},
		South: {{0, 0}, {0, 1}},
		West:  {{0, -1}, {0, 0}},
	},
	{
		North: {{-1, -2}, {-1, -1}, {-1, 0}},
		East:  {{-1, -1}, {-1, 0}, {-1, 1}},
		South: {{0, -1}, {0, 0}, {0, 1}},
		West:  {{0, -2}, {0, -1}, {0, 0}},
	},
	{
		North: {{-1, -1}, {-1, 0}, {-2, -1}, {-2, 0}},
		East:  {{-1, 0}, {-1, 1}, {-2, 0}, {-2, 1}},
		South: {{0, 0}, {0, 1}, {-1, 0}, {-1, 1}},
		West:  {{0, -1}, {0, 0}, {-1, -1}, {-1, 0}},
	},
	{
		North: {{-1, -2}, {-1, -1}, {-1, 0}, {-2, -1}, {-2, 0}},
		East:  {{-1, -1}, {-1, 0}, {-1, 1}, {-2, 0}, {-2, 1}},
		South: {{0, -1}, {0, 0}, {0, 1}, {-1, 0}, {-1, 1}},
		West:  {{0, -2}, {0, -1}, {0, 0}, {-1, -1}, {-1, 0}},
	},
	{
		North: {{-1, -2}, {-1, -1}, {-1, 0}, {-2, -2}, {-2, 0}, {-2, -1}},
		East:  {{-1, -1}, {-1, 0}, {-1, 1}, {-2, -1}, {-2, 1}, {-2, 0}},
		South: {{0, -1}, {0, 0}, {0, 1}, {-1, -1}, {-1, 1}, {-1, 0}},
		West:  {{0, -2}, {0, -1}, {0, 0}, {-1, -2}, {-1, 0}, {-1, -1}},
	},
	{
		North: {{-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-2, -2}, {-2, 0}, {-2, -1}},
		East:  {{-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-2, -1}, {-2, 1}, {-2, 0}},
		South: {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {-1, -1}, {-1, 1}, {-1, 0}},
		West:  {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {-1, -2}, {-1, 0}, {-1, -1}},
	},
	{
		North: {{-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-2, -2}, {-2, 1}, {-2, -1}, {-2, 0}},
		East:  {{-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-2, -1}, {-2, 2}, {-2, 0}, {-2, 1}},
		South: {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {-1, -2}, {-1, 1}, {-1, -1}, {-1, 0}},
		West:  {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {-1, -2}, {-1, 1}, {-1, -1}, {-1, 0}},
	},
	{
		North: {{-1, -3}, {-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-2, -2}, {-2, 1}, {-2, -1}, {-2, 0}},
		East:  {{-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-2, -1}, {-2, 2}, {-2, 0}, {-2, 1}},
		South: {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -2}, {-1, 1}, {-1, -1}, {-1, 0}},
		West:  {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -2}, {-1, 1}, {-1, -1}, {-1, 0}},
	},
	{
		North: {{-1, -3}, {-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-2, -3}, {-2, -2}, {-2, 1}, {-2, -1}, {-2, 0}},
		East:  {{-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-2, -2}, {-2, 2}, {-2, -1}, {-2, 0}, {-2, 1}},
		South: {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -2}, {-1, 2}, {-1, 1}, {-1, -1}, {-1, 0}},
		West:  {{0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -2}, {-1, 2}, {-1, 1}, {-1, -1}, {-1, 0}},
	},
	{
		North: {{-1, -3}, {-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-2, -3}, {-2, -2}, {-2, 1}, {-2, -1}, {-2, 0}},
		East:  {{-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-1, 3}, {-2, -2}, {-2, 2}, {-2, -1}, {-2, 0}, {-2, 1}},
		South: {{0, -3}, {0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -2}, {-1, 2}, {-1, 1}, {-1, -1}, {-1, 0}},
		West:  {{0, -3}, {0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -2}, {-1, 2}, {-1, 1}, {-1, -1}, {-1, 0}},
	},
	{
		North: {{-1, -3}, {-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-2, -3}, {-2, -2}, {-2, 1}, {-2, -1}, {-2, 2}, {-2, 0}},
		East:  {{-1, -2}, {-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}, {-1, 3}, {-2, -2}, {-2, 3}, {-2, -1}, {-2, 0}, {-2, 1}, {-2, 2}},
		South: {{0, -3}, {0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -3}, {-1, 2}, {-1, -2}, {-1, 1}, {-1, -1}, {-1, 0}},
		West:  {{0, -3}, {0, -2}, {0, -1}, {0, 0}, {0, 1}, {0, 2}, {-1, -3}, {-1, 2}, {-1, 1}, {-1, -2}, {-1, -1}, {-1, 0}},
	},
}
