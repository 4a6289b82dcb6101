package store

import (
	"time"

	"marchingorder/internal/world"
)

// A practice is a fight that is being played by itself. Its replay starts where its level does.
type practice struct {
	When   time.Time `toml:"when"`
	Replay Recording `toml:"replay,multiline"`
}

func practiceShelf() shelf[practice] {
	return shelf[practice]{folder: "practice", merge: func(mine, theirs practice) practice {
		return later(mine, theirs, mine.When, theirs.When)
	}}
}

// SavePractice keeps the replay of a level's nth fight so far, in place of any other.
func (s *Store) SavePractice(key Key, n int, replay world.Replay) {
	practiceShelf().put(s, key.fightName(n), practice{s.stamp(), Recording{replay}})
}

// DropPractice deletes what SavePractice kept.
func (s *Store) DropPractice(key Key, n int) { practiceShelf().remove(s, key.fightName(n)) }

// Practice gives what SavePractice kept, if anything.
func (s *Store) Practice(key Key, n int) (world.Replay, bool) {
	p, ok := practiceShelf().get(s, key.fightName(n))
	return p.Replay.Replay, ok
}
