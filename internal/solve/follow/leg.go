package follow

import (
	"slices"

	"marchingorder/internal/solve"
	"marchingorder/internal/world"
)

// A leg is a best-first search for the first few ways of reaching one goal.
type leg struct {
	goal   *stop // nil between legs
	number int
	manner manner
	target world.Pos // from which the goal is done
	dist   []uint16  // to the target, or nil if it is next door

	open     queue
	states   []*state // whose runs it holds
	seen     map[uint64]struct{}
	visits   map[world.Pos]int
	arrivals int
	giveUp   int // the rank past which nothing is tried
	tries    int // left
}

const never = 1 << 40

func (s *sweep) beginLeg() {
	l := &s.leg
	l.number = slices.MinFunc(s.waiting, func(a, b *state) int { return a.next - b.next }).next
	l.goal, l.manner = &s.goals[l.number], *s.mannerAt(l.number)
	if l.target, l.dist = l.goal.at, nil; l.goal.deed == push {
		l.target = l.goal.from
	}
	if l.seen == nil {
		l.seen, l.visits = map[uint64]struct{}{}, map[world.Pos]int{}
	}
	l.arrivals, l.giveUp = 0, never
	nearest := 0
	if i := slices.IndexFunc(s.waiting, func(st *state) bool { return st.next == l.number && manhattan(st.at, l.goal.at) > 1 }); i >= 0 {
		l.dist = s.distancesFrom(s.waiting[i])
		nearest = min(s.distance(s.waiting[i].at), 200*beatsPerMove)
	}
	if l.tries = 120 + 6*l.goal.pause + 8*nearest + (40+2*nearest)*l.manner.width; l.dist != nil {
		l.tries += 400
	}
	l.tries = min(l.tries, solve.Limits{Memory: s.memory}.Runs(s.start))
	s.waiting = slices.DeleteFunc(s.waiting, func(st *state) bool {
		if st.next == l.number {
			s.admit(st)
		}
		return st.next == l.number
	})
}

// longLeg is the beats past which it pays to look at the map as it stands.
const longLeg = 6 * beatsPerMove

func (s *sweep) distancesFrom(st *state) []uint16 {
	dist, here := s.atlas.to(s.leg.target, bootsOf(st.run.Status().Inventory)), s.atlas.index(st.at)
	if dist[here] > longLeg {
		if now := s.atlas.nowTo(s.leg.target, st.run); now[here] < unreachable {
			return now
		}
	}
	return dist
}

func (s *sweep) endLeg() {
	l := &s.leg
	s.release(l.states)
	clear(l.seen)
	clear(l.visits)
	l.goal, l.states, l.open.items = nil, l.states[:0], l.open.items[:0]
}

// distance estimates the beats from a cell to the leg's target.
func (s *sweep) distance(p world.Pos) int {
	if l := &s.leg; l.dist != nil && l.dist[s.atlas.index(p)] < unreachable {
		return int(l.dist[s.atlas.index(p)])
	} else if l.dist != nil {
		return (manhattan(p, l.target) + 30) * beatsPerMove
	}
	return manhattan(p, s.leg.target) * beatsPerMove
}

// rank estimates what a state at a cell will have cost once the goal is reached.
func (s *sweep) rank(cost int, p world.Pos) int {
	rank := cost + s.distance(p)
	if s.leg.goal.deed == push {
		rank += beatsPerMove
	}
	return rank
}

// admit puts a state in the queue, unless it is late or has been seen. It may be nil.
func (s *sweep) admit(st *state) {
	if st == nil {
		return
	}
	l := &s.leg
	l.states = append(l.states, st)
	if st.run.Outcome() == world.Won {
		if st.beat <= s.deadline(len(s.goals)-1) {
			s.over, s.won, s.furthest, s.ended = true, true, st.trail, st.run.Steps()
		}
		return
	}
	hash := st.run.Hash()
	if s.rejoin != nil && s.rejoin.latest[hash] > st.run.Steps() {
		s.over, s.rejoined, s.furthest, s.ended = true, s.rejoin.latest[hash], st.trail, st.run.Steps()
		return
	}
	key := hash + uint64(st.next) + uint64(st.owed)<<32
	if _, seen := l.seen[key]; seen || s.late(st) {
		return
	}
	l.seen[key] = struct{}{}
	if st.next > l.number {
		l.open.push(item{rank: st.cost, state: st})
		return
	}
	// A cell is the less worth going on from, the more often that has been done.
	crowding := 0
	if st.owed == 0 {
		crowding = l.visits[st.at] * beatsPerMove / l.manner.width
		l.visits[st.at]++
	}
	l.open.push(item{rank: s.rank(st.cost, st.at) + crowding, state: st})
}

// late reports that a state has missed its deadline, or cannot meet it.
func (s *sweep) late(st *state) bool {
	if st.next > s.leg.number {
		return st.beat > s.deadline(s.leg.number)
	}
	return s.hurried && st.beat+min(s.distance(st.at), manhattan(st.at, s.leg.target)*beatsPerMove)/2 > s.deadline(st.next)
}

func (s *sweep) advanceLeg() {
	l := &s.leg
	if len(l.open.items) == 0 || l.arrivals == l.manner.width || l.open.items[0].rank > l.giveUp {
		s.endLeg()
		return
	}
	switch it := l.open.pop(); {
	case it.acts:
		if l.tries--; l.tries >= 0 {
			to := s.after(it.state, it.action)
			if to != nil && to.next == l.number && it.action.keys != 0 && l.dist == nil {
				to.cost += strayCost
			}
			s.admit(to)
		}
	case it.state.run.Fight() != nil:
		s.beginFight(it.state)
	case it.state.next > l.number:
		s.arrive(it)
	case l.tries > 0:
		s.offerActions(it)
	}
}

// strayCost is added to a move that leaves the known way where that is plain to follow.
const strayCost = beatsPerMove

func (s *sweep) arrive(it item) {
	l, st := &s.leg, *it.state
	st.run = s.pool.Copy(st.run)
	s.waiting = append(s.waiting, &st)
	l.arrivals++
	l.giveUp = min(l.giveUp, it.rank+l.manner.width*beatsPerMove)
	if s.furthest == nil || st.passed > int(s.furthest.next) {
		s.furthest, s.ended = st.trail, st.run.Steps()
	}
}

// offerActions queues what can be done from a state. Nothing is played until it comes to the front.
func (s *sweep) offerActions(it item) {
	l, st := &s.leg, it.state
	offer := func(a action, extra int) { l.open.push(item{rank: it.rank + extra, state: st, action: a, acts: true}) }
	level, here := st.run.Level(), s.distance(st.at)
	sliding := groundAt(st.run.World(), st.at).IsSlippery()
	if st.at == l.goal.from && (l.goal.deed == use || diagonal(l.goal.keys)) {
		offer(action{keys: l.goal.keys}, st.owed)
	}
	for _, d := range world.Compass() {
		to, extra := st.at.Step(d), st.owed
		switch {
		case sliding:
		case !level.Contains(to) || level.At(to)[0].Kind == world.Wall && groundAt(st.run.World(), to) == world.Wall:
			continue
		case to == l.goal.at && st.at == l.target:
		case to != l.goal.at && l.dist == nil:
			extra += strayCost
			fallthrough
		default:
			extra += max(beatsPerMove+s.distance(to)-here, 0)
		}
		offer(action{keys: d.Control()}, extra)
	}
	switch {
	case st.owed > 0:
		offer(action{beats: uint8(min(st.owed, beatsPerMove/2))}, 0)
	case sliding:
		offer(action{beats: 1}, 0)
	case l.manner.fine:
		offer(action{beats: 1}, 1)
	default:
		offer(action{beats: beatsPerMove / 2}, beatsPerMove/2)
	}
}

func diagonal(keys world.Controls) bool { return keys&(keys-1) != 0 }
