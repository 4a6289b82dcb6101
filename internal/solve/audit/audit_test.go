package audit

import (
	"slices"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestResults(t *testing.T) {
	east := func(level *world.Level, rules world.Ruleset) []world.Replay {
		return []world.Replay{play.Record(level, rules, world.Setup{}, slices.Repeat([]world.Input{world.Pressing(world.GoEast)}, 60))}
	}
	for _, tc := range []struct {
		name, picture string
		given         world.Ruleset
		want          []Result
	}{
		{"a win for the last ruleset serves the others", "@.$=X", world.Steam, []Result{Adapted, Adapted, Won}},
		{"the solver's win serves the others", "@.$=X", world.AnyRules, []Result{Solved, Adapted, Adapted}},
		{"a replay that loses proves nothing", "@~X ...", world.MS, []Result{Solved, Adapted, Adapted}},
		{"no key", "@.RX", world.AnyRules, []Result{NoWay, NoWay, NoWay}},
		{"a blob that never repeats itself", "@,RX ,,## ..## .8##", world.AnyRules, []Result{GaveUp, GaveUp, GaveUp}},
		{"a tile of the second game", "@aX", world.AnyRules, []Result{Unplayable, Unplayable, Solved}},
	} {
		level := worldtest.Level(t, tc.picture, worldtest.Key{'a': "turtle"})
		var given []world.Replay
		if tc.given != world.AnyRules {
			given = east(level, tc.given)
		}
		a := NewLevel(level, given, solve.Limits{Nodes: 20_000})
		for !a.Advance() {
			continue
		}
		for i, cell := range a.Cells {
			if proved := cell.Result == Won || cell.Result == Adapted || cell.Result == Solved; cell.Result != tc.want[i] || proved != (cell.Win != nil) {
				t.Errorf("%s, under %v: %s with win %v, want %s", tc.name, cell.Rules, cell.Result, cell.Win, tc.want[i])
			} else if proved {
				if result, _ := play.Verify(level, cell.Win); result.Outcome != world.Won || cell.Win.Rules != cell.Rules {
					t.Errorf("%s, under %v: the proof is %v under %v", tc.name, cell.Rules, result.Outcome, cell.Win.Rules)
				}
			}
		}
	}
}
