package lynx

import "marchingorder/internal/world"

// press is an arrival on a button (11). A brown one works by being rested on (5.3).
func (g *Game) press(button world.Kind, s square) {
	switch button {
	case world.ButtonGreen:
		g.toggleWalls()
	case world.ButtonBlue:
		g.signalTanks()
	case world.ButtonRed:
		if !g.fire(g.machineOf(s)) {
			return
		}
	}
	g.report(world.ButtonPressed, button, s)
}

// toggleWalls is a press of a green button. Every rule treats the walls as
// changed from this moment, so they are, and it is only for show that the change
// waits for the next tick (11.1): see shownTerrain.
func (g *Game) toggleWalls() {
	g.toggleDue = !g.toggleDue
	g.spend(len(g.layout.toggles))
	for _, s := range g.layout.toggles {
		g.setTerrain(s, g.at(s).terrain.toggled())
	}
}

// signalTanks is a press of a blue button (11.2).
func (g *Game) signalTanks() {
	g.reversalDue = true
	g.spend(len(g.list))
	for n := range g.tanks.backward(len(g.list)) {
		c := &g.list[n]
		if c.kind == world.Tank && g.ruleAt(c.pos).footing != icy && g.at(c.pos).terrain != cloneMachine {
			c.flags ^= dueToReverse
		}
	}
}

// reverseTanks is phase 3 of the tick. Tanks under way lose the reversal (11.2).
func (g *Game) reverseTanks() {
	if !g.reversalDue {
		return
	}
	g.reversalDue = false
	for n := range g.tanks.backward(len(g.list)) {
		if c := &g.list[n]; c.has(dueToReverse) {
			c.flags &^= dueToReverse
			if c.atRest() {
				c.facing = c.facing.Back()
				g.wake(c)
			}
		}
	}
}

// springTrap releases the creature on a trap (11.3). In pedantic play the
// square may have stopped being one (18.3).
func (g *Game) springTrap(s square) {
	if s == nowhere || g.at(s).terrain != trap {
		return
	}
	if c := g.creatureOn(s); c != nil {
		g.release(c)
	}
}

// machineOf gives the clone machine that a red button works, or nowhere.
func (g *Game) machineOf(button square) square {
	if g.mode == Pedantic {
		g.spend(len(g.board))
		return g.nextInReadingOrder(button, cloneMachine) // found afresh each time (18.3)
	}
	return g.layout.wiring[button]
}

// fire works a clone machine, and reports whether that is heard (11.4, 16.1).
// It is the template that leaves, and the copy that stays behind.
func (g *Game) fire(machine square) bool {
	if machine == nowhere {
		return false
	}
	template := g.creatureOn(machine)
	if template == nil {
		return false
	}
	original := template.slot
	spare, found := g.freeSlot()
	if !found {
		return g.release(template) != stayed
	}
	g.fill(spare, g.list[original])
	g.list[spare].flags &^= swapped
	if g.release(&g.list[original]) == moved {
		return true
	}
	g.vacate(&g.list[spare])
	return false
}
