package replays

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func corridor(t *testing.T) (Shelf, *world.Level) {
	t.Helper()
	level := worldtest.Level(t, "~@..X", nil)
	level.Password = "HALL"
	return Shelf{Saves: store.InMemory(), Pack: format.PackOf(level), ID: "corridor"}, level
}

// walk waits, and then holds a key to the end.
func walk(t *testing.T, level *world.Level, rules world.Ruleset, wait int, controls world.Controls) world.Replay {
	t.Helper()
	a, err := play.NewAttempt(level, rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for range wait {
		a.Step(world.Pressing(0))
	}
	for a.Outcome() == world.Unfinished {
		a.Step(world.Pressing(controls))
	}
	return a.Replay()
}

func (s Shelf) finish(level *world.Level, replay world.Replay) {
	result, _ := play.Verify(level, &replay)
	s.Saves.Finish(Describe(s.slot(replay.Rules), level, replay, result.Status), store.Attempt{})
}

func (s Shelf) listed(level *world.Level) *Listing {
	l := s.List(level)
	for !l.Advance() {
		continue
	}
	return l
}

func export(name string, takes []Take) (data []byte, losses []string, err error) {
	e := NewExport(name, takes)
	for !e.Advance() {
		continue
	}
	return e.File()
}

func importAll(t *testing.T, s Shelf, name string, data []byte) *Import {
	t.Helper()
	in, err := s.Open(name, data)
	if err != nil {
		t.Fatal(err)
	}
	for !in.Done() {
		in.Check()
	}
	in.Keep()
	return in
}

func TestAListHasEachSourceAndNoWinTwice(t *testing.T) {
	s, level := corridor(t)
	level.Solutions = []world.Replay{walk(t, level, world.MS, 0, world.GoEast)}
	data, _, err := export("friend.tws", []Take{{Level: level, Replay: walk(t, level, world.MS, 40, world.GoEast)}})
	if err != nil {
		t.Fatal(err)
	}
	importAll(t, s, "friend.tws", data)
	s.finish(level, walk(t, level, world.MS, 20, world.GoEast))
	s.finish(level, walk(t, level, world.MS, 0, world.GoWest))
	var got []string
	for _, e := range s.listed(level).Entries {
		got = append(got, fmt.Sprint(e.Source, e.Won, e.Ticks))
	}
	want := []string{fmt.Sprint(BestWin, true, 28), fmt.Sprint(Imported, true, 48), fmt.Sprint(Par, true, 8), fmt.Sprint(Recent, false, 0)}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the list is %q, want %q", got, want)
	}
	for _, want := range []Source{Par, Imported} {
		if e, _ := s.listed(level).Solution(world.MS); e.Source != want {
			t.Errorf("the solution is from source %d, want %d", e.Source, want)
		}
		level.Solutions = nil
	}
	if _, ok := s.listed(level).Solution(world.Lynx); ok {
		t.Error("there should be no solution for Lynx")
	}
}

func TestOnlyWinsAreImported(t *testing.T) {
	s, level := corridor(t)
	data, _, err := export("both.toml", []Take{{Level: level, Replay: walk(t, level, world.MS, 0, world.GoWest)}, {Level: level, Replay: walk(t, level, world.Steam, 0, world.GoEast)}})
	if err != nil {
		t.Fatal(err)
	}
	if in := importAll(t, s, "both.toml", data); in.Wins != 1 || len(s.Wins(world.MS)) != 0 || len(s.Wins(world.Steam)) != 1 {
		t.Errorf("%d win; the records hold %d for MS and %d for Steam", in.Wins, len(s.Wins(world.MS)), len(s.Wins(world.Steam)))
	}
}

func TestExportSaysWhatTWSCannotHold(t *testing.T) {
	_, level := corridor(t)
	steam := Take{Level: level, Replay: walk(t, level, world.Steam, 0, world.GoEast)}
	if _, _, err := export("a.tws", []Take{steam}); err == nil || !strings.Contains(err.Error(), "Steam") {
		t.Errorf("got %v, want a refusal that names Steam", err)
	}
	_, losses, err := export("a.tws", []Take{steam, {Level: level, Replay: walk(t, level, world.MS, 0, world.GoEast)}})
	if err != nil || len(losses) != 1 || !strings.Contains(losses[0], "Level 1 is left out") {
		t.Errorf("got %q and %v, want one level left out", losses, err)
	}
}

func TestFitTellsPacksApart(t *testing.T) {
	s, level := corridor(t)
	replay := format.Stamp(level, walk(t, level, world.MS, 0, world.GoEast))
	other := format.PackOf(worldtest.Level(t, "@X", nil))
	if own, foreign := Fit([]world.Replay{replay}, s.Pack), Fit([]world.Replay{replay}, other); own != 1 || foreign != 0 {
		t.Errorf("it fits its own pack %d times and another %d", own, foreign)
	}
}

func TestPublicSolutionsSurviveTheRecords(t *testing.T) {
	for _, name := range []string{"CCLP1-ms", "CCLP1-lynx"} {
		packName, rulesName, _ := strings.Cut(name, "-")
		rules, _ := world.ParseRuleset(rulesName)
		dat := corpus.Read(t, "classic/packs/"+packName+".dat")
		pack, err := format.ReadPack(packName+".dat", dat)
		if err != nil {
			t.Fatal(err)
		}
		s := Shelf{Saves: store.InMemory(), Pack: pack, ID: pack.Digest()}
		in := importAll(t, s, name+".tws", corpus.Read(t, "classic/solutions/"+name+".tws"))
		tws, losses, err := export(name+".tws", s.Wins(rules))
		if err != nil || losses != nil {
			t.Fatalf("%s: %v, %q", name, err, losses)
		}
		valid, invalid := tworld.Verify(t, dat, tws)
		if valid != 149 || invalid != 0 {
			t.Errorf("%s: of %d solutions, Tile World finds %d valid and %d invalid", name, len(in.Candidates), valid, invalid)
		}
	}
}

// firstReleaseStore gives a store with a Steam win in it, as saved before the rules were corrected.
func firstReleaseStore(t *testing.T, level *world.Level, replay world.Replay, ticks int) *store.Store {
	t.Helper()
	text, err := store.Recording{Replay: replay}.MarshalText()
	if err != nil {
		t.Fatal(err)
	}
	body := fmt.Sprintf("[unaided]\npack = 'corridor'\nrules = 'steam'\nlevel = '%s'\nwon = true\nticks = %d\nreplay = %q\n", level.Digest(), ticks, text)
	disk := new(backend.Memory)
	err = disk.Update(fmt.Sprintf("wins/corridor-steam-%s.toml", level.Digest()), func([]byte) ([]byte, error) {
		return fmt.Appendf(nil, "version = 1 # checksum %08x\n%s", crc32.ChecksumIEEE([]byte(body)), body), nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return store.New(disk, time.Now)
}

func TestAWinThatNoLongerReplaysKeepsNoSoundOneOut(t *testing.T) {
	s, level := corridor(t)
	level.Number = 0 // so that only time ranks the wins
	quick, slow := walk(t, level, world.Steam, 0, world.GoEast), walk(t, level, world.Steam, 30, world.GoEast)
	for _, tc := range []struct {
		name          string
		old, exported world.Replay
	}{
		{"spoilt", walk(t, level, world.Steam, 0, world.GoWest), slow},
		{"sound", quick, quick},
	} {
		t.Run(tc.name, func(t *testing.T) {
			const record = 1 // tick
			s.Saves = firstReleaseStore(t, level, tc.old, record)
			s.finish(level, slow)
			for range store.MaxRecent {
				s.finish(level, walk(t, level, world.Steam, 60, world.GoEast))
			}
			list := s.listed(level).Entries
			if list[0].Ticks != record || list[1].Source != BestWin || list[1].Replay.Steps != slow.Steps || list[2].Source == BestWin {
				t.Errorf("the list should start with the record, and then the best win since: %+v", list[:3])
			}
			data, _, err := export("wins.toml", s.Wins(world.Steam))
			if err != nil {
				t.Fatal(err)
			}
			if set, err := format.ReadReplays("wins.toml", data, nil); err != nil || len(set.Replays) != 1 || set.Replays[0].Steps != tc.exported.Steps {
				t.Errorf("the export should hold the win of %d steps (%v):\n%s", tc.exported.Steps, err, data)
			}
		})
	}
}
