package library

import (
	"cmp"
	"fmt"
	"strings"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// LevelTitle gives a level's title, or a stand-in if it has none.
func LevelTitle(level *world.Level) string { return cmp.Or(strings.TrimSpace(level.Title), "Untitled") }

// BestText sums up the best win of a record, or gives "" if there is none.
func BestText(record store.Record, rules world.Ruleset) string {
	best, note := record.Unaided, ""
	if !best.Won {
		best, note = record.Aided, ", aided"
	}
	if !best.Won {
		return ""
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
