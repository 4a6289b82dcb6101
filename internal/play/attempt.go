package play

import (
	"slices"

	"marchingorder/internal/world"
)

// An Attempt is a Run that remembers its inputs, and so can go back and forth
// in time. Going back keeps the future until a new step replaces it.
type Attempt struct {
	*Run // the present; step it only through the Attempt

	log     inputLog
	moves   []int // the steps on which the player's moves and rounds were taken
	history history
	scout   *Run // plays ahead for Reach, or is nil
	aided   bool
	encore  int // steps played for show since the outcome, which are not in the log
}

// NewAttempt starts an attempt, or says why the ruleset cannot play the level.
func NewAttempt(level *world.Level, rules world.Ruleset, setup world.Setup) (*Attempt, error) {
	run, err := Start(level, rules, setup)
	if err != nil {
		return nil, err
	}
	return &Attempt{Run: run, history: newHistory(run)}, nil
}

// Step plays one step, in place of any future that was kept. Once the outcome
// is decided the world moves on for show, and nothing is logged.
func (a *Attempt) Step(in world.Input) []world.Event {
	if a.Outcome() != world.Unfinished || a.Steps() >= world.MaxSteps {
		a.encore++
		return a.Run.Step(world.Pressing(0))
	}
	if a.fight != nil && in.Kind != world.Round {
		return nil // a fight waits for orders, and waiting is not a step
	}
	step := a.Steps()
	if step < a.log.steps {
		a.log, a.moves = a.log.upTo(step), a.moves[:a.movesBefore(step)]
		a.history.forgetAfter(step)
		a.dismissScout()
	}
	a.log.add(in)
	events := a.Run.Step(in)
	if in.Kind == world.Round || slices.ContainsFunc(events, isMove) {
		a.moves = append(a.moves, step)
	}
	a.history.note(a.Run)
	return events
}

func isMove(e world.Event) bool {
	return e.Kind == world.CommandTaken && e.Input != world.Pressing(0)
}

// Steps gives the present's place in the log.
func (a *Attempt) Steps() int { return a.steps - a.encore }

// Len counts the logged steps, those of a kept future included.
func (a *Attempt) Len() int { return a.log.steps }

// Input gives the logged input of a step.
func (a *Attempt) Input(step int) world.Input { return a.log.at(step) }

// Moves counts the moves and rounds up to the present.
func (a *Attempt) Moves() int { return a.movesBefore(a.Steps()) }

func (a *Attempt) movesBefore(step int) int {
	n, _ := slices.BinarySearch(a.moves, step)
	return n
}

// Forward plays the next step of the kept future, if there is one.
func (a *Attempt) Forward() (events []world.Event, ok bool) {
	if a.Steps() >= a.log.steps {
		return nil, false
	}
	return a.Run.Step(a.log.at(a.steps)), true
}

// Seek goes to the moment when step steps had been played, or to the nearer end
// of the log. It does not mark the attempt as aided: a viewer seeks too.
func (a *Attempt) Seek(step int) {
	for !a.Approach(step) {
		continue
	}
}

// Approach is Seek a slice at a time, for a replay so long that its snapshots
// are far apart. It reports whether it has arrived.
func (a *Attempt) Approach(step int) (arrived bool) {
	step = min(max(step, 0), a.log.steps)
	if from := a.history.before(step); step < a.steps || a.encore > 0 || from.steps > a.steps {
		a.CopyFrom(from)
		a.encore = 0
	}
	return a.playTowards(a.Run, step)
}

// Reach is Approach, but the present stays as it is until it arrives.
func (a *Attempt) Reach(step int) (arrived bool) {
	step = min(max(step, 0), a.log.steps)
	from := a.history.before(step)
	if a.encore == 0 && from.steps < a.steps && a.steps <= step {
		from = a.Run
	}
	if a.scout == nil || a.scout.steps > step || a.scout.steps < from.steps {
		a.dismissScout()
		a.scout = a.history.spare.Copy(from)
	}
	if arrived = a.playTowards(a.scout, step); arrived {
		a.CopyFrom(a.scout)
		a.encore = 0
	}
	return arrived
}

func (a *Attempt) dismissScout() {
	if a.scout != nil {
		a.history.spare.Put(a.scout)
		a.scout = nil
	}
}

func (a *Attempt) playTowards(run *Run, step int) (arrived bool) {
	for s := newSlice(run); run.steps < step && s.more(); {
		run.Step(a.log.at(run.steps))
		a.history.pass(run, step)
	}
	return run.steps == step
}

// LastMove gives the step just before the latest move or round, or else the start.
func (a *Attempt) LastMove() int {
	if n := a.Moves(); n > 0 {
		return a.moves[n-1]
	}
	return 0
}

// NextMove gives the step just before the kept future's next move, or else its end.
func (a *Attempt) NextMove() int {
	if n := a.movesBefore(a.Steps() + 1); n < len(a.moves) {
		return a.moves[n]
	}
	return a.log.steps
}

// MarkAided notes that the player had help: rewind, a hint, a wider view.
func (a *Attempt) MarkAided() { a.aided = true }

// Aided reports whether MarkAided was called.
func (a *Attempt) Aided() bool { return a.aided }

// Replay gives the attempt up to the present.
func (a *Attempt) Replay() world.Replay { return a.ReplayTo(a.Steps()) }

// ReplayTo gives the attempt up to a step, which may be in the kept future.
func (a *Attempt) ReplayTo(step int) world.Replay {
	replay := a.log.upTo(step).replay(a.level, a.rules, a.setup)
	replay.Aided = a.aided
	return replay
}
