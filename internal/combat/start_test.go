package combat

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func troop(n int, foe world.Foe) []world.Troop {
	return []world.Troop{{Foe: foe, Number: world.Dice{Plus: n}}}
}

// setupOn has the party face east from the map's player.
func setupOn(tb testing.TB, picture string, party []world.Member, waves ...world.Wave) Setup {
	tb.Helper()
	level := worldtest.Level(tb, picture, nil)
	trigger := level.Find(world.Player)[0]
	level.Party, level.Encounters = party, []world.Encounter{{Facing: world.East, Waves: waves}}
	return SetupOf(level, 0, SurveyLevel(level, trigger), world.Steam, 0)
}

func everyMember() []world.Member {
	return []world.Member{world.Leader, world.Archer, world.Mage, world.Guard}
}

func TestSurvey(t *testing.T) {
	level := worldtest.Level(t, "@,:?$rfnv~&_tdD ORX*1-/Z=TPUCWw", nil)
	field, got := SurveyLevel(level, world.Pos{X: 7}), ""
	for p := range level.All() {
		got += string(groundRules[field.Ground(p)].mark)
	}
	if want := ".........~&_tdD" + "###############"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if field.Ground(world.Pos{X: 7, Y: -1}) != Wall {
		t.Error("there is no wall beyond the level's edge")
	}
}

func TestFormingUp(t *testing.T) {
	for _, tc := range []struct {
		name, start string
		party       []world.Member
		want        string
	}{
		{"in the open", "... .@. ...", everyMember(), "... ML. GA. | 3333"},
		{"the leader has the trigger wherever it marches", "... .@. ...", []world.Member{world.Archer, world.Leader}, ".A. .L. ... | 33"},
		{"in a corridor", "..@..", everyMember(), "GMLA. | 3333"},
		{"not in water or fire", ".~@.. .&&..", everyMember(), ".~LAG .&&M. | 3333"},
		{"no room for some", "@.", everyMember(), "LA | 3300"},
	} {
		if got := summary(Start(setupOn(t, tc.start, tc.party), nil)); got != tc.want {
			t.Errorf("%s: %s, want %s", tc.name, got, tc.want)
		}
	}
}

func TestPlanting(t *testing.T) {
	for _, tc := range []struct {
		name, start string
		wave        world.Wave
		want        string
		problems    string
	}{
		{"the game's own ability", "@.......", world.Wave{Troops: troop(2, world.FoeBug), Distance: world.Near}, "L...11.. | 311", ""},
		{"a bare string", "@.......", world.Wave{Troops: troop(2, world.FoeBug), Turtle: "5FP2BP"}, "L..1.1.. | 311", ""},
		{"closing in", "@...", world.Wave{Troops: troop(1, world.FoeBug), Distance: world.Far}, "L.1. | 31", "closes in to close"},
		{"no room", "@..", world.Wave{Troops: troop(3, world.FoeBug)}, "L.1 | 31", "want of room: 2 bug"},
		{"across water", "@~.", world.Wave{Troops: troop(1, world.FoeBug)}, "L~. | 3", "out of the party's reach: 1 bug"},
		{"a glider across water", "@~.", world.Wave{Troops: troop(1, world.FoeGlider)}, "L~5 | 32", ""},
		{"behind a gate with a button", "@tD.", world.Wave{Troops: troop(1, world.FoeBug), Turtle: "3FP"}, "LtD1 | 31", ""},
		{"behind a gate with none", "@.D.", world.Wave{Troops: troop(1, world.FoeBug), Turtle: "3FP"}, "L. | 3", "nobody is planted"},
		{"a script error", "@...", world.Wave{Troops: troop(1, world.FoeBug), Script: `$MonsterPlacement("2FP"); 1 /# 0;`}, "L.1. | 31", "placing east"},
		{"no such formation", "@...", world.Wave{Troops: troop(1, world.FoeBug), Formation: "conga"}, "L.1. | 31", `"conga" is not a formation`},
	} {
		setup := setupOn(t, tc.start, nil, tc.wave)
		f := Start(setup, nil)
		if got := summary(f); got != tc.want {
			t.Errorf("%s: %s, want %s", tc.name, got, tc.want)
		}
		if won := f.Outcome() == world.Won; won != (f.monsters == 0) {
			t.Errorf("%s: it is %v with %d monsters", tc.name, f.Outcome(), f.monsters)
		}
		plantings, _ := Rehearse(setup)
		if got := strings.Join(plantings[0].Problems(), "; "); !strings.Contains(got, tc.problems) || tc.problems == "" && got != "" {
			t.Errorf("%s: problems %q, want %q", tc.name, got, tc.problems)
		}
	}
}

func TestLaterWaves(t *testing.T) {
	first := world.Wave{BeforeRound: 1, Troops: troop(1, world.FoeBug), Turtle: "8FP"}
	later := func(round int, script string) world.Wave {
		return world.Wave{BeforeRound: round, Troops: troop(1, world.FoeTeeth), Script: script}
	}
	const plain = `$MonsterPlacement("3FP");`
	const wary = `$WHILE ($MonsterPlacement("F?") == "s") {} $MonsterPlacement("P");`
	for _, tc := range []struct {
		name   string
		member world.Member
		wave   world.Wave
		orders string
		want   string
	}{
		{"not before its round", world.Leader, later(3, plain), ".", "L......1. | 31"},
		{"around the party as it then stands", world.Leader, later(3, plain), "./E", ".L..6.1.. | 312"},
		{"at once on a clear field", world.Archer, later(9, plain), "e", "A..6..... | 302"},
		{"planted on a spell", world.Mage, later(2, plain), "e", "M**6....1 | 311"},
		{"a script sees the spell", world.Mage, later(2, wary), "e", "M***6...1 | 312"},
	} {
		f := Start(setupOn(t, "@........", []world.Member{tc.member}, first, tc.wave), nil)
		for _, orders := range parseOrders(tc.orders) {
			f.Play(orders, nil)
		}
		if got := summary(f); got != tc.want {
			t.Errorf("%s: %s, want %s", tc.name, got, tc.want)
		}
		if order := f.TurnOrder(); f.numFighters == 3 && order[0] != 2 {
			t.Errorf("%s: the turn order is %v, but the end of the list goes first", tc.name, order)
		}
	}
}

func TestRolls(t *testing.T) {
	level := &world.Level{Encounters: []world.Encounter{{Waves: []world.Wave{
		{Troops: []world.Troop{{Foe: world.FoeBug, Number: world.Dice{Count: 1, Sides: 3, Plus: -1}}, {Foe: world.FoeTank}}},
		{PickOne: true, Troops: append(troop(2, world.FoeBall), troop(1, world.FoeBear)...)},
	}}}}
	rolls, all := Rolls(&level.Encounters[0], 4)
	want := "[1 bug + 1 tank, then 2 ball 1 bug + 1 tank, then 1 bear 2 bug + 1 tank, then 2 ball 2 bug + 1 tank, then 1 bear]"
	if got := fmt.Sprint(rolls); got != want || !all {
		t.Errorf("got %s, %v\nwant %s", got, all, want)
	}
	if some, all := Rolls(&level.Encounters[0], 3); len(some) != 3 || all {
		t.Errorf("with a limit of 3: %d rolls, all=%v", len(some), all)
	}
	// Replays depend on how each seed falls.
	var fell []int
	for seed := range uint32(12) {
		roll := RollDice(level, 0, seed).String()
		fell = append(fell, slices.IndexFunc(rolls, func(r Roll) bool { return r.String() == roll }))
	}
	if want := []int{3, 0, 1, 0, 1, 0, 0, 0, 3, 2, 0, 0}; !slices.Equal(fell, want) {
		t.Errorf("seeds 0 to 11 give rolls %v, want %v", fell, want)
	}
}
