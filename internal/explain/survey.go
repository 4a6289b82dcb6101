// Package explain explains a level in play: who acts when, what is in a cell,
// and what is odd about the monster list (docs/inspector.md).
package explain

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// An Entry is a creature, as the inspector lists it.
type Entry struct {
	world.Actor
	// Turn is its place in the order of walking its list, from 1, or 0 if it is on none.
	Turn int
	Name string
	Note string // the most telling thing about its state, or ""
	// Next is the way that it next moves if the player stands still, or NoDir if that is not within a second.
	Next world.Dir
	Odd  bool // an Oddity is about it
	// Fighter is filled in during a fight.
	Fighter combat.Fighter
}

// A Survey describes the present of a run. Update it after the run has changed.
type Survey struct {
	Turns    []Entry // the monster list, in the order that it will be walked
	Slip     []Entry // the MS slip list, in order
	Others   []Entry // those who act but are on neither
	Oddities []Oddity
	// Fight is the fight that the lists are of, or nil for the puzzle.
	Fight *combat.Fight

	run      *play.Run
	list     world.List
	names    [world.NumKinds]string
	written  []Oddity     // of the level as its author wrote it
	swap     Oddity       // as the puzzle started
	doubled  map[int]bool // the slots of MS entries that started in one cell
	ahead    lookahead
	round    roundAhead
	followed int
	glanced  int         // the run's steps at the last Glance
	places   []world.Pos // the memory of the Oddities' Places
}

// NewSurvey starts to describe a run.
func NewSurvey(run *play.Run) *Survey {
	s := &Survey{run: run, followed: Nobody, written: writtenOddities(run.Level(), run.Rules())}
	for k := range world.NumKinds {
		s.names[k] = Name(k)
	}
	// Who was swapped or doubled shows only at the start, which may be long past.
	if start, err := play.Start(run.Level(), run.Rules(), run.Setup()); err == nil {
		start.World().List(&s.list)
		s.swap, s.doubled = swapIn(&s.list), doubledIn(&s.list)
	}
	s.Update()
	return s
}

// Update looks at the run again. While the run stands still it allocates nothing.
func (s *Survey) Update() { s.update(0) }

// Glance is Update for each frame of a screen. While a run goes on it looks ahead once in
// a decision's time, so the forecast may be two of Steam's frames old until the run stops.
func (s *Survey) Glance() {
	stale := 0
	if s.run.Steps() != s.glanced {
		stale = s.run.Rules().Traits().TicksPerDecision - 1
	}
	s.glanced = s.run.Steps()
	s.update(stale)
}

func (s *Survey) update(stale int) {
	if s.Fight = s.run.Fight(); s.Fight != nil {
		s.Fight.List(&s.list)
		s.round.update(s.Fight, s.followed)
	} else {
		s.run.World().List(&s.list)
		s.lookAhead(stale)
	}
	s.Turns, s.Slip, s.Others = s.Turns[:0], s.Slip[:0], s.Others[:0]
	for n := range s.list.Entries {
		s.Turns = append(s.Turns, s.entry(s.list.InTurn(n), n+1))
	}
	for n, a := range s.list.Slip {
		s.Slip = append(s.Slip, s.entry(a, n+1))
	}
	for _, a := range s.list.Others {
		// MS keeps a record of each block that has moved, but only sliding ones act.
		if a.Tile.Kind != world.Block || a.Flags&world.Active != 0 {
			s.Others = append(s.Others, s.entry(a, 0))
		}
	}
	s.findOddities()
}

func (s *Survey) entry(a world.Actor, turn int) Entry {
	e := Entry{Actor: a, Turn: turn, Name: s.names[a.Tile.Kind]}
	if k := a.Tile.Kind; k == world.Splash || k == world.Explosion || k == world.Block && a.Flags&world.Confined == 0 {
		e.Tile.Dir = world.NoDir // they have a facing under Steam, but it means nothing
	}
	if s.Fight != nil {
		e.Tile.Dir = a.Tile.Dir
		e.Fighter = s.Fight.Fighter(a.ID)
		e.Name = e.Fighter.String()
	} else if a.Flags&world.Active != 0 && a.Tile.Kind != world.Melinda {
		e.Name = s.names[world.Player] // whatever picture MS has painted
	}
	if s.Fight == nil {
		e.Next = s.ahead.futures[a.ID].next
	} else {
		e.Next, e.Note = s.round.next[a.ID], s.round.note(e.Fighter)
		e.Turn = slices.Index(s.round.turns, a.ID) + 1 // as on the board, where the band counts too
	}
	switch has := func(flag world.Flags) bool { return a.Flags&flag != 0 }; {
	case has(world.Decoy):
		e.Note, e.Odd = "decoy", true
	case isLost(a):
		e.Note, e.Odd = "unseen", true
	case has(world.Sliding):
		e.Note = "sliding"
	case has(world.Confined):
		e.Note = "confined"
	case has(world.Pushing):
		e.Note = "pushing"
	}
	switch {
	case e.Odd, e.Note == "has aimed":
	case a.Flags&world.Swapped != 0:
		e.Note, e.Odd = "swapped", true
	case s.Fight == nil && s.doubled[a.Slot]:
		e.Note, e.Odd = "doubled", true
	}
	return e
}

// isLost reports whether a is on the list and not on the map. A player who has
// left, or died, is nothing odd.
func isLost(a world.Actor) bool {
	k := a.Tile.Kind
	return a.Flags&world.Unseen != 0 && a.Flags&world.Active == 0 && !k.IsPlayer() && k != world.Splash && k != world.Explosion
}

// Progress gives how far a creature is through its move, from 0 to span. Span is 0 if it is not moving.
func (e *Entry) Progress() (done, span int) {
	if e.Remaining == 0 || e.Heading == world.NoDir {
		return 0, 0
	}
	return e.Span - e.Remaining, e.Span
}

// Walk says how the list is walked.
func (s *Survey) Walk() string {
	switch rules := s.run.Rules(); {
	case s.Fight != nil:
		return combat.OrderOfPlay(rules)
	case rules.Traits().ListForward:
		return "First slot to last. Each one chooses, moves and presses buttons before the next."
	case !rules.Traits().PlayerSwapped:
		return "Last slot to first, in passes. A move claims its cell as it starts."
	}
	return "Last slot to first. All choose, and then all move; a move claims its cell as it starts."
}

// HasSlipList reports whether the ruleset keeps one.
func (s *Survey) HasSlipList() bool { return s.run.Rules().Traits().SlipList }
