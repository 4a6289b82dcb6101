package lynx

import "marchingorder/internal/world"

// Step plays the nine phases of a tick (5.1). Once the closing countdown has
// run out, it does nothing.
func (g *Game) Step(in world.Input, events []world.Event) []world.Event {
	if g.over {
		return events
	}
	g.events = events
	g.receive(in)
	g.checkClock()
	g.reverseTanks()
	g.toggleWalls()
	g.decidingPass()
	g.takeAim()
	g.movingPass()
	g.teleportPass()
	g.wallUpDoomedSquare()
	g.countDown()
	g.tick++
	events, g.events = g.events, nil
	return events
}

// decidingPass lets everything at rest choose its move (5.2).
func (g *Game) decidingPass() {
	for n := slot(len(g.list)); n != chipSlot; {
		n = g.awake.below(n)
		switch c := &g.list[n]; {
		case c.isAnimation():
			g.age(c)
		case !c.atRest():
		case c.class != chipClass:
			g.decide(c)
		case n != chipSlot || !g.counting():
			g.chipDecides(c)
		}
	}
}

// movingPass gives each slot its turn (5.3). It reads the set of awake slots as
// it goes, so it sees a clone or a released creature in a lower slot.
func (g *Game) movingPass() {
	for n := slot(len(g.list)); n != chipSlot; {
		n = g.awake.below(n)
		if n == chipSlot && g.exited {
			return
		}
		if c := &g.list[n]; !c.isAnimation() && g.advance(c) == died {
			continue
		}
		c := &g.list[n] // afresh, since a clone may have grown the list
		c.chosen, c.forced = world.NoDir, world.NoDir
		if g.mode == Pedantic {
			g.doomChipFromPopupWall(c)
		}
		if c.atRest() {
			g.rest(c)
		}
	}
}

// rest ends the turn of a creature or animation that is at rest.
func (g *Game) rest(c *creature) {
	switch g.at(c.pos).terrain {
	case brownButton:
		g.springTrap(g.layout.wiring[c.pos])
	case teleport:
		g.teleporting = true
	default:
		if g.idle(c) {
			g.awake.remove(c.slot)
		}
	}
}

// idle reports whether c, at rest and on no brown button or teleport, will do
// nothing until it is pushed or released, so that the passes can leave it out.
// In pedantic play even standing still has effects (18.5).
func (g *Game) idle(c *creature) bool {
	switch g.ruleAt(c.pos).footing {
	case firm:
		return c.class == blockClass && g.mode == Standard
	case confining:
		return c.class != chipClass && !c.isAnimation() && g.mode == Standard
	}
	return false
}
