package follow

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// A course says where a sweep is to go, and how.
type course struct {
	goals []stop
	lead  line // played first, as it is

	// Until the goal called hardUntil it goes in the manner hard, and then in the manner easy.
	hard, easy manner
	hardUntil  int
	strict     bool // no goal counts until its needs are met
	dawdle     int  // beats to wait before setting off

	// solverNodes, if there are any, are for the solver to go on from the lead, with no guide.
	solverNodes int

	// If hurried, each goal must be reached before its beat, or while the manner is hard within slack of it.
	hurried bool
	slack   int
	// rejoin, if there is one, is a win under the same rules. Reaching one of its
	// positions before it does ends the sweep.
	rejoin *guide
}

// deadline gives the last beat at which a goal is worth reaching.
func (c *course) deadline(goal int) int {
	switch {
	case !c.hurried:
		return never
	case goal < min(c.hardUntil, len(c.goals)-1):
		return c.goals[goal].beat + c.slack
	}
	return c.goals[goal].beat - 1
}

// A manner is a way of going from goal to goal.
type manner struct {
	width  int  // how many ways of reaching each goal are kept
	detail deed // lesser stops are left out
	paced  bool // it pauses where the known win did, if it can
	fine   bool // it tries waits of one beat, and diagonals
	daring bool // it may push a block that the known win left alone, and do without one that it pushed
	settle int  // beats that it waits after each deed, if it can, for things to come to rest
}

// A state is a moment at which the player can act, or is in a fight, or has won.
type state struct {
	run    *play.Run
	trail  *trail
	at     world.Pos
	passed int // the goal after the last one reached
	next   int // the goal in hand, which is later if some are left out
	beat   int
	cost   int // beats, and penalties for straying
	owed   int // beats of a pause still to wait
}

// A sweep leads a run through a course, a leg at a time. It keeps its memory from one course to the next.
type sweep struct {
	course
	fights [][]world.Orders // that won before
	memory int
	start  *play.Run
	atlas  atlas
	pool   play.Pool
	walker walker
	list   world.List
	nodes  int

	catchingUp *play.Run // while the lead is played
	leadPlayed int
	waiting    []*state // for their legs
	leg        leg
	fight      *fight.Search
	fighter    *state
	solver     *solve.Search

	over     bool
	furthest *trail
	ended    int  // the step at which furthest ends
	won      bool // there
	rejoined int  // the step of course.rejoin that goes on from there, or 0
}

func (s *sweep) begin(start *play.Run, c course) {
	s.abandon()
	if start != s.start {
		s.start, s.pool = start, play.Pool{}
	}
	s.course, s.catchingUp, s.leadPlayed = c, s.pool.Copy(start), 0
	s.over, s.ended = false, c.lead.end().step
}

// line gives the furthest that the sweep got.
func (s *sweep) line() line { return s.lead.extended(s.furthest, s.ended) }

// advance works until it has done so many nodes in all, or is over.
func (s *sweep) advance(until int) {
	for !s.over && s.nodes < until {
		switch {
		case s.catchingUp != nil:
			s.catchUp()
		case s.fight != nil:
			s.advanceFight()
		case s.solver != nil:
			s.advanceSolver()
		case s.leg.goal != nil:
			s.advanceLeg()
		case len(s.waiting) > 0:
			s.beginLeg()
		default:
			s.over = true
		}
		s.nodes, s.atlas.nodes = s.nodes+s.atlas.nodes, 0
	}
}

// abandon drops the work in hand, and takes its runs back.
func (s *sweep) abandon() {
	s.endLeg()
	s.release(s.waiting)
	s.waiting, s.catchingUp, s.fight, s.solver = s.waiting[:0], nil, nil, nil
	s.over, s.furthest, s.won, s.rejoined = true, nil, false, 0
}

func (s *sweep) advanceSolver() {
	before := s.solver.Progress().Nodes
	outcome := s.solver.Run(1)
	s.nodes += 1 + s.solver.Progress().Nodes - before
	if s.over = outcome != solve.Searching; outcome == solve.Solved {
		s.lead.inputs = slices.Clip(s.lead.inputs)
		for _, in := range s.solver.Inputs() {
			s.lead.inputs = append(s.lead.inputs, world.TimedInput{Step: int32(s.ended), Input: in})
			s.ended++
		}
		s.won = true
	}
}

func (s *sweep) release(states []*state) {
	for _, st := range states {
		s.pool.Put(st.run)
	}
}

// catchUp plays a node's worth of the lead. With no copying, that is two moves.
func (s *sweep) catchUp() {
	run, end := s.catchingUp, s.lead.end()
	s.nodes++
	for range min(2*run.Rules().TicksPerMove(), end.step-run.Steps()) {
		var in world.Input
		if s.leadPlayed < len(s.lead.inputs) && int(s.lead.inputs[s.leadPlayed].Step) == run.Steps() {
			in = s.lead.inputs[s.leadPlayed].Input
			s.leadPlayed++
		}
		run.Step(in)
	}
	if run.Steps() < end.step {
		return
	}
	status := run.Status()
	first := &state{run: run, at: status.Player, passed: end.next, next: end.next, beat: status.Ticks / ticksPerBeat(run.Rules())}
	if s.solverNodes > 0 {
		s.solver = solve.New(run, solve.Limits{Nodes: s.solverNodes, Memory: s.memory})
	} else if first.next = s.goalFrom(first.next, run.World()); run.Level().Contains(first.at) {
		if settled := s.after(first, action{}); settled != nil {
			settled.owed += s.dawdle
			s.waiting = append(s.waiting, settled)
		}
	}
	s.pool.Put(run)
	s.catchingUp = nil
}

func (s *sweep) mannerAt(goal int) *manner {
	if goal < s.hardUntil {
		return &s.hard
	}
	return &s.easy
}

// goalFrom passes over the goals that are left out, or need nothing done.
func (s *sweep) goalFrom(next int, w world.World) int {
	last := len(s.goals) - 1
	for next < last && (s.goals[next].deed < s.mannerAt(next).detail || s.goals[next].done(w)) {
		next++
	}
	return min(next, last)
}

// The costs, in beats, of doing what the known win did not.
var offCourse = [...]int{pass: 0, touch: 3 * beatsPerMove, collect: 0, work: 12 * beatsPerMove, push: 16 * beatsPerMove}

// after gives the state that an action leads to, or nil if that is of no use.
func (s *sweep) after(from *state, a action) *state {
	s.nodes++
	run, w := s.pool.Copy(from.run), &s.walker
	if !w.play(run, from.run, from.at, a) {
		s.pool.Put(run)
		return nil
	}
	to := &state{run: run, at: w.status.Player, passed: from.passed, next: from.next, beat: w.status.Ticks / ticksPerBeat(run.Rules())}
	to.cost = from.cost + to.beat - from.beat + from.owed
	if a.keys == 0 {
		to.owed = max(from.owed-int(a.beats), 0)
		to.cost -= from.owed + from.owed - to.owed
	}
	if g := &s.goals[from.next]; g.deed == use && from.at == g.at && a.keys == g.keys {
		s.reach(to)
	} else if !s.tally(from, to) {
		s.pool.Put(run)
		return nil
	}
	to.trail = &trail{before: from.trail, step: int32(from.run.Steps()), next: int32(to.passed), keys: a.keys}
	return to
}

// tally counts the goals that the walker's hops reached and charges for the rest.
// It reports whether they are allowed.
func (s *sweep) tally(from, to *state) bool {
	for _, h := range s.walker.hops {
		switch g := &s.goals[to.next]; {
		case g.reachedBy(h), g.deed == push && h.to == g.at && s.mannerAt(to.next).daring:
			if !s.needsMet(g, to.run.World()) {
				return false
			}
			if h.pushed != (g.deed == push) {
				to.cost += offCourse[push]
			}
			s.reach(to)
		case h.pushed && !s.mannerAt(to.next).daring:
			return false
		case h.pushed:
			to.cost += offCourse[push]
		case s.rejoin == nil:
			k := groundAt(from.run.World(), h.to)
			if k == world.PopupWall && s.strict && s.goesBy(h.to, to.next) {
				return false
			}
			to.cost += offCourse[deedOn(k)]
		}
	}
	return true
}

// goesBy reports whether a cell is among the goals from one on.
func (s *sweep) goesBy(p world.Pos, next int) bool {
	return slices.ContainsFunc(s.goals[next:], func(g stop) bool { return g.at == p })
}

func (s *sweep) needsMet(g *stop, w world.World) bool {
	return !s.strict || !slices.ContainsFunc(g.needs, func(n need) bool { return !n.met(w, &s.list) })
}

func (s *sweep) reach(to *state) {
	if to.passed = min(to.next+1, len(s.goals)-1); s.goals[to.next].deed > pass && s.goals[to.next].deed != collect {
		to.owed = s.mannerAt(to.next).settle
	}
	if to.next = s.goalFrom(to.next+1, to.run.World()); s.mannerAt(to.next).paced {
		to.owed = max(to.owed, s.goals[to.next].pause)
	}
}

// beginFight plays the fight that a state is in as it was won before, or starts a search.
func (s *sweep) beginFight(st *state) {
	s.fighter = st
	if n := st.run.FightsWon(); n < len(s.fights) && fight.Line(s.fights[n]).Wins(st.run.Fight()) {
		s.endFight(s.fights[n])
		return
	}
	s.fight = fight.NewSearch(st.run.Fight(), fight.HintNodes)
}

func (s *sweep) advanceFight() {
	before := s.fight.Nodes()
	done := s.fight.Run(64)
	if s.nodes += 1 + s.fight.Nodes() - before; !done {
		return
	}
	if rounds, found := s.fight.Line(); found {
		s.endFight(rounds)
	}
	s.fight = nil
}

func (s *sweep) endFight(rounds []world.Orders) {
	st, step := *s.fighter, s.fighter.run.Steps()
	st.run = s.pool.Copy(st.run)
	played := 0
	for ; played < len(rounds) && st.run.Fight() != nil; played++ {
		st.run.Step(world.Ordering(rounds[played]))
	}
	s.nodes += played
	st.trail = &trail{before: st.trail, step: int32(step), next: int32(st.passed), rounds: rounds[:played]}
	st.at = st.run.Status().Player
	s.admit(s.after(&st, action{}))
	s.pool.Put(st.run)
}
