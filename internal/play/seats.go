package play

import "marchingorder/internal/world"

// Split reports whether two people steer, each with a view of their own (Steam 43.4).
func (r *Run) Split() bool {
	w, ok := r.world.(world.Splitter)
	return ok && w.Split()
}

// Lead gives the seat that Status and Ready describe.
func (r *Run) Lead() world.Seat {
	if w, ok := r.world.(world.Splitter); ok {
		return w.Lead()
	}
	return world.FirstSeat
}

// Seat describes one seat's player. Unless the run is Split, it gives the zero status.
func (r *Run) Seat(s world.Seat) world.SeatStatus {
	if !r.Split() {
		return world.SeatStatus{}
	}
	return r.world.(world.Splitter).Seat(s)
}

// Steerable gives the seat that is wanted, or the lead if that one has no player.
func (r *Run) Steerable(wanted world.Seat) world.Seat {
	if r.Seat(wanted).Playing {
		return wanted
	}
	return r.Lead()
}

// ReadyFor is Ready, of every player whom an input steers. If it steers none, it is Ready.
func (r *Run) ReadyFor(in world.Input) bool {
	steers := false
	for s := range world.NumSeats {
		if seat := r.Seat(s); seat.Playing && in.Of(s) != 0 {
			if steers = true; !seat.Ready {
				return false
			}
		}
	}
	return steers && r.fight == nil || r.Ready()
}
