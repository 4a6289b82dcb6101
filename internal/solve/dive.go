package solve

import (
	"math/bits"
	"math/rand/v2"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A manner is a way of diving.
type manner struct {
	taste  taste
	luck   int  // the most that dice add to a cost
	scans  bool // before it floods
	hauls  bool
	prunes bool // what free changes make needless

	worries []errand // to be done before all else
	shunned spot     // a change that is put off until so many others are made
	shunFor int
}

// A dive is a best-first search that ends when it has long made no progress.
// One value serves for one dive after another.
type dive struct {
	dice     *rand.Rand
	scan     scan
	haul     haul
	guess    guess
	flood    flood
	planning planning

	nodes       int
	fewestChips int
	won         *position
	worn        map[spot]int32 // how often each idle change has been tried since it last helped

	manner
	from, best  *position
	leastUrgent int
	agenda      agenda
	seen        map[uint64]struct{}
	layouts     map[uint64]int32
	deeds       map[deed]int32
	lastNode    int // at which it ends, unless it makes progress
	allowance   int
	memoryLeft  int
}

// What is put off costs as much as this many steps.
const putOff = 100

func (d *dive) prepare(start *play.Run, dice *rand.Rand) {
	d.dice, d.fewestChips, d.flood.tools = dice, start.Status().ChipsLeft, toolControls(start)
	d.worn, d.seen, d.layouts, d.deeds = map[spot]int32{}, map[uint64]struct{}{}, map[uint64]int32{}, map[deed]int32{}
}

func (d *dive) begin(from *position, m manner, allowance, memory int) {
	clear(d.seen)
	clear(d.layouts)
	clear(d.deeds)
	clear(d.agenda.entries)
	d.nodes++
	d.manner, d.from, d.best, d.agenda.entries = m, from, nil, d.agenda.entries[:0]
	d.allowance, d.lastNode, d.memoryLeft = allowance, d.nodes+allowance, memory
	from.looked, from.chart = looked{}, nil // its plan may have had other worries
	d.agenda.add(from, 0)
}

// advance does one piece of work, of at most about so many nodes, or reports that the dive is over.
func (d *dive) advance(nodes int) (more bool) {
	switch {
	case d.flood.from != nil:
		d.advanceFlood(nodes)
	case d.agenda.Len() == 0, d.memoryLeft <= 0, d.nodes > d.lastNode:
		return false
	default:
		d.nodes++
		d.visit(d.agenda.take())
	}
	return true
}

func (d *dive) queue(p *position) { d.agenda.add(p, d.taste.cost(p)) }

// visit goes on from a position, unless it turns out worse than it was thought to be.
func (d *dive) visit(p *position) {
	switch {
	case d.prunes && !p.passedOver && d.best != nil && p.needless():
		p.passedOver = true
		d.agenda.add(p, d.taste.cost(p)+putOff*d.taste.step)
		return
	case p.haul:
		d.nodes += d.haul.run(p.parent.chart, p.parent.chart.index(p.spot.cell()))
		d.considerAll(p.parent, d.haul.changes)
		return
	case p.run == nil && !d.restore(p):
		return
	case p.chart == nil:
		thought := d.taste.cost(p)
		if d.appraise(p); d.taste.cost(p) > thought && d.agenda.Len() > 0 {
			d.queue(p)
			return
		}
	}
	if p.beats(d.best) {
		for q := p; q != d.best && q != d.from && q.merit.gains >= d.best.merit.gains; q = q.parent {
			delete(d.worn, q.spot)
		}
		d.best, d.lastNode = p, d.nodes+d.allowance
	}
	d.fewestChips = min(d.fewestChips, p.chart.status.ChipsLeft)
	d.look(p)
}

// look scans a position the first time, and floods it after that.
func (d *dive) look(p *position) {
	if p.scanned || p.run.Fight() != nil {
		d.flood.from = p
		return
	}
	if p.scanned = true; p.merit.idle {
		d.worn[p.spot]++
	}
	d.nodes += d.scan.run(p)
	if d.hauls {
		d.considerHauls(p)
	}
	if !d.scans {
		d.flood.from = p
	} else if d.considerAll(p, d.scan.changes); !d.scan.whole {
		d.queue(p)
	}
}

// restore plays a position's path, and reports whether that leads anywhere new.
func (d *dive) restore(p *position) bool {
	var run *play.Run
	if p.guessed {
		run, p.path.moves = d.guess.try(p, &d.flood.spare)
		if d.nodes += d.guess.nodes; run == nil {
			return false
		} else if !d.isNew(run.Hash()) {
			d.flood.spare.Put(run)
			return false
		}
		d.layouts[placed(p.layout, run.Status().Player)]++
	} else {
		run = d.flood.spare.Copy(p.parent.run)
		d.flood.mover.follow(run, p.path)
		d.nodes += len(p.path.moves) / 2
	}
	if p.run = run; run.Outcome() == world.Won {
		d.won = p
	}
	d.memoryLeft -= snapshotBytes(run)
	return d.won == nil
}

func (d *dive) isNew(hash uint64) bool {
	_, known := d.seen[hash]
	d.seen[hash] = struct{}{}
	return !known
}

// placed sums up a layout with the player on a cell.
func placed(layout uint64, player world.Pos) uint64 { return layout ^ cellKey(player, win) }

// appraise charts a position, and corrects what was guessed of its merit.
func (d *dive) appraise(p *position) {
	c, m := d.planning.chartOf(p.run, d.worries), &p.merit
	d.nodes += len(c.squares) / 40
	d.memoryLeft -= squareBytes * len(c.squares)
	if p != d.from && c.lost > m.lost {
		m.hidden = max(m.left-c.steps, m.hidden)
	} else if c.lost < m.lost {
		m.hidden = 0
	}
	p.chart, m.left, m.lost = c, c.steps+m.hidden, c.lost
	if m.steps = m.left; c.urgent > 0 {
		m.steps = d.from.merit.left + c.urgent + m.hidden
	}
	// With no monsters, the same map at another moment is almost surely no better.
	key, weight := c.key, 8
	if c.anyMonsters {
		key, weight = placed(key, c.status.Player), 1
	}
	m.repeats = max(m.repeats, weight*int(d.layouts[key]))
	d.layouts[key]++
	if p == d.from || c.urgent < d.leastUrgent && c.lost <= d.best.merit.lost {
		d.leastUrgent, d.lastNode = c.urgent, d.nodes+d.allowance
	}
	if p.free && p != d.from {
		before := p.parent.chart
		p.free = c.lost <= before.lost && c.contains(before.status.Player) && c.at(before.status.Player).near
		p.parent.tookOne = p.parent.tookOne || p.free && (before.urgent == 0 || c.urgent < before.urgent)
	}
}

func (d *dive) advanceFlood(nodes int) {
	f, p := &d.flood, d.flood.from
	done := f.advance(nodes)
	if d.nodes += f.nodes; p.run.Fight() != nil && p.tries == 0 {
		d.lastNode += f.nodes // a fight takes far longer than any dive's patience
	}
	for i := range f.changes {
		if c := &f.changes[i]; c.sort == win && d.won == nil {
			d.won = &position{parent: p, path: c.path}
		} else if c.sort != win && d.isNew(c.hash) {
			d.consider(p, c)
		}
	}
	if f.nodes, f.changes = 0, f.changes[:0]; !done {
		return
	}
	// A flood that went everywhere has done the work of the next, which differs only in its reach.
	if p.tries++; p.tries == 1 && !f.cutShort {
		p.tries++
	}
	if f.from = nil; p.tries < len(efforts) && (p.tries < stillEfforts || p.chart.anyMonsters || p.run.Fight() != nil) {
		d.queue(p)
	}
}

// considerHauls puts on the agenda each block that the scan could push, if it has anywhere to go.
func (d *dive) considerHauls(from *position) {
	for _, block := range d.scan.pushable {
		cell := from.chart.pos(int(block))
		if use := from.chart.useDistance(cell); use < far {
			p := &position{parent: from, haul: true, spot: spotOf(cell, none), merit: from.merit.hauling(use)}
			p.merit.luck = d.dice.IntN(d.luck)
			d.memoryLeft -= positionBytes
			d.queue(p)
		}
	}
	d.nodes += min(len(d.scan.pushable), 1) * len(from.chart.squares) / 200
}

func (d *dive) considerAll(from *position, changes []change) {
	for i := range changes {
		d.consider(from, &changes[i])
	}
}

func (d *dive) consider(from *position, c *change) {
	key := placed(from.layout^c.layout, c.status.Player)
	if c.guessed && d.layouts[key] > 0 {
		return
	}
	// With monsters about a guess may well fail, and must not yet count against the flood's way there.
	if c.guessed && from.chart.anyMonsters {
		key = ^key
	}
	p := newPosition(from, c)
	m := &p.merit
	made := deed{p.spot, c.detail, int16(m.steps), int16(m.gains), c.status.Inventory}
	m.staleness, m.repeats = int(d.deeds[made]), int(d.layouts[key])
	m.seconds, m.luck = c.status.Ticks/from.run.Rules().TicksPerSecond(), d.dice.IntN(d.luck)
	if m.idle {
		from.idlers[c.sort]++
		m.rank, m.worn = int(from.idlers[c.sort]), bits.Len32(uint32(d.worn[p.spot]))
	}
	if p.spot == d.shunned && from.merit.gains < d.from.merit.gains+d.shunFor {
		m.luck += putOff * d.taste.step / 4
	}
	d.deeds[made]++
	d.layouts[key]++
	d.memoryLeft -= positionBytes + len(c.path.moves)
	d.queue(p)
}
