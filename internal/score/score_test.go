package score_test

import (
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/score"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestTimesAndLines(t *testing.T) {
	level := &world.Level{Number: 1, Title: "First Steps"}
	var table score.Table
	for _, tc := range []struct {
		rules      world.Ruleset
		win        world.Status
		time, line string
	}{
		{world.MS, world.Status{Timed: true, SecondsLeft: 347, Elapsed: 272}, "347.3", "#1 (First Steps): 347"},
		{world.Lynx, world.Status{Timed: true, SecondsLeft: 169, Elapsed: 620}, "169.95", "#1 (First Steps): 169"},
		{world.Lynx, world.Status{Elapsed: 979}, "[951.00]", "#1 (First Steps): [951]"},
		{world.Steam, world.Status{Timed: true, SecondsLeft: 169, SpareTicks: 30}, "169.50", "#1 (First Steps): 169s | 2190pts"},
		{world.Steam, world.Status{Elapsed: 60, Bonus: 10}, "[998.98]", "#1 (First Steps): 0s | 510pts"},
	} {
		e := score.EntryOf(level, &world.Replay{Rules: tc.rules}, tc.win)
		if table = append(table, e); e.Time.String() != tc.time || e.Line() != tc.line {
			t.Errorf("got %v and %q, want %s and %q", e.Time, e.Line(), tc.time, tc.line)
		}
	}
	if seconds, points := table.Totals(); seconds != 347+169+169 || points != 3970+2190+500+2190+510 {
		t.Errorf("the totals are %d and %d", seconds, points)
	}
	if lead := table[2].Time.Lead(score.Left(world.Lynx, world.Status{Elapsed: 954})); lead != "-1.25" {
		t.Errorf("the lead is %s", lead)
	}
}

func TestTheClockRunsDownEvenly(t *testing.T) {
	level := worldtest.Level(t, "@.X", nil)
	level.Seconds = 9
	for _, rules := range world.MainRulesets() {
		run, err := play.Start(level, rules, world.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		run.Step(world.Input{})
		for range 130 {
			before := score.Left(rules, run.Status())
			run.Step(world.Input{})
			if after := score.Left(rules, run.Status()); after.Ticks() != before.Ticks()-1 {
				t.Fatalf("under %v, %v follows %v", rules, after, before)
			}
		}
	}
}
