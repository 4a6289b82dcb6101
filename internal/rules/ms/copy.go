package ms

import (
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
	h.Add(uint64(g.random)<<32 | uint64(g.tick%cycle)<<16 | uint64(g.outcome)<<8 | world.Bits(g.tick == 0))

	for _, c := range g.monsters {
		h.Add(c.digest())
	}
	for _, b := range g.blocks {
		if s := g.at(b.pos); b.sliding || b.freed || b.disguised || s.upperCode() != plainBlock || s.lowerCode().is(cloneBlocks) {
			h.Add(b.digest())
		}
	}
	for _, c := range g.slip {
		h.Add(^c.digest())
	}
	return uint64(h)
}

// hashBoard sums up the map, with the tile at Chip's position facing north if it is his.
// Each run of squares is hashed apart, so that the processor can work on several at once.
func (g *Game) hashBoard() (sum world.Hasher) {
	const run, spread = 8, 0xD6E8FEB86659FD93
	width := uint(g.level.Width)
	for y := range g.level.Height {
		row := (*[classic.Side]square)(g.board.squares()[y*classic.Side:])
		if p := g.chip.pos.Pos(); p.Y == y && row[p.X].upperCode().is(chipTiles) {
			turned := *row
			turned[p.X].upperBecomes(turned[p.X].upperCode().northward())
			row = &turned
		}
		for x := uint(0); x < width && x <= classic.Side-run; x += run {
			s := (*[run]square)(row[x : x+run])
			h := world.Hasher(uint(y)*classic.Side+x) * spread
			h.AddPair(uint64(s[0])|uint64(s[1])<<32, uint64(s[2])|uint64(s[3])<<32)
			h.AddPair(uint64(s[4])|uint64(s[5])<<32, uint64(s[6])|uint64(s[7])<<32)
			sum += h
		}
	}
	return sum
}

func (g *Game) hashChip(h *world.Hasher) {
	c := g.chip
	if c.slideMode == notSliding {
		c.facing, c.slideDir = world.NoDir, world.NoDir
	}
	if g.at(c.pos).upperCode().is(chipTiles) {
		c.idle = 0
	}
	if len(g.teleports) == 0 {
		c.lastSlide = world.NoDir // only 12.3 reads it
	}
	if !c.hasGoal {
		c.goal = 0
	}
	c.spent = c.spent && !g.every(ticksPerMove)

	h.Add(c.digest() | uint64(c.slideDir)<<48 | uint64(c.lastSlide)<<56)
	h.Add(uint64(c.goal) | uint64(uint16(c.ChipsNeeded))<<16 | uint64(c.fate)<<32 | uint64(c.slideMode)<<40 | uint64(c.idle)<<48)
	h.Add(uint64(c.held.kind) | uint64(c.held.dir)<<8 | uint64(uint8(c.held.x))<<16 | uint64(uint8(c.held.y))<<24 |
		world.Bits(c.hasGoal, c.spent, c.exited)<<32 | world.Bits(c.Boots[:]...)<<40)
	var keys uint64
	for _, count := range c.Keys {
		keys = keys<<16 | uint64(uint16(count))
	}
	h.Add(keys)
}

// digest packs a creature's state into 48 bits.
func (c *creature) digest() uint64 {
	d := uint64(c.pos) | uint64(c.code)<<16 | uint64(c.facing)<<24
	if c.freed || c.coasting || c.stalled || c.disguised { // a half-turned tank is stalled too
		d |= world.Bits(c.freed, c.coasting, c.stalled, c.halfTurned, c.disguised) << 32
	}
	if c.sliding {
		d |= uint64(c.slideDir) << 40
	}
	return d
}
