package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Most turns are routine: a monster whose tile is where the list says steps onto
// ground that does nothing to it, or slides on; or Chip steps onto bare floor.
// This file takes those by a short path, and hands every other turn back
// untouched. It adds no rule: a test holds it to the same results as the long path.

// A routine is the whole behaviour of one monster tile, worked out in advance.
type routine struct {
	ways       [numCodes]world.Sides           // by tile, the directions in which it may enter
	uneventful [256]bool                       // by tile, whether entering does nothing to it
	steps      [world.AllSides + 1]routineStep // by the directions that are open; not for the fickle

	steadyKind world.Kind // of a monster that is not fickle; else zero, which is no monster
	facing     world.Dir
}

// A routineStep is how a turn ends. A monster with no way open steps onto its own square.
type routineStep struct {
	stride             classic.Square
	facing, controller world.Dir
	picture            code
	stalls             bool
	_                  [2]byte // a power of two is quicker to index
}

// routines is empty for a tile that is no monster's.
var routines = func() (table [256]*routine) {
	none := new(routine)
	for c := range table {
		if table[c] = none; code(c).is(monsterTiles) {
			table[c] = routineOf(code(c))
		}
	}
	return table
}()

func routineOf(shown code) *routine {
	m := monsterFrom(shown, 0)
	r := &routine{facing: m.facing}
	if !isFickle(m.kind) {
		r.steadyKind = m.kind
	}
	for c := range void {
		r.ways[c] = tileTraits[c].admits[m.class]
		kind := c.kind()
		r.uneventful[c] = kind == world.Floor || kind == world.ThinWall || kind == world.ToggleFloor || kind == world.Hint ||
			kind.IsKey() || kind == world.Water && m.kind == world.Glider || kind == world.Fire && m.kind == world.Fireball
	}
	r.uneventful[shown] = true // its own square
	for open := range world.AllSides + 1 {
		r.steps[open].choose(&m, habits[shown], open)
	}
	return r
}

// choose is 9.3 steps 5 and 6, for a monster that is not confined.
func (s *routineStep) choose(m *creature, choices preferences, open world.Sides) {
	var d world.Dir
	for p := choices; p != 0; p = p.rest() {
		if d = p.first(); open.Has(d) {
			*s = routineStep{stride: classic.Square(0).Step(d), facing: d, controller: d, picture: m.code.facing(d)}
			return
		}
	}
	facing := m.facing
	if m.kind == world.Teeth {
		d, facing = choices.first(), choices.first() // 9.5
	}
	*s = routineStep{facing: facing, controller: d, picture: m.code.facing(facing), stalls: m.kind == world.Tank}
}

// takeRoutineTurns takes the monsters' turns (9.3) as far as the first that is
// not routine, and counts them.
func (g *Game) takeRoutineTurns(monsters []*creature, resting bool) int {
	for n, m := range monsters {
		if m.sliding {
			continue
		}
		near := g.board.around(m.pos)
		from := &near[middle]
		r := routines[from.upperCode()]
		if r.steadyKind != m.kind || r.facing != m.facing || m.freed {
			if m.takesTurn(resting) && !g.takeFickleTurn(m) {
				return n
			}
			continue
		}
		if m.stalled {
			if m.halfTurned {
				return n
			}
			g.controller = world.NoDir
			continue
		}
		shut := m.pos.Edges()
		if lower := from.lowerCode(); lower != floor {
			if lower == trap { // which holds it, since it is not freed
				if !obeysController(m.kind) {
					g.controller = m.facing
				}
				continue
			}
			if lower == cloneMachine {
				return n
			}
			shut |= tileTraits[lower].walls
		}
		step := &r.steps[r.waysInto(near)&^shut]
		next := m.pos + step.stride
		if !r.canPass(*g.at(next)) {
			return n
		}
		g.takeStep(m, step, from, next)
	}
	return len(monsters)
}

// takeFickleTurn takes the turn of a teeth, a walker or a blob if it is routine,
// and reports whether it was.
func (g *Game) takeFickleTurn(m *creature) bool {
	near := g.board.around(m.pos)
	from := &near[middle]
	shown, lower := from.upperCode(), from.lowerCode()
	if !isFickle(m.kind) || shown != m.code.facing(m.facing) || m.freed || lower == trap || lower == cloneMachine {
		return false
	}
	r, undrawn := routines[shown], g.random
	var step routineStep
	step.choose(m, g.preferences(m, false), r.waysInto(near)&^(m.pos.Edges()|tileTraits[lower].walls))
	next := m.pos + step.stride
	if !r.canPass(*g.at(next)) || step.facing == world.NoDir { // a teeth on Chip's square has no preferences
		g.random = undrawn
		return false
	}
	g.takeStep(m, &step, from, next)
	return true
}

// waysInto gives the directions in which the upper tile beside a square can be entered.
// Looking all four ways costs less than a branch that is hard to predict.
func (r *routine) waysInto(near *surroundings) world.Sides {
	return r.ways[near[middle-classic.Side]%numCodes]&world.SideNorth | r.ways[near[middle+1]%numCodes]&world.SideEast |
		r.ways[near[middle+classic.Side]%numCodes]&world.SideSouth | r.ways[near[middle-1]%numCodes]&world.SideWest
}

// canPass reports whether a square that looks open is so, and does nothing to the monster.
func (r *routine) canPass(to square) bool {
	return r.uneventful[to.upperCode()] && to.lowerCode() != cloneMachine
}

func (g *Game) takeStep(m *creature, step *routineStep, from *square, next classic.Square) {
	g.controller = step.controller
	m.pos, m.facing, m.stalled = next, step.facing, step.stalls
	from.lift()
	g.at(next).cover(step.picture)
}

func (s square) isBare() bool { return s == 0 }

// takeRoutineWalk tests and makes a move of Chip's (8.1) if it is from floor to
// bare floor, and reports whether it was.
func (g *Game) takeRoutineWalk(d world.Dir) bool {
	chip := &g.chip
	next := chip.pos.Step(d)
	from, to := g.at(chip.pos), g.at(next)
	if !to.isBare() || from.lowerCode() != floor || chip.pos.AtEdge(d) || chip.fate != alive || chip.hasGoal || g.anyPending {
		return false
	}
	chip.pos, chip.facing, chip.freed, chip.slideMode = next, d, false, notSliding
	from.lift()
	to.upperBecomes(walkingChip.facing(d))
	return true
}

// takeRoutineSlides takes slide turns (11.5) for as long as a monster goes from one
// square of plain ice or fixed force floor to the next, and counts them.
func (g *Game) takeRoutineSlides(sliders []*creature) int {
	for n, m := range sliders {
		d := m.slideDir
		next := m.pos.Step(d)
		from, to := g.at(m.pos), g.at(next)
		met := to.upperCode()
		if !met.is(chutes) || !from.lowerCode().is(chutes) || to.lowerCode() == cloneMachine ||
			m.class == blockClass || m.dead || m.halfTurned || m.pos.AtEdge(d) {
			return n
		}
		if met.is(forceFloors) {
			m.slideDir = met.dir()
		}
		m.pos, m.facing, m.freed, m.coasting = next, d, false, true
		from.lift()
		to.cover(m.code.facing(d))
	}
	return len(sliders)
}
