package follow

// An item is a state to go on from, or if it acts, an action to try there.
type item struct {
	rank, order int
	state       *state
	action      action
	acts        bool
}

// A queue gives items by rising rank, and of equals the newest, which is the
// nearest to its goal. It is not a container/heap, which would allocate each item.
type queue struct {
	items  []item
	pushed int
}

func (a *item) before(b *item) bool { return a.rank < b.rank || a.rank == b.rank && a.order > b.order }

func (q *queue) push(it item) {
	q.pushed++
	it.order = q.pushed
	i := len(q.items)
	q.items = append(q.items, it)
	for ; i > 0 && it.before(&q.items[(i-1)/2]); i = (i - 1) / 2 {
		q.items[i] = q.items[(i-1)/2]
	}
	q.items[i] = it
}

func (q *queue) pop() item {
	first, n := q.items[0], len(q.items)-1
	last, i := q.items[n], 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && q.items[child+1].before(&q.items[child]) {
			child++
		}
		if !q.items[child].before(&last) {
			break
		}
		q.items[i] = q.items[child]
	}
	q.items[i] = last
	q.items = q.items[:n]
	return first
}
