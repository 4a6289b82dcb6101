package leveltext_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestMistakesNameTheirLineAndCause(t *testing.T) {
	const room = "map = '''\n#@.\n..X\n'''\n" // lines 1 to 4
	const fight = room + "[[encounter]]\ntriggers = '1,1'\n"
	const solution = room + "[[solution]]\nrules = 'ms'\n"
	for _, tc := range []struct{ text, want string }{
		{"", `there is no "map"`},
		{"mpa = '@X'", `line 1: unknown key "mpa": did you mean "map"?`},
		{room + "titel = 'x'", `line 5: unknown key "titel": did you mean "title"?`},
		{room + "weather = 'x'", `line 5: unknown key "weather"`},
		{room + "[legnd]", `line 5: unknown key "legnd": did you mean "legend"?`},
		{room + "Time = 1\ntime = 2", `line 6: "time" is already given on line 5`},
		{room + "[steam]\ntime = 2", `line 6: "time" has become part of [steam]: move it above the first heading in brackets`},
		{"[legend]\ne = 'wall'\n" + room, `line 3: "map" has become part of [legend]: move it above the first heading in brackets`},
		{room + "title = 'Caf\xE9'", `line 5: this is not UTF-8: open the file in a text editor, and save it with that encoding`},
		{room + "time = 1\ntime = 2", `line 6: key time is already defined`},
		{room + "time = -1", `line 5: time: expected a whole number from 0 to 2147483647`},
		{room + "title = true", `line 5: title: expected text in quotes`},
		{room + "title = Welcome", `line 5: unexpected character U+0057 'W' at start of value: text needs quotes, as in "text"`},
		{room + "title = “x”", `line 5: use straight quotes, as in "text"`},
		{"time = 1\nmap = '''\n@X\n", `line 2: multiline literal string not terminated by '''`},
		{"map = '''\n###\n\n#@\n'''", `line 4: map: this row is 2 cells wide, but the first is 3`},
		{"map = '''\n###\n#@☃\n'''", `line 3: map: "☃" at 2,1 is not in the legend`},
		{"map = '@ X'", `line 1: map: there is a space at 1,0: floor is "."`},
		{"map = ''", `line 1: map: there are no rows`},
		{"map = '" + strings.Repeat("#", 256) + "'", `line 1: map: past the limit of 255 cells along a side`},
		{room + "[legend]\ne = 'glidr:E'", `line 6: e: there is no tile called "glidr": did you mean "glider"?`},
		{room + "[legend]\né = 'wall'", `line 6: this key needs quotes: "é"`},
		{room + "[legend]\ne = 'glider'", `line 6: e: "glider": say which way it faces, as in glider:E`},
		{room + "monsters = [\n'1,1',\n'3,1']", `line 7: monsters: 3,1 is off the map, which runs from 0,0 to 2,1 (if that is meant, write "3,1!")`},
		{room + "monsters = ['1;1']", `line 5: monsters: "1;1" is not a place: write "x,y", or one of the map's characters`},
		{room + "traps = 'u -> X'", `line 5: traps: there is no "u" on the map`},
		{room + "traps = '@ -> .'", `line 5: traps: a button has one target, but "." is on the map 3 times`},
		{room + "party = ['leader', 'bard']", `line 5: party: "bard" is not one of leader, archer, mage, guard, conductor`},
		{room + "skills = ['bolt']", `line 5: skills: "bolt" is not a second skill: use toss, grapple, gust, barge, hush`},
		{fight + "monsters = 'bug'\nfield = 'alive'", `line 8: field: "alive" is not one of frozen, live`},
		{fight + "monsters = 'bug'\ngoal = 'win'", `line 8: goal: "win" is not one of rout, hold, reach, guard, captain`},
		{fight + "monsters = 'bug'\ngoal = 'hold'", `line 8: goal: "hold" needs the key rounds`},
		{fight + "monsters = 'bug'\ngoal = 'reach'", `line 8: goal: "reach" needs the key targets`},
		{fight + "monsters = 'bug'\ngoal = 'hold'\nrounds = 31", `line 9: rounds: expected a whole number from 1 to 30`},
		{fight + "monsters = 'bug'\nrounds = 3", `line 8: rounds: it means nothing when the goal is "rout"`},
		{fight + "monsters = 'bug'\ngoal = 'guard'\ntargets = '.'", `line 9: targets: there is one music box, and these are 3 cells`},
		{fight + "monsters = 'bug'\nhearts = [3, 0]", `line 8: hearts: expected a whole number from 1 to 9`},
		{fight + "monsters = 'bug'\nreward = 'conducter'", `line 8: reward: there is no key, boot, member or skill called "conducter": did you mean "conductor"?`},
		{fight, `line 5: this encounter has no "monsters"`},
		{fight + "monsters = '2 beer'", `line 7: monsters: there is no monster called "beer": did you mean "bear"?`},
		{fight + "monsters = 'two bug'", `line 7: monsters: "two bug" does not start with a number or dice, as "3 bug" and "1d4+1 glider" do`},
		{fight + "monsters = 'bug'\nreward = 'wall'", `line 8: reward: wall is not a key or a boot; chips go in reward-chips`},
		{fight + "monsters = 'bug'\nturtle = 'P'\nscript = 'x'", `line 9: script: a wave takes only one of formation, turtle and script`},
		{fight + "monsters = 'bug'\n[[encounter.wave]]\nmonsters = 'bug'", `line 8: this wave has no "before-round"`},
		{solution + "moves = '''\nE\nE R\n'''", `line 9: moves: "R" is not a move, as "E", "3NW:2", "12.", "at(3,4)" and "[N,*E,.]" are`},
		{solution + "moves = '999999999E'", `line 7: moves: past the limit of 8388607 steps in a replay`},
		{solution + "moves = ''\n[[solution]]\nrules = 'MS'\nmoves = ''", `line 8: solution: there is already one for ms`},
		{room + strings.Repeat("[[encounter]]\n", 40_000), `line 5: this encounter has no "triggers"`},
		{"map = '" + strings.Repeat("u", 254) + "U'\ntraps = [" + strings.Repeat("'u -> U',", 1000) + "]", `line 2: traps: past the limit of 130050 places named in a level`},
		{"x = {" + strings.Repeat("a = 1,", 5000) + "}", `past the limit of 4096 different keys in a text file`},
		{"version = 2\nshape = 'new'", `line 1: version: this file is of version 2, and this game reads up to version 1: get a newer game`},
		{"x = [" + strings.Repeat("1,", 600_000) + "]", `past the limit of 200000 commas, dots, brackets and equals signs in a text file`},
	} {
		if _, err := leveltext.ReadLevel("a.toml", []byte(tc.text)); fmt.Sprint(err) != "a.toml: "+tc.want {
			t.Errorf("%.120q:\n got %v\nwant a.toml: %s", tc.text, err, tc.want)
		}
	}
}

func TestDefaults(t *testing.T) {
	l, err := leveltext.ReadLevel("", []byte("title = \"a\\u001b[2Jb\"\ntraps = []\nmap = '@cC⚡️'\nlegend = {'⚡' = 'floor:EW'}"))
	want := worldtest.Level(t, "@cCe", worldtest.Key{'e': "floor:EW"})
	want.Title, want.Dialect = "a[2Jb", world.SequelDialect
	want.Linked, want.Cloners = true, []world.Link{{Button: at(1, 0), Target: at(2, 0)}}
	if d := diff(want, l); err != nil || d != "" {
		t.Errorf("error %v, -want +got:\n%s", err, d)
	}
}

func TestAWrittenLevelLooksAsAPersonWouldWriteIt(t *testing.T) {
	const text = `version = 1
title = "Tidy"
time = 50

map = '''
#@.3X
#.aO#
'''

[legend]
3 = "ball:E"
a = "ball:W"

[[encounter]]
triggers = ["2,0"]
monsters = ["2 bug"]

[[solution]]
rules = "lynx"
moves = "2. 3E [N,*E] W:6 W"
`
	l, err := leveltext.ReadLevel("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := leveltext.WriteLevel(l); err != nil || string(got) != text {
		t.Errorf("error %v, wrote:\n%s", err, got)
	}
}

func TestALevelThatWouldNotOpenIsNotWritten(t *testing.T) {
	l := world.NewLevel(1, 1)
	l.Cells[0] = world.Stack(world.Tile{Kind: world.Glider})
	if _, err := leveltext.WriteLevel(l); err == nil || !strings.Contains(err.Error(), "which way it faces") {
		t.Errorf("error = %v", err)
	}
}

func TestReplaceSolutionsKeepsTheAuthorsLayout(t *testing.T) {
	const head = "# Mine.\nmap   = '@X'  # short\n\n# The slow way.\n"
	const old = head + "[[solution]]\nrules = 'ms'\nmoves = '''\n9E\n'''\n\n[[Solution]]\nrules = 'lynx'\nmoves = 'W'\n\n[legend] # last\n"
	const want = head + "[[solution]]\nrules = \"ms\"\nmoves = \"E\"\n\n[legend] # last\n\n[[solution]]\nrules = \"steam\"\nmoves = \"E\"\n"
	east := []world.TimedInput{press(0, world.GoEast)}
	solutions := []world.Replay{{Rules: world.Steam, Inputs: east, Steps: 12}, {Rules: world.MS, Inputs: east, Steps: 4}}
	for _, lineEnd := range []string{"\n", "\r\n"} {
		for _, text := range []string{old, want} {
			got, err := leveltext.ReplaceSolutions("", []byte(strings.ReplaceAll(text, "\n", lineEnd)), solutions)
			if err != nil || string(got) != strings.ReplaceAll(want, "\n", lineEnd) {
				t.Errorf("error %v, wrote %q", err, got)
			}
		}
	}
}

func folder(namesAndTexts ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		fsys[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return fsys
}

func TestBadLevelsKeepTheirPlaceInAPack(t *testing.T) {
	pack, err := leveltext.ReadPack(folder("pack.toml", "levels = ['gone', 'bad', 'good']", "bad.toml", "title = 'Bad'\nmap = '@☃'", "good.toml", "map = '@X'"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, l := range pack.Levels {
		got = append(got, fmt.Sprint(l.Number, " ", l.Title, " ", l.Problem))
	}
	want := []string{"1 gone gone.toml: level 1: there is no such file", `2 Bad bad.toml: level 2, line 2: map: "☃" at 1,0 is not in the legend`, "3  <nil>"}
	if d := diff(want, got); d != "" {
		t.Error(d)
	}
}

func TestAPackThatListsNothingHasItsFolder(t *testing.T) {
	got, err := leveltext.LevelFiles(folder("pack.toml", "title = 'x'", "room10.toml", "", "Room9.TOML", "", "notes.txt", "", "._a.toml", "", "wins.toml", "[[replay]]"))
	if d := diff([]string{"Room9.TOML", "room10.toml"}, got); err != nil || d != "" {
		t.Errorf("error %v, -want +got:\n%s", err, d)
	}
}

func TestAPackCannotReachOutsideItself(t *testing.T) {
	for _, file := range []string{"../a.toml", `..\a.toml`, "/a.toml", `C:\a.toml`, ""} {
		if _, err := leveltext.ReadPack(folder("pack.toml", "levels = '"+file+"'")); !strings.Contains(fmt.Sprint(err), "pack.toml: line 1: levels:") {
			t.Errorf("%q: error = %v", file, err)
		}
	}
}

func TestInputsAreLimitedAcrossAWholePack(t *testing.T) {
	const level = "map = '@X'\n[[solution]]\nrules = 'ms'\nmoves = '%dE:1'"
	pack, err := leveltext.ReadPack(folder("pack.toml", "", "a.toml", fmt.Sprintf(level, 100), "b.toml", fmt.Sprintf(level, world.MaxSteps)))
	if err != nil || pack.Levels[0].Problem != nil || !errors.Is(pack.Levels[1].Problem, fault.TooBig) {
		t.Errorf("error %v, pack %+v", err, pack)
	}
}

func TestOtherFilesAreNotSniffed(t *testing.T) {
	for _, text := range []string{"", "file=CCLP1.dat\nruleset=ms", "game \"x\"\nlevel = 1\nmap \"a.c2m\"", "<levelset title='x'/>", "\xac\xaa\x02\x00"} {
		if got := leveltext.Sniff([]byte(text)); got != leveltext.Unknown {
			t.Errorf("%q is sniffed as %d", text, got)
		}
	}
}
