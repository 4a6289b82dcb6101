package solve

import (
	"container/heap"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A merit is what is known of a position's promise.
type merit struct {
	gains      int // chips, items, doors and fights behind it
	clearances int
	distance   int // to the next goal
	staleness  int // how often its change had been made before, with the same gains and inventory
	seconds    int // used so far
}

// A taste weighs a merit. No one taste suits all levels, so the floods differ.
type taste struct {
	gain, clearance, distance, staleness, try, second int
}

var tastes = [...]taste{
	{gain: 200, clearance: 100, distance: 4, staleness: 20, try: 40, second: 1}, // greedy
	{gain: 60, clearance: 10, distance: 2, staleness: 40, try: 30, second: 2},
	{gain: 10, clearance: 5, distance: 1, staleness: 100, try: 50, second: 0}, // curious
}

func (t taste) cost(p *position) int {
	m := p.merit
	return t.distance*m.distance + t.staleness*m.staleness + t.try*p.tries*p.tries + t.second*m.seconds - t.gain*m.gains - t.clearance*m.clearances
}

// agendas hold the positions waiting for a flood, ordered once for each taste.
type agendas struct {
	byTaste        [len(tastes)]agenda
	added          int
	made           map[deed]int32
	ticksPerSecond int
}

// A deed is a change, and what the player had when making it.
type deed struct {
	cell       [2]uint8
	sort       changeSort
	detail     uint8
	gains      int16
	clearances int16
	inventory  world.Inventory
}

func (a *agendas) start(run *play.Run) {
	a.made, a.ticksPerSecond = map[deed]int32{}, run.Rules().TicksPerSecond()
}

func (a *agendas) judge(from *position, c *change) merit {
	m := merit{gains: from.merit.gains, clearances: from.merit.clearances, seconds: c.status.Ticks / a.ticksPerSecond}
	switch c.sort {
	case gain:
		m.gains++
	case clearance:
		m.clearances++
	}
	if chart := from.chart; chart != nil {
		m.distance = chart.estimate(c)
	}
	d := deed{[2]uint8{uint8(c.cell.X), uint8(c.cell.Y)}, c.sort, c.detail, int16(m.gains), int16(m.clearances), c.status.Inventory}
	m.staleness = int(a.made[d])
	a.made[d]++
	return m
}

// estimate tells how far the next goal is after a change, by the chart from before it.
func (c *chart) estimate(made *change) int {
	if made.sort == gain {
		return 0
	}
	walk := int(c.toGoal[c.index(made.status.Player)])
	switch {
	case !c.contains(made.cell):
	case made.sort == clearance:
		walk = min(walk, int(c.toGoal[c.index(made.cell)]))
	case made.sort == push && c.hasSinks:
		use := int(c.toUse[c.index(made.cell)])
		if use == far {
			return min(walk, 60) + bridgeToll
		}
		walk = min(walk, use)
	}
	return min(walk, 60)
}

func (a *agendas) add(p *position) {
	a.added++
	p.queued = a.added
	for i, t := range tastes {
		heap.Push(&a.byTaste[i], entry{t.cost(p), a.added, p})
	}
}

// take gives a flood the best position by its taste, or nil if none is waiting.
func (a *agendas) take(flood int) *position {
	for list := &a.byTaste[flood%len(tastes)]; list.Len() > 0; {
		if e := heap.Pop(list).(entry); e.number == e.position.queued {
			e.position.queued = 0
			return e.position
		}
	}
	return nil
}

type entry struct {
	cost, number int
	position     *position
}

// An agenda is a heap of entries, cheapest first, and of those the oldest.
type agenda []entry

func (a agenda) Len() int      { return len(a) }
func (a agenda) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a *agenda) Push(e any)   { *a = append(*a, e.(entry)) }

func (a agenda) Less(i, j int) bool {
	return a[i].cost < a[j].cost || a[i].cost == a[j].cost && a[i].number < a[j].number
}

func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}
