package world

// A Seat is the place of one of the two people who steer a split-screen level
// (Steam 43.4). Every other level has only the first.
type Seat uint8

// The seats.
const (
	FirstSeat Seat = iota
	SecondSeat
	NumSeats
)

// Other gives the seat that this is not.
func (s Seat) Other() Seat { return s ^ 1 }

// Pressing gives the input in which this seat holds c down, and the other nothing.
func (s Seat) Pressing(c Controls) Input {
	if s == SecondSeat {
		return Input{Kind: Press, Second: c}
	}
	return Pressing(c)
}

// Of gives the controls that a seat presses.
func (in Input) Of(s Seat) Controls {
	if s == SecondSeat {
		return in.Second
	}
	return in.Controls
}

// With gives the input that presses all that either of two does.
func (in Input) With(other Input) Input {
	return Input{Kind: Press, Controls: in.Controls | other.Controls, Second: in.Second | other.Second}
}

// A Splitter is a World whose ruleset has split screens.
type Splitter interface {
	// Split reports whether the level began with a player for each seat.
	Split() bool
	// Lead gives the seat that Status and Ready describe. It is the first, until
	// the second is the only one with a player, or the one whose player has died.
	Lead() Seat
	// Seat describes a seat's player, and still that one after it has died or left.
	Seat(s Seat) SeatStatus
}

// A SeatStatus is how one seat's player stands. Its fields mean what those of Status do.
type SeatStatus struct {
	Playing   bool // it has a player on the map
	Ready     bool // as World.Ready
	ID        int  // of its Actor
	Player    Pos
	OnHint    bool
	Inventory Inventory
}
