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
	sort   changeSort
	path   path
	cell   world.Pos // where it happened; for a push, where the block went
	detail uint8     // tells apart changes in one cell
	splash bool

	hash   uint64
	status world.Status
	fights int
}

// of fills in the state that the change leads to.
func (c change) of(run *play.Run) change {
	c.hash, c.status, c.fights = run.Hash(), run.Status(), run.FightsWon()
	return c
}

// classify tells what the move from a footprint to a cell changed.
func classify(from *footprint, what move, at world.Pos, run *play.Run, events []world.Event) change {
	c := change{cell: at}
	raise := func(sort changeSort, cell world.Pos) {
		if sort > c.sort {
			c.sort, c.cell = sort, cell
		}
	}
	if at != from.at {
		// MS reports neither pushes nor green buttons, having no sound for them.
		entered := from.run.World().Cell(at)[0].Kind
		raise(entering(entered), at)
		if entered == world.Block {
			c.cell, c.detail = beyond(at, what), uint8(what)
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
			c.detail = uint8(what)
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
	return c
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
