package solve

import (
	"marchingorder/internal/play"
	"marchingorder/internal/solve/parallel"
	"marchingorder/internal/world"
)

const (
	// explorers search side by side, a slice each in a round. Their number is fixed,
	// so that the result is the same on any number of cores.
	explorers     = 4
	nodesPerSlice = 512
)

// A planner is a few explorers that differ in taste and patience, and meet only between rounds.
type planner struct {
	explorers   [explorers]explorer
	nodes       int
	fewestChips int
	spent       bool
}

func newPlanner(start *play.Run, memory int) *planner {
	p := &planner{fewestChips: start.Status().ChipsLeft}
	for i := range p.explorers {
		p.explorers[i].prepare(i, start.Clone(), memory/explorers)
	}
	return p
}

// advance gives each explorer one slice of work.
func (p *planner) advance(cores int) ([]world.Input, Outcome) {
	parallel.Do(cores, explorers, func(i int) { p.explorers[i].advance(nodesPerSlice) })
	p.nodes, p.spent = 0, true
	var winner *explorer
	for i := range p.explorers {
		e := &p.explorers[i]
		p.nodes, p.fewestChips, p.spent = p.nodes+e.dive.nodes, min(p.fewestChips, e.dive.fewestChips), p.spent && e.spent
		if winner == nil && e.dive.won != nil {
			winner = e
		}
	}
	if winner != nil {
		return winner.inputs(), Solved
	}
	p.shareLines()
	return nil, Searching
}

// shareLines shows the best line to those who ask. A long level is many puzzles in a row, and it is enough for one to pass each.
func (p *planner) shareLines() {
	leader := &p.explorers[0]
	for i := range p.explorers {
		if e := &p.explorers[i]; e.best != nil && e.best.beats(leader.best) {
			leader = e
		}
	}
	for i := range p.explorers {
		if e := &p.explorers[i]; e.asks && leader.best != nil && leader.best.beats(e.best) {
			e.show(leader)
		}
	}
}
