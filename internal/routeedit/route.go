// Package routeedit is the workbench's model: routes for one level under one
// ruleset, edited move by move and played again after each edit (docs/workbench.md).
package routeedit

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/world"
)

// MaxMoves is the most moves in a route: over five hours of walking.
const MaxMoves = 100_000

// A Move is an input, and the steps from it to the next. It is never a Keep.
type Move = leveltext.Word

func wait(steps int) Move { return Move{Input: world.Pressing(0), Steps: steps} }

func isWait(m Move) bool { return m.Input == world.Pressing(0) }

// A Route is moves and the setup that they start from. An edit makes a new one,
// so variations, save states and undo can share it.
type Route struct {
	Setup world.Setup
	Moves []Move

	// meant has the cell in which each move ended before the moves ahead of it were
	// edited, or nowhere. It may be shorter than Moves.
	meant  []world.Pos
	report *Report // once it has been played through
	saved  string  // once it has been encoded
}

var nowhere = world.Pos{X: -1, Y: -1}

// endOf gives the cell in which a move is known to end, or nowhere.
func (r *Route) endOf(i int) world.Pos {
	if r.report != nil && i < r.report.Played {
		return r.report.marks[i+1].player
	}
	return nowhere
}

// meantEnd gives the cell in which a move should end. A win is its own standard; short
// of one, the older standard lasts through any number of edits, until the tail is mended.
func (r *Route) meantEnd(i int) world.Pos {
	if won := r.report != nil && r.report.End.Outcome == world.Won; !won && i < len(r.meant) && r.meant[i] != nowhere {
		return r.meant[i]
	}
	return r.endOf(i)
}

// spliced gives the route with other moves in place of those from one to another.
func (r *Route) spliced(from, to int, moves []Move) *Route {
	next := &Route{Setup: r.Setup, Moves: slices.Concat(r.Moves[:from], moves, r.Moves[to:])}
	next.meant = make([]world.Pos, len(next.Moves))
	for i := range next.meant {
		next.meant[i] = nowhere // what comes before an edit is as its author wants it
		if tail := i - from - len(moves); tail >= 0 {
			next.meant[i] = r.meantEnd(to + tail)
		}
	}
	return next
}

// fork gives the number of moves at the start of two routes that play the same.
func fork(a, b *Route) (n int) {
	if a.Setup != b.Setup {
		return 0
	}
	for n < min(len(a.Moves), len(b.Moves)) && a.Moves[n] == b.Moves[n] {
		n++
	}
	return n
}

func (r *Route) equal(other *Route) bool {
	return r.Setup == other.Setup && slices.Equal(r.Moves, other.Moves)
}

// appendMove adds a move, or for a Keep lengthens the last.
func appendMove(moves []Move, m Move) []Move {
	switch {
	case m.Steps <= 0:
		return moves
	case m.Input.Kind != world.Keep:
		return append(moves, m)
	case len(moves) == 0:
		return append(moves, wait(m.Steps))
	}
	moves[len(moves)-1].Steps += m.Steps
	return moves
}

// movesOf gives a replay's inputs just as they are.
func movesOf(replay *world.Replay) (moves []Move) {
	last := world.TimedInput{}
	for _, in := range replay.Inputs {
		if int(in.Step) < replay.Steps {
			moves, last = appendMove(moves, Move{Input: last.Input, Steps: int(in.Step - last.Step)}), in
		}
	}
	return appendMove(moves, Move{Input: last.Input, Steps: replay.Steps - int(last.Step)})
}

// Written gives the route as a replay. Unlike what playing records, it has the moves after a loss.
func (r *Route) Written(rules world.Ruleset) world.Replay {
	replay := world.Replay{Rules: rules, Setup: r.Setup, Inputs: make([]world.TimedInput, len(r.Moves))}
	for i, m := range r.Moves {
		replay.Inputs[i] = world.TimedInput{Step: int32(replay.Steps), Input: m.Input}
		if replay.Steps += m.Steps; m.Input.Kind == world.Round {
			replay.FightRules = combat.RulesVersion
		}
	}
	return replay
}

func stepsIn(moves []Move) (steps int) {
	for _, m := range moves {
		steps += m.Steps
	}
	return steps
}
