package steam

import "marchingorder/internal/world"

// Dynamite (36) and bowling balls (37).

const (
	fuseLength  = 256
	blastFrames = 3
)

// lightDynamite is a player's departure from dynamite (36.1).
func (g *Game) lightDynamite(player *actor, at spot) {
	g.cells[at].item = noItem
	g.create(world.LitDynamite, at, player.facing).inventory = player.inventory
}

// burn is lit dynamite's choice (36.2). The blast is a diamond that grows for
// three frames, without the points of the last.
func (g *Game) burn(a *actor) {
	g.place(a, a.at)
	if a.fuse--; a.fuse >= blastFrames {
		return
	}
	distance := blastFrames - int(a.fuse)
	for n := range 4 * distance {
		isPoint := distance == blastFrames && n%distance == 0
		if at := g.offset(a.at, onDiamond(distance, n)); at != nowhere && !isPoint {
			g.blast(at)
		}
	}
	if a.fuse == 0 {
		g.blast(a.at)
	}
}

// blast is 36.4.
func (g *Game) blast(at spot) {
	c, victim := &g.cells[at], g.occupant(at)
	if c.has(canopy) {
		c.extras &^= cover
		if victim != nil && victim.is(litDynamite) {
			g.destroy(victim, world.Bombed)
		}
		return
	}
	c.extras &^= cover | noSign
	c.item = noItem
	switch {
	case victim != nil:
		if c.terrain == world.Floor && victim.is(iceBlock) {
			c.become(world.Water)
		} else if c.terrain == world.Floor {
			c.become(world.Fire)
		}
		g.destroy(victim, world.Bombed)
	case !withstandsBlast(c.terrain):
		g.report(world.Exploded, c.terrain, at)
		c.become(world.Floor)
		c.extras &^= chargeable
		g.touchSource(at)
		g.create(world.Explosion, at, world.North)
	}
}

func withstandsBlast(k world.Kind) bool {
	return k == world.Floor || k == world.SteelWall || k == world.Socket || isGate(k)
}

// launch sets a bowling ball rolling, and reports whether it got away (37.1).
func (g *Game) launch(thrower *actor) bool {
	a := g.create(world.RollingBall, thrower.at, thrower.facing)
	a.launched = true
	rolling := g.attempt(a, a.facing)
	a.launched = false
	if !rolling {
		g.remove(a)
	}
	g.place(thrower, thrower.at)
	return rolling
}

// bowlOver is a rolling ball's meeting with another actor (37.4).
func (g *Game) bowlOver(rolling, other *actor) {
	g.destroy(rolling, world.Bombed)
	g.kill(other, world.RollingBall)
}
