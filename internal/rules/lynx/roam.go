package lynx

import "marchingorder/internal/world"

// Most of a tick's work is for monsters at rest on firm ground, many of which
// are refused the same move for minutes on end. Such a monster is roaming: it
// remembers where the terrain lets it go, and its turn takes a short way through
// the rules. Play is the same without any of this, only slower.

// survey finds the ways that the terrain lets a free monster go (6.1, 6.2).
func (g *Game) survey(c *creature, exits world.Sides) {
	entries := func(d world.Dir) world.Sides {
		return g.ruleAt(c.pos.Step(d)).entries[c.class%numClasses] & d.Side()
	}
	c.ways = exits &^ c.pos.Edges() &
		(entries(world.North) | entries(world.East) | entries(world.South) | entries(world.West))
}

// canGo is the test of a surveyed monster's move, without side effects (6.4).
func (g *Game) canGo(c *creature, d world.Dir) bool {
	return c.ways.Has(d) && !g.marked(c.pos.Step(d), claimed)
}

// takeShortTurn is takeTurn, with a short way for a monster that is roaming or
// is arriving on plain floor.
func (g *Game) takeShortTurn(c *creature) {
	if !c.roaming {
		if c.speed > 0 && c.isMonster() && g.at(c.pos).terrain == floor {
			c.distance, c.speed = 0, 0
		} else {
			g.takeTurn(c)
		}
		return
	}
	d := c.chosen
	if d == world.NoDir {
		return
	}
	c.facing, c.chosen = d, world.NoDir
	switch {
	case g.canGo(c, d):
		g.cancelAnimation(c.pos.Step(d))
		if g.otherSetsOff(c) == moved {
			c.distance -= c.speed
		}
	case c.kind == world.Tank && !c.ways.Has(d):
		c.chosen = d // in case a change of terrain wakes it ahead of its turn
		g.lull(c)
	}
}

// setTerrain changes a square, and has the monsters beside it look again.
func (g *Game) setTerrain(s square, t terrain) {
	g.at(s).terrain = t
	for _, d := range world.Compass() {
		for n := g.at(s.Step(d)).first; n != chipSlot; n = g.list[n].next {
			if c := &g.list[n]; c.roaming {
				c.roaming = false
				g.wake(c)
			}
		}
	}
}
