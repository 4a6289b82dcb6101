package conformance

import (
	"bytes"
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/rules"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/world"
)

// The sample is embedded so that it can be run in a browser too.
//
//go:embed testdata
var sample embed.FS

// TestSample needs nothing outside the project. It has the traces of only some cases.
func TestSample(t *testing.T) {
	root, err := fs.Sub(sample, "testdata")
	if err != nil {
		t.Fatal(err)
	}
	runSuites(t, root, false)
}

func TestCorpus(t *testing.T) { runSuites(t, os.DirFS(corpus.Path(t, ".")), true) }

// TestAmendedSteamRules plays a small level for each rule on which we part from NotCC (Steam 25.1).
func TestAmendedSteamRules(t *testing.T) {
	dir, err := fs.Sub(sample, "testdata/steam/amended")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range readTable(t, dir, "expected.tsv") {
		t.Run(r[0], func(t *testing.T) {
			pack, err := format.OpenPack(dir, r[1])
			if err != nil {
				t.Fatal(err)
			}
			level := pack.Levels[0]
			if err := check(level, level.Solution(world.Steam), strings.Join(r[2:], " "), ""); err != nil {
				t.Error(err)
			}
		})
	}
}

// A suite is the rows of a table that share a ruleset, a pack and a replay file.
type suite struct {
	rules         world.Ruleset
	pack, replays string
	want          []row
	traced        bool
	withdrawn     map[string]string // by level
}

type row struct {
	level  int
	result string // outcome, ticks, x, y and, in most tables, chips left
}

func (s *suite) name() string {
	file := s.replays
	if file == "-" {
		file = s.pack
	}
	return s.rules.String() + "/" + strings.TrimSuffix(file, path.Ext(file))
}

// tables lists the files of expected results. Original Lynx has no traces.
var tables = []struct {
	folder, name string
	traced       bool
}{
	{"classic", "expected.tsv", true},
	{"classic", "expected-original-lynx.tsv", false},
	{"steam", "expected.tsv", true},
}

func runSuites(t *testing.T, root fs.FS, allTraced bool) {
	withdrawn := readWithdrawn(t)
	for _, table := range tables {
		dir, err := fs.Sub(root, table.folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range readSuites(t, dir, table.name) {
			s.traced, s.withdrawn = table.traced, withdrawn[s.pack]
			t.Run(s.name(), func(t *testing.T) {
				t.Parallel()
				s.run(t, dir, allTraced)
			})
		}
	}
}

// readWithdrawn gives, by pack and level, what is wrong in each Steam case that
// turns on a rule where we part from its recorder (Steam 25.1): "trace" or "result".
func readWithdrawn(t *testing.T) map[string]map[string]string {
	withdrawn := map[string]map[string]string{}
	for _, r := range readTable(t, sample, "testdata/steam/withdrawn.tsv") {
		if withdrawn[r[0]] == nil {
			withdrawn[r[0]] = map[string]string{}
		}
		withdrawn[r[0]][r[1]] = r[2]
	}
	return withdrawn
}

// readTable gives the rows below the heading.
func readTable(t *testing.T, dir fs.FS, name string) [][]string {
	table := csv.NewReader(bytes.NewReader(read(t, dir, name)))
	table.Comma, table.LazyQuotes = '\t', true
	records, err := table.ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s has %d rows: %v", name, len(records), err)
	}
	return records[1:]
}

func readSuites(t *testing.T, dir fs.FS, name string) []*suite {
	var suites []*suite
	byFiles := map[[3]string]*suite{}
	for _, r := range readTable(t, dir, name) {
		ruleset, rulesErr := world.ParseRuleset(r[0])
		level, levelErr := strconv.Atoi(r[3])
		if err := errors.Join(rulesErr, levelErr); err != nil {
			t.Fatal(err)
		}
		s := byFiles[[3]string(r)]
		if s == nil {
			s = &suite{rules: ruleset, pack: r[1], replays: r[2]}
			byFiles[[3]string(r)], suites = s, append(suites, s)
		}
		s.want = append(s.want, row{level, strings.Join(r[4:], " ")})
	}
	return suites
}

func read(t *testing.T, dir fs.FS, name string) []byte {
	data, err := fs.ReadFile(dir, name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (s *suite) run(t *testing.T, dir fs.FS, allTraced bool) {
	pack, err := format.OpenPack(dir, s.pack)
	if err != nil {
		t.Fatal(err)
	}
	var set format.ReplaySet
	if s.replays != "-" {
		if set, err = format.ReadReplays(s.replays, read(t, dir, s.replays), pack); err != nil {
			t.Fatal(err)
		}
	}
	traces := s.traces(t, dir)
	failures := 0
	for _, want := range s.want {
		withdrawn := s.withdrawn[strconv.Itoa(want.level)]
		if withdrawn == "result" {
			continue
		}
		level := pack.Levels[want.level-1]
		replays := slices.Concat(set.ByLevel[level], level.Solutions)
		if len(replays) != 1 {
			t.Fatalf("level %d has %d replays (%v)", want.level, len(replays), level.Problem)
		}
		replay := replays[0]
		replay.Rules = s.rules
		trace := ""
		if traces != nil && withdrawn == "" {
			if trace = traces(want.level); allTraced && trace == "" {
				t.Fatalf("level %d has no trace", want.level)
			}
		}
		if err := check(level, &replay, want.result, trace); err != nil {
			if failures++; failures <= 3 {
				t.Errorf("level %d: %v", want.level, err)
			}
		}
	}
	if failures > 0 {
		t.Errorf("%d of %d cases fail", failures, len(s.want))
	}
}

// check plays a case twice, since tracing must not be what makes it come out right.
func check(level *world.Level, replay *world.Replay, wantResult, wantTrace string) error {
	if wantTrace != "" {
		var trace strings.Builder
		_, _ = play.Trace(&trace, level, replay) // a refusal shows in the trace
		if err := compareTraces(trace.String(), wantTrace); err != nil {
			return err
		}
	}
	r, err := play.Verify(level, replay)
	got := fmt.Sprintf("%v %d %d %d %d", r.Outcome, r.Ticks, r.Player.X, r.Player.Y, r.ChipsLeft)
	if _, refused := errors.AsType[*rules.RefusalError](err); refused {
		got = "invalid 0 0 0 0"
	} else if err != nil {
		return err
	}
	if !strings.HasPrefix(got+" ", wantResult+" ") { // a table may leave out the chips
		return fmt.Errorf("ends %q, want %q", got, wantResult)
	}
	return nil
}
