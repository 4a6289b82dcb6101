package format_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"marchingorder/internal/format"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/corpus/tworld"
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
			replays := slices.Concat(level.Solutions, set.ByLevel[level])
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

// rewrite writes a pack as one file, and opens that.
func rewrite(tb testing.TB, name string, pack *world.Pack) (*world.Pack, []byte) {
	tb.Helper()
	out, err := format.WritePack(name, pack)
	if err != nil {
		tb.Fatal(err)
	}
	again, err := format.ReadPack(name, out.Files[0].Data)
	if err != nil {
		tb.Fatal(err)
	}
	return again, out.Files[0].Data
}

// sameLevels compares all that two packs' levels hold, and their problems by their words.
func sameLevels(tb testing.TB, want, got *world.Pack) {
	tb.Helper()
	if len(got.Levels) != len(want.Levels) {
		tb.Fatalf("%d levels, want %d", len(got.Levels), len(want.Levels))
	}
	byWords := cmp.Comparer(func(a, b error) bool { return fmt.Sprint(a) == fmt.Sprint(b) })
	for i := range want.Levels {
		a, b := *want.Levels[i], *got.Levels[i]
		if slices.Equal(a.Cells, b.Cells) { // far quicker than reflection
			a.Cells, b.Cells = nil, nil
		}
		if reflect.DeepEqual(a, b) {
			continue
		}
		if diff := cmp.Diff(a, b, byWords, cmpopts.EquateEmpty()); diff != "" {
			tb.Fatalf("level %d (-want +got):\n%s", a.Number, diff)
		}
	}
}

func corpusFiles(tb testing.TB, pattern string) []string {
	tb.Helper()
	names, _ := fs.Glob(os.DirFS(corpus.Path(tb, ".")), pattern)
	if len(names) == 0 {
		tb.Fatalf("the corpus has no %s", pattern)
	}
	return names
}

func TestCorpusLevelsSurviveTheTextFormat(t *testing.T) {
	for _, name := range slices.Concat(corpusFiles(t, "classic/*/*.dat"), corpusFiles(t, "steam/scramble/*.zip"), []string{"steam/cc2lp1"}) {
		t.Run(name, func(t *testing.T) {
			pack := openCorpus(t, name)
			text, _ := rewrite(t, "pack.toml.zip", pack)
			sameLevels(t, pack, text)
			if text.Rules != pack.Rules {
				t.Errorf("the ruleset is %v, want %v", text.Rules, pack.Rules)
			}
		})
	}
}

func TestCorpusDATsSurviveWriting(t *testing.T) {
	for _, name := range corpusFiles(t, "classic/*/*.dat") {
		pack, err := format.OpenPackFile(corpus.Path(t, name), format.SkipCCX)
		if err != nil {
			t.Fatal(err)
		}
		again, _ := rewrite(t, "pack.dat", pack)
		sameLevels(t, pack, again)
	}
}

func TestCorpusC2MsSurviveWriting(t *testing.T) {
	for _, name := range append(corpusFiles(t, "steam/scramble/*.zip"), "steam/cc2lp1") {
		pack := openCorpus(t, name)
		pack.Levels = slices.DeleteFunc(pack.Levels, func(l *world.Level) bool { return l.Problem != nil })
		for _, l := range pack.Levels {
			l.ScriptPath = "" // the script names levels that the corpus lacks, and so cannot be kept
		}
		again, _ := rewrite(t, "pack.zip", pack)
		sameLevels(t, pack, again)
	}
}

// convertReplays writes a set's replays as a file, and reads that.
func convertReplays(tb testing.TB, name string, set format.ReplaySet, pack *world.Pack) (format.ReplaySet, []byte) {
	tb.Helper()
	out, err := format.WriteReplays(name, set.Replays)
	if err != nil || len(out.Losses) > 0 {
		tb.Fatal(err, out.Losses)
	}
	again, err := format.ReadReplays(name, out.Files[0].Data, pack)
	if err != nil || !reflect.DeepEqual(again.ByLevel, set.ByLevel) {
		tb.Fatalf("the replays differ after %s (%v)", name, err)
	}
	return again, out.Files[0].Data
}

func TestGeneratedReplaysSurviveTextAndTWS(t *testing.T) {
	for _, name := range corpusFiles(t, "classic/generated/*.tws") {
		pack := openCorpus(t, strings.TrimSuffix(name, ".tws")+".dat")
		text, _ := convertReplays(t, "replays.toml", corpusReplays(t, name, pack), pack)
		convertReplays(t, "replays.tws", text, pack)
	}
}

func TestTileWorldAcceptsWhatWeWrite(t *testing.T) {
	for _, name := range corpusFiles(t, "classic/solutions/*.tws") {
		t.Run(name, func(t *testing.T) {
			packName, _, _ := strings.Cut(filepath.Base(name), "-")
			pack := openCorpus(t, "classic/packs/"+packName+".dat")
			_, ourDAT := rewrite(t, "pack.dat", pack)
			text, _ := convertReplays(t, "replays.toml", corpusReplays(t, name, pack), pack)
			_, ourTWS := convertReplays(t, "replays.tws", text, pack)
			for what, files := range map[string][2][]byte{
				"our DAT with the public solutions": {ourDAT, corpus.Read(t, name)},
				"our TWS with the public pack":      {corpus.Read(t, "classic/packs/"+packName+".dat"), ourTWS},
			} {
				if valid, invalid := tworld.Verify(t, files[0], files[1]); valid != 149 || invalid != 0 {
					t.Errorf("%s: %d valid and %d invalid, want all 149 valid", what, valid, invalid)
				}
			}
		})
	}
}

func TestCC2LP1ThroughItsScript(t *testing.T) {
	pack := openCorpus(t, "steam/cc2lp1/CC2LP1.c2g")
	if pack.Title != "Chips Challenge 2 Level Pack 1" || len(pack.Levels) != 200 {
		t.Fatalf("%q has %d levels", pack.Title, len(pack.Levels))
	}
	for i, l := range pack.Levels {
		// The corpus leaves out every fifth level.
		if missing := errors.Is(l.Problem, fault.Missing); l.Number != i+1 || missing != (l.Number%5 == 0) {
			t.Errorf("place %d: level %d, problem %v", i+1, l.Number, l.Problem)
		}
		if pages, want := len(l.Prologue)+len(l.Epilogue), map[int]int{1: 4, 200: 4}[l.Number]; pages != want {
			t.Errorf("level %d has %d pages, want %d", l.Number, pages, want)
		}
	}
}

func TestCCLP1WithItsCompanions(t *testing.T) {
	pack := openCorpus(t, "classic/packs/CCLP1-Lynx.dac")
	first := pack.Levels[0]
	if pack.Title != "CCLP1" || pack.Rules != world.Lynx || pack.LastLevel != 144 || len(pack.Warnings) > 0 ||
		len(first.Prologue) == 0 || !slices.Equal(first.MadeFor, []world.Ruleset{world.MS, world.Lynx}) {
		t.Errorf("got %q, %v, last level %d, %v; %d pages; made for %v", pack.Title, pack.Rules, pack.LastLevel, pack.Warnings, len(first.Prologue), first.MadeFor)
	}
	for _, name := range corpusFiles(t, "classic/packs/*.dat") {
		pack := openCorpus(t, name)
		for _, l := range pack.Levels {
			pages := strings.Join(slices.Concat(l.Prologue, l.Epilogue), "")
			if l.Author == "" || len(pack.Warnings) > 0 || strings.Contains(pages, "</") || strings.Contains(pages, "&nbsp") {
				t.Errorf("%s, level %d by %q: warnings %v, pages %q", name, l.Number, l.Author, pack.Warnings, pages)
			}
		}
	}
}
