package ui

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

// A machine is one place to save, and one clock, for any number of copies of the game.
type machine struct {
	backend.Memory
	now atomic.Int64
}

func (m *machine) clock() time.Time { return time.Unix(1_900_000_000+m.now.Add(1), 0) }

// A plug is one copy's way to the machine. It lets through only so many writes.
type plug struct {
	*machine
	writes atomic.Int64
}

const unlimited = 1 << 40

func (m *machine) plug() *plug {
	p := &plug{machine: m}
	p.writes.Store(unlimited)
	return p
}

func (p *plug) Update(key string, edit backend.Edit) error {
	if p.writes.Add(-1) < 0 {
		return errors.New("no space left on device")
	}
	return p.machine.Update(key, edit)
}

// A tab is a running copy of the game, and what it has yet to get written.
type tab struct {
	*uitest.Driver
	plug  *plug
	pack  *library.Pack
	draft store.Draft
	owed  promises
}

// promises is what must never be lost.
type promises struct {
	attempts []world.Replay
	wins     []world.Replay
	drafts   []string
}

// A household is two copies of the game, used in turn.
type household struct {
	*testing.T
	machine
	dice    *rand.Rand
	file    store.Upload
	tabs    [2]*tab
	active  int
	exports [][]byte
	kept    promises
}

func newHousehold(t *testing.T, seed uint64) *household {
	t.Helper()
	pack := &world.Pack{Title: "Yard"}
	for i, picture := range []string{"..... ~@... ..... ....X", ".... .@.X .~.."} {
		level := worldtest.Level(t, picture, nil)
		level.Number, level.Title = i+1, fmt.Sprint("Yard ", i+1)
		pack.Levels = append(pack.Levels, level)
	}
	out, err := format.WritePack("yard"+format.TextZip, pack)
	if err != nil {
		t.Fatal(err)
	}
	h := &household{T: t, dice: rand.New(rand.NewPCG(seed, 0)), file: store.Upload{Name: "yard.zip", Data: out.Files[0].Data}}
	h.tabs = [2]*tab{h.launch(), h.launch()}
	return h
}

func (h *household) launch() *tab {
	t := &tab{plug: h.plug()}
	t.Driver = launchGame(h.T, store.New(t.plug, h.clock), Launch{})
	t.pack = h.packIn(t.Library)
	_ = t.Store.Flush()
	return t
}

func (h *household) packIn(l *library.Library) *library.Pack {
	pack, err := format.ReadPack(h.file.Name, h.file.Data)
	if err != nil {
		h.Fatal(err)
	}
	return l.Keep(pack, h.file)
}

func pickFrom[T any](h *household, from []T) T { return from[h.dice.IntN(len(from))] }

func (t *tab) game() *gameplay.Screen {
	for _, s := range slices.Backward(t.Screens()) {
		if playing, ok := s.(*gameplay.Screen); ok {
			return playing
		}
	}
	return nil
}

// note remembers the attempt that the player can see.
func (t *tab) note() {
	if s := t.game(); s != nil && s.Game().Outcome() == world.Won {
		t.owed.wins = append(t.owed.wins, s.Game().Replay())
	} else if s != nil && s.Game().Steps() > 0 {
		t.owed.attempts = append(t.owed.attempts, s.Game().Replay())
	}
}

// leave is what losing the focus and closing have in common. If the writing succeeds,
// all that the tab has shown is promised.
func (h *household) leave(t *tab) {
	t.note()
	if t.Save(); t.Store.Flush() == nil {
		h.kept.attempts, h.kept.wins = append(h.kept.attempts, t.owed.attempts...), append(h.kept.wins, t.owed.wins...)
		h.kept.drafts, t.owed = append(h.kept.drafts, t.owed.drafts...), promises{}
	}
}

func (h *household) openLevel(t *tab) {
	t.Home()
	t.Wait(1)
	gameplay.Open(&t.Context, t.pack, pickFrom(h, t.pack.Levels))
	t.Wait(2)
}

// atPlay puts a level that can be played on at the top.
func (h *household) atPlay(t *tab) {
	if s := t.game(); s == nil || t.Top() != s || s.Game().Outcome() == world.Won {
		h.openLevel(t)
	}
}

func listed(pack *library.Pack, level *world.Level) []replays.Entry {
	listing := pack.Replays().List(level)
	for !listing.Advance() {
		continue
	}
	return listing.Entries
}

var moves = map[string]func(*household, *tab){
	"play": func(h *household, t *tab) {
		h.atPlay(t)
		for range 1 + h.dice.IntN(3) {
			t.Hold(1+h.dice.IntN(14), pickFrom(h, []input.Action{input.North, input.East, input.East, input.South, input.West}))
		}
	},
	"open a level": (*household).openLevel,
	"restart": func(h *household, t *tab) {
		h.atPlay(t)
		t.Press(input.Restart)
	},
	"change ruleset": func(h *household, t *tab) {
		h.atPlay(t)
		t.Press(input.Rules, pickFrom(h, []input.Action{input.Up, input.Down}), input.Confirm)
	},
	"take over": func(h *household, t *tab) {
		t.Home()
		t.Wait(1)
		level := pickFrom(h, t.pack.Levels)
		if list := listed(t.pack, level); len(list) > 0 {
			replay := pickFrom(h, list).Replay.Replay
			attempt, err := play.Resume(level, &replay)
			if err != nil {
				h.Fatal(err)
			}
			attempt.Seek(attempt.Len() / 2)
			gameplay.TakeOver(&t.Context, t.pack, attempt)
			t.Wait(2)
		}
	},
	"switch tabs": func(h *household, t *tab) {
		h.leave(t)
		h.active = 1 - h.active
		h.tabs[h.active].Store.Refresh()
	},
	"reload": func(h *household, t *tab) {
		h.leave(t)
		t.plug.writes.Store(0)
		h.tabs[h.active] = h.launch()
	},
	"kill": func(h *household, t *tab) {
		t.plug.writes.Store(h.dice.Int64N(3)) // in the middle of a save
		t.Home()
		t.Wait(1)
		_ = t.Store.Flush()
		t.plug.writes.Store(0)
		h.tabs[h.active] = h.launch()
	},
	"fill the disk": func(h *household, t *tab) { t.plug.writes.Store(h.dice.Int64N(4)) },
	"make room":     func(_ *household, t *tab) { t.plug.writes.Store(unlimited) },
	"open a draft":  func(h *household, t *tab) { t.draft = pickFrom(h, append(t.Store.Drafts(), store.Draft{})) },
	"edit": func(h *household, t *tab) {
		t.draft.Data = fmt.Appendf(slices.Clone(t.draft.Data), "%x ", h.dice.Uint32())
		t.draft = t.Store.SaveDraft(t.draft)
		t.owed.drafts = append(t.owed.drafts, string(t.draft.Data))
	},
	"export": func(h *household, t *tab) {
		archive, err := t.Store.Export()
		if err != nil {
			h.Fatal(err)
		}
		h.exports = append(h.exports, archive)
	},
	"import": func(h *household, t *tab) {
		if len(h.exports) == 0 {
			return
		}
		if _, err := t.Store.Import("saves.zip", pickFrom(h, h.exports)); err != nil {
			h.Fatal(err)
		}
	},
}

// goesOnFrom reports whether a replay is of the same attempt as an earlier one, and has all of it.
func goesOnFrom(later, earlier world.Replay) bool {
	return later.Level == earlier.Level && later.Rules == earlier.Rules && later.Setup == earlier.Setup && later.Steps >= earlier.Steps &&
		len(later.Inputs) >= len(earlier.Inputs) && slices.Equal(later.Inputs[:len(earlier.Inputs)], earlier.Inputs)
}

// lost opens the saves as a third copy would, and names something promised that it cannot reach.
func (h *household) lost() string {
	readOnly := h.plug()
	readOnly.writes.Store(0)
	saves := store.New(readOnly, h.clock)
	pack := h.packIn(library.New(saves))
	list := slices.Concat(listed(pack, pack.Levels[0]), listed(pack, pack.Levels[1]))
	for _, want := range slices.Concat(h.kept.attempts, h.kept.wins) {
		if !slices.ContainsFunc(list, func(e replays.Entry) bool { return goesOnFrom(e.Replay.Replay, want) }) {
			return fmt.Sprintf("an attempt of %d steps at level %d under %v", want.Steps, want.Number, want.Rules)
		}
	}
	for _, want := range h.kept.wins {
		if record := pack.Record(pack.Level(want.Number), want.Rules); !record.Won() || !want.Aided && !record.Unaided.Won {
			return fmt.Sprintf("the record of level %d under %v", want.Number, want.Rules)
		}
	}
	drafts := saves.Drafts()
	for _, want := range h.kept.drafts {
		if !slices.ContainsFunc(drafts, func(d store.Draft) bool { return strings.HasPrefix(string(d.Data), want) }) {
			return fmt.Sprintf("the draft %q", want)
		}
	}
	return ""
}

func TestTwoCopiesOfTheGameLoseNothing(t *testing.T) {
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	// The narrow mixes meet their own hazards far more often than the full one does.
	for name, mix := range map[string][]string{
		"rulesets":   {"play", "change ruleset", "reload"},
		"take-overs": {"play", "take over", "reload"},
		"tabs":       {"play", "play", "switch tabs", "reload"},
		"drafts":     {"open a draft", "edit", "edit", "switch tabs", "export", "import"},
		"everything": append(slices.Sorted(maps.Keys(moves)), "play", "play", "play", "edit", "switch tabs", "make room"),
	} {
		t.Run(name, func(t *testing.T) {
			promised := 0
			for seed := range seeds {
				promised += newHousehold(t, seed).live(seed, mix)
			}
			if promised < int(seeds) {
				t.Errorf("only %d things were promised, so this shows little", promised)
			}
		})
	}
}

// live does so few things that every attempt is among the recent ones. It counts the promises kept.
func (h *household) live(seed uint64, mix []string) int {
	var done []string
	for range store.MaxRecent - 5 {
		t, move := h.tabs[h.active], pickFrom(h, mix)
		t.note()
		moves[move](h, t)
		_ = t.Store.Flush() // it fails when the disk is full
		if done = append(done, move); move == "play" || move == "edit" {
			continue
		}
		if lost := h.lost(); lost != "" {
			h.Fatalf("seed %d has lost %s, after %q", seed, lost, done)
		}
	}
	return len(h.kept.attempts) + len(h.kept.wins) + len(h.kept.drafts)
}
