package leveltext_test

import (
	"errors"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/world"
)

// diff compares models, taking an empty list for none and errors by their words.
func diff(want, got any) string {
	return cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateComparable(world.Cell{}, world.TimedInput{}),
		cmp.Comparer(func(a, b error) bool { return a == nil && b == nil || a != nil && b != nil && a.Error() == b.Error() }))
}

func upTo[T ~uint8 | ~uint16 | ~int](t *rapid.T, most T) T {
	return T(rapid.IntRange(0, int(most)).Draw(t, "n"))
}

func some[T any](t *rapid.T, most int, draw func(*rapid.T) T) []T {
	return rapid.SliceOfN(rapid.Custom(draw), 0, most).Draw(t, "list")
}

func anyBool(t *rapid.T) bool { return rapid.Bool().Draw(t, "flag") }

// anyText favours what is hard to quote.
func anyText(t *rapid.T) string {
	awkward := rapid.SampledFrom([]string{"'''", `"""`, "'", `\`, "\n", "\n", " ", "\t", "\r", "#", "\u00a0", "\x1a", "[[solution]]", "word"})
	text := ""
	for _, piece := range rapid.SliceOfN(rapid.OneOf(awkward, awkward, rapid.String()), 0, 5).Draw(t, "text") {
		text += piece
	}
	return text
}

func anyLine(t *rapid.T) string  { return textenc.Line(anyText(t)) }
func anyProse(t *rapid.T) string { return textenc.Text(anyText(t)) }

func anyPos(t *rapid.T) world.Pos { return world.Pos{X: upTo(t, 12) - 2, Y: upTo(t, 300)} }

func anyLink(t *rapid.T) world.Link { return world.Link{Button: anyPos(t), Target: anyPos(t)} }

func anyRules(t *rapid.T) world.Ruleset { return world.MS + upTo(t, world.Steam-world.MS) }

// anyTile has only the details that its kind takes.
func anyTile(t *rapid.T) world.Tile {
	loose := world.Tile{Kind: upTo(t, world.NumKinds-1), Dir: upTo(t, world.West), Mod: upTo[uint16](t, 0x3FFF)}
	tile, err := world.ParseTile(loose.String())
	if err != nil {
		return upTo(t, world.VoidCode).Tile()
	}
	return tile
}

func anyInput(t *rapid.T) world.Input {
	in := world.Input{Kind: world.Press + upTo(t, world.Round-world.Press)}
	switch in.Kind {
	case world.Press:
		in.Controls = upTo(t, 2*world.Switch-1)
	case world.Round:
		for i := range in.Orders {
			in.Orders[i] = world.Order{Act: upTo(t, world.SecondSkill), Place: upTo[uint8](t, world.MaxParty)}
			if in.Orders[i].Act.IsSkill() && anyBool(t) {
				in.Orders[i].Pair = [2]uint8{upTo[uint8](t, 99), upTo[uint8](t, 99)}
			} else {
				in.Orders[i].Dir = upTo(t, world.West)
			}
		}
	default:
		in.X, in.Y = rapid.Int8().Draw(t, "x"), rapid.Int8().Draw(t, "y")
	}
	return in
}

func anyReplay(t *rapid.T) world.Replay {
	r := world.Replay{
		Rules: anyRules(t), Steps: upTo(t, 500), FightRules: upTo(t, 2), Aided: anyBool(t),
		Number: upTo(t, 999), Password: anyLine(t), Level: world.Digest(rapid.SampledFrom([]string{"", "0123", "9e99"}).Draw(t, "level")),
		Setup: world.Setup{
			Seed: rapid.Uint32().Draw(t, "seed"), Stepping: upTo[uint8](t, 7), RandomForce: upTo(t, world.West), BlobModifier: upTo[uint8](t, 255),
		},
	}
	if anyBool(t) {
		r.Setup.Carry = world.Carry{Player: upTo(t, 3), KeepInventory: anyBool(t), KeepTime: anyBool(t), Seconds: upTo(t, 99), NoBonus: anyBool(t)}
		r.Setup.Carry.Inventory.Keys[upTo(t, 3)] = int16(upTo(t, 300))
		r.Setup.Carry.Inventory.Tools[upTo(t, 3)] = world.Dynamite + upTo(t, world.Hook-world.Dynamite)
	}
	step := upTo(t, 3)
	for _, in := range some(t, 30, anyInput) {
		gap := 1 + upTo(t, 12)
		for range 1 + upTo(t, 3) {
			r.Inputs = append(r.Inputs, world.TimedInput{Step: int32(step), Input: in})
			step += gap
		}
	}
	return r
}

func anyMember(t *rapid.T) world.Member { return upTo(t, world.NumMembers-1) }

func anySecondSkill(t *rapid.T) world.SkillKind { return anyMember(t).Row().Second }

func anyEncounter(t *rapid.T) world.Encounter {
	e := world.Encounter{Name: anyLine(t), Triggers: some(t, 3, anyPos), Facing: upTo(t, world.West), Outdoors: anyBool(t)}
	e.Reward.Chips = upTo(t, 3)
	e.Reward.Items = some(t, 3, func(t *rapid.T) world.Kind { return world.KeyRed + upTo(t, world.SuctionBoots-world.KeyRed) })
	e.Reward.Members, e.Reward.Skills = some(t, 2, anyMember), some(t, 2, anySecondSkill)
	e.Field, e.Goal, e.Par = upTo(t, world.LiveField), upTo(t, world.NumGoals-1), upTo(t, world.MaxRounds)
	e.Hearts = some(t, world.MaxParty, func(t *rapid.T) int { return 1 + upTo(t, world.MaxHearts-1) })
	switch e.Goal {
	case world.GoalHold:
		e.Rounds = 1 + upTo(t, 9)
	case world.GoalReach:
		e.Targets = some(t, 3, anyPos)
	case world.GoalGuard:
		e.Rounds, e.Targets = upTo(t, 9), some(t, 1, anyPos)
	case world.GoalCaptain:
		e.Captain = upTo(t, 5)
	}
	round := 0
	for range 1 + upTo(t, 2) {
		round += 1 + upTo(t, 3)
		wave := world.Wave{BeforeRound: round, PickOne: anyBool(t), From: upTo(t, world.AllSides), Distance: upTo(t, world.Far)}
		*[]*string{&wave.Formation, &wave.Turtle, &wave.Script}[upTo(t, 2)] = anyText(t)
		wave.Troops = some(t, 3, func(t *rapid.T) world.Troop {
			return world.Troop{Foe: upTo(t, world.NumFoes-1), Number: world.Dice{Count: upTo(t, 3), Sides: upTo(t, 6), Plus: upTo(t, 6) - 2}}
		})
		e.Waves = append(e.Waves, wave)
	}
	return e
}

func anyAbility(t *rapid.T) world.Ability {
	ability := world.Ability{}
	for range upTo(t, 2) {
		ability[upTo(t, world.Far).ScriptName()] = anyText(t)
	}
	return ability
}

func anyLevel(t *rapid.T) *world.Level {
	l := world.NewLevel(1+upTo(t, 7), 1+upTo(t, 7))
	for i := range l.Cells {
		l.Cells[i] = world.Stack(some(t, upTo(t, int(world.NumLayers)), anyTile)...)
	}
	l.Number, l.Title, l.Author, l.Password = upTo(t, 3), anyLine(t), anyLine(t), anyLine(t)
	l.Hint, l.Hints, l.Notes = anyProse(t), some(t, 3, anyProse), anyProse(t)
	l.Chapter, l.Prologue, l.Epilogue = []string{"", "One", "Two"}[upTo(t, 2)], some(t, 2, anyProse), some(t, 2, anyProse)
	l.Dialect, l.Seconds, l.ChipsNeeded = upTo(t, world.SequelDialect), upTo(t, 65535), upTo(t, 9)-1
	if l.Listed = anyBool(t); l.Listed {
		l.Monsters = some(t, 30, anyPos)
	}
	if l.Linked = anyBool(t); l.Linked {
		l.Traps, l.Cloners = some(t, 9, anyLink), some(t, 9, anyLink)
	}
	l.Options = world.SteamOptions{
		View: upTo(t, world.ViewSplit), Blobs: upTo(t, world.BlobsExtraRandom), JetLife: upTo(t, 3),
		CC1Boots: anyBool(t), HideWires: anyBool(t), HideMap: anyBool(t), ForbidEdit: anyBool(t),
	}
	l.Party, l.Skills = some(t, world.MaxParty, anyMember), some(t, 2, anySecondSkill)
	l.Encounters, l.Ability = some(t, 2, anyEncounter), anyAbility(t)
	l.MadeFor, l.OrderMatters = some(t, 3, anyRules), anyBool(t)
	l.Routes = map[world.Ruleset]string{}
	for range upTo(t, 3) {
		l.Routes[upTo(t, world.Steam)] = anyText(t)
	}
	l.Solutions = anySolutions(t)
	l.Sections = some(t, 2, func(t *rapid.T) world.Section {
		return world.Section{Tag: string(rapid.SliceOfN(rapid.Byte(), 4, 4).Draw(t, "tag")), Body: rapid.SliceOfN(rapid.Byte(), 0, 200).Draw(t, "body")}
	})
	return l
}

func anySolutions(t *rapid.T) []world.Replay {
	return rapid.SliceOfNDistinct(rapid.Custom(anyReplay), 0, 2, func(r world.Replay) world.Ruleset { return r.Rules }).Draw(t, "solutions")
}

func roundTrip(t rapid.TB, l *world.Level) {
	t.Helper()
	data, err := leveltext.WriteLevel(l)
	if err != nil {
		t.Fatal(err)
	}
	got, err := leveltext.ReadLevel("level.toml", data)
	if err != nil {
		t.Fatal(err)
	}
	if d := diff(l, got); d != "" {
		t.Fatalf("-written +read:\n%s\n%s", d, data)
	}
}

func TestAnyLevelReadsBackTheSame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) { roundTrip(t, anyLevel(t)) })
}

func TestALegendMayHaveThousandsOfCells(t *testing.T) {
	l := world.NewLevel(60, 60)
	for p, cell := range l.All() {
		*cell = world.Stack(world.Code(p.X).Tile(), world.Code(p.Y).Tile())
	}
	roundTrip(t, l)
}

func TestAnyReplaysReadBackTheSame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		want := some(t, 3, anyReplay)
		data, err := leveltext.WriteReplays(want)
		if err != nil {
			t.Fatal(err)
		}
		got, err := leveltext.ReadReplays("replays.toml", data)
		if d := diff(want, got); err != nil || d != "" || leveltext.Sniff(data) != leveltext.ReplayContent {
			t.Fatalf("error %v, -written +read:\n%s\n%s", err, d, data)
		}
	})
}

func TestAnyPackReadsBackTheSame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		want := &world.Pack{
			Title: anyLine(t), Author: anyLine(t), Description: anyProse(t), Rules: upTo(t, world.Steam),
			Ability: anyAbility(t), UsePasswords: anyBool(t), LastLevel: upTo(t, 3), Levels: some(t, 3, anyLevel),
		}
		if anyBool(t) {
			want.Levels = slices.Insert(want.Levels, 0, &world.Level{Number: 7, Ability: want.Ability, Problem: errors.New("cut short")})
		}
		files, err := new(leveltext.PackWriter).Write(want)
		if err != nil {
			t.Fatal(err)
		}
		folder := fstest.MapFS{}
		for _, f := range files {
			folder[f.Name] = &fstest.MapFile{Data: f.Data}
		}
		got, err := leveltext.ReadPack(folder)
		if d := diff(want, got); err != nil || d != "" || leveltext.Sniff(files[0].Data) != leveltext.PackContent {
			t.Fatalf("error %v, -written +read:\n%s", err, d)
		}
	})
}

func TestReplacingSolutionsChangesNothingElse(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		want := anyLevel(t)
		data, err := leveltext.WriteLevel(want)
		if err != nil {
			t.Fatal(err)
		}
		want.Solutions = anySolutions(t)
		if data, err = leveltext.ReplaceSolutions("level.toml", data, want.Solutions); err != nil {
			t.Fatal(err)
		}
		got, err := leveltext.ReadLevel("level.toml", data)
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range []*world.Level{want, got} {
			slices.SortFunc(l.Solutions, func(a, b world.Replay) int { return int(a.Rules) - int(b.Rules) })
		}
		if d := diff(want, got); d != "" {
			t.Fatalf("-want +got:\n%s\n%s", d, data)
		}
	})
}
