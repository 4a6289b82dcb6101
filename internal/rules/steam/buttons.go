package steam

import "marchingorder/internal/world"

// Buttons that need no wire, with their traps and clone machines (15, 30.6).

// click sounds the button that an actor has arrived on.
func (g *Game) click(a *actor) { g.report(world.ButtonPressed, g.cellOf(a).terrain, a.at) }

func (g *Game) pressGreen(a *actor) {
	g.click(a)
	g.toggleDue = !g.toggleDue
}

// toggleGreen is phase 8.
func (g *Game) toggleGreen() {
	g.toggleDue = false
	g.spend(len(g.toggles))
	for _, at := range g.toggles {
		c := &g.cells[at]
		if c.terrain == world.ToggleWall || c.terrain == world.ToggleFloor {
			c.terrain = flipped[c.terrain]
		}
		if c.item == world.ToggleChip || c.item == world.ToggleBomb {
			c.item = flipped[c.item]
		}
	}
}

func (g *Game) pressBlue(a *actor) {
	g.click(a)
	g.reversalDue = !g.reversalDue
}

func (g *Game) pressYellow(a *actor) {
	g.click(a)
	g.orderDue = a.facing
}

// pressGrey pulses the square round the button (30.6).
func (g *Game) pressGrey(a *actor) {
	const reach = 2
	g.click(a)
	centre := g.pos(a.at)
	for y := max(centre.Y-reach, 0); y <= min(centre.Y+reach, g.height-1); y++ {
		for x := max(centre.X-reach, 0); x <= min(centre.X+reach, g.width-1); x++ {
			g.pulse(spot(y*g.width+x), false)
		}
	}
}

func (g *Game) pulse(at spot, byWire bool) {
	if pulse := terrains[g.cells[at].terrain].pulse; pulse != nil {
		pulse(g, at, byWire)
	}
}

func isTrap(k world.Kind) bool { return k == world.Trap || k == world.TrapOpen }

// trapOf gives a brown button's trap and its count of presses. The count is nil
// if it has no trap, or no longer has one (15.9).
func (g *Game) trapOf(button spot) (trap spot, presses *int32) {
	site := &g.sites[button]
	if site.target == nowhere || !isTrap(g.cells[site.target].terrain) {
		return nowhere, nil
	}
	return site.target, &g.presses[site.counter]
}

// pressBrown is 15.4.
func (g *Game) pressBrown(a *actor) {
	trap, presses := g.trapOf(a.at)
	if presses == nil {
		return
	}
	g.click(a)
	*presses++
	if g.cells[trap].terrain == world.TrapOpen {
		return
	}
	g.cells[trap].terrain = world.TrapOpen
	if caught := g.occupant(trap); caught != nil && caught.is(solid) {
		g.free(caught)
		g.attempt(caught, caught.facing)
	}
}

// holdBrown counts the press of an actor that never arrived on the button (4.6).
func (g *Game) holdBrown(button spot) {
	if trap, presses := g.trapOf(button); presses != nil {
		*presses++
		g.openTrap(trap)
	}
}

// releaseBrown is 15.5.
func (g *Game) releaseBrown(_ *actor, button spot) {
	if trap, presses := g.trapOf(button); presses != nil && *presses > 0 {
		if *presses--; *presses == 0 {
			g.closeTrap(trap)
		}
	}
}

// openTrap opens a trap without ejecting anybody (4.6, 54.4).
func (g *Game) openTrap(trap spot) {
	g.cells[trap].terrain = world.TrapOpen
	if a := g.occupant(trap); a != nil && a.held && a.is(trappable) {
		g.free(a)
	}
}

func (g *Game) closeTrap(trap spot) {
	g.cells[trap].terrain = world.Trap
	if a := g.occupant(trap); a != nil && a.is(trappable) {
		g.hold(a)
	}
}

func (g *Game) springTrap(a *actor) {
	g.reportFor(a, world.TrapEntered, a.kind, a.at)
	if a.is(trappable) {
		g.hold(a)
	}
}

func (g *Game) keepTrapped(_ *actor, d world.Dir) (world.Dir, bool) { return d, false }

func (g *Game) hold(a *actor) { a.held = true }

func (g *Game) free(a *actor) {
	a.held = false
	g.list.wake(a)
}

func (g *Game) pressRed(a *actor) {
	if machine := g.sites[a.at].target; machine != nowhere && g.cells[machine].terrain == world.CloneMachine {
		g.click(a)
		g.fireCloner(machine, false)
	}
}

// fireCloner sends out a clone machine's occupant and leaves a copy (15.7, 54.3).
func (g *Game) fireCloner(machine spot, byWire bool) {
	a := g.occupant(machine)
	if a == nil || a.moving() {
		return
	}
	g.free(a)
	a.slide = hardSlide
	facing, last := a.facing, ahead
	if byWire {
		last = left
	}
	for t := ahead; t <= last; t++ {
		if d := turn(facing, t); g.canGo(a, d) && g.attempt(a, d) {
			clone := g.create(a.kind, machine, a.facing)
			clone.heritage = a.heritage
			g.hold(clone)
			return
		}
	}
	a.slide, a.facing = noSlide, facing
	g.hold(a)
}
