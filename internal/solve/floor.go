package solve

import (
	"marchingorder/internal/world"
)

// A floorPlan is where the player can walk with one block lifted off the chart. Wherever
// that block is put down, it tells at once whether the player can get round it.
type floorPlan struct {
	chart  *chart
	lifted int
	// A depth-first walk numbers the squares from 1, which finds the squares that cut the floor in two.
	marks []floorMark
	count int32

	before []world.Dir // of the latest path
	queue  []int32
}

type floorMark struct {
	number int32 // 0 if it cannot be walked to
	last   int32 // the highest number reached from it
	lowest int32 // the lowest that those are next to
	parent int32
}

func (f *floorPlan) survey(c *chart, lifted int) {
	f.chart, f.lifted, f.count = c, lifted, 0
	f.marks, f.before = filled(f.marks, len(c.squares), floorMark{}), filled(f.before, len(c.squares), world.NoDir)
	f.number(c.index(c.status.Player), -1)
}

// walkable reports whether crossing a square changes nothing that a haul depends on.
func (f *floorPlan) walkable(i int) bool {
	s := &f.chart.squares[i]
	switch k := s.ground; {
	case s.block && i != f.lifted, k == world.PopupWall, k == world.ButtonGreen:
		return false
	case k == world.Floor, k == world.Chip, k.IsKey(), k.IsBoots():
		return true
	}
	return f.chart.firm(s.ground)
}

func (f *floorPlan) number(i, parent int) {
	f.count++
	m := &f.marks[i]
	*m = floorMark{number: f.count, lowest: f.count, parent: int32(parent)}
	for _, d := range world.Compass() {
		switch n := f.chart.beside(i, d); {
		case n < 0:
		case f.marks[n].number != 0:
			m.lowest = min(m.lowest, f.marks[n].number)
		case f.walkable(n):
			f.number(n, i)
			m.lowest = min(m.lowest, f.marks[n].lowest)
		}
	}
	m.last = f.count
}

func (f *floorPlan) has(i int) bool { return i >= 0 && f.marks[i].number != 0 }

// side names the part of the floor that a square is in, with the block on another.
func (f *floorPlan) side(block, i int) int {
	for _, d := range world.Compass() {
		if n := f.chart.beside(block, d); f.has(n) {
			if m, number := f.marks[n], f.marks[i].number; int(m.parent) == block && m.lowest >= f.marks[block].number && m.number <= number && number <= m.last {
				return n
			}
		}
	}
	return -1
}

// appendWalk adds the moves from one square to another on its side of the block, and counts the squares looked at.
func (f *floorPlan) appendWalk(moves []move, from, to, block int) (_ []move, work int) {
	f.queue = append(f.queue[:0], int32(to))
	for next := 0; from != to && f.before[from] == world.NoDir; next++ {
		for _, d := range world.Compass() {
			if n := f.chart.beside(int(f.queue[next]), d); f.has(n) && n != block && n != to && f.before[n] == world.NoDir {
				f.before[n], f.queue = d.Back(), append(f.queue, int32(n))
			}
		}
	}
	for i := from; i != to; i += f.chart.offsets[f.before[i]] {
		moves = append(moves, f.before[i].Control())
	}
	for _, i := range f.queue {
		f.before[i] = world.NoDir
	}
	return moves, len(f.queue)
}
