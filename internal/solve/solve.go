// Package solve searches for a win, over the real engines and fights.
//
// Two searches take turns. The planner looks for a win, and is quick because it
// skips most of what could happen; the prover skips nothing, and so is the only
// one that can say that there is no way.
package solve

import (
	"cmp"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// An Outcome says how a search stands.
type Outcome uint8

// The outcomes.
const (
	Searching Outcome = iota
	Solved
	NoWay  // no keys at any timing win
	GaveUp // a limit was reached first
)

func (o Outcome) String() string { return [...]string{"searching", "solved", "no way", "gave up"}[o] }

// DefaultMemory is the memory that a search may use unless its Limits say otherwise.
const DefaultMemory = 512 << 20

// Limits bound a search. A limit on time is the caller's: it stops calling Run.
type Limits struct {
	Nodes  int // 0 for no limit. A node is one move, wait or round tried.
	Memory int // in bytes, roughly; 0 for DefaultMemory
	Cores  int // the most to use; it does not affect the result
}

// Runs gives how many copies of a run fit in the memory.
func (l Limits) Runs(run *play.Run) int { return cmp.Or(l.Memory, DefaultMemory) / snapshotBytes(run) }

// Progress is how far a search has got.
type Progress struct {
	Nodes     int
	ChipsLeft int // the fewest reached
}

// A Search looks for a win. Its result depends on the start and the limits, and
// not on how the work is shared between calls of Run or between cores.
type Search struct {
	limits  Limits
	outcome Outcome
	inputs  []world.Input
	planner *planner
	prover  *prover
}

// New prepares to search from where a run stands. It leaves the run alone.
func New(from *play.Run, limits Limits) *Search {
	limits.Memory = cmp.Or(limits.Memory, DefaultMemory)
	s := &Search{limits: limits, planner: newPlanner(from.Clone(), limits.Memory/2), prover: newProver(from.Clone(), limits.Memory/2)}
	switch {
	case from.Outcome() == world.Won:
		s.outcome = Solved
	case from.Outcome() == world.Lost || walledIn(from):
		s.outcome = NoWay
	}
	return s
}

// plannerShare is how many nodes the planner gets for each of the prover's, while both have work.
const plannerShare = 100

// Run searches about so many more nodes.
func (s *Search) Run(nodes int) Outcome {
	for end := s.Progress().Nodes + nodes; s.outcome == Searching && s.Progress().Nodes < end; {
		switch {
		case s.limits.Nodes > 0 && s.Progress().Nodes >= s.limits.Nodes, s.planner.spent && s.prover.spent():
			s.outcome = GaveUp
		case s.planner.spent, !s.prover.spent() && s.prover.nodes*plannerShare < s.planner.nodes:
			s.inputs, s.outcome = s.prover.advance()
		default:
			s.inputs, s.outcome = s.planner.advance(s.limits.Cores)
		}
	}
	return s.outcome
}

// Inputs gives the win that was found, one input for each step from the start of the search.
func (s *Search) Inputs() []world.Input { return s.inputs }

// Progress tells how far the search has got.
func (s *Search) Progress() Progress {
	return Progress{Nodes: s.planner.nodes + s.prover.nodes, ChipsLeft: s.planner.fewestChips}
}

// snapshotBytes guesses at the memory that a copy of a run takes.
func snapshotBytes(run *play.Run) int {
	width, height := run.World().Size()
	if run.Rules().Traits().Sequel {
		return 2048 + 24*width*height
	}
	return 6144
}
