package solve

import (
	"container/heap"
	"math/rand/v2"

	"marchingorder/internal/world"
)

// A merit is what is known of a position's promise.
type merit struct {
	steps     int // of its plan; until it is charted, a guess from its parent's
	lost      int
	gains     int // chips, items, doors and fights behind it
	spoiled   int // blocks pushed to where they can be of no use
	distance  int // to the next step of the plan
	staleness int // how often its change had been made before, with as much gained
	repeats   int // how often its layout had been reached before, at another moment
	seconds   int // used so far
	luck      int
}

// progress is how near to a win a position seems.
func (m *merit) progress() int { return m.gains - 4*m.steps - 4*lostSteps(m.lost) - 2*m.spoiled }

func lostSteps(lost int) int { return min(lost, 1)*20 + 3*lost }

// A taste weighs a merit. No one taste suits all levels.
type taste struct {
	step, gain, spoiled, distance, staleness, repeat, try, second int
}

var tastes = [...]taste{
	{step: 100, gain: 10, spoiled: 100, distance: 6, staleness: 10, repeat: 60, try: 15, second: 1}, // by the plan
	{step: 60, gain: 0, spoiled: 60, distance: 3, staleness: 40, repeat: 40, try: 12, second: 1},
	{step: 30, gain: 100, spoiled: 20, distance: 3, staleness: 25, repeat: 30, try: 20, second: 2}, // greedy
	{step: 10, gain: 3, spoiled: 20, distance: 1, staleness: 100, repeat: 60, try: 40, second: 0},  // curious
}

// varied gives a taste with some weights halved and some doubled.
func (t taste) varied(dice *rand.Rand) taste {
	for _, weight := range [...]*int{&t.step, &t.gain, &t.spoiled, &t.distance, &t.staleness, &t.repeat, &t.try} {
		*weight = *weight << dice.IntN(3) / 2
	}
	return t
}

func (t taste) cost(p *position) int {
	m, looks := &p.merit, p.tries
	if p.scanned {
		looks++
	}
	return t.step*(m.steps+lostSteps(m.lost)) - t.gain*m.gains + t.spoiled*m.spoiled + t.distance*m.distance +
		t.staleness*m.staleness + t.repeat*m.repeats + t.try*looks*looks + t.second*m.seconds + m.luck
}

// farthest caps a distance, so that it never outweighs a few steps of the plan.
const farthest = 40

// after guesses the merit of a change to a position that has this merit and that chart.
func (m merit) after(c *chart, made *change) merit {
	wanted := c.contains(made.cell) && c.at(made.cell).wanted
	switch made.sort {
	case gain:
		if m.distance = min(len(made.path.moves)/4, 4); wanted {
			m.steps -= fetchSteps
		}
		if wanted || !c.contains(made.cell) || !isDoor(c.at(made.cell).ground) {
			m.gains++
		}
	case clearance:
		if m.distance = 4; wanted {
			m.steps -= bridgeSteps
		}
	case push:
		// A push that helps nothing costs a little, so those near the best are tried first.
		m.distance = min(m.distance+2, c.goalDistance(made.status.Player)+1, farthest)
		if len(c.sinks) > 0 && c.contains(made.cell) {
			use := c.useDistance(made.cell)
			if use == far && c.useDistance(made.status.Player) < far {
				m.spoiled++
			}
			m.distance = min(m.distance, use)
		}
	default:
		m.distance = min(m.distance+1, farthest)
	}
	return m
}

// A deed is a change, and what the player had when making it.
type deed struct {
	cell      [2]uint8
	sort      changeSort
	detail    uint8
	steps     int16
	gains     int16
	inventory world.Inventory
}

// An agenda holds the positions waiting for a flood, cheapest first, and of those the oldest.
type agenda struct {
	entries []entry
	added   int
}

type entry struct {
	cost, number int
	position     *position
}

func (a *agenda) add(p *position, cost int) {
	a.added++
	a.entries = append(a.entries, entry{cost, a.added, p})
	heap.Fix(a, len(a.entries)-1)
}

func (a *agenda) take() *position { return heap.Pop(a).(*position) }

func (a *agenda) Len() int      { return len(a.entries) }
func (a *agenda) Swap(i, j int) { a.entries[i], a.entries[j] = a.entries[j], a.entries[i] }
func (a *agenda) Push(e any)    { a.entries = append(a.entries, e.(entry)) }

func (a *agenda) Less(i, j int) bool {
	x, y := &a.entries[i], &a.entries[j]
	return x.cost < y.cost || x.cost == y.cost && x.number < y.number
}

func (a *agenda) Pop() any {
	last := a.entries[len(a.entries)-1]
	a.entries = a.entries[:len(a.entries)-1]
	return last.position
}
