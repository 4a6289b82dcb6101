package combat

import (
	"fmt"
	"slices"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// A liveCase is played on a live field under every ruleset. It has one result for
// all, or one for MS and one for the rest, or one each for MS, Lynx and Steam.
type liveCase struct {
	name, start, orders string
	want                []string
}

func live(name, start, orders string, want ...string) liveCase {
	return liveCase{name, start, orders, want}
}

func checkLive(t *testing.T, cases ...liveCase) {
	t.Helper()
	for _, rules := range world.Rulesets() {
		for _, tc := range cases {
			want := tc.want[min(slices.Index(world.MainRulesets(), rules.Main()), len(tc.want)-1)]
			f := drawing{rules: rules, picture: tc.start, encounter: world.Encounter{Field: world.LiveField}}.play(t, tc.orders)
			if got := summary(f); got != want {
				t.Errorf("%s, under %v: %s after %s:\n got %s\nwant %s", tc.name, rules, tc.start, tc.orders, got, want)
			}
		}
	}
}

func TestBlocks(t *testing.T) {
	checkLive(t,
		live("a step pushes", "LO.#1", "E", ".LO | 311"),
		live("a shove pushes", "LO.#1", "e", "L.O | 311"),
		live("a wall stops it", "LO#1", "E", "LO | 311"),
		live("so does another block", "LOO.#1", "E", "LOO. | 3111"),
		live("it slides on ice", "LO__.#1", "e/.", "L.__O | 311"),
		live("it turns water to dirt", "LO~#1", "e", "L.: | 301"),
		live("it goes up with a bomb", "LOx#1", "e", "L.. | 301"),
		live("it hurts a monster, and stays", "LO6", "E", "LO6 | 311"),
		live("it does so at the end of a slide", "LO__U#1 ####6##", "e/./.", "L._O6 ####. | 3111"),
		live("it stops a bolt", "AO6", "e", "AO6 | 312"),
		live("it stops a kick", "LO7", ".", "LO7 | 312"),
		live("monsters go round it", "LO6 ...", "./.", "LO. .6. | 312"),
		live("it goes over gravel, but not dirt", "LO,:#1", "E/E", ".LO: | 311"),
	)
}

func TestBombs(t *testing.T) {
	checkLive(t,
		live("a monster walks into one", "L.x9#1", ".", "L... | 301"),
		live("a bug does not", "L.x1", ".", "L.x1 | 31"),
		live("a member does", "Lx#1", "E", ".. | 01"),
		live("a large monster takes 3", "L..xBB ....BB", ".", "L..BB. ...BB. | 32"),
	)
}

func TestSlides(t *testing.T) {
	checkLive(t,
		live("a force floor carries", "L>v#1 ##.##", "E/.", ".>v ##L | 31"),
		live("it carries monsters", "L..>6", "./.", "L..>6 | 32"),
		live("it waits for room", "L>A.#1", "E./.E/..", ".>LA | 331"),
		live("a corner turns", "##.#1 L_j##", "E/.", "##L .__ | 31"),
		live("random ones take the directions in turn", "#.##1 L%.## #.###", "E/./S/.", "#.# .%L #.# | 31"),
		live("skates hold on ice", "Ls_.#1", "E/E/.", "..L. | 31"),
		live("suction boots hold on a force floor", "Lm>.#1", "E/E/.", "..L. | 31"),
	)
}

func TestTeleports(t *testing.T) {
	checkLive(t,
		live("back in reading order, and round", "LZ#Z.#Z.#1", "E/.", ".Z#Z.#ZL | 31"),
		live("past one with no room beyond", "LZ#Z.#Z#1", "E/.", ".Z#ZL#Z | 31"),
		live("a block goes too", "LOZ#Z.#1", "e/.", "L.Z#ZO | 311"),
		live("with no way out it is floor", "LZ#1", "E/.", ".L | 31"),
	)
}

func TestTrapsAndButtons(t *testing.T) {
	checkLive(t,
		live("a trap holds", "uL.U6", "././.", "uL.6. | 32"),
		live("who can still strike", "uLU9", "./.", "uL9. | 23"),
		live("until its button is pressed", "uL.U9", "./W/.", "L9.U. | 33", "L.9U. | 33"),
		live("a block holds the button down", "uOL..U9", "w/./.", "O.L9.U. | 313"),
		live("it holds members", "LU.#1", "E/E", ".L. | 31"),
		live("a red button clones a monster", "Lc...Q#1", "E", ".L.3. | 312", ".L..3 | 312"),
		live("or a block", "Lc.#1 q~.##", "E", ".L. Q:. | 310"),
		live("nothing, with no room", "LcQ#1", "E", ".L | 31"),
		live("a blue button turns a tank's back to a bolt", "nL#### A....4", "W./.e", "L.#### A...4. | 331", "L.#### A....4 | 331"),
		live("and it rolls on, into water", "nL#### A..~4~", "W./..", "L.#### A..~.~ | 330"),
	)
}

func TestWallsAndPickups(t *testing.T) {
	checkLive(t,
		live("a thin wall stops a step", "L|.#1", "E/E", ".L. | 31"),
		live("a bolt", "A|6", "e", "A.6 | 32"),
		live("and a blow, so monsters go round", "L|6 ...", "E/./.", ".L. .6. | 12"),
		live("a wall pops up", "LP.#1", "E/E/W", ".#L | 31"),
		live("a door needs its key", "L=k#1", "E", "L=k | 31"),
		live("which is the whole band's", "kLA==#1", "W./.E/.E", "L..A= | 331"),
		live("the socket needs every chip", "$Lo#1", "E/W/E/E", "..L | 31"),
		live("monsters keep off gravel, dirt, chips and pop-up walls", "L,6 .:6 .$6 .P6", ".", "L,6 .:6 .$6 .P6 | 32222"),
		live("a member clears dirt", "L:#1", "E/W", "L. | 31"),
		live("flippers swim", "Lf~.#1", "E/E/E", "..~L | 31"),
		live("fire boots walk in fire", "Lh&.#1", "E/E/E", "..&L | 31"),
		live("an exit is wall", "Le.#1", "E", "L | 31"),
	)
}

func TestDrafting(t *testing.T) {
	checkLive(t,
		live("ahead of the planted, and only if it can walk in", "6...L...b#b", ".", ".6..L..3. | 322"),
		live("not from behind a block", "L.Ob#1", ".", "L.O | 311"),
	)
	for rules, want := range map[world.Ruleset]string{world.MS: "[0 1 2 3]", world.Lynx: "[1 3 2 0]", world.Steam: "[0 3 2 1]"} {
		f := drawing{rules: rules, picture: "6.L.ba", encounter: world.Encounter{Field: world.LiveField}}.start(t)
		if got := fmt.Sprint(f.TurnOrder()); got != want || f.Fighter(1).Foe != world.FoeBall || f.Fighter(2).Facing != world.West {
			t.Errorf("under %v the turns go %s, want %s, among %v", rules, got, want, f.Picture().Fighters)
		}
	}
}

func TestMonstersThatTakeAim(t *testing.T) {
	checkLive(t,
		live("a soldier hits all on its line, its own side too", "LA~6S", "..", "LA~6S | 2212"),
		live("whoever goes first gets out of the way", "L..S .###", "S", "...S L### | 32", "...S L### | 22", "...S L### | 32"),
		live("and any other member does", "L### A..S .###", ".S", "L### ...S A### | 332"),
		live("a block shields", "#L... #O... A...S #....", "s.", "#L... #.... AO..S #.... | 3312", "#L... #.... AO..S #.... | 3212", "#L... #.... AO..S #.... | 3312"),
		live("a guard blocks the shot", "G..S", "w", "G!!S | 32"),
		live("swapped, it takes its aim with it", "1~GS", "e", ".~SG | 302"),
		live("a cannon fires over walls, and sets off bombs", "xL.#K", ".", "!L! | 22"),
		live("a horse charges", ".L...H", ".", "L!H... | 13"),
		live("blindly", "~A..H #.### #L###", ".S", "~.... #A### #L### | 330"),
		live("a top hits all round it", "L~. ~T~ .~8", ".", "L~! ~T~ !~8 | 231"),
		live("the nutcracker fires down two lines", "L..N A..N", "..", "L..N A..N | 117"),
		live("and rests before it aims again", "L..N A..N", "../..", "L!!N A!!N | 117"),
		live("the dragon leaves flame", "L..WW ...WW", ".", "L++WW +++WW | 28"),
	)
}

func TestBossesCall(t *testing.T) {
	for _, rules := range world.Rulesets() {
		for _, tc := range []struct{ start, orders, want string }{
			{"....L.#N ......#N", "./.", "....L. ...... | 37"},
			{"....L.#N ......#N", "././.", "S!!!L! ...... | 372"},
			{"..#WW ..#WW ..### ..### L.### ..### ..### ..###", "./././.", ".. .. .. .. L. 2. 2. .. | 3822"},
		} {
			f := drawing{rules: rules, picture: tc.start}.play(t, tc.orders)
			if got := summary(f); got != tc.want {
				t.Errorf("%v: %s after %s:\n got %s\nwant %s", rules, tc.start, tc.orders, got, tc.want)
			}
		}
	}
}

func TestSecondSkills(t *testing.T) {
	checkLive(t,
		live("toss throws a monster behind", "~L9", ">", "~L. | 30", "~L. | 20", "~L. | 30"),
		live("or a block", "~LO#1", ">", ":L. | 301"),
		live("with no room it only hurts", "LU9", "./>", "L9. | 22"),
		live("grapple drags through water", "A.~.9#1", ">", "A.~.. | 301"),
		live("and pulls a block all the way", "A...O#1", ">", "AO... | 311"),
		live("but no further than four cells", "A....O#1", ">", "A....O | 311"),
		live("gust blows the farthest first", "MOO.#1", ">", "M.OO | 3111"),
		live("and hurts a monster with no room", "M~9", ">", "M~9 | 32"),
		live("barge runs and pushes", "G..9~#1", ">", "..G.~ | 301", ".G.9~ | 331", "..G.~ | 301"),
		live("and blocks a blow", "9G...#1", ">", ".9..G | 331", "9...G | 331", ".9..G | 331"),
		live("hush costs a turn", "C..9", ">/.", "C.9. | 33"),
		live("a member keeps to the skill that it used first", "A...O.#1", "w/>", "A...O. | 311"),
		live("either way round", "A~.6", "</e", "A~.6 | 32"),
	)
}

func TestASecondSkillHasToBeKnown(t *testing.T) {
	f := Start(setupOn(t, "@~.", []world.Member{world.Archer}, world.Wave{Troops: troop(1, world.FoeGlider), Turtle: "2FP"}), nil)
	if _, usable := f.SkillFor(0, world.SecondSkill); usable || !slices.Equal(f.Skills(0), []world.Act{world.Skill}) {
		t.Errorf("it may use %v", f.Skills(0))
	}
}

func TestCueAndMarchingOrder(t *testing.T) {
	checkLive(t,
		// IDs: the leader 0, the conductor 1, the soldier 2.
		live("a cue lets the leader dodge, or stops it", "L..S .### C###", "[S,*0/2]", "...S L### C### | 232", "...S L### C### | 332", "...S L### C### | 232"),
		live("it does nothing with one who is not there", "CL6", "[.,*0/9]", "CL6 | 132"),
	)
	for rules, want := range map[world.Ruleset][2]string{
		world.MS:    {"[2 0 1 3 4]", "[4 0 1 3 2]"},
		world.Lynx:  {"[1 3 2 4 0]", "[1 3 4 2 0]"},
		world.Steam: {"[1 0 2 4 3]", "[1 0 4 2 3]"},
	} {
		d := drawing{rules: rules, picture: "LAC#11"}
		if got := fmt.Sprint(d.start(t).TurnOrderWith(parseOrders("[.,.,1>.]")[0])); got != want[0] {
			t.Errorf("%v: with the conductor at the head the turns go %s, want %s", rules, got, want[0])
		}
		if got := fmt.Sprint(d.play(t, "[.,.,1>.] [3>.,.,*2/4] [.]").TurnOrder()); got != want[1] {
			t.Errorf("%v: after a late change of order and a cue the turns go %s, want %s", rules, got, want[1])
		}
	}
}

func TestSkillCells(t *testing.T) {
	for _, tc := range []struct{ start, order, want string }{
		{"L..", "e", "[1,0]"},
		{"AG.6.", "e", "[1,0 2,0 3,0]"},
		{"A.O.", "e", "[1,0 2,0]"},
		{"M.6..", "e", "[1,0 2,0 3,0]"},
		{"M.#.", "e", "[1,0]"},
		{"A......", ">", "[1,0 2,0 3,0 4,0]"},
		{"C.6.1", "[*1/2]", "[2,0 4,0]"},
	} {
		f := drawing{rules: world.MS, picture: tc.start, encounter: world.Encounter{Field: world.LiveField}}.start(t)
		if got := fmt.Sprint(f.SkillCells(0, parseOrders(tc.order)[0][0])); got != tc.want {
			t.Errorf("%s with %s: %s, want %s", tc.start, tc.order, got, tc.want)
		}
	}
}

func TestGoals(t *testing.T) {
	hold, reach, guard := world.Encounter{Goal: world.GoalHold, Rounds: 3}, world.Encounter{Goal: world.GoalReach}, world.Encounter{Goal: world.GoalGuard}
	guardFor, captain := world.Encounter{Goal: world.GoalGuard, Rounds: 2}, world.Encounter{Goal: world.GoalCaptain, Captain: 1}
	for _, tc := range []struct {
		name          string
		goal          world.Encounter
		start, orders string
		want          world.Outcome
	}{
		{"rout", world.Encounter{}, "A~1", "e", world.Won},
		{"hold, too soon", hold, "L~1", "./.", world.Unfinished},
		{"hold", hold, "L~1", "././.", world.Won},
		{"hold, falling in the last round", hold, "L9", "././.", world.Lost},
		{"hold, with nobody left", hold, "A~1", "e", world.Won},
		{"reach", reach, "L.X#1", "E/E", world.Won},
		{"reach, by another member", reach, "LAX#1", ".E", world.Unfinished},
		{"reach, with nobody left", reach, "A~1 X##", "e", world.Unfinished},
		{"guard by a rout", guard, "VA~1", "e", world.Won},
		{"guard for some rounds", guardFor, "LV9", "./.", world.Won},
		{"guard, when monsters make for the box and not the band", guard, "L..9....V", "././././././.", world.Lost},
		{"guard, with the box pushed into water", guard, "LV~#1", "E", world.Lost},
		{"captain, when another falls", captain, "1~A~1", "w", world.Unfinished},
		{"captain", captain, "1~A~1", "e", world.Won},
	} {
		for _, rules := range world.Rulesets() {
			for tc.goal.Field = range world.NumFieldKinds {
				if f := (drawing{rules: rules, picture: tc.start, encounter: tc.goal}).play(t, tc.orders); f.Outcome() != tc.want {
					t.Errorf("%s, under %v on a %v field: %v, want %v (%s)", tc.name, rules, tc.goal.Field, f.Outcome(), tc.want, summary(f))
				}
			}
		}
	}
}

func TestTheCaptainIsCountedThroughTheRoster(t *testing.T) {
	setup := setupOn(t, ".....@.....", nil, world.Wave{Troops: slices.Concat(troop(1, world.FoeBug), troop(1, world.FoeTank)), From: world.SideEast | world.SideWest})
	for place, want := range []world.Foe{world.FoeBug, world.FoeTank, world.FoeBug} {
		setup.Encounter.Goal, setup.Encounter.Captain = world.GoalCaptain, place
		if f := Start(setup, nil); f.Fighter(f.Goal().Captain).Foe != want {
			t.Errorf("captain %d is a %v, want a %v", place, f.Fighter(f.Goal().Captain), want)
		}
	}
}

func TestMedals(t *testing.T) {
	for _, tc := range []struct {
		start, orders string
		want          Medals
	}{
		{"A~6", "e", Medals{}},
		{"A~6", "e/e", Medals{Won: true, Unhurt: true, Quick: true}},
		{"A~6", "./e/e", Medals{Won: true, Unhurt: true}},
		{"A3", "e/e", Medals{Won: true, Quick: true}},
	} {
		if got := (drawing{rules: world.MS, picture: tc.start}).play(t, tc.orders).Medals(2); got != tc.want {
			t.Errorf("%s after %s: %+v, want %+v", tc.start, tc.orders, got, tc.want)
		}
	}
}

func TestChanges(t *testing.T) {
	at := func(x int) world.Pos { return world.Pos{X: x} }
	east := func(from, to int) world.Shift { return world.Shift{From: at(from), To: at(to), Facing: world.East} }
	for _, tc := range []struct {
		name, start, orders string
		want                world.Changes
	}{
		{"a bridge and a key", "LO~k=X#T", "E/E/E/E/E", world.Changes{
			Removed: []world.Pos{at(1)}, Leader: east(0, 5), Taken: []world.Kind{world.KeyRed}, Spent: []world.Kind{world.KeyRed},
			Tiles: []world.TileChange{{Pos: at(2), From: world.Water}, {Pos: at(3), From: world.KeyRed}, {Pos: at(4), From: world.DoorRed}},
		}},
		{"buttons and a block", "LtnOX.#T", "E/E/E/E", world.Changes{Toggled: true, TanksTurned: true, Leader: east(0, 4), Blocks: []world.Shift{east(3, 5)}}},
		{"a drafted survivor, but no toy", "LX....b#S", "./E", world.Changes{
			Removed: []world.Pos{at(6)}, Leader: east(0, 1),
			Joined: []world.Newcomer{{Tile: world.Tile{Kind: world.Ball, Dir: world.West}, Pos: at(5)}},
		}},
	} {
		f := drawing{rules: world.MS, picture: tc.start, encounter: world.Encounter{Field: world.LiveField, Goal: world.GoalReach}}.play(t, tc.orders)
		if got, want := fmt.Sprintf("%+v", f.Changes()), fmt.Sprintf("%+v", tc.want); got != want || f.Outcome() != world.Won {
			t.Errorf("%s: %v\n got %s\nwant %s", tc.name, f.Outcome(), got, want)
		}
	}
}

func TestTheLeaderIsNotLeftInFire(t *testing.T) {
	for _, rules := range world.Rulesets() {
		f := drawing{rules: rules, picture: "L.&.#1", encounter: world.Encounter{Field: world.LiveField, Goal: world.GoalHold, Rounds: 2}}.play(t, "E/E")
		if got := f.Changes().Leader.To; got != (world.Pos{X: 1}) {
			t.Errorf("%v: it is left on %v", rules, got)
		}
	}
}

func TestWhatOnlySteamHasIsWall(t *testing.T) {
	level := worldtest.Level(t, "@abcde", worldtest.Key{'a': "slime", 'b': "button-pink", 'c': "teleport:EW", 'd': "key-red ice", 'e': "ice-block:E"})
	field := SurveyLevel(level, world.Pos{}).As(world.LiveField)
	for x := 1; x < level.Width; x++ {
		if ground := field.Ground(world.Pos{X: x}); ground != Wall {
			t.Errorf("%v is ground %d", level.Cells[x], ground)
		}
	}
}
