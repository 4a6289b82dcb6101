package lynx

import "marchingorder/internal/world"

// shortcuts is state that only saves work. Play would be the same without it.
//
// Nearly all of a tick would go on three things, and standard play has a way
// round each:
//
//   - Blocks that lie still, and whatever is confined. They are idle, and sleep
//     until they are pushed or released.
//   - Monsters at rest on firm ground. They are roaming: each remembers where the
//     terrain lets it go, and needs no turn if it chooses another way. A tank
//     that faces a wall sleeps.
//   - Monsters on their way to ground that will do nothing to them. They are
//     coasting, and sleep until they get there.
type shortcuts struct {
	awake       slotSet              // what the passes visit before Chip, who is never in it
	balked      slotSet              // those that need no turn in this tick
	coasting    [longestMove]slotSet // by the tick of arrival
	tanks       slotSet              // every slot that has held one
	changes     uint64               // sums up how the terrain differs from that of the start, for Hash
	firstVacant slot                 // no lower slot is vacant
	teleporting bool                 // something may be at rest on a teleport
}

// longestMove is the ticks that a blob takes.
const longestMove = 8

func (g *Game) wake(c *creature) {
	if c.slot != chipSlot {
		g.awake.add(c.slot)
	}
}

// idle reports whether c, at rest, will do nothing until it is pushed or
// released. In pedantic play even standing still has effects (18.5).
func (g *Game) idle(c *creature, on footing) bool {
	isBlock := c.class == blockClass
	return g.mode == Standard && (on == firm && isBlock || on == confining && (isBlock || c.isMonster()))
}

// noteChoice turns a roaming monster at once, which is all that would come of its
// turn if the terrain refuses its choice: then it has balked. It keeps that choice,
// in case the terrain changes ahead of its turn.
func (g *Game) noteChoice(c *creature) {
	if c.chosen != world.NoDir {
		c.facing = c.chosen
	}
	g.balked.addUnless(c.slot, c.ways&c.chosen.Side())
}

// restIfBalked lets a roaming tank that faces a wall sleep.
func (g *Game) restIfBalked(tank *creature) {
	if !tank.ways.Has(tank.chosen) {
		g.balked.add(tank.slot)
		g.awake.remove(tank.slot)
	}
}

// roam is what takeTurn comes to for a roaming monster that has not balked.
func (g *Game) roam(c *creature) {
	d := c.chosen
	c.facing, c.chosen = d, world.NoDir
	if g.marked(c.pos.Step(d), claimed) {
		return
	}
	g.cancelAnimation(c.pos.Step(d))
	if g.otherSetsOff(c) == died {
		return
	}
	c.distance -= c.speed
	if g.uneventful(c) {
		ticks := longestMove - 1 // for a blob
		if c.speed > 1 {
			ticks = longestMove/2 - 1
		}
		g.awake.remove(c.slot)
		g.coastingFor(ticks).add(c.slot)
	}
}

// uneventful reports whether the monster c is entering firm ground that will do nothing to it.
func (g *Game) uneventful(c *creature) bool {
	kind := g.ruleAt(c.pos).kind
	return kind == world.Floor || kind == world.ThinWall || kind == world.Fire || kind == world.Water && c.kind == world.Glider
}

// coastingFor gives the monsters that arrive that many ticks after this one.
func (g *Game) coastingFor(ticks int) *slotSet {
	return &g.coasting[uint(g.tick+ticks)%longestMove]
}

// endCoasting lets this tick's monsters arrive. Nothing comes of that, so
// it does not matter that they are out of turn.
func (g *Game) endCoasting() {
	for n := range g.coastingFor(0).drainInto(&g.awake, len(g.list)) {
		c := &g.list[n]
		c.distance, c.speed = 0, 0
		c.flags |= roaming
		g.survey(c, g.ruleAt(c.pos).exits)
	}
}

func (g *Game) stopCoasting(c *creature) {
	for i := range g.coasting {
		g.coasting[i].remove(c.slot)
	}
}

// distance gives c's true distance between ticks. While it coasts, its own field
// says only that it is under way.
func (g *Game) distance(c *creature) int8 {
	if !c.atRest() && !g.awake.has(c.slot) {
		for ticks := range longestMove {
			if g.coastingFor(ticks).has(c.slot) {
				return c.speed * int8(ticks+1)
			}
		}
	}
	return c.distance
}

// setTerrain changes a square, and has the monsters beside it look again.
func (g *Game) setTerrain(s square, t terrain) {
	g.changes += terrainSum(s, t) - terrainSum(s, g.at(s).terrain)
	g.at(s).terrain = t
	for _, d := range world.Compass() {
		for n := g.at(s.Step(d)).first; n != chipSlot; n = g.list[n].next {
			if c := &g.list[n]; c.has(roaming) {
				c.flags &^= roaming
				g.balked.remove(c.slot)
				g.wake(c)
			}
		}
	}
}
