package steam

import (
	"iter"
	"slices"

	"marchingorder/internal/world"
)

// teleport makes the rule that all four colours share (16.1, 16.2, 32.2).
func teleport(entry slide, send func(*Game, *actor)) terrainRule {
	return terrainRule{
		enter:  func(_ *Game, a *actor) { a.slide = entry },
		arrive: func(g *Game, a *actor) { g.report(world.Teleported, a.kind, a.at) },
		stand: func(g *Game, a *actor) {
			if a.arrived && !g.overwhelmed() {
				send(g, a)
			} else if a.blocked {
				a.slide = noSlide
				g.hitScenery(a)
			}
		},
	}
}

// redTeleport adds 32.3 to the shared rule.
func redTeleport() terrainRule {
	rule := teleport(softSlide, (*Game).teleportRed)
	standWhileOn := rule.stand
	rule.stand = func(g *Game, a *actor) {
		a.grantOverride()
		if !g.redIsOff(a.at) {
			standWhileOn(g, a)
		}
	}
	return rule
}

// redIsOff is 32.3. Wire that meets nothing leaves a red teleport on.
func (g *Game) redIsOff(at spot) bool { return g.switchedOff(at) && g.facesTerminal(at) }

func (a *actor) grantOverride() {
	if a.is(players) {
		a.override = true
	}
}

// The ways of searching (1.3).
const (
	forward  = 1
	backward = -1
)

// search visits the other cells of a sorted list, starting beside one of them and wrapping round.
func search(cells []spot, from spot, way int) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		start, _ := slices.BinarySearch(cells, from)
		for n := 1; n < len(cells); n++ {
			if !yield(cells[(start+len(cells)+n*way)%len(cells)]) {
				return
			}
		}
	}
}

// remaining counts the teleports of a list that have not been blown up, as far as limit.
func (g *Game) remaining(teleports []spot, colour world.Kind, limit int) int {
	n := 0
	for _, at := range teleports {
		g.effort++
		if g.cells[at].terrain == colour {
			if n++; n == limit {
				break
			}
		}
	}
	return n
}

func (g *Game) isFree(at spot, colour world.Kind) bool {
	g.effort++
	return g.cells[at].terrain == colour && !g.occupied(at)
}

// findWayOut faces an actor the first open way, clockwise from a direction (32.4, 32.5).
func (g *Game) findWayOut(a *actor, first world.Dir) bool {
	for t := ahead; t <= left; t++ {
		if d := turn(first, t); g.canGo(a, d) {
			a.facing = d
			return true
		}
	}
	return false
}

// teleportBlue is 16.4 and 55.4.
func (g *Game) teleportBlue(a *actor) {
	start := a.at
	if g.wired(start) {
		g.teleportByWire(a, g.wiring.networkOfTeleport(start))
		return
	}
	if g.remaining(g.blueTeleports, world.Teleport, 2) < 2 {
		return
	}
	firstUnwired := g.blueTeleports[slices.IndexFunc(g.blueTeleports, func(at spot) bool {
		g.effort++
		return g.cells[at].terrain == world.Teleport && !g.wired(at)
	})]
	triedSinceWrapping := false
	for at := range search(g.blueTeleports, start, backward) {
		wrapped := at > start
		switch {
		case !g.isFree(at, world.Teleport):
		case !g.wired(at):
			triedSinceWrapping = wrapped
			g.shift(a, at)
			a.slide = hardSlide
			if g.canGo(a, a.facing) {
				return
			}
		case wrapped && !triedSinceWrapping && g.wiring.networks[g.wiring.networkOfTeleport(at)].firstMember > firstUnwired:
			g.strayIntoNetwork(a, at)
			return
		}
	}
	g.shift(a, start)
	a.slide = hardSlide
}

// strayIntoNetwork ends an unwired teleport's search among the blue teleports
// of a network, starting with a free one (55.4).
func (g *Game) strayIntoNetwork(a *actor, first spot) {
	leavesBy := func(at spot) bool {
		g.shift(a, at)
		a.slide = hardSlide
		return g.canGo(a, a.facing)
	}
	if leavesBy(first) {
		return
	}
	stops := g.wiring.networks[g.wiring.networkOfTeleport(first)].stops
	for at := range search(stops, first, backward) {
		if g.isFree(at, world.Teleport) && leavesBy(at) {
			return
		}
	}
	if g.remaining(stops, world.Teleport, 2) > 1 {
		g.crash()
	}
}

// teleportRed is 32.4.
func (g *Game) teleportRed(a *actor) {
	start := a.at
	a.slide = softSlide
	if g.remaining(g.redTeleports, world.TeleportRed, 2) < 2 {
		return
	}
	for at := range search(g.redTeleports, start, forward) {
		if g.isFree(at, world.TeleportRed) && !g.redIsOff(at) {
			g.shift(a, at)
			if g.findWayOut(a, a.facing) {
				return
			}
		}
	}
	g.shift(a, start)
}

// teleportGreen is 32.5.
func (g *Game) teleportGreen(a *actor) {
	start, all := a.at, g.greenTeleports
	others := g.remaining(all, world.TeleportGreen, len(all)) - 1
	if others == 0 {
		return
	}
	toPass := int(g.random.Draw()) % others
	wayOut := numbered(g.random.Draw())
	g.vacate(start)
	// The search ends at the teleport entered, unless a probe has pushed a block
	// on to that. Where the rules would then go round for ever, two laps must do.
	i, _ := slices.BinarySearch(all, start)
	for patience := 2 * len(all); patience > 0; {
		i = (i + 1) % len(all)
		if toPass == 0 {
			patience--
		}
		if !g.isFree(all[i], world.TeleportGreen) {
			continue
		}
		if toPass > 0 {
			toPass--
			continue
		}
		g.place(a, all[i])
		if all[i] == start || g.findWayOut(a, wayOut) {
			return
		}
		g.vacate(all[i])
	}
	g.place(a, start)
}

// teleportYellow is 32.6.
func (g *Game) teleportYellow(a *actor) {
	start := a.at
	a.grantOverride()
	a.slide = softSlide
	for at := range search(g.yellowTeleports, start, backward) {
		if g.isFree(at, world.TeleportYellow) {
			g.shift(a, at)
			if g.canGo(a, a.facing) {
				return
			}
		}
	}
	g.shift(a, start)
	if g.yellowPortable && !a.is(emptyHanded) && !g.underSign(g.cellOf(a)) && g.pickUp(a, world.TeleportYellow) {
		a.slide = noSlide
	}
}

func (g *Game) layYellowTeleport(at spot) {
	g.cells[at].become(world.TeleportYellow)
	if i, known := slices.BinarySearch(g.yellowTeleports, at); !known {
		g.yellowTeleports = slices.Insert(g.yellowTeleports, i, at)
	}
}

// teleportByWire searches the stops of a network (55.2).
func (g *Game) teleportByWire(a *actor, net networkID) {
	start := a.at
	for at := range search(g.wiring.networks[net].stops, start, backward) {
		c := &g.cells[at]
		switch {
		case g.isFree(at, world.Teleport):
			g.moveToStop(a, at)
			if g.canGo(a, a.facing) {
				return
			}
		case isGate(c.terrain) && c.state&gateHolding == 0:
			g.moveToStop(a, at)
			if g.power.networks[g.wiring.outputOf(at)].live {
				return
			}
		}
	}
	g.moveToStop(a, start)
}

func (g *Game) moveToStop(a *actor, stop spot) {
	if from := g.cellOf(a); isGate(from.terrain) {
		from.state &^= gateHolding
		a.held = false
	} else {
		g.vacate(a.at)
	}
	if to := &g.cells[stop]; isGate(to.terrain) {
		to.state |= gateHolding
		a.at, a.held = stop, true
	} else {
		g.place(a, stop)
		a.slide = hardSlide
	}
}

// standOnGate sends on the actor that a gate is holding (55.3).
func (g *Game) standOnGate(a *actor) {
	if a.held && g.cellOf(a).state&gateHolding != 0 && !g.overwhelmed() {
		g.teleportByWire(a, g.wiring.outputOf(a.at))
	}
}
