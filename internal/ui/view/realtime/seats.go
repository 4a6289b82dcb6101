package realtime

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// A Half is one person's share of the devices on a split screen.
type Half uint8

// The halves. Fingers, the mouse and the first gamepad belong to MainHalf.
const (
	MainHalf Half = iota
	SecondHalf
	numHalves
)

// Actions gives a half's action for each bit of world.Controls.
func (h Half) Actions() [7]input.Action {
	if h == SecondHalf {
		return [...]input.Action{input.SecondNorth, input.SecondEast, input.SecondSouth, input.SecondWest, input.SecondDrop, input.SecondCycle, input.SecondSwitch}
	}
	return [...]input.Action{input.North, input.East, input.South, input.West, input.Drop, input.Cycle, input.Switch}
}

// sense gives the controls that a half has down, and those that have just gone down.
func (h Half) sense(in *input.State) (down, struck world.Controls) {
	for bit, action := range h.Actions() {
		if in.Held(action) {
			down |= 1 << bit
		}
		if in.Pressed(action) {
			struck |= 1 << bit
		}
	}
	return down, struck
}

// Sense feels the controls that the player has down.
func (h *KeyReader) Sense(in *input.State) { h.Feel(MainHalf.sense(in)) }

// A grip is how a half stood at the last update.
type grip struct {
	seat world.Seat
	// stale was down when the half came to this seat, and was meant for the other.
	stale world.Controls
}

// Steered gives the seat that a half steers. Once one seat has no player, both steer the other.
func (g *Game) Steered(h Half) world.Seat {
	if h == SecondHalf {
		return g.Steerable(g.mainSeat.Other())
	}
	return g.Steerable(g.mainSeat)
}

// Swap gives each half the other's seat.
func (g *Game) Swap() { g.mainSeat = g.mainSeat.Other() }

// sense gives each seat's reader the keys that steer it.
func (g *Game) sense(in *input.State) {
	for i := range g.readers {
		g.readers[i].KeyOptions = g.KeyOptions
	}
	if !g.Split() {
		g.readers[world.FirstSeat].Sense(in)
		return
	}
	var down, struck [world.NumSeats]world.Controls
	for h := range numHalves {
		held, pressed := h.sense(in)
		grip, seat := &g.grips[h], g.Steered(h)
		if grip.seat != seat {
			grip.seat, grip.stale = seat, held
		}
		grip.stale &= held &^ pressed
		down[seat] |= held &^ grip.stale
		struck[seat] |= pressed
	}
	for seat := range g.readers {
		g.readers[seat].Feel(down[seat], struck[seat])
	}
}

// ForgetKeys drops every press that has not been used. Keys that stay down still count.
func (g *Game) ForgetKeys() {
	for i := range g.readers {
		g.readers[i].Forget()
	}
}

// readers has a KeyReader for each seat. The second's is idle, but on a split screen.
type readers [world.NumSeats]KeyReader

func (r *readers) eager() bool { return r[world.FirstSeat].Eager() || r[world.SecondSeat].Eager() }

func (r *readers) busy() bool { return r[world.FirstSeat].Busy() || r[world.SecondSeat].Busy() }

func (r *readers) read() world.Input {
	in := r[world.FirstSeat].Read()
	in.Second = r[world.SecondSeat].Read().Controls
	return in
}

func (r *readers) took(events []world.Event) {
	for i := range r {
		r[i].Took(events)
	}
}

// strikeAgain takes the directions that are down as newly pressed.
func (r *readers) strikeAgain() {
	for i := range r {
		r[i].Feel(r[i].down, r[i].down&directions)
	}
}
