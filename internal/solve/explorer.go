package solve

import (
	"math/rand/v2"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// A position is a state just after a change. An explorer's graph has these for
// nodes, and the walks that floods find between them for edges.
type position struct {
	parent  *position
	path    path
	sort    changeSort
	splash  bool
	guessed bool   // its path has not been played
	slides  bool   // the block that it pushed does
	chip    bool   // its change only took a chip, which is seldom a mistake
	layout  uint64 // sums up the changes that led to it, in whatever order
	merit   merit

	run     *play.Run // made when it is first taken from the agenda
	chart   *chart    // its parent's, if only a block has moved
	pushed  [2]int32  // the block's squares before and after, if the chart is its parent's
	scanned bool
	tries   int // floods finished
}

const (
	positionBytes = 320
	squareBytes   = 7 // with its distances
)

// An explorer searches in dives. A dive is a best-first search that ends when it
// has long made no progress. The next starts some way back along the best line
// so far, with another taste, and so no dead end holds the explorer for good.
type explorer struct {
	root     *position
	dice     *rand.Rand
	memory   int
	scan     scan
	flood    flood
	planning planning

	nodes       int
	fewestChips int
	won         *position
	spent       bool // a dive from the root tried everything, or all that fits in memory

	best     *position
	dives    int
	patience int // a multiple of the nodes that a dive may go without progress
	setbacks int // dives since best got better
	dive     dive
}

type dive struct {
	fromRoot   bool
	scans      bool // before it floods
	taste      taste
	luck       int
	agenda     agenda
	seen       map[uint64]struct{}
	layouts    map[uint64]int32
	deeds      map[deed]int32
	best       *position
	lastNode   int // at which it ends, unless it makes progress
	allowance  int
	memoryLeft int
}

func (e *explorer) prepare(number int, start *play.Run, memory int) {
	e.root = &position{run: start}
	if !start.Ready() && start.Fight() == nil {
		e.root = &position{parent: e.root, path: path{moves: []move{settle}}}
	}
	e.dice, e.memory, e.fewestChips = rand.New(rand.NewPCG(uint64(number), 0)), memory, start.Status().ChipsLeft
	e.flood.tools, e.patience = toolControls(start), [explorers]int{4000, 10_000, 30_000, 100_000}[number]
	e.dive = dive{seen: map[uint64]struct{}{}, layouts: map[uint64]int32{}, deeds: map[deed]int32{}}
	e.beginDive(e.root, tastes[number%len(tastes)], 1)
}

func (e *explorer) beginDive(from *position, t taste, luck int) {
	d := &e.dive
	clear(d.seen)
	clear(d.layouts)
	clear(d.deeds)
	clear(d.agenda.entries)
	e.dives++
	e.nodes++
	d.fromRoot, d.taste, d.luck, d.best, d.memoryLeft = from == e.root, t, luck, nil, e.memory
	for p := e.best; p != nil; p = p.parent {
		d.memoryLeft -= snapshotBytes(p.run) + squareBytes*len(p.run.Level().Cells)
	}
	d.scans = e.dice.IntN(3) > 0
	d.allowance = e.patience * restart.Luby(e.dives)
	d.lastNode, d.agenda.entries = e.nodes+d.allowance, d.agenda.entries[:0]
	from.tries, from.scanned = 0, false
	d.agenda.add(from, 0)
}

// advance does about so many nodes of work.
func (e *explorer) advance(nodes int) {
	f, d := &e.flood, &e.dive
	for end := e.nodes + nodes; e.nodes < end && e.won == nil && !e.spent; {
		switch {
		case f.from != nil:
			e.advanceFlood(end - e.nodes)
		case d.agenda.Len() == 0, d.memoryLeft <= 0:
			e.spent = d.fromRoot && (e.best == nil || d.agenda.Len() == 0)
			e.endDive()
		case e.nodes > d.lastNode:
			e.endDive()
		default:
			e.visit(d.agenda.take())
		}
	}
}

// visit scans a position or starts a flood from it, unless it turns out worse than it was thought to be.
func (e *explorer) visit(p *position) {
	d := &e.dive
	e.nodes++
	if p.run == nil && !e.restore(p) {
		return
	}
	if p.chart == nil {
		p.chart = e.planning.chartOf(p.run)
		e.nodes += len(p.chart.squares) / 40
		d.memoryLeft -= squareBytes * len(p.chart.squares)
		thought := d.taste.cost(p)
		if p.merit.steps, p.merit.lost = p.chart.steps, p.chart.lost; d.taste.cost(p) > thought && d.agenda.Len() > 0 {
			d.agenda.add(p, d.taste.cost(p))
			return
		}
	}
	if d.best == nil || p.merit.progress() > d.best.merit.progress() {
		d.best, d.lastNode = p, e.nodes+d.allowance
	}
	e.fewestChips = min(e.fewestChips, p.chart.status.ChipsLeft)
	if p.scanned || !d.scans || p.run.Fight() != nil {
		e.flood.from = p
		return
	}
	e.nodes += e.scan.run(p)
	for i := range e.scan.changes {
		e.consider(p, &e.scan.changes[i])
	}
	if p.scanned = true; !e.scan.whole {
		d.agenda.add(p, d.taste.cost(p))
	}
}

// restore plays a position's path, and reports whether that leads anywhere new.
func (e *explorer) restore(p *position) bool {
	run, m := e.flood.spare.Copy(p.parent.run), &e.flood.mover
	e.nodes += len(p.path.moves) / 2
	if !p.guessed {
		m.follow(run, p.path)
	} else if p.path.moves = m.tryGuess(run, p.path.moves, p.slides, &e.planning.list); p.path.moves == nil || !e.dive.isNew(run.Hash()) {
		e.flood.spare.Put(run)
		return false
	}
	if p.run = run; run.Outcome() == world.Won {
		e.won = p
	}
	e.dive.memoryLeft -= snapshotBytes(run)
	return e.won == nil
}

func (d *dive) isNew(hash uint64) bool {
	_, known := d.seen[hash]
	d.seen[hash] = struct{}{}
	return !known
}

func (e *explorer) advanceFlood(nodes int) {
	f := &e.flood
	done := f.advance(nodes)
	e.nodes, f.nodes = e.nodes+f.nodes, 0
	for i := range f.changes {
		if c := &f.changes[i]; c.sort == win && e.won == nil {
			e.won = &position{parent: f.from, path: c.path}
		} else if c.sort != win && e.dive.isNew(c.hash) {
			e.consider(f.from, c)
		}
	}
	if f.changes = f.changes[:0]; !done {
		return
	}
	// A flood that went everywhere has done the work of the next, which differs only in its reach.
	if f.from.tries++; f.from.tries == 1 && !f.cutShort {
		f.from.tries++
	}
	if f.from.tries < len(efforts) {
		e.dive.agenda.add(f.from, e.dive.taste.cost(f.from))
	}
	f.from = nil
}

func (e *explorer) consider(from *position, c *change) {
	d, ch := &e.dive, from.chart
	layout := from.layout ^ c.layout
	where := layout ^ cellKey(c.status.Player, win)
	repeats := d.layouts[where]
	if c.guessed && repeats > 0 {
		return
	}
	d.memoryLeft -= positionBytes + len(c.path.moves)
	p := &position{parent: from, path: c.path, sort: c.sort, splash: c.splash, guessed: c.guessed, layout: layout, merit: from.merit.after(ch, c)}
	p.chip = c.status.ChipsLeft < ch.status.ChipsLeft
	if c.sort == push && ch.contains(c.cell) {
		k, under := ch.at(c.cell).ground, ch.at(c.status.Player).ground
		if p.slides = slippery(k); k == world.Floor && under == world.Floor && !c.marked && !ch.cornered(ch.index(c.cell)) {
			p.chart, p.pushed = ch, [2]int32{int32(ch.index(c.status.Player)), int32(ch.index(c.cell))}
		}
	}
	m := &p.merit
	made := deed{[2]uint8{uint8(c.cell.X), uint8(c.cell.Y)}, c.sort, c.detail, int16(m.steps), int16(m.gains), c.status.Inventory}
	m.staleness, m.repeats = int(d.deeds[made]), int(repeats)
	m.seconds, m.luck = c.status.Ticks/from.run.Rules().TicksPerSecond(), e.dice.IntN(d.luck)
	d.deeds[made]++
	// With monsters about a guess may well fail, and must not count against the flood's way there.
	if !c.guessed || !ch.anyMonsters {
		d.layouts[where]++
	} else {
		d.layouts[^where]++
		m.repeats = int(d.layouts[^where]) - 1
	}
	d.agenda.add(p, d.taste.cost(p))
}

// endDive keeps what the dive found if that is as good as the best, and begins another.
func (e *explorer) endDive() {
	e.setbacks++
	if found := e.dive.best; found != nil && (e.best == nil || found.merit.progress() >= e.best.merit.progress()) {
		if e.best == nil || found.merit.progress() > e.best.merit.progress() {
			e.setbacks = 0
		}
		e.best = found
	}
	// The choices on the way are the places to go back to.
	choices := []*position{e.best}
	for p := e.best; p != e.root && p != nil; p = p.parent {
		if p.parent == e.root || !p.chip && p.sort != p.parent.sort || e.dice.IntN(4) == 0 {
			choices = append(choices, p.parent)
		}
	}
	from := choices[min(restart.Scale(e.dice, 2*len(choices)), len(choices))-1]
	if e.setbacks >= 24 || e.dive.memoryLeft <= 0 && e.dive.fromRoot || from == nil { // the best line may be past saving, and is in the way of others
		from, e.best, e.setbacks = e.root, nil, 0
	}
	e.beginDive(from, tastes[e.dice.IntN(len(tastes))].varied(e.dice), restart.Scale(e.dice, 128))
}

// inputs gives the win that was found.
func (e *explorer) inputs() []world.Input {
	var paths []path
	end := e.won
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
