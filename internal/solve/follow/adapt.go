package follow

import (
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/parallel"
	"marchingorder/internal/world"
)

const (
	// workers sweep side by side, a slice each in a round. Their number is fixed,
	// so that the result is the same on any number of cores.
	workers       = 4
	nodesPerSlice = 256
)

// An Adapter looks for a win that goes the same way as a known one.
type Adapter struct {
	limits   solve.Limits
	guide    *guide
	climbers [workers]climber
	prepare  func() // once the guide is read
	reading  int    // nodes
	outcome  solve.Outcome
	winner   *climber
}

// Adapt prepares to carry a win over to another ruleset. It fails if the level
// cannot be played under both.
func Adapt(level *world.Level, win *world.Replay, rules world.Ruleset, limits solve.Limits) (*Adapter, error) {
	known, err := play.Start(level, win.Rules, win.Setup)
	if err != nil {
		return nil, err
	}
	start, err := play.Start(level, rules, win.Setup)
	if err != nil {
		return nil, err
	}
	a := &Adapter{limits: limits, guide: newGuide(known, win)}
	a.guide.watch(nil)
	a.prepare = func() {
		for i := range a.climbers {
			a.climbers[i] = newClimber(i, start, a.guide, newSweep(a.guide, level, limits), nil)
		}
	}
	return a, nil
}

// Run searches about so many more nodes. It gives up at once if the known win is none.
func (a *Adapter) Run(nodes int) solve.Outcome {
	for end := a.Nodes() + nodes; a.outcome == solve.Searching && a.Nodes() < end; {
		switch {
		case a.limits.Nodes > 0 && a.Nodes() >= a.limits.Nodes:
			a.outcome = solve.GaveUp
		case !a.guide.isRead():
			a.reading += a.guide.read(nodesPerSlice)
		case !a.guide.wins():
			a.outcome = solve.GaveUp
		case a.prepare != nil:
			a.prepare()
			a.prepare = nil
		default:
			a.round()
		}
	}
	return a.outcome
}

func (a *Adapter) round() {
	parallel.Do(a.limits.Cores, workers, func(i int) { a.climbers[i].advance(nodesPerSlice) })
	for i := range a.climbers {
		if c := &a.climbers[i]; c.sweep.won && a.winner == nil {
			a.winner, a.outcome = c, solve.Solved
		}
	}
}

// Nodes counts the work done.
func (a *Adapter) Nodes() int {
	nodes := a.reading
	for i := range a.climbers {
		nodes += a.climbers[i].sweep.nodes
	}
	return nodes
}

// Followed tells how many of the known win's stops have been reached, at best.
func (a *Adapter) Followed() (reached, of int) {
	for i := range a.climbers {
		reached = max(reached, a.climbers[i].record)
	}
	return reached, max(len(a.guide.stops), 1)
}

// Inputs gives the win that was found, one input for each step from the start of the search.
func (a *Adapter) Inputs() []world.Input {
	s := &a.winner.sweep
	return spell(s.line().inputs, a.winner.start.Steps(), s.ended)
}

// Replay gives the win that Adapt found. Its setup may differ from the known win's.
func (a *Adapter) Replay() world.Replay {
	start := a.winner.start
	replay := play.Record(start.Level(), start.Rules(), start.Setup(), a.Inputs())
	replay.Aided = true
	return replay
}
