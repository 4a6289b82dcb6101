package gameplay

import (
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

func TestAGhostKeepsTimeWithItsReplayThroughAFight(t *testing.T) {
	pack, err := format.OpenPack(levels.Files, levels.FirstEdition("campaign"))
	if err != nil {
		t.Fatal(err)
	}
	level := pack.Level(4)
	for _, rules := range world.MainRulesets() {
		attempt, err := play.Resume(level, level.Solution(rules))
		if err != nil || attempt.FightsWon() == 0 {
			t.Fatalf("the solution has no fight (%v)", err)
		}
		g := newGhost(library.Trial(pack), attempt, store.SolutionGhost)
		g.wanted = attempt.Status().Ticks
		for !g.step() {
			continue
		}
		attempt.Seek(0)
		for more := true; more; _, more = attempt.Forward() {
			if status := attempt.Status(); status.AtRest && status.Outcome == world.Unfinished && g.trail[status.Ticks].at != scene.At(status.Player) {
				t.Fatalf("%v, tick %d: the ghost is at %v, and its player at %v", rules, status.Ticks, g.trail[status.Ticks].at, status.Player)
			}
		}
	}
}

func TestAnOutdatedWinIsSpoiltOnlyIfItNoLongerWins(t *testing.T) {
	level := worldtest.Level(t, ".@X", nil)
	for keys, want := range map[world.Controls]bool{world.GoEast: false, world.GoWest: true} {
		replay := world.Replay{Rules: world.Steam, Steps: 60, Inputs: []world.TimedInput{{Input: world.Pressing(keys)}}}
		win := store.Attempt{Slot: store.Slot{Rules: world.Steam}, Won: true, Replay: store.Recording{Replay: replay}}
		if got := spoilt(level, win); got != want {
			t.Errorf("walking %v: spoilt is %v", keys, got)
		}
	}
}
