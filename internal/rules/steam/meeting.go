package steam

import "marchingorder/internal/world"

// meet is what happens when a probe reaches an occupant (11.1).
func (g *Game) meet(prober, occupant *actor) {
	switch {
	case occupant.is(effects):
		if !prober.is(players) {
			g.remove(occupant)
		}
	case prober.is(effects):
	case occupant.is(iceBlock) && prober.is(fireball):
		g.melt(occupant)
	case occupant.is(rollingBall):
		g.bowlOver(occupant, prober)
	case prober.is(rollingBall):
		g.bowlOver(prober, occupant)
	case occupant.is(players) && prober.is(killsPlayers):
		g.attack(occupant, prober)
	case prober.is(players) && occupant.is(deadly):
		g.attack(prober, occupant)
	}
}

// attack kills a player unless a helmet (35.4) or the hook (38.3) prevents it.
func (g *Game) attack(player, killer *actor) {
	if player.holds(world.Helmet) || killer.holds(world.Helmet) || killer.hooked && player.hasHooked {
		return
	}
	g.kill(player, killer.kind)
}

// kill destroys an actor on account of another.
func (g *Game) kill(victim *actor, killer world.Kind) {
	if victim.is(players) && g.cause == world.NoCause {
		g.killer = killer
	}
	if killer.IsBlock() {
		g.destroy(victim, world.Crushed)
	} else {
		g.destroy(victim, world.Caught)
	}
}

// melt is a fireball's meeting with an ice block (39.2).
func (g *Game) melt(block *actor) {
	if c := g.cellOf(block); c.terrain == world.Floor || c.terrain == world.Water {
		c.become(world.Water)
		g.destroy(block, world.Drowned)
	}
}

// destroy turns an actor into the effect that the cause leaves (11.3).
func (g *Game) destroy(a *actor, cause world.Cause) {
	if a.kind == gone {
		return
	}
	if a.is(players) {
		if c := g.controlOf(a); c != nil {
			if c.player = nobody; g.cause == world.NoCause && !g.over() {
				g.lead = g.seatOf(c)
			}
		}
		if g.cause == world.NoCause {
			g.cause = cause
		}
		g.report(world.Died, a.kind, a.at)
	}
	if cause == world.Drowned || cause == world.Slimed {
		g.report(world.Splashed, a.kind, a.at)
		a.become(world.Splash)
	} else {
		g.report(world.Exploded, a.kind, a.at)
		a.become(world.Explosion)
	}
	a.lifetime = effectLifetime
	// Of an effect's move, all that counts is whether it had one (11.4).
	a.progress, a.coasting = min(a.progress, 1), false
	g.list.wake(a)
	if g.cellOf(a).terrain == world.ButtonBrown {
		g.releaseBrown(a, a.at)
	}
}
