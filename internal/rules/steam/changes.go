package steam

import "marchingorder/internal/world"

// Apply makes the changes that a won fight hands back. The active player is its leader.
func (g *Game) Apply(changes world.Changes) {
	for _, p := range changes.Removed {
		if a := g.looseOn(g.spot(p)); a != nil {
			g.lift(a)
			g.remove(a)
		}
	}
	for _, change := range changes.Tiles {
		switch c := &g.cells[g.spot(change.Pos)]; change.From {
		case c.terrain:
			c.become(change.To)
		case c.item:
			c.item = noItem
		}
	}
	if changes.Toggled {
		g.toggleGreen()
	}
	if changes.TanksTurned {
		g.reversalDue = true
		g.signalTanks()
	}
	g.shiftAll(changes.Leader, changes.Blocks)
	for _, newcomer := range changes.Joined {
		if at := g.spot(newcomer.Pos); g.makeRoom(at) {
			g.settle(g.create(newcomer.Tile.Kind, at, facingOrNorth(newcomer.Tile.Dir)))
		}
	}
	if len(changes.Joined) > 0 {
		own := *g.layout // earlier copies of the game share it
		own.period = max(own.period, g.timetablePeriod())
		g.layout = &own
	}
	g.changeInventory(g.followedActor(), &changes)
	g.events = nil // the fight has sounded its own buttons
}

// looseOn gives the block or monster in a cell that is no clone machine, or nil.
func (g *Game) looseOn(at spot) *actor {
	if a := g.occupant(at); a != nil && !a.is(players) && g.cells[at].terrain != world.CloneMachine {
		return a
	}
	return nil
}

// makeRoom ends any effect in a cell, and reports whether it is then free.
func (g *Game) makeRoom(at spot) bool {
	if a := g.occupant(at); a != nil && a.is(effects) {
		g.remove(a)
	}
	return !g.occupied(at)
}

// shiftAll lifts the leader and the blocks before it puts any down.
func (g *Game) shiftAll(leader world.Shift, shifts []world.Shift) {
	type mover struct {
		*actor
		world.Shift
	}
	var movers []mover
	if a := g.followedActor(); leader.From != leader.To && a.ref == g.leader().followed.ref && a.is(players) {
		movers = append(movers, mover{a, leader})
	}
	for _, shift := range shifts {
		if a := g.looseOn(g.spot(shift.From)); a != nil && a.is(blocks) {
			movers = append(movers, mover{a, shift})
		}
	}
	for _, m := range movers {
		g.lift(m.actor)
	}
	for _, m := range movers {
		to := g.spot(m.To)
		g.makeRoom(to)
		g.place(m.actor, to)
		if m.Facing != world.NoDir {
			m.facing = m.Facing
		}
		g.settle(m.actor)
	}
}

// isHeldDown reports whether a button works only while somebody is on it.
func isHeldDown(k world.Kind) bool {
	return k == world.ButtonBrown || k == world.ButtonOrange || k == world.ButtonBlack
}

// lift takes an actor out of its cell, and off any button that it holds, and stills it.
func (g *Game) lift(a *actor) {
	if !g.despawned(a) {
		g.vacate(a.at)
	}
	if terrain := g.cellOf(a).terrain; isHeldDown(terrain) && !a.moving() && !a.is(effects) {
		terrains[terrain].depart(g, a, a.at)
	}
	a.progress, a.duration, a.slide = 0, 0, noSlide
	a.plan, a.queued = world.NoDir, world.NoDir
	a.blocked, a.held, a.committed, a.hooked, a.coasting = false, false, false, false, false
}

// settle lets an actor that was put down hold its button, or be held by its trap (4.6).
func (g *Game) settle(a *actor) {
	g.list.wake(a)
	switch terrain := g.cellOf(a).terrain; {
	case terrain == world.ButtonBrown:
		g.holdBrown(a.at)
	case terrain == world.Trap:
		g.closeTrap(a.at)
	case isHeldDown(terrain):
		terrains[terrain].arrive(g, a)
	}
}

func (g *Game) changeInventory(a *actor, changes *world.Changes) {
	for _, item := range changes.Taken {
		if item == world.Chip || item == world.ExtraChip || item == world.ToggleChip {
			g.chipsLeft = max(g.chipsLeft-1, 0)
		}
		g.give(a, item)
	}
	for _, item := range changes.Spent {
		if item.IsKey() && a.owns(item) {
			a.keys[item-world.KeyRed]--
		} else if item.IsBoots() {
			a.discard(item, !g.options.CC1Boots)
		}
	}
	g.chipsLeft = max(g.chipsLeft-changes.Reward.Chips, 0)
	for _, item := range changes.Reward.Items {
		g.give(a, item)
	}
}

// give hands an actor a key or boots. Boots that it already holds take no second
// slot. A tool that they push out is left in its cell if there is room, and is otherwise lost.
func (g *Game) give(a *actor, item world.Kind) {
	switch {
	case item.IsKey():
		a.keys[item-world.KeyRed]++
	case !item.IsBoots() || a.holds(item):
	case g.options.CC1Boots:
		a.wear(item)
	default:
		if old := a.stow(item); old != noItem && !g.despawned(a) && hasRoomFor(g.cellOf(a), old, noItem) {
			g.putDown(a, old)
		}
	}
}
