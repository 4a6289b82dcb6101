package store_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
	"sync/atomic"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/world"
)

var errFull = errors.New("no space left on device")

// A flaky backend refuses to write while it is full.
type flaky struct {
	backend.Memory
	full atomic.Bool
}

func (f *flaky) Update(key string, edit backend.Edit) error {
	return f.Memory.Update(key, func(old []byte) ([]byte, error) {
		data, err := edit(old)
		if err == nil && data != nil && f.full.Load() {
			return nil, errFull
		}
		return data, err
	})
}

func put(t *testing.T, b backend.Backend, key string, data []byte) {
	t.Helper()
	if err := b.Update(key, func([]byte) ([]byte, error) { return data, nil }); err != nil {
		t.Fatal(err)
	}
}

// files gives all that a backend holds, by key.
func files(b backend.Backend) map[string][]byte {
	all := map[string][]byte{}
	for folder := range strings.FieldsSeq(". packs library wins progress recent unfinished drafts crashes damaged") {
		keys, _ := b.List(folder)
		for _, key := range keys {
			all[key], _ = b.Read(key)
		}
	}
	return all
}

func filledBackend(t *testing.T) *backend.Memory {
	b := new(backend.Memory)
	s := open(t, b)
	fill(s)
	flush(t, s)
	return b
}

func oneProblem(t *testing.T, s *store.Store, words ...string) {
	t.Helper()
	problems := s.Problems()
	if len(problems) != 1 {
		t.Fatalf("problems = %q, want one", problems)
	}
	for _, word := range words {
		if !strings.Contains(problems[0].Error(), word) {
			t.Errorf("%q does not say %q", problems[0], word)
		}
	}
}

func TestADamagedFileIsSetAsideAndReported(t *testing.T) {
	for key, sound := range files(filledBackend(t)) {
		if strings.HasPrefix(key, "crashes/") {
			continue // only people read these
		}
		damages := map[string][]byte{"zeroed": make([]byte, len(sound)), "junk": []byte("version = 1\n[[[")}
		if strings.Contains(string(sound), "checksum") {
			damages["cut short"], damages["empty"] = sound[:len(sound)-2], []byte{}
		}
		for name, damaged := range damages {
			t.Run(key+" "+name, func(t *testing.T) {
				b := new(backend.Memory)
				put(t, b, key, damaged)
				s := open(t, b)
				same(t, "contents", contents(store.InMemory()), contents(s))
				flush(t, s)
				oneProblem(t, s, key, "set aside")
				fill(s)
				aside, _ := b.List("damaged")
				same(t, "the copy", []any{1, damaged}, []any{len(aside), files(b)[aside[0]]})
				same(t, "saving afterwards", filled(), contents(open(t, b)))
			})
		}
	}
}

func TestADamagedFileIsNotOverwrittenUntilItIsCopied(t *testing.T) {
	b := new(flaky)
	put(t, b, "settings.toml", []byte("junk"))
	b.full.Store(true)
	s := open(t, b)
	s.Settings()
	same(t, "failed", true, errors.Is(s.Flush(), errFull))
	same(t, "files", map[string][]byte{"settings.toml": []byte("junk")}, files(b))
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = "version = 2\nall = 'different'"
	for _, key := range []string{"settings.toml", "progress/00112233445566778899aabb-lynx.toml"} {
		b := new(backend.Memory)
		put(t, b, key, []byte(newer))
		s := open(t, b)
		fill(s)
		same(t, "failed", true, errors.Is(s.Flush(), store.ErrNewer))
		same(t, "in memory", filled(), contents(s))
		same(t, "the file", newer, string(files(b)[key]))
		oneProblem(t, s, key, "newer version")
	}
}

func TestAFullDiskIsReportedOnceAndCaughtUpWith(t *testing.T) {
	b := new(flaky)
	b.full.Store(true)
	s := open(t, b)
	fill(s)
	same(t, "failed", true, errors.Is(s.Flush(), errFull))
	oneProblem(t, s, "no space left", "Play goes on")
	s.Refresh()
	same(t, "in memory", filled(), contents(s))
	b.full.Store(false)
	flush(t, s)
	same(t, "once there is room", filled(), contents(open(t, b)))
}

func TestAFullDiskDoesNotLoseAReopenedDraft(t *testing.T) {
	b := new(flaky)
	first := open(t, b)
	first.SaveDraft(store.Draft{Data: []byte("old")})
	flush(t, first)
	b.full.Store(true)
	second := open(t, b)
	d := second.Drafts()[0]
	d.Data = []byte("new")
	second.SaveDraft(d)
	same(t, "failed", true, errors.Is(second.Flush(), errFull))
	same(t, "in memory", "new", draftTexts(second))
	same(t, "on disk", "old", draftTexts(open(t, b)))
}

func TestAPracticeOutlastsAFullDiskUntilItsWinIsWritten(t *testing.T) {
	b := new(flaky)
	first := open(t, b)
	first.SavePractice(lost(1), none)
	flush(t, first)
	b.full.Store(true)
	second := open(t, b)
	saved := second.SavePractice(lost(2), second.Practices()[0])
	same(t, "failed", true, errors.Is(second.Flush(), errFull))
	same(t, "in memory", []int{2}, ticksOf(second.Practices()))
	same(t, "on disk", []int{1}, ticksOf(open(t, b).Practices()))

	b.full.Store(false)
	flush(t, second)
	b.full.Store(true)
	second.WinPractice(store.FightWin{Level: saved.Level, Rules: saved.Rules, Rounds: 3}, saved)
	same(t, "the win failed", true, errors.Is(second.Flush(), errFull))
	same(t, "still on disk", []int{2}, ticksOf(open(t, b).Practices()))

	b.full.Store(false)
	flush(t, second)
	reopened := open(t, b)
	same(t, "practices once there is room", 0, len(reopened.Practices()))
	same(t, "the win's rounds", 3, reopened.FightWin(saved.Level, saved.Rules, 0, false).Rounds)
}

// A stuck backend writes nothing until it is freed.
type stuck struct {
	backend.Memory
	freed chan struct{}
}

func (s *stuck) Update(key string, edit backend.Edit) error {
	<-s.freed
	return s.Memory.Update(key, edit)
}

func TestPlayDoesNotWaitForWriting(t *testing.T) {
	b := &stuck{freed: make(chan struct{})}
	s := open(t, b)
	saved := none
	for ticks := range 10 {
		s.Finish(win(levelOne, 100-ticks, 0, false), none)
		saved = s.SaveUnfinished(lost(ticks), saved)
	}
	same(t, "best", 91, s.Record(lynx, levelOne, 1).Best().Ticks)
	close(b.freed)
	flush(t, s)
	same(t, "saved", []int{9}, ticksOf(open(t, b).Unfinished(saved.Key())))
}

func TestAnyTextIsSavedAndNoneBecomesAPath(t *testing.T) {
	for _, text := range []string{"", "../../x", `C:\x`, "con", "A/B", "a\x00b\xff\x7f\r", "'''\"\"\"", strings.Repeat("x", 300)} {
		b := new(backend.Memory)
		s := open(t, b)
		a := win(world.Digest(text), 1, 1, false)
		a.Pack, a.Title = world.Digest(text), text
		s.Finish(a, none)
		s.SaveUnfinished(a, none)
		s.Reach(a.Slot, a.Level, text)
		s.SaveDraft(store.Draft{ID: text, Title: text, Path: text})
		s.AddPack(&world.Pack{Title: text}, store.Upload{Name: text}, "")
		if _, err := s.SaveCrash(store.Crash{Report: text}); err != nil {
			t.Fatal(err)
		}
		all := files(b)
		same(t, "files in the known folders", 8, len(all))
		for key := range all {
			if rest := strings.Trim(strings.Replace(strings.Replace(key, "/", "", 1), ".", "", 1), "abcdefghijklmnopqrstuvwxyz0123456789-"); rest != "" {
				t.Errorf("%q made the key %q", text, key)
			}
		}
		again := open(t, b)
		if _, err := again.Export(); err != nil {
			t.Fatal(err)
		}
		flush(t, again)
		same(t, "problems", []error{}, again.Problems())
	}
}

func TestSettingsEditedByHand(t *testing.T) {
	b := new(backend.Memory)
	put(t, b, "settings.toml", []byte("\uFEFF# mine\r\nRules = 'MS'\r\nmusic-volume = 900\r\nopen-levels = false\r\nopen_levels = true\r\n"))
	want := store.DefaultSettings()
	want.Rules, want.MusicVolume, want.OpenLevels = world.MS, store.MaxVolume, true
	s := open(t, b)
	same(t, "settings", want, s.Settings())
	s.ChangeSettings(func(c *store.Settings) { c.Captions = true })
	flush(t, s)
	want.Captions = true
	same(t, "after a change", want, open(t, b).Settings())
	same(t, "problems", []error{}, s.Problems())
}

func TestAMistakeInTheSettingsIsNamedAndCostsOnlyItsLine(t *testing.T) {
	for line, says := range map[string]string{
		"opne-levels = true":    `there is no setting called "opne-levels"`,
		"music-volume = 'loud'": `music-volume cannot be "loud"`,
		"rules = 9":             `rules cannot be "9"`,
	} {
		b := new(backend.Memory)
		put(t, b, "settings.toml", []byte("# mine\ncaptions = true\n"+line+"\n[keys]\nundo = ['J']\n"))
		s := open(t, b)
		s.ChangeSettings(func(c *store.Settings) { c.ViewSize = 11 })
		flush(t, s)
		oneProblem(t, s, "settings.toml", says)
		want := store.DefaultSettings()
		want.Captions, want.ViewSize, want.Keys = true, 11, map[string][]string{"undo": {"J"}}
		same(t, "settings", want, open(t, b).Settings())
		if text := string(files(b)["settings.toml"]); !strings.Contains(text, "# mine") || strings.Contains(line, "opne") && !strings.Contains(text, line) {
			t.Errorf("the file has lost a line:\n%s", text)
		}
	}
}

func TestASaveWithANumberThatIsNoRulesetIsDamaged(t *testing.T) {
	const body = "id = 'first'\nrules = 9\n"
	b := new(backend.Memory)
	put(t, b, "tours/first.toml", fmt.Appendf(nil, "version = 1 # checksum %08x\n%s", crc32.ChecksumIEEE([]byte(body)), body))
	s := open(t, b)
	same(t, "Tours", 0, len(s.Tours()))
	flush(t, s)
	oneProblem(t, s, "tours/first.toml", "9 is not a ruleset")
}
