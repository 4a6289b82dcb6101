package turtle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func bare(text string) Scripts { return Always(Script{Name: "turtle", Source: text, Bare: true}) }

func place(t *testing.T, e Encounter) Placement {
	t.Helper()
	result, err := e.Place()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// summary lists the monsters as planted: roster index, direction and anchor.
func summary(p Placement) string {
	var words []string
	for _, m := range p.Monsters {
		words = append(words, fmt.Sprintf("%d%c%v", m.Monster, m.Direction.String()[0], m.Pos))
	}
	return strings.Join(words, " ")
}

func TestT6Count(t *testing.T) {
	highest := func(n int) int { return n - 1 }
	entries := []Entry{{Plus: 2}, {Dice: 1, Sides: 4, Plus: -1}, {Dice: 1, Sides: 2, Plus: -5}}
	equal(t, "in order, and at least one each", Roster(entries, false, 4, highest), []int{0, 0, 1, 1, 1, 2})
	equal(t, "one picked", Roster(entries, true, 4, highest), []int{2})
	equal(t, "cut from the end", Roster(entries, false, 97, highest), []int{0, 0, 1})
}

func TestT7Dealing(t *testing.T) {
	for approach, want := range map[Approach]string{
		InFront: "[south]", Any: "[south west north east]", From(East): "[east]",
		From(North, South): "[north south]", From(North, East): "[north east]", From(North, West): "[west north]",
		From(South, East): "[east south]", From(South, West): "[south west]", From(East, West): "[east west]",
		Any &^ From(West): "[north east south]", Any &^ From(North): "[east south west]",
		Any &^ From(East): "[south west north]", Any &^ From(South): "[west north east]",
	} {
		equal(t, "cycle", fmt.Sprintf("%v", approach.Cycle(South)), want)
	}
}

func TestT8FourRunsInCompassOrder(t *testing.T) {
	e := Encounter{Field: openField(9), Facing: South, From: Any, Monsters: small(6), Scripts: bare("2FPFP")}
	equal(t, "planted", summary(place(t, e)), "2n4,2 3e6,4 0s4,6 4s4,7 1w2,4 5w1,4")

	var runs []Direction
	e.From, e.Scripts = From(East), bare("F")
	e.Watch = func(run *Run, _ string, _ Step, _ string) { runs = append(runs, run.Direction()) }
	place(t, e)
	equal(t, "runs, dealt to or not", runs, []Direction{North, East, South, West})
}

func TestT8EarlierRunsOccupyCells(t *testing.T) {
	e := Encounter{Field: openField(9), From: From(North, East), Monsters: small(2),
		Scripts: Always(Script{Source: `$IF ($MonsterPlacement("FR?") == "n") { $MonsterPlacement("P"); } $MonsterPlacement("oFL?PFP");`})}
	e.Field.Map.Cells[5*9+5] = Wall
	equal(t, "east finds north's monster in its way", summary(place(t, e)), "0n5,3 1e6,3")
}

func TestT9FindingTheScript(t *testing.T) {
	scripts := Ability{"PlaceMonsterNear": "", "placemonsterfar": "$RETURN;"}.Scripts()
	equal(t, "an empty script is not missing", scripts[Near].Source, "")
	equal(t, "names are case-sensitive", scripts[Far], Ability(nil).Scripts()[Far])
}

func TestT10DefaultScripts(t *testing.T) {
	for facing, steps := range map[Direction][NumDistances]int{North: {0, 9, 16}, East: {0, 9, 16}, South: {1, 10, 17}, West: {1, 10, 17}} {
		for distance := range NumDistances {
			e := Encounter{Field: openField(41), Facing: facing, From: From(East), Distance: distance,
				Monsters: small(1), Scripts: Ability(nil).Scripts()}
			e.Field.Party = []Pos{{19, 20}}
			equal(t, fmt.Sprint(facing, distance), place(t, e).Monsters[0].Pos, Pos{20 + steps[distance], 20})
		}
	}
}

func TestT11AScriptReadsStatusAndFacing(t *testing.T) {
	e := Encounter{Field: drawnField(t, "@#~#.."), Facing: East, Monsters: small(1), Reaches: func(int, Pos) bool { return true },
		Scripts: Always(Script{Source: `
			$VAR seen;
			seen = $MonsterPlacement("F?");
			$WHILE (seen != "n" && seen != "i") { seen = $MonsterPlacement("F?"); }
			$MonsterPlacement($GET_PARTY_FACING() + "FP");`})}
	equal(t, "planted", summary(place(t, e)), "0e5,0")
}

func TestT12AnErrorEndsOneRun(t *testing.T) {
	e := Encounter{Field: openField(9), From: From(North, South), Monsters: small(4), Scripts: Always(Script{
		Name: "Trap", Source: "$MonsterPlacement(\"2FP\");\n$MonsterPlacement(\"FP10000F\");\n$MonsterPlacement(\"FP\");"})}
	result := place(t, e)
	equal(t, "planted before the error", summary(result), "0n4,2 1s4,6")
	equal(t, "errors", len(result.Errors), 4)
	equal(t, "message", result.Errors[2].Error(),
		"Trap, placing south: line 2, column 1: in the turtle string, column 3: repeat count is larger than 9999")
}

func TestT13Leftovers(t *testing.T) {
	result := place(t, Encounter{Field: drawnField(t, "@#.#. #.##."), Facing: East, Monsters: small(3), Scripts: bare("2FP2FP")})
	equal(t, "reached diagonally", summary(result), "0e2,0")
	equal(t, "walled off", result.WalledOff, []int{1})
	equal(t, "never placed", result.Unplaced, []int{2})
}

func TestT14ClosingIn(t *testing.T) {
	scripts := Scripts{Close: bare("FP")[0], Near: bare("3FP")[0], Far: bare("9FP")[0]}
	for picture, want := range map[string]string{"@....": "near 0e3,0", "@.#..": "close 0e1,0", "@#...": "close "} {
		result := place(t, Encounter{Field: drawnField(t, picture), Facing: East, Distance: Far, Monsters: small(1), Scripts: scripts})
		equal(t, picture, fmt.Sprint(result.Distance, " ", summary(result)), want)
	}
}

func TestT15TheOriginMayBeEmpty(t *testing.T) {
	e := Encounter{Field: openField(5), Monsters: small(1), Scripts: bare("P")}
	e.Field.Party = []Pos{{0, 0}}
	equal(t, "planted", summary(place(t, e)), "0n2,2")
}

func TestT16Formation(t *testing.T) {
	wanted := func(f Formation, g Geometry) string { return fmt.Sprint(f.Wanted(g, Pos{10, 10})) }
	equal(t, "four indoors", wanted(Formation{4, North, false}, Square), "[9,11 10,11 9,12 10,12]")
	equal(t, "three outdoors", wanted(Formation{3, South, true}, Square), "[11,10 10,10 9,10]")
	equal(t, "sheared", wanted(Formation{2, East, false}, Sheared), "[9,10 10,11]")
	equal(t, "the thirteenth", Formation{13, West, true}.Wanted(Square, Pos{3, 3})[12], Pos{3, 3})
	for members := 1; members <= mostInFormation; members++ {
		for facing := range NumDirections {
			cells := Formation{members, facing, false}.Wanted(Square, Pos{})
			for i, p := range cells {
				if slices.Index(cells, p) != i {
					t.Errorf("%d facing %v: two want %v", members, facing, p)
				}
			}
		}
	}
}

func TestT17ABlockedMember(t *testing.T) {
	for picture, want := range map[string][]Pos{
		".... .#@. ....": {{2, 1}, {0, 0}},
		"###. ##@. .~#.": {{2, 1}, {1, 2}},
		"#### .#@# ####": {{2, 1}, {0, 1}},
		"###. ##@# ####": {{2, 1}, {3, 0}},
		"#@######.":      {{1, 0}},
	} {
		field := drawnField(t, picture)
		equal(t, picture, Formation{2, South, false}.Arrange(field.Map, Square, field.Origin), want)
	}
}

func TestLibrary(t *testing.T) {
	want := map[string]string{
		"rank":   "8,5 9,5 7,5 10,5 6,5",
		"wedge":  "8,6 9,5 7,5 10,4 6,4",
		"pincer": "5,8 11,8 5,7 11,7 5,6",
		"ring":   "8,4 8,12 4,8 12,8 5,5",
		"boss":   "8,3 8,5 9,5 7,5 10,5",
		"wary":   "8,5 9,5 7,5 10,5 6,5",
	}
	equal(t, "formations", len(LibraryNames()), len(want))
	for _, name := range LibraryNames() {
		equal(t, name, anchors(t, name, openField(17), small(5)), want[name])
	}
}

func TestWaryAvoidsSpellsUnderTheWholeFootprint(t *testing.T) {
	field := openField(17)
	field.Map.Cells[6*17+9] = Spell
	equal(t, "anchor", anchors(t, "wary", field, []Size{{2, 2}}), "7,5")
}

func anchors(t *testing.T, formation string, field Field, monsters []Size) string {
	t.Helper()
	s, err := Library(formation)
	result := place(t, Encounter{Field: field, Monsters: monsters, Scripts: Always(s)})
	if err != nil || len(result.Errors) > 0 {
		t.Fatal(err, result.Errors)
	}
	var words []string
	for _, m := range result.Monsters {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}
