package lynx

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Apply implements world.World.
func (g *Game) Apply(changes world.Changes) {
	for _, p := range changes.Removed {
		g.removeAt(classic.SquareAt(p))
	}
	for _, change := range changes.Tiles {
		if s := classic.SquareAt(change.Pos); g.ruleAt(s).kind == change.From {
			code, _ := world.Tile{Kind: change.To}.Code()
			g.setTerrain(s, terrain(code))
		}
	}
	if changes.Toggled {
		g.toggleWalls()
		g.toggleDue = !g.toggleDue // the fight has shown it already
	}
	if changes.TanksTurned {
		g.signalTanks()
	}
	if changes.Leader.From != changes.Leader.To {
		g.putDown(g.chip(), changes.Leader)
		g.stuck, g.hidden = false, false
	}
	g.shiftBlocks(changes.Blocks)
	for _, newcomer := range changes.Joined {
		g.join(newcomer)
	}
	if len(changes.Joined) > 0 {
		own := *g.layout // earlier copies of the game share it
		own.period = max(own.period, g.period())
		g.layout = &own
	}

	for _, item := range changes.Taken {
		g.collect(item)
	}
	g.inventory.Spend(changes.Spent)
	for _, item := range changes.Reward.Items {
		g.collect(item)
	}
	g.inventory.Grant(world.Reward{Chips: changes.Reward.Chips})
}

// looseOn gives the block or monster on a square that is no clone machine, or nil.
func (g *Game) looseOn(s square) *creature {
	if g.at(s).terrain == cloneMachine {
		return nil
	}
	return g.otherThanChipOn(s)
}

func (g *Game) removeAt(s square) {
	for c := g.looseOn(s); c != nil; c = g.looseOn(s) {
		g.unmark(s, claimed)
		g.stopCoasting(c)
		g.balked.remove(c.slot)
		g.vacate(c)
	}
}

// shiftBlocks finds all the blocks before it moves any, since one may end where another began.
func (g *Game) shiftBlocks(shifts []world.Shift) {
	blocks := make([]*creature, len(shifts))
	for n, shift := range shifts {
		if c := g.looseOn(classic.SquareAt(shift.From)); c != nil && c.class == blockClass {
			blocks[n] = c
			g.unmark(c.pos, claimed)
		}
	}
	for n, c := range blocks {
		if c != nil {
			g.putDown(c, shifts[n])
			g.mark(c.pos, claimed)
		}
	}
}

// putDown leaves c at rest at the end of a shift.
func (g *Game) putDown(c *creature, shift world.Shift) {
	to := classic.SquareAt(shift.To)
	g.clearAnimations(to)
	g.place(c, to)
	c.distance, c.speed, c.chosen, c.forced = 0, 0, world.NoDir, world.NoDir
	c.flags &= swapped
	if shift.Facing != world.NoDir {
		c.facing = shift.Facing
	}
	g.wake(c)
}

func (g *Game) clearAnimations(s square) {
	for c := g.animationOn(s); c != nil; c = g.animationOn(s) {
		g.endAnimation(c)
	}
}

func (g *Game) join(newcomer world.Newcomer) {
	s := classic.SquareAt(newcomer.Pos)
	if g.creatureOn(s) != nil {
		return
	}
	g.clearAnimations(s)
	if n, found := g.slotAtEnd(); found {
		g.fill(n, newCreature(newcomer.Tile, s))
		g.mark(s, claimed)
	}
}

// slotAtEnd finds the slot after the last that is in use, where a clone would
// take the first that is vacant. Only if the list can grow no more does it take that.
func (g *Game) slotAtEnd() (n slot, found bool) {
	end := len(g.list)
	for g.list[end-1].kind == nobody {
		end--
	}
	switch end {
	case g.mode.maxSlots():
		return g.freeSlot()
	case len(g.list):
		g.list = append(g.list, creature{slot: slot(end)})
	}
	return slot(end), true
}
