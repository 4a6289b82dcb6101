package solve

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A changeSort says how much a move matters. Later sorts matter more.
type changeSort uint8

const (
	none   changeSort = iota
	slight            // it may matter, but the flood walks on: dirt, a pop-up wall, a red button
	shift             // something is now arranged differently: toggle walls, tanks, tools
	push
	clearance // water is filled, or a bomb is gone
	gain      // a chip, an item, a door, a fight
	win
)

// A change is something that the player can bring about from a position.
type change struct {
	sort    changeSort
	path    path
	cell    world.Pos // where it happened; for a push, where the block went
	detail  uint8     // tells apart changes in one cell
	splash  bool
	guessed bool   // by a scan, so it has no hash
	marked  bool   // slight changes were made on the way
	layout  uint64 // what it does to a position's

	hash   uint64
	status world.Status
}

// of fills in the state that the change leads to.
func (c change) of(run *play.Run) change {
	c.hash, c.status = run.Hash(), run.Status()
	return c
}

// classify tells what the move from a footprint to a cell changed.
func classify(from *footprint, what move, at world.Pos, run *play.Run, events []world.Event) change {
	c, pushed, entered := change{cell: at, marked: from.marked}, false, world.Floor
	raise := func(sort changeSort, cell world.Pos) {
		if sort > c.sort {
			c.sort, c.cell = sort, cell
		}
	}
	if at != from.at {
		// MS reports neither pushes nor green buttons, having no sound for them.
		entered = from.run.World().Cell(at)[0].Kind
		raise(entering(entered), at)
		if entered == world.Block {
			c.cell, c.detail, pushed = beyond(at, what), uint8(what), true
		}
	}
	for _, e := range events {
		switch e.Kind {
		case world.ChipTaken, world.ItemTaken, world.DoorOpened, world.SocketOpened:
			raise(gain, e.Pos)
		case world.Robbed, world.ItemDropped, world.PlayerSwitched, world.Transformed:
			raise(shift, at)
		case world.BlockPushed:
			raise(push, beyond(at, what))
			c.detail, pushed = uint8(what), true
		case world.Splashed:
			if e.What.IsBlock() {
				raise(clearance, e.Pos)
				c.splash = !run.Rules().Traits().InstantMoves
			}
		case world.Exploded:
			raise(clearance, e.Pos)
			c.splash = !run.Rules().Traits().InstantMoves
		}
	}
	switch {
	case run.Outcome() == world.Won:
		raise(win, at)
	case run.Fight() != nil:
		raise(gain, at)
	case what == world.Cycle:
		raise(shift, at)
	}
	c.layout = from.layout ^ c.key(entered)
	if what&byPartner != 0 {
		c.notePartner(from.run, run)
	}
	if pushed {
		c.layout ^= cellKey(at, push) ^ cellKey(beyond(at, what), push)
	}
	return c
}

// notePartner makes a change of any step by the player of a split screen whom the flood does not walk.
func (c *change) notePartner(before, after *play.Run) {
	seat := before.Lead().Other()
	from, to := before.Seat(seat).Player, after.Seat(seat).Player
	if from == to {
		return
	}
	if c.sort < shift {
		c.sort, c.cell = shift, to
	}
	c.layout ^= cellKey(from, none) ^ cellKey(to, none)
}

// key tells the change's lasting effect from all others, leaving pushes aside.
// Making it twice cancels out, as pressing a green button does.
func (c *change) key(entered world.Kind) uint64 {
	switch {
	case c.sort == none, c.sort == push, c.sort == slight && entered == world.ButtonBrown:
		return 0
	case entered == world.ButtonGreen, entered == world.ButtonBlue:
		return cellKey(world.Pos{X: -int(entered)}, shift)
	}
	return cellKey(c.cell, c.sort)
}

func cellKey(p world.Pos, sort changeSort) uint64 {
	var h world.Hasher
	h.Add(uint64(uint16(p.X))<<24 | uint64(uint16(p.Y))<<8 | uint64(sort))
	h.Add(uint64(h) >> 32)
	return uint64(h)
}

func entering(k world.Kind) changeSort {
	switch k {
	case world.Block:
		return push
	case world.ButtonGreen, world.ButtonBlue, world.ButtonYellow, world.ButtonGrey, world.SwitchOff, world.SwitchOn:
		return shift
	case world.Dirt, world.PopupWall, world.ButtonRed, world.ButtonBrown, world.ButtonPink, world.ButtonOrange, world.Swivel, world.Turtle:
		return slight
	}
	return none
}

func beyond(p world.Pos, what move) world.Pos {
	for _, d := range world.Compass() {
		if what == d.Control() {
			return p.Step(d)
		}
	}
	return p
}
