package tour

import (
	"sync"

	"marchingorder/internal/world"
)

// Prepare does about so many nodes of work on the rooms that may be offered next, and
// reports whether there is none left to do. Call it during every phase: while a fight
// goes on it prepares the next stop's rooms for each gain that will be on offer.
// A few hundred nodes take about a millisecond.
func (t *Tour) Prepare(nodes int) (idle bool) {
	for _, trial := range t.wanted() {
		for !trial.done {
			if nodes <= 0 {
				return false
			}
			nodes -= trial.advance()
		}
	}
	if t.Phase() == Preparing {
		t.offerRooms()
		t.save()
	}
	return true
}

// prepareAtOnce is Prepare with no end to its work, and a core for each room.
func (t *Tour) prepareAtOnce() {
	var all sync.WaitGroup
	for _, trial := range t.wanted() {
		all.Go(func() {
			for !trial.done {
				trial.advance()
			}
		})
	}
	all.Wait()
	t.Prepare(0)
}

// wanted lists the trials of the rooms that may be offered next.
func (t *Tour) wanted() (trials []*trial) {
	s, n := t.Stop(), len(t.stops)-1
	gains := s.Gains
	switch phase := t.Phase(); {
	case phase == Preparing && s.Gain == NotChosen:
		return t.trialsFor(n, Gain{}, t.band)
	case phase == Preparing:
		return t.trialsFor(n, gains[s.Gain], t.band)
	case phase == Fighting && n+1 < Stops:
		n++
		gains = gainsFor(t.Seed, n, t.band, t.Grade)
	case phase != ChoosingGain:
		return nil
	}
	for _, g := range gains {
		trials = append(trials, t.trialsFor(n, g, t.band.with(g, t.Grade))...)
	}
	return trials
}

// trialsFor gives one for each door of a stop, for the band that has taken that gain.
func (t *Tour) trialsFor(stop int, gain Gain, band Band) (trials []*trial) {
	for door := range Doors {
		key := trialKey{stop, door, gain}
		if t.trials[key] == nil {
			t.trials[key] = &trial{brief: brief{t.Options, stop, door, band}}
		}
		trials = append(trials, t.trials[key])
	}
	return trials
}

// offerRooms ends the phase Preparing, if both rooms are ready.
func (t *Tour) offerRooms() {
	var rooms []*Room
	for _, trial := range t.wanted() {
		if !trial.done {
			return
		}
		rooms = append(rooms, trial.room.offered(t.band.Hearts))
	}
	t.Stop().Rooms = rooms
}

// Autoplay plays on to the end, with dice for its choices. The player gives each round's
// orders. If accept is not nil, a room that it refuses is entered only if it refuses them all.
func (t *Tour) Autoplay(player func(*Stop) world.Orders, accept func(*Room) bool) {
	for !t.Over() {
		s, d := t.Stop(), t.Seed.dice(choiceStream, len(t.stops), int(t.Phase()))
		switch t.Phase() {
		case ChoosingGain:
			t.TakeGain(d.below(len(s.Gains)))
		case Preparing:
			t.prepareAtOnce()
		case ChoosingRoom:
			door := d.below(Doors)
			for tried := 1; tried < Doors && accept != nil && !accept(s.Rooms[door]); tried++ {
				door = (door + 1) % Doors
			}
			t.Enter(door)
		default:
			t.Play(player(s))
		}
	}
}

// BySolver is a player for Autoplay that follows each room's Line.
func BySolver(s *Stop) world.Orders { return s.Room().Line[len(s.Line)] }
