package route

import (
	"container/heap"
	"fmt"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// widths are how many ways of having done the route so far are kept, on each try.
// Most routes need only the first.
var widths = [...]int{1, 6, 40, 160}

// longestWait is the most moves that are spent waiting for any one action.
const longestWait = 100

// A StuckError says how far a route got, at its best.
type StuckError struct {
	Done  int // actions
	Next  string
	Run   *play.Run // one of the furthest states
	Notes string

	planned bool // the route said how to fight the last fight won
}

func (e *StuckError) Error() string {
	s := e.Run.Status()
	return fmt.Sprintf("stuck at %v with %d chips left, after %d actions and %d ticks: %s%s", s.Player, s.ChipsLeft, e.Done, s.Ticks, e.Next, e.Notes)
}

// Time finds waits with which the route wins, solving any fights on the way.
// The same level, ruleset and route always give the same replay.
func (r Route) Time(level *world.Level, rules world.Ruleset, setup world.Setup) (world.Replay, error) {
	return r.time(level, rules, setup, Thorough)
}

func (r Route) time(level *world.Level, rules world.Ruleset, setup world.Setup, effort Effort) (world.Replay, error) {
	start, err := play.Start(level, rules, setup)
	if err != nil {
		return world.Replay{}, err
	}
	t := &timer{fights: newFights()}
	var furthest *StuckError
	for _, t.width = range widths[:effort] {
		won, stuck := t.followChoosing(r, start)
		if won != nil {
			return play.Record(level, rules, setup, won.log()), nil
		}
		if furthest == nil || stuck.Done > furthest.Done {
			furthest = stuck
		}
	}
	return world.Replay{}, furthest
}

type timer struct {
	width int
	fights

	spare []*play.Run // of states that are finished with: making a run costs far more than copying one
	list  world.List
}

func (t *timer) follow(r Route, start *play.Run) (*state, *StuckError) {
	beam := []*state{{run: start}}
	t.plan = nil
	if first := t.after(beam[0], nil); first != nil {
		beam[0] = first
	}
	for done := 0; ; done++ {
		for _, s := range beam {
			if s.run.Outcome() == world.Won {
				return s, nil
			}
		}
		// When the actions run out, a slide may still carry the player to the exit.
		a, next := action{verb: walk, goal: world.Pos{X: -1}, last: true}, "the route ends without a win"
		if done < len(r) {
			a = r[done]
			a.last = done == len(r)-1
			next = fmt.Sprintf("no timing survives %q on line %d of the route", a.word, a.line)
		}
		if t.lost = false; a.fight != nil {
			t.plan, t.wonBefore = a.fight, beam[0].run.FightsWon()
		}
		reached := t.search(beam, a, done < len(r))
		if len(reached) == 0 {
			stuck := &StuckError{Done: done, Next: next, Run: beam[0].run}
			stuck.planned = t.plan != nil && stuck.Run.FightsWon() == t.wonBefore+1
			if t.lost {
				stuck.Notes = " (a fight there could not be won)"
			}
			return nil, stuck
		}
		beam = reached
	}
}

// search gives the earliest states in which the action has been done, or the
// level won. Only if mayWalk does a walk do anything but wait.
func (t *timer) search(from []*state, a action, mayWalk bool) []*state {
	var reached []*state
	open := &queue{}
	for _, s := range from {
		s.done, s.waited, s.kept, s.triggers = false, 0, true, nil
		heap.Push(open, s)
	}
	seen, visits := map[visit]bool{}, map[world.Pos]int{}
	deadline := world.MaxSteps
	consider := func(s *state) {
		at, v := s.run.Status().Player, visit{s.run.Hash(), s.done}
		if seen[v] || s.run.Steps() > deadline {
			return
		}
		seen[v] = true
		// A walk that strays onto the exit has not followed the route, unless nothing was left of it.
		if s.done || s.run.Outcome() == world.Won && (a.verb != walk || a.last) || a.verb == walk && (at == a.goal || slices.Contains(s.triggers, a.goal)) {
			reached, s.kept = append(reached, s), true
			deadline = min(deadline, s.run.Steps()+t.width*s.run.Rules().TicksPerMove())
			if s.done {
				return
			}
		}
		if visits[at]++; a.verb == walk && mayWalk && visits[at] > 2*t.width {
			return
		}
		for _, next := range t.successors(s, a, mayWalk) {
			heap.Push(open, next)
		}
	}
	for open.Len() > 0 {
		s := heap.Pop(open).(*state)
		if len(reached) < t.width {
			consider(s)
		}
		if !s.kept {
			t.spare = append(t.spare, s.run)
		}
	}
	return reached
}

type visit struct {
	hash uint64
	done bool
}

func (t *timer) successors(s *state, a action, mayWalk bool) []*state {
	var found []*state
	add := func(next *state, done bool, waited int) {
		if next != nil {
			next.done, next.waited = done, waited
			found = append(found, next)
		}
	}
	ticksPerMove := s.run.Rules().TicksPerMove()
	switch {
	case s.run.Outcome() == world.Won:
		return nil
	case a.verb == wait:
		add(t.idle(s, ticksPerMove), true, 0)
		return found
	case a.verb == walk && mayWalk:
		s.run.World().List(&t.list)
		for _, d := range world.Compass() {
			if !facesBlock(s.run.World(), &t.list, d) {
				add(t.press(s, d.Control(), true), false, 0)
			}
		}
	case a.verb != walk:
		add(t.press(s, a.controls, a.verb == move), true, 0)
	}
	if s.waited < 2*longestWait {
		add(t.idle(s, ticksPerMove/2), false, s.waited+1)
	}
	return found
}

// A queue gives states by their time, and those of one time as they came.
type queue struct {
	states []*state
	pushed int
}

func (q *queue) Len() int      { return len(q.states) }
func (q *queue) Swap(i, j int) { q.states[i], q.states[j] = q.states[j], q.states[i] }

func (q *queue) Less(i, j int) bool {
	a, b := q.states[i], q.states[j]
	if a.run.Steps() != b.run.Steps() {
		return a.run.Steps() < b.run.Steps()
	}
	return a.ticket < b.ticket
}

func (q *queue) Push(s any) {
	q.pushed++
	s.(*state).ticket = q.pushed
	q.states = append(q.states, s.(*state))
}

func (q *queue) Pop() any {
	last := q.states[len(q.states)-1]
	q.states = q.states[:len(q.states)-1]
	return last
}
