package play

import (
	"fmt"

	"marchingorder/internal/world"
)

// A Tape reads a replay's inputs one step at a time.
type Tape struct {
	inputs    []world.TimedInput
	step, end int32
}

// NewTape starts at the replay's first step.
func NewTape(replay *world.Replay) Tape {
	return Tape{inputs: replay.Inputs, end: int32(min(replay.Steps, world.MaxSteps))}
}

// More reports whether the replay has steps left.
func (t *Tape) More() bool { return t.step < t.end }

// Progress gives how much of the replay has been read, from 0 to 1.
func (t *Tape) Progress() float32 { return float32(t.step) / float32(max(t.end, 1)) }

// Next gives the input of the next step.
func (t *Tape) Next() (in world.Input) {
	if len(t.inputs) > 0 && t.inputs[0].Step <= t.step {
		in, t.inputs = t.inputs[0].Input, t.inputs[1:]
	}
	t.step++
	return in
}

// A Result is how a replay ends.
type Result struct {
	world.Status
	FightsWon int
}

// Result gives how the run stands.
func (r *Run) Result() Result { return Result{r.Status(), r.FightsWon()} }

// maxWork bounds the time that a replay can take, which would otherwise be days
// for a long one on a level made to be slow. It is in the units of world.World's Work.
const maxWork = 1 << 30

// overworked gives an error once a run has done more work than a replay may ask for.
func (r *Run) overworked() error {
	if r.world.Work()+r.triggersTried <= maxWork {
		return nil
	}
	return fmt.Errorf("the replay is past the limit of %d moves of creatures and machinery", maxWork)
}

// Verify plays a replay to its end. It fails only if the level cannot be played,
// or the replay is past the limit on work.
func Verify(level *world.Level, replay *world.Replay) (Result, error) {
	run, err := startReplay(level, replay)
	if err != nil {
		return Result{}, err
	}
	for tape := NewTape(replay); tape.More() && run.Outcome() == world.Unfinished; {
		if len(level.Encounters) == 0 {
			run.playPuzzle(&tape)
		} else {
			run.Step(tape.Next())
		}
		if err := run.overworked(); err != nil {
			return Result{}, err
		}
	}
	return run.Result(), nil
}

// playPuzzle plays a stretch of a tape straight into the world. Where no fight
// can start, Step would only add to the cost of every tick.
func (r *Run) playPuzzle(tape *Tape) {
	const stretch = 64
	w, events, inputs := r.world, r.events, tape.inputs
	step, end := tape.step, min(tape.step+stretch, tape.end)
	if skipper, ok := w.(world.Skipper); ok {
		tape.inputs, r.events = skipper.Skip(inputs, int(end), events)
		tape.step = end
		return
	}
	for ; step < end && w.Outcome() == world.Unfinished; step++ {
		if len(inputs) == 0 || inputs[0].Step > step {
			events = w.Step(world.Input{}, events[:0])
			continue
		}
		in := &inputs[0].Input
		if in.Kind == world.Round {
			in = &world.Input{}
		}
		events, inputs = w.Step(*in, events[:0]), inputs[1:]
	}
	r.events, tape.inputs, tape.step = events, inputs, step
}
