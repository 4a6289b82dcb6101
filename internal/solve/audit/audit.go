// Package audit finds which levels of a pack can be won under which ruleset,
// with a replay as the proof of each.
package audit

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/way"
	"marchingorder/internal/world"
)

// A Result is what is known of a level under a ruleset. Scripts depend on these words.
type Result string

// The results.
const (
	Won        Result = "won"     // by a replay that was given
	Adapted    Result = "adapted" // by following one
	Solved     Result = "solved"  // by the solver
	GaveUp     Result = "gave-up"
	NoWay      Result = "no-way"
	Unplayable Result = "unplayable"
)

// A Cell is one level under one ruleset. Its Result is "" until it has been tried.
type Cell struct {
	Rules   world.Ruleset
	Result  Result
	Win     *world.Replay // that has been played and seen to win
	Ticks   int           // the win's time
	Played  int           // the ticks that it plays, counting the last
	Problem error         // why it is unplayable
}

// A Level audits one level under each main ruleset in turn, following in each the
// wins that were given and those found before.
type Level struct {
	Level *world.Level
	Cells []Cell // in the order of world.MainRulesets

	limits  solve.Limits
	unseen  []world.Replay // given, and not yet played
	wins    []world.Replay
	judging *play.Playthrough
	claim   Cell // of the replay being judged
	search  *way.Search
}

// NewLevel prepares to audit a level from its own solutions and other replays,
// which need not win. The limits are for each cell.
func NewLevel(level *world.Level, replays []world.Replay, limits solve.Limits) *Level {
	a := &Level{Level: level, limits: limits, unseen: slices.Concat(replays, level.Solutions)}
	for _, rules := range world.MainRulesets() {
		a.Cells = append(a.Cells, Cell{Rules: rules})
	}
	return a
}

// Searching gives the cell that is being searched, or nil.
func (a *Level) Searching() *Cell {
	if a.search == nil {
		return nil
	}
	return a.open()
}

func (a *Level) open() *Cell {
	if i := slices.IndexFunc(a.Cells, func(c Cell) bool { return c.Result == "" }); i >= 0 {
		return &a.Cells[i]
	}
	return nil
}

// Advance does a slice of the work, and reports whether every cell has its result.
func (a *Level) Advance() (done bool) {
	switch cell := a.open(); {
	case a.judging != nil:
		if a.judging.Advance() {
			a.judged()
		}
	case len(a.unseen) > 0 && a.Level.Problem == nil:
		a.judge(Won, a.unseen[0])
		a.unseen = a.unseen[1:]
	case cell == nil:
		return true
	case a.Level.Problem != nil:
		cell.Result, cell.Problem = Unplayable, a.Level.Problem
	case a.search == nil:
		if a.search, cell.Problem = way.FromStart(a.Level, cell.Rules, a.wins, a.limits); cell.Problem != nil {
			cell.Result = Unplayable
		}
	default:
		a.advanceSearch(cell)
	}
	return false
}

func (a *Level) advanceSearch(cell *Cell) {
	switch a.search.Run(1) {
	case solve.Searching:
		return
	case solve.NoWay:
		cell.Result = NoWay
	case solve.GaveUp:
		cell.Result = GaveUp
	case solve.Solved:
		cell.Result = GaveUp // until the replay has been seen to win
		if a.search.Followed() {
			a.judge(Adapted, a.search.Replay())
		} else {
			a.judge(Solved, a.search.Replay())
		}
	}
	a.search = nil
}

// GiveUp ends the search in hand, as when its time is up.
func (a *Level) GiveUp() {
	if cell := a.Searching(); cell != nil {
		cell.Result = GaveUp
		a.search = nil
	}
}

func (a *Level) judge(result Result, replay world.Replay) {
	a.judging, a.claim = play.Judge(a.Level, &replay), Cell{Rules: replay.Rules, Result: result, Win: &replay}
}

func (a *Level) judged() {
	result, err := a.judging.Result()
	if a.judging = nil; err != nil || result.Outcome != world.Won {
		return
	}
	a.claim.Ticks, a.claim.Played = result.Elapsed, result.Ticks
	a.wins = append(a.wins, *a.claim.Win)
	for i := range a.Cells {
		if c := &a.Cells[i]; c.Rules == a.claim.Rules && (c.Win == nil || a.claim.Ticks < c.Ticks) {
			*c = a.claim
		}
	}
}
