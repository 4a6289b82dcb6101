package play

import (
	"errors"

	"marchingorder/internal/world"
)

// A slice is a small share of work, well under a millisecond's, after which a
// caller with frames to draw gets its turn back.
type slice struct {
	run   *Run
	until int64 // in the units of world.World's Work
}

func newSlice(run *Run) slice {
	const work = 20_000
	return slice{run, run.world.Work() + run.triggersTried + work}
}

// more reports whether there is room for another step, and charges for it.
func (s *slice) more() bool {
	const perTick, perRound = 40, 2000 // which Work does not count
	room := s.run.world.Work()+s.run.triggersTried < s.until
	if s.until -= perTick; s.run.fight != nil {
		s.until -= perRound
	}
	return room
}

// Slice starts a small share of work. Ask more before each step of it.
func (r *Run) Slice() (more func() bool) {
	s := newSlice(r)
	return s.more
}

// A Playthrough plays a replay a slice at a time.
type Playthrough struct {
	run     *Run
	attempt *Attempt
	tape    Tape
	step    func(world.Input) []world.Event
	err     error
}

// Judge starts to find how a replay ends. It is Verify in slices.
func Judge(level *world.Level, replay *world.Replay) *Playthrough {
	p := &Playthrough{tape: NewTape(replay)}
	if p.run, p.err = startReplay(level, replay); p.err == nil {
		p.step = p.run.Step
	}
	return p
}

// Load starts to play a replay into a new attempt. It is Resume in slices.
func Load(level *world.Level, replay *world.Replay) *Playthrough {
	p := Judge(level, replay)
	if p.err == nil {
		p.attempt = &Attempt{Run: p.run, history: newHistory(p.run), aided: replay.Aided}
		p.step = p.attempt.Step
	}
	return p
}

// Advance plays a slice, and reports whether the replay is over, or has failed.
func (p *Playthrough) Advance() (done bool) {
	if p.err != nil {
		return true
	}
	for s := newSlice(p.run); p.tape.More() && p.run.Outcome() == world.Unfinished; p.step(p.tape.Next()) {
		if p.err != nil || !s.more() {
			break
		}
	}
	if p.err == nil {
		p.err = p.run.overworked()
	}
	return p.err != nil || !p.tape.More() || p.run.Outcome() != world.Unfinished
}

// Progress gives how much of the replay has been played, from 0 to 1.
func (p *Playthrough) Progress() float32 { return p.tape.Progress() }

// Result gives how the replay ended. It fails as Verify does.
func (p *Playthrough) Result() (Result, error) {
	if p.err != nil {
		return Result{}, p.err
	}
	return p.run.Result(), nil
}

// Attempt gives what Load has made, which stands at its end.
func (p *Playthrough) Attempt() (*Attempt, error) {
	if p.err != nil {
		return nil, p.err
	}
	return p.attempt, nil
}

// Resume plays a replay into a new attempt, which is left at its end.
func Resume(level *world.Level, replay *world.Replay) (*Attempt, error) {
	p := Load(level, replay)
	for !p.Advance() {
		continue
	}
	return p.Attempt()
}

// twsGrace is how many ticks past its recorded time a TWS replay runs (Formats 5.4).
const twsGrace = 2

// A Boiling is Accepted in slices.
type Boiling struct {
	level        *world.Level
	boiled       world.Replay
	first, check *Playthrough
}

// Boil starts what Accepted does.
func Boil(level *world.Level, replay *world.Replay) *Boiling {
	b := &Boiling{level: level, boiled: *replay, first: Judge(level, replay)}
	b.boiled.Inputs, b.first.step = nil, b.take
	if replay.Rules.Traits().Sequel {
		b.first.err = errors.New("a TWS file cannot hold a Steam replay")
	}
	return b
}

func (b *Boiling) take(in world.Input) []world.Event {
	if in.Kind == world.Round {
		b.first.err = errors.New("a TWS file cannot hold a fight")
		return nil
	}
	step := int32(b.first.run.Steps())
	events := b.first.run.Step(in)
	for _, e := range events {
		if e.Kind == world.CommandTaken {
			b.boiled.Inputs = append(b.boiled.Inputs, world.TimedInput{Step: step, Input: e.Input})
		}
	}
	return events
}

// Advance does a slice of the work, and reports whether that was the last.
func (b *Boiling) Advance() (done bool) {
	switch {
	case b.check != nil:
		return b.check.Advance()
	case !b.first.Advance():
		return false
	}
	want, err := b.first.Result()
	if err != nil {
		return true
	}
	if want.Outcome == world.Won {
		b.boiled.Steps = want.Elapsed + twsGrace
	}
	b.check = Judge(b.level, &b.boiled)
	return false
}

// Progress gives how much of the work is done, from 0 to 1.
func (b *Boiling) Progress() float32 {
	if b.check == nil {
		return b.first.Progress() / 2
	}
	return (1 + b.check.Progress()) / 2
}

// Replay gives what Accepted does, once the work is done.
func (b *Boiling) Replay() (world.Replay, error) {
	want, err := b.first.Result()
	if err != nil {
		return world.Replay{}, err
	}
	if got, _ := b.check.Result(); got != want {
		return world.Replay{}, errors.New("it mixes keys and clicks in a way that a TWS file cannot record (MS 10.5)")
	}
	return b.boiled, nil
}

// Accepted boils an MS or Lynx replay down to the commands that the rules took,
// which is all that a TWS file holds (Formats 5.2). It fails if the result
// would play out differently.
func Accepted(level *world.Level, replay *world.Replay) (world.Replay, error) {
	b := Boil(level, replay)
	for !b.Advance() {
		continue
	}
	return b.Replay()
}
