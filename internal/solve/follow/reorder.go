package follow

import (
	"math"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// errands are the stops of a guide that matter, between its start and its exit.
type errands struct {
	list       []errand
	spareChips int     // how many more were taken than are needed
	openers    []int32 // for each cell, the errand that opened it, or 0 if none had to
}

type errand struct {
	*stop
	number int // among the guide's stops
}

func errandsOf(stops []stop, start *play.Run) errands {
	status := start.Status()
	e := errands{list: []errand{{&stop{at: status.Player}, -1}}, spareChips: -status.ChipsLeft}
	level := start.Level()
	e.openers = make([]int32, len(level.Cells))
	for i := range level.Cells {
		if level.Cells[i][0].Kind == world.Block {
			e.openers[i] = neverOpened
		}
	}
	for i := range stops {
		s := &stops[i]
		if s.deed >= collect {
			e.list = append(e.list, errand{s, i})
		}
		if s.what == world.Chip {
			e.spareChips++
		}
		if at := s.at.Y*level.Width + s.at.X; e.openers[at] == neverOpened || e.openers[at] == 0 && isGate(&level.Cells[at]) {
			e.openers[at] = e.opener(s)
		}
	}
	return e
}

const neverOpened = math.MaxInt32

func isGate(cell *world.Cell) bool {
	k := groundOf(cell)
	return obstacle(k) || k == world.Bomb || k == world.Socket || k == world.ToggleWall
}

// opener guesses which of the errands so far has let the player get to a stop.
func (e *errands) opener(s *stop) int32 {
	boots := map[world.Kind]world.Kind{world.Water: world.Flippers, world.Fire: world.FireBoots}[s.what]
	for n, done := range slices.Backward(e.list) {
		if boots != world.Floor && done.what == boots || boots == world.Floor && done.deed >= work && (done.stop == s || !done.unlocks()) {
			return int32(n)
		}
	}
	return 0
}

// unlocks reports that all that is done at a stop is to open a door or a socket.
func (s *stop) unlocks() bool {
	return s.deed == work && (s.what == world.Socket || s.what.IsDoor())
}

// A reordering takes the errands from first to last out, and puts them back after another.
type reordering struct {
	first, last, after int
	reversed, dropped  bool
	saves              int // beats, by the survey
}

// apply gives the errands in their new order, and the bounds of the part that has changed.
func (r reordering) apply(list []errand) (order []errand, from, to int) {
	moved := slices.Clone(list[r.first : r.last+1])
	if r.reversed {
		slices.Reverse(moved)
	}
	switch {
	case r.dropped:
		return slices.Concat(list[:r.first], list[r.last+1:]), r.first, r.first
	case r.after < r.first:
		return slices.Concat(list[:r.after+1], moved, list[r.after+1:r.first], list[r.last+1:]), r.after + 1, r.last + 1
	}
	return slices.Concat(list[:r.first], list[r.last+1:r.after+1], moved, list[r.after+1:]), r.first, r.after + 1
}

// key tells reorderings apart by their cells, which outlast a change of version.
func (r reordering) key(list []errand) uint64 {
	var h world.Hasher
	for _, n := range [...]int{r.first - 1, r.first, r.last, r.last + 1, r.after} {
		h.Add(uint64(list[n].at.X)<<16 | uint64(list[n].at.Y))
	}
	h.Add(world.Bits(r.reversed, r.dropped))
	return uint64(h)
}

// unlocks reports whether an order of errands has its keys before their doors,
// and its chips before the socket.
func (e errands) unlocks(order []errand) bool {
	var keys [4]int
	chips := e.spareChips
	for _, s := range e.list {
		if s.what == world.Chip {
			chips--
		}
	}
	for _, s := range order {
		switch k := s.what; {
		case k.IsKey():
			keys[k-world.KeyRed]++
		case k == world.Chip:
			chips++
		case k == world.Socket && chips < min(e.spareChips, 0):
			return false
		case k.IsDoor() && keys[k-world.DoorRed] == 0:
			return false
		case k.IsDoor() && k != world.DoorGreen:
			keys[k-world.DoorRed]--
		}
	}
	return true
}

// reorder changes a course to run its errands in an order that looks quicker, if it can find one.
func (t *tuner) reorder(c *course) bool {
	e := t.version.errands
	if len(e.list) < 3 {
		return false
	}
	for range 8 {
		r, ok := t.bestReordering(1 + t.dice.IntN(len(e.list)-2))
		if !ok {
			continue
		}
		t.tried[r.key(e.list)]++
		order, from, to := r.apply(e.list)
		if !e.unlocks(order) {
			t.tried[r.key(e.list)] += 1 << 10
			continue
		}
		t.runErrands(c, order[from-1], order[from:to], order[to])
		c.hard.daring = r.dropped
		return true
	}
	return false
}

// runErrands changes a course to run only some errands, in their order, between two others.
func (t *tuner) runErrands(c *course, after errand, errands []errand, before errand) {
	c.goals = slices.Clone(t.version.stops[:after.number+1])
	for _, s := range errands {
		c.goals = append(c.goals, *s.stop)
		c.goals[len(c.goals)-1].beat = before.beat
	}
	c.lead, c.hardUntil, c.slack = t.version.leadTo(after.number+1), len(c.goals), 0
	c.goals = append(c.goals, t.version.stops[before.number:]...)
	c.hard.width, c.hard.detail = restart.Scale(t.dice, 4), pass
}

// bestReordering finds the most promising way to move, turn round or drop a run of errands that starts at one.
func (t *tuner) bestReordering(first int) (best reordering, ok bool) {
	list := t.version.errands.list
	consider := func(r reordering) {
		// One that has failed before must promise the more.
		if r.saves > best.saves {
			if r.saves >>= 2 * t.tried[r.key(list)]; r.saves > best.saves {
				best, ok = r, true
			}
		}
	}
	gap := func(from, to int) int { return t.between(list[from].stop, list[to].stop) }
	// A run of things to fetch can be done backwards.
	reversible := first
	for ; list[reversible].deed == collect; reversible++ {
		last := reversible
		saves := gap(first-1, first) + gap(last, last+1) - gap(first-1, last) - gap(first, last+1)
		consider(reordering{first: first, last: last, after: first - 1, reversed: true, saves: saves})
	}
	last := first - 1 + restart.Scale(t.dice, len(list)-1-first)
	freed := gap(first-1, first) + gap(last, last+1) - gap(first-1, last+1)
	if t.dice.IntN(4) == 0 {
		consider(reordering{first: first, last: last, after: first - 1, dropped: true, saves: freed + beatsPerMove*(last-first)})
	}
	for after := range len(list) - 1 {
		if after >= first-1 && after <= last {
			continue
		}
		saves := freed + gap(after, after+1)
		consider(reordering{first: first, last: last, after: after, saves: saves - gap(after, first) - gap(last, after+1)})
		if last < reversible {
			consider(reordering{first: first, last: last, after: after, reversed: true, saves: saves - gap(after, last) - gap(first, after+1)})
		}
	}
	t.sweep.nodes += 1 + len(list)/16
	return best, ok
}

// between estimates the beats from one stop to having done another.
func (t *tuner) between(from, to *stop) int {
	a := &t.sweep.atlas
	if to.deed == push {
		return int(a.to(to.from, to.boots)[a.index(from.at)]) + beatsPerMove
	}
	return int(a.to(to.at, to.boots)[a.index(from.at)])
}
