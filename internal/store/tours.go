package store

import (
	"slices"
	"time"

	"marchingorder/internal/world"
)

// A Tour is a run of the Tour, finished or not. It holds its rooms, so that a later
// generator cannot change it, and their rounds, which are its replay.
type Tour struct {
	// The Store sets these three. ID is empty for a run that has never been saved.
	ID    string    `toml:"id"`
	Began time.Time `toml:"began"`
	Saved time.Time `toml:"saved"`

	Seed       int64         `toml:"seed"`
	Rules      world.Ruleset `toml:"rules"`
	Grade      int           `toml:"grade"`
	FightRules int           `toml:"fight-rules"`
	Band       []string      `toml:"band"` // as it set out

	Aided bool       `toml:"aided"`
	Over  bool       `toml:"over"`
	Won   bool       `toml:"won"`
	Score int        `toml:"score"`
	Stops []TourStop `toml:"stop"`
}

// A TourStop is one fight of a Tour, and the choices before it. A choice is an index, or -1.
type TourStop struct {
	Gains     []string   `toml:"gains"`
	Gain      int        `toml:"gain"`
	Door      int        `toml:"door"`
	Rounds    string     `toml:"rounds"`
	TakenBack int        `toml:"taken-back"`
	Rooms     []TourRoom `toml:"room"`
}

// A TourRoom is a room that was offered.
type TourRoom struct {
	Level string `toml:"level,multiline"` // in the text format
	Line  string `toml:"line"`            // the solver's win
}

func tourShelf() shelf[Tour] { return shelf[Tour]{folder: "tours", merge: furtherTour} }

// furtherTour picks between two saves of one run. An ending stands, unless the other is a better
// one; otherwise the one that has come further does, and then the later.
func furtherTour(mine, theirs Tour) Tour {
	rank := func(t Tour) []int { return []int{int(world.Bits(t.Over)), t.Score, len(t.Stops)} }
	switch order := slices.Compare(rank(mine), rank(theirs)); {
	case order > 0:
		return mine
	case order < 0:
		return theirs
	}
	return later(mine, theirs, mine.Saved, theirs.Saved)
}

// SaveTour keeps a run, and gives it as it is to be passed next time.
func (s *Store) SaveTour(t Tour) Tour {
	// A save is later than the one that it goes on from, even if the clock has been put back.
	if now := s.stamp(); now.After(t.Saved) {
		t.Saved = now
	} else {
		t.Saved = t.Saved.Add(time.Millisecond)
	}
	if t.ID == "" {
		t.ID, t.Began = s.newName(t.Saved), t.Saved
	}
	tourShelf().update(s, plainName(t.ID), func(old Tour) Tour { return furtherTour(old, t) })
	return t
}

// Tours gives the runs, the latest saved first.
func (s *Store) Tours() []Tour {
	return newestFirst(tourShelf().all(s), func(t Tour) time.Time { return t.Saved })
}
