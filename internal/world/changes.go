package world

// Changes is all that a won fight hands the puzzle. The zero Changes changes
// nothing, and a frozen fight's has only a Reward.
//
// The fields take effect in the order in which they are written, between two
// ticks. Whoever is moved or joins stands at rest, as if the level had begun so:
// it holds a brown button down and is held by a shut trap, but presses no other
// button and sets off nothing else, since the fight has played all that out.
type Changes struct {
	// Removed has the cells, as the fight found them, whose block or monster is
	// gone: the blocks destroyed, and every monster drafted, fallen or not.
	Removed []Pos
	// Tiles are in the order in which they changed, so a cell may come twice.
	Tiles []TileChange

	// Toggled and TanksTurned say that green or blue buttons were pressed an odd
	// number of times. They reach the whole level, but not those who have Joined.
	Toggled, TanksTurned bool

	// Leader takes the player elsewhere, unless its two ends are the same.
	Leader Shift
	// Blocks keep their places on the list. They and the leader move all at once,
	// so one may end where another began.
	Blocks []Shift
	// Joined are the surviving monsters and the cloned blocks. They go to the end
	// of the list in this order. One is left out if its cell is taken or the list is full.
	Joined []Newcomer

	Taken  []Kind // the keys, boots and chips picked up; Tiles takes them off the map
	Spent  []Kind // the keys used up and the boots lost, one entry for each
	Reward Reward
}

// A TileChange turns a cell's topmost tile of one kind into another, or with To
// as Floor takes it away. A cell that has no such tile stays as it is.
//
// From is an item, or terrain that wears out as water, dirt, a door or a pop-up
// wall does. To is Floor, Dirt or Wall. Machinery never comes or goes.
type TileChange struct {
	Pos      Pos
	From, To Kind
}

// A Shift takes whoever stood on From when the fight began to To, where nobody else ends it.
type Shift struct {
	From, To Pos
	Facing   Dir // the way it last moved, and so will leave a trap; NoDir keeps its facing
}

// A Newcomer is a block, or one of the nine classic monsters with its facing.
type Newcomer struct {
	Tile Tile
	Pos  Pos
}
