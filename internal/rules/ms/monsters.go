package ms

import (
	"marchingorder/internal/world"
)

// monsterPhase gives each monster its turn, from front to back (9.2).
func (g *Game) monsterPhase() {
	g.controller = world.NoDir
	resting := (g.tick+g.stepping)&4 != 0 // 9.1
	listed := len(g.monsters)
	g.spend(listed)
	for n := 0; n < listed; n++ {
		if g.chip.fate != squeezed && g.tell == nil {
			if n += g.takeRoutineTurns(g.monsters[n:listed], resting); n == listed {
				break
			}
		}
		if m := g.monsters[n]; !m.isDecoy() {
			g.chip.crushIfSqueezed()
			if m.takesTurn(resting) {
				g.monstersTurn(m)
			}
		}
	}
	// Whoever joined along the way is newborn: it is reached, but does nothing.
	if len(g.monsters) > listed {
		g.chip.crushIfSqueezed()
	}
}

// takesTurn is 9.3 step 1.
func (c *creature) takesTurn(resting bool) bool { return !c.sliding && (!resting || !rests(c.kind)) }

// rests reports whether a kind of monster moves only on every other turn (9.1).
func rests(kind world.Kind) bool { return kind == world.Teeth || kind == world.Blob }

// monstersTurn is 9.3, from step 2.
func (g *Game) monstersTurn(m *creature) {
	if m.halfTurned {
		g.finishTurning(m)
	} else if m.stalled {
		g.removeIfTileless(m)
		g.controller = world.NoDir
		return
	}

	confined := g.at(m.pos).confines()
	if confined && obeysController(m.kind) {
		if g.controller != world.NoDir {
			g.attempt(m, g.controller, ordinary)
		}
		return
	}

	choices, exits := g.preferences(m, confined), g.exits(m)
	for p := choices; p != 0; p = p.rest() {
		d := p.first()
		g.controller = d
		open := exits.Has(d) && g.at(m.pos.Step(d)).admits(m.class, d)
		if g.tell != nil {
			g.tell(world.Try{ID: m.actorID(), From: m.pos.Pos(), Dir: d, Open: open})
		}
		if open {
			g.move(m, d, ordinary)
			return
		}
	}
	g.giveUp(m, choices.first())
}

// Overhear implements world.World.
func (g *Game) Overhear(tell func(world.Try)) { g.tell = tell }

func (c *creature) actorID() int { return int(c.id) + 1 } // after Chip's

// obeysController reports whether a kind, when confined, goes the way of the
// monster before it: the Controller and Boss Glitch (9.4).
func obeysController(kind world.Kind) bool {
	return kind == world.Bug || kind == world.Paramecium || kind == world.Teeth
}

// giveUp ends the turn of a monster whose preferences were all refused (9.3 step 6).
func (g *Game) giveUp(m *creature, first world.Dir) {
	switch m.kind {
	case world.Tank:
		m.stalled = m.freed || g.at(m.pos).ground() != trap
	case world.Teeth:
		if first != world.NoDir {
			g.controller = first // 9.5
			g.refuse(m, first)
		}
	case world.Swimmer:
		g.attempt(m, m.facing, ordinary)
	default:
		g.refuse(m, m.facing) // ahead was among the preferences
	}
}

// confines reports whether the ground is a trap or a clone machine (9.3 step 4).
func (s square) confines() bool {
	ground := s.ground()
	return ground == trap || ground == cloneMachine
}

// finishTurning completes the reversal of a half-turned tank (5.2, 9.3 step 2).
func (g *Game) finishTurning(tank *creature) {
	tank.halfTurned, tank.stalled = false, false
	g.paint(tank)
}

// removeIfTileless kills a stalled tank whose tile is gone (9.6).
func (g *Game) removeIfTileless(tank *creature) {
	shown := g.at(tank.pos).pastChip()
	if !shown.is(creatureTiles) && tileTraits[shown.code].admits[monsterClass] != 0 {
		g.kill(tank)
	}
}
