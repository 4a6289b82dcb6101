package lynx

import "marchingorder/internal/world"

// Step plays the nine phases of a tick (5.1). Once the closing countdown has
// run out, it does nothing.
func (g *Game) Step(in world.Input, events []world.Event) []world.Event {
	if g.over {
		return events
	}
	g.events = events
	g.spend(len(g.list))
	g.receive(in)
	g.checkClock()
	g.reverseTanks()
	g.toggleDue = false // the walls have changed already: see toggleWalls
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

// decidingPass lets everything at rest choose its move, and ages the animations (5.2).
func (g *Game) decidingPass() {
	for n := range g.awake.backward(len(g.list)) {
		if c := &g.list[n]; c.speed == 0 {
			g.decide(c)
		}
	}
	switch chip := g.chip(); {
	case chip.isAnimation():
		g.age(chip)
	case chip.atRest() && !g.counting():
		g.chipDecides(chip)
	}
}

// movingPass gives each slot its turn (5.3).
func (g *Game) movingPass() {
	for n := range g.awake.backwardExcept(&g.balked, len(g.list)) {
		if c := &g.list[n]; c.has(roaming) {
			g.roam(c)
		} else {
			g.takeTurn(c)
		}
	}
	g.balked.empty(len(g.list))
	g.endCoasting()
	if !g.exited {
		g.takeTurn(g.chip())
	}
}

// takeTurn is the four steps of 5.3.
func (g *Game) takeTurn(c *creature) {
	n := c.slot
	if !c.isAnimation() && g.advance(c) == died {
		return
	}
	c = &g.list[n] // afresh, since a clone may have grown the list
	c.chosen, c.forced = world.NoDir, world.NoDir
	if g.mode == Pedantic {
		g.doomChipFromPopupWall(c)
	}
	if c.atRest() {
		g.rest(c)
	}
}

// rest ends the turn of a creature or animation that is at rest.
func (g *Game) rest(c *creature) {
	switch rule := g.ruleAt(c.pos); {
	case rule.kind == world.ButtonBrown:
		g.springTrap(g.layout.wiring[c.pos])
	case rule.kind == world.Teleport:
		g.teleporting = true
	case g.idle(c, rule.footing):
		g.awake.remove(c.slot)
	}
}
