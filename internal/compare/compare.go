// Package compare plays one level under several rulesets with the same moves,
// and finds where they part (docs/inspector.md).
//
// The rulesets' clocks are out of phase, so neither "the same moves" nor "part"
// can mean tick for tick. One side leads, and takes its inputs as they are. The
// others are given the moves that the leader's rules accepted, in order, each
// as soon as they can take it (follow.go). Two sides agree for as long as every
// creature that leaves a cell under one soon leaves it the same way under the
// other (steps.go, pair.go).
package compare

import (
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// MaxSides is the most rulesets that are compared at once.
const MaxSides = 3

// MaxMoments is the length of the longest comparison: an hour under Steam, and three under the others.
const MaxMoments = 60 * 60 * framesPerSecond

// A Side is the level under one ruleset. Change it only through its Comparison.
type Side struct {
	*play.Attempt
	// Events are those of the latest moment that was played, and Stepped says
	// whether the side took a step in it.
	Events  []world.Event
	Stepped bool

	moves   []move // that it has yet to take
	tracker tracker
}

// A Comparison is its sides, kept at one moment. A moment is a tick or a round
// of the leader. Going back keeps the future. What the sides owe one another is not kept for
// each moment, so another future takes a new Comparison.
type Comparison struct {
	Sides []*Side // the first leads

	moments []moment // the nth is how things stand after n of them
	now     int
	pairs   []pair
	leader  leader
	settled int // the moments since the leader's outcome was decided
}

type moment struct {
	input world.Input // the leader's, which led to it
	steps [MaxSides]int32
	time  int32 // in frames, which are sixtieths of a second on the level's clock
}

// New starts a level under two or three rulesets, of which the first leads. It
// fails if one of them cannot play it.
func New(level *world.Level, setup world.Setup, rulesets ...world.Ruleset) (*Comparison, error) {
	c := &Comparison{moments: []moment{{}}}
	for i, rules := range rulesets[:min(len(rulesets), MaxSides)] {
		attempt, err := play.NewAttempt(level, rules, translate(setup, rulesets[0], rules))
		if err != nil {
			return nil, err
		}
		c.Sides = append(c.Sides, &Side{Attempt: attempt, tracker: newTracker(attempt.Run)})
		for j := range i {
			c.pairs = append(c.pairs, pair{sides: [2]int{j, i}})
		}
	}
	return c, nil
}

// translate keeps the way that the first random force floor pushes. Lynx turns
// its stored direction before using it (Lynx 14.3), and Steam after (Steam 19.4).
func translate(setup world.Setup, from, to world.Ruleset) world.Setup {
	switch stored := max(setup.RandomForce, world.North); {
	case !from.Traits().RandomForceLags && to.Traits().RandomForceLags:
		setup.RandomForce = stored.Left()
	case from.Traits().RandomForceLags && !to.Traits().RandomForceLags:
		setup.RandomForce = stored.Right()
	}
	return setup
}

// Steps counts the moments up to the present.
func (c *Comparison) Steps() int { return c.now }

// Len counts the moments, those of a kept future included.
func (c *Comparison) Len() int { return len(c.moments) - 1 }

// Input gives what the leader was given at a moment.
func (c *Comparison) Input(moment int) world.Input { return c.moments[moment+1].input }

// Over reports whether the present is the end: the leader has won or lost, and
// the others have had time to do the same.
func (c *Comparison) Over() bool {
	if c.now == MaxMoments {
		return true
	}
	if c.now < c.Len() || c.Sides[0].Outcome() == world.Unfinished {
		return false
	}
	for _, side := range c.Sides {
		if side.Outcome() == world.Unfinished && side.Fight() == nil && c.settled <= grace/c.frames()+1 {
			return false
		}
	}
	return true
}

// frames gives the length of the leader's tick.
func (c *Comparison) frames() int { return framesPerSecond / c.Sides[0].Rules().TicksPerSecond() }

// Step plays a moment after the last, which must be the present. In a fight only a Round does anything.
func (c *Comparison) Step(in world.Input) {
	lead := c.Sides[0]
	for _, side := range c.Sides {
		side.Events, side.Stepped = side.Events[:0], false
	}
	ended := lead.Outcome() != world.Unfinished
	if c.Over() || !ended && (lead.Fight() != nil) != (in.Kind == world.Round) {
		return
	}
	next := moment{input: in, time: c.moments[c.now].time}
	if in.Kind != world.Round || ended {
		next.time += int32(c.frames())
	}
	c.moments, c.now = append(c.moments, next), c.now+1
	switch {
	case ended:
		c.settle()
	case in.Kind == world.Round:
		c.playRound(in)
	default:
		c.lead(in)
	}
	for i := range c.Sides[1:] {
		c.follow(i+1, int(next.time))
	}
	for i, side := range c.Sides {
		c.moments[c.now].steps[i] = int32(side.Steps())
	}
	c.judge()
}

// settle counts the time since the leader's end, once the others have no moves left to take.
func (c *Comparison) settle() {
	busy := false
	for _, side := range c.Sides {
		busy = busy || len(side.moves) > 0 && side.Outcome() == world.Unfinished
	}
	if !busy || c.time()-c.Sides[0].time() > patience {
		c.settled++
	}
}

func (c *Comparison) time() int { return int(c.moments[c.now].time) }

// Approach goes a slice of the way to a moment, and reports whether every side has arrived.
func (c *Comparison) Approach(moment int) (arrived bool) {
	c.now, arrived = min(max(moment, 0), c.Len()), true
	for i, side := range c.Sides {
		arrived = side.Approach(int(c.moments[c.now].steps[i])) && arrived
	}
	return arrived
}

// Forward plays the next moment of the kept future, if there is one.
func (c *Comparison) Forward() bool {
	if c.now == c.Len() {
		return false
	}
	c.now++
	for i, side := range c.Sides {
		side.Events, side.Stepped = side.Events[:0], false
		for side.Steps() < int(c.moments[c.now].steps[i]) {
			events, _ := side.Forward()
			side.Events, side.Stepped = append(side.Events, events...), true
		}
	}
	return true
}

// Feed plays a moment of a replay for the leader's ruleset or, after its end, of
// the others' catching up. It reports whether there was none left.
func (c *Comparison) Feed(tape *play.Tape) (done bool) {
	switch {
	case c.Over():
		return true
	case c.Sides[0].Outcome() != world.Unfinished:
		c.Step(world.Input{})
	case tape.More():
		c.Step(tape.Next())
	default:
		return true
	}
	return false
}
