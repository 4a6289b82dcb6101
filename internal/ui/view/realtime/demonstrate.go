package realtime

import (
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/world"
)

// Demonstrate makes inputs the attempt's future, and starts to play them by
// itself. The player takes over with any move or time key.
func (g *Game) Demonstrate(inputs []world.Input) {
	now := g.Steps()
	g.use(attempts.Demonstration)
	for _, in := range inputs {
		g.Step(in)
	}
	g.Seek(now)
	g.Halt()
	g.Clock.Prime()
	g.showing = true
}

// Demonstrating reports whether the game is playing by itself.
func (g *Game) Demonstrating() bool { return g.showing }

// DemonstrateStep plays the next step of a demonstration. The rounds of a fight
// are paced by whoever shows it.
func (g *Game) DemonstrateStep() {
	if events, ok := g.Forward(); ok {
		g.watcher.Stepped(events)
	}
	if g.showing = g.Steps() < g.Len(); !g.showing {
		g.halted = false // so that the win plays out
	}
}

func (g *Game) demonstrate() {
	if g.readers.eager() {
		g.showing = false
		return
	}
	for n := g.Clock.Ticks(g.Rules(), g.hastening); n > 0 && g.showing && !g.Suspended && g.Fight() == nil; n-- {
		g.DemonstrateStep()
	}
}
