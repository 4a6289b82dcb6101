package solve

import (
	"slices"

	"marchingorder/internal/world"
)

// mostHauls is how many places one block is hauled to.
const mostHauls = 6

// A haul guesses at the ways of taking one block, by any number of pushes, to where
// it would be of use: water, a bomb, a button, or ice that carries it to those.
type haul struct {
	changes []change

	floor  floorPlan
	shoves []shove // breadth first
	done   []world.Sides
	ends   []haulEnd
	work   int // in squares looked at
}

// A shove is one push of a haul.
type shove struct {
	to, before int32
	heading    world.Dir
	count      uint8
}

type haulEnd struct{ shove, cost int }

func (h *haul) run(c *chart, block int) (nodes int) {
	h.changes, h.shoves, h.ends = h.changes[:0], h.shoves[:0], h.ends[:0]
	if h.floor.survey(c, block); !h.floor.has(block) {
		return 1 + int(h.floor.count)/32
	}
	h.done, h.work = filled(h.done, len(c.squares), 0), int(h.floor.count)
	h.pushOn(block, c.index(c.status.Player), -1, 0)
	for next := 0; next < len(h.shoves); next++ { //nolint:intrange // the queue grows
		if s := h.shoves[next]; h.floor.has(int(s.to)) && !swallows(c.squares[s.to].ground) && s.count < far {
			h.pushOn(int(s.to), int(s.to)-c.offsets[s.heading], next, s.count)
		}
	}
	slices.SortStableFunc(h.ends, func(a, b haulEnd) int { return a.cost - b.cost })
	for _, end := range h.ends[:min(len(h.ends), mostHauls)] {
		h.note(end.shove)
	}
	return 2 + (h.work+2*len(h.shoves))/32
}

// swallows reports that a block pushed onto k does not stay there.
func swallows(k world.Kind) bool { return k == world.Water || k == world.Bomb || k.IsSlippery() }

// pushOn adds each push that the player, on one square, could get round to giving the block on another.
func (h *haul) pushOn(block, player, before int, count uint8) {
	c, side := h.floor.chart, h.floor.side(block, player)
	for _, d := range world.Compass() {
		to, stand := c.beside(block, d), c.beside(block, d.Back())
		if to < 0 || h.done[to].Has(d) || !h.floor.has(stand) {
			continue
		}
		s := &c.squares[to]
		if s.block && to != h.floor.lifted || s.ground == world.ToggleWall || stopsBlocks(s.ground) || h.floor.side(block, stand) != side {
			continue
		}
		// Ice takes a block a different way for each heading.
		if first := h.done[to] == 0 || s.ground.IsSlippery(); first && count > 0 && (swallows(s.ground) || s.ground == world.ButtonBrown) {
			if use := c.useDistance(c.pos(to)); use < far {
				h.ends = append(h.ends, haulEnd{len(h.shoves), int(count) + 2*use})
			}
		}
		h.done[to] |= d.Side()
		h.shoves = append(h.shoves, shove{int32(to), int32(before), d, count + 1})
	}
}

// note makes a change of the pushes that end with one.
func (h *haul) note(last int) {
	c, end := h.floor.chart, h.shoves[last]
	line := make([]shove, end.count)
	for s := int32(last); s >= 0; s = h.shoves[s].before {
		line[h.shoves[s].count-1] = h.shoves[s]
	}
	made := change{sort: push, cell: c.pos(int(end.to)), detail: uint8(end.heading.Control()), guessed: true, status: c.status}
	player := c.index(c.status.Player)
	for _, s := range line {
		block := int(s.to) - c.offsets[s.heading]
		moves, work := h.floor.appendWalk(made.path.moves, player, block-c.offsets[s.heading], block)
		moves = append(moves, s.heading.Control())
		made.path.moves, player, h.work = moves, block, h.work+work
	}
	if k := c.squares[end.to].ground; k == world.Water || k == world.Bomb {
		made.sort = clearance
	}
	made.status.Player = c.pos(player)
	made.layout = made.key(world.Floor) ^ cellKey(c.pos(h.floor.lifted), push) ^ cellKey(made.cell, push)
	h.changes = append(h.changes, made)
}
