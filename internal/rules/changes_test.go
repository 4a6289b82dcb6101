package rules_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/rules"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

var key = worldtest.Key{
	'e': "ball:E", 'K': "tank:E", 'F': "ball:E clone-machine",
	'Q': "block button-brown", 'E': "ball:E trap", 'A': "player:S button-brown",
}

// shown draws those that key starts on machinery as they look on floor.
var shown = worldtest.Key{'e': "ball:E", 'K': "tank:E"}

func start(tb testing.TB, picture string, ruleset world.Ruleset) world.World {
	tb.Helper()
	w, err := rules.Start(worldtest.Level(tb, picture, key), ruleset, world.Setup{})
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// walk makes each of the moves N, E, S and W, and waits for any other letter.
func walk(w world.World, ruleset world.Ruleset, moves string) {
	for _, move := range moves {
		d, _ := world.ParseDir(string(move))
		tap := ruleset.Traits().TicksPerDecision
		worldtest.Run(w, d.Control(), tap)
		worldtest.Run(w, 0, ruleset.TicksPerMove()-tap)
	}
}

func forEachRuleset(t *testing.T, test func(*testing.T, world.Ruleset)) {
	for _, ruleset := range world.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}

func at(x int) world.Pos { return world.Pos{X: x} }

func shift(from, to int) world.Shift { return world.Shift{From: at(from), To: at(to)} }

func joins(kind world.Kind, x int) world.Newcomer {
	return world.Newcomer{Tile: world.Tile{Kind: kind, Dir: world.East}, Pos: at(x)}
}

func TestApply(t *testing.T) {
	type (
		changes = world.Changes
		shifts  = []world.Shift
		tiles   = []world.TileChange
		joined  = []world.Newcomer
		kinds   = []world.Kind
	)
	const wait = "......"
	for _, tc := range []struct {
		name, start  string
		changes      changes
		after        string // at once
		moves, later string
	}{
		{"nothing", "@.O#e", changes{}, "@.O#e", "EE", ".@O#e"},
		{"the fallen are gone", "@eO.", changes{Removed: []world.Pos{at(1), at(2)}}, "@...", "EEE", "...@"},
		{"a clone machine keeps its template", "@c#F,", changes{Removed: []world.Pos{at(3)}}, "@c#e,", "E", ".@#e,"},
		{"a bomb goes", "@*.", changes{Tiles: tiles{{Pos: at(1), From: world.Bomb, To: world.Floor}}}, "@..", "EE", "..@"},
		{"water is filled", "@~.", changes{Tiles: tiles{{Pos: at(1), From: world.Water, To: world.Dirt}}}, "@:.", "EE", "..@"},
		{"and then cleared", "@~", changes{Tiles: tiles{{Pos: at(1), From: world.Water, To: world.Dirt}, {Pos: at(1), From: world.Dirt, To: world.Floor}}}, "@.", "E", ".@"},
		{"a wall pops up", "@P", changes{Tiles: tiles{{Pos: at(1), From: world.PopupWall, To: world.Wall}}}, "@#", "E", "@#"},
		{"a tile that is not there stays so", "@,", changes{Tiles: tiles{{Pos: at(1), From: world.Water, To: world.Dirt}}}, "@,", "", "@,"},
		{"walls toggle", "@Dd", changes{Toggled: true}, "@dD", "EE", ".@D"},
		{"tanks turn", "@#..K#", changes{TanksTurned: true}, "", wait, "@#K..#"},
		{"but not one that joins", "@#...", changes{TanksTurned: true, Joined: joined{joins(world.Tank, 3)}}, "@#.K.", wait, "@#..K"},
		{"the leader moves", "@#..", changes{Leader: shift(0, 2)}, ".#@.", "E", ".#.@"},
		{"a moved block can be pushed", "@..#O", changes{Blocks: shifts{shift(4, 1)}}, "@O.#.", "E", ".@O#."},
		{"all move at once", "@OO.", changes{Leader: shift(0, 1), Blocks: shifts{shift(1, 2), shift(2, 3)}}, ".@OO", "W", "@.OO"},
		{"the leader swaps with a block", "@O", changes{Leader: shift(0, 1), Blocks: shifts{shift(1, 0)}}, "O@", "W", "O@"},
		{"a block uncovers its button", "@#Q.", changes{Blocks: shifts{shift(2, 3)}}, "@#uO", "", "@#uO"},
		{"a block holds a trap open", "@U.#Ou", changes{Blocks: shifts{shift(4, 5)}}, "@U.#.O", "EE", ".U@#.O"},
		{"and no longer", "@U.#Q.", changes{Blocks: shifts{shift(4, 5)}}, "@U.#uO", "EE", ".@.#uO"},
		{"nor once it is destroyed", "@U.#Q", changes{Removed: []world.Pos{at(4)}}, "@U.#u", "EE", ".@.#u"},
		{"the leader frees a captive", "@u#U.~", changes{Leader: shift(0, 1), Joined: joined{joins(world.Ball, 3)}}, "", wait, ".@#U.~"},
		{"a shut trap holds a survivor", "@u#U.~", changes{Joined: joined{joins(world.Ball, 3)}}, "@u#e.~", wait, "@u#e.~"},
		{"and the leader", "@U.u", changes{Leader: shift(0, 1)}, ".@.u", "E", ".@.u"},
		{"a survivor behaves as its kind", "@#..*", changes{Joined: joined{joins(world.Ball, 2)}}, "@#e.*", wait, "@#..."},
		{"a cloned block can be pushed", "@..", changes{Joined: joined{joins(world.Block, 1)}}, "@O.", "E", ".@O"},
		{"nobody joins on a taken cell", "@O", changes{Joined: joined{joins(world.Ball, 0), joins(world.Ball, 1)}}, "@O", "", "@O"},
		{"a key was picked up", "@RR", changes{Taken: kinds{world.KeyRed}}, "@RR", "EE", ".@R"},
		{"and used", "@R", changes{Taken: kinds{world.KeyRed}, Spent: kinds{world.KeyRed, world.KeyRed}}, "@R", "E", "@R"},
		{"boots were picked up", "@~.", changes{Taken: kinds{world.Flippers}}, "@~.", "EE", ".~@"},
		{"and lost", "@_.", changes{Taken: kinds{world.Skates}, Spent: kinds{world.Skates}}, "@_.", "E.", "._@"},
		{"a chip was picked up", "@=$", changes{Tiles: tiles{{Pos: at(2), From: world.Chip, To: world.Floor}}, Taken: kinds{world.Chip}}, "@=.", "E", ".@."},
		{"the reward", "@=R$", changes{Reward: world.Reward{Items: kinds{world.KeyRed}, Chips: 1}}, "@=R$", "EE", "..@$"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			forEachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
				w := start(t, tc.start, ruleset)
				w.Apply(tc.changes)
				if got := picture(t, w); tc.after != "" && got != alike.Replace(tc.after) {
					t.Errorf("at once the map is %s, want %s", got, tc.after)
				}
				if walk(w, ruleset, tc.moves); picture(t, w) != alike.Replace(tc.later) {
					t.Errorf("after %q the map is %s, want %s", tc.moves, picture(t, w), tc.later)
				}
			})
		})
	}
}

// alike gives a tank or a ball one letter, whichever way it faces, and likewise a trap, open or shut.
var alike = strings.NewReplacer("K", "4", "e", "3", "!", "U")

func picture(t *testing.T, w world.World) string {
	return alike.Replace(worldtest.Picture(t, w, shown))
}

func monsters(w world.World) (kinds []world.Kind) {
	var list world.List
	w.List(&list)
	for _, a := range list.Entries {
		if a.Tile.Kind.IsClassicMonster() {
			kinds = append(kinds, a.Tile.Kind)
		}
	}
	return kinds
}

func TestSurvivorsJoinTheEndOfTheList(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		w := start(t, "@#.#1#2#.", ruleset)
		w.Apply(world.Changes{Removed: []world.Pos{at(4)}, Joined: []world.Newcomer{joins(world.Teeth, 8), joins(world.Glider, 2)}})
		if got, want := monsters(w), []world.Kind{world.Fireball, world.Teeth, world.Glider}; !slices.Equal(got, want) {
			t.Errorf("the list is %v, want %v", got, want)
		}
	})
}

func TestAFullListLeavesSurvivorsOut(t *testing.T) {
	row := " " + strings.Repeat("O", 32)
	w := start(t, "@.."+strings.Repeat("#", 29)+strings.Repeat(row, 3)+" ##"+strings.Repeat("O", 30), world.LynxOriginal)
	w.Apply(world.Changes{Joined: []world.Newcomer{joins(world.Bug, 1), joins(world.Ball, 2)}})
	if got := monsters(w); !slices.Equal(got, []world.Kind{world.Bug}) {
		t.Errorf("the 128th slot and beyond hold %v", got)
	}
}

// Teeth rest on every other move, so a search must tell those moves apart, but only once there are any.
func TestHashKeepsTimeForTeethThatJoin(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		w := start(t, "@#.", ruleset)
		walk(w, ruleset, "....")
		without := w.Clone()
		w.Apply(world.Changes{Joined: []world.Newcomer{joins(world.Teeth, 2)}})
		for _, tc := range []struct {
			world    world.World
			sameHash bool
		}{{w, false}, {without, true}} {
			walk(tc.world, ruleset, "....")
			before := tc.world.Hash()
			if walk(tc.world, ruleset, "."); (tc.world.Hash() == before) != tc.sameHash {
				t.Errorf("with %v on the list, a move's wait keeps the hash: %v", monsters(tc.world), !tc.sameHash)
			}
		}
	})
}

// The engines' own property tests hold that their indexes and short paths survive any changes.
func TestEverybodyIsWhereTheChangesSay(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		proptest.Check(t, func(rt *rapid.T) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
			w := start(t, randomRoom(random), ruleset)
			worldtest.Run(w, 0, random.IntN(3*ruleset.TicksPerMove()))
			earlier, changes := w.Clone(), worldtest.RandomChanges(random, w)
			before, hash := worldtest.Occupants(w), w.Hash()
			w.Apply(changes)
			if got, want := worldtest.Occupants(w), moved(before, changes); !maps.Equal(got, want) {
				rt.Fatalf("after %+v\nthere are %v,\nwant %v", changes, got, want)
			}
			if earlier.Hash() != hash {
				rt.Fatal("the changes reached an earlier copy")
			}
			if earlier.Apply(changes); earlier.Hash() != w.Hash() {
				rt.Fatal("the same changes gave another state")
			}
		})
	})
}

// randomRoom has the player walled into its first row, out of harm's way.
func randomRoom(random *rand.Rand) string {
	const tiles = "........OOO#~*:,_>$rRPtDdnuU123456789"
	room := "@##### ######"
	for n := range 30 {
		if n%6 == 0 {
			room += " "
		}
		room += string(tiles[random.IntN(len(tiles))])
	}
	return room
}

func moved(before map[world.Pos]world.Kind, changes world.Changes) map[world.Pos]world.Kind {
	after, shifts := maps.Clone(before), changes.Blocks
	if changes.Leader.From != changes.Leader.To {
		shifts = append(slices.Clip(shifts), changes.Leader)
	}
	for _, p := range changes.Removed {
		delete(after, p)
	}
	for _, s := range shifts {
		delete(after, s.From)
	}
	for _, s := range shifts {
		after[s.To] = before[s.From]
	}
	for _, newcomer := range changes.Joined {
		after[newcomer.Pos] = newcomer.Tile.Kind
	}
	return after
}

func TestPutDownOnGroundThatMoves(t *testing.T) {
	for _, tc := range []struct {
		start  string
		leaves []world.Ruleset
	}{
		{"@#>.", []world.Ruleset{world.Lynx, world.Steam}},
		{"@#_.", []world.Ruleset{world.Lynx}},
		{"@#Z#Z.", []world.Ruleset{world.Lynx}},
	} {
		forEachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
			w := start(t, tc.start, ruleset)
			w.Apply(world.Changes{Leader: world.Shift{From: at(0), To: at(2), Facing: world.East}})
			walk(w, ruleset, "..")
			if left := w.Status().Player != at(2); left != slices.Contains(tc.leaves, ruleset.Main()) {
				t.Errorf("in %s the leader ends at %v", tc.start, w.Status().Player)
			}
		})
	}
}

func TestOnlyMSHasInertTeleports(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, ruleset world.Ruleset) {
		w, err := rules.Start(worldtest.Level(t, "@Zz", worldtest.Key{'z': "block teleport"}), ruleset, world.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		if open, buried := w.Marks(at(1)).Inert, w.Marks(at(2)).Inert; open || buried != (ruleset == world.MS) {
			t.Errorf("inert in the open: %v; under a block: %v", open, buried)
		}
	})
}
