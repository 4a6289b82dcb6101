package compare

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// grace is how long one side may take to match a step of another, in frames. MS
// starts its monsters a move late, and teeth and blobs rest for a move, so two
// moves' lag is only phase.
const grace = 3 * framesPerMove

// patience is the most that a player may be late, with moves still to take, in frames.
const patience = 20 * framesPerSecond

// A pair is two sides, and the steps that one has made and the other not yet.
type pair struct {
	sides   [2]int
	waiting [2][]step // oldest first
	parting *Parting
}

// answers reports whether two steps are one creature's turn to leave one cell.
// Creatures are not told apart, since each ruleset numbers them its own way.
func (s step) answers(other step) bool {
	return s.who == other.who && (s.who == world.Player || s.from == other.from && (s.from != nowhere || s.to == other.to))
}

// add takes in a step of the ith side.
func (p *pair) add(c *Comparison, i int, s step) {
	mine := slices.Index(p.sides[:], i)
	if mine < 0 || p.parting != nil {
		return
	}
	theirs := &p.waiting[1-mine]
	n := slices.IndexFunc(*theirs, s.answers)
	if n < 0 {
		p.waiting[mine] = append(p.waiting[mine], s)
		return
	}
	var both [2]*step
	both[mine], both[1-mine] = &s, &(*theirs)[n]
	if both[0].to == both[1].to && both[0].outcome == both[1].outcome {
		*theirs = slices.Delete(*theirs, n, n+1)
		return
	}
	p.parting = c.partingAt(c.now, p.sides, both)
}

// judge parts the pairs in which a step has waited too long for its match.
func (c *Comparison) judge() {
	for n := range c.pairs {
		if p := &c.pairs[n]; p.parting == nil {
			p.judge(c)
		}
	}
}

func (p *pair) judge(c *Comparison) {
	var oldest [2]*step
	for mine, waiting := range p.waiting {
		other := c.Sides[p.sides[1-mine]]
		for n := range waiting {
			s := &waiting[n]
			switch {
			case s.who != world.Player && other.Outcome() != world.Unfinished:
				continue // its monsters have stopped
			case (s.who == world.Player || s.who.IsBlock()) && len(other.moves) > 0 && other.ticking() &&
				c.time()-int(c.moments[s.moment].time) < patience:
				s.time = c.time() // its player is late, and may yet go there or push it
			}
			if c.time()-s.time > grace && oldest[mine] == nil {
				oldest[mine] = s
			}
		}
	}
	if oldest[0] != nil {
		p.parting = c.partingAt(oldest[0].moment, p.sides, [2]*step{oldest[0], nil})
	} else if oldest[1] != nil {
		p.parting = c.partingAt(oldest[1].moment, p.sides, [2]*step{nil, oldest[1]})
	}
}

// A round is one side's fight, before and after its orders. All is nil if it was in none.
type round struct {
	before, after *combat.Fight
	timeline      *combat.Timeline
}

// judgeRound compares two fights after the same orders. Rounds are in phase, so they must agree at once.
func (p *pair) judgeRound(c *Comparison, rounds *[MaxSides]round) {
	a, b := rounds[p.sides[0]], rounds[p.sides[1]]
	if p.parting != nil || a.after == nil || b.after == nil {
		return
	}
	p.parting = c.partingInFight(p.sides, [2]round{a, b})
}

func (c *Comparison) allParted() bool {
	return !slices.ContainsFunc(c.pairs, func(p pair) bool { return p.parting == nil })
}

// Parting gives where two sides first differ, or nil if they agree for as far as they have been played.
func (c *Comparison) Parting(a, b int) *Parting {
	for _, p := range c.pairs {
		if p.sides == [2]int{min(a, b), max(a, b)} {
			return p.parting
		}
	}
	return nil
}
