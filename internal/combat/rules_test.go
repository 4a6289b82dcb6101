package combat

import (
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/world"
)

func TestSkills(t *testing.T) {
	for _, rules := range []world.Ruleset{world.MS, world.Steam} {
		checkRules(t, rules, []ruleCase{
			{"a shoved monster has to walk back", "L6..", "e", "L6.. | 31"},
			{"shove against a wall", ".L6", "e", ".L. | 30"},
			{"shove against a monster", "L61", "e", "L1. | 301"},
			{"shove into water", "L9~", "e", "L.~ | 30"},
			{"shove into fire", "L6&", "e", "L.& | 30"},
			{"shove leaves a friend alone", "LA.#1", "e", "LA. | 331"},
			{"bolt flies over friends and water", "AG~.1", "e", "AG~.. | 330"},
			{"bolt hits only the first", "A~11", "e", "A~.1 | 301"},
			{"a wall stops a bolt", "A#1", "e", "A | 31"},
			{"a spell hurts at each cell entered", "M...9", "e/.", "M*9*. | 31"},
			{"a spell spares who is already there", "M9..", "e", "M9** | 23"},
			{"a spell is still there in its third round", "M.....6", "e/./.", "M..6... | 31"},
			{"a spell is gone in its fourth", "M......6", "e/././.", "M..6.... | 32"},
			{"a spell spares members", "LM..#1", ".e/.E", "L.M* | 331"},
			{"a wall stops a spell", "M.#. ...#", "e", "M*# ... | 3"},
			{"guard takes a friend's place, and the blow", "GL6", ".e", "LG6 | 332"},
			{"guard swaps a monster onto fire", "G&.9", "E/e", ".9G. | 22"},
			{"guard blocks only one blow", "9G9", "n", "9G9 | 233"},
			{"guard cannot swap with a large monster", "GEE", "e", "GEE | 33"},
		})
	}
}

func TestGround(t *testing.T) {
	for _, rules := range world.Rulesets() {
		checkRules(t, rules, []ruleCase{
			{"nobody walks into water", "L~6", "E", "L~6 | 32"},
			{"fire hurts on arrival only", "L&#1", "E/.", ".L | 21"},
			{"monsters walk through fire", "L.&6", "./.", "L6&. | 31"},
			{"ice carries to the far side", "L___.#1", "E/./.", ".___L | 31"},
			{"a slide stops at an obstacle", "L__#1", "E/./W/.", "L__ | 31"},
			{"a slide ends in water", "L_~#1", "E/.", "._~ | 01"},
			{"a button works the gates", "LtDd#1", "E", ".LdD | 31"},
			{"a gate waits for its cell to empty", "Ld#1 At##", "E./.E", ".L .A | 331"},
			{"and then shuts", "Ld#1 At##", "E./.E/W.", "LD .A | 331"},
			{"monsters go round each other", "L96 ...", "./.", "L9. .6. | 132"},
			{"a large monster that could not get there stays", "L..BB ##.BB", "./.", "L..BB ##.BB | 35"},
		})
	}
	checkRules(t, world.MS, []ruleCase{
		{"half in water floats", "LEE~~", "e", "LEE~~ | 32"},
		{"wholly in water drowns", "LJ~ .J~", "e", "L.~ ..~ | 30"},
		{"half on ice does not slide", "LJ__ .J..", "e", ".LJ_ ..J. | 32"}, // and then it hauls the leader in
		{"wholly on ice slides", "LJ____ .J____", "e", "L.__J_ ..__J_ | 32"},
	})
}

// TestEachTraitIsItsOwn puts every kind of monster that strikes without warning on the X of each scene, where
// only one kind may do what the scene looks for.
func TestEachTraitIsItsOwn(t *testing.T) {
	monster := func(f *Fight) Fighter { return f.Fighter(f.party) }
	saw := func(kind HappeningKind) func(*Fight, *Timeline) bool {
		return func(_ *Fight, s *Timeline) bool {
			return slices.ContainsFunc(s.Happenings, func(h Happening) bool { return h.Kind == kind })
		}
	}
	scenes := [...]struct {
		does, start, orders string
		shows               func(*Fight, *Timeline) bool
	}{
		world.FoeBug: {"waits behind fire", "L.....&X. ......&..", ".",
			func(f *Fight, _ *Timeline) bool { return monster(f).Pos.X == 7 }},
		world.FoeFireball: {"leaves flame", "L......X. .........", ".",
			func(f *Fight, _ *Timeline) bool { return len(f.Picture().Flames) == 1 }},
		world.FoeBall: {"knocks back", ".LX. ....", ".",
			func(f *Fight, _ *Timeline) bool { return f.Fighter(0).Pos.X == 0 }},
		world.FoeTank: {"turns a bolt", "A......X. .........", "e",
			func(f *Fight, _ *Timeline) bool { return monster(f).HP == monster(f).MaxHP() }},
		world.FoeGlider: {"crosses water", "L.....~X. ......~..", ".",
			func(f *Fight, _ *Timeline) bool { return monster(f).Pos.X == 6 }},
		world.FoeTeeth: {"takes two hit points", "LX. ...", ".",
			func(f *Fight, _ *Timeline) bool { return f.Fighter(0).HP == 1 }},
		world.FoeWalker: {"hurts from afar", "L.X. ....", ".",
			func(f *Fight, _ *Timeline) bool { return f.Fighter(0).HP == 2 }},
		world.FoeBlob: {"becomes two", "A......X. .........", "e",
			func(f *Fight, _ *Timeline) bool { return f.monsters == 2 }},
		world.FoeParamecium: {"heals", "A......X. .........", "e/.", saw(Healed)},
		world.FoeEngine: {"hurts as it falls", "LX. ...", "e/e",
			func(f *Fight, _ *Timeline) bool {
				return f.Fighter(0).HP == 1 && f.Outcome() == world.Won && f.rounds == 2
			}},
		world.FoeJack: {"hauls", "L...X. ......", ".",
			func(f *Fight, _ *Timeline) bool { return f.Fighter(0).Pos.X == 1 }},
		world.FoeBear: {"strikes two", "LX. A.. ...", "..",
			func(f *Fight, _ *Timeline) bool { return f.Fighter(0).HP == 2 && f.Fighter(1).HP == 2 }},
	}
	for owner, scene := range scenes {
		for foe := range world.Foe(len(scenes)) {
			f := drawing{rules: world.MS, picture: strings.Replace(scene.start, "X", string(foe.Row().Mark), 1)}.start(t)
			var timeline Timeline
			for _, orders := range parseOrders(scene.orders) {
				f.Play(orders, &timeline)
			}
			if got, want := scene.shows(f, &timeline), foe == world.Foe(owner); got != want {
				t.Errorf("%v %s: %v, want %v (%s)", foe, scene.does, got, want, summary(f))
			}
		}
	}
}

func TestTraitsInDetail(t *testing.T) {
	checkRules(t, world.MS, []ruleCase{
		{"flame hurts the monster behind", "L...26", ".", "L..26. | 321"},
		{"flame lasts one more round", "L....2", "./.", "L..2+. | 32"},
		{"a ball knocks into water", "~L3", ".", "~.3 | 02"},
		{"a tank is soft at the side", ".L. A4.", ".e", ".L. A4. | 231"},
		{"a tank is crushed against a wall from the front", "L4", "e", "L4 | 21"},
		{"a friend in the way stops a kick", "L17", ".", "L17 | 212"},
		{"a burst hurts other monsters", "A~EEEE", "e/e/e", "A~..EE | 302"},
		{"a jack hauls into water", "L~J ..J", ".", ".~J ..J | 03"},
		{"bug turns left on a tie", "L.. ... ..1", ".", "L.. ... .1. | 31"},
		{"paramecium goes ahead on the same tie", "L.. ... ..9", ".", "L.. ..9 ... | 33"},
	})
}

func TestTheEnd(t *testing.T) {
	for _, tc := range []struct {
		name, start, orders string
		want                world.Outcome
	}{
		{"no monster lives", "L1.", "e", world.Won},
		{"any member falls", "LA6", "./.", world.Lost},
		{"the last blow also fells a member", "LEE", "e/./e", world.Lost},
		{"round 29 is played", "L#1", strings.Repeat("./", MaxRounds-2) + ".", world.Unfinished},
		{"round 30 is played", "L#1", strings.Repeat("./", MaxRounds-1) + ".", world.Lost},
		{"won in round 30", "A~1", strings.Repeat("./", MaxRounds-1) + "e", world.Won},
	} {
		if got := (drawing{rules: world.MS, picture: tc.start}).play(t, tc.orders).Outcome(); got != tc.want {
			t.Errorf("%s: %v, want %v", tc.name, got, tc.want)
		}
	}
}
