package lab

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/edit"
	"marchingorder/internal/testkit/editortest"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// open shows the lab for three bugs in a bare room, whose trigger is at 5,5.
func open(t *testing.T) (editortest.Designer, *Lab) {
	t.Helper()
	level := worldtest.Level(t, strings.Repeat("........... ", 11), nil)
	edit.AddEncounter(level)
	edit.AddTriggers(level, 0, []world.Pos{{X: 5, Y: 5}})
	level.Encounters[0].Waves[0].Troops[0].Number.Plus = 3
	l := New(edit.New(&world.Pack{Levels: []*world.Level{level}}), 0, 0, 0)
	return editortest.Designer{Driver: uitest.New(t, l), T: t}, l
}

func places(t *Trial) string {
	var cells []world.Pos
	for _, m := range t.placement.Monsters {
		cells = append(cells, world.Pos{X: int(t.at(m.Pos).X), Y: int(t.at(m.Pos).Y)})
	}
	return fmt.Sprint(cells)
}

func TestAStringIsShownInAllFourDirections(t *testing.T) {
	d, l := open(t)
	d.Click("String")
	d.Enter("Turtle string", "2FPRP")
	for i, want := range []string{"[5,3 6,3]", "[7,5 7,6]", "[5,7 4,7]", "[3,5 3,4]"} {
		if got := places(l.trials[i]); got != want {
			t.Errorf("from the %s they land at %s, want %s", world.Compass()[i].Name(), got, want)
		}
	}
	d.Expect("1 found no room")
	d.ExpectLegible("lab-warning")
	d.Click("Sheared, as in Dungeon Craft")
	if got := places(l.trials[0]); got != "[3,3 4,3]" {
		t.Errorf("sheared, they land at %s", got)
	}
}

func TestSteppingShowsTheTurtlesState(t *testing.T) {
	d, _ := open(t)
	d.Click("String")
	d.Enter("Turtle string", "2FubdR?rP2L?EoE")
	d.Click("To the start")
	d.Expect("0 of 13", "at 5,5", "Stack empty", "Limits none")
	for range 8 {
		d.Press(input.TickForward)
	}
	d.Expect("8 of 13", "at 6,3", `Status "n"`, "Stack 5,3", "Limits rbd", "Plant the next monster here")
	d.ExpectLegible("lab-step")
	d.Click("North")
	d.Click("Sheared, as in Dungeon Craft")
	d.Wait(12)
	d.Shot("lab-sheared")
}

func TestMistakesPointAtTheirColumn(t *testing.T) {
	for _, tc := range []struct {
		placer, label, source string
		line                  string
		column                int
	}{
		{"String", "Turtle string", "2F99999E", "2F99999E", 3},
		{"Script", "The wave's script", "$VAR a;\na = ) ;", "a = ) ;", 5},
		{"Script", "The wave's script", `  $MonsterPlacement("F99999E");`, `  $MonsterPlacement("F99999E");`, 23},
	} {
		d, l := open(t)
		d.Click(tc.placer)
		d.Enter(tc.label, tc.source)
		d.Expect("olumn ")
		d.ExpectLegible("lab-mistake")
		if line, column := locate(l.trials[0].fault(), l.source()); line != tc.line || column != tc.column {
			t.Errorf("%q: column %d of %q is lit, want %d of %q", tc.source, column, line, tc.column, tc.line)
		}
	}
}

func TestThePacksScriptIsEditedAndAnEndlessOneStops(t *testing.T) {
	d, l := open(t)
	const endless = `$WHILE (1) { $MonsterPlacement("FB"); }`
	d.Enter("PlaceMonsterClose, for the whole pack", endless)
	if got := l.doc.Pack().Ability["PlaceMonsterClose"]; got != endless || len(l.trials[0].moments) > mostMoments {
		t.Errorf("the pack's script is %q, and %d steps are kept", got, len(l.trials[0].moments))
	}
	d.Expect("Stopped by a mistake")
}

func TestTheLabAgreesWithTheFight(t *testing.T) {
	_, l := open(t)
	l.change("", func(w *world.Wave) { w.From, w.Formation = world.SideEast|world.SideSouth, "wedge" })
	level := l.doc.Level()
	fight := combat.Start(combat.SetupOf(level, 0, combat.SurveyLevel(level, world.Pos{X: 5, Y: 5}), world.MS, 0), nil)
	want := []world.Pos{fight.Fighter(1).Pos, fight.Fighter(2).Pos, fight.Fighter(3).Pos}
	if got := places(Try(Plan{Level: level})); got != fmt.Sprint(want) {
		t.Errorf("the lab shows %s, and the fight has %v", got, want)
	}
}

func TestALiveFieldIsPlantedAsItWillBeFought(t *testing.T) {
	level := worldtest.Level(t, "..5.. ..... ..U.. ..... .....", nil)
	edit.AddEncounter(level)
	edit.AddTriggers(level, 0, []world.Pos{{X: 2, Y: 4}})
	level.Encounters[0].Waves[0].Turtle = "2FP"
	l := New(edit.New(&world.Pack{Levels: []*world.Level{level}}), 0, 0, 0)
	d := editortest.Designer{Driver: uitest.New(t, l), T: t}
	d.ExpectLegible("lab-live")
	if d.Expect("1 drafted"); places(l.trials[0]) != "[2,2]" {
		t.Errorf("on a live field the bug lands at %s, and not in the trap", places(l.trials[0]))
	}
	if d.Click("Live field"); d.Shows("drafted") || places(l.trials[0]) != "[]" {
		t.Errorf("on a frozen field it lands at %s, and the lab shows %s", places(l.trials[0]), d.Read())
	}
}
