package combat

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/world"
)

func TestTurnOrder(t *testing.T) {
	for rules, want := range map[world.Ruleset]string{
		world.MS:           "leader archer bug fireball ball",
		world.Lynx:         "archer bug ball fireball leader",
		world.LynxOriginal: "archer bug ball fireball leader",
		world.Steam:        "archer leader ball fireball bug",
	} {
		f := drawing{rules: rules, picture: "LA..123"}.start(t)
		var names []string
		for _, id := range f.TurnOrder() {
			names = append(names, f.Fighter(id).String())
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%v: %s, want %s", rules, got, want)
		}
	}
}

func TestList(t *testing.T) {
	describe := func(actors []world.Actor) (text string) {
		for _, a := range actors {
			text += fmt.Sprintf(" %d:%v", a.Slot, a.Tile.Kind)
			if a.Flags&world.Swapped != 0 {
				text += "*"
			}
		}
		return text
	}
	for rules, want := range map[world.Ruleset]string{
		world.MS:    "false [ 0:bug 1:teeth] [ -1:player] [ -1:player]",
		world.Lynx:  "true [ 0:player* 1:teeth 2:bug*] [] []",
		world.Steam: "true [ 0:bug 1:teeth 2:player] [] []",
	} {
		var list world.List
		drawing{rules: rules, picture: "L_____#16"}.play(t, "E").List(&list)
		if got := fmt.Sprintf("%v [%s] [%s] [%s]", list.Backward, describe(list.Entries), describe(list.Others), describe(list.Slip)); got != want {
			t.Errorf("%v: %s, want %s", rules, got, want)
		}
	}
}

func TestWalks(t *testing.T) {
	for _, tc := range []struct{ name, start, orders, ms, lynx, steam string }{
		{"a cell just left is free only under MS", "L..69", ".", "L.69. | 323", "L.6.9 | 323", "L.6.9 | 323"},
		{"under Lynx the leader acts last", "L1.", "e", "L.. | 30", "L.. | 20", "L.. | 30"},
		{"and so can meet a monster as it comes", "L.6.", "e", "L6.. | 32", "L.6. | 31", "L6.. | 32"},
		{"a step dodges a blow only under MS", ".L6", "W", "L6. | 32", "L.6 | 12", "L.6 | 12"},
		{"who claims first has the cell", "L.9", "E", ".L9 | 23", "L9. | 33", ".L9 | 33"},
		{"MS slides in the same round", "L______#1", "E", ".__L___ | 31", ".L_____ | 31", ".L_____ | 31"},
		{"a slide is two cells a round, and takes no order", "L______#1", "E/W", ".____L_ | 31", ".__L___ | 31", ".__L___ | 31"},
		{"a blob moves every other round", "L....8", "././.", "L..8.. | 32", "L..8.. | 32", "L..8.. | 32"},
		{"a blob half-way is hit but not shoved", "L.8.", "./e", "L.88 | 311", "L88. | 311", "L88. | 311"},
		{"a blob strikes every other round under MS", "L8", "./.", "L8 | 22", "L8 | 12", "L8 | 12"},
		{"a blob slides at half speed with real ticks", "L.______8", "././.", "L8______. | 32", "L.____8_. | 32", "L.____8_. | 32"},
	} {
		for rules, want := range map[world.Ruleset]string{world.MS: tc.ms, world.Lynx: tc.lynx, world.LynxOriginal: tc.lynx, world.Steam: tc.steam} {
			checkRules(t, rules, []ruleCase{{tc.name, tc.start, tc.orders, want}})
		}
	}
}

func TestAMoveCanOutlastItsRound(t *testing.T) {
	// The leader shoves last of all, so the slide starts on the second tick.
	got := drawing{rules: world.Lynx, picture: "L9_____."}.play(t, "e").Fighter(1)
	if got.Pos.X != 4 || got.Remaining != 1 || got.Span != ticksToSlide {
		t.Errorf("it is %d/%d short of %v, want 1/2 short of 4,0", got.Remaining, got.Span, got.Pos)
	}
}

func TestOneFightEndsByRulesetAndPlantingOrder(t *testing.T) {
	const picture, orders = "#5... ..L.. 1....", "n/w/w/w"
	for rules, want := range map[world.Ruleset][2]string{
		world.MS:    {"unfinished after 4, 1 HP", "won after 3, 3 HP"},
		world.Lynx:  {"lost after 4, 0 HP", "won after 4, 2 HP"},
		world.Steam: {"won after 3, 3 HP", "unfinished after 4, 1 HP"},
	} {
		for i, reversed := range []bool{false, true} {
			f := drawing{rules: rules, picture: picture, reversed: reversed}.play(t, orders)
			if got := fmt.Sprintf("%v after %d, %d HP", f.Outcome(), f.Rounds(), f.Fighter(0).HP); got != want[i] {
				t.Errorf("%v, reversed %v: %s, want %s", rules, reversed, got, want[i])
			}
		}
	}
}
