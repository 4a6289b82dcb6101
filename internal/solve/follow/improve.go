package follow

import (
	"errors"
	"math/rand/v2"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/parallel"
	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// An Improver shortens a win. It never has anything worse than it was given.
type Improver struct {
	limits   solve.Limits
	tuners   [workers]tuner
	survey   *survey
	best     *version // nil until the given win has been read
	trial    *version // being read, to see whether it is better
	given    world.Replay
	first    int // the ticks that the given win took
	reading  int // nodes
	improved int // the nodes done when best was found
	outcome  solve.Outcome
}

// A version is a way of winning, with the start that it is played from.
type version struct {
	start *play.Run
	*guide
	errands errands
}

// Improve prepares to shorten a win under its own ruleset.
func Improve(level *world.Level, win *world.Replay, limits solve.Limits) (*Improver, error) {
	start, err := play.Start(level, win.Rules, win.Setup)
	if err != nil {
		return nil, err
	}
	if win.Steps == 0 {
		return nil, errors.New("the replay is empty")
	}
	return &Improver{limits: limits, given: *win, trial: &version{start: start, guide: newGuide(start, win)}}, nil
}

// Run searches about so many more nodes. The outcome is Solved once a limit is
// reached or nothing more is being found, and GaveUp if what was given is no win.
func (im *Improver) Run(nodes int) solve.Outcome {
	for end := im.Nodes() + nodes; im.outcome == solve.Searching && im.Nodes() < end; {
		switch {
		case im.trial != nil:
			if im.reading += im.trial.read(nodesPerSlice); im.trial.isRead() {
				im.judge()
			}
		case im.limits.Nodes > 0 && im.Nodes() >= im.limits.Nodes, im.Nodes()-im.improved > staleNodesPerStop*len(im.best.stops):
			im.outcome = solve.Solved
		default:
			im.round()
		}
	}
	return im.outcome
}

// staleNodesPerStop is how long a search goes on with nothing found.
const staleNodesPerStop = 20_000

func (im *Improver) judge() {
	v := im.trial
	im.trial = nil
	switch {
	case im.best == nil && !v.wins():
		im.outcome = solve.GaveUp
		return
	case im.best == nil:
		im.first, im.survey = v.status.Ticks, newSurvey(v.start.Level(), v.stops)
		for i := range im.tuners {
			im.tuners[i] = tuner{sweep: newSweep(v.guide, im.survey, im.limits), dice: rand.New(rand.NewPCG(uint64(i), 1)), tried: map[uint64]int{}}
		}
	case !v.wins() || v.status.Ticks >= im.best.status.Ticks || v.status.Elapsed > im.best.status.Elapsed || v.status.Score(0) < im.best.status.Score(0):
		return
	}
	v.errands = errandsOf(v.stops, v.start)
	im.best, im.improved = v, im.Nodes()
	for i := range im.tuners {
		im.tuners[i].take(v)
	}
}

func (im *Improver) round() {
	parallel.Do(im.limits.Cores, workers, func(i int) { im.tuners[i].advance(nodesPerSlice) })
	var start *play.Run
	var shortest *world.Replay
	for i := range im.tuners {
		t := &im.tuners[i]
		if found := t.found(); found != nil && (shortest == nil || found.Steps < shortest.Steps) {
			start, shortest = t.sweep.start, found
		}
	}
	if shortest != nil {
		im.trial = &version{start: start, guide: newGuide(start, shortest)}
	}
}

// Nodes counts the work done.
func (im *Improver) Nodes() int {
	nodes := im.reading
	for i := range im.tuners {
		nodes += im.tuners[i].sweep.nodes
	}
	return nodes
}

// Ticks gives the ticks played by the given win and by the best so far. They are 0
// until the given one has been played through.
func (im *Improver) Ticks() (before, after int) {
	if im.best == nil {
		return 0, 0
	}
	return im.first, im.best.status.Ticks
}

// Replay gives the best win so far: the given one untouched, or a shorter one, which is aided.
func (im *Improver) Replay() world.Replay {
	if before, after := im.Ticks(); after == before {
		return im.given
	}
	start := im.best.start
	replay := play.Record(start.Level(), start.Rules(), start.Setup(), spell(inputsBefore(im.best.inputs, im.best.steps), 0, im.best.steps))
	replay.Aided = true
	return replay
}

// A tuner tries one idea after another for shortening a version.
type tuner struct {
	sweep   sweep
	dice    *rand.Rand
	version *version
	tried   map[uint64]int // reorderings, and how often

	best    line // of the present idea
	repairs int  // left for it
}

func (t *tuner) take(v *version) {
	t.version, t.repairs, t.sweep.fights = v, 0, v.fights
	t.sweep.abandon()
}

func (t *tuner) advance(nodes int) {
	s := &t.sweep
	for end := s.nodes + nodes; s.nodes < end && !s.won && s.rejoined == 0; s.advance(end) {
		if !s.over {
			continue
		}
		// An idea that came out ahead is worth carrying past what then stopped it.
		if t.repairs > 0 && s.furthest != nil && int(s.furthest.next) > t.best.end().next {
			t.best = s.line()
		}
		if t.repairs--; t.repairs > 0 && len(t.best.marks) > 1 {
			s.begin(s.start, repair(t.dice, s.course, t.best, 0))
			continue
		}
		start, idea := t.idea()
		t.best, t.repairs = line{marks: []mark{{next: idea.hardUntil}}}, 4
		s.begin(start, idea)
	}
}

// found gives the win that the last sweep led to, if any, and lets the tuner go on.
func (t *tuner) found() *world.Replay {
	s := &t.sweep
	if !s.won && s.rejoined == 0 {
		return nil
	}
	win := &world.Replay{Inputs: s.line().inputs, Steps: s.ended}
	if s.rejoined > 0 {
		win.Inputs = t.version.appendFrom(win.Inputs, s.rejoined, s.ended, s.start.Rules())
		win.Steps += t.version.steps - s.rejoined
	}
	t.take(t.version)
	return win
}

// appendFrom adds the guide's inputs from one step on, moved to start at another.
func (g *guide) appendFrom(inputs []world.TimedInput, from, to int, rules world.Ruleset) []world.TimedInput {
	inputs = slices.Clip(inputs)
	before := inputsBefore(g.inputs, from)
	rest := g.inputs[len(before):]
	if rules.Traits().HeldControls && len(before) > 0 && (len(rest) == 0 || int(rest[0].Step) > from) {
		inputs = append(inputs, world.TimedInput{Step: int32(to), Input: before[len(before)-1].Input})
	}
	for _, in := range rest {
		in.Step += int32(to - from)
		inputs = append(inputs, in)
	}
	return inputs
}

// idea thinks of a course that may be quicker than the version, and gives the run to start it from.
func (t *tuner) idea() (*play.Run, course) {
	v, dice := t.version, t.dice
	c := course{goals: v.stops, hurried: true, rejoin: v.guide, easy: manner{width: restart.Scale(dice, 3)}}
	c.hard = manner{width: restart.Scale(dice, 32), detail: deed(dice.IntN(int(collect) + 1)), fine: dice.IntN(2) == 0}
	kind := dice.IntN(16)
	if kind < 8 && t.reorder(&c) {
		return v.start, c
	}
	c.slack = (restart.Scale(dice, 8*beatsPerMove) - 1) * dice.IntN(2)
	if setup := anyStepping(v.start, dice); kind == 15 && setup != v.start.Setup() {
		c.lead, c.hardUntil, c.rejoin = v.leadTo(0), len(v.stops), nil
		c.hard.width, c.slack = restart.Scale(dice, 8), c.slack+2*beatsPerMove
		return restarted(v.start, setup), c
	}
	length := 1 + restart.Scale(dice, min(len(v.stops), 2048/c.hard.width))
	first := max(dice.IntN(len(v.stops)+length/2)-length/2, 0)
	c.lead, c.hardUntil = v.leadTo(first), v.deedFrom(first+length, c.hard.detail)+1
	return v.start, c
}

// leadTo gives the win as it is, up to the moment of setting off for a stop.
func (g *guide) leadTo(next int) line {
	for next > 0 && g.stops[next-1].step == g.stops[next].step { // one slide passed both
		next--
	}
	step := 0
	if next > 0 {
		step = g.stops[next-1].step
	}
	return line{inputsBefore(g.inputs, step), []mark{{step, next}}}
}

// deedFrom gives the first stop, from one on, that has at least a given deed.
func (g *guide) deedFrom(n int, least deed) int {
	for n < len(g.stops)-1 && g.stops[n].deed < least {
		n++
	}
	return min(n, len(g.stops)-1)
}
