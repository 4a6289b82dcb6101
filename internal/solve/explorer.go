package solve

import (
	"math/rand/v2"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// An explorer searches in dives. Each starts some way back along the best line
// so far, in another manner, and so no dead end holds the explorer for good.
type explorer struct {
	dive   dive
	root   *position
	memory int
	spent  bool // a dive from the root tried everything, or all that fits in memory

	best     *position
	dives    int
	patience int  // a multiple of the nodes that a dive may go without progress
	setbacks int  // dives since best got better
	asks     bool // to be shown the best line of all the explorers
	shown    *position
	worries  []errand // the latest that dives have left undone
}

const (
	mostWorries = 4
	loner       = 30_000 // the patience of the explorer that never takes up another's line
	// After so many setbacks the best line may be past saving, and is in the way of others.
	mostSetbacks = 24
)

func (e *explorer) prepare(number int, start *play.Run, memory int) {
	e.root = &position{run: start}
	if !start.Ready() && start.Fight() == nil {
		e.root = &position{parent: e.root, path: path{moves: []move{settle}}}
	}
	e.memory, e.patience = memory, [explorers]int{2000, 4000, 10_000, loner}[number]
	e.dive.prepare(start, rand.New(rand.NewPCG(uint64(number), 0)))
	first := manner{taste: tastes[number%len(tastes)], luck: 1, scans: true, hauls: true, prunes: true}
	first.taste.idle = usualIdle
	e.beginDive(e.root, first)
}

// advance does about so many nodes of work.
func (e *explorer) advance(nodes int) {
	d := &e.dive
	for end := d.nodes + nodes; d.nodes < end && d.won == nil && !e.spent; {
		if !d.advance(end - d.nodes) {
			e.endDive()
		}
	}
}

func (e *explorer) beginDive(from *position, m manner) {
	e.dives++
	memory := e.memory
	for p := e.best; p != nil; p = p.parent {
		memory -= snapshotBytes(p.run) + squareBytes*len(p.run.Level().Cells)
	}
	e.dive.begin(from, m, e.patience*restart.Luby(e.dives), memory)
}

// endDive keeps what the dive found if that is as good as the best, and begins another.
func (e *explorer) endDive() {
	d := &e.dive
	tooBig := d.from == e.root && d.memoryLeft <= 0
	e.spent = d.from == e.root && d.agenda.Len() == 0 && !d.scans || tooBig && e.best == nil
	e.setbacks++
	if d.best != nil && (e.best == nil || !e.best.beats(d.best)) {
		if d.best.beats(e.best) {
			e.setbacks = 0
		}
		e.best = d.best
	}
	if e.shown != nil && e.shown.beats(e.best) {
		e.best, e.setbacks = e.shown, 1
	}
	if e.shown, e.asks = nil, e.patience < loner && d.dice.IntN(4) == 0; e.best == nil {
		e.beginDive(e.root, d.manner)
		return
	}
	from, next := e.chooseDive()
	if e.setbacks >= mostSetbacks || tooBig {
		from, e.best, e.setbacks = e.root, nil, 0
	}
	e.beginDive(from, next)
}

// show gives the explorer a copy of another's best line, to take up when its dive ends.
func (e *explorer) show(other *explorer) {
	if other.best == other.root {
		return
	}
	link := &e.shown
	for p := other.best; p != other.root; p = p.parent {
		copied := *p
		copied.run, copied.chart = p.run.Clone(), nil
		*link, link = &copied, &copied.parent
	}
	*link, e.asks = e.root, false
}

// chooseDive either goes back a little and tries again, or goes back any way and
// first does what was left undone: that is often what had to be done first.
func (e *explorer) chooseDive() (*position, manner) {
	dice, forks := e.dive.dice, e.forks()
	m := manner{luck: restart.Scale(dice, 128), scans: dice.IntN(3) > 0, hauls: dice.IntN(8) > 0, prunes: dice.IntN(8) > 0}
	from := forks[min(restart.Scale(dice, 2*len(forks)), len(forks))-1]
	m.taste = tastes[dice.IntN(len(tastes))].varied(dice)
	if dice.IntN(2) == 0 {
		from, m.worries, m.taste = forks[min(dice.IntN(len(forks)*4/3), len(forks)-1)], e.worry(), tastes[dice.IntN(planTastes)].varied(dice)
	}
	if e.setbacks == 0 && dice.IntN(2) == 0 {
		m.taste = e.dive.taste
	}
	if dice.IntN(4) == 0 {
		m.shunFor = restart.Scale(dice, 16)
		for p := e.best; p != from; p = p.parent {
			if p.spot.sort > push {
				m.shunned = p.spot
			}
		}
	}
	return from, m
}

// forks lists the places to go back to, from the end of the best line to the root.
func (e *explorer) forks() []*position {
	forks := []*position{e.best}
	for p := e.best; p != e.root; p = p.parent {
		if p.parent == e.root || !p.free && (p.spot.sort != push || p.parent.spot.sort != push) || e.dive.dice.IntN(16) == 0 {
			forks = append(forks, p.parent)
		}
	}
	return forks
}

// worry adds one errand that was left undone to those of earlier dives, and gives the latest few.
func (e *explorer) worry() []errand {
	d, stuck := &e.dive, e.best
	if d.best != nil && d.dice.IntN(2) == 0 {
		stuck = d.best
	}
	if left := d.planning.chartOf(stuck.run, nil).errands(); len(left) > 0 {
		e.worries = append(e.worries[max(len(e.worries)+1-mostWorries, 0):], left[d.dice.IntN(len(left))])
	}
	return e.worries[max(len(e.worries)-restart.Scale(d.dice, mostWorries), 0):]
}

// inputs gives the win that was found.
func (e *explorer) inputs() []world.Input {
	var paths []path
	end := e.dive.won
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
