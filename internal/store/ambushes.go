package store

import (
	"fmt"
	"slices"

	"marchingorder/internal/world"
)

// An Ambush is what ambush mode put into a level. It is kept because the solver
// chose it, and a better solver may choose another from the same seed.
type Ambush struct {
	Level  world.Digest `toml:"level"`
	Seed   int          `toml:"seed"`
	Seeded world.Digest `toml:"seeded"` // of the level with the ambush, as its replays name it
	// Encounters is an empty level in the text format, with the encounters and the party.
	Encounters string `toml:"encounters,multiline"`
}

func ambushShelf() shelf[Ambush] { return shelf[Ambush]{folder: "ambushes"} }

// KeepAmbush saves an ambush.
func (s *Store) KeepAmbush(a Ambush) {
	ambushShelf().put(s, fmt.Sprintf("seed-%d-%s-%s", a.Seed, plainName(string(a.Seeded)), plainName(string(a.Level))), a)
}

// Ambushes gives what a seed has put into a level: one ambush, unless the saves of
// different versions of the game have been merged.
func (s *Store) Ambushes(level world.Digest, seed int) []Ambush {
	return slices.DeleteFunc(ambushShelf().ofLevel(s, level), func(a Ambush) bool { return a.Level != level || a.Seed != seed })
}
