package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Most turns are routine: a monster of fixed habits, whose tile is where the list
// says, steps onto ground that does nothing to it, or slides on; or anyone steps
// onto bare floor. This file takes those by a short path, and hands every other
// turn back untouched. It adds no rule: a test holds it to the same results as the
// long path.

// A routine is the whole behaviour of one monster tile, worked out in advance.
type routine struct {
	ways       [256]world.Sides                // by tile, the directions in which it may enter
	uneventful [256]bool                       // by tile, whether entering does nothing to it
	steps      [world.AllSides + 1]routineStep // by the directions that are open

	kind   world.Kind
	facing world.Dir
}

// A routineStep is how a turn ends. A monster with no way open steps onto its own square.
type routineStep struct {
	stride             classic.Square
	facing, controller world.Dir
	picture            code
	stalls             bool
	_                  [2]byte // a power of two is quicker to index
}

// routines is nil for a tile that has none.
var routines = func() (table [256]*routine) {
	for c := range void {
		if c.is(monsterTiles) && !isFickle(c.kind()) {
			table[c] = routineOf(c)
		}
	}
	return table
}()

func routineOf(shown code) *routine {
	m := monsterFrom(shown, 0)
	r := &routine{kind: m.kind, facing: m.facing}
	for c := range void {
		r.ways[c] = tileTraits[c].admits[m.class]
		kind := c.kind()
		r.uneventful[c] = kind == world.Floor || kind == world.ThinWall || kind == world.ToggleFloor || kind == world.Hint ||
			kind.IsKey() || kind == world.Water && m.kind == world.Glider || kind == world.Fire && m.kind == world.Fireball
	}
	r.uneventful[shown] = true // its own square
	for open := range world.AllSides + 1 {
		r.steps[open] = stepAmong(open, shown)
	}
	return r
}

// stepAmong is 9.3 steps 5 and 6, for a monster that is not confined.
func stepAmong(open world.Sides, shown code) routineStep {
	var d world.Dir
	for p := habits[shown]; p != 0; p = p.rest() {
		if d = p.first(); open.Has(d) {
			return routineStep{stride: classic.Square(0).Step(d), facing: d, controller: d, picture: shown.northward().facing(d)}
		}
	}
	return routineStep{facing: shown.dir(), controller: d, picture: shown, stalls: shown.kind() == world.Tank}
}

// takeRoutineTurns takes the monsters' turns (9.3) as far as the first that is
// not routine, and counts them.
func (g *Game) takeRoutineTurns(monsters []*creature, resting bool) int {
	for n, m := range monsters {
		if m.sliding {
			continue
		}
		pos := m.pos
		from := g.at(pos)
		r := routines[from.upper.code]
		if r == nil || r.kind != m.kind || r.facing != m.facing || m.halfTurned || m.freed {
			if m.takesTurn(resting) {
				return n
			}
			continue
		}
		if m.stalled {
			g.controller = world.NoDir
			continue
		}
		shut := pos.Edges()
		if lower := from.lower.code; lower == trap { // which holds it, since it is not freed
			if !obeysController(m.kind) {
				g.controller = m.facing
			}
			continue
		} else if lower == cloneMachine {
			return n
		} else if lower != floor {
			shut |= tileTraits[lower].walls
		}

		// Looking all four ways costs less than a branch that is hard to predict.
		open := r.ways[g.at(pos-classic.Side).upper.code]&world.SideNorth |
			r.ways[g.at(pos+1).upper.code]&world.SideEast |
			r.ways[g.at(pos+classic.Side).upper.code]&world.SideSouth |
			r.ways[g.at(pos-1).upper.code]&world.SideWest
		step := &r.steps[open&^shut]
		pos += step.stride
		to := g.at(pos)
		if !r.uneventful[to.upper.code] || to.lower.code == cloneMachine {
			return n
		}
		g.controller = step.controller
		m.pos, m.facing, m.stalled = pos, step.facing, step.stalls
		from.lift()
		to.cover(step.picture)
	}
	return len(monsters)
}

func (s *square) isBare() bool { return *s == square{} }

// takeRoutineStep makes the allowed move (8.1) of a monster that is not sliding
// if it is onto bare floor, and reports whether it was.
func (g *Game) takeRoutineStep(m *creature, d world.Dir) bool {
	next := m.pos.Step(d)
	from, to := g.at(m.pos), g.at(next)
	if !to.isBare() || from.lower.code == cloneMachine {
		return false
	}
	m.pos, m.facing, m.freed = next, d, false
	from.lift()
	to.upper.code = m.code.facing(d)
	return true
}

// takeRoutineWalk tests and makes a move of Chip's (8.1) if it is from floor to
// bare floor, and reports whether it was.
func (g *Game) takeRoutineWalk(d world.Dir) bool {
	chip := &g.chip
	next := chip.pos.Step(d)
	from, to := g.at(chip.pos), g.at(next)
	if !to.isBare() || from.lower.code != floor || chip.pos.AtEdge(d) || chip.fate != alive || chip.hasGoal || g.anyPending {
		return false
	}
	chip.pos, chip.facing, chip.freed, chip.slideMode = next, d, false, notSliding
	from.lift()
	to.upper.code = walkingChip.facing(d)
	return true
}

// takeRoutineSlide takes a slide turn (11.5) in which a monster goes from one
// square of plain ice or fixed force floor to the next, and reports whether it was one.
func (g *Game) takeRoutineSlide(m *creature) bool {
	d := m.slideDir
	next := m.pos.Step(d)
	from, to := g.at(m.pos), g.at(next)
	if m.class == blockClass || m.halfTurned || m.pos.AtEdge(d) ||
		!from.lower.is(chutes) || !to.upper.is(chutes) || to.lower.code == cloneMachine {
		return false
	}
	if to.upper.is(forceFloors) {
		m.slideDir = to.upper.dir()
	}
	m.pos, m.facing, m.freed, m.coasting = next, d, false, true
	from.lift()
	to.cover(m.code.facing(d))
	return true
}
