package play

import (
	"strings"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// ambushed walks an archer onto a trigger, where a paramecium four cells to the
// east guards the red key. A ball of the puzzle's own bounces about below.
func ambushed(t *testing.T, ruleset world.Ruleset) *Attempt {
	t.Helper()
	level := worldtest.Level(t, "@.....RX ######## .e......", worldtest.Key{'e': "ball:E"})
	level.Seconds, level.Party = 100, []world.Member{world.Archer}
	level.Encounters = []world.Encounter{{
		Triggers: []world.Pos{{X: 1}},
		Waves:    []world.Wave{{Troops: []world.Troop{{Foe: world.FoeParamecium}}, From: world.SideEast, Turtle: "4FP"}},
		Reward:   world.Reward{Items: []world.Kind{world.KeyRed}},
	}}
	a := newAttempt(t, level, ruleset)
	for range 2 * ruleset.TicksPerMove() {
		a.Step(world.Pressing(world.GoEast)) // the key is still down when the fight begins
	}
	if a.Fight() == nil || a.Status().Player.X != 1 || a.Ready() {
		t.Fatalf("%v: no fight holds the player, who is at %v", ruleset, a.Status().Player)
	}
	return a
}

func shootEast() world.Input {
	return world.Ordering(world.Orders{{Act: world.Skill, Dir: world.East}})
}

func TestAWonFightGivesItsRewardAndResumesThePuzzle(t *testing.T) {
	for _, ruleset := range world.Rulesets() {
		a := ambushed(t, ruleset)
		before, picture := a.Status(), worldtest.Picture(t, a.World(), nil)
		for range 3 {
			a.Step(shootEast())
		}
		before.Inventory.Keys[0]++
		if a.Fight() != nil || !a.Spent(0) || a.Status() != before || worldtest.Picture(t, a.World(), nil) != picture {
			t.Fatalf("%v: after the fight %+v, want %+v", ruleset, a.Status(), before)
		}
		for _, d := range []world.Dir{world.West, world.East, world.East, world.East, world.East, world.East, world.East, world.East} {
			if walk(a, d); a.Fight() != nil {
				t.Fatalf("%v: the trigger is not spent", ruleset)
			}
		}
		replay := a.Replay()
		result, err := Verify(a.Level(), &replay)
		if err != nil || result.Outcome != world.Won || result.FightsWon != 1 || replay.FightRules != combat.RulesVersion {
			t.Errorf("%v: the replay, of fight rules %d, gives %+v, %v", ruleset, replay.FightRules, result, err)
		}
		replay.FightRules++
		if _, err := Verify(a.Level(), &replay); err == nil || !strings.Contains(err.Error(), "fight rules") {
			t.Errorf("%v: newer fight rules give %v", ruleset, err)
		}
	}
}

func TestALostFightIsADeathThatCanBeUndone(t *testing.T) {
	for _, ruleset := range world.Rulesets() {
		a := ambushed(t, ruleset)
		start, steps := a.Hash(), a.Steps()
		for a.Outcome() == world.Unfinished {
			a.Step(world.Ordering(world.Orders{}))
		}
		if s := a.Status(); s.Outcome != world.Lost || s.Cause != world.Defeated {
			t.Errorf("%v: holding still gives %+v", ruleset, s)
		}
		for a.Steps() > steps {
			a.Seek(a.LastMove())
		}
		if a.Hash() != start || a.Fight().Rounds() != 0 {
			t.Errorf("%v: undoing every round does not give the start", ruleset)
		}
		for range 3 {
			a.Step(shootEast())
		}
		if a.Seek(a.LastMove()); a.Fight() == nil || a.FightsWon() != 0 || a.Status().Inventory.Keys[0] != 0 {
			t.Errorf("%v: undoing the last round leaves the win or its reward", ruleset)
		}
	}
}
