package editor

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/world"
)

// fighting lays a trigger at 4,4 in a room with some machinery and a glider of its own.
func fighting(t *testing.T) designer {
	t.Helper()
	d := editing(t, `
		###########
		#.........#
		#.O.....*.#
		#.........#
		#@.......X#
		#......5..#
		#.~~......#
		###########`)
	d.Click("Fights")
	d.Stroke(at(4, 4))
	return d
}

func (d designer) encounter() world.Encounter { return d.level().Encounters[0] }

// turn steps a choice on, by the value that it shows.
func (d designer) turn(values ...string) {
	d.T.Helper()
	for _, value := range values {
		d.Choose(value)
	}
}

func TestEachGoalIsSetUpOnTheMap(t *testing.T) {
	d := fighting(t)
	expect := func(want string) {
		t.Helper()
		e := d.encounter()
		if got := fmt.Sprint(e.Field, " ", e.Goal, " ", e.Rounds, " ", e.Targets, " ", e.Captain); got != want {
			t.Fatalf("the fight is %q, want %q", got, want)
		}
		text, err := leveltext.WriteLevel(d.level())
		if err != nil {
			t.Fatal(err)
		}
		if read, err := leveltext.ReadLevel("fight.toml", text); err != nil || read.Digest() != d.level().Digest() {
			t.Fatalf("it does not come back from its file: %v\n%s", err, text)
		}
	}
	d.ClickTimes("More", 2)
	d.Click("Goal")
	expect("live rout 0 [] 0")
	d.turn("Rout")
	expect("live hold 5 [] 0")
	d.turn("Hold")
	d.Stroke(at(7, 1), at(9, 1))
	d.Stroke(at(8, 1))
	expect("live reach 0 [7,1 9,1] 0")
	d.ExpectLegible("goal-reach")
	d.turn("Reach")
	d.Stroke(at(5, 5))
	d.Click("to the end")
	d.Write("4")
	expect("live guard 4 [5,5] 0")
	d.Picture("goal-guard")
	d.turn("Guard")
	for p := range d.level().All() {
		if n, ok := d.editor().fights.trial.MonsterAt(p); ok && n == 2 {
			d.Stroke(p)
		}
	}
	expect("live captain 0 [] 2")
	d.Picture("goal-captain")
	d.turn("Live")
	expect("frozen captain 0 [] 2")
	d.Click("as solved")
	d.Write("6")
	if e := d.encounter(); e.Par != 6 || len(e.Triggers) != 1 {
		t.Errorf("the fight is %+v", e)
	}
}

func TestNewMonstersMembersAndSkillsAreOffered(t *testing.T) {
	d := fighting(t)
	d.ExpectLegible("waves")
	d.Click("Bug")
	d.ExpectLegible("monsters")
	d.Key("End")
	d.Wait(30)
	d.ExpectLegible("bosses")
	d.Click("Dragon")
	d.Click("Reward")
	d.Click("Conductor")
	d.Click("Hush")
	d.ExpectLegible("reward")
	d.Click("Band")
	d.Click("Toss")
	d.Choose("3")
	d.ExpectLegible("band")
	e, reward := d.encounter(), world.Reward{Members: []world.Member{world.Conductor}, Skills: []world.SkillKind{world.Hush}}
	if e.Waves[0].Troops[0].Foe != world.FoeDragon || !reflect.DeepEqual(e.Reward, reward) || !slices.Equal(d.level().Skills, []world.SkillKind{world.Toss}) || !slices.Equal(e.Hearts, []int{4}) {
		t.Errorf("the band knows %v, and the fight is %+v", d.level().Skills, e)
	}
	for range world.MaxParty - 1 {
		d.Choose("Nobody")
	}
	if got := d.level().Party; len(got) != world.MaxParty || got[len(got)-1] != world.Conductor {
		t.Errorf("the band is %v", got)
	}
}

func TestEveryTabIsLegible(t *testing.T) {
	d := editing(t, "@.u.U .9.?. c.C.X")
	d.Click("Ice")
	for _, tab := range []string{"Tiles", "List", "Fights", "Level", "Check"} {
		d.Click(tab)
		d.ExpectLegible("tab-" + tab)
	}
	for _, button := range []string{"Menu", "Share", "1. Untitled"} {
		d.Click(button)
		d.ExpectLegible("dialog-" + button)
		d.Key("Escape")
	}
}

func TestEveryTilesCardIsLegible(t *testing.T) {
	d := newPack(t)
	d.Resize(960, 640)
	for _, rules := range []string{"MS", "Lynx"} {
		d.Click(rules)
	}
	d.Devices.Mouse.Y = -1
	for _, tile := range d.editor().palette.swatches {
		d.editor().brush.Tile = d.editor().usualTile(tile.Kind, world.North)
		d.Wait(3)
		for _, flaw := range d.Flaws() {
			t.Errorf("with %s: %s", tile.Name, flaw)
		}
	}
}
