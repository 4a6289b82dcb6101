package ms

import (
	"slices"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Apply makes the changes that a won fight hands back.
func (g *Game) Apply(changes world.Changes) {
	for _, p := range changes.Removed {
		g.removeAt(classic.SquareAt(p))
	}
	for _, change := range changes.Tiles {
		g.at(classic.SquareAt(change.Pos)).change(change.From, change.To)
	}
	if changes.Toggled {
		g.toggle()
	}
	if changes.TanksTurned {
		g.reverseTanks(nil)
	}
	placed := g.shiftAll(changes.Leader, changes.Blocks)
	for _, newcomer := range changes.Joined {
		if c := g.join(newcomer); c != nil {
			placed = append(placed, c)
		}
	}
	for _, c := range placed {
		g.settleTraps(c)
	}
	if g.anyDead {
		g.buryDead()
	}

	for _, item := range changes.Taken {
		g.chip.Take(item)
	}
	g.chip.Spend(changes.Spent)
	g.chip.Grant(changes.Reward)
}

// removeAt takes away the block or monster on a square. A clone machine keeps its tile.
func (g *Game) removeAt(pos classic.Square) {
	s := g.at(pos)
	shown := s.showsBlockOrMonster()
	for _, c := range slices.Concat(g.monsters, g.blocks) {
		if c.pos == pos && !c.dead && !c.isDecoy() {
			shown = shown || s.upperCode() == c.picture()
			g.kill(c)
		}
	}
	s.unmarkLower(holding)
	if s.vacateMachine(); shown && s.lowerCode() != cloneMachine {
		s.lift()
	}
}

func (s square) showsBlockOrMonster() bool {
	return s.upperCode().is(monsterTiles) || s.upperCode().kind() == world.Block
}

// change makes a world.TileChange.
func (s *square) change(from, to world.Kind) {
	replacement := codeOf(world.Tile{Kind: to})
	switch {
	case s.upperCode().kind() == from && replacement == floor:
		s.lift()
	case s.upperCode().kind() == from:
		s.replace(replacement)
	case s.lowerCode().kind() == from:
		s.lowerBecomes(replacement)
	}
}

func codeOf(t world.Tile) code {
	c, _ := t.Code()
	return loadedCodes[c]
}

// shiftAll lifts Chip and the blocks before it puts any down, and gives those that it moved.
func (g *Game) shiftAll(leader world.Shift, blocks []world.Shift) (moved []*creature) {
	var lifted []*creature
	var shifts []world.Shift
	for _, shift := range blocks {
		if b := g.liftBlock(classic.SquareAt(shift.From)); b != nil {
			lifted, shifts = append(lifted, b), append(shifts, shift)
		}
	}
	if leader.From != leader.To {
		g.shiftChip(leader)
		moved = append(moved, &g.chip.creature)
	}
	for n, b := range lifted {
		b.shift(shifts[n])
		g.at(b.pos).cover(b.picture())
	}
	return append(moved, lifted...)
}

// liftBlock takes the block on a square off the map, and gives its record, or nil if there is none.
func (g *Game) liftBlock(pos classic.Square) *creature {
	s := g.at(pos)
	if s.upperCode().kind() != world.Block || s.lowerCode() == cloneMachine {
		return nil
	}
	b := g.blockAt(pos)
	if b != nil {
		g.stopSliding(b)
		s.unmarkLower(holding)
		s.lift()
	}
	return b
}

func (g *Game) shiftChip(shift world.Shift) {
	chip := &g.chip
	if s := g.at(chip.pos); s.upperCode().is(chipTiles) {
		s.lift()
	}
	chip.shift(shift)
	chip.hasGoal, chip.idle = false, 0
	g.at(chip.pos).cover(walkingChip)
	g.paintChip(chip.pos)
}

func (c *creature) shift(shift world.Shift) {
	c.pos, c.freed, c.disguised = classic.SquareAt(shift.To), false, false
	if shift.Facing != world.NoDir {
		c.facing = shift.Facing
	}
}

// join lists and paints a newcomer, and gives it, or nil if it has no room.
func (g *Game) join(newcomer world.Newcomer) *creature {
	pos := classic.SquareAt(newcomer.Pos)
	s := g.at(pos)
	if s.showsBlockOrMonster() || s.upperCode().is(chipTiles) || pos == g.chip.pos {
		return nil
	}
	var c *creature
	if newcomer.Tile.Kind == world.Block {
		if c = g.blockAt(pos); c != nil {
			c.facing = newcomer.Tile.Dir
		}
	} else if g.addMonster(monsterFrom(codeOf(newcomer.Tile), pos)) {
		c = g.monsters[len(g.monsters)-1]
	}
	if c == nil {
		return nil
	}
	s.cover(c.picture())
	if rests(c.kind) && !g.anyRester {
		own := *g.layout // earlier copies of the game share it
		own.anyRester = true
		g.layout = &own
	}
	return c
}

// settleTraps lets a creature that was put down hold a brown button, or be free
// of a trap whose button is held (4.4).
func (g *Game) settleTraps(c *creature) {
	switch g.at(c.pos).lowerCode() {
	case buttonBrown:
		g.openTrap(c.pos)
	case trap:
		g.enterTrap(c, trap, c.pos)
	}
}
