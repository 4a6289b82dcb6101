package attempts

import (
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Change is a Keeper's way to another attempt, which may first have to be played
// through. Call Advance until it is done, and then Finish; or drop it, and nothing changes.
type Change struct {
	loading *play.Playthrough // or nil
	step    int               // at which it is taken up
	finish  func() error
}

// Advance does a little of the work, and reports whether all is done.
func (c Change) Advance() (done bool) {
	if c.loading == nil {
		return true
	}
	if !c.loading.Advance() {
		return false
	}
	attempt, err := c.loading.Attempt()
	return err != nil || attempt.Reach(c.step)
}

// Progress gives how much of the work is done, from 0 to 1.
func (c Change) Progress() float32 {
	if c.loading == nil {
		return 1
	}
	return c.loading.Progress()
}

// Finish makes the change. If it fails, the present attempt stays.
func (c Change) Finish() error { return c.finish() }

// resume takes up a saved attempt at a stop's level where it was left, and passes on the outcome.
func resume(pack *library.Pack, stop world.Stop, a store.Attempt, then func(*held, error) error) Change {
	level, err := pack.PlayedOn(stop.Level, a)
	if err != nil {
		return Change{finish: func() error { return then(nil, err) }}
	}
	if pack.Progression != nil && a.Bookmark != "" {
		if place, err := pack.Progression.Resume(a.Bookmark); err == nil && place.Level == stop.Level {
			stop = place
		}
	}
	replay := a.Replay.Replay
	if a.Whole.Steps > 0 {
		replay = a.Whole.Replay
	}
	loading := play.Load(level, &replay)
	return Change{loading, a.Replay.Steps, func() error {
		attempt, err := loading.Attempt()
		if err != nil {
			return then(nil, err)
		}
		h := &held{Attempt: attempt, pack: pack, stop: stop, slot: pack.SlotOf(level, a.Rules), aids: a.Aids}
		h.settle()
		return then(h, nil)
	}}
}
