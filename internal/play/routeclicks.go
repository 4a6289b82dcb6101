package play

import (
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/world"
)

// A walker follows a route's clicks with keys. SuperCC lets a click steer on a force
// floor at the start of each move, where our rules wait for its middle (MS 10.2), but
// keys can do the same as SuperCC under our rules.
type walker struct {
	goal    world.Pos
	hasGoal bool
}

// press gives what to press in place of a route's move.
func (w *walker) press(run *Run, move routefile.Move) routefile.Move {
	status, period := run.Status(), run.Rules().TicksPerMove()
	if move.Click {
		click := move.Input(status.Player)
		w.goal = world.Pos{X: int(click.X), Y: int(click.Y)}
	}
	if move != (routefile.Move{}) {
		w.hasGoal = move.Click
	}
	if w.hasGoal = w.hasGoal && status.Player != w.goal; !w.hasGoal {
		return routefile.Move{Controls: move.Controls}
	}
	if starting := run.Steps()%period == 0; starting == status.AtRest {
		return routefile.Move{}
	}
	first, second := towards(status.Player, w.goal)
	trial := run.Clone()
	if trial.Step(world.Pressing(first)); trial.Status().Player == status.Player && second != 0 {
		first = second
	}
	return routefile.Move{Controls: first}
}

// towards gives the ways to a goal: along the greater distance first, and at a tie the vertical (MS 9.5).
func towards(from, to world.Pos) (first, second world.Controls) {
	along := func(distance int, less, more world.Controls) (world.Controls, int) {
		switch {
		case distance < 0:
			return less, -distance
		case distance > 0:
			return more, distance
		}
		return 0, 0
	}
	across, dx := along(to.X-from.X, world.GoWest, world.GoEast)
	down, dy := along(to.Y-from.Y, world.GoNorth, world.GoSouth)
	if dx > dy {
		return across, down
	}
	return down, across
}
