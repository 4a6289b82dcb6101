// Package play is one attempt at a level: its world, its fights, the input log,
// rewind and replaying.
package play

import (
	"marchingorder/internal/rules"
	"marchingorder/internal/world"
)

// A Run is a level in play, with no memory of how it got there. It is what
// searches copy and what an Attempt takes snapshots of.
type Run struct {
	level  *world.Level
	rules  world.Ruleset
	setup  world.Setup
	world  world.World
	steps  int
	events []world.Event // reused by every step
	encounters

	triggersTried int64 // towards the limit on work
}

// Start sets a level up, or says why the ruleset cannot play it.
func Start(level *world.Level, ruleset world.Ruleset, setup world.Setup) (*Run, error) {
	w, err := rules.Start(level, ruleset, setup)
	if err != nil {
		return nil, err
	}
	return &Run{level: level, rules: ruleset, setup: setup, world: w}, nil
}

// Step plays one step. The events that it gives last until the next call.
// During a fight the puzzle stands still, and only a Round does anything.
func (r *Run) Step(in world.Input) []world.Event {
	r.steps++
	if r.fight != nil {
		if in.Kind == world.Round {
			r.playRound(in.Orders)
		}
		return nil
	}
	if in.Kind == world.Round {
		in = world.Input{} // orders with no fight to give them in
	}
	r.events = r.world.Step(in, r.events[:0])
	r.springTriggers()
	return r.events
}

// Level gives the level being played.
func (r *Run) Level() *world.Level { return r.level }

// Rules gives the ruleset.
func (r *Run) Rules() world.Ruleset { return r.rules }

// Setup gives what the run was started with.
func (r *Run) Setup() world.Setup { return r.setup }

// World gives the puzzle, for looking at. It is the same value for the whole run.
func (r *Run) World() world.World { return r.world }

// Steps counts the ticks and rounds played.
func (r *Run) Steps() int { return r.steps }

// Outcome says how the run stands.
func (r *Run) Outcome() world.Outcome {
	if r.defeated() {
		return world.Lost
	}
	return r.world.Outcome()
}

// Status says how the run stands, in full.
func (r *Run) Status() world.Status {
	status := r.world.Status()
	if r.defeated() {
		status.Outcome, status.Cause = world.Lost, world.Defeated
	}
	return status
}

// Ready reports whether the next step could take a direction.
func (r *Run) Ready() bool { return r.fight == nil && r.world.Ready() }

// Hash sums up what decides future play, as world.World's does.
func (r *Run) Hash() uint64 { return r.world.Hash() ^ r.fightsHash() }

// Clone makes an independent copy.
func (r *Run) Clone() *Run {
	c := *r
	c.world, c.events = r.world.Clone(), nil
	return &c
}

// CopyFrom makes r a copy of another run from the same Start, reusing memory.
func (r *Run) CopyFrom(other *Run) {
	r.world.CopyFrom(other.world)
	r.steps, r.encounters = other.steps, other.encounters
}
