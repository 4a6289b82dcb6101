package solve

import "container/heap"

// An agenda holds the positions waiting to be gone on from, cheapest first, and of those the oldest.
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
