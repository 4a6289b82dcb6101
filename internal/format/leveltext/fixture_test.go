package leveltext_test

import (
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/v1/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

func press(step int32, c world.Controls) world.TimedInput {
	return world.TimedInput{Step: step, Input: world.Pressing(c)}
}

func versionOneLevel(t *testing.T) *world.Level {
	l := worldtest.Level(t, "####### #@.$.=X #e?uuU# #.1?cé# #######", worldtest.Key{'e': "ball:E", 'é': "glider:N clone-machine"})
	l.Number, l.Title, l.Author, l.Chapter, l.Password = 7, "Café Crème", "Marching Order", "The Attic", "DRUM"
	l.Hint, l.Hints, l.Notes = "Mind the ball.", []string{"The first.", "The second."}, "Two lines\nof notes."
	l.Prologue, l.Epilogue = []string{"Before."}, []string{"After.", "And after that."}
	l.Seconds, l.ChipsNeeded, l.MadeFor, l.OrderMatters = 100, 1, []world.Ruleset{world.MS, world.LynxOriginal}, true
	l.Party = []world.Member{world.Leader, world.Guard}
	l.Listed, l.Monsters = true, []world.Pos{at(1, 2), at(2, 3), at(40, 3)}
	l.Linked, l.Cloners = true, []world.Link{{Button: at(4, 3), Target: at(5, 3)}}
	l.Traps = []world.Link{{Button: at(3, 2), Target: at(5, 2)}, {Button: at(4, 2), Target: at(5, 2)}}
	l.Options = world.SteamOptions{
		View: world.View10, Blobs: world.BlobsDeterministic, CC1Boots: true, HideWires: true, JetLife: 2, HideMap: true, ForbidEdit: true,
	}
	l.Encounters = []world.Encounter{{
		Name: "Doorkeepers", Triggers: []world.Pos{at(4, 1)}, Facing: world.East, Outdoors: true,
		Reward: world.Reward{Items: []world.Kind{world.KeyRed, world.Skates}, Chips: 2},
		Waves: []world.Wave{
			{BeforeRound: 1, PickOne: true, From: world.SideNorth | world.SideEast, Distance: world.Near, Formation: "wedge", Troops: []world.Troop{
				{Foe: world.FoeBug, Number: world.Dice{Plus: 2}}, {Foe: world.FoeGlider, Number: world.Dice{Count: 1, Sides: 4, Plus: -1}},
			}},
			{BeforeRound: 4, From: world.AllSides, Turtle: "2FP", Troops: []world.Troop{{Foe: world.FoeBear, Number: world.Dice{Plus: 1}}}},
			{BeforeRound: 6, Distance: world.Far, Script: `$MonsterPlacement("P");`, Troops: []world.Troop{{Foe: world.FoeTeeth, Number: world.Dice{Count: 1, Sides: 2}}}},
		},
	}}
	l.Ability = world.Ability{"PlaceMonsterFar": `$MonsterPlacement("6FP");`}
	l.Sections = []world.Section{{Tag: "VERS", Body: []byte{0, 1, 2}}}
	l.Routes = map[world.Ruleset]string{world.AnyRules: "5E", world.MS: "4E E"}
	l.Solutions = []world.Replay{{Rules: world.MS, Steps: 8, Inputs: []world.TimedInput{press(0, world.GoEast), press(4, world.GoEast)}}}
	return l
}

func toUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestVersionOneLevelHoweverItIsSaved(t *testing.T) {
	clean := string(fixture(t, "level.toml"))
	want := versionOneLevel(t)
	want.Comment, _, _ = strings.Cut(clean, "\n")
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":           clean,
		"CRLF":            replace("\n", "\r\n"),
		"byte-order mark": "\uFEFF" + clean,
		"UTF-16":          toUTF16("\uFEFF" + replace("\n", "\r\n")),
		"tabs":            replace(" = ", "\t=\t", "\n#", "\n\t#"),
		"no-break spaces": replace(" = ", "\u00a0=\u00a0"),
		"trailing spaces": replace("\n", " \t\n"),
		"blank lines":     replace("\n#", "\n\n#", "\n[", "\n\n\n["),
		"no last newline": strings.TrimSpace(clean),
		"capitals": replace("title", "Title", "made-for", "Made_For", "[legend]", "[LEGEND]", "[[encounter.wave]]", "[[Encounter.Wave]]",
			`"ms"`, `"MS"`, "ball:E", "Ball:e", "2 bug", "2 Bugs", "near", "NEAR", "PlaceMonsterFar", "placemonsterfar", `"2E"`, `"2e"`),
	} {
		got, err := leveltext.ReadLevel("level.toml", []byte(text))
		if d := diff(want, got); err != nil || d != "" || leveltext.Sniff([]byte(text)) != leveltext.LevelContent {
			t.Errorf("%s: error %v, -want +got:\n%s", name, err, d)
		}
	}
}

func TestVersionOneReplays(t *testing.T) {
	want := []world.Replay{{
		Rules: world.Lynx, Number: 3, Password: "DRUM", Level: "00112233445566778899aabb", FightRules: 1, Aided: true, Steps: 99,
		Setup: world.Setup{Seed: 4000000000, Stepping: 4, RandomForce: world.West},
		Inputs: []world.TimedInput{
			press(2, world.GoEast), press(6, world.GoEast), press(10, world.GoNorth|world.GoWest),
			{Step: 11, Input: world.Input{Kind: world.ClickBy, X: -1, Y: 2}},
			{Step: 15, Input: world.Input{Kind: world.ClickAt, X: 3, Y: 4}},
			{Step: 17, Input: world.Ordering(world.Orders{{Act: world.Move, Dir: world.North}, {Act: world.Skill, Dir: world.East}, {}, {Act: world.Skill}})},
			{Step: 18, Input: world.Ordering(world.Orders{})},
		},
	}, {
		Rules: world.Steam, Steps: 15,
		Setup: world.Setup{BlobModifier: 85, Carry: world.Carry{
			Player: 2, KeepInventory: true, KeepTime: true, Seconds: 30, NoBonus: true,
			Inventory: world.Inventory{Keys: [4]int16{1, 0, 0, 4}, Tools: [4]world.Kind{world.Hook, world.Floor, world.Skates}},
		}},
		Inputs: []world.TimedInput{press(0, world.GoSouth|world.Drop|world.Cycle|world.Switch), press(12, 0)},
	}}
	got, err := leveltext.ReadReplays("replays.toml", fixture(t, "replays.toml"))
	if d := diff(want, got); err != nil || d != "" {
		t.Errorf("error %v, -want +got:\n%s", err, d)
	}
}

func TestVersionOnePack(t *testing.T) {
	ability := world.Ability{"PlaceMonsterClose": `$MonsterPlacement("2FP");`}
	welcome, rafters, trunk := worldtest.Level(t, "@X", nil), worldtest.Level(t, "@.X", nil), worldtest.Level(t, "@..X", nil)
	welcome.Title, welcome.Author, welcome.Ability = "Welcome", "Marching Order", ability
	rafters.Title, rafters.Author, rafters.Ability, rafters.Number = "Rafters", "Marching Order", ability, 2
	rafters.Chapter, rafters.Prologue = "The Attic", []string{"Up the ladder.", "It is dark."}
	trunk.Title, trunk.Number, trunk.Chapter, trunk.Epilogue = "Trunk", 30, "The Attic", []string{"It shuts.", "Down again."}
	want := &world.Pack{
		Title: "The Toy Box", Author: "Marching Order", Description: "Three small rooms.", Rules: world.Lynx,
		UsePasswords: true, LastLevel: 3, Ability: ability, Levels: []*world.Level{welcome, rafters, trunk},
	}
	got, err := leveltext.ReadPack(os.DirFS("testdata/v1/pack"))
	if d := diff(want, got); err != nil || d != "" {
		t.Errorf("error %v, -want +got:\n%s", err, d)
	}
}
