package format_test

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/world"
)

func TestEveryTargetOpensAgain(t *testing.T) {
	for name, want := range map[string]string{
		"a.dat": "a (ms)", "a.CCL": "a (ms)", "a.zip": "P (steam)", "a.c2g": "P (steam)",
		"a.toml.zip": "P ()", "a": "P ()", "a/": "P ()", "new/pack.toml": "P ()",
	} {
		pack := small(t, "../A", `B: "C"`)
		pack.Title, pack.Levels[1].Number = "P", 9
		name = t.TempDir() + string(filepath.Separator) + name
		out, err := format.WritePack(name, pack)
		if err == nil {
			err = format.Save(out, format.SaveOptions{})
		}
		if got, want := outcome(format.OpenPackFile(name)), want+`: 1 ../A 9 B: "C"`; err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", name, got, err, want)
		}
	}
}

func TestLevelsThatATargetCannotHold(t *testing.T) {
	pack := small(t, "AAAA", "BBBB", "CCCC", "DDDD", "EEEE")
	pack.UsePasswords = true
	pack.Levels[2].Cells[1][0].Kind = world.Slime
	out, err := format.WritePack("a.dat", pack)
	want := "[A level is left out because it uses slime at 1,0, which only Steam has (level 3) " +
		"The map is padded with wall to 32 by 32 (levels 1-2, 4-5)]"
	if got := fmt.Sprint(out.Losses); err != nil || got != want {
		t.Errorf("got %s (%v)", got, err)
	}
	for name, tc := range map[string]struct {
		pack *world.Pack
		want string
	}{
		"a.dat":  {format.PackOf(pack.Levels[2]), "it cannot hold level 3, which uses slime"},
		"a.c2m":  {pack, "it holds one level, and the pack has 5"},
		"a.toml": {pack, "it holds one level, and the pack has 5"},
		"a.png":  {pack, "a pack can be written as"},
	} {
		if _, err := format.WritePack(name, tc.pack); !strings.HasPrefix(fmt.Sprint(err), name+": "+tc.want) {
			t.Errorf("%s: got %v, want %q", name, err, tc.want)
		}
	}
}

func walk(rules world.Ruleset, number int, password string) world.Replay {
	east := world.TimedInput{Input: world.Pressing(world.GoEast)}
	return world.Replay{Rules: rules, Number: number, Password: password, Steps: 9, Inputs: []world.TimedInput{east}}
}

// matched writes replays, and gives the numbers of the levels for which they are read back.
func matched(t *testing.T, name string, pack *world.Pack, replays ...world.Replay) []int {
	t.Helper()
	out, err := format.WriteReplays(name, replays)
	if err != nil {
		t.Fatal(err)
	}
	set, err := format.ReadReplays("renamed", out.Files[0].Data, pack)
	if err != nil && !errors.Is(err, format.ErrOtherPack) {
		t.Fatalf("%v, with %d levels matched and warnings %v", err, len(set.ByLevel), set.Warnings)
	}
	var numbers []int
	for level, kept := range set.ByLevel {
		numbers = append(numbers, slices.Repeat([]int{level.Number}, len(kept))...)
	}
	return numbers
}

func TestReplaysFindTheirLevels(t *testing.T) {
	pack := small(t, "AAAA", "SAME", "SAME", "")
	moved := walk(world.MS, 1, "AAAA")
	moved.Level = pack.Levels[2].Digest()
	stranger := walk(world.MS, 3, "")
	stranger.Level = "0123"
	for _, tc := range []struct {
		name, file string
		replays    []world.Replay
		want       []int
	}{
		{"number and password", "a.tws", []world.Replay{walk(world.MS, 3, "SAME")}, []int{3}},
		{"password alone", "a.tws", []world.Replay{walk(world.MS, 2, "AAAA")}, []int{1}},
		{"shared password", "a.tws", []world.Replay{walk(world.MS, 1, "SAME")}, nil},
		{"number alone", "a.tws", []world.Replay{walk(world.MS, 1, "ZZZZ")}, nil},
		{"one for each level", "a.tws", []world.Replay{walk(world.MS, 1, "AAAA"), walk(world.MS, 1, "AAAA")}, []int{1}},
		{"no password of its own", "a.tws", []world.Replay{format.Stamp(pack.Levels[3], walk(world.MS, 0, ""))}, []int{4}},
		{"digest first", "a.toml", []world.Replay{moved}, []int{3}},
		{"then password", "a.toml", []world.Replay{walk(world.MS, 2, "AAAA")}, []int{1}},
		{"then number", "a.toml", []world.Replay{walk(world.MS, 2, ""), walk(world.Steam, 2, "")}, []int{2, 2}},
		{"all of a level's", "a.toml", []world.Replay{walk(world.MS, 2, ""), walk(world.MS, 2, "")}, []int{2, 2}},
		{"another pack's", "a.toml", []world.Replay{stranger}, nil},
		{"an edited level among others", "a.toml", []world.Replay{stranger, moved}, []int{3, 3}},
		{"no such level", "a.toml", []world.Replay{walk(world.MS, 9, "")}, nil},
	} {
		if got := matched(t, tc.file, pack, tc.replays...); !slices.Equal(got, tc.want) {
			t.Errorf("%s: matched %v, want %v", tc.name, got, tc.want)
		}
	}
}

func TestWhatATWSFileHolds(t *testing.T) {
	pack := small(t, "AAAA", "BBBB", "CCCC")
	out, err := format.WriteReplays("p.dac.tws", []world.Replay{
		walk(world.Steam, 1, "AAAA"), walk(world.LynxOriginal, 1, "AAAA"), walk(world.Lynx, 3, ""),
	}, pack.Levels[:2]...)
	want := "[A TWS file has one ruleset, here Lynx, so replays for Steam are left out (level 1) " +
		"Replays for Original Lynx are marked as plain Lynx (level 1) " +
		"A replay is left out because it needs its level's password, of four characters (level 3)]"
	if got := fmt.Sprint(out.Losses); err != nil || got != want || !strings.Contains(string(out.Files[0].Data), "p.dac\x00") {
		t.Fatalf("got %s (%v)", got, err)
	}
	set, err := format.ReadReplays("p.tws", out.Files[0].Data, pack)
	if passwords := slices.Sorted(maps.Values(set.Passwords)); err != nil || set.Rules != world.Lynx || len(set.Replays) != 1 || fmt.Sprint(passwords) != "[AAAA BBBB]" {
		t.Errorf("read back %+v (%v)", set, err)
	}
	if _, err := format.ReadReplays("p.dat", []byte(encoded(t, "x.dat", "A")), pack); fmt.Sprint(err) != "p.dat: it is a DAT pack, not a file of replays" {
		t.Errorf("a pack as replays gives %v", err)
	}
}
