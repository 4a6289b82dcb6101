package explain

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestAimsAndDraftedMonstersAreExplained(t *testing.T) {
	level := worldtest.Level(t, "####### #t#...# ##....# #.....# #.....# #..@..# #######", worldtest.Key{'t': "ball:E"})
	*level.At(world.Pos{X: 5, Y: 1}) = world.Cell{{Kind: world.Tank, Dir: world.North}}
	level.Encounters = []world.Encounter{{
		Field: world.LiveField, Triggers: []world.Pos{{X: 3, Y: 4}},
		Waves: []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{Foe: world.FoeSoldier, Number: world.Dice{Plus: 1}}}}},
	}}
	for _, rules := range world.MainRulesets() {
		run, err := play.Start(level, rules, world.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		for run.Fight() == nil {
			run.Step(world.Pressing(world.GoNorth))
		}
		s, said := NewSurvey(run), ""
		for range 3 {
			for _, e := range slices.Clone(s.Turns) {
				s.Follow(e.ID)
				s.Update()
				said += e.Note + ": " + s.Outlook().Next + " " + s.Outlook().End + "\n"
			}
			var stack Stack
			s.Describe(run.Fight().Fighter(0).Pos, &stack)
			said += strings.Join(stack.Remarks, " ")
			run.Step(world.Ordering(world.Orders{}))
			s.Update()
		}
		for _, want := range []string{"drafted from the puzzle at 5,1", "has aimed: It attacks where it aimed.", "hurts the leader by 1", "soldier has aimed here"} {
			if !strings.Contains(said, want) {
				t.Errorf("under %v nothing says %q:\n%s", rules, want, said)
			}
		}
	}
}
