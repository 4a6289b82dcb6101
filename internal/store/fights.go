package store

import (
	"fmt"

	"marchingorder/internal/world"
)

// A FightWin is the best that the player has done in one fight of a level. It is kept
// apart from the level's wins, since the attempt that won the fight may be lost after it.
// Aided wins have a record of their own.
type FightWin struct {
	Level     world.Digest  `toml:"level"`
	Rules     world.Ruleset `toml:"rules"`
	Encounter int           `toml:"encounter"` // counted from 0
	Aided     bool          `toml:"aided"`
	Rounds    int           `toml:"rounds"` // the fewest, or 0 if it has not been won
	Unhurt    bool          `toml:"unhurt"` // some win lost no heart
}

// With gives the best of two records of a fight.
func (w FightWin) With(other FightWin) FightWin {
	if w.Rounds == 0 {
		return other
	}
	if other.Rounds > 0 {
		w.Rounds, w.Unhurt = min(w.Rounds, other.Rounds), w.Unhurt || other.Unhurt
	}
	return w
}

func (w FightWin) name() string {
	name := fmt.Sprint(w.Encounter, "-", Key{Level: w.Level, Rules: w.Rules}.name())
	if w.Aided {
		return "aided-" + name
	}
	return name
}

func fightShelf() shelf[FightWin] { return shelf[FightWin]{folder: "fights", merge: FightWin.With} }

// WinFight enters a fight's win in its record.
func (s *Store) WinFight(w FightWin) {
	fightShelf().update(s, w.name(), func(old FightWin) FightWin { return old.With(w) })
}

// FightWin gives the aided or the unaided record of a level's nth fight.
func (s *Store) FightWin(level world.Digest, rules world.Ruleset, n int, aided bool) FightWin {
	for _, w := range fightShelf().ofLevel(s, level) {
		if w.Level == level && w.Rules == rules && w.Encounter == n && w.Aided == aided {
			return w
		}
	}
	return FightWin{}
}
