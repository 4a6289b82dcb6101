package live

import (
	"marchingorder/internal/ui/input"
	"marchingorder/internal/world"
)

// travel does what the time keys ask, and reports whether they asked anything.
func (g *Game) travel(in *input.State) bool {
	if in.Held(input.Rewind) {
		g.rewind()
		return true
	}
	g.rewound = 0
	switch move := g.Rules().TicksPerMove(); {
	case in.Repeated(input.Undo):
		g.jump(g.UndoMove())
	case in.Repeated(input.Redo):
		g.jump(g.RedoMove())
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

func (g *Game) jump(moved bool) {
	if moved {
		g.MarkAided()
		g.Halt()
		g.watcher.Jumped()
	}
}

// back goes back that many ticks, or one round of a fight.
func (g *Game) back(ticks int) {
	now := g.Steps()
	to := now
	for to > max(0, now-ticks) && (to == now || !g.isRound(to-1) && !g.isRound(to)) {
		to--
	}
	if to < now {
		g.Seek(to)
		g.jump(true)
	}
}

func (g *Game) isRound(step int) bool { return step >= 0 && g.Input(step).Kind == world.Round }

// forward replays the kept future, and past its end plays the keys that are down.
func (g *Game) forward(ticks int) {
	for range ticks {
		if g.Outcome() != world.Unfinished {
			break
		}
		g.MarkAided()
		if g.Fight() != nil {
			if g.Steps() < g.Len() {
				g.Seek(g.Steps() + 1)
				g.jump(true)
			}
			break
		}
		if g.Steps() == g.Len() || g.Hands.Busy() {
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
