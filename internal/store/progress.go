package store

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"marchingorder/internal/world"
)

// A Slot is one pack played one way. Each has its own progress.
type Slot struct {
	// Pack is the pack's digest. A built-in pack may use a fixed name instead, and
	// so keep the records of its unchanged levels from one release to the next.
	Pack   world.Digest  `toml:"pack"`
	Rules  world.Ruleset `toml:"rules"`
	Ambush int           `toml:"ambush,omitempty"` // the seed, or 0
}

func (slot Slot) name() string {
	name := plainName(string(slot.Pack)) + "-" + slot.Rules.String()
	if slot.Ambush != 0 {
		name += "-ambush-" + strconv.Itoa(slot.Ambush)
	}
	return name
}

func (slot Slot) levelName(level world.Digest) string {
	return slot.name() + "-" + plainName(string(level))
}

// A Result is how well a level was won.
type Result struct {
	Ticks       int `toml:"ticks"`        // on the clock, as world.Status.Elapsed
	SecondsLeft int `toml:"seconds-left"` // 0 if untimed
	Score       int `toml:"score"`
}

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
	return Best{true, Result{min(b.Ticks, other.Ticks), max(b.SecondsLeft, other.SecondsLeft), max(b.Score, other.Score)}}
}

// A Record is what the player has done in one level.
type Record struct {
	Reached  bool   `toml:"reached"` // it has been opened, and so is open
	Password string `toml:"password,omitempty"`
	Unaided  Best   `toml:"unaided,inline,omitempty"`
	Aided    Best   `toml:"aided,inline,omitempty"`
}

// Best gives the best of all wins, aided or not.
func (r Record) Best() Best { return r.Unaided.merge(r.Aided) }

// Won reports whether the level has been won at all.
func (r Record) Won() bool { return r.Unaided.Won || r.Aided.Won }

func (r Record) merge(other Record) Record {
	return Record{r.Reached || other.Reached, cmp.Or(other.Password, r.Password), r.Unaided.merge(other.Unaided), r.Aided.merge(other.Aided)}
}

// Progress is what the player has done in a Slot.
type Progress struct {
	LastLevel int                     `toml:"last-level"` // the number of the one last played, or 0
	Played    time.Time               `toml:"played"`     // when that was
	Levels    map[world.Digest]Record `toml:"levels"`     // by the digest of the level, without any ambush
}

// Totals counts the levels won, and sums their best scores.
func (p Progress) Totals() (won, score int) {
	for _, r := range p.Levels {
		if best := r.Best(); best.Won {
			won, score = won+1, score+best.Score
		}
	}
	return won, score
}

func (p Progress) merge(other Progress) Progress {
	if other.Played.After(p.Played) {
		p.LastLevel, p.Played = other.LastLevel, other.Played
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

func (s *Store) addRecord(slot Slot, level world.Digest, r Record) {
	news := Progress{Levels: map[world.Digest]Record{level: r}}
	progressShelf().update(s, slot.name(), func(p Progress) Progress { return p.merge(news) })
}

// Reach notes that a level is open to the player, who has seen its password.
func (s *Store) Reach(slot Slot, level world.Digest, password string) {
	s.addRecord(slot, level, Record{Reached: true, Password: password})
}

// SetLastLevel notes the number of the level that is being played.
func (s *Store) SetLastLevel(slot Slot, number int) {
	now := s.stamp()
	progressShelf().update(s, slot.name(), func(p Progress) Progress {
		p.LastLevel, p.Played = number, now
		return p
	})
}

// wins holds a level's best attempts. One that is not Won stands for none.
type wins struct {
	Unaided Attempt `toml:"unaided,omitempty"`
	Aided   Attempt `toml:"aided,omitempty"`
}

func (w wins) merge(other wins) wins {
	return wins{betterWin(w.Unaided, other.Unaided), betterWin(w.Aided, other.Aided)}
}

// betterWin prefers the higher score, then the shorter time, then the holder.
func betterWin(holder, rival Attempt) Attempt {
	if !holder.Won || rival.Won && cmp.Or(cmp.Compare(rival.Score, holder.Score), cmp.Compare(holder.Ticks, rival.Ticks)) > 0 {
		return rival
	}
	return holder
}

func winShelf() shelf[wins] { return shelf[wins]{folder: "wins", merge: wins.merge} }

// RecordWin enters a win in the records, and keeps its replay if it is the best.
func (s *Store) RecordWin(a Attempt) {
	a.Won, a.When = true, s.stamp()
	win, record := wins{Unaided: a}, Record{Reached: true, Unaided: Best{true, a.Result}}
	if a.Replay.Aided {
		win, record = wins{Aided: a}, Record{Reached: true, Aided: Best{true, a.Result}}
	}
	winShelf().update(s, a.name(), func(w wins) wins { return w.merge(win) })
	s.addRecord(a.Slot, a.Level, record)
}

// Wins gives a level's best unaided win and then its best aided one, of those
// that there are. The first is the one to show or export.
func (s *Store) Wins(slot Slot, level world.Digest) []Attempt {
	w, _ := winShelf().get(s, slot.levelName(level))
	return slices.DeleteFunc([]Attempt{w.Unaided, w.Aided}, func(a Attempt) bool { return !a.Won })
}

// LastSlot tells which way a pack was last played, if it has been.
func (s *Store) LastSlot(pack world.Digest) (last Slot, ok bool) {
	var latest time.Time
	for _, rules := range world.Rulesets() {
		for _, slot := range []Slot{{pack, rules, 0}, {pack, rules, s.Settings().Ambush}} {
			if played := s.Progress(slot).Played; played.After(latest) {
				last, latest = slot, played
			}
		}
	}
	return last, !latest.IsZero()
}
