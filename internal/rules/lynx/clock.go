package lynx

import "marchingorder/internal/world"

const (
	ticksPerSecond = 20
	countdownTicks = 13 // (15.2)
)

// An ending is how far a game has got towards being over (15).
type ending struct {
	limit     int // the tick on which time is up
	exited    bool
	countdown int  // 0 until it starts
	over      bool // the countdown has run out

	outcome world.Outcome
	cause   world.Cause
	killer  world.Kind
	elapsed int // when the outcome was decided (15.3)
}

func (e *ending) counting() bool { return e.countdown > 0 }

// timeLimit gives the tick on which time is up. Even an untimed level has one (15.1, 15.4).
func timeLimit(seconds int) int {
	if seconds <= 0 || seconds > world.MaxSteps/ticksPerSecond {
		return world.MaxSteps
	}
	return seconds * ticksPerSecond
}

// checkClock is phase 2 of the tick (15.1).
func (g *Game) checkClock() {
	switch {
	case g.counting():
	case g.exited:
		g.countdown = countdownTicks
	case g.tick >= g.limit:
		g.killChip(world.OutOfTime, nobody)
	}
}

// countDown is phase 9 of the tick (15.2).
func (g *Game) countDown() {
	if g.counting() {
		g.countdown--
		g.over = g.countdown == 0
	}
}

func (g *Game) win() {
	g.exited, g.hidden = true, true
	g.outcome, g.elapsed = world.Won, g.tick+1
}

// lose starts the countdown, or starts it again. Only the first ending counts,
// so a Chip who dies after he has exited has still won (18.9).
func (g *Game) lose(cause world.Cause, killer world.Kind) {
	g.countdown = countdownTicks
	if g.outcome == world.Unfinished {
		g.outcome, g.cause, g.killer, g.elapsed = world.Lost, cause, killer, g.tick
	}
}
