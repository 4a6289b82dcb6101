package solve

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A position is a state just after a change. An explorer's graph has these for
// nodes, and the walks between them for edges.
type position struct {
	parent  *position
	path    path
	spot    spot
	layout  uint64 // sums up the changes that led to it, in whatever order
	merit   merit
	splash  bool
	guessed bool // its path has not been played
	settles bool // its change sets a block sliding, or clones one
	// A haul is no state yet. It stands for those that hauling the block at its spot would lead to.
	haul bool
	// A free change takes something, uses nothing up, and can be walked back from.
	// It is hardly ever a mistake, so it makes the other ways on from its parent needless.
	free       bool
	passedOver bool // for a free change

	run   *play.Run // made when it is first taken from the agenda
	chart *chart
	looked
}

// looked is what one dive has done from a position.
type looked struct {
	scanned bool
	tookOne bool // of its free changes
	tries   int  // floods finished
	idlers  [win]uint8
}

const (
	positionBytes = 320
	squareBytes   = 10 // with its distances
)

func newPosition(from *position, c *change) *position {
	p := &position{
		parent: from, path: c.path, spot: spotOf(c.cell, c.sort), layout: from.layout ^ c.layout,
		merit: from.merit.after(from, c), splash: c.splash, guessed: c.guessed,
	}
	if ch := from.chart; ch.contains(c.cell) {
		s := ch.at(c.cell)
		p.settles = c.sort == push && s.ground.IsSlippery() || ch.anyBlocks && s.ground == world.ButtonRed
		p.free = c.sort == gain && !c.marked && !s.block && (isPickup(s.ground) || s.ground == world.DoorGreen || s.ground == world.Socket)
	}
	return p
}

// beats reports that the position seems nearer to a win than another, which may be nil.
func (p *position) beats(other *position) bool {
	return other == nil || p.merit.progress() > other.merit.progress()
}

// needless reports that a free change was made in place of going on from the position.
func (p *position) needless() bool {
	return p.tookOne || p.run == nil && p.parent.tookOne
}

// A spot is a sort of change, and where it is made.
type spot struct {
	x, y uint8
	sort changeSort
}

func spotOf(cell world.Pos, sort changeSort) spot { return spot{uint8(cell.X), uint8(cell.Y), sort} }

func (s spot) cell() world.Pos { return world.Pos{X: int(s.x), Y: int(s.y)} }

// A deed is a change, and what the player had when making it.
type deed struct {
	spot
	detail    uint8
	steps     int16
	gains     int16
	inventory world.Inventory
}
