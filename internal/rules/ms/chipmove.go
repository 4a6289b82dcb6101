package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// attemptChip has Chip attempt a move, and reports whether it succeeded (8.1, 8.6).
func (g *Game) attemptChip(d world.Dir) bool {
	g.chip.idle = 0
	if g.takeRoutineWalk(d) {
		return true
	}
	if g.testChip(d, ordinary) {
		g.moveChip(d)
		return true
	}
	g.turnChip(d)
	if g.anyPending {
		g.erasePending() // the Button Smash Glitch
	}
	g.chip.hasGoal = false
	g.report(world.Bumped, world.Player, g.chip.pos)
	return false
}

// moveChip makes a move of Chip's that has been allowed (8.1).
func (g *Game) moveChip(d world.Dir) {
	chip := &g.chip
	origin, entered := chip.pos, chip.pos.Step(d)

	// 1. Set off, 2. meet the tile, and 3. leave.
	chip.facing, chip.freed = d, false
	met := g.at(entered).upper()
	g.chipMeets(met.code, entered)
	g.at(origin).lift()

	// 5. Teleport.
	landing := entered
	if met.isLiveTeleport() {
		landing = g.teleportChip(entered)
	}

	// 6. Land, and 7. press, with the position still the origin.
	g.at(landing).cover(walkingChip)
	g.paintChip(landing)
	if met.is(buttons) {
		g.press(met.code, landing, &chip.creature)
	}
	chip.pos = landing
	g.at(origin).vacateMachine()

	// 9. Traps.
	if met.code == trap || g.at(landing).lowerCode() == trap {
		g.enterTrap(&chip.creature, met.code, origin)
	}

	// 10. Outcome, and 11. sliding.
	if chip.pos == chip.goal {
		chip.hasGoal = false
	}
	switch {
	case chip.lost():
	case g.at(entered).lowerCode() == exit:
		chip.exited = true
	default:
		g.slideChipOn(met.code)
	}

	// 12. Pending presses.
	if g.anyPending {
		g.firePending()
	}
}

// chipMeets is 8.2.
func (g *Game) chipMeets(met code, entered classic.Square) {
	chip, to := &g.chip, g.at(entered)
	switch met {
	case floor, dirt, blueWallFake:
		to.lift()
	case socket:
		to.lift()
		g.report(world.SocketOpened, world.Socket, entered)
	case computerChip:
		chip.Take(world.Chip)
		to.lift()
		g.report(world.ChipTaken, world.Chip, entered)
	case doorBlue, doorRed, doorGreen, doorYellow:
		chip.Unlock(met.kind())
		to.lift()
		g.report(world.DoorOpened, met.kind(), entered)
	case popupWall:
		to.upperBecomes(wall)
	case thief:
		clear(chip.Boots[:])
		g.report(world.Robbed, world.Thief, entered)
	case water:
		if !chip.HasBoots(world.Flippers) {
			chip.fate = drowned
		}
	case fire:
		if !chip.HasBoots(world.FireBoots) {
			chip.fate = burned
		}
	case bomb:
		chip.fate = bombed
		g.report(world.Exploded, world.Player, entered)
	default:
		if met.is(items) {
			g.pickUp(met.kind(), entered)
		} else if met.is(creatureTiles) {
			chip.hitBy(met.kind())
		}
	}
}

func (g *Game) pickUp(item world.Kind, entered classic.Square) {
	to := g.at(entered)
	if to.lowerCode().is(creatureTiles) {
		g.chip.hitBy(to.lowerCode().kind())
	}
	g.chip.Take(item)
	to.lift()
	g.report(world.ItemTaken, item, entered)
}
