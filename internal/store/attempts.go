package store

import (
	"slices"
	"time"

	"marchingorder/internal/world"
)

// How many of the latest are kept.
const (
	MaxRecent  = 50
	MaxCrashes = 20
)

// An Attempt is a replay, and what a list of them shows.
type Attempt struct {
	Slot
	Level  world.Digest `toml:"level"` // without any ambush
	Number int          `toml:"number"`
	Title  string       `toml:"title"`
	When   time.Time    `toml:"when"` // the Store sets it
	// Bookmark is the place on the pack's Progression, if it has one.
	Bookmark string `toml:"bookmark,omitempty"`
	Won      bool   `toml:"won"`
	Result
	Replay Recording `toml:"replay,multiline"` // its Aided decides which records it counts for
}

func (a Attempt) name() string { return a.levelName(a.Level) }

func recentShelf() shelf[Attempt] { return shelf[Attempt]{folder: "recent", keep: MaxRecent} }

func unfinishedShelf() shelf[Attempt] {
	return shelf[Attempt]{folder: "unfinished", merge: func(mine, theirs Attempt) Attempt {
		return later(mine, theirs, mine.When, theirs.When)
	}}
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

func (a Attempt) when() time.Time { return a.When }

// Finish records an attempt that was won, lost or given up. It joins the recent
// ones and, if won, the records; and its level no longer has an unfinished attempt.
func (s *Store) Finish(a Attempt) {
	if a.Won {
		s.RecordWin(a)
	}
	a.When = s.stamp()
	recentShelf().put(s, s.newName(a.When), a)
	s.DropUnfinished(a.Slot, a.Level)
}

// Recent gives the latest finished attempts, newest first.
func (s *Store) Recent() []Attempt {
	recent := newestFirst(recentShelf().all(s), Attempt.when)
	return recent[:min(len(recent), MaxRecent)]
}

// SaveUnfinished keeps the attempt in progress, in place of any other at its level.
// Call it every few seconds of play, on pausing, and before the game closes.
func (s *Store) SaveUnfinished(a Attempt) {
	a.When = s.stamp()
	unfinishedShelf().put(s, a.name(), a)
}

// Unfinished gives the attempt that was left in progress at a level, if any.
func (s *Store) Unfinished(slot Slot, level world.Digest) (Attempt, bool) {
	return unfinishedShelf().get(s, slot.levelName(level))
}

// AllUnfinished gives the attempts left in progress. The first is the latest, and so the one to continue.
func (s *Store) AllUnfinished() []Attempt { return newestFirst(unfinishedShelf().all(s), Attempt.when) }

// DropUnfinished forgets a level's attempt in progress.
func (s *Store) DropUnfinished(slot Slot, level world.Digest) {
	unfinishedShelf().remove(s, slot.levelName(level))
}

func importedShelf() shelf[Attempt] { return shelf[Attempt]{folder: "imported", merge: betterWin} }

// ImportWin enters a win from a file in the records. The best such win of a
// level is kept apart too, so that it can be watched after the player beats it.
func (s *Store) ImportWin(a Attempt) {
	s.RecordWin(a)
	a.Won, a.When = true, s.stamp()
	importedShelf().update(s, a.name(), func(holder Attempt) Attempt { return betterWin(holder, a) })
}

// Imported gives the best win of a level that came from a file, if any did.
func (s *Store) Imported(slot Slot, level world.Digest) (Attempt, bool) {
	return importedShelf().get(s, slot.levelName(level))
}

// A Crash is the report of a panic.
type Crash struct {
	When    time.Time `toml:"when"`             // the Store sets it
	Report  string    `toml:"report,multiline"` // the game's version, the panic and its stack
	Attempt Attempt   `toml:"attempt"`          // the one in progress, or zero
}

func crashShelf() shelf[Crash] {
	return shelf[Crash]{folder: "crashes", keep: MaxCrashes, editable: true}
}

// SaveCrash writes a report and all else that is pending, and waits until that is
// done. It tells where the report is, or why it could not be written.
func (s *Store) SaveCrash(c Crash) (where string, err error) {
	c.When = s.stamp()
	name := s.newName(c.When)
	crashShelf().put(s, name, c)
	key := crashShelf().key(name)
	if err := s.Flush(); err != nil {
		// The failure may be another file's.
		if written, _ := s.backend.Read(key); written == nil {
			return "", err
		}
	}
	return s.backend.Where(key), nil
}

// Crashes gives the reports, newest first.
func (s *Store) Crashes() []Crash {
	return newestFirst(crashShelf().all(s), func(c Crash) time.Time { return c.When })
}
