package library

import (
	"cmp"
	"fmt"
	"strings"

	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// LevelTitle gives a level's title, or a stand-in if it has none.
func LevelTitle(level *world.Level) string { return cmp.Or(strings.TrimSpace(level.Title), "Untitled") }

// CountsDown reports whether the pack's times are given as the seconds left, which is how
// the community's scoreboards have them. The game's own packs give the time taken, against par.
func (p *Pack) CountsDown() bool { return !p.BuiltIn() && !p.IsTrial() }

// TimeText gives a win's time in the pack's way, as "169.85 left" or "0:30.15".
func (p *Pack) TimeText(level *world.Level, rules world.Ruleset, win store.Result) string {
	if p.CountsDown() {
		return replays.TimeLeft(level, rules, win).String() + " left"
	}
	return Duration(win.Ticks, rules)
}

// BestText sums up the best win of a level, or gives "" if there is none.
func (p *Pack) BestText(level *world.Level, rules world.Ruleset) string {
	record := p.Record(level, rules)
	best, note := record.Unaided, ""
	if !best.Won {
		best, note = record.Aided, ", aided"
	}
	switch {
	case !best.Won:
		return ""
	case p.CountsDown() && !rules.Traits().Sequel: // where the score says nothing more
		return p.TimeText(level, rules, best.Result) + note
	case p.CountsDown():
		return p.TimeText(level, rules, best.Result) + ", " + Thousands(best.Score) + note
	}
	return fmt.Sprintf("%s in %s%s", Thousands(best.Score), Duration(best.Ticks, rules), note)
}

// Duration gives a number of ticks as minutes, seconds and hundredths on the level's clock.
func Duration(ticks int, rules world.Ruleset) string {
	hundredths := ticks * 100 / rules.TicksPerSecond()
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

// Thousands gives a score with commas in it.
func Thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}
