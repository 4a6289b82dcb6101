package lynx

import "marchingorder/internal/world"

// Hash implements world.World. It takes the marks from the squares of the list,
// since until the outcome is decided there are none elsewhere.
func (g *Game) Hash() uint64 {
	h := world.Hasher(g.changes)
	for n := range g.list {
		if c := &g.list[n]; c.kind != nobody {
			h.Add(g.creatureBits(c))
		}
	}
	v := &g.inventory
	for _, count := range v.Keys {
		h.Add(uint64(count))
	}
	h.Add(uint64(uint16(v.ChipsNeeded)) | uint64(g.random)<<16 | uint64(g.walkers.A)<<48 | uint64(g.walkers.B)<<56)
	h.Add(uint64(g.held) | uint64(g.randomFloor)<<8 | uint64(g.outcome)<<16 | uint64(g.countdown)<<24 |
		uint64((g.tick+g.stepping)%g.layout.period)<<32)
	h.Add(world.Bits(v.Boots[0], v.Boots[1], v.Boots[2], v.Boots[3], g.tick == 0, g.hidden, g.stuck, g.breached))
	return uint64(h)
}

// terrainSum gives a square's part in Game.changes.
func terrainSum(s square, t terrain) uint64 {
	var h world.Hasher
	h.Add(uint64(s)<<8 | uint64(t))
	h.Add(0)
	return uint64(h)
}

// creatureBits packs what of c can matter after a tick has ended.
func (g *Game) creatureBits(c *creature) uint64 {
	facing, chosen := c.facing, c.chosen
	if c.isMonster() {
		chosen = world.NoDir // it will choose again
	}
	if c.class == blockClass && !g.awake.has(c.slot) && g.ruleAt(c.pos).footing == firm {
		facing = world.NoDir // the next push will turn it
	}
	return uint64(c.slot) | uint64(c.pos)<<16 | uint64(g.at(c.pos).marks)<<28 | uint64(c.kind)<<32 | uint64(g.distance(c))<<40 | uint64(c.life+1)<<44 |
		uint64(facing)<<48 | uint64(chosen)<<52 | uint64(c.flags&^(pushed|roaming|swapped))<<56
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
