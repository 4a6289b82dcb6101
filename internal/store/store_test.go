package store_test

import (
	"slices"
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

// none is what an attempt goes on from if it has never been saved.
var none store.Attempt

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
	s.AddPack(onePack(), store.Upload{Name: "attic.dat", Data: []byte{0xAC, 0xAA, 2, 0}}, "")
	s.SetPlace(lynx, 2, nil)
	s.Reach(lynx, levelTwo, "DRUM")
	s.Finish(win(levelOne, 200, 1400, false), none)
	s.Finish(win(levelOne, 100, 1450, true), none)
	unfinished := win(levelTwo, 40, 0, false)
	unfinished.Won = false
	s.SaveUnfinished(unfinished, none)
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
	unfinished := s.Unfinished(lynx.Key(levelTwo))
	for i := range unfinished {
		unfinished[i].ID = ""
	}
	progress := s.Progress(lynx)
	return []any{
		s.Settings(), tileset, s.Library(), pack, progress.LastLevel, progress.Played, s.Record(lynx, levelOne, 1), s.Record(lynx, levelTwo, 2),
		s.Wins(lynx.Key(levelOne)), s.Recent(), unfinished, drafts,
	}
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
	same(t, "things", 0, len(s.Library())+len(s.Recent())+len(s.Wins(lynx.Key(levelOne)))+len(s.Problems()))
}

func TestRecordsKeepTheBestTimeAndScoreApart(t *testing.T) {
	s := store.InMemory()
	for _, a := range []store.Attempt{
		win(levelOne, 400, 900, false), win(levelOne, 600, 950, false), win(levelOne, 800, 950, false), win(levelOne, 20, 990, true),
	} {
		s.Finish(a, none)
	}
	lost := win(levelOne, 1, 5000, false)
	lost.Won = false
	s.Finish(lost, none)
	same(t, "record", store.Record{
		Reached: true,
		Unaided: store.Best{Won: true, Result: store.Result{Ticks: 400, SecondsLeft: 80, Score: 950}},
		Aided:   store.Best{Won: true, Result: store.Result{Ticks: 20, SecondsLeft: 99, Score: 990}},
	}, s.Record(lynx, levelOne, 1))
	wins := s.Wins(lynx.Key(levelOne))
	same(t, "the replays kept", []int{600, 400, 20}, ticksOf(wins))
	for _, other := range []store.Slot{{Pack: lynx.Pack, Rules: world.MS}, {Pack: lynx.Pack, Rules: world.Lynx, Ambush: 1}} {
		same(t, "played another way", store.Record{}, s.Record(other, levelOne, 1))
	}
}

func ticksOf(attempts []store.Attempt) (ticks []int) {
	for _, a := range attempts {
		ticks = append(ticks, a.Ticks)
	}
	return ticks
}

func TestAWinFollowsItsLevelAndIsScoredByItsNumberThere(t *testing.T) {
	s := store.InMemory()
	s.Finish(win(levelOne, 200, 1400, false), none)
	worse := win(levelOne, 400, 5800, false)
	worse.Pack, worse.Number = "another", 10
	s.Finish(worse, none)
	same(t, "as level 3 of a third pack", 2400, s.Record(store.Slot{Pack: "a third", Rules: world.Lynx}, levelOne, 3).Unaided.Score)
}

func lost(ticks int) store.Attempt {
	a := win(levelTwo, ticks, 0, false)
	a.Won = false
	return a
}

func TestFinishingEndsOnlyTheAttemptThatWasFinished(t *testing.T) {
	s := store.InMemory()
	s.SaveUnfinished(lost(1), none)
	saved := s.SaveUnfinished(lost(3), s.SaveUnfinished(lost(2), none))
	same(t, "in progress", []int{3, 1}, ticksOf(s.Unfinished(saved.Key())))
	s.Finish(lost(4), saved)
	flush(t, s)
	same(t, "left, and recent", [][]int{{1}, {4}}, [][]int{ticksOf(s.Unfinished(saved.Key())), ticksOf(s.Recent())})
}

func TestAnAttemptStaysOneUnlessTwoGoOnFromIt(t *testing.T) {
	for _, copies := range []int{1, 2} {
		b := new(backend.Memory)
		one := open(t, b)
		two := one
		if copies == 2 {
			two = store.New(b, func() time.Time { return noon().Add(time.Hour) })
		}
		first := one.SaveUnfinished(lost(1), none)
		flush(t, one)
		two.SaveUnfinished(lost(2), two.Unfinished(first.Key())[0])
		flush(t, two)
		same(t, "after going on elsewhere", []int{2}, ticksOf(one.Unfinished(first.Key())))
		one.SaveUnfinished(lost(3), first)
		flush(t, one)
		same(t, "after going on in both", []int{2, 3}, slices.Sorted(slices.Values(ticksOf(two.Unfinished(first.Key())))))
	}
}

func TestOnlyTheLatestAttemptsAreKept(t *testing.T) {
	b := new(backend.Memory)
	s := open(t, b)
	for ticks := 1; ticks < store.MaxRecent+5; ticks++ {
		s.Finish(win(levelOne, ticks, 0, false), none)
	}
	flush(t, s)
	recent := open(t, b).Recent()
	same(t, "first and last", []int{store.MaxRecent + 4, 5}, []int{recent[0].Ticks, recent[len(recent)-1].Ticks})
	keys, _ := b.List("recent")
	same(t, "files", store.MaxRecent, len(keys))
}

func TestRemovingAPackKeepsItsProgress(t *testing.T) {
	s := store.InMemory()
	slot := store.Slot{Pack: s.AddPack(onePack(), store.Upload{Data: []byte("x")}, "").Digest, Rules: world.MS}
	s.SetPlace(slot, 9, nil)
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
	one.Finish(win(levelOne, 100, 500, false), none)
	flush(t, one)
	two.ChangeSettings(func(c *store.Settings) { c.MusicVolume, c.Keys["down"] = 5, []string{"K"} })
	two.Finish(win(levelOne, 900, 100, false), none)
	two.Finish(win(levelTwo, 300, 700, false), none)
	flush(t, two)
	one.Refresh()
	want := store.DefaultSettings()
	want.Captions, want.MusicVolume, want.Keys = true, 5, map[string][]string{"up": {"I"}, "down": {"K"}}
	for _, s := range []*store.Store{one, two} {
		same(t, "settings", want, s.Settings())
		same(t, "best replays, recent", []int{100, 300, 3}, []int{s.Wins(lynx.Key(levelOne))[0].Ticks, s.Wins(lynx.Key(levelTwo))[0].Ticks, len(s.Recent())})
	}
}

func draftTexts(s *store.Store) string {
	var texts []string
	for _, d := range s.Drafts() {
		texts = append(texts, string(d.Data))
	}
	return strings.Join(texts, " ")
}
