package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// A Win is a solution for the level at a place in the pack.
type Win struct {
	Level  int
	Replay world.Replay
}

// KeepSolutions makes each win its level's solution under its ruleset. Unlike
// other edits it leaves Redo as it was, since trying a level is not changing it.
func (d *Document) KeepSolutions(wins ...Win) {
	for i, w := range wins {
		wins[i].Replay.Level = d.pack.Levels[w.Level].Digest()
	}
	future := d.future
	d.EditPack("Keep a solution", func(p *world.Pack) {
		for _, w := range wins {
			p.Levels[w.Level] = w.keptIn(p.Levels[w.Level])
		}
	})
	d.future = future
	d.passOn(wins...)
}

func (w Win) keptIn(level *world.Level) *world.Level {
	return changed(level, func(l *world.Level) {
		if old := l.Solution(w.Replay.Rules); old != nil {
			*old = w.Replay
			return
		}
		l.Solutions = append(l.Solutions, w.Replay)
		slices.SortStableFunc(l.Solutions, func(a, b world.Replay) int { return int(a.Rules) - int(b.Rules) })
	})
}

// passOn has the next Redo, if there is one, keep the wins too.
func (d *Document) passOn(wins ...Win) {
	if n := len(d.future); n > 0 {
		d.future[n-1].wins = append(d.future[n-1].wins, wins...)
	}
}

// successor gives the place that a level has after one edit, or -1 if it was deleted.
func successor(before *world.Pack, place int, after *world.Pack) int {
	level := before.Levels[place]
	isIt := func(l *world.Level) bool {
		same := *l
		same.Number, same.Solutions = level.Number, level.Solutions
		return sameLevel(&same, level)
	}
	if place < len(after.Levels) && isIt(after.Levels[place]) {
		return place
	}
	if moved := slices.IndexFunc(after.Levels, isIt); moved >= 0 || len(after.Levels) != len(before.Levels) {
		return moved
	}
	return place // it is the one that was edited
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
