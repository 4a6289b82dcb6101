package way

import (
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/follow"
	"marchingorder/internal/world"
)

// An Answer is a way to win an attempt, perhaps after taking some of it back.
type Answer struct {
	Rewind int // moves, or 0 if the way starts where the player stands
	Step   int // of the attempt, at which the way starts
	Inputs []world.Input
	Nudge  follow.Nudge
}

const (
	// nodesBeforeRewinding are spent on the present position before earlier ones are tried.
	nodesBeforeRewinding = 200_000
	nodesPerRewind       = 40_000
)

// A Hint looks for a way from where an attempt stands. If there seems to be none
// and a win is known, it finds how far back the known way can still be joined.
type Hint struct {
	known  []world.Replay
	limits solve.Limits
	here   *Search
	nodes  int // of the searches from earlier positions that have ended

	loading *play.Playthrough // nil once there is nothing to rewind
	past    *play.Attempt
	back    int     // how many moves past stands before the present
	target  int     // how many it is to
	tooFew  int     // the most that were not enough
	there   *Search // from past

	answer  *Answer
	outcome solve.Outcome
}

// NewHint prepares to help with an attempt, which it leaves alone.
func NewHint(attempt *play.Attempt, known []world.Replay, limits solve.Limits) *Hint {
	h := &Hint{known: known, limits: limits, here: From(attempt.Run, known, limits), target: 1}
	if len(known) > 0 && attempt.Moves() > 0 {
		played := attempt.Replay()
		h.loading = play.Load(attempt.Level(), &played)
	}
	return h
}

// Advance does a slice of the work.
func (h *Hint) Advance() solve.Outcome {
	switch {
	case h.outcome != solve.Searching:
	case h.loading != nil && (h.here.outcome != solve.Searching || h.here.Nodes() >= nodesBeforeRewinding):
		h.rewind()
	case h.here.Run(1) == solve.Solved:
		h.found(h.here, 0)
		h.outcome = solve.Solved
	case h.loading == nil:
		h.outcome = h.here.outcome
	}
	return h.outcome
}

func (h *Hint) found(s *Search, rewind int) {
	inputs := s.Inputs()
	h.answer = &Answer{Rewind: rewind, Step: s.from.Steps(), Inputs: inputs, Nudge: follow.NudgeOf(s.from, inputs)}
}

// rewind doubles the moves taken back until that is enough, and then halves the difference.
func (h *Hint) rewind() {
	switch {
	case h.past == nil:
		if h.loading.Advance() {
			// It was played once, so it can be again.
			if h.past, _ = h.loading.Attempt(); h.past == nil {
				h.loading = nil
			}
		}
	case h.back < h.target:
		if h.past.Steps() == 0 {
			h.target = h.back
		} else if h.past.Reach(h.past.LastMove()) {
			h.back++
		}
	case h.back > h.target:
		if h.past.Reach(h.past.NextMove()) {
			h.back--
		}
	case h.there == nil:
		h.there = From(h.past.Run, h.known, solve.Limits{Nodes: nodesPerRewind, Memory: h.here.limits.Memory, Cores: h.limits.Cores})
		h.there.alone = true
	case h.there.Run(1) != solve.Searching:
		h.narrow()
	}
}

func (h *Hint) narrow() {
	if h.there.outcome == solve.Solved {
		h.found(h.there, h.back)
	} else {
		h.tooFew = h.back
	}
	h.nodes, h.there = h.nodes+h.there.Nodes(), nil
	switch {
	case h.answer == nil && h.past.Moves() == 0:
		h.loading = nil
	case h.answer == nil:
		h.target *= 2
	case h.answer.Rewind-h.tooFew > 1:
		h.target = (h.answer.Rewind + h.tooFew) / 2
	default:
		h.outcome = solve.Solved
	}
}

// Nodes counts the work done.
func (h *Hint) Nodes() int { return h.nodes + h.here.Nodes() }

// Answer gives the way that was found.
func (h *Hint) Answer() Answer { return *h.answer }

// Hopeless reports that nothing wins from where the player stands, and not just that nothing was found.
func (h *Hint) Hopeless() bool { return h.here.outcome == solve.NoWay }
