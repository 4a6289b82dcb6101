package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// Times under Lynx and Steam, in ticks.
const (
	TicksPerRound = 4
	ticksToWalk   = 4
	ticksToSlide  = 2 // a blob takes twice as long over either
)

// slipsPerRound is how many times MS walks the slip list in a round.
const slipsPerRound = 2

// walkInOneShot plays a round under MS: the list from front to back, with the
// party at its head, then the slip list. Each move is over before the next begins.
func (f *Fight) walkInOneShot(orders *world.Orders) {
	for i := uint8(0); i < f.numListed; i++ { //nolint:intrange // The list grows, by whoever splits off or is cloned.
		if id := f.list[i]; !f.fighters[id].has(world.Slow) || f.rounds%2 == 0 {
			f.turnInOneShot(int(id), orders)
		}
	}
	for range slipsPerRound {
		f.walkSlipList()
	}
}

func (f *Fight) turnInOneShot(id int, orders *world.Orders) {
	if a := &f.fighters[id]; !a.atRest() || !a.role.takesTurns() || f.decided() {
		return
	}
	if dir := f.act(id, orders); dir != world.NoDir {
		f.jump(id, dir, Stepped)
	}
	f.checkWon()
}

func (f *Fight) walkSlipList() {
	for i := 0; i < int(f.numSlipping) && !f.decided(); {
		id := f.slip[i]
		if dir := f.slideOn(int(id)); dir != world.NoDir {
			f.jump(int(id), dir, Slid)
			f.checkWon()
		}
		// Any number may have left the list meanwhile, and the rest have moved up.
		if at := slices.Index(f.slip[:f.numSlipping], id); at >= 0 {
			i = at + 1
		}
	}
}

// walkInTicks plays a round under Lynx and Steam. Each tick walks the list from
// back to front: once to choose, and once to move.
func (f *Fight) walkInTicks(orders *world.Orders) {
	for tick := 0; tick < TicksPerRound && !f.decided(); tick++ {
		if f.timeline != nil {
			f.timeline.tick = tick
		}
		f.choosePass(tick, orders)
		if !f.decided() {
			f.setOff(tick)
			f.movePass()
		}
	}
}

// choosePass lets each one at rest claim a cell. Only the ice claims one for
// anybody after the round's first tick, so that a round is one move.
func (f *Fight) choosePass(tick int, orders *world.Orders) {
	for i := int(f.numListed) - 1; i >= 0 && !f.decided(); i-- {
		id := int(f.list[i])
		a := &f.fighters[id]
		var dir world.Dir
		switch {
		case a.hp == 0 || a.remaining > 0:
		case a.slide != world.NoDir:
			dir = f.slideOn(id)
		case tick == 0 && a.role.takesTurns():
			dir = f.act(id, orders)
			f.checkWon()
		}
		if dir != world.NoDir {
			a.claim, a.facing = dir, dir
			a.shape.stamp(a.at.step(dir), &f.taken)
			if a.slide == world.NoDir {
				f.note(Claimed, id, a.at, a.at.step(dir), 0)
			}
		}
	}
}

// setOff starts every claimed move. Only now are the cells left behind free.
func (f *Fight) setOff(tick int) {
	for i := int(f.numListed) - 1; i >= 0; i-- {
		id := int(f.list[i])
		a := &f.fighters[id]
		if a.claim == world.NoDir {
			if tick == 0 && a.hp > 0 && a.remaining > 0 {
				f.noteTravel(id, tick) // the rest of a move begun last round
			}
			continue
		}
		a.span = ticksToWalk
		if a.slide != world.NoDir {
			a.span = ticksToSlide
		}
		if a.has(world.Slow) {
			a.span *= 2
		}
		a.remaining = a.span
		f.blame(id)
		f.leave(id, a.claim, a.slide == world.NoDir)
		f.noteTravel(id, tick)
	}
	if f.timeline != nil {
		f.timeline.now += tickTime
	}
}

func (f *Fight) movePass() {
	for i := int(f.numListed) - 1; i >= 0 && !f.decided(); i-- {
		id := int(f.list[i])
		if a := &f.fighters[id]; a.hp > 0 && a.remaining > 0 {
			if a.remaining--; a.remaining == 0 {
				f.finishMove(id)
				f.checkWon()
			}
		}
	}
}

func (f *Fight) finishMove(id int) {
	a := &f.fighters[id]
	a.remaining = 0
	f.blame(id)
	f.arrive(id, a.at.step(a.heading.Back()), a.heading)
}

// land finishes the moves that were under way when the fight was won, so that
// the puzzle is handed nobody between two cells. Steps only claimed are not taken.
func (f *Fight) land() {
	for id := range int(f.numFighters) {
		f.unclaim(&f.fighters[id])
	}
	for i := int(f.numListed) - 1; i >= 0; i-- {
		if id := int(f.list[i]); f.fighters[id].hp > 0 && f.fighters[id].remaining > 0 {
			f.finishMove(id)
		}
	}
	f.noteMovedAims()
}

// act takes one turn, and gives the way to a free cell if the turn is a step.
func (f *Fight) act(id int, orders *world.Orders) world.Dir {
	f.blame(id)
	f.note(Began, id, f.fighters[id].at, f.fighters[id].at, 0)
	if id < f.party {
		return f.obey(id, orders[id])
	}
	return f.prowl(id)
}
