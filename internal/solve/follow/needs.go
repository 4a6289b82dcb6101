package follow

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A layout is what lasts of a position: the ground and the blocks.
type layout struct {
	ground []world.Kind
	blocks []bool
	list   world.List
}

func (l *layout) of(run *play.Run) {
	w, level := run.World(), run.Level()
	l.ground, l.blocks = l.ground[:0], l.blocks[:0]
	for p := range level.All() {
		cell := w.Cell(p)
		l.ground, l.blocks = append(l.ground, groundOf(&cell)), append(l.blocks, cell[0].Kind.IsBlock())
	}
	w.List(&l.list)
	for _, a := range l.list.Entries {
		if a.Tile.Kind.IsBlock() && level.Contains(a.Pos) {
			l.blocks[a.Pos.Y*level.Width+a.Pos.X] = true
		}
	}
}

// A need is something that came about in the known win, and that it made use of
// long after: a block in a cell, or a cell cleared. Checking for it at once shows
// a mistake in timing where it is made, and not hundreds of moves later.
type need struct {
	at    world.Pos
	block bool // or else no water or bomb
}

func (n need) met(w world.World, list *world.List) bool {
	cell := w.Cell(n.at)
	if !n.block {
		return !clearable(groundOf(&cell))
	} else if cell[0].Kind.IsBlock() {
		return true
	}
	w.List(list)
	return slices.ContainsFunc(list.Entries, func(a world.Actor) bool { return a.Pos == n.at && a.Tile.Kind.IsBlock() })
}

func clearable(k world.Kind) bool { return k == world.Water || k == world.Bomb }

// A history follows the layouts of a guide as it is read, to find its needs.
type history struct {
	now, before layout
	// The number of stops there were when each cell got its block, or was cleared; or 0.
	blockSince, clearSince []int
	seen                   int // stops, at the last look
	observer               func(l *layout, stops int)
}

// watch has the guide find its needs, and tell observer, which may be nil, of each layout.
func (g *guide) watch(observer func(l *layout, stops int)) {
	cells := len(g.run.Level().Cells)
	g.history = &history{blockSince: make([]int, cells), clearSince: make([]int, cells), observer: observer}
	g.history.look(g.run, 0)
}

func (h *history) look(run *play.Run, stops int) {
	h.now, h.before, h.seen = h.before, h.now, stops
	if h.now.of(run); h.observer != nil {
		h.observer(&h.now, stops)
	}
	for i, was := range h.before.ground {
		if !h.now.blocks[i] {
			h.blockSince[i] = 0
		} else if !h.before.blocks[i] {
			h.blockSince[i] = stops
		}
		if clearable(was) && !clearable(h.now.ground[i]) {
			h.clearSince[i] = stops
		}
	}
}

// needGrace is how many stops a need is given to come about.
const needGrace = 4

// noteNeeds gives earlier stops what the latest one needs of them.
func (h *history) noteNeeds(stops []stop, width int) {
	last := len(stops) - 1
	s := &stops[last]
	i := s.at.Y*width + s.at.X
	if due := h.blockSince[i] + needGrace; s.deed == push && due > needGrace && due < last {
		stops[due].needs = append(stops[due].needs, need{s.at, true})
	}
	if due := h.clearSince[i] + needGrace; due > needGrace && due < last {
		stops[due].needs = append(stops[due].needs, need{s.at, false})
	}
	h.blockSince[i], h.clearSince[i] = 0, 0
}
