package steam

import (
	"slices"

	"marchingorder/internal/world"
)

// Outcome says how the attempt stands.
func (g *Game) Outcome() world.Outcome { return g.final.Outcome }

// Status describes the lead's player. Once the game is over, only its Ticks change.
func (g *Game) Status() world.Status {
	if !g.over() {
		return g.status(world.Unfinished)
	}
	status := g.final
	status.Ticks = g.frame
	return status
}

func (g *Game) status(outcome world.Outcome) world.Status {
	a := g.followedActor()
	status := world.Status{
		Ticks: g.frame, Elapsed: g.frame,
		Outcome: outcome, Cause: g.cause, Killer: g.killer,

		Player:    g.pos(a.at),
		AtRest:    !a.moving() && !a.sliding() && !g.swept(a),
		OnHint:    g.onHint(a),
		Inventory: a.belongings(),
		ChipsLeft: g.chipsLeft,

		Timed:        g.timed,
		SecondsLeft:  (g.timeLeft + framesPerSecond - 1) / framesPerSecond,
		SpareTicks:   (g.timeLeft + framesPerSecond - 1) % framesPerSecond,
		ClockStopped: g.clockStopped,
		Bonus:        int(g.bonus),

		RandomForce: g.randomForce,
		ExitNumber:  g.lastExit.number,
		Exited:      g.lastExit.kind,
	}
	if outcome == world.Won {
		status.Inventory = g.lastExit.inventory
	}
	return status
}

func (g *Game) onHint(a *actor) bool {
	return !a.moving() && a.is(players) && g.cellOf(a).terrain == world.Hint
}

// Ready reports whether the next frame is a decision frame on which the active player can steer.
func (g *Game) Ready() bool { return g.isReady(g.leader()) }

func (g *Game) isReady(c *control) bool {
	a := g.list.find(c.player)
	return g.isDecisionFrame() && !g.over() && a != nil && !a.moving() && !a.held && a.canSteer()
}

// Size gives the map's width and height.
func (g *Game) Size() (width, height int) { return g.width, g.height }

// Cell gives the tiles at p as they now are, without the occupant.
func (g *Game) Cell(p world.Pos) world.Cell {
	at := g.spot(p)
	c := &g.cells[at]
	if c.item == world.Floor && c.extras == 0 { // as most are
		return world.Cell{g.terrainTile(at)}
	}
	layers := world.Layers{world.TerrainLayer: g.terrainTile(at), world.ItemLayer: {Kind: c.item}}
	if c.has(noSign) {
		layers[world.SignLayer].Kind = world.NoSign
	}
	if c.has(thinWalls) {
		layers[world.ThinWallLayer] = world.Tile{Kind: world.ThinWall, Mod: uint16(c.extras & thinWalls)}
	}
	if c.has(canopy) {
		layers[world.CanopyLayer].Kind = world.Canopy
	}
	return layers.Cell()
}

func (g *Game) terrainTile(at spot) world.Tile {
	c, laid := g.cells[at], g.sites[at].laid
	t := world.Tile{Kind: c.terrain}
	switch c.terrain {
	case world.Force:
		t.Dir = world.Dir(c.state)
	case world.Swivel:
		t.Mod = uint16(c.state)
	case world.GateCounter:
		t.Mod = uint16(c.state & counterDigit)
	case world.Railroad:
		return g.rails(at).Tile()
	case laid.Kind:
		return laid
	case world.Floor, world.SwitchOff, world.SwitchOn:
		// Wire outlasts the terrain that it was laid on (51.7).
		t.Mod = uint16(ownTerminals(laid))
	}
	return t
}

// Marks tells whether the cell at p has an occupant, and which of its sides are live.
func (g *Game) Marks(p world.Pos) world.Marks {
	at := g.spot(p)
	return world.Marks{Claimed: g.occupied(at), Live: g.liveSides(at)}
}

// List gives the actor list. Slots count the living from 0.
func (g *Game) List(list *world.List) {
	list.Reset()
	list.Backward = true
	for a := range g.list.all() {
		slot := len(list.Entries)
		list.Entries = append(list.Entries, world.Actor{})
		g.describe(&list.Entries[slot], a, slot)
	}
}

// describe fills in a blank entry where it lies, which is several times faster than copying one there.
func (g *Game) describe(view *world.Actor, a *actor, slot int) {
	view.ID, view.Slot, view.Pos, view.Flags = int(a.id), slot, g.pos(a.at), g.flagsOf(a)
	view.Tile.Kind, view.Tile.Dir, view.Inventory = a.kind, a.facing, a.belongings()
	if a.is(frameBlock) {
		view.Tile.Mod = uint16(a.arrows)
	}
	switch {
	case a.is(effects):
		view.Remaining, view.Span = int(a.lifetime), effectLifetime
	case a.is(litDynamite):
		view.Remaining, view.Span = int(a.fuse), fuseLength
	case a.moving():
		view.Heading = a.facing
		view.Remaining, view.Span = int(a.duration-a.progressBy(g.frame-1)), int(a.duration)
	case a.sliding():
		view.Heading = a.facing
	}
}

func (g *Game) flagsOf(a *actor) world.Flags {
	var flags world.Flags
	if g.despawned(a) {
		flags |= world.Unseen
	}
	if a.is(effects) {
		return flags
	}
	if a.ref == g.leader().player {
		flags |= world.Active
	}
	if a.sliding() {
		flags |= world.Sliding
	}
	if a.straining {
		flags |= world.Pushing
	}
	if a.held || g.cellOf(a).terrain == world.Trap && a.is(players) && !a.moving() {
		flags |= world.Confined
	}
	return flags
}

// Links gives the links of the brown, red and orange buttons, less any with an end blown up.
func (g *Game) Links() []world.Link {
	broken := func(link world.Link) bool { return g.blownUp(link.Button) || g.blownUp(link.Target) }
	if !slices.ContainsFunc(g.links, broken) {
		return g.links
	}
	return slices.DeleteFunc(slices.Clone(g.links), broken)
}

func (g *Game) blownUp(p world.Pos) bool {
	at := g.spot(p)
	terrain := g.cells[at].terrain
	return terrain != g.sites[at].laid.Kind && !isTrap(terrain) && !isJet(terrain)
}
