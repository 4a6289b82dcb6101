package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// attempt has a block or monster attempt a move, and reports whether it succeeded (8.1).
func (g *Game) attempt(c *creature, d world.Dir, how manner) bool {
	if g.mayMove(c, d) {
		g.move(c, d, how)
		return true
	}
	g.refuse(c, d)
	return false
}

// refuse is 8.6 for a block or monster.
func (g *Game) refuse(c *creature, d world.Dir) {
	if lower := g.at(c.pos).lowerCode(); !c.sliding && lower != trap && lower != cloneMachine {
		c.facing = d
		g.paint(c)
	}
}

// move makes a block's or monster's move that has been allowed (8.1).
func (g *Game) move(c *creature, d world.Dir, how manner) {
	origin, entered := c.pos, c.pos.Step(d)
	from, to := g.at(origin), g.at(entered)

	// 1. Set off.
	c.facing, c.freed = d, false
	if c.disguised && from.lowerCode() == trap {
		from.unmarkLower(holding)
	}

	// 2. Meet the tile.
	var met tile
	if c.class == blockClass {
		met = to.upper()
		g.blockMeets(c, met, entered)
	} else {
		met = to.pastChip()
		g.monsterMeets(c, met, entered)
	}
	landing := entered
	if met.isLiveTeleport() {
		landing = g.teleportExit(c, entered)
	}

	// 3. Leave, and 4. die.
	if from.lowerCode() != cloneMachine {
		from.lift()
	}
	if c.dead {
		from.vacateMachine()
		return
	}

	// 6. Land, and 7. press, with the position still the origin.
	g.at(landing).cover(c.picture())
	if met.is(buttons) {
		g.landOnButton(c, met.code, landing, how)
	}
	c.pos = landing
	from.vacateMachine()

	// 9. Traps.
	if met.code == trap || g.at(landing).lowerCode() == trap {
		g.enterTrap(c, met.code, origin)
	}

	// 10. Outcome, and 11. sliding.
	if to.lowerCode().is(chipTiles) {
		g.landOnChip(c, from)
	} else {
		g.slideOn(c, met.code)
	}
}

// vacateMachine lets a clone machine in the lower layer clone again (8.1 steps 4 and 8).
func (s *square) vacateMachine() {
	if s.lowerCode() == cloneMachine {
		s.unmarkLower(busy)
	}
}

// blockMeets is 8.3, but for teleports.
func (g *Game) blockMeets(block *creature, met tile, entered classic.Square) {
	switch to := g.at(entered); met.code {
	case floor:
		to.lift()
	case water:
		to.upperBecomes(dirt)
		g.kill(block)
		g.report(world.Splashed, world.Block, entered)
	case bomb:
		g.explode(block, entered)
	}
	if g.at(block.pos).upperCode().kind() == world.Player {
		block.disguised = true
	}
}

// monsterMeets is 8.4, but for teleports. Immunity goes by the tile at the
// origin, which need not be the monster's own.
func (g *Game) monsterMeets(m *creature, met tile, entered classic.Square) {
	switch met.code {
	case water:
		if g.at(m.pos).upperCode().kind() != world.Glider {
			g.kill(m)
		}
	case fire:
		if g.at(m.pos).upperCode().kind() != world.Fireball {
			g.kill(m)
		}
	case bomb:
		g.explode(m, entered)
	}
}

func (g *Game) explode(c *creature, entered classic.Square) {
	g.at(entered).upperBecomes(floor)
	g.kill(c)
	g.report(world.Exploded, c.kind, entered)
}

// landOnChip is 8.5 for a block or monster that has covered a Chip tile, any Chip tile.
func (g *Game) landOnChip(c *creature, origin *square) {
	if c.class == blockClass && origin.lowerCode() == cloneMachine && origin.upperCode() != plainBlock {
		g.chip.fate = squeezed
	} else {
		g.chip.hitBy(c.kind)
	}
}
