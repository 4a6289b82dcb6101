package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// monsterPhase gives each monster its turn, from front to back (9.2).
func (g *Game) monsterPhase() {
	g.controller = world.NoDir
	resting := (g.tick+g.stepping)&4 != 0 // 9.1
	listed := len(g.monsters)
	for _, i := range g.monsters {
		m := g.creature(i)
		if m.isDecoy() {
			continue
		}
		g.chip.crushIfSqueezed()
		if m.sliding || resting && rests(m.kind) {
			continue
		}
		g.monstersTurn(m)
	}
	// Whoever joined along the way is newborn: it is reached, but does nothing.
	if len(g.monsters) > listed {
		g.chip.crushIfSqueezed()
	}
}

// rests reports whether a kind of monster moves only on every other turn (9.1).
func rests(kind world.Kind) bool { return kind == world.Teeth || kind == world.Blob }

// monstersTurn is 9.3, from step 2.
func (g *Game) monstersTurn(m *creature) {
	if m.halfTurned {
		g.finishTurning(m)
	}
	if m.stalled {
		g.removeIfTileless(m)
		g.controller = world.NoDir
		return
	}

	confined := g.at(m.pos).confines()
	if confined && (m.kind == world.Bug || m.kind == world.Paramecium || m.kind == world.Teeth) {
		if g.controller != world.NoDir { // the Controller and Boss Glitch
			g.attempt(m, g.controller, ordinary)
		}
		return
	}

	choices := g.preferences(m, confined)
	for _, d := range choices {
		if d == world.NoDir {
			break
		}
		g.controller = d
		if g.mayMove(m, d) {
			g.move(m, d, ordinary)
			return
		}
	}

	switch {
	case m.kind == world.Tank:
		m.stalled = m.freed || g.at(m.pos).ground() != trap
	case m.kind != world.Teeth:
		g.attempt(m, m.facing, ordinary)
	case choices[0] != world.NoDir:
		g.controller = choices[0] // 9.5
		g.refuse(m, choices[0])
	}
}

// confines reports whether the ground is a trap or a clone machine (9.3 step 4).
func (s *square) confines() bool {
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

// preferences are the directions that a monster tests, up to the first NoDir.
type preferences [4]world.Dir

// habits is the table of 9.3, by kind and facing. The walker's and the blob's
// are as they stand before the shuffle.
var habits = func() (table [world.Paramecium + 1][world.West + 1]preferences) {
	for _, ahead := range world.Compass() {
		left, back, right := ahead.Left(), ahead.Back(), ahead.Right()
		table[world.Tank][ahead] = preferences{ahead}
		table[world.Ball][ahead] = preferences{ahead, back}
		table[world.Glider][ahead] = preferences{ahead, left, right, back}
		table[world.Fireball][ahead] = preferences{ahead, right, left, back}
		table[world.Bug][ahead] = preferences{left, ahead, right, back}
		table[world.Paramecium][ahead] = preferences{right, ahead, left, back}
		table[world.Walker][ahead] = preferences{ahead, left, back, right}
		table[world.Blob][ahead] = preferences{ahead, left, back, right}
	}
	return table
}()

// preferences draws up a monster's preferences (9.3 step 5).
func (g *Game) preferences(m *creature, confined bool) preferences {
	choices := habits[m.kind][m.facing]
	switch {
	case m.kind == world.Blob:
		choices.shuffleForBlob(g.random.Draw())
	case m.kind == world.Teeth:
		choices[0], choices[1] = towards(m.pos, g.chip.pos)
	case confined:
		return preferences{choices[0]} // ahead; but none for a swimming Chip
	case m.kind == world.Walker:
		choices.shuffleForWalker(g.random.Draw())
	}
	return choices
}

// shuffleForWalker is 14.3, whose place 0 is the second preference.
func (p *preferences) shuffleForWalker(v uint32) {
	p.exchange(2, 1+v>>30)
	p.exchange(3, 1+(3*(v%(1<<30)))>>30)
}

// shuffleForBlob is 14.4.
func (p *preferences) shuffleForBlob(v uint32) {
	p.exchange(1, v>>30)
	p.exchange(2, (3*(v%(1<<28)))>>28)
	p.exchange(3, (v>>28)%4)
}

func (p *preferences) exchange(i, j uint32) { p[i], p[j] = p[j], p[i] }

// towards gives the directions that lead from one square to another, the
// better first. Either may be none (9.5).
func towards(from, to classic.Square) (first, second world.Dir) {
	vertical, down := along(to.Pos().Y-from.Pos().Y, world.North, world.South)
	horizontal, across := along(to.Pos().X-from.Pos().X, world.West, world.East)
	if across > down {
		return horizontal, vertical
	}
	return vertical, horizontal
}

// along splits an offset on one axis into a direction and a distance.
func along(offset int, falling, rising world.Dir) (world.Dir, int) {
	switch {
	case offset < 0:
		return falling, -offset
	case offset > 0:
		return rising, offset
	}
	return world.NoDir, 0
}
