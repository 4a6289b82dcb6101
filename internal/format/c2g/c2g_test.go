package c2g_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"

	"marchingorder/internal/format/c2g"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/textenc"
	"marchingorder/internal/world"
)

// scripts is a pack in which every level exists, with its path as its title.
type scripts map[string]string

func (s scripts) Label(path string) string { return path }

func (s scripts) Script(path string) (string, error) {
	if text, ok := s[path]; ok {
		return text, nil
	}
	return "", fault.In(path, fault.Errorf(fault.Missing, "no such file"))
}

func (s scripts) Level(path string, number int) (*world.Level, error) {
	if !fs.ValidPath(path) {
		panic("asked for " + path)
	}
	return &world.Level{Number: number, Title: path}, nil
}

func list(text string) (*world.Pack, error) {
	pack := new(world.Pack)
	return pack, c2g.List(pack, scripts{"p/a.c2g": text, "p/b.c2g": "map \"b1\"\ngoto #top\nmap \"b2\""}, "p/a.c2g")
}

func mustList(t *testing.T, text string) *world.Pack {
	t.Helper()
	pack, err := list(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return pack
}

func TestExpressions(t *testing.T) {
	for expression, want := range map[string]int{
		"7 2 -": 5, "0 5-": -5, "2 3*4+": 10, "0 7 - 2 /": -3, "0 7 - 2 %": -1, "7 0 /": 0, "7 0 %": 0,
		"6 3 &": 2, "6 3 |": 7, "6 3 ^": 5, "2 2==": 1, "2 2 !=": 0, "1 2 <": 1, "2 2 <=": 1, "1 2 >": 0, "1 2 >=": 0,
		"4 2 &&": 1, "0 2 ||": 1, "4294967297": 1, "2147483648 0 1 - /": -2147483648, "+ 3": 3,
		"KTools ktime + no_bonus +": 112, "female male -": 64, "5 hispeed = speeding +": 10, "9 score = score": 0,
		"3 4 =": 3, `"text" #label + wav +`: 0, "level line +": 1,
	} {
		if got := mustList(t, expression+" level =\nmap \"x\"").Levels[0].Number; got != want {
			t.Errorf("%s is %d, want %d", expression, got, want)
		}
	}
}

var listings = []struct {
	name, script, want string
	routed             bool
}{
	{"straight", "game \"G\"\n0 flags =\nmusic \"+a\" MAP \"x\\a\" map \"no\"\n; map \"no\"\n// map \"no\"\n7 level =\nmap\"b", "1 p/x/a, 7 p/b", false},
	{"ignored directives", "map 3\nmap\nedit map \"no\"\nchdir 3 map \"a\"", "1 p/a", false},
	{"paths", "chdir \"x\\\\y\"\nmap \"\\..\\.\\a\"\nmap \"../../../b\"", "1 p/x/a, 2 b", false},
	{"the same file twice", "map \"a\"\nmap \"a\"", "1 p/a, 2 p/a", false},
	{"a loop", "#Top\nmap \"a\"\nmap \"b\"\ngoto #tOP", "1 p/a, 2 p/b", true},
	{"a secret level", "map \"a\"\nexit 2 == do map \"secret\"\nmap \"b\"", "1 p/a, 2 p/b, 3 p/secret", true},
	{"storing to line", "1 line =\nmap \"a\"\nmap \"b\"", "1 p/b, 2 p/a", true},
	{"a chain", "#top\nmap \"a\"\nchain \"b.c2g\"", "1 p/a, 2 p/b1, 3 p/b2", true},
	{"a chain that only winning reaches", "map \"a\"\nexit do chain \"b.c2g\"", "1 p/a, 2 p/b1, 3 p/b2", true},
	{"carrying", "ktools flags =\nmap \"a\"", "1 p/a", true},
}

func TestListing(t *testing.T) {
	for _, tc := range listings {
		pack := mustList(t, tc.script)
		var got []string
		for _, l := range pack.Levels {
			got = append(got, fmt.Sprint(l.Number, " ", l.Title))
		}
		if strings.Join(got, ", ") != tc.want || (pack.Progression != nil) != tc.routed {
			t.Errorf("%s: got %q and progression %t, want %q and %t", tc.name, got, pack.Progression != nil, tc.want, tc.routed)
		}
	}
}

func TestTitle(t *testing.T) {
	for text, want := range map[string]string{`game "A" "B"`: "A true", "\n\n\tGAME \"A\"": "A true", `game "A`: "A false", `map "a"`: " false", "; \"A\"\ngame \"B\"": " false"} {
		if title, ok := c2g.Title(text); fmt.Sprint(title, " ", ok) != want {
			t.Errorf("%q: got %q and %t, want %s", text, title, ok, want)
		}
	}
	if pack := mustList(t, "game \"Chips Challenge\"\nmap \"a\""); pack.Title != "Chips Challenge" || !pack.Levels[0].Options.CC1Boots {
		t.Error("the first game's Steam release lacks its title or its boots")
	}
}

func TestPages(t *testing.T) {
	for page, want := range map[string][]string{
		"\"a\"\n\n\"b\"\n; ends it\n\"c\"":           {"a\n\nb"},
		"\n\"no page\"":                              nil,
		"\"a\"\nscript\n\"b\"":                       {"a", "b"},
		`"%ld %03u|%4x" level 7 255` + "\n" + `"%i"`: {"1 007|  ff\n1"},
		`"%c%c 5%% %s %9999d %" 72 27`:               {"H 5% %s %9999d %"},
	} {
		pack := mustList(t, "script\n"+page+"\nmap \"a\"\nscript\n\"The end\"")
		if l := pack.Levels[0]; !slices.Equal(l.Prologue, want) || !slices.Equal(l.Epilogue, []string{"The end"}) {
			t.Errorf("%s: got %q and %q, want %q", page, l.Prologue, l.Epilogue, want)
		}
	}
}

func TestPathsThatLeaveThePack(t *testing.T) {
	for _, line := range []string{`map "..\..\x"`, `map "C:\x"`, `chdir "c:" map "x"`, `chdir "../.." map "p/x"`} {
		pack := mustList(t, "map \"a\"\n"+line)
		if got := fmt.Sprint(pack.Levels[1].Problem); !strings.HasPrefix(got, "p/a.c2g: level 2, line 2: the path ") || pack.Levels[0].Problem != nil {
			t.Errorf("%s: got %s", line, got)
		}
	}
	if pack := mustList(t, "map \"a\"\nchain \"gone.c2g\""); fmt.Sprint(pack.Warnings) != "[p/a.c2g: line 2: p/gone.c2g: no such file]" {
		t.Errorf("a missing script gives %v", pack.Warnings)
	}
}

func TestScriptsThatNeverEnd(t *testing.T) {
	for name, script := range map[string]string{
		"goto":        "map \"a\"\n#a\ngoto #a",
		"chain":       `chain "a.c2g"`,
		"long lines":  "#a\n" + strings.Repeat("1 1 + ", 9999) + "goto #a",
		"pages":       "#a\nscript\n\"" + strings.Repeat("a", 9999) + "\"\ngoto #a",
		"folders":     "#a\nchdir \"deeper\" goto #a",
		"many levels": strings.Repeat("map \"a\"\n", 10_001),
	} {
		if _, err := list(script); !errors.Is(err, fault.TooBig) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestFollowingARoute(t *testing.T) {
	pack := mustList(t, `map "a"
exit 2 == gender female == && do goto #secret
map "b"
goto #end
#secret
ktools ktime + no_bonus + flags = 2 enter =
script
"%d points" score
map "secret"
#end
script
"Bye"`)
	first := pack.Progression.At(pack.Levels[0])
	if skipped, err := pack.Progression.Next(first.Bookmark, world.Status{}); err != nil || skipped.Level != pack.Levels[1] || skipped.Carry != (world.Carry{}) {
		t.Errorf("skipping leads to %+v (%v)", skipped, err)
	}
	held := world.Inventory{Keys: [4]int16{1, 0, 200, 255}, Tools: [4]world.Kind{world.Hook, world.Floor, world.TeleportYellow}}
	secret, err := pack.Progression.Next(first.Bookmark, world.Status{
		Outcome: world.Won, ExitNumber: 2, Exited: world.Melinda, Inventory: held, Timed: true, SecondsLeft: 30,
	})
	want := world.Carry{Player: 2, KeepInventory: true, Inventory: held, KeepTime: true, Seconds: 30, NoBonus: true}
	if err != nil || secret.Level != pack.Levels[2] || secret.Number != 2 || secret.Carry != want || !slices.Equal(secret.Pages, []string{"800 points"}) {
		t.Fatalf("winning leads to %+v (%v)", secret, err)
	}
	if again, err := pack.Progression.Resume(secret.Bookmark); err != nil || again.Level != secret.Level || again.Carry != want {
		t.Errorf("resuming gives %+v (%v)", again, err)
	}
	if end, err := pack.Progression.Next(secret.Bookmark, world.Status{}); err != nil || end.Level != nil || !slices.Equal(end.Pages, []string{"Bye"}) {
		t.Errorf("the end is %+v (%v)", end, err)
	}
	const version1 = `c2g1 "p/a.c2g" 8 "p" "p/secret" false 0 2 64 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0`
	if saved, err := pack.Progression.Resume(version1); err != nil || saved.Level != secret.Level || !saved.Carry.NoBonus {
		t.Errorf("a bookmark of version 1 gives %+v (%v)", saved, err)
	}
	for _, bad := range []string{"", strings.Replace(version1, " 8 ", " 99 ", 1), strings.Replace(version1, "a.c2g", "z.c2g", 1)} {
		if _, err := pack.Progression.Resume(bad); err == nil {
			t.Errorf("resumed from %q", bad)
		}
	}
}

func FuzzList(f *testing.F) {
	for _, tc := range listings {
		f.Add(tc.script)
	}
	f.Add("script\n\"%5ld%% %c\" rand 65\n\nmap \"a\"\nscript\n\"end\"")
	f.Fuzz(func(t *testing.T, text string) {
		pack, err := list(text)
		if err != nil || len(pack.Levels) == 0 {
			return
		}
		if pack.Progression != nil {
			stop := pack.Progression.At(pack.Levels[0])
			if again, err := pack.Progression.Resume(stop.Bookmark); err != nil || again.Level != pack.Levels[0] {
				t.Fatalf("resuming %q: %v", stop.Bookmark, err)
			}
			_, _ = pack.Progression.Next(stop.Bookmark, world.Status{Outcome: world.Won, ExitNumber: 1}) // it may well never end
		}
		var entries []c2g.Entry
		for _, l := range pack.Levels {
			entries = append(entries, c2g.Entry{Level: l, Path: "a"})
		}
		again := mustList(t, textenc.Windows(c2g.Write("é", entries)))
		_, encodable := textenc.ToWindows1252(text)
		withPages := encodable && !strings.Contains(text, "%") // which can make any character
		if got, want := runningOrder(again, withPages), runningOrder(pack, withPages); !slices.Equal(got, want) {
			t.Errorf("writing turned %q into %q", want, got)
		}
	})
}

// runningOrder lists levels and pages as a player meets them. A script cannot
// tell one level's epilogue from the next one's prologue.
func runningOrder(pack *world.Pack, withPages bool) (order []string) {
	for _, l := range pack.Levels {
		item := []string{"level " + strconv.Itoa(l.Number)}
		if withPages {
			item = slices.Concat(l.Prologue, item, l.Epilogue)
		}
		order = append(order, item...)
	}
	return order
}
