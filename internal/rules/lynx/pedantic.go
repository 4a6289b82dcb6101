package lynx

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// This file holds the rules that only pedantic play has. Those that merely
// alter a standard rule (18.2, 18.8, 18.9) stand beside it.

// inOriginal reports whether the original game has the terrain of a code (18.1).
func inOriginal(code world.Code) bool {
	t := readTerrain(code)
	return t != thinWallNorth && t != thinWallWest && (t != wall || code == world.Code(wall))
}

// wireInReadingOrder connects each button to the next target after it (18.3).
func (g *Game) wireInReadingOrder(button, target terrain) {
	for _, from := range g.find(button) {
		if to := g.nextInReadingOrder(from, target); to != nowhere {
			g.layout.connect(from, to)
		}
	}
}

// nextInReadingOrder gives the first square after from, wrapping round, that has terrain t.
func (g *Game) nextInReadingOrder(from square, t terrain) square {
	for offset := square(1); offset < classic.NumSquares; offset++ {
		if s := (from + offset) % classic.NumSquares; g.at(s).terrain == t {
			return s
		}
	}
	return nowhere
}

// startOnIce stills the blocks that start on ice, and Chip for good (18.4).
func (g *Game) startOnIce() {
	for n := range g.list {
		switch c := &g.list[n]; {
		case g.ruleAt(c.pos).footing != icy:
		case c.class == blockClass:
			c.facing = world.NoDir
		case c.class == chipClass:
			g.stuck = true
		}
	}
}

// stand ends the advance of a creature that goes nowhere. In pedantic play its
// terrain acts on it all the same (18.5).
func (g *Game) stand(c *creature) result {
	if g.mode == Pedantic && g.standingEffects(c) == died {
		return died
	}
	return stayed
}

func (g *Game) standingEffects(c *creature) result {
	rule := g.ruleAt(c.pos)
	if c.class == chipClass {
		if rule.kind == world.Fire || rule.kind == world.Chip || g.doomed != nowhere {
			return stayed
		}
		return g.chipArrives(c, rule) // which knows nothing of bombs, traps and buttons
	}
	switch rule.kind {
	case world.Water, world.KeyBlue:
		return g.otherArrives(c, rule)
	case world.Dirt, world.BlueWallFake, world.Socket:
		g.setTerrain(c.pos, floor)
	}
	return stayed
}

// doomChipFromPopupWall raises a pop-up wall that another stands on, but where Chip is (18.6).
func (g *Game) doomChipFromPopupWall(c *creature) {
	if c.slot != chipSlot && g.at(c.pos).terrain == popupWall {
		g.doomed = g.chip().pos
	}
}

// wallUpDoomedSquare follows the teleport pass (18.6).
func (g *Game) wallUpDoomedSquare() {
	if g.doomed == nowhere {
		return
	}
	if !g.hidden {
		g.springTrap(g.chip().pos)
		if g.at(g.doomed).terrain != wall {
			g.replace(g.doomed, wall, world.WallRaised)
		}
		for n := range g.list {
			if c := &g.list[n]; c.pos == g.doomed && c.speed > 0 {
				c.speed = speed(c.kind, firm) // it may have been sliding in
			}
		}
	}
	g.doomed = nowhere
}

// restoreTeleport brings back a teleport that was walled up (18.7).
func (g *Game) restoreTeleport(s square) {
	g.setTerrain(s, teleport)
	if s == g.chip().pos {
		g.hidden = true
	}
}
