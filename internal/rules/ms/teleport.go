package ms

import (
	"slices"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// findExit searches the teleports backwards from the entered one, and gives the
// first that passes the test, or else the entered one (12.1).
func (g *Game) findExit(entered classic.Square, passes func(candidate classic.Square) bool) classic.Square {
	g.spend(len(g.teleports))
	n, _ := slices.BinarySearch(g.teleports, entered)
	for range len(g.teleports) - 1 {
		if n--; n < 0 {
			n = len(g.teleports) - 1
		}
		if candidate := g.teleports[n]; g.at(candidate).upper().isLiveTeleport() && passes(candidate) {
			return candidate
		}
	}
	return entered
}

// teleportExit gives the landing square of a block or monster that enters a teleport.
func (g *Game) teleportExit(c *creature, entered classic.Square) classic.Square {
	mover := c.class
	if mover == fireShyClass {
		mover = monsterClass // 12.2
	}
	return g.findExit(entered, func(candidate classic.Square) bool {
		return !candidate.AtEdge(c.facing) && g.at(candidate.Step(c.facing)).admits(mover, c.facing)
	})
}

// teleportChip gives Chip's landing square. His tests really push blocks (12.2).
func (g *Game) teleportChip(entered classic.Square) classic.Square {
	chip, origin := &g.chip, g.chip.pos
	landing := g.findExit(entered, func(candidate classic.Square) bool {
		chip.pos = candidate
		return g.testChip(chip.facing, teleporting)
	})
	chip.pos = origin
	if g.at(landing).ground() == plainBlock {
		chip.facing = chip.lastSlide // the Convergence Glitch (12.3)
	}
	g.report(world.Teleported, world.Player, landing)
	return landing
}
