package world

// Flags describe an Actor's state.
type Flags uint16

// The flags.
const (
	// Active marks the player who has the controls.
	Active Flags = 1 << iota
	Sliding
	Pushing
	// Confined is held by a trap or a clone machine.
	Confined
	// Unseen is on the list but not drawn: a despawned actor, a player who has
	// left, an MS entry whose tile is gone.
	Unseen
	// Painted says that the top tile of its cell is its picture, as under MS,
	// so that whoever draws the actor leaves that tile out.
	Painted
	// Swapped marks the two entries that Lynx exchanged at the start (Lynx 4.2).
	Swapped
	// Decoy marks an entry that never acts (MS 4.2).
	Decoy
)

// An Actor is a view of one creature, block or effect.
type Actor struct {
	ID    int // stays the same while it lives, and may then be used again
	Slot  int // its number on the list, as traces count it; -1 if it is not on it
	Tile  Tile
	Pos   Pos // while it moves, the cell that it is entering
	Flags Flags

	// Heading is the way it is travelling, or on the slip list will slide next.
	Heading Dir
	// It is Remaining/Span of a cell short of Pos, and at rest if Remaining is
	// 0. For an effect or lit dynamite, that is how much of its life is left.
	Remaining, Span int

	Inventory Inventory
}

// A List is the monster list of a running world or of a fight.
type List struct {
	Entries  []Actor // from front to back, without the dead
	Backward bool    // it is walked from back to front
	Others   []Actor // those who act but are not on it, such as the player under MS
	Slip     []Actor // the MS slip list, in order
}

// Reset empties the list and keeps its memory.
func (l *List) Reset() {
	*l = List{Entries: l.Entries[:0], Others: l.Others[:0], Slip: l.Slip[:0]}
}

// InTurn gives the entry that acts nth, counting from 0.
func (l *List) InTurn(n int) Actor {
	if l.Backward {
		n = len(l.Entries) - 1 - n
	}
	return l.Entries[n]
}

// A Try is a direction that a monster considers.
type Try struct {
	ID   int // the Actor's
	From Pos
	Dir  Dir
	Open bool
}
