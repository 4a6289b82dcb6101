package play_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/routefile"
	"marchingorder/internal/play"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func ending(t *testing.T, level *world.Level, route *routefile.Route) (world.Replay, string) {
	t.Helper()
	replay, err := play.FromRoute(level, route)
	if err != nil {
		t.Fatal(err)
	}
	result, err := play.Verify(level, &replay)
	if err != nil {
		t.Fatal(err)
	}
	return replay, fmt.Sprint(result.Outcome, " ", result.Ticks)
}

func TestARoutePlaysOnUntilThePlayerRests(t *testing.T) {
	for _, tc := range []struct {
		rules                world.Ruleset
		picture, moves, want string
	}{
		{world.MS, "@___X", "r", "won"},
		{world.Lynx, "@___X", "r", "won"},
		{world.Steam, "@___X", "r", "won"},
		{world.MS, "@...X", "û", "won"},
		{world.MS, "@...X", "RR", "unfinished 8"},
		{world.Lynx, "@...X", "RR", "unfinished 8"},
		{world.MS, "@><", "r", "unfinished 40003"},
	} {
		level := worldtest.Level(t, tc.picture, nil)
		moves, _ := routefile.ParseMoves(tc.moves, tc.rules)
		replay, got := ending(t, level, &routefile.Route{Rules: tc.rules, Moves: moves})
		if !strings.HasPrefix(got, tc.want) {
			t.Errorf("%s on %s under %v: %s, want %s", tc.moves, tc.picture, tc.rules, got, tc.want)
		}
		if route, change, err := play.ToRoute(level, &replay); err != nil || change != "" || !strings.HasPrefix(routefile.FormatMoves(route.Moves), routefile.FormatMoves(moves)) {
			t.Errorf("%s under %v is written back as %v, %q (%v)", tc.moves, tc.rules, route, change, err)
		}
	}
}

func table(t *testing.T, name string) (rows [][]string) {
	for line := range strings.Lines(string(corpus.Read(t, name))) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows[1:]
}

func TestCorpusRoutesWinOnTheirTickAndAfterATrip(t *testing.T) {
	rows := table(t, "routes/expected.tsv")
	for _, clicks := range []string{"18", "24"} {
		rows = append(rows, []string{"ms", "supercc/unitTest.dat", clicks, "supercc/" + clicks + ".json", "won", ""})
	}
	for _, row := range rows {
		pack, err := format.OpenPackFile(filepath.Join(corpus.Path(t, "routes"), row[1]))
		if err != nil {
			t.Fatal(err)
		}
		number, _ := strconv.Atoi(row[2])
		route, err := routefile.Read(corpus.Read(t, "routes/"+row[3]))
		if err != nil {
			t.Fatal(err)
		}
		level := pack.Level(number)
		replay, got := ending(t, level, route)
		if want := row[4] + " " + row[5]; got != want && (row[5] != "" || !strings.HasPrefix(got, want)) {
			t.Errorf("%s: %s, want %s", row[3], got, want)
			continue
		}
		text, _ := leveltext.WriteReplays([]world.Replay{replay})
		ours, _ := leveltext.ReadReplays("", text)
		back, change, err := play.ToRoute(level, &ours[0])
		if err != nil || change != "" {
			t.Fatalf("%s: %q (%v)", row[3], change, err)
		}
		back, _ = routefile.Read(routefile.Write(back))
		if _, again := ending(t, level, back); again != got {
			t.Errorf("%s: %s after the trip, and %s before", row[3], again, got)
		}
	}
}

func TestPublicSolutionsGoToARouteAndBackOrSayWhyNot(t *testing.T) {
	counts := map[string]int{}
	trip := func(level *world.Level, replay world.Replay) {
		want, err := play.Verify(level, &replay)
		if err != nil || want.Outcome != world.Won {
			return
		}
		route, change, err := play.ToRoute(level, &replay)
		if err != nil || change != "" {
			counts[fmt.Sprint(replay.Rules, ": ", err, " ", change[:min(len(change), 36)])]++
			return
		}
		counts[replay.Rules.String()+": the same"]++
		route, _ = routefile.Read(routefile.Write(route))
		if _, got := ending(t, level, route); got != fmt.Sprint("won ", want.Ticks) {
			t.Errorf("%s under %v: %s, want %d ticks", level.Title, replay.Rules, got, want.Ticks)
		}
	}
	files, _ := filepath.Glob(filepath.Join(corpus.Path(t, "classic/solutions"), "*.tws"))
	for _, file := range files {
		name, _, _ := strings.Cut(filepath.Base(file), "-")
		pack, errPack := format.OpenPackFile(corpus.Path(t, "classic/packs/"+name+".dat"))
		data, _ := format.ReadFile(file)
		set, err := format.ReadReplays(file, data, pack)
		if errPack != nil || err != nil {
			t.Fatal(errPack, err)
		}
		for level, replays := range set.ByLevel {
			trip(level, replays[0])
		}
	}
	pack, err := format.OpenPackFile(corpus.Path(t, "steam/cc2lp1"))
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range pack.Levels {
		for _, replay := range level.Solutions {
			trip(level, replay)
		}
	}
	t.Log(counts)
}
