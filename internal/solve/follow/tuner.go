package follow

import (
	"math/rand/v2"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// A tuner tries one idea after another for shortening a version.
type tuner struct {
	sweep   sweep
	dice    *rand.Rand
	version *version
	tried   map[uint64]int // reorderings, and how often

	nextAnnealing int        // the nodes by which other ideas have had their share of the work
	barren        int        // annealings of late that found no new order, which make that share larger
	annealing     *annealing // nil unless it is thinking of an order

	best    line // of the present idea
	repairs int  // left for it
}

func (t *tuner) take(v *version) {
	t.version, t.repairs, t.sweep.fights, t.annealing = v, 0, v.fights, nil
	t.sweep.abandon()
}

func (t *tuner) advance(nodes int) {
	s := &t.sweep
	for end := s.nodes + nodes; s.nodes < end && !s.won && s.rejoined == 0; s.advance(end) {
		if !s.over {
			continue
		}
		if t.annealing != nil {
			t.anneal()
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
		if t.sweep.nodes >= t.nextAnnealing && len(t.version.errands.list) > 4 {
			t.annealing = newAnnealing(&t.version.errands, &s.atlas, t.dice)
			continue
		}
		t.pursue(t.idea())
	}
}

func (t *tuner) pursue(start *play.Run, idea course) {
	t.best, t.repairs = line{marks: []mark{{next: idea.hardUntil}}}, 4
	t.sweep.begin(start, idea)
}

// anneal thinks a little longer of an order for some errands, and tries it if it is new and looks quicker.
func (t *tuner) anneal() {
	a, v := t.annealing, t.version
	nodes, done := a.advance()
	t.sweep.nodes += nodes
	if t.nextAnnealing = max(t.nextAnnealing, t.sweep.nodes) + nodes*(1+t.barren/2); !done {
		return
	}
	t.annealing = nil
	order, key := a.quicker()
	if t.barren++; order != nil && t.tried[key] == 0 {
		t.barren /= 2
	}
	if order != nil && t.dice.IntN(1+t.tried[key]*t.tried[key]) == 0 {
		t.tried[key]++
		c := course{goals: v.stops, hurried: true, rejoin: v.guide, easy: manner{width: restart.Scale(t.dice, 3)}}
		t.runErrands(&c, order[0], order[1:len(order)-1], order[len(order)-1])
		t.pursue(v.start, c)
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
