package guide

import (
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

func TestItOpensAtWhatTheLevelHolds(t *testing.T) {
	d := uitest.New(t, &screen.Message{})
	Open(&d.Context, worldtest.Level(t, "@5X", nil))
	d.Wait(20)
	if d.Expect("Glider", "Exit"); d.Shows("Socket") || d.Shows("Wire") {
		t.Errorf("it shows what the level lacks: %s", d.Read())
	}
}

func TestEveryPageIsLegible(t *testing.T) {
	d := uitest.New(t, &screen.Message{})
	Open(&d.Context, nil)
	d.Wait(1)
	for _, first := range []string{"Socket", "Paramecium", "Melinda", "Trigger", "Grapple", "Fireball: Fiery", "The puzzle's monsters"} {
		d.Expect(first)
		d.ExpectLegible("guide-" + first)
		for range 12 {
			d.Press(input.PageDown)
			d.Wait(20)
			d.ExpectLegible("guide-" + first + "-end")
		}
		d.Press(input.NextTab)
	}
}

func TestALevelsPageHasWhatItsFightsBring(t *testing.T) {
	level := worldtest.Level(t, "@.*X", nil)
	level.Encounters = []world.Encounter{{
		Field: world.LiveField, Goal: world.GoalCaptain, Reward: world.Reward{Members: []world.Member{world.Conductor}, Skills: []world.SkillKind{world.Hush}},
		Waves: []world.Wave{{Troops: []world.Troop{{Foe: world.FoeCannon}}}},
	}}
	d := uitest.New(t, &screen.Message{})
	Open(&d.Context, level)
	d.Resize(1280, 1280)
	d.Expect("Trigger", "Live field", "Captain", "Cannon", "Shove", "Cue", "Hush", "Only bugs go")
	for _, absent := range []string{"Frozen", "Rout", "Toss", "Bolt", "Soldier"} {
		if d.Shows(absent) {
			t.Errorf("it shows %s, which the level lacks", absent)
		}
	}
}

func TestEveryGroundOfALiveFieldIsExplained(t *testing.T) {
	explained := map[any]bool{}
	for _, e := range livePage().entries {
		explained[e.subject] = len(e.tiles) > 0
	}
	for kind := range world.NumKinds {
		switch tile := liveTileOf(kind); tile {
		case liveTile{ground: combat.Wall}, liveTile{ground: combat.Floor}, liveTile{ground: combat.GateOpen}:
		default:
			if !explained[tile] {
				t.Errorf("nothing says what %v does in a live fight", kind)
			}
		}
	}
}
