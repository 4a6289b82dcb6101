package gameplay

import (
	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// changeSetup makes a change that restarts the level, asking first if an attempt is under way.
func (n *navigator) changeSetup(c *screen.Context, change func()) {
	if n.keeper.Attempt().Steps() == 0 || n.keeper.Attempt().Outcome() != world.Unfinished {
		change()
		return
	}
	const text = "This can be changed only before the first move. Undo, at the start, brings your attempt back."
	c.Push(screen.Confirm("Restart the level?", text, "Restart", func(*screen.Context) { change() }))
}

// turnStepping goes through even and odd; the other rulesets have six more between them (Lynx 17.1).
func (n *navigator) turnStepping(by int) {
	order := []uint8{0, 4, 1, 5, 2, 6, 3, 7}[:n.keeper.Attempt().Rules().Traits().Steppings]
	if len(order) == 0 {
		return
	}
	setup := n.keeper.Attempt().Setup()
	at := 2*int(setup.Stepping%4) + int(setup.Stepping/4)
	setup.Stepping = order[(at+by+len(order))%len(order)]
	n.restartWith(setup)
}

func (n *navigator) turnRandomForce(by int) {
	setup := n.keeper.Attempt().Setup()
	if setup.RandomForce = max(setup.RandomForce, world.North); by > 0 {
		setup.RandomForce = setup.RandomForce.Right()
	} else {
		setup.RandomForce = setup.RandomForce.Left()
	}
	n.restartWith(setup)
}

func hasStepping(run *play.Run) bool { return run.Rules().Traits().Steppings > 0 }

func hasRandomForce(run *play.Run) bool { return run.Rules().Traits().RandomForceTurns }

func steppingName(run *play.Run) string {
	return [...]string{"Even", "Even +1", "Even +2", "Even +3", "Odd", "Odd +1", "Odd +2", "Odd +3"}[run.Setup().Stepping%8]
}

// randomForceName gives the way that the first random force floor will push.
// Lynx turns its stored direction before using it (Lynx 14.3), and Steam after.
func randomForceName(run *play.Run) string {
	first := max(run.Setup().RandomForce, world.North)
	if run.Rules().Traits().RandomForceLags {
		first = first.Right()
	}
	return [...]string{"", "North", "East", "South", "West"}[first]
}
