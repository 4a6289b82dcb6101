// Package replays is the player's collection of replays: what there is to watch
// for a level, and the way into and out of files (docs/replays.md).
package replays

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/score"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Source is where a replay comes from.
type Source uint8

// The sources, in the order that a list shows them.
const (
	BestWin Source = iota
	Imported
	Reference
	Par // the level's own solution
	Recent
	InProgress
)

// An Entry is a replay that can be watched.
type Entry struct {
	store.Attempt
	Source Source
}

// A Shelf is the replays that a store holds for one pack.
type Shelf struct {
	Saves *store.Store
	Pack  *world.Pack
	ID    world.Digest // what the pack's records are kept under
	// Ambush is the seed of ambush mode, whose attempts List then includes, or 0.
	Ambush int
}

func (s Shelf) slot(rules world.Ruleset) store.Slot { return store.Slot{Pack: s.ID, Rules: rules} }

// A Listing is a level's replays under every ruleset, by their source. The level's
// own solutions have to be played to be described, so it is made a slice at a time.
type Listing struct {
	Entries []Entry

	shelf   Shelf
	level   *world.Level
	judged  int               // of the solutions
	judging *play.Playthrough // the next
}

// List starts a Listing. A win that several sources hold is listed once.
func (s Shelf) List(level *world.Level) *Listing {
	var list []Entry
	add := func(source Source, attempts ...store.Attempt) {
		for _, a := range attempts {
			same := func(e Entry) bool {
				return e.Source != Reference && e.Key() == a.Key() && e.Replay.Setup == a.Replay.Setup && slices.Equal(e.Replay.Inputs, a.Replay.Inputs)
			}
			if a.Won {
				a.Score, a.Number = a.ScoreAs(level.Number), level.Number
			}
			if !a.Won || source == Reference || !slices.ContainsFunc(list, same) {
				list = append(list, Entry{a, source})
			}
		}
	}
	key := level.Digest()
	for _, rules := range world.Rulesets() {
		if a, ok := s.Saves.Imported(s.slot(rules).Key(key)); ok {
			add(Imported, a)
		}
		if a, ok := s.Saves.Reference(s.slot(rules).Key(key)); ok {
			add(Reference, a)
		}
		for _, ambush := range slices.Compact([]int{s.Ambush, 0}) {
			played := store.Key{Level: key, Rules: rules, Ambush: ambush}
			add(BestWin, s.Saves.Wins(played)...)
			add(InProgress, slices.DeleteFunc(s.Saves.Unfinished(played), func(a store.Attempt) bool { return a.Replay.Steps+a.Whole.Steps == 0 })...)
		}
	}
	for _, a := range s.Saves.Recent() {
		if a.Level == key {
			add(Recent, a)
		}
	}
	return &Listing{Entries: list, shelf: s, level: level}
}

// Advance does a slice of the work, and reports whether the Entries are complete.
func (l *Listing) Advance() (done bool) {
	if l.judged == len(l.level.Solutions) {
		slices.SortStableFunc(l.Entries, func(a, b Entry) int { return int(a.Source) - int(b.Source) })
		return true
	}
	solution := &l.level.Solutions[l.judged]
	if l.judging == nil {
		l.judging = play.Judge(l.level, solution)
	}
	if l.judging.Advance() {
		if result, err := l.judging.Result(); err == nil {
			l.Entries = append(l.Entries, Entry{Describe(l.shelf.slot(solution.Rules), l.level, *solution, result.Status), Par})
		}
		l.judged, l.judging = l.judged+1, nil
	}
	return false
}

// Progress gives how much is done, from 0 to 1.
func (l *Listing) Progress() float32 {
	done := float32(l.judged)
	if l.judging != nil {
		done += l.judging.Progress()
	}
	return done / float32(max(len(l.level.Solutions), 1))
}

// Solution gives the win to show when the player asks for the solution: the level's
// own, or else one from a file, or else the player's best.
func (l *Listing) Solution(rules world.Ruleset) (Entry, bool) {
	list := l.Entries
	for _, source := range []Source{Par, Reference, Imported, BestWin} {
		if i := slices.IndexFunc(list, func(e Entry) bool { return e.Source == source && e.Won && e.Rules == rules }); i >= 0 {
			return list[i], true
		}
	}
	return Entry{}, false
}

// Describe gives a replay of a level, which ends in status, as the store keeps it.
func Describe(slot store.Slot, level *world.Level, replay world.Replay, status world.Status) store.Attempt {
	a := store.Attempt{
		Slot: slot, Level: level.Digest(), Number: level.Number, Title: level.Title,
		Won: status.Outcome == world.Won, Result: store.Result{Ticks: status.Elapsed}, Replay: store.Recording{Replay: replay},
	}
	if a.Won {
		a.Score = status.Score(level.Number)
	}
	if status.Timed {
		a.SecondsLeft = status.SecondsLeft
	}
	if status.Timed && replay.Rules.Traits().Sequel {
		a.TicksLeft = score.Left(replay.Rules, status).Ticks()
	}
	return a
}
