package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve/parallel"
	"marchingorder/internal/world"
)

// A position is a state just after a change. The planner's graph has these for
// nodes, and the walks that floods find between them for edges.
type position struct {
	parent *position
	path   path
	run    *play.Run // made when it is first flooded
	chart  *chart    // its parent's, if only a block has moved
	splash bool
	merit  merit

	tries  int // floods finished
	queued int // its present entries in the agendas carry this number
}

const (
	// floods run side by side, a slice each in a round. Their number is fixed,
	// so that the result is the same on any number of cores.
	floods        = 12
	nodesPerSlice = 192

	positionBytes = 256
)

// A planner floods the most promising positions, and takes what they lead to as new ones.
type planner struct {
	floods      [floods]flood
	agendas     agendas
	seen        map[uint64]struct{}
	nodes       int
	fewestChips int
	memoryLeft  int
	idle        bool
}

func newPlanner(start *play.Run, memory int) *planner {
	p := &planner{seen: map[uint64]struct{}{}, fewestChips: start.Status().ChipsLeft, memoryLeft: memory}
	p.agendas.start(start)
	tools := toolControls(start)
	for i := range p.floods {
		p.floods[i].tools = tools
	}
	root := &position{run: start}
	if !start.Ready() && start.Fight() == nil {
		root = &position{parent: root, path: path{moves: []move{settle}}}
	}
	p.agendas.add(root)
	return p
}

func (p *planner) spent() bool { return p.idle || p.memoryLeft <= 0 }

// advance gives each flood one slice of work.
func (p *planner) advance(cores int) ([]world.Input, Outcome) {
	p.idle = true
	for i := range p.floods {
		f := &p.floods[i]
		if f.from == nil {
			f.from = p.take(i)
		}
		p.idle = p.idle && f.from == nil
	}
	var done [floods]bool
	parallel.Do(cores, floods, func(i int) { done[i] = p.floods[i].from != nil && p.floods[i].advance(nodesPerSlice) })
	for i := range p.floods {
		f := &p.floods[i]
		p.nodes, f.nodes = p.nodes+f.nodes, 0
		for _, c := range f.changes {
			if c.sort == win {
				return inputsTo(&position{parent: f.from, path: c.path}), Solved
			}
			p.consider(f.from, &c)
		}
		if f.changes = f.changes[:0]; done[i] {
			if f.from.tries++; f.from.tries < len(efforts) {
				p.agendas.add(f.from)
			}
			f.from = nil
		}
	}
	return nil, Searching
}

func (p *planner) take(flood int) *position {
	next := p.agendas.take(flood)
	if next != nil && next.run == nil {
		p.memoryLeft -= snapshotBytes(next.parent.run)
	}
	return next
}

func (p *planner) consider(from *position, c *change) {
	if _, known := p.seen[c.hash]; known {
		return
	}
	p.seen[c.hash] = struct{}{}
	p.memoryLeft -= positionBytes + len(c.path.moves)
	p.fewestChips = min(p.fewestChips, c.status.ChipsLeft)
	next := &position{parent: from, path: c.path, splash: c.splash, merit: p.agendas.judge(from, c)}
	if c.sort == push {
		next.chart = from.chart
	}
	p.agendas.add(next)
}

func inputsTo(end *position) []world.Input {
	var paths []path
	for ; end.parent != nil; end = end.parent {
		paths = append(paths, end.path)
	}
	var inputs []world.Input
	run, m := end.run.Clone(), mover{log: &inputs}
	for _, p := range slices.Backward(paths) {
		m.follow(run, p)
	}
	return inputs
}
