package store

import (
	"cmp"
	"slices"
	"strconv"

	"marchingorder/internal/world"
)

// A Key is one level played one way. Wins and attempts are found by it, and so
// follow the level into any pack.
type Key struct {
	Level  world.Digest // without any ambush
	Rules  world.Ruleset
	Ambush int // the seed, or 0
}

func (k Key) name() string { return wayName(k.Rules, k.Ambush) + "-" + plainName(string(k.Level)) }

func wayName(rules world.Ruleset, ambush int) string {
	if ambush == 0 {
		return rules.String()
	}
	return rules.String() + "-ambush-" + strconv.Itoa(ambush)
}

func (k Key) filter(attempts []Attempt) []Attempt {
	return slices.DeleteFunc(attempts, func(a Attempt) bool { return a.Key() != k })
}

// A Result is how well a level was won.
type Result struct {
	Ticks       int `toml:"ticks"`        // on the clock, as world.Status.Elapsed
	SecondsLeft int `toml:"seconds-left"` // 0 if untimed
	Score       int `toml:"score"`
	// TicksLeft is SecondsLeft to the tick, under rules whose clock can be stopped. Otherwise it is 0.
	TicksLeft int `toml:"ticks-left,omitempty"`
}

// faster compares by what is left on the clock, and then by the time taken.
func (r Result) faster(than Result) bool {
	if r.TicksLeft == 0 || than.TicksLeft == 0 {
		r.TicksLeft, than.TicksLeft = 0, 0
	}
	return cmp.Or(cmp.Compare(r.SecondsLeft, than.SecondsLeft), cmp.Compare(r.TicksLeft, than.TicksLeft), cmp.Compare(than.Ticks, r.Ticks)) > 0
}

// ScoreAs gives what a win scores in a pack where its level has that number.
func (a Attempt) ScoreAs(number int) int {
	var bare world.Status
	return a.Score - bare.Score(a.Number) + bare.Score(number)
}

// wins holds a level's best attempts. One that is not Won stands for none.
type wins struct {
	Unaided Attempt `toml:"unaided,omitempty"`
	Aided   Attempt `toml:"aided,omitempty"`
	// These are only for wins that are faster than the two above, which score most.
	FastestUnaided Attempt `toml:"fastest-unaided,omitempty"`
	FastestAided   Attempt `toml:"fastest-aided,omitempty"`
}

func (w wins) list() []Attempt {
	return slices.DeleteFunc([]Attempt{w.Unaided, w.FastestUnaided, w.Aided, w.FastestAided}, func(a Attempt) bool { return !a.Won })
}

func (w wins) with(rivals ...Attempt) wins {
	for _, rival := range rivals {
		best, fastest := &w.Unaided, &w.FastestUnaided
		if rival.Replay.Aided {
			best, fastest = &w.Aided, &w.FastestAided
		}
		*best, *fastest = betterWin(*best, rival), fasterWin(fasterWin(*best, *fastest), rival)
		if !fastest.faster(best.Result) {
			*fastest = Attempt{}
		}
	}
	return w
}

// betterWin prefers the higher score, then the shorter time, then the holder.
func betterWin(holder, rival Attempt) Attempt {
	if !holder.Won || rival.Won && cmp.Or(cmp.Compare(rival.ScoreAs(0), holder.ScoreAs(0)), cmp.Compare(holder.Ticks, rival.Ticks)) > 0 {
		return rival
	}
	return holder
}

func fasterWin(holder, rival Attempt) Attempt {
	if !holder.Won || rival.Won && rival.faster(holder.Result) {
		return rival
	}
	return holder
}

func winShelf() shelf[wins] {
	return shelf[wins]{folder: "wins", merge: func(mine, theirs wins) wins { return mine.with(theirs.list()...) }}
}

// recordWin keeps a win if it is among its level's best. Each correction of the rules
// starts a new file, so that a win which it has spoilt cannot keep a sound one out.
func (s *Store) recordWin(a Attempt) {
	a.Won, a.ID, a.When, a.Corrections = true, "", s.stamp(), a.Rules.Traits().Corrections
	name := a.Key().name()
	if a.Corrections > 0 {
		name = strconv.Itoa(a.Corrections) + "-" + name
	}
	winShelf().update(s, name, func(w wins) wins { return w.with(a) })
}

// Wins gives a level's best wins: the unaided one that scores most, the fastest if that
// is another, and then the same of the aided ones. The first holds the record. If any
// are Outdated, the best since each correction of the rules follow.
func (s *Store) Wins(key Key) []Attempt {
	var rivals, list []Attempt
	for _, w := range winShelf().ofLevel(s, key.Level) {
		rivals = append(rivals, key.filter(w.list())...)
	}
	for since := range key.Rules.Traits().Corrections + 1 {
		rivals = slices.DeleteFunc(rivals, func(a Attempt) bool { return a.Corrections < since })
		for _, a := range (wins{}).with(rivals...).list() {
			same := func(b Attempt) bool {
				return a.Result == b.Result && a.Replay.Aided == b.Replay.Aided && a.Corrections == b.Corrections
			}
			if !slices.ContainsFunc(list, same) {
				list = append(list, a)
			}
		}
	}
	return list
}

// Contenders gives the wins to try, in turn, for a level's best that still replays:
// that which holds the record and, if it is Outdated, the best that is not.
func (s *Store) Contenders(key Key) []Attempt {
	list := s.Wins(key)
	if sure := slices.IndexFunc(list, func(a Attempt) bool { return !a.Outdated() }); sure > 0 {
		return []Attempt{list[0], list[sure]}
	}
	return list[:min(len(list), 1)]
}

func importedShelf() shelf[Attempt] { return shelf[Attempt]{folder: "imported", merge: betterWin} }

// ImportWin enters a win from a file in the records. The best such win of a
// level is kept apart too, so that it can be watched after the player beats it.
func (s *Store) ImportWin(a Attempt) {
	s.recordWin(a)
	s.keepBest(importedShelf(), a)
}

// Imported gives the best win of a level that came from a file, if any did.
func (s *Store) Imported(key Key) (Attempt, bool) { return s.bestOn(importedShelf(), key) }

func referenceShelf() shelf[Attempt] { return shelf[Attempt]{folder: "references", merge: betterWin} }

// KeepReference keeps someone else's win to measure the player's by, if it is its level's best. It is in no record.
func (s *Store) KeepReference(a Attempt) { s.keepBest(referenceShelf(), a) }

// Reference gives a level's reference, if it has one.
func (s *Store) Reference(key Key) (Attempt, bool) { return s.bestOn(referenceShelf(), key) }

// DropReference deletes a level's reference, if it has one.
func (s *Store) DropReference(key Key) {
	if _, ok := s.Reference(key); ok {
		referenceShelf().remove(s, key.name())
	}
}

func (s *Store) keepBest(sh shelf[Attempt], a Attempt) {
	a.Won, a.When = true, s.stamp()
	sh.update(s, a.Key().name(), func(holder Attempt) Attempt { return betterWin(holder, a) })
}

func (s *Store) bestOn(sh shelf[Attempt], key Key) (best Attempt, ok bool) {
	for _, a := range key.filter(sh.ofLevel(s, key.Level)) {
		best = betterWin(best, a)
	}
	return best, best.Won
}
