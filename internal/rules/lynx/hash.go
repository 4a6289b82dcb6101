package lynx

import (
	"math/bits"

	"marchingorder/internal/world"
)

// Hash implements world.World.
func (g *Game) Hash() uint64 {
	var h hasher
	for s := 0; s < len(g.board); s += 4 {
		cells := (*[4]cell)(g.board[s:])
		h.add(cells[0].bits() | cells[1].bits()<<16 | cells[2].bits()<<32 | cells[3].bits()<<48)
	}
	for n := range g.list {
		if c := &g.list[n]; c.kind != nobody {
			h.add(g.creatureBits(c))
		}
	}
	v := &g.inventory
	for _, count := range v.Keys {
		h.add(uint64(count))
	}
	h.add(uint64(uint16(v.ChipsNeeded)) | uint64(g.random)<<16 | uint64(g.walkers.A)<<48 | uint64(g.walkers.B)<<56)
	h.add(uint64(g.held) | uint64(g.randomFloor)<<8 | uint64(g.outcome)<<16 | uint64(g.countdown)<<24 |
		uint64((g.tick+g.stepping)%g.layout.period)<<32)
	h.add(packed(v.Boots[0], v.Boots[1], v.Boots[2], v.Boots[3], g.tick == 0, g.hidden, g.stuck, g.breached))
	return uint64(h)
}

func (c *cell) bits() uint64 { return uint64(c.terrain) | uint64(c.marks)<<8 }

// creatureBits packs what of c can matter after a tick has ended.
func (g *Game) creatureBits(c *creature) uint64 {
	facing := c.facing
	if c.class == blockClass && !c.awake && g.ruleAt(c.pos).footing == firm {
		facing = world.NoDir // the next push will turn it
	}
	return uint64(c.slot) | uint64(c.pos)<<16 | uint64(c.kind)<<32 | uint64(c.distance)<<40 | uint64(c.life+1)<<44 |
		uint64(facing)<<48 | uint64(c.chosen)<<52 | uint64(c.flags&^(pushed|swapped))<<56
}

// period gives the length of the cycle of tick numbers that the rules look at
// in this level: that of the teeth (7.3), or that of the animations of others
// than Chip (13.1).
func (g *Game) period() int {
	for _, c := range g.list {
		if c.kind == world.Teeth {
			return teethPeriod
		}
	}
	if len(g.list) > 1 && len(g.find(water, bomb)) > 0 {
		return 2
	}
	return 1
}

func packed(flags ...bool) (word uint64) {
	for _, flag := range flags {
		word <<= 1
		if flag {
			word |= 1
		}
	}
	return word
}

// A hasher folds words into a sum that is the same on every platform.
type hasher uint64

func (h *hasher) add(word uint64) {
	high, low := bits.Mul64(uint64(*h)^word^0xA0761D6478BD642F, 0x9E3779B97F4A7C15)
	*h = hasher(high ^ low)
}
