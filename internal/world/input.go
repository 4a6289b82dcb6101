package world

// Controls is a set of things pressed.
type Controls uint8

// The controls. The four directions have the values of their Sides.
const (
	GoNorth Controls = 1 << iota
	GoEast
	GoSouth
	GoWest
	Drop
	Cycle
	Switch
)

// Control gives the control that moves in direction d.
func (d Dir) Control() Controls { return Controls(d.Side()) }

// Sides gives the directions in the set.
func (c Controls) Sides() Sides { return Sides(c) & AllSides }

// An InputKind says which of an Input's fields count.
type InputKind uint8

// The kinds of input.
const (
	// Keep leaves what is held as it is. Under MS and Lynx that is a command
	// not yet taken (Formats 5.2); under Steam, the controls that are down.
	Keep InputKind = iota
	// Press replaces what is held with Controls, which may be none.
	Press
	// ClickBy is a click X, Y cells from where the player is when it is taken (MS 10.3).
	ClickBy
	// ClickAt is a click on the cell X, Y.
	ClickAt
	// Round is a round of a fight, played with Orders. Engines never see it.
	Round
)

// An Input is what the player does in one step of an attempt: a tick of the
// puzzle, or a round of a fight. The zero Input is Keep.
type Input struct {
	Kind     InputKind
	Controls Controls
	Second   Controls // with Press, those of the second person on a split screen (Steam 43.4)
	X, Y     int8
	Orders   Orders
}

// Pressing gives the input that holds c down.
func Pressing(c Controls) Input { return Input{Kind: Press, Controls: c} }

// Ordering gives the input that plays a round.
func Ordering(orders Orders) Input { return Input{Kind: Round, Orders: orders} }
