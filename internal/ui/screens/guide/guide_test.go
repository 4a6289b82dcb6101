package guide

import (
	"fmt"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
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

func TestEveryEntryIsLegible(t *testing.T) {
	for _, size := range uitest.SmallWindows() {
		d := uitest.New(t, &screen.Message{})
		Open(&d.Context, nil)
		d.Resize(size.X, size.Y)
		g := d.Top().(*guide)
		for tab, p := range g.pages {
			for i, e := range p.entries {
				g.tab, g.grid = tab, widget.Grid{Cursor: i}
				d.Stir()
				d.Wait(2)
				if d.Expect(e.name); len(d.Flaws()) > 0 {
					t.Fatalf("at %v: %q", size, d.Flaws())
				}
			}
			d.Shot(fmt.Sprintf("guide-%s-%d", p.name, size.X))
		}
	}
}

func TestTheTabKeysTurnPagesOnAPhoneToo(t *testing.T) {
	d := uitest.New(t, &screen.Message{})
	Open(&d.Context, nil)
	d.Resize(390, 844)
	d.Press(input.NextTab)
	d.Expect("Paramecium")
	d.Press(input.PreviousTab, input.PreviousTab)
	d.Expect("What tiles do in a live fight")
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
