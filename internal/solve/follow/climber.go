package follow

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// A climber follows a guide as far as it can, and where it sticks, backs up and
// tries again in another manner. When that has long been no use, it passes the
// goal over, or starts afresh.
type climber struct {
	sweep sweep
	guide *guide
	dice  *rand.Rand
	start *play.Run
	// entries are the stops at which to join the guide. With none, the climber is
	// at the level's start, and may choose its stepping and its seed.
	entries []int

	goals    []stop
	usual    manner
	strict   bool
	best     line // no marks before the first sweep
	record   int  // the furthest goal of any start
	stuck    int  // sweeps since best got further
	advanced int  // the nodes done by then
	skips    int  // how many more obstacles it may pass over
	starts   int
}

func newClimber(number int, start *play.Run, g *guide, s sweep, entries []int) climber {
	return climber{sweep: s, guide: g, start: start, dice: rand.New(rand.NewPCG(uint64(number), 0)), entries: entries, starts: number}
}

func newSweep(g *guide, level *world.Level, limits solve.Limits) sweep {
	// Half is for a leg's runs, and half for those that wait for the next.
	return sweep{fights: g.fights, atlas: atlas{level: level, stops: g.stops}, over: true, memory: cmp.Or(limits.Memory, solve.DefaultMemory) / workers / 2}
}

// patience is the fewest nodes spent on one obstacle.
const patience = 20_000

func (c *climber) advance(nodes int) {
	for end := c.sweep.nodes + nodes; c.sweep.nodes < end && !c.sweep.won; c.sweep.advance(end) {
		if !c.sweep.over {
			continue
		}
		if c.best.marks == nil {
			c.startAfresh()
			continue
		}
		c.learn(c.sweep.line())
		switch allowed := patience * restart.Luby(c.starts/workers); {
		case c.sweep.nodes-c.advanced < allowed:
			c.sweep.begin(c.start, repair(c.dice, course{goals: c.goals, easy: c.usual, strict: c.strict}, c.best, c.stuck))
		case c.sweep.solverNodes == 0:
			c.sweep.begin(c.start, course{goals: c.goals, lead: c.best.upTo(c.best.end().next - restart.Scale(c.dice, 32) + 1), solverNodes: allowed / 2})
		case c.skips > 0 && c.best.end().next < len(c.goals)-1:
			c.skip()
		default:
			c.startAfresh()
		}
	}
}

func (c *climber) learn(l line) {
	c.stuck++
	reached := l.end().next
	if reached > c.best.end().next {
		c.stuck, c.advanced = 0, c.sweep.nodes
	}
	if reached >= c.best.end().next {
		c.best, c.record = l, max(c.record, reached)
	}
}

// skip passes over the need that cannot be met, or the deed that cannot be done, or if it is a push, the whole run
// of pushes. What is left undone falls to the solver.
func (c *climber) skip() {
	from := c.best.end().next
	to := from
	for c.goals[to].deed == pass {
		to++
	}
	for c.goals[to].deed == push && c.goals[to+1].deed == push {
		to++
	}
	if c.goals = slices.Clone(c.goals); c.goals[from].needs != nil {
		c.goals[from].needs = nil
	} else {
		c.goals = slices.Delete(c.goals, from, min(to+1, len(c.goals)-1))
	}
	c.skips, c.stuck, c.advanced = c.skips-1, 0, c.sweep.nodes
	loose := manner{width: 4, detail: touch, daring: true}
	c.sweep.begin(c.start, course{goals: c.goals, lead: c.best, hard: loose, hardUntil: from + 16, easy: c.usual, strict: c.strict})
}

func (c *climber) startAfresh() {
	n := c.starts
	c.starts += workers
	c.usual = manner{width: 1 + n%workers/2*2, paced: n%2 == 0}
	if n >= workers {
		c.usual = manner{width: restart.Scale(c.dice, 8), paced: c.dice.IntN(2) == 0, detail: deed(c.dice.IntN(5) / 4)}
	}
	if c.strict = n%workers != 1; n%workers == 3 || n >= workers && c.dice.IntN(4) == 0 {
		c.usual.settle = restart.Scale(c.dice, 4) * beatsPerMove
	}
	entry := 0
	if c.entries != nil {
		entry = c.entries[n%len(c.entries)]
	} else if n > 0 {
		c.start = restarted(c.start, anySetup(c.start, c.dice))
	}
	c.goals, c.best = c.guide.stops, line{marks: []mark{{c.start.Steps(), entry}}}
	c.stuck, c.advanced, c.skips = 0, c.sweep.nodes, 3*c.dice.IntN(2)
	c.sweep.begin(c.start, course{goals: c.goals, lead: c.best, easy: c.usual, strict: c.strict})
}

// anySetup gives a setup that a player could have for the level.
func anySetup(start *play.Run, dice *rand.Rand) world.Setup {
	setup := anyStepping(start, dice)
	if len(start.Level().Encounters) == 0 { // the seed also rolls their dice
		setup.Seed, setup.BlobModifier = dice.Uint32()>>1, uint8(dice.IntN(4))
	}
	if start.Rules().Traits().RandomForceTurns {
		setup.RandomForce = world.Compass()[dice.IntN(4)]
	}
	return setup
}

func anyStepping(start *play.Run, dice *rand.Rand) world.Setup {
	setup := start.Setup()
	if n := start.Rules().Traits().Steppings; n > 0 {
		setup.Stepping = uint8(dice.IntN(n) * 8 / n)
	}
	return setup
}

// restarted gives a level from its start with another setup, which cannot make it unplayable.
func restarted(start *play.Run, setup world.Setup) *play.Run {
	if run, err := play.Start(start.Level(), start.Rules(), setup); err == nil {
		return run
	}
	return start
}

// repair changes a course so as to go on from some way before the end of a line.
// The longer the line has been stuck, the more that may cost.
func repair(dice *rand.Rand, c course, best line, stuck int) course {
	at := best.end().next
	effort := 32 << min(stuck/2, 7) // goals times width
	back := 1 + restart.Scale(dice, min(effort/2, at))
	c.lead, c.hardUntil, c.dawdle = best.upTo(at-back), at+2+restart.Scale(dice, 16), 0
	c.hard = manner{
		width:  1 + restart.Scale(dice, min(effort/back, 256)),
		paced:  dice.IntN(2) == 0,
		fine:   dice.IntN(3) == 0,
		daring: stuck > 6 && dice.IntN(5) == 0,
	}
	if stuck > 1 {
		c.hard.detail = [...]deed{pass, pass, pass, touch, touch, collect}[dice.IntN(6)]
	}
	if !c.hurried && dice.IntN(4) == 0 {
		c.hard.settle = restart.Scale(dice, 8*beatsPerMove)
	}
	if !c.hurried && dice.IntN(2) == 0 {
		c.dawdle = restart.Scale(dice, 32*beatsPerMove)
	}
	return c
}
