package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A plan is a hopeful way to win: there are no monsters, nothing is used up, and
// a block is always to hand. Its size measures how much is left to do, and what
// even it cannot reach shows a dead end long before a search would.
type plan struct {
	steps   int     // chips, items, doors, bridges and traps, by their weights
	lost    int     // chips, keys and exits that are needed and out of reach
	urgent  int     // the steps to some errands alone, or 0 if it was not narrowed to any
	key     uint64  // sums up the map, what is near and what is held
	sinks   []int32 // where it wants a block
	toggles bool    // it goes through a toggle wall
}

// The weights of a plan's steps.
const (
	fetchSteps  = 1
	shoveSteps  = 1
	bridgeSteps = 2
)

// A planning works plans out. It keeps its memory from one to the next.
type planning struct {
	*chart
	arrivals   []arrival
	entered    []world.Sides // the headings with which each teleport has been
	deliveries []delivery
	queue      []int32
	waiting    [numObstacles][]approach
	means      [againstForce + 1][]int32 // the keys and boots reached, nearest first
	chips      []int32
	goals      []int32 // the triggers of fights, and the exit
	allChips   []int32
	narrow     bool // it is counting the steps to errands
	exit       bool
	sockets    bool // one was reached
	pools      int  // that the plan fills
	doors      [4]int
	links      []world.Link
	list       world.List
}

// chartOf charts a run, with its plan, which is narrowed to any of some errands that are undone.
func (p *planning) chartOf(run *play.Run, worries []errand) *chart {
	p.chart, p.links = newChart(run, &p.list), run.World().Links()
	p.arrivals, p.entered = filled(p.arrivals, len(p.squares), arrival{from: unreached}), filled(p.entered, len(p.squares), 0)
	for o := range p.waiting {
		p.waiting[o] = p.waiting[o][:0]
	}
	for o := range p.means {
		p.means[o] = p.means[o][:0]
	}
	p.queue, p.chips, p.goals, p.exit, p.doors = p.queue[:0], p.chips[:0], p.goals[:0], false, [4]int{}
	if p.sockets, p.pools = false, 0; !p.contains(p.status.Player) {
		return p.chart
	}
	start := int32(p.index(p.status.Player))
	p.reach(approach{start, start, world.NoDir}, noObstacle)
	p.spread()
	p.sumUp(run)
	for p.clearObstacle() {
		p.spread()
	}
	p.squares[start].wanted, p.allChips = true, p.chips
	p.choose(run)
	p.narrowTo(worries)
	return p.chart
}

// choose marks the ways to the exit and to all that those need, and counts their steps.
func (p *planning) choose(run *play.Run) {
	for n, e := range run.Level().Encounters {
		if i := slices.IndexFunc(e.Triggers, func(t world.Pos) bool { return p.contains(t) && p.reached(p.index(t)) }); i >= 0 && !run.Spent(n) {
			p.goals = append(p.goals, int32(p.index(e.Triggers[i])))
		}
	}
	if !p.exit {
		p.lost += 1 + max(p.status.ChipsLeft-len(p.chips), 0)
		p.wantChips()
		// The model may be wrong, so everything that could help is wanted.
		for _, items := range p.means {
			p.goals = append(p.goals, items...)
		}
	}
	// A way round the socket is more often a fault of the plan's than of the level's.
	if p.sockets {
		p.wantChips()
	}
	for _, goal := range p.goals {
		p.fetch(goal)
	}
	p.supply()
	p.steps += bridgeSteps * max(p.pools-p.liveBlocks(), 0)
	for colour, doors := range p.doors {
		p.lost += max(doors-int(p.status.Inventory.Keys[colour])-len(p.means[colour]), 0) / 3
	}
}

func (p *planning) wantChips() {
	chips := p.chips[:min(len(p.chips), p.status.ChipsLeft)]
	p.chips = nil
	for _, chip := range chips {
		p.fetch(chip)
	}
	p.chips = chips[:0]
}

func (p *planning) fetch(i int32) {
	if !p.narrow {
		p.steps += fetchSteps
	}
	p.want(i)
}

// want marks the way to a square, and counts what is in it.
func (p *planning) want(i int32) {
	for ; !p.squares[i].wanted; i = p.arrivals[i].from {
		p.squares[i].wanted = true
		p.need(p.arrivals[i].cleared, i)
		if p.narrow && isPickup(p.squares[i].ground) {
			p.steps += fetchSteps
		}
		p.toggles = p.toggles || p.squares[i].ground == world.ToggleWall
		if p.squares[i].block {
			p.steps += shoveSteps
			if n := p.behind(int(i), p.arrivals[i].heading); n >= 0 && p.reached(n) {
				p.want(int32(n))
			}
		}
	}
}

// need counts what it takes to get past an obstacle.
func (p *planning) need(o obstacle, at int32) {
	switch {
	case o < water:
		p.steps += fetchSteps
		if o != door+3 || p.doors[o] == 0 { // a green key lasts
			p.doors[o]++
			if n := p.doors[o] - int(p.status.Inventory.Keys[o]); n > 0 && n <= len(p.means[o]) {
				p.fetch(p.means[o][n-1])
			}
		}
	case o <= againstForce:
		if boots := p.means[o]; len(boots) > 0 && !p.squares[boots[0]].wanted {
			p.fetch(boots[0])
		}
	case o == socket:
		p.steps += fetchSteps
		p.wantChips()
	case o == pool, o == bomb:
		if p.steps, p.sinks = p.steps+bridgeSteps, append(p.sinks, at); o == pool {
			p.pools++
		}
	case o == detour:
		p.steps += bridgeSteps
	case o == trap:
		p.steps += bridgeSteps
		for _, l := range p.links {
			if p.contains(l.Button) && p.index(l.Target) == int(at) {
				p.sinks = append(p.sinks, int32(p.index(l.Button)))
			}
		}
	}
}

// filled gives n copies of a value, in the memory of an old slice if they fit.
func filled[T any](old []T, n int, value T) []T {
	s := slices.Grow(old[:0], n)[:n]
	for i := range s {
		s[i] = value
	}
	return s
}

// sumUp notes what is near, and makes the chart's key.
func (p *planning) sumUp(run *play.Run) {
	var h world.Hasher
	h.Add(uint64(run.FightsWon())<<1 | world.Bits(run.Fight() != nil))
	for i := range p.squares {
		s := &p.squares[i]
		s.near = p.reached(i)
		h.Add(uint64(s.ground)<<2 | world.Bits(s.block, s.near))
	}
	for _, n := range p.status.Inventory.Keys {
		h.Add(uint64(n))
	}
	for _, tool := range p.status.Inventory.Tools {
		h.Add(uint64(tool))
	}
	p.key = uint64(h)
}
