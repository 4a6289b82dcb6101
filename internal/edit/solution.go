package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// KeepSolution makes a win the level's solution under its ruleset.
func KeepSolution(l *world.Level, win world.Replay) {
	win.Level = l.Digest()
	if old := l.Solution(win.Rules); old != nil {
		*old = win
		return
	}
	l.Solutions = append(l.Solutions, win)
	slices.SortStableFunc(l.Solutions, func(a, b world.Replay) int { return int(a.Rules) - int(b.Rules) })
}

// Stale reports whether play has changed since a solution was made, given the level's digest now.
func Stale(solution *world.Replay, now world.Digest) bool {
	return solution.Level != "" && solution.Level != now
}

// dateSolutions marks those that came from a file with no digest as being for
// the level before it was edited.
func dateSolutions(l, before *world.Level) {
	for i := range l.Solutions {
		if l.Solutions[i].Level == "" {
			l.Solutions[i].Level = before.Digest()
		}
	}
}
