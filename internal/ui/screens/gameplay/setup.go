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

func (n *navigator) turnStepping(by int) {
	if a := n.keeper.Attempt(); hasStepping(a.Run) {
		n.restartWith(a.Setup().TurnStepping(a.Rules(), by))
	}
}

func (n *navigator) turnRandomForce(by int) {
	n.restartWith(n.keeper.Attempt().Setup().TurnRandomForce(by))
}

func hasStepping(run *play.Run) bool { return run.Rules().Traits().Steppings > 0 }

func hasRandomForce(run *play.Run) bool { return run.Rules().Traits().RandomForceTurns }
