package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A manner says how a move or its test came about, where that changes the rules.
type manner uint8

const (
	ordinary    manner = iota
	pushed             // a block's: a button that it lands on is only marked (13.2)
	teleporting        // Chip's test at a teleport (12.2)
)

// exits gives the directions in which a creature may leave its square (6.1).
func (g *Game) exits(c *creature) world.Sides {
	lower := g.at(c.pos).lowerCode()
	if lower == trap && !c.freed {
		return 0
	}
	return ^(c.pos.Edges() | tileTraits[lower].walls)
}

// mayMove tests a move of a block or a monster (6). It changes nothing.
func (g *Game) mayMove(c *creature, d world.Dir) bool {
	return g.exits(c).Has(d) && g.at(c.pos.Step(d)).admits(c.class, d)
}

// admits is 6.4 for a block, and 6.5 for a monster.
func (s square) admits(mover class, d world.Dir) bool {
	judged := s.upperCode()
	if judged.is(chipTiles) {
		if mover == blockClass {
			return true
		}
		judged = s.lowerCode()
	}
	return judged.admits(mover, d) && s.lowerCode() != cloneMachine
}

// testChip tests a move of Chip's (6.1, 6.3). That may push a block or reveal a wall.
func (g *Game) testChip(d world.Dir, how manner) bool {
	if g.chip.pos.AtEdge(d) || how != teleporting && !g.exits(&g.chip.creature).Has(d) {
		return false
	}
	pos := g.chip.pos.Step(d)
	target := g.at(pos)
	ground := target.ground()
	if !ground.admits(chipClass, d) || !g.chip.canOpen(ground) || target.upperCode().is(chipTiles|cloneBlocks) {
		return false
	}
	switch ground {
	case blueWallReal, appearingWall:
		if how != teleporting {
			target.reveal()
		}
		return false
	case plainBlock:
		if !g.push(pos, d, how) || target.lowerCode() == cloneMachine {
			return false
		}
		return how == teleporting && target.ground() == plainBlock || g.testChip(d, how)
	}
	return target.lowerCode() != cloneMachine
}

// canOpen is false only at a socket or a door that stays shut (6.3 step 2).
func (c *chip) canOpen(ground code) bool {
	switch ground {
	case socket:
		return c.ChipsNeeded <= 0
	case doorBlue, doorRed, doorGreen, doorYellow:
		return c.HasKey(classic.KeyFor(ground.kind()))
	}
	return true
}

// reveal turns the ground into a wall (6.3 step 4).
func (s *square) reveal() {
	if s.upperCode() == s.ground() {
		s.upperBecomes(wall)
	} else {
		s.lowerBecomes(wall)
	}
}

// push has Chip push the block at a square, and reports whether it moved (7.1).
func (g *Game) push(pos classic.Square, d world.Dir, how manner) bool {
	block := g.blockAt(pos)
	if block == nil {
		return false
	}
	blocksManner := ordinary
	if how != teleporting {
		if block.sliding && (block.slideDir == d || block.slideDir == d.Back()) {
			return false // the Headbanger Rule
		}
		if s := g.at(pos); s.lowerCode() == plainBlock {
			s.lowerBecomes(floor)
		}
		blocksManner = pushed
	}
	if g.attempt(block, d, blocksManner) {
		return true
	}
	g.stopSliding(block) // a ram
	return false
}
