package realtime

import (
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// travel does what the time keys ask, and reports whether they asked anything.
func (g *Game) travel(in *input.State) bool {
	if g.trip != nil {
		g.setOut(g.trip)
		return true
	}
	if in.Held(input.Rewind) {
		g.rewind()
		return true
	}
	if g.rewound > 0 {
		// A key that is already down when the rewind ends is the move to carry on with.
		g.rewound = 0
		g.readers.strikeAgain()
	}
	switch move := g.Rules().TicksPerMove(); {
	case in.Repeated(input.Undo):
		g.setOut(g.undo)
	case in.Repeated(input.Redo):
		g.setOut(g.redo)
	case in.Repeated(input.TickBack):
		g.back(1)
	case in.Repeated(input.MoveBack):
		g.back(move)
	case in.Repeated(input.TickForward):
		g.forward(1)
	case in.Repeated(input.MoveForward):
		g.forward(move)
	default:
		return false
	}
	return true
}

// setOut starts a trip through time, and takes this update's share of it. In all but
// a very long attempt that is the whole.
func (g *Game) setOut(trip func() (arrived bool)) {
	if g.trip = trip; g.Share(trip) {
		g.trip = nil
	}
}

// reach does a slice of a jump to a step, and reports whether it has been made.
func (g *Game) reach(step int) (arrived bool) {
	if step == g.Steps() {
		return true
	}
	if arrived = g.Reach(step); arrived {
		g.use(attempts.Rewind)
		g.Halt()
		g.watcher.Jumped()
	}
	return arrived
}

func (g *Game) jumpTo(step int) { g.setOut(func() bool { return g.reach(step) }) }

// undo is a trip that passes over pushes against a wall, of which a held key makes one a tick.
func (g *Game) undo() (arrived bool) {
	return g.Steps() == 0 || g.reach(g.LastMove()) && !g.nextIsBump()
}

func (g *Game) redo() (arrived bool) {
	bump := g.nextIsBump()
	return g.reach(g.NextMove()) && !bump
}

// nextIsBump reports whether the next step of the kept future leaves the players
// where they are, for all that they may be pressing a direction.
func (g *Game) nextIsBump() bool {
	if g.Steps() >= g.Len() {
		return false
	}
	in := g.Input(g.Steps())
	if in.Kind != world.Keep && in.Kind != world.Press || (in.Controls|in.Second)&tools != 0 {
		return false
	}
	if g.trial == nil {
		g.trial = g.Clone()
	}
	g.trial.CopyFrom(g.Run)
	g.trial.Step(in)
	for seat := range world.NumSeats {
		if g.trial.Seat(seat).Player != g.Seat(seat).Player {
			return false
		}
	}
	return g.trial.Outcome() == world.Unfinished && g.trial.Status().Player == g.Status().Player
}

// RestartFight takes back every round of the fight in hand.
func (g *Game) RestartFight() {
	if f := g.Fight(); f != nil && f.Rounds() > 0 {
		g.jumpTo(g.Steps() - f.Rounds())
	}
}

// RewindTo goes back to a step, if that is not the present one, and then calls arrived.
func (g *Game) RewindTo(step int, arrived func()) {
	g.setOut(func() bool {
		done := g.reach(min(step, g.Steps()))
		if done {
			arrived()
		}
		return done
	})
}

// back goes back that many ticks, or one round of a fight.
func (g *Game) back(ticks int) {
	now := g.Steps()
	to := now
	for to > max(0, now-ticks) && (to == now || !g.isRound(to-1) && !g.isRound(to)) {
		to--
	}
	if to < now {
		g.jumpTo(to)
	}
}

func (g *Game) isRound(step int) bool { return step >= 0 && g.Input(step).Kind == world.Round }

// forward replays the kept future, and past its end plays the keys that are down.
func (g *Game) forward(ticks int) {
	for range ticks {
		if g.Outcome() != world.Unfinished {
			break
		}
		g.use(attempts.Stepping)
		if g.Fight() != nil {
			if g.Steps() < g.Len() {
				g.jumpTo(g.Steps() + 1)
			}
			break
		}
		if g.Steps() == g.Len() || g.readers.busy() {
			g.tick()
		} else if events, ok := g.Forward(); ok {
			g.watcher.Stepped(events)
		}
	}
	g.Halt()
}

// rewind starts at the speed of play, and gathers pace the longer it is held.
func (g *Game) rewind() {
	const updatesPerRound, doublesEvery, fastest = 20, 60, 7
	held := g.rewound
	g.rewound++
	if g.isRound(g.Steps() - 1) {
		if held%updatesPerRound == 0 {
			g.back(1)
		}
		return
	}
	perSecond := g.Rules().TicksPerSecond() << min(held/doublesEvery, fastest)
	before := func(updates int) int { return (updates*perSecond + 59) / 60 }
	g.back(before(held+1) - before(held))
}
