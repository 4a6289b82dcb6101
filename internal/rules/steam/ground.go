package steam

import "marchingorder/internal/world"

// The walls, hazards and tolls of sections 14 and 30.

func revealAs(terrain world.Kind) func(*Game, *actor, spot) {
	return func(g *Game, a *actor, at spot) {
		if a.is(revealers) {
			g.reportFor(a, world.Bumped, g.cells[at].terrain, at)
			g.cells[at].become(terrain)
		}
	}
}

func (g *Game) showWall(a *actor, at spot) {
	if a.is(revealers) {
		g.report(world.WallRevealed, world.InvisibleWall, at)
	}
}

func (g *Game) applyFoil(a *actor, at spot) {
	if a.holds(world.SteelFoil) {
		g.cells[at].become(world.SteelWall)
	}
}

func (g *Game) raiseWall(a *actor, from spot) {
	if a.is(solid) {
		g.cells[from].become(world.Wall)
		g.report(world.WallRaised, world.PopupWall, from)
	}
}

func (g *Game) clearDirt(a *actor) {
	if a.is(solid) || a.holds(world.HikingBoots) {
		g.cellOf(a).become(world.Floor)
		g.report(world.TileCleared, world.Dirt, a.at)
	}
}

// arriveInWater is 14.3.
func (g *Game) arriveInWater(a *actor) {
	if a.is(glider|ghost) || a.holds(world.Flippers) {
		g.reportFor(a, world.SteppedOnWater, a.kind, a.at)
		return
	}
	switch c := g.cellOf(a); a.kind {
	case world.Block:
		c.become(world.Dirt)
	case world.IceBlock:
		c.become(world.Ice)
	case world.FrameBlock:
		c.become(world.Floor)
	}
	g.destroy(a, world.Drowned)
}

func (a *actor) fireproof() bool { return a.is(fireball|dirtBlock) || a.holds(world.FireBoots) }

// arriveInFire is 14.4.
func (g *Game) arriveInFire(a *actor) {
	switch c := g.cellOf(a); {
	case a.is(ghost):
		if a.holds(world.FireBoots) {
			c.become(world.Floor)
		}
	case a.fireproof():
		g.reportFor(a, world.SteppedOnFire, a.kind, a.at)
	default:
		if a.is(iceBlock) {
			c.become(world.Water)
		}
		g.destroy(a, world.Burned)
	}
}

// arriveInSlime is 30.3.
func (g *Game) arriveInSlime(a *actor) {
	switch {
	case a.is(dirtBlock | iceBlock):
		g.cellOf(a).become(world.Floor)
	case !a.is(ghost | blob):
		g.destroy(a, world.Slimed)
	}
}

func (g *Game) spreadSlime(a *actor, _ spot) {
	if c := g.cellOf(a); a.is(blob) && c.terrain == world.Floor {
		c.become(world.Slime)
	}
}

// sinkTurtle is 30.4.
func (g *Game) sinkTurtle(a *actor, from spot) {
	if !a.is(glider | ghost) {
		g.cells[from].become(world.Water)
		g.create(world.Splash, from, world.North)
		g.report(world.Splashed, world.Turtle, from)
	}
}

// swingSwivel moves the side of the door that an actor left by to the opposite side (30.5).
func (g *Game) swingSwivel(a *actor, from spot) {
	if c := &g.cells[from]; a.is(solid) && c.closedSides().Has(a.facing) {
		c.state ^= uint8(a.facing.Side() | turn(a.facing, back).Side())
		g.reportFor(a, world.DoorOpened, world.Swivel, from)
	}
}

func (g *Game) turnSwivel(at spot, _ bool) {
	c := &g.cells[at]
	c.state = uint8(c.closedSides().Right())
}

func keyFor(door world.Kind) world.Kind { return door - world.DoorRed + world.KeyRed }

func (g *Game) lacksKey(a *actor, at spot, _ world.Dir) bool {
	return a.is(solid) && !a.owns(keyFor(g.cells[at].terrain))
}

// openDoor is 14.5.
func (g *Game) openDoor(a *actor) {
	c := g.cellOf(a)
	key := keyFor(c.terrain)
	if !a.owns(key) {
		return
	}
	g.reportFor(a, world.DoorOpened, c.terrain, a.at)
	c.become(world.Floor)
	if kept := key == world.KeyGreen && a.is(chipLike) || key == world.KeyYellow && a.is(melindaLike); !kept {
		a.keys[key-world.KeyRed]--
	}
}

func (g *Game) lacksChips(a *actor, _ spot, _ world.Dir) bool { return g.chipsLeft > 0 && a.is(solid) }

func (g *Game) openSocket(a *actor) {
	if g.chipsLeft == 0 {
		g.cellOf(a).become(world.Floor)
		g.report(world.SocketOpened, world.Socket, a.at)
	}
}

// rob is an arrival on a thief of either sort (14.6, 30.1, 35.5).
func (g *Game) rob(a *actor) {
	if a.holds(world.Bribe) {
		a.discard(world.Bribe, true)
		return
	}
	if !a.is(players) {
		return
	}
	thief := g.cellOf(a).terrain
	if thief == world.KeyThief {
		clear(a.keys[:])
	} else {
		a.inventory = inventory{keys: a.keys}
	}
	g.bonus /= 2
	g.report(world.Robbed, thief, a.at)
}
