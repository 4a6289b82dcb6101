package steam

import "marchingorder/internal/world"

// Ice and force floors (13). A force floor's state is its direction.

func (a *actor) gripsIce() bool { return a.is(melindaLike) || a.holds(world.Skates) && a.is(solid) }

func (a *actor) gripsForce() bool { return a.is(ghost) || a.holds(world.SuctionBoots) }

func (g *Game) enterIce(a *actor) {
	if a.gripsIce() {
		return
	}
	a.slide = hardSlide
	if a.is(solid) {
		a.hasten()
	}
}

func (g *Game) arriveOnIce(a *actor) {
	if a.gripsIce() {
		a.slide = noSlide
		g.reportFor(a, world.Gripped, world.Ice, a.at)
	} else if a.is(players) {
		a.skidding = true
		g.report(world.SlidOnIce, a.kind, a.at)
	}
}

// standOnIce bounces a blocked actor (13.3).
func (g *Game) standOnIce(a *actor) {
	switch {
	case !a.blocked || a.holds(world.Skates):
	case a.is(melindaLike):
		g.arrive(a)
	default:
		a.slide, a.facing = hardSlide, turn(a.facing, back)
		g.attempt(a, a.facing)
	}
}

func (g *Game) leaveCorner(a *actor, d world.Dir) (world.Dir, bool) {
	return d, !g.cellOf(a).closedSides().Has(d)
}

// standOnCorner is 13.4.
func (g *Game) standOnCorner(a *actor) {
	if a.is(ghost|melindaLike) || a.holds(world.Skates) {
		g.standOnIce(a)
		return
	}
	if a.blocked {
		a.slide, a.facing = hardSlide, turn(a.facing, back)
	}
	a.facing = reflect(a.facing, g.cellOf(a).closedSides())
	if a.blocked {
		g.attempt(a, a.facing)
	}
}

func reflect(d world.Dir, walls world.Sides) world.Dir {
	if walls.Has(world.North) == walls.Has(world.East) {
		return [...]world.Dir{world.North: world.West, world.East: world.South, world.South: world.East, world.West: world.North}[d]
	}
	return [...]world.Dir{world.North: world.East, world.East: world.North, world.South: world.West, world.West: world.South}[d]
}

func (g *Game) enterForce(a *actor) {
	if a.gripsForce() {
		return
	}
	a.slide = softSlide
	a.hasten()
	if a.is(players) && g.controlOf(a) != nil {
		g.report(world.SlidOnForce, a.kind, a.at)
	}
}

func (g *Game) arriveOnForce(a *actor) {
	if a.holds(world.SuctionBoots) {
		a.slide = noSlide
		g.reportFor(a, world.Gripped, world.Force, a.at)
	}
}

// standOnForce is 13.7.
func (g *Game) standOnForce(a *actor) {
	if a.is(effects) {
		return
	}
	if a.blocked {
		g.arrive(a)
	}
	if a.gripsForce() {
		return
	}
	a.slide = softSlide
	if c := g.cellOf(a); c.terrain == world.Force {
		a.facing = world.Dir(c.state)
	} else {
		a.facing, g.randomForce = g.randomForce, turn(g.randomForce, right)
	}
	if a.blocked {
		g.attempt(a, a.facing)
	}
}

func (g *Game) reverseForce(at spot, _ bool) {
	c := &g.cells[at]
	c.state = uint8(turn(world.Dir(c.state), back))
}

// swept reports whether an actor is on a force floor that has a hold on it.
func (g *Game) swept(a *actor) bool {
	terrain := g.cellOf(a).terrain
	return (terrain == world.Force || terrain == world.ForceRandom) && !a.gripsForce()
}

// soundSlides keeps up an active player's continuous sounds (23.1).
func (g *Game) soundSlides(a *actor) {
	if g.swept(a) {
		g.report(world.SlidOnForce, a.kind, a.at)
	}
	if a.skidding {
		terrain := g.cellOf(a).terrain
		onIce := terrain == world.Ice || terrain == world.IceCorner
		if a.skidding = a.moving() || onIce && !a.holds(world.Skates); a.skidding {
			g.report(world.SlidOnIce, a.kind, a.at)
		}
	}
}
