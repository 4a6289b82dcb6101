package steam

import "marchingorder/internal/world"

// decide is an actor's turn to decide (7.1).
func (g *Game) decide(a *actor, decisionFrame bool) {
	a.blocked = false
	switch {
	case a.is(effects):
		if a.lifetime--; a.lifetime == 0 {
			g.remove(a)
		}
	case a.is(players):
		g.decidePlayer(a, decisionFrame)
	case a.moving() || a.held:
	case a.queued != world.NoDir:
		a.plan, a.queued, a.committed = a.queued, world.NoDir, true
	case a.sliding():
		a.plan = a.facing
	default:
		a.plan = world.NoDir
		if decisionFrame || a.is(litDynamite) {
			g.choose(a)
		}
	}
}

// act is an actor's turn to act (8.1).
func (g *Game) act(a *actor) {
	switch {
	case a.is(effects) || a.kind == gone:
		return
	case a.moving():
		g.travel(a)
	default:
		if a.plan != world.NoDir {
			a.queued, a.committed = world.NoDir, false
			g.attempt(a, a.plan)
		}
		a.hooked = false
	}
	if !a.moving() && a.kind != gone {
		g.stand(a)
	}
	a.arrived = false
}

// attempt probes, turns, and starts a move if the way is open (8.2). It reports
// whether the move started. The actor must be awake.
func (g *Game) attempt(a *actor, d world.Dir) bool {
	if a.moving() || a.held || a.is(effects) {
		return false
	}
	d, open := g.probe(a, d)
	// A ring of pushes may have moved the actor since the probe looked at the edge.
	open = open && !g.edges[a.at].Has(d)
	a.facing, a.blocked = d, !open
	if open {
		g.startMove(a, a.at, a.at+g.strides[d%8])
	}
	return open
}

// startMove is steps 4 to 8 of an attempt.
func (g *Game) startMove(a *actor, from, to spot) {
	a.plan, a.queued, a.slide = world.NoDir, world.NoDir, noSlide
	a.progress, a.duration = 1, a.fullDuration()
	if a.holds(world.SpeedBoots) {
		a.hasten()
	}
	g.place(a, to)
	g.vacate(from)

	if old := &g.cells[from]; old.item == world.Dynamite && a.is(players) && !g.hidesItem(old) {
		g.lightDynamite(a, from)
	} else if depart := terrains[old.terrain].depart; depart != nil {
		depart(g, a, from)
	}
	if enter := terrains[g.cells[to].terrain].enter; enter != nil {
		enter(g, a)
	}
}

// travel takes a moving actor a frame further (8.6).
func (g *Game) travel(a *actor) {
	a.plan, a.hooked = world.NoDir, false
	a.progress, a.coasting = a.progressBy(g.frame-1)+1, false
	if a.progress < a.duration {
		return
	}
	if a.queued != world.NoDir {
		a.committed = true
	}
	g.arrive(a)
	a.progress, a.duration, a.arrived = 0, 0, true
}

// arrive lets the item and then the terrain react to an actor (8.7).
func (g *Game) arrive(a *actor) {
	c := g.cellOf(a)
	if c.item != noItem && !g.hidesItem(c) {
		if rule := &items[c.item]; a.is(rule.reactsTo) {
			rule.arrive(g, a)
		}
	}
	if arrive := terrains[c.terrain].arrive; arrive != nil {
		arrive(g, a)
	}
}

// stand lets a cell act on an actor at rest in it (8.8).
func (g *Game) stand(a *actor) {
	c := g.cellOf(a)
	if c.item == world.Bomb && a.is(solid) {
		g.setOffBomb(a)
	}
	if c.has(chargeable) && c.terrain == world.Floor && a.holds(world.LightningBolt) {
		g.charge(a.at)
	}
	if stand := terrains[c.terrain].stand; stand != nil {
		stand(g, a)
	}
}
