package play_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/fighttest"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// anyLiveInput gives orders in a fight, and otherwise holds a direction or none.
func anyLiveInput(t *rapid.T, run *play.Run) world.Input {
	if run.Fight() != nil {
		return world.Ordering(fighttest.Orders(t))
	}
	return world.Pressing(world.Dir(rapid.IntRange(0, 4).Draw(t, "way")).Control())
}

// easyFight draws a level whose fight random orders often win.
func easyFight(t *rapid.T) *world.Level {
	level := fighttest.Level(t)
	e := &level.Encounters[0]
	e.Field, e.Goal, e.Hearts = world.LiveField, world.GoalHold, []int{9, 9, 9, 9, 9}
	return level
}

func TestRewindingThroughALiveFightEqualsStraightPlay(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		a, err := play.NewAttempt(easyFight(t), rapid.SampledFrom(world.MainRulesets()).Draw(t, "rules"), world.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		hashes, inputs := []uint64{a.Hash()}, []world.Input(nil)
		for len(inputs) < 40 && a.Outcome() == world.Unfinished {
			inputs = append(inputs, anyLiveInput(t, a.Run))
			a.Step(inputs[len(inputs)-1])
			hashes = append(hashes, a.Hash())
		}
		back := rapid.IntRange(0, len(inputs)).Draw(t, "back")
		a.Seek(back)
		for step := back; ; step++ {
			if a.Hash() != hashes[step] {
				t.Fatalf("rewound to step %d, it differs at step %d", back, step)
			}
			if step == len(inputs) {
				break
			}
			a.Step(inputs[step])
		}
	})
}

func TestThePuzzleGoesOnFromWhatAFightLeaves(t *testing.T) {
	wins := 0
	proptest.Check(t, func(t *rapid.T) {
		level := easyFight(t)
		for _, rules := range world.MainRulesets() {
			run, err := play.Start(level, rules, world.Setup{})
			if err != nil {
				t.Fatal(err)
			}
			run.Step(world.Input{})
			for run.Fight() != nil && run.Outcome() == world.Unfinished {
				in := anyLiveInput(t, run)
				end, _ := run.Fight().Preview(in.Orders)
				if run.Step(in); end.Outcome() == world.Won {
					wins++
					checkHandedBack(t, end, run.World())
				}
			}
			twin := run.Clone()
			for range 30 {
				in := anyLiveInput(t, run)
				run.Step(in)
				twin.Step(in)
			}
			if run.Hash() != twin.Hash() {
				t.Fatalf("under %v a copy goes another way", rules)
			}
		}
	})
	if wins == 0 {
		t.Error("no fight was won")
	}
}

// checkHandedBack surveys the puzzle afresh, and expects to find the fight's last picture.
func checkHandedBack(t *rapid.T, end *combat.Fight, w world.World) {
	leader, picture := end.Changes().Leader.To, end.Picture()
	if got := w.Status().Player; got != leader {
		t.Fatalf("the player is on %v, and the leader ended on %v", got, leader)
	}
	frozen := combat.Start(combat.Setup{Field: combat.Survey(w, leader), Rules: end.Rules(), Party: []world.Member{world.Leader}, Encounter: &world.Encounter{}}, nil).Picture()
	for _, pos := range end.Field().InPlay() {
		got, onField := frozen.Cell(pos)
		want, _ := picture.Cell(pos)
		a, occupied := picture.At(pos)
		if kind, _ := a.Foe.Kind(); occupied && end.Stays(a.ID) {
			if a.IsBlock {
				kind = world.Block
			}
			want = world.Stack(append([]world.Tile{{Kind: kind}}, want[:]...)...)
		}
		// What waits for somebody to leave it has not, in the picture, happened yet.
		waiting := slices.Contains([]combat.Ground{combat.GateOpen, combat.Popup}, picture.Ground(pos)) && occupied
		if onField && pos != leader && !waiting && !sameKinds(got, want) {
			t.Fatalf("under %v the puzzle has %v on %v, and the fight left %v", end.Rules(), got, pos, want)
		}
	}
}

func sameKinds(a, b world.Cell) bool {
	return slices.EqualFunc(a.Tiles(), b.Tiles(), func(s, t world.Tile) bool {
		return s.Kind == t.Kind || s.Kind == world.TrapOpen && t.Kind == world.Trap || s.Kind == world.Trap && t.Kind == world.TrapOpen
	})
}

func TestRewardsAddToTheBandForLaterFights(t *testing.T) {
	level := worldtest.Level(t, "..@...", nil)
	bug := []world.Wave{{Troops: []world.Troop{{Foe: world.FoeBug}}, From: world.SideEast, Turtle: "3FP"}}
	level.Encounters = []world.Encounter{
		{Triggers: []world.Pos{{X: 2}}, Reward: world.Reward{Members: []world.Member{world.Mage}, Skills: []world.SkillKind{world.Gust}}},
		{Triggers: []world.Pos{{X: 2}}, Waves: bug},
	}
	run, err := play.Start(level, world.MS, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	run.Step(world.Input{})
	if f := run.Fight(); f == nil || f.PartySize() != 2 || len(f.Skills(0)) != 1 || len(f.Skills(1)) != 2 {
		t.Errorf("the second fight is %+v", f)
	}
}
