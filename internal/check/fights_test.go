package check

import (
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestProblemsOfGoalsAndRewards(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		change        func(*world.Encounter)
		want          string // the start of the first problem
	}{
		{"a target out of reach", "@....#.X", func(e *world.Encounter) { e.Goal, e.Targets = world.GoalReach, []world.Pos{at(6)} },
			"no target can be reached"},
		{"a music box in water", "@....~X", func(e *world.Encounter) { e.Goal, e.Targets = world.GoalGuard, []world.Pos{at(5)} },
			"the music box cannot stand on its target"},
		{"no such captain", "@.....X", func(e *world.Encounter) { e.Goal, e.Captain = world.GoalCaptain, 1 },
			"the captain is monster 2, and the opening wave has 1"},
		{"a skill for nobody", "@.....X", func(e *world.Encounter) { e.Reward.Skills = []world.SkillKind{world.Gust} },
			"its reward is gust, and there is no mage"},
		{"a second leader", "@.....X", func(e *world.Encounter) { e.Reward.Members = []world.Member{world.Leader} },
			"its reward is the leader, who is in the band"},
		{"hearts to spare", "@.....X", func(e *world.Encounter) { e.Hearts = []int{2, 2} }, "it gives hearts to 2 members"},
	} {
		level := worldtest.Level(t, tc.picture, nil)
		fighting(world.FoeBug, 1, "")(level)
		tc.change(&level.Encounters[0])
		if got := Level(level); len(got) == 0 || !strings.Contains(got[0].String(), "encounter 1: "+tc.want) {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}
