package store

import (
	"cmp"
	"maps"
	"path"
	"reflect"
	"strings"
	"time"

	"marchingorder/internal/world"
)

// A Slot is one pack played one way. Each has its own progress.
type Slot struct {
	// Pack is the pack's digest. A built-in pack uses a fixed name instead.
	Pack   world.Digest  `toml:"pack"`
	Rules  world.Ruleset `toml:"rules"`
	Ambush int           `toml:"ambush,omitempty"` // the seed, or 0
}

func (slot Slot) name() string {
	return plainName(string(slot.Pack)) + "-" + wayName(slot.Rules, slot.Ambush)
}

// Key gives a level as it is played in the slot.
func (slot Slot) Key(level world.Digest) Key { return Key{level, slot.Rules, slot.Ambush} }

// A Best holds the best time and the best score, which need not be of one win.
type Best struct {
	Won bool `toml:"won"`
	Result
}

func (b Best) merge(other Best) Best {
	switch {
	case !other.Won:
		return b
	case !b.Won:
		return other
	}
	score := max(b.Score, other.Score)
	if other.faster(b.Result) {
		b = other
	}
	b.Score = score
	return b
}

// A Record is what the player has done in one level.
type Record struct {
	Reached  bool   `toml:"reached"` // it has been opened, and so is open
	Password string `toml:"password,omitempty"`
	// Open says that it is open because it was in an earlier edition of the pack.
	Open bool `toml:"open,omitempty"`
	// These are worked out from the wins. Only version 1 saved them.
	Unaided Best `toml:"unaided,inline,omitempty"`
	Aided   Best `toml:"aided,inline,omitempty"`
}

// Best gives the best of all wins, aided or not.
func (r Record) Best() Best { return r.Unaided.merge(r.Aided) }

// Won reports whether the level has been won at all.
func (r Record) Won() bool { return r.Unaided.Won || r.Aided.Won }

func (r Record) merge(other Record) Record {
	return Record{
		Reached: r.Reached || other.Reached, Password: cmp.Or(other.Password, r.Password), Open: r.Open || other.Open,
		Unaided: r.Unaided.merge(other.Unaided), Aided: r.Aided.merge(other.Aided),
	}
}

// Record gives what the player has done in a level, which has that number in the slot's pack.
func (s *Store) Record(slot Slot, level world.Digest, number int) Record {
	saved := s.Progress(slot).Levels[level]
	var won Record
	for _, a := range s.Wins(slot.Key(level)) {
		best, old := &won.Unaided, &saved.Unaided
		if a.Replay.Aided {
			best, old = &won.Aided, &saved.Aided
		}
		if a.Ticks <= old.Ticks {
			old.Score = 0 // it may be from when the level had another number
		}
		a.Score = a.ScoreAs(number)
		*best, won.Reached = best.merge(Best{true, a.Result}), true
	}
	return saved.merge(won)
}

// Progress is how far the player has got in a Slot.
type Progress struct {
	LastLevel int       `toml:"last-level"` // the number of the one last played, or 0
	Played    time.Time `toml:"played"`     // when that was
	// Story holds the pages that were still to be read then.
	Story []string `toml:"story,omitempty"`
	// Over is the ruleset that the settings held then, which the slot's own was chosen over.
	Over   world.Ruleset           `toml:"over,omitempty"`
	Levels map[world.Digest]Record `toml:"levels"` // those reached, by their digests without any ambush
}

func (p Progress) merge(other Progress) Progress {
	if other.Played.After(p.Played) {
		p.LastLevel, p.Played, p.Story, p.Over = other.LastLevel, other.Played, other.Story, other.Over
	}
	levels := make(map[world.Digest]Record, len(p.Levels)+1)
	maps.Copy(levels, p.Levels)
	for level, r := range other.Levels {
		levels[level] = levels[level].merge(r)
	}
	p.Levels = levels
	return p
}

func progressShelf() shelf[Progress] {
	return shelf[Progress]{folder: "progress", merge: Progress.merge}
}

// Progress gives a slot's progress. After the first time it costs next to nothing.
func (s *Store) Progress(slot Slot) Progress {
	p, _ := progressShelf().get(s, slot.name())
	return p
}

// Reach notes that a level is open to the player, who has seen its password.
func (s *Store) Reach(slot Slot, level world.Digest, password string) {
	news := Progress{Levels: map[world.Digest]Record{level: {Reached: true, Password: password}}}
	progressShelf().update(s, slot.name(), func(p Progress) Progress { return p.merge(news) })
}

// SetPlace notes the number of the level that is being played, and the pages of
// story that are still to be read there.
func (s *Store) SetPlace(slot Slot, number int, story []string) {
	now, over := s.stamp(), s.Settings().Rules
	progressShelf().update(s, slot.name(), func(p Progress) Progress {
		p.LastLevel, p.Played, p.Story, p.Over = number, now, story, over
		return p
	})
}

// CarryProgress adds one pack's progress to another's, in every way that it was
// played, as translate gives it. Doing so twice changes nothing more.
func (s *Store) CarryProgress(from, to world.Digest, translate func(Progress) Progress) {
	sh := progressShelf()
	for _, key := range sh.keys(s) {
		way, ok := strings.CutPrefix(path.Base(key), plainName(string(from))+"-")
		if !ok {
			continue
		}
		if progress, ok := sh.unbox(s.read(key, sh)); ok {
			progress, key = translate(progress), path.Join(sh.folder, plainName(string(to))+"-"+way)
			if was, _ := sh.unbox(s.read(key, sh)); !reflect.DeepEqual(was, was.merge(progress)) {
				s.enqueue(key, sh, edit{change: sh.merging(&progress)})
			}
		}
	}
}
