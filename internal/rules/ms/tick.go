package ms

import "marchingorder/internal/world"

const (
	ticksPerSecond = 20
	ticksPerMove   = 4
	ticksPerSlide  = 2

	// timeLowTicks is how long before the limit the clock starts to warn (16).
	timeLowTicks = 15 * ticksPerSecond
	// idleMoves is how many settlings Chip waits before he turns south (5.2).
	idleMoves = 3
)

// Step plays one tick (5.1) and appends what happened to events. Once the
// outcome is decided it does nothing.
func (g *Game) Step(in world.Input, events []world.Event) []world.Event {
	if g.outcome != world.Unfinished {
		return events
	}
	if in.Kind != world.Keep {
		g.receive(&in)
	}
	if g.tickIsIdle() {
		g.idleUntil(g.tick + 1)
		return events
	}
	g.events = events
	g.playTick()
	events, g.events = g.events, nil
	return events
}

// Skip implements world.Skipper.
func (g *Game) Skip(inputs []world.TimedInput, until int, scratch []world.Event) ([]world.TimedInput, []world.Event) {
	for g.events = scratch; g.tick < until && g.outcome == world.Unfinished; {
		if len(inputs) > 0 && int(inputs[0].Step) <= g.tick {
			g.receive(&inputs[0].Input)
			inputs = inputs[1:]
		}
		if !g.tickIsIdle() {
			g.events = g.events[:0]
			g.playTick()
			continue
		}
		next := min(g.nextBusyTick(), g.calmUntil, until)
		if len(inputs) > 0 {
			next = min(next, max(int(inputs[0].Step), g.tick+1))
		}
		g.idleUntil(next)
	}
	scratch, g.events = g.events, nil
	return inputs, scratch
}

func (g *Game) playTick() {
	if g.playUntilChipsMove() && !g.chipIsAtLeisure() {
		g.chipsOwnMove()
	}
	if g.anyDead {
		g.buryDead()
	}
	g.tick++
}

// idleUntil passes the ticks before next, on which only the clock does anything.
func (g *Game) idleUntil(next int) { g.tick, g.elapsed = next, next-1 }

// chipIsAtLeisure reports whether Chip's own move would come to nothing.
func (g *Game) chipIsAtLeisure() bool {
	return g.chip.held.kind == noCommand && !g.chip.hasGoal && !g.every(ticksPerMove)
}

// tickIsIdle reports whether no phase but the clock's has anything to do, as in half of all ticks.
func (g *Game) tickIsIdle() bool {
	return !g.every(ticksPerSlide) && g.chip.held.kind == noCommand && g.tick < g.calmUntil
}

// nextBusyTick gives the first tick after this idle one on which anything may happen
// unbidden. Between moves that is only a slide, a squeeze, or a step towards a click.
func (g *Game) nextBusyTick() int {
	if len(g.slip) > 0 || g.chip.slideMode != notSliding || g.chip.fate != alive || g.chip.hasGoal {
		return g.tick + 1
	}
	return g.tick - g.tick%ticksPerMove + ticksPerMove
}

// every reports whether the tick is divisible by n.
func (g *Game) every(n uint) bool { return uint(g.tick)%n == 0 }

// playUntilChipsMove plays phases 2 to 7, and reports whether the game goes on.
func (g *Game) playUntilChipsMove() bool {
	if g.every(ticksPerMove) {
		g.settle()
	}
	if g.every(ticksPerSlide) && g.tick > 0 && !g.moveOthers() {
		return false // with the clock not yet advanced (15.2)
	}
	g.elapsed = g.tick
	return g.tick < g.calmUntil || g.runClock()
}

// moveOthers plays phases 3 to 6, and reports whether the game goes on.
func (g *Game) moveOthers() bool {
	if g.every(ticksPerMove) {
		if g.monsterPhase(); g.endCheck() {
			return false
		}
	}
	if g.chip.slideMode != notSliding {
		g.chipsSlide()
	}
	if g.endCheck() {
		return false
	}
	if len(g.slip) > 0 {
		g.slipPhase()
	}
	g.chip.crushIfSqueezed()
	return !g.endCheck()
}

// settle is 5.2.
func (g *Game) settle() {
	if g.anyHalfTurned {
		g.anyHalfTurned = false
		for _, m := range g.monsters {
			if m.halfTurned {
				g.finishTurning(m)
			}
		}
	}
	if g.chip.idle < idleMoves {
		g.chip.idle++
	} else {
		g.turnChip(world.South)
	}
}

// runClock is 15.1, and reports whether there is time left.
func (g *Game) runClock() bool {
	left := g.limit - g.tick
	switch {
	case g.limit > 0 && left <= 0, g.tick >= world.MaxSteps:
		g.chip.fate, g.outcome = outOfTime, world.Lost
		g.report(world.TimeUp, world.Player, g.chip.pos)
		return false
	case g.limit > 0 && left <= timeLowTicks && g.every(ticksPerSecond):
		g.report(world.TimeLow, world.Player, g.chip.pos)
	}
	return true
}

// endCheck ends the game if Chip is lost or has exited, and reports whether it did (5.1).
func (g *Game) endCheck() bool {
	if g.chip.lost() || g.chip.exited {
		g.end()
		return true
	}
	return false
}

func (g *Game) end() {
	if g.chip.lost() { // even if he has also exited (15.3)
		g.outcome = world.Lost
		g.report(world.Died, world.Player, g.chip.pos)
	} else {
		g.outcome = world.Won
		g.report(world.Exited, world.Player, g.chip.pos)
	}
}
