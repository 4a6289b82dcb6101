// Package tour is the Tour: a run of nine generated fights, from a seed (docs/tour.md).
//
// A [Tour] has no screen. Its [Phase] says what it waits for, it saves itself after
// every change, and it generates rooms only inside [Tour.Prepare], a slice at a time.
package tour

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// The shape of a Tour.
const (
	Acts       = 3
	StopsInAct = 3
	Stops      = Acts * StopsInAct
	Doors      = 2 // the rooms on offer at each stop
	// FreeTakeBacks is how many rounds may be taken back in each fight of an unaided run.
	FreeTakeBacks = 1
)

// ActOf gives the act that a stop is in. Both count from 0.
func ActOf(stop int) int { return stop / StopsInAct }

// IsBoss reports whether a stop ends its act.
func IsBoss(stop int) bool { return stop%StopsInAct == StopsInAct-1 }

// Options are all that decides a Tour, besides the player's choices.
type Options struct {
	Seed  Seed
	Rules world.Ruleset
	Grade Grade
}

// A Phase is what a Tour waits for.
type Phase uint8

// The phases.
const (
	ChoosingGain Phase = iota
	Preparing          // the rooms are not ready: call Prepare
	ChoosingRoom
	Fighting
	Won
	Lost
)

// NotChosen stands for a choice that has yet to be made, or that there never was.
const NotChosen = -1

// A Stop is one of a Tour's fights, with the choices before it.
type Stop struct {
	Gains []Gain // none at the first stop
	Gain  int    // the index of the one taken
	Rooms []*Room
	Door  int // the index of the room entered

	Line      fight.Line    // the rounds played
	Fight     *combat.Fight // as they have left it. Each round makes a new one.
	TakenBack int
}

// Room gives the room that was entered, or nil.
func (s *Stop) Room() *Room {
	if s.Door == NotChosen {
		return nil
	}
	return s.Rooms[s.Door]
}

// Medals gives those that the stop's fight has earned.
func (s *Stop) Medals() combat.Medals {
	if s.Fight == nil {
		return combat.Medals{}
	}
	return s.Fight.Medals(s.Room().Par())
}

// A Tour is one run. A method that its phase does not allow does nothing.
type Tour struct {
	Options
	store *store.Store // nil for one that is not saved
	saved store.Tour   // as it last was
	first []world.Member
	band  Band
	stops []*Stop
	aided bool
	gone  bool // it was given up

	trials map[trialKey]*trial
}

type trialKey struct {
	stop, door int
	gain       Gain
}

// Begin starts a Tour, and saves it in s unless that is nil.
func Begin(s *store.Store, o Options) *Tour {
	t := newTour(o, startingBand(o.Seed))
	t.store = s
	t.save()
	return t
}

func newTour(o Options, members []world.Member) *Tour {
	t := &Tour{Options: o, first: members, stops: []*Stop{{Gain: NotChosen, Door: NotChosen}}, trials: map[trialKey]*trial{}}
	for _, m := range members {
		t.band = t.band.with(Gain{Kind: GainMember, Member: m}, o.Grade)
	}
	return t
}

// Stops lists those that have been come to. The caller must not change them.
func (t *Tour) Stops() []*Stop { return t.stops }

// Stop gives the last of them.
func (t *Tour) Stop() *Stop { return t.stops[len(t.stops)-1] }

// Band gives the band as it stands between fights.
func (t *Tour) Band() Band { return t.band.clone() }

// Phase tells what the Tour waits for.
func (t *Tour) Phase() Phase {
	switch s := t.Stop(); {
	case t.gone || s.Fight != nil && s.Fight.Outcome() == world.Lost:
		return Lost
	case s.Fight != nil && s.Fight.Outcome() == world.Won:
		return Won // or there would be a further stop
	case s.Fight != nil:
		return Fighting
	case len(s.Gains) > 0 && s.Gain == NotChosen:
		return ChoosingGain
	case s.Rooms == nil:
		return Preparing
	}
	return ChoosingRoom
}

// Over reports whether the run has been won or lost.
func (t *Tour) Over() bool { return t.Phase() >= Won }

// TakeGain takes the ith of the stop's gains.
func (t *Tour) TakeGain(i int) {
	if s := t.Stop(); t.Phase() == ChoosingGain && i >= 0 && i < len(s.Gains) {
		s.Gain, t.band = i, t.band.with(s.Gains[i], t.Grade)
		t.offerRooms()
		t.save()
	}
}

// Enter begins the fight in the ith of the stop's rooms.
func (t *Tour) Enter(i int) {
	if s := t.Stop(); t.Phase() == ChoosingRoom && i >= 0 && i < len(s.Rooms) {
		s.Door, s.Fight = i, s.Rooms[i].Fight()
		clear(t.trials)
		t.save()
	}
}

// Play plays a round. If that wins any fight but the last, the Tour goes on to the next stop.
func (t *Tour) Play(orders world.Orders) {
	if t.Phase() != Fighting {
		return
	}
	s, n := t.Stop(), len(t.stops)
	s.Line, s.Fight = append(s.Line, orders), fight.Line{orders}.From(s.Fight)
	if s.Fight.Outcome() == world.Won {
		if t.band = t.band.after(s.Fight, n-1, t.Grade); n < Stops {
			t.stops = append(t.stops, &Stop{Gains: gainsFor(t.Seed, n, t.band, t.Grade), Gain: NotChosen, Door: NotChosen})
		}
	}
	t.save()
}

// TakeBack takes back the last round of a fight that is still being fought, and
// reports whether there was one. More than FreeTakeBacks in a fight make the run aided.
func (t *Tour) TakeBack() bool {
	s := t.Stop()
	if t.Phase() != Fighting || len(s.Line) == 0 {
		return false
	}
	s.Line = slices.Clip(s.Line[:len(s.Line)-1])
	s.Fight, s.TakenBack = s.Line.From(s.Room().Fight()), s.TakenBack+1
	t.aided = t.aided || s.TakenBack > FreeTakeBacks
	t.save()
	return true
}

// MarkAided records that the player has had help, such as a hint.
func (t *Tour) MarkAided() {
	if !t.aided && !t.Over() {
		t.aided = true
		t.save()
	}
}

// Aided reports whether the player has had help.
func (t *Tour) Aided() bool { return t.aided }

// GiveUp ends the run as lost.
func (t *Tour) GiveUp() {
	if !t.Over() {
		t.gone = true
		t.save()
	}
}

// The points for a fight in the first act, at the first grade.
const (
	pointsToWin   = 100
	pointsAMedal  = 50
	percentAGrade = 25
)

// Points gives what the nth stop has scored.
func (t *Tour) Points(n int) int {
	medals, points := t.stops[n].Medals(), 0
	if medals.Won {
		points = pointsToWin * (1 + ActOf(n))
	}
	for _, earned := range []bool{medals.Unhurt, medals.Quick} {
		if earned {
			points += pointsAMedal * (1 + ActOf(n))
		}
	}
	return points * (100 + percentAGrade*int(t.Grade)) / 100
}

// Score sums the points of every stop.
func (t *Tour) Score() (score int) {
	for n := range t.stops {
		score += t.Points(n)
	}
	return score
}
