package explain_test

import (
	"testing"

	"marchingorder/internal/explain"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestAGlanceIsExactOnceTheRunStandsStill(t *testing.T) {
	level := worldtest.Level(t, "@#o.....#X", worldtest.Key{'o': "ball:E"})
	for _, rules := range world.MainRulesets() {
		run, err := play.Start(level, rules, world.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		glancing, exact := explain.NewSurvey(run), explain.NewSurvey(run)
		for _, e := range exact.Turns {
			if e.Tile.Kind == world.Ball {
				glancing.Follow(e.ID)
				exact.Follow(e.ID)
			}
		}
		for range 30 {
			run.Step(world.Pressing(0))
			glancing.Glance()
			glancing.Glance()
			if exact.Update(); glancing.Outlook().Next != exact.Outlook().Next {
				t.Fatalf("%v, step %d: %q, want %q", rules, run.Steps(), glancing.Outlook().Next, exact.Outlook().Next)
			}
		}
	}
}
