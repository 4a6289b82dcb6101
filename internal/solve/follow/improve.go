package follow

import (
	"errors"
	"math/rand/v2"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/parallel"
	"marchingorder/internal/world"
)

// An Improver shortens a win. It never has anything worse than it was given.
type Improver struct {
	limits   solve.Limits
	tuners   [workers]tuner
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
		im.first = v.status.Ticks
		for i := range im.tuners {
			im.tuners[i] = tuner{sweep: newSweep(v.guide, v.start.Level(), im.limits), dice: rand.New(rand.NewPCG(uint64(i), 1)), tried: map[uint64]int{}}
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
