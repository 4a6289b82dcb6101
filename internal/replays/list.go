// Package replays is the player's collection of replays: what there is to watch
// for a level, and the way into and out of files (docs/replays.md).
package replays

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A Source is where a replay comes from.
type Source uint8

// The sources, in the order that a list shows them.
const (
	BestWin Source = iota
	Imported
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

// List gives a level's replays under every ruleset, by their source. A win that
// several sources hold is listed once.
func (s Shelf) List(level *world.Level) []Entry {
	var list []Entry
	add := func(source Source, a store.Attempt) {
		same := func(e Entry) bool {
			return e.Rules == a.Rules && e.Replay.Setup == a.Replay.Setup && slices.Equal(e.Replay.Inputs, a.Replay.Inputs)
		}
		if source == Par || !a.Won || !slices.ContainsFunc(list, same) {
			list = append(list, Entry{a, source})
		}
	}
	key := level.Digest()
	for _, rules := range world.Rulesets() {
		if a, ok := s.Saves.Imported(s.slot(rules), key); ok {
			add(Imported, a)
		}
		for _, ambush := range slices.Compact([]int{s.Ambush, 0}) {
			slot := store.Slot{Pack: s.ID, Rules: rules, Ambush: ambush}
			for _, a := range s.Saves.Wins(slot, key) {
				add(BestWin, a)
			}
			if a, ok := s.Saves.Unfinished(slot, key); ok {
				add(InProgress, a)
			}
		}
	}
	for _, a := range s.Saves.Recent() {
		if a.Pack == s.ID && a.Level == key && (a.Ambush == 0 || a.Ambush == s.Ambush) {
			add(Recent, a)
		}
	}
	for _, solution := range level.Solutions {
		if result, err := play.Verify(level, &solution); err == nil {
			add(Par, s.attempt(level, solution, result))
		}
	}
	slices.SortStableFunc(list, func(a, b Entry) int { return int(a.Source) - int(b.Source) })
	return list
}

// Solution gives the win to show when the player asks for the solution: the
// first that List has for the ruleset.
func (s Shelf) Solution(level *world.Level, rules world.Ruleset) (Entry, bool) {
	for _, e := range s.List(level) {
		if e.Won && e.Rules == rules {
			return e, true
		}
	}
	return Entry{}, false
}

func (s Shelf) attempt(level *world.Level, replay world.Replay, result play.Result) store.Attempt {
	a := store.Attempt{
		Slot: s.slot(replay.Rules), Level: level.Digest(), Number: level.Number, Title: level.Title,
		Won: result.Outcome == world.Won, Result: store.Result{Ticks: result.Elapsed}, Replay: store.Recording{Replay: replay},
	}
	if a.Won {
		a.Score = result.Score(level.Number)
	}
	if result.Timed {
		a.SecondsLeft = result.SecondsLeft
	}
	return a
}
