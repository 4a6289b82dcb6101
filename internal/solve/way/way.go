// Package way finds a win by whatever means there are: along the wins that are
// known for the level, under any ruleset, and by the solver.
package way

import (
	"cmp"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/follow"
	"marchingorder/internal/world"
)

const (
	// mostGuides is how many known wins are followed at once.
	mostGuides = 2
	// followShare is how many nodes go to following for each of the solver's.
	followShare = 4
	// headStart is how many nodes following gets before the solver begins. It is usually enough.
	headStart = 30_000
)

// A Search looks for a win, and prefers one that goes a known way.
type Search struct {
	from     *play.Run
	limits   solve.Limits
	adapters []*follow.Adapter // that have not given up
	solver   *solve.Search     // nil until its turn first comes
	alone    bool              // the solver is not to be used, or has given up
	followed int               // nodes
	turn     int

	outcome solve.Outcome
	winner  *follow.Adapter // nil if the solver won
}

// FromStart prepares to win a level under a ruleset, or says why it cannot be played.
func FromStart(level *world.Level, rules world.Ruleset, known []world.Replay, limits solve.Limits) (*Search, error) {
	start, err := play.Start(level, rules, world.Setup{})
	if err != nil {
		return nil, err
	}
	return newSearch(start, known, limits, func(win *world.Replay, limits solve.Limits) (*follow.Adapter, error) {
		return follow.Adapt(level, win, rules, limits)
	}), nil
}

// From prepares to win from where a run stands. It leaves the run alone.
func From(run *play.Run, known []world.Replay, limits solve.Limits) *Search {
	if run.Outcome() != world.Unfinished {
		known = nil
	}
	return newSearch(run.Clone(), known, limits, func(win *world.Replay, limits solve.Limits) (*follow.Adapter, error) {
		return follow.Rejoin(run, win, limits)
	})
}

func newSearch(from *play.Run, known []world.Replay, limits solve.Limits, adapt func(*world.Replay, solve.Limits) (*follow.Adapter, error)) *Search {
	s := &Search{from: from, limits: limits}
	s.limits.Memory = cmp.Or(limits.Memory, solve.DefaultMemory) / (1 + min(len(known), mostGuides))
	known = slices.Clone(known)
	slices.SortStableFunc(known, func(a, b world.Replay) int { return unlike(a.Rules, from.Rules()) - unlike(b.Rules, from.Rules()) })
	for i := 0; i < len(known) && len(s.adapters) < mostGuides; i++ {
		// A replay under a ruleset that refuses the level is no guide.
		if a, err := adapt(&known[i], solve.Limits{Memory: s.limits.Memory, Cores: limits.Cores}); err == nil {
			s.adapters = append(s.adapters, a)
		}
	}
	return s
}

// unlike ranks how differently two rulesets play.
func unlike(a, b world.Ruleset) int {
	switch {
	case a == b:
		return 0
	case a.Traits().InstantMoves == b.Traits().InstantMoves:
		return 1
	}
	return 2
}

// Run searches about so many more nodes.
func (s *Search) Run(nodes int) solve.Outcome {
	for end := s.Nodes() + nodes; s.outcome == solve.Searching && s.Nodes() < end; {
		switch solving := s.Nodes() - s.followed; {
		case s.limits.Nodes > 0 && s.Nodes() >= s.limits.Nodes, s.alone && len(s.adapters) == 0:
			s.outcome = solve.GaveUp
		case len(s.adapters) > 0 && (s.alone || s.followed < headStart+followShare*solving):
			s.follow()
		default:
			s.solve()
		}
	}
	return s.outcome
}

func (s *Search) follow() {
	s.turn = (s.turn + 1) % len(s.adapters)
	a := s.adapters[s.turn]
	before := a.Nodes()
	outcome := a.Run(1)
	s.followed += a.Nodes() - before
	switch outcome {
	case solve.Solved:
		s.outcome, s.winner = outcome, a
	case solve.GaveUp:
		s.adapters = slices.Delete(s.adapters, s.turn, s.turn+1)
	}
}

func (s *Search) solve() {
	if s.solver == nil {
		s.solver = solve.New(s.from, solve.Limits{Memory: s.limits.Memory, Cores: s.limits.Cores})
	}
	if outcome := s.solver.Run(1); outcome == solve.GaveUp {
		s.alone = true
	} else {
		s.outcome = outcome
	}
}

// Nodes counts the work done.
func (s *Search) Nodes() int {
	if s.solver == nil {
		return s.followed
	}
	return s.followed + s.solver.Progress().Nodes
}

// Followed reports whether the win that was found goes a known way.
func (s *Search) Followed() bool { return s.winner != nil }

// Inputs gives the win that was found, one input for each step from the start of the search.
func (s *Search) Inputs() []world.Input {
	if s.winner != nil {
		return s.winner.Inputs()
	}
	return s.solver.Inputs()
}

// Replay gives the win that FromStart found.
func (s *Search) Replay() world.Replay {
	if s.winner != nil {
		return s.winner.Replay()
	}
	replay := play.Record(s.from.Level(), s.from.Rules(), s.from.Setup(), s.solver.Inputs())
	replay.Aided = true
	return replay
}
