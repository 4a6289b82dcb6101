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

// A suite is the rows of expected.tsv that share a ruleset, a pack and a replay file.
type suite struct {
	rules         world.Ruleset
	pack, replays string
	want          []row
}

type row struct {
	level  int
	result string // outcome, ticks, x, y and chips left
}

func (s *suite) name() string {
	file := s.replays
	if file == "-" {
		file = s.pack
	}
	return s.rules.String() + "/" + strings.TrimSuffix(file, path.Ext(file))
}

func runSuites(t *testing.T, root fs.FS, allTraced bool) {
	for _, folder := range []string{"classic", "steam"} {
		dir, err := fs.Sub(root, folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range readSuites(t, dir) {
			t.Run(s.name(), func(t *testing.T) {
				t.Parallel()
				s.run(t, dir, allTraced)
			})
		}
	}
}

func readSuites(t *testing.T, dir fs.FS) []*suite {
	table := csv.NewReader(bytes.NewReader(read(t, dir, "expected.tsv")))
	table.Comma, table.LazyQuotes = '\t', true
	records, err := table.ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("expected.tsv has %d rows: %v", len(records), err)
	}
	var suites []*suite
	byFiles := map[[3]string]*suite{}
	for _, r := range records[1:] {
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
		level := pack.Levels[want.level-1]
		replays := slices.Concat(set.ByLevel[level], level.Solutions)
		if len(replays) != 1 {
			t.Fatalf("level %d has %d replays (%v)", want.level, len(replays), level.Problem)
		}
		replay := replays[0]
		replay.Rules = s.rules
		trace := traces(want.level)
		if allTraced && trace == "" {
			t.Fatalf("level %d has no trace", want.level)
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
	if got != wantResult {
		return fmt.Errorf("ends %q, want %q", got, wantResult)
	}
	return nil
}
