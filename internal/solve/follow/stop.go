package follow

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A deed is what the player did at a stop. Later deeds matter more.
type deed uint8

const (
	pass    deed = iota
	touch        // it may matter: dirt, a pop-up wall, a red button
	collect      // a chip or an item, which need not be fetched twice
	work         // a door, a thief, a green button, a fight
	push
	use // a key pressed for its effect, without moving
	exit
)

// A stop is one place on a known way.
type stop struct {
	from, at world.Pos
	keys     world.Controls // that led there
	deed     deed
	what     world.Kind // the ground that was found there
	boots    boots      // worn on setting off for there
	needs    []need     // that are due by then

	step  int // of the known win, when it could next act
	beat  int // the time then
	pause int // the beats for which it stood idle before setting off for there
}

// A hop is the player's passing from one cell into another.
type hop struct {
	from, to world.Pos
	pushed   bool
}

// reachedBy reports whether a hop does what was done at the stop.
func (s *stop) reachedBy(h hop) bool {
	return h.to == s.at && s.deed != use && (s.deed != push || h.pushed && h.from == s.from)
}

// done reports that there is nothing left to fetch at the stop.
func (s *stop) done(w world.World) bool {
	if s.deed != collect {
		return false
	}
	cell := w.Cell(s.at)
	return !cell.Has(s.what)
}

// deedOn tells what it means to enter ground of a kind.
func deedOn(k world.Kind) deed {
	switch k {
	case world.DoorRed, world.DoorBlue, world.DoorYellow, world.DoorGreen, world.Socket, world.Thief, world.KeyThief, world.Transmogrifier,
		world.ButtonGreen, world.ButtonBlue, world.ButtonYellow, world.ButtonGrey, world.SwitchOff, world.SwitchOn:
		return work
	case world.Dirt, world.PopupWall, world.BlueWallFake, world.Swivel, world.Turtle,
		world.ButtonRed, world.ButtonBrown, world.ButtonPink, world.ButtonBlack, world.ButtonOrange:
		return touch
	}
	if k.Layer() == world.ItemLayer {
		return collect
	}
	return pass
}

// groundAt gives the topmost tile of a cell that is neither a creature nor lies over items.
func groundAt(w world.World, p world.Pos) world.Kind {
	cell := w.Cell(p)
	return groundOf(&cell)
}

func groundOf(cell *world.Cell) world.Kind {
	for i := range cell {
		if k := cell[i].Kind; k.Layer() <= world.ItemLayer {
			return k
		}
	}
	return world.Floor
}

func manhattan(a, b world.Pos) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

// appendHops adds the hops of one tick, in which the player went from one cell to
// another. The run called before shows the map as it was.
func appendHops(hops []hop, before *play.Run, from, to world.Pos, events []world.Event) []hop {
	var taken world.Controls
	pushed, bumped := false, false
	for i := range events {
		switch e := &events[i]; e.Kind {
		case world.CommandTaken:
			taken = e.Input.Controls
		case world.BlockPushed:
			pushed = true
		case world.Bumped:
			bumped = true
		}
	}
	w := before.World()
	add := func(from, to world.Pos) {
		// MS reports no pushes, having no sound for them; but its blocks are tiles.
		hops = append(hops, hop{from, to, pushed || w.Cell(to)[0].Kind == world.Block})
	}
	if width, height := w.Size(); to.X < 0 || to.Y < 0 || to.X >= width || to.Y >= height {
		return hops
	}
	// A boost is a slide and a step in one tick (MS 11.8).
	if !bumped && manhattan(from, to) != 1 && groundAt(w, from).IsSlippery() {
		for _, d := range world.Compass() {
			if mid := to.Step(d.Back()); taken == d.Control() && manhattan(from, mid) == 1 && before.Level().Contains(mid) {
				add(from, mid)
				from = mid
			}
		}
	}
	if to != from {
		add(from, to)
	}
	return hops
}
