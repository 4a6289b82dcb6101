package routeedit

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A mark is how things stand between two moves.
type mark struct {
	step, ticks int
	player      world.Pos
	deeds       uint64 // sums up what has been done to the map, in any order
	hash        uint64
	over        bool // the outcome is decided
	fighting    bool
}

// A playhead plays a route into an attempt, a slice at a time. When it is given
// another route it keeps what the two have in common.
type playhead struct {
	attempt *play.Attempt
	route   *Route
	marks   []mark // the ith is from before the ith move
	// The move after the last mark has been played for so many steps.
	partial int
	deeds   uint64
}

func (p *playhead) follow(level *world.Level, rules world.Ruleset, route *Route) error {
	switch {
	case p.route == route:
		return nil
	case p.route != nil && p.route.Setup == route.Setup:
		p.marks = p.marks[:min(len(p.marks), fork(p.route, route)+1)]
	default:
		attempt, err := play.NewAttempt(level, rules, route.Setup)
		if err != nil {
			return err
		}
		attempt.MarkAided()
		p.attempt, p.marks, p.deeds = attempt, p.marks[:0], 0
		p.mark()
	}
	p.route, p.partial, p.deeds = route, 0, p.last().deeds
	return nil
}

func (p *playhead) last() *mark { return &p.marks[len(p.marks)-1] }

func (p *playhead) mark() {
	a, status := p.attempt, p.attempt.Status()
	p.marks, p.partial = append(p.marks, mark{
		step: a.Steps(), ticks: status.Ticks, player: status.Player, deeds: p.deeds + uint64(a.FightsWon()), hash: a.Hash(),
		over: status.Outcome != world.Unfinished, fighting: a.Fight() != nil,
	}), 0
}

// playTo plays a slice towards the mark after so many moves, and reports whether
// it has that mark or the outcome has been decided short of it.
func (p *playhead) playTo(moves int) (done bool) {
	moves = min(moves, len(p.route.Moves))
	reached := func() bool { return len(p.marks) > moves || p.last().over }
	if reached() || !p.attempt.Approach(p.last().step+p.partial) {
		return reached()
	}
	for more := p.attempt.Slice(); !reached() && more(); {
		m := p.route.Moves[len(p.marks)-1]
		if in := inputAt(m, p.partial); p.partial < m.Steps && canTake(p.attempt.Run, in) {
			p.deeds += deedsIn(p.attempt.Step(in))
			p.partial++
		} else {
			p.mark()
		}
	}
	return reached()
}

func inputAt(m Move, step int) world.Input {
	if step > 0 {
		return world.Input{}
	}
	return m.Input
}

// canTake is false once the outcome is decided, and in a fight for all but a round.
// What is left of a move is then dropped.
func canTake(run *play.Run, in world.Input) bool {
	return run.Outcome() == world.Unfinished && (run.Fight() == nil || in.Kind == world.Round) && run.Steps() < world.MaxSteps
}

// stepOf gives the step of a place in the route, whose move must have been played.
func (p *playhead) stepOf(at Place) int {
	if at.Move >= len(p.marks)-1 {
		return p.last().step
	}
	return min(p.marks[at.Move].step+at.Steps, p.marks[at.Move+1].step)
}

func deedsIn(events []world.Event) (sum uint64) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case world.ChipTaken, world.ItemTaken, world.ItemDropped, world.DoorOpened, world.SocketOpened,
			world.TileCleared, world.WallRaised, world.BlockPushed, world.PlayerSwitched:
			h := (uint64(e.Kind+1)<<32 | uint64(uint16(e.Pos.X))<<16 | uint64(uint16(e.Pos.Y))) * 0x9E3779B97F4A7C15
			sum += h ^ h>>29
		}
	}
	return sum
}

// A Report is what comes of a route.
type Report struct {
	End world.Status
	// Played counts the moves that were begun before the outcome was decided.
	Played int
	// Astray is the first move after an edit that does not end where it used to, or -1.
	// It ends at Got, and used to at Meant.
	Astray     int
	Got, Meant world.Pos
	// Stalled is the first move that meets a fight with no orders, or -1.
	Stalled int
	// Fighting says that the route ends in the middle of a fight.
	Fighting bool

	marks []mark
}

// Ticks gives the ticks that have been played before a move, or at the end for one that is not reached.
func (r *Report) Ticks(move int) int { return r.marks[min(move, r.Played)].ticks }

// An examiner plays a route to its end, to report on it.
type examiner struct {
	playhead
	coasted int // steps played after the last move
	done    bool
}

func (x *examiner) follow(level *world.Level, rules world.Ruleset, route *Route) error {
	if x.route != route {
		x.coasted, x.done = 0, false
	}
	return x.playhead.follow(level, rules, route)
}

// advance plays a slice. Once it is done the route has its report, and the attempt stands at the end.
func (x *examiner) advance() {
	if x.done || !x.playTo(len(x.route.Moves)) || !x.attempt.Approach(x.last().step+x.coasted) {
		return
	}
	// As in a route file, a move or a slide that is under way is played out.
	const longestCoast = 120 // seconds
	a := x.attempt
	for more := a.Slice(); canTake(a.Run, world.Input{}) && !a.Status().AtRest && x.coasted < longestCoast*a.Rules().TicksPerSecond(); x.coasted++ {
		if !more() {
			return
		}
		a.Step(world.Pressing(0))
	}
	x.route.report, x.done = x.report(), true
}

func (x *examiner) report() *Report {
	r := &Report{End: x.attempt.Status(), Played: len(x.marks) - 1, Astray: -1, Stalled: -1, Fighting: x.attempt.Fight() != nil, marks: slices.Clone(x.marks)}
	for i, m := range x.route.Moves[:r.Played] {
		if r.Stalled < 0 && r.marks[i].fighting && m.Input.Kind != world.Round {
			r.Stalled = i
		}
		if i >= len(x.route.meant) || r.Astray >= 0 || r.End.Outcome == world.Won {
			continue
		}
		if meant, got := x.route.meant[i], r.marks[i+1].player; meant != nowhere && meant != got {
			r.Astray, r.Got, r.Meant = i, got, meant
		}
	}
	return r
}
