package routeedit

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// Tick gives the fewest steps that can make a difference. Steam reads the controls on every third frame.
func (e *Editor) Tick() int { return e.rules.Traits().TicksPerDecision }

// Wait inserts a wait of so many steps.
func (e *Editor) Wait(steps int) error { return e.Insert(wait(steps)) }

// Press inserts one move, of controls or a click. The engine is asked how long it
// lasts, which is until the player can next act, so a slide is part of the move that
// began it. If he cannot act at the cursor, a wait goes first.
func (e *Editor) Press(in world.Input) error {
	run := e.runAtInsertion()
	moves := appendMove(nil, wait(e.untilReady(run, world.Pressing(0), in)))
	move := Move{Input: in, Steps: e.rules.TicksPerMove()}
	switch {
	case !canTake(run, in):
	case in.Kind == world.Press:
		move.Steps = e.timePress(run, in)
	default:
		move.Steps = e.timeWalk(run, in)
	}
	if run.Outcome() != world.Unfinished {
		return e.Insert(append(moves, finalMove(move, e.rules)...)...)
	}
	return e.Insert(append(moves, move)...)
}

// finalMove gives a move that a win or a loss has cut short its usual length, and makes
// any more a wait, so that it is still one move if an edit lets play go on.
func finalMove(m Move, rules world.Ruleset) []Move {
	usual, tick := rules.TicksPerMove(), rules.Traits().TicksPerDecision
	if m.Input.Kind != world.Press || isWait(m) {
		return []Move{m}
	}
	return appendMove([]Move{{Input: m.Input, Steps: usual}}, wait((m.Steps-usual+tick-1)/tick*tick))
}

// runAtInsertion gives a copy of the run where Insert would put moves.
func (e *Editor) runAtInsertion() *play.Run {
	cursor := e.cursor
	if from, to := e.Selection(); from < to {
		e.cursor = Place{Move: from}
	}
	for !e.Settle() {
		continue
	}
	e.cursor = cursor
	return e.Shown().Clone()
}

// longestMove is in seconds. A slide that lasts longer may never end.
const longestMove = 30

// untilReady plays an input, and then nothing, until whoever makes a move could begin
// one. It gives the steps played.
func (e *Editor) untilReady(run *play.Run, in, move world.Input) (steps int) {
	for ; canTake(run, in) && !e.isReady(run, move) && steps < longestMove*e.rules.TicksPerSecond(); steps++ {
		run.Step(in)
		in = world.Input{}
	}
	return steps
}

// isReady reports whether a tick of the controls begins now, on which whoever makes a move can act.
func (e *Editor) isReady(run *play.Run, move world.Input) bool {
	if e.Tick() == 1 || run.Status().Ticks%e.Tick() != 0 {
		return e.Tick() == 1 && run.Ready()
	}
	ahead := run.Clone()
	for range e.Tick() - 1 {
		ahead.Step(world.Input{})
	}
	// A move into the exit lasts until its player has left, so that the next is the other's.
	for seat := range world.NumSeats {
		if move.Of(seat) != 0 && run.Seat(seat).Playing != ahead.Seat(seat).Playing {
			return false
		}
	}
	return ahead.ReadyFor(move)
}

func (e *Editor) timePress(run *play.Run, in world.Input) (steps int) {
	for ; steps < e.Tick() && canTake(run, in); steps++ {
		run.Step(in)
	}
	if (in.Controls | in.Second).Sides() != 0 {
		steps += e.untilReady(run, world.Input{}, in)
	}
	return steps
}

// timeWalk gives the length of the walk to a clicked cell: up to the last step of it.
func (e *Editor) timeWalk(run *play.Run, click world.Input) (steps int) {
	move, at := e.rules.TicksPerMove(), run.Status().Player
	steps = move
	for played := 0; played < min(steps+move, longestMove*e.rules.TicksPerSecond()) && canTake(run, click); click = (world.Input{}) {
		run.Step(click)
		if played++; run.Status().Player != at {
			played += e.untilReady(run, world.Input{}, click)
			steps, at = played, run.Status().Player
		}
	}
	return steps
}
