package gameplay_test

import (
	"testing"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

func loseAFight(t *testing.T) (*uitest.Driver, *gameplay.Screen) {
	t.Helper()
	level := worldtest.Level(t, "....... @....RX .......", nil)
	level.Encounters = []world.Encounter{{
		Triggers: []world.Pos{{X: 1, Y: 1}},
		Waves:    []world.Wave{{Troops: []world.Troop{{Foe: world.FoeTeeth}}, From: world.SideEast}},
		Reward:   world.Reward{Items: []world.Kind{world.KeyRed}},
	}}
	d := uitest.New(t, nil)
	s := gameplay.Try(&d.Context, level, world.Steam)
	d.Wait(2)
	d.Press(input.East)
	d.Wait(120)
	for range 3 {
		d.Press(input.March)
		d.Wait(60)
	}
	d.Wait(80)
	d.Shot("fight-lost")
	d.Expect("The band is beaten", "The leader fell in round 3.")
	return d, s
}

func TestAFightIsLostUndoneAndWon(t *testing.T) {
	d, s := loseAFight(t)
	d.Press(input.Undo, input.Undo)
	d.Expect("Round 2 of 30")
	for range 2 {
		d.Press(input.East, input.March)
		d.Wait(70)
	}
	d.Shot("fight-won")
	d.Expect("Victory!")
	ticks := s.Game().Status().Ticks
	if d.Wait(200); s.Game().Status().Ticks != ticks {
		t.Error("the puzzle went on before the player moved")
	}
	if d.Hold(80, input.East); s.Game().Outcome() != world.Won {
		t.Errorf("the level is %v", s.Game().Outcome())
	}
}

func TestFightAgainKeepsThePuzzle(t *testing.T) {
	d, s := loseAFight(t)
	d.Press(input.Confirm)
	d.Expect("Round 1 of 30")
	if g := s.Game(); g.Fight() == nil || !g.Aided() {
		t.Error("the attempt should be back at the start of its fight, and aided")
	}
}

func TestOrdersAreGivenWithTheInspectorOpen(t *testing.T) {
	d, s := loseAFight(t)
	d.Press(input.Confirm, input.Inspector)
	d.Click("teeth")
	d.Expect("Monster list", "The teeth steps left.")
	d.ExpectLegible("fight-inspected")
	d.Press(input.North, input.March)
	if g := s.Game(); g.Fight().Rounds() != 1 || g.Input(g.Steps() - 1).Orders[0].Dir != world.North {
		t.Fatalf("the last step was %v", g.Input(g.Steps()-1))
	}
	d.Wait(60)
	if d.Press(input.LookAround, input.North, input.March); s.Game().Fight().Rounds() != 1 {
		t.Error("a round was played while the keys were the inspector's")
	}
}
