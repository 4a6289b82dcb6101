package steam

import "marchingorder/internal/world"

// probe asks whether an actor can go one cell in a direction (9.1), and gives
// that direction as any railroad bent it. On the way it pushes, reveals and kills.
func (g *Game) probe(a *actor, d world.Dir) (bent world.Dir, open bool) {
	if here := g.cellOf(a); here.has(thinWalls|onEdge) || terrains[here.terrain].release != nil {
		if d, open = g.leave(a, d); !open {
			return d, g.hitScenery(a)
		}
	}
	to := a.at + g.strides[d%8]
	there := &g.cells[to]
	if (there.has(cover|noSign) || !terrains[there.terrain].open) && !g.admits(a, to, d) {
		return d, g.hitScenery(a)
	}
	if n := g.occupants[to]; n != nobody {
		if other := g.list.at(n); a.is(bystanders) && other.is(bystanders) || !g.getPast(a, other, d) {
			return d, false
		}
	} else if a.is(items[there.item].refuses) && !g.hidesItem(there) {
		return d, g.hitScenery(a)
	}
	return d, !a.holds(world.Hook) || g.pull(a, d)
}

// leave is steps 1 to 3 of the probe.
func (g *Game) leave(a *actor, d world.Dir) (bent world.Dir, open bool) {
	if here := g.cellOf(a); a.is(solid) {
		if here.walledOn(d) {
			return d, false
		}
		if release := terrains[here.terrain].release; release != nil {
			if d, open = release(g, a, d); !open {
				return d, false
			}
		}
	}
	return d, !g.edges[a.at].Has(d)
}

// admits is steps 4 to 6 of the probe.
func (g *Game) admits(a *actor, to spot, d world.Dir) bool {
	there := &g.cells[to]
	if there.has(cover | noSign) {
		if a.is(ghost) && there.has(noSign) && there.item == world.HikingBoots {
			return g.admitsAsRover(a, to, d)
		}
		if g.extrasRefuse(a, there, d) {
			return false
		}
	}
	if bump := terrains[there.terrain].bump; bump != nil {
		bump(g, a, to)
	}
	rule := &terrains[there.terrain]
	return !a.is(rule.refuses) && (rule.bars == nil || !rule.bars(g, a, to, d))
}

// admitsAsRover judges a ghost at a no sign over hiking boots (35.3).
func (g *Game) admitsAsRover(a *actor, to spot, d world.Dir) bool {
	a.become(world.Rover)
	admitted := g.admits(a, to, d)
	a.become(world.Ghost)
	return admitted
}

// canGo is a probe whose caller has no use for the bent direction.
func (g *Game) canGo(a *actor, d world.Dir) bool {
	_, open := g.probe(a, d)
	return open
}

// hitScenery refuses a probe on account of anything but an actor. That is the
// end of a rolling ball (37.5).
func (g *Game) hitScenery(a *actor) (open bool) {
	if a.is(rollingBall) && a.slide == noSlide {
		g.destroy(a, world.Bombed)
	}
	return false
}

// extrasRefuse is steps 4 and 5 of the probe: thin walls, canopy (31.2) and no sign (35.3).
func (g *Game) extrasRefuse(a *actor, there *cell, d world.Dir) bool {
	return there.walledOn(turn(d, back)) && a.is(solid) ||
		there.has(canopy) && (a.is(bug|rover) || a.is(blob) && g.cellOf(a).has(canopy)) ||
		there.has(noSign) && a.owns(there.item)
}

// getPast is step 7 of the probe. It reports whether the occupant is out of the way.
func (g *Game) getPast(a, occupant *actor, d world.Dir) bool {
	g.meet(a, occupant)
	if occupant.kind == gone {
		return true
	}
	if !mayPush(a, occupant, d) || !g.push(occupant, d) {
		return false
	}
	a.pushed = true
	g.reportFor(a, world.BlockPushed, occupant.kind, occupant.at)
	return true
}

// mayPush says who may push what (10.1).
func mayPush(a, block *actor, d world.Dir) bool {
	switch {
	case !a.is(pushers) || !block.yieldsTo(d):
		return false
	case block.is(dirtBlock):
		return !a.is(iceBlock)
	}
	return !a.is(blocks) || !block.sliding()
}

// yieldsTo reports whether the actor is a block that can be pushed or pulled in a direction.
func (a *actor) yieldsTo(d world.Dir) bool {
	return a.is(dirtBlock|iceBlock) || a.is(frameBlock) && a.arrows.Has(d)
}

// push reports whether a push of a block succeeds (10.2).
func (g *Game) push(block *actor, d world.Dir) bool {
	g.effort++
	switch {
	case block.beingPushed || block.held || block.committed || g.overwhelmed():
		return false
	case block.sliding():
		g.queuePush(block, d)
		return false
	case block.moving():
		return false
	}
	block.beingPushed = true
	d, open := g.probe(block, d)
	if open {
		g.list.wake(block)
		g.attempt(block, d)
	}
	block.beingPushed = false
	return open
}

func (g *Game) queuePush(block *actor, d world.Dir) {
	block.queued, block.plan = d, d
	g.list.wake(block)
}

// pull hooks whoever is behind an actor, and reports whether the way is still open (38.1).
func (g *Game) pull(a *actor, d world.Dir) bool {
	behind := g.adjoining(a.at, turn(d, back))
	if behind == nowhere || !g.occupied(behind) {
		return true
	}
	other := g.occupant(behind)
	other.hooked, a.hasHooked = true, true
	g.list.wake(other)
	if other.moving() {
		return false
	}
	if other.yieldsTo(d) {
		other.facing = d
		if !other.held {
			g.queuePush(other, d)
		}
	}
	return true
}
