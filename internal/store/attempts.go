package store

import (
	"slices"
	"strings"
	"time"

	"marchingorder/internal/world"
)

// MaxRecent is how many of the latest finished attempts are kept.
const MaxRecent = 50

// An Attempt is a replay, and what a list of them shows.
type Attempt struct {
	Slot                // where it was played
	Level  world.Digest `toml:"level"` // without any ambush
	Number int          `toml:"number"`
	Title  string       `toml:"title"`
	// ID and When are set by the Store. Together they name one save of an unfinished attempt.
	ID   string    `toml:"id,omitempty"`
	When time.Time `toml:"when"`
	// Bookmark is the place on the pack's Progression, if it has one.
	Bookmark string `toml:"bookmark,omitempty"`
	// Encounter is the fight that a practice is of, counted from 0.
	Encounter int  `toml:"encounter,omitempty"`
	Won       bool `toml:"won"`
	// Corrections is set by the Store, for a win: the world.Traits field, when it was recorded.
	Corrections int `toml:"corrections,omitempty"`
	Result
	Aids   []string  `toml:"aids,omitempty"`   // the names of those used
	Replay Recording `toml:"replay,multiline"` // its Aided decides which records it counts for
	// Whole is Replay with the future that a rewind has kept for Redo, if there is one.
	Whole Recording `toml:"whole,multiline,omitempty"`
}

// Key gives what the attempt is an attempt at.
func (a Attempt) Key() Key { return a.Slot.Key(a.Level) }

// Outdated reports whether the rules have been corrected since a win was recorded.
func (a Attempt) Outdated() bool { return a.Corrections < a.Rules.Traits().Corrections }

func (a Attempt) when() time.Time { return a.When }

func recentShelf() shelf[Attempt] { return shelf[Attempt]{folder: "recent", keep: MaxRecent} }

func unfinishedShelf() shelf[Attempt] { return inProgressShelf("unfinished") }

func inProgressShelf(folder string) shelf[Attempt] {
	return shelf[Attempt]{folder: folder, merge: func(mine, theirs Attempt) Attempt {
		return later(mine, theirs, mine.When, theirs.When)
	}}
}

// unfinishedName gives the name of the file that a saved attempt is in. Version 1
// had one for each level of a pack, and no IDs.
func (a Attempt) unfinishedName() string {
	if a.ID == "" {
		return a.name() + "-" + plainName(string(a.Level))
	}
	return plainName(a.ID) + "-" + a.Key().name()
}

// later gives the value with the later time, or mine.
func later[T any](mine, theirs T, myTime, theirTime time.Time) T {
	if theirTime.After(myTime) {
		return theirs
	}
	return mine
}

func newestFirst[T any](values []T, when func(T) time.Time) []T {
	slices.SortStableFunc(values, func(a, b T) int { return when(b).Compare(when(a)) })
	return values
}

// SaveUnfinished keeps an attempt in progress, and gives it as saved. It takes the
// place of from, the save that it went on from (or the zero Attempt), and of
// nothing else: if someone else has gone on from that too, there are now two.
func (s *Store) SaveUnfinished(a, from Attempt) Attempt { return s.saveOn(unfinishedShelf(), a, from) }

func (s *Store) saveOn(sh shelf[Attempt], a, from Attempt) Attempt {
	a.ID, a.When = from.ID, s.stamp()
	if !s.mayOverwrite(sh, from) || a.Key() != from.Key() {
		a.ID = s.newName(a.When)
	}
	sh.put(s, a.unfinishedName(), a)
	if a.ID != from.ID {
		s.retire(sh, from, sh.key(a.unfinishedName()))
	}
	return a
}

// mayOverwrite reports whether a save is the latest in a file that only this Store writes.
func (s *Store) mayOverwrite(sh shelf[Attempt], save Attempt) bool {
	if !strings.HasSuffix(save.ID, s.copyID) {
		return false
	}
	latest, _ := sh.get(s, save.unfinishedName())
	return latest.When.Equal(save.When)
}

// retire deletes one save of an unfinished attempt, once its successor has been written.
func (s *Store) retire(sh shelf[Attempt], save Attempt, successor string) {
	if save.When.IsZero() {
		return
	}
	s.enqueue(sh.key(save.unfinishedName()), sh, edit{after: successor, change: func(old any) any {
		if latest, _ := sh.unbox(old); !latest.When.Equal(save.When) {
			return old
		}
		return nil
	}})
}

// Finish records an attempt that was won, lost or given up. It joins the recent
// ones, unless it never began, and the wins if it is one. From is as for SaveUnfinished.
func (s *Store) Finish(a, from Attempt) {
	if a.Won {
		s.recordWin(a)
	}
	a.ID, a.When = "", s.stamp()
	name := s.newName(a.When)
	if a.Replay.Steps > 0 || a.Whole.Steps > 0 {
		recentShelf().put(s, name, a)
	}
	s.retire(unfinishedShelf(), from, recentShelf().key(name))
}

// Recent gives the latest finished attempts, newest first.
func (s *Store) Recent() []Attempt {
	recent := newestFirst(recentShelf().all(s), Attempt.when)
	return recent[:min(len(recent), MaxRecent)]
}

// Unfinished gives the attempts in progress at a level, the latest first. It reads
// them each time, since another copy of the game may have played on.
func (s *Store) Unfinished(key Key) []Attempt {
	unfinishedShelf().refresh(s)
	return newestFirst(key.filter(unfinishedShelf().ofLevel(s, key.Level)), Attempt.when)
}

// placeForUnnamed gives the key at which to import an unfinished attempt of
// version 1, whose own may hold another attempt altogether.
func (s *Store) placeForUnnamed(key string, a *Attempt) string {
	if mine, ok := unfinishedShelf().unbox(s.read(key, unfinishedShelf())); !ok || mine.When.Equal(a.When) {
		return key
	}
	a.ID = plainName(a.When.Format(time.RFC3339Nano))
	return unfinishedShelf().key(a.unfinishedName())
}
