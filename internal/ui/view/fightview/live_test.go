package fightview

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

func enterLive(t *testing.T, name string, rules world.Ruleset) *table {
	t.Helper()
	tb := enter(t, "live/"+name, rules, input.West)
	tb.waitForOrders()
	return tb
}

func (tb *table) keys(names string) {
	for _, name := range strings.Fields(names) {
		tb.Key(name)
	}
}

func (tb *table) taps(labels ...string) {
	for _, label := range labels {
		tb.Tap(label)
	}
}

func (tb *table) lastOrders() world.Orders { return tb.game.Input(tb.game.Steps() - 1).Orders }

func TestEveryDeviceLinesTheBandUpAndCues(t *testing.T) {
	// The archer goes to the head of the line with its second skill, and the conductor changes turns with the dragon.
	const archer, conductor, dragon = 1, 4, 6
	want := world.Orders{
		{Place: 2}, {Act: world.SecondSkill, Dir: world.North, Place: 1}, {Place: 3}, {Place: 4},
		{Act: world.Skill, Pair: [2]uint8{conductor, dragon}, Place: 5},
	}
	for name, order := range map[string]func(*table){
		"keyboard": func(tb *table) {
			tb.keys("C Tab ArrowUp Q Enter Shift+ArrowUp Space Space Space Q Space ArrowRight Enter Enter")
		},
		"gamepad": func(tb *table) {
			tb.Pad(input.PadRB, input.PadY, input.PadLeft, input.PadX, input.PadA, input.PadX, input.PadUp, input.PadA, input.PadA, input.PadA,
				input.PadX, input.PadA, input.PadRight, input.PadA, input.PadA)
		},
		"mouse": func(tb *table) {
			for _, label := range []string{"Line up", "Archer", "March earlier", "Grapple", "Ready", "Grapple up", "Conductor", "Pick two"} {
				tb.Click(label)
			}
			tb.cell(7, 6)
			tb.cell(6, 3)
			tb.Click("Play round")
		},
		"touch": func(tb *table) {
			tb.Resize(390, 844)
			tb.taps("Line up", "Archer", "March earlier", "Grapple", "Ready", "Grapple up", "Conductor", "Pick two", "Pick", "Turn 6: dragon", "Play round")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := enterLive(t, "dragon", world.MS)
			if order(tb); tb.lastOrders() != want {
				t.Fatalf("the orders were %v, want %v", tb.lastOrders(), want)
			}
			tb.waitForOrders()
			tb.Jumped() // as after a rewind
			if d := tb.view.draft; d.line[0] != archer || d.skillOf(d.member()) != world.Grapple || d.hasChoice(archer) {
				t.Errorf("in round 2 the band is %+v", d.lineup)
			}
		})
	}
}

func TestTheForecastTellsOfMonstersThatShootEachOther(t *testing.T) {
	tb := enterLive(t, "crossfire", world.MS)
	tb.Expect("the band loses 4 hearts")
	tb.keys("ArrowUp ArrowDown")
	tb.Expect("This round: monsters lose 2 hearts.")
	tb.Tap("Turn 3: soldier")
	tb.Expect("The soldier fires right.", "loses 1 heart")
}

// playOut plays rounds, each given as its keys.
func (tb *table) playOut(rounds ...string) {
	for _, keys := range rounds {
		tb.keys(keys + " Enter")
		tb.waitForOrders()
	}
}

func TestSurvivorsAreSeenToJoinThePuzzle(t *testing.T) {
	tb := enterLive(t, "stable", world.MS)
	tb.playOut("S A", "Shift+D S")
	tb.Wait(joinUpdate)
	tb.Expect("The glider stays in the puzzle, and joins the end of its list.", "The puzzle's list")
	if got, want := tb.show.Stage.Player(0), scene.At(tb.game.Status().Player).Add(scene.Vec{X: 0.5, Y: 0.5}); got != want {
		t.Errorf("the puzzle will show the leader at %v, who is at %v", got, want)
	}
	const otherHorse = 3
	if !slices.Equal(tb.view.scene.Leaving, []int{otherHorse}) || !slices.Contains(tb.heard, world.ListJoined) {
		t.Errorf("those who leave are %v, and the sounds were %v", tb.view.scene.Leaving, tb.heard)
	}
}

func TestAMedalGoesDarkOnceItIsOutOfReach(t *testing.T) {
	tb := enterLive(t, "nutcracker", world.MS)
	if !tb.view.medals()[1].held {
		t.Fatal("the medal for losing no heart is dark before the first round")
	}
	tb.Press(input.March)
	if tb.waitForOrders(); tb.view.medals()[1].held || !tb.view.medals()[2].held {
		t.Errorf("after a heart is lost in round 1, the medals are %+v", tb.view.medals())
	}
	if tb.Press(input.Undo); !tb.view.medals()[1].held {
		t.Error("an undo does not bring the medal back")
	}
}

func TestEveryGoalIsLegibleFromStartToVictory(t *testing.T) {
	for _, tc := range []struct {
		room   string
		rules  world.Ruleset
		goal   string
		rounds []string
		end    string
	}{
		{"crossfire", world.MS, "Beat 3 monsters", []string{"W S", "Space Shift+W", "Shift+D D", "Shift+S Shift+W"}, "3 medals"},
		{"lullaby", world.Steam, "Guard the box for 4 rounds", []string{"W Shift+D", "A Shift+D", "S Shift+W", ""}, "You win the archer's Grapple."},
		{"works", world.MS, "Last 4 more rounds", []string{"Shift+W Shift+A Shift+W", "Shift+W Shift+D Shift+S", "Shift+W Shift+A Shift+D", "Shift+A Shift+D S"}, "2 monsters stay"},
		{"powder", world.Steam, "Bring the leader to a flag", []string{"W W"}, "a bomb goes off"},
		{"downbeat", world.MS, "Beat 3 monsters", []string{"W Q D Space D Space"}, "Beat 2 monsters"},
		{"dragon", world.Lynx, "Beat the crowned dragon", nil, "the band loses 7 hearts"},
	} {
		t.Run(tc.room, func(t *testing.T) {
			tb := enterLive(t, tc.room, tc.rules)
			tb.Expect(tc.goal)
			for _, keys := range []string{"C", "C BracketLeft", "Backslash"} {
				tb.keys(keys)
				tb.ExpectLegible(tc.room)
			}
			tb.playOut(tc.rounds...)
			tb.Expect(tc.end)
			tb.ExpectLegible(tc.room + "-end")
		})
	}
}

func TestOrdersDoNotScrollTheRoster(t *testing.T) {
	tb := enterLive(t, "dragon", world.MS)
	before := tb.Find("Monsters")
	tb.keys("ArrowDown ArrowDown ArrowDown")
	if tb.Wait(30); tb.Find("Monsters") != before {
		t.Error("the panel has moved")
	}
}
