package store_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/world"
)

var lynx = store.Slot{Pack: "00112233445566778899aabb", Rules: world.Lynx}

const levelOne, levelTwo world.Digest = "111111111111111111111111", "222222222222222222222222"

func noon() time.Time { return time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC) }

// open makes a store that has stopped writing by the time the test ends.
func open(t *testing.T, b backend.Backend) *store.Store {
	s := store.New(b, noon)
	t.Cleanup(func() { _ = s.Flush() })
	return s
}

func flush(t *testing.T, stores ...*store.Store) {
	t.Helper()
	for _, s := range stores {
		if err := s.Flush(); err != nil {
			t.Fatal(err)
		}
	}
}

func same(t *testing.T, what string, want, got any) {
	t.Helper()
	if d := cmp.Diff(want, got, cmpopts.EquateEmpty()); d != "" {
		t.Errorf("%s (-want +got):\n%s", what, d)
	}
}

func win(level world.Digest, ticks, score int, aided bool) store.Attempt {
	return store.Attempt{
		Slot: lynx, Level: level, Number: 1, Title: "Drum “Roll”", Won: true,
		Result: store.Result{Ticks: ticks, SecondsLeft: 100 - ticks/20, Score: score},
		Replay: store.Recording{Replay: world.Replay{
			Rules: world.Lynx, Steps: ticks, Aided: aided, Setup: world.Setup{Seed: 7},
			Inputs: []world.TimedInput{{Step: 2, Input: world.Pressing(world.GoEast)}},
		}},
	}
}

func onePack() *world.Pack {
	return &world.Pack{Title: "Attic", Levels: []*world.Level{world.NewLevel(2, 2)}}
}

// fill saves one of everything.
func fill(s *store.Store) {
	s.ChangeSettings(func(c *store.Settings) {
		c.Rules, c.Preset, c.SmoothMS, c.MusicVolume = world.LynxOriginal, store.TileWorldKeys, false, 0
		c.EffectsVolume, c.Touch = 80, store.TouchPad // so that the fixture does not depend on the defaults
		c.Keys = map[string][]string{"rewind": {"Ctrl+Z", "B"}, "pause": {}}
	})
	s.SetTileset(store.Upload{Name: "tiles.bmp", Data: []byte("BM\x00\xff")})
	s.AddPack(onePack(), store.Upload{Name: "attic.dat", Data: []byte{0xAC, 0xAA, 2, 0}})
	s.SetLastLevel(lynx, 2)
	s.Reach(lynx, levelTwo, "DRUM")
	s.Finish(win(levelOne, 200, 1400, false))
	s.Finish(win(levelOne, 100, 1450, true))
	unfinished := win(levelTwo, 40, 0, false)
	unfinished.Won = false
	s.SaveUnfinished(unfinished)
	s.SaveDraft(store.Draft{Title: "Sketch", Level: 3, Path: `C:\levels\sketch.toml`, Data: []byte("map = '@X'")})
	_, _ = s.SaveCrash(store.Crash{Report: "panic: oh\n\tat '''main'''", Attempt: unfinished})
}

// contents gives all that fill saves, as the store shows it.
func contents(s *store.Store) []any {
	tileset, _ := s.Tileset()
	pack, _ := s.PackFile(onePack().Digest())
	drafts := s.Drafts()
	for i := range drafts {
		drafts[i].ID = "" // which is random
	}
	return []any{s.Settings(), tileset, s.Library(), pack, s.Progress(lynx), s.Wins(lynx, levelOne), s.Recent(), s.AllUnfinished(), drafts, s.Crashes()}
}

// filled gives the contents of a filled store that has never encoded anything.
func filled() []any {
	s := store.New(backend.Refused{Reason: errFull}, noon)
	fill(s)
	return contents(s)
}

func TestEverythingSurvivesARestart(t *testing.T) {
	b := new(backend.Memory)
	s := open(t, b)
	fill(s)
	flush(t, s)
	same(t, "before", filled(), contents(s))
	again := open(t, b)
	same(t, "after", filled(), contents(again))
	same(t, "problems", 0, len(s.Problems())+len(again.Problems()))
}

func TestANewPlayerHasDefaultsAndNoProblems(t *testing.T) {
	s := store.InMemory()
	same(t, "settings", store.DefaultSettings(), s.Settings())
	same(t, "progress", store.Progress{}, s.Progress(lynx))
	same(t, "things", 0, len(s.Library())+len(s.Recent())+len(s.Wins(lynx, levelOne))+len(s.Problems()))
}

func TestRecordsKeepTheBestTimeAndScoreApart(t *testing.T) {
	s := store.InMemory()
	for _, a := range []store.Attempt{
		win(levelOne, 400, 900, false), win(levelOne, 600, 950, false), win(levelOne, 800, 950, false), win(levelOne, 20, 990, true),
	} {
		s.Finish(a)
	}
	lost := win(levelOne, 1, 5000, false)
	lost.Won = false
	s.Finish(lost)
	same(t, "record", store.Record{
		Reached: true,
		Unaided: store.Best{Won: true, Result: store.Result{Ticks: 400, SecondsLeft: 80, Score: 950}},
		Aided:   store.Best{Won: true, Result: store.Result{Ticks: 20, SecondsLeft: 99, Score: 990}},
	}, s.Progress(lynx).Levels[levelOne])
	wins := s.Wins(lynx, levelOne)
	same(t, "the replays kept", []int{600, 20}, []int{wins[0].Replay.Steps, wins[1].Replay.Steps})
	won, score := s.Progress(lynx).Totals()
	same(t, "totals", []int{1, 990}, []int{won, score})
	for _, other := range []store.Slot{{Pack: lynx.Pack, Rules: world.MS}, {Pack: lynx.Pack, Rules: world.Lynx, Ambush: 1}, {Pack: "other", Rules: world.Lynx}} {
		same(t, "another slot", 0, len(s.Progress(other).Levels)+len(s.Wins(other, levelOne)))
	}
}

func TestFinishingEndsTheAttemptInProgress(t *testing.T) {
	s := store.InMemory()
	s.SaveUnfinished(win(levelOne, 1, 0, false))
	s.SaveUnfinished(win(levelTwo, 2, 0, false))
	same(t, "the latest", levelTwo, s.AllUnfinished()[0].Level)
	s.Finish(win(levelTwo, 3, 0, false))
	_, first := s.Unfinished(lynx, levelOne)
	_, second := s.Unfinished(lynx, levelTwo)
	same(t, "left", []bool{true, false}, []bool{first, second})
}

func TestOnlyTheLatestAttemptsAreKept(t *testing.T) {
	b := new(backend.Memory)
	s := open(t, b)
	for ticks := range store.MaxRecent + 5 {
		s.Finish(win(levelOne, ticks, 0, false))
	}
	flush(t, s)
	recent := open(t, b).Recent()
	same(t, "first and last", []int{store.MaxRecent + 4, 5}, []int{recent[0].Ticks, recent[len(recent)-1].Ticks})
	keys, _ := b.List("recent")
	same(t, "files", store.MaxRecent, len(keys))
}

func TestRemovingAPackKeepsItsProgress(t *testing.T) {
	s := store.InMemory()
	slot := store.Slot{Pack: s.AddPack(onePack(), store.Upload{Data: []byte("x")}).Digest, Rules: world.MS}
	s.SetLastLevel(slot, 9)
	s.RemovePack(slot.Pack)
	_, kept := s.PackFile(slot.Pack)
	same(t, "library, file, progress", []any{0, false, 9}, []any{len(s.Library()), kept, s.Progress(slot).LastLevel})
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	b := new(backend.Memory)
	one, two := open(t, b), open(t, b)
	one.ChangeSettings(func(c *store.Settings) { c.Keys = map[string][]string{"old": {"O"}} })
	flush(t, one)
	one.Progress(lynx)
	two.Progress(lynx)
	two.Settings()
	one.ChangeSettings(func(c *store.Settings) { c.Captions, c.Keys = true, map[string][]string{"up": {"I"}} })
	one.Finish(win(levelOne, 100, 500, false))
	flush(t, one)
	two.ChangeSettings(func(c *store.Settings) { c.MusicVolume, c.Keys["down"] = 5, []string{"K"} })
	two.Finish(win(levelOne, 900, 100, false))
	two.Finish(win(levelTwo, 300, 700, false))
	flush(t, two)
	one.Refresh()
	want := store.DefaultSettings()
	want.Captions, want.MusicVolume, want.Keys = true, 5, map[string][]string{"up": {"I"}, "down": {"K"}}
	for _, s := range []*store.Store{one, two} {
		same(t, "settings", want, s.Settings())
		won, score := s.Progress(lynx).Totals()
		same(t, "won, score, best replay, recent", []int{2, 1200, 100, 3}, []int{won, score, s.Wins(lynx, levelOne)[0].Ticks, len(s.Recent())})
	}
}

func draftTexts(s *store.Store) string {
	var texts []string
	for _, d := range s.Drafts() {
		texts = append(texts, string(d.Data))
	}
	return strings.Join(texts, " ")
}

func TestAPackRemembersHowItWasLastPlayed(t *testing.T) {
	s := store.InMemory()
	_, before := s.LastSlot(lynx.Pack)
	s.SetLastLevel(store.Slot{Pack: lynx.Pack, Rules: world.Steam, Ambush: 1}, 1)
	s.SetLastLevel(lynx, 1)
	last, after := s.LastSlot(lynx.Pack)
	same(t, "slot", []any{false, lynx, true}, []any{before, last, after})
}
