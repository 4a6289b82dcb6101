package replays

import (
	"fmt"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// Lapse says why a saved win, whose replay now ends in status, is not won again. It
// gives "" for one that is, and for any other attempt. Records are never worked out by
// replaying, so such a win keeps its own.
func Lapse(a store.Attempt, status world.Status) string {
	if !a.Won || status.Outcome == world.Won {
		return ""
	}
	ending := "falls short of the exit"
	if status.Outcome == world.Lost {
		ending = fmt.Sprintf("is lost on tick %d", status.Ticks)
	}
	return fmt.Sprintf("This win was played before the game's %s rules were corrected, and its replay now %s. Its record and its medal stand.",
		a.Rules.Title(), ending)
}
