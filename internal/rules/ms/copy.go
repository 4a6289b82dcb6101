package ms

import (
	"math/bits"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Clone makes an independent copy.
func (g *Game) Clone() world.World {
	c := new(Game)
	c.CopyFrom(g)
	return c
}

// CopyFrom makes g a copy of other, which must be a *Game.
func (g *Game) CopyFrom(other world.World) {
	from := other.(*Game)
	g.state = from.state
	g.copyFrom(&from.roster)
}

// Hash sums up what decides future play. So that a search knows a position
// however it was reached, it leaves out what only a later glitch could bring to
// light: which way a standing Chip faces and how long he has stood, and the
// records of blocks that are no more than their tiles.
func (g *Game) Hash() uint64 {
	h := g.hashBoard()
	g.hashChip(&h)

	cycle := ticksPerMove
	if g.anyRester {
		cycle *= 2 // 9.1
	}
	h.add(uint64(g.random)<<32 | uint64(g.tick%cycle)<<16 | uint64(g.outcome)<<8 | flags(g.tick == 0))

	for _, i := range g.monsters {
		h.add(g.creature(i).digest())
	}
	for _, i := range g.blocks {
		b := g.creature(i)
		if s := g.at(b.pos); b.sliding || b.freed || b.disguised || s.upper.code != plainBlock || s.lower.is(cloneBlocks) {
			h.add(b.digest())
		}
	}
	for _, i := range g.slip {
		h.add(^g.creature(i).digest())
	}
	return uint64(h)
}

// hashBoard sums up the map's rows, with the tile at Chip's position facing north if it is his.
func (g *Game) hashBoard() hash {
	var left, right hash // two sums, for the processor to work on at once
	for y := range g.level.Height {
		row := (*[classic.Side]square)(g.board[y*classic.Side:])
		if p := g.chip.pos.Pos(); p.Y == y && row[p.X].upper.is(chipTiles) {
			turned := *row
			turned[p.X].upper.code = turned[p.X].upper.northward()
			row = &turned
		}
		for x := 0; x <= classic.Side-4; x += 4 {
			left.add(row[x].digest() | row[x+1].digest()<<32)
			right.add(row[x+2].digest() | row[x+3].digest()<<32)
		}
	}
	left.add(0) // so that the two are not interchangeable
	left.add(uint64(right))
	return left
}

func (g *Game) hashChip(h *hash) {
	c := g.chip
	if c.slideMode == notSliding {
		c.facing, c.slideDir = world.NoDir, world.NoDir
	}
	if g.at(c.pos).upper.is(chipTiles) {
		c.idle = 0
	}
	if len(g.teleports) == 0 {
		c.lastSlide = world.NoDir // only 12.3 reads it
	}
	if !c.hasGoal {
		c.goal = 0
	}
	c.spent = c.spent && !g.every(ticksPerMove)

	h.add(c.digest() | uint64(c.slideDir)<<48 | uint64(c.lastSlide)<<56)
	h.add(uint64(c.goal) | uint64(uint16(c.ChipsNeeded))<<16 | uint64(c.fate)<<32 | uint64(c.slideMode)<<40 | uint64(c.idle)<<48)
	h.add(uint64(c.held.kind) | uint64(c.held.dir)<<8 | uint64(uint8(c.held.x))<<16 | uint64(uint8(c.held.y))<<24 |
		flags(c.hasGoal, c.spent, c.exited)<<32 | flags(c.Boots[:]...)<<40)
	var keys uint64
	for _, count := range c.Keys {
		keys = keys<<16 | uint64(uint16(count))
	}
	h.add(keys)
}

func (s *square) digest() uint64 {
	return uint64(uint32(s.upper.code) | uint32(s.upper.marks)<<8 | uint32(s.lower.code)<<16 | uint32(s.lower.marks)<<24)
}

// digest packs a creature's state into 48 bits.
func (c *creature) digest() uint64 {
	d := uint64(c.pos) | uint64(c.code)<<16 | uint64(c.facing)<<24 |
		flags(c.freed, c.coasting, c.stalled, c.halfTurned, c.disguised)<<32
	if c.sliding {
		d |= uint64(c.slideDir) << 40
	}
	return d
}

// flags packs truths into bits.
func flags(truths ...bool) (packed uint64) {
	for _, truth := range truths {
		packed <<= 1
		if truth {
			packed |= 1
		}
	}
	return packed
}

// A hash is a running sum of words. Unlike hash/maphash, it is the same in every process.
type hash uint64

func (h *hash) add(word uint64) {
	const scramble, multiplier = 0xA0761D6478BD642F, 0x9E3779B97F4A7C15
	high, low := bits.Mul64(uint64(*h)^word^scramble, multiplier)
	*h = hash(high ^ low)
}
