package ms

import (
	"slices"

	"marchingorder/internal/world"
)

// A slideMode says what Chip's input can do about his slide (3.3).
type slideMode uint8

const (
	notSliding slideMode = iota
	helpless
	steerable
)

// forceOf gives a force floor's direction, with a draw if it is random (14.2).
func (g *Game) forceOf(forceFloor code) world.Dir {
	if forceFloor == forceRandom {
		return [4]world.Dir{world.North, world.West, world.South, world.East}[g.random.Draw()>>29%4]
	}
	return forceFloor.dir()
}

// slideChipOn starts, continues or stops Chip's slide at the end of a move (11.1).
func (g *Game) slideChipOn(met code) {
	if met == teleport ||
		met.is(iceTiles) && !g.chip.HasBoots(world.Skates) ||
		met.is(forceFloors) && !g.chip.HasBoots(world.SuctionBoots) {
		g.setChipsSlide(met)
	} else {
		g.chip.slideMode = notSliding
	}
}

// setChipsSlide sets Chip sliding as a tile says, whatever his boots (11.1, 11.4 step 3).
func (g *Game) setChipsSlide(on code) {
	chip := &g.chip
	chip.slideMode = steerable
	switch {
	case on.is(iceTiles):
		chip.slideMode, chip.facing = helpless, on.deflect(chip.facing)
	case on.is(forceFloors):
		chip.facing = g.forceOf(on)
	case on == teleport && chip.facing != world.NoDir:
		chip.slideMode = helpless
	}
	chip.slideDir = chip.facing
	g.paintChip(chip.pos)
}

// chipsSlide is 11.4, for a Chip who is sliding.
func (g *Game) chipsSlide() {
	chip := &g.chip
	d := chip.slideDir
	if d == world.NoDir {
		g.at(chip.pos).upperBecomes(walkingChip)
		return
	}
	if g.attemptChipsSlide(d) {
		return
	}
	switch lower := g.at(chip.pos).lowerCode(); {
	case lower.is(forceFloors):
		chip.spent = false
	case lower.is(iceTiles), lower == teleport, lower == plainBlock:
		g.attemptChipsSlide(lower.deflect(d.Back()))
	}
	if chip.slideMode != notSliding {
		g.setChipsSlide(g.at(chip.pos).lowerCode())
	}
}

// attemptChipsSlide gives Chip his move back if it succeeds, which is boosting (11.8).
func (g *Game) attemptChipsSlide(d world.Dir) bool {
	g.chip.lastSlide = d
	if !g.attemptChip(d) {
		return false
	}
	g.chip.spent = false
	return true
}

// slideOn starts, continues or stops a block's or monster's slide at the end of a move (11.2).
func (g *Game) slideOn(c *creature, met code) {
	switch {
	case met.is(iceTiles), met == teleport:
		g.startSliding(c, met.deflect(c.facing))
	case met.is(forceFloors):
		g.startSliding(c, g.forceOf(met))
	case met == trap && c.class == blockClass && c.sliding:
		g.startSliding(c, c.facing)
		if c.disguised {
			g.at(c.pos).markLower(holding)
		}
	default:
		g.stopSliding(c)
	}
}

// startSliding points c's entry on the slip list, which is new at the back if it has none.
func (g *Game) startSliding(c *creature, d world.Dir) {
	if !c.sliding {
		g.slip = append(g.slip, c)
		g.controller = d
	}
	c.sliding, c.coasting, c.slideDir = true, false, d
}

// stopSliding takes c off the slip list, if it is on it.
func (r *roster) stopSliding(c *creature) {
	if c.sliding {
		r.leaveSlipList(c)
	}
}

func (r *roster) leaveSlipList(c *creature) {
	r.spend(len(r.slip))
	place := slices.Index(r.slip, c)
	r.slip = append(r.slip[:place], r.slip[place+1:]...)
	c.sliding, c.coasting = false, false
}

// slipPhase works through the slip list (11.6). The cursor takes no notice of a
// blocked slider's going to the back, and that is slide delay (11.7).
func (g *Game) slipPhase() {
	if g.anyDead {
		g.dropDeadSliders() // only those who die from now on keep their entries
	}
	g.spend(len(g.slip))
	for cursor := 0; cursor < len(g.slip); {
		if cursor += g.takeRoutineSlides(g.slip[cursor:]); cursor == len(g.slip) {
			break
		}
		length := len(g.slip)
		if c := g.slip[cursor]; !c.dead {
			g.slideTurn = slideTurn{slider: c.id, facing: c.facing}
			g.takeSlideTurn(c)
			if g.chip.lost() || g.chip.exited {
				break
			}
		}
		if len(g.slip) == length {
			cursor++
		}
	}
	g.slideTurn = slideTurn{}
}

// A slideTurn is who is taking one, and how it faced at the start (13.5).
// Outside the slip list's phase the facing is none.
type slideTurn struct {
	slider id
	facing world.Dir
}

// takeSlideTurn is 11.5.
func (g *Game) takeSlideTurn(c *creature) {
	tried := c.slideDir
	moved := g.attempt(c, tried, ordinary)
	if !moved {
		if lower := g.at(c.pos).lower(); lower.is(iceTiles) {
			moved = g.attempt(c, lower.deflect(tried.Back()), ordinary)
		}
		if c.sliding {
			g.slideAfresh(c, tried, moved)
		}
	}
	c.coasting = moved && c.sliding
}

// slideAfresh sends a blocked slider to the back of the slip list, or off it (11.5 step 3).
func (g *Game) slideAfresh(c *creature, tried world.Dir, bounced bool) {
	g.leaveSlipList(c)
	switch lower := g.at(c.pos).lowerCode(); {
	case lower.is(iceTiles), lower == teleport:
		if bounced {
			tried = lower.deflect(c.facing)
		}
		g.startSliding(c, tried)
	case lower.is(forceFloors):
		g.startSliding(c, g.forceOf(lower))
	case lower == trap && c.class == blockClass:
		g.startSliding(c, c.facing)
	}
}
