package format_test

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"marchingorder/internal/corpus"
	"marchingorder/internal/format"
	"marchingorder/internal/world"
)

func openCorpus(tb testing.TB, name string) *world.Pack {
	tb.Helper()
	pack, err := format.OpenPackFile(corpus.Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return pack
}

func corpusReplays(tb testing.TB, name string, pack *world.Pack) format.ReplaySet {
	tb.Helper()
	set, err := format.ReadReplays(filepath.Base(name), corpus.Read(tb, name), pack)
	if err != nil || len(set.Warnings) > 0 {
		tb.Fatal(err, set.Warnings)
	}
	return set
}

// cases gives the rows of a corpus's expected.tsv: rules, pack, replays, level and the result.
func cases(tb testing.TB, folder string) (rows [][]string) {
	for line := range strings.Lines(string(corpus.Read(tb, folder+"/expected.tsv"))) {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows[1:]
}

func TestEveryCorpusCaseHasItsLevelAndReplay(t *testing.T) {
	for _, folder := range []string{"classic", "steam"} {
		var pack *world.Pack
		var set format.ReplaySet
		var files string
		for _, row := range cases(t, folder) {
			if files != row[1]+row[2] {
				files, pack = row[1]+row[2], openCorpus(t, folder+"/"+row[1])
				if row[2] != "-" {
					set = corpusReplays(t, folder+"/"+row[2], pack)
				}
			}
			number, _ := strconv.Atoi(row[3])
			level := pack.Level(number)
			replays := append(level.Solutions, set.ByLevel[level]...)
			if level.Problem != nil || len(replays) != 1 || replays[0].Rules.String() != row[0] {
				t.Fatalf("%v: problem %v, %d replays", row, level.Problem, len(replays))
			}
			if ticks, _ := strconv.Atoi(row[5]); row[4] == "unfinished" && replays[0].Steps != ticks {
				t.Errorf("%v: the replay has %d steps", row, replays[0].Steps)
			}
		}
	}
}

func BenchmarkOpenPack(b *testing.B) {
	for _, name := range []string{"classic/packs/CCLP1.dat", "steam/cc2lp1"} {
		b.Run(filepath.Base(name), func(b *testing.B) {
			for b.Loop() {
				openCorpus(b, name)
			}
		})
	}
}

func BenchmarkReadReplays(b *testing.B) {
	pack := openCorpus(b, "classic/packs/CCLP1.dat")
	for b.Loop() {
		corpusReplays(b, "classic/solutions/CCLP1-lynx.tws", pack)
	}
}
