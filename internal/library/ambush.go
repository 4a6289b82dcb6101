package library

import (
	"marchingorder/internal/ambush"
	"marchingorder/internal/world"
)

// A seededLevel is the level that was last asked for in ambush mode.
type seededLevel struct {
	original *world.Level
	seed     int
	seeder   *ambush.Seeder
	done     bool
}

// Seed does a little of the work that ambush mode needs before a level can be
// played, and reports whether the level is ready.
func (p *Pack) Seed(level *world.Level) (ready bool) {
	const nodes = 500
	seed := p.saves.Settings().Ambush
	if seed == 0 || level.Problem != nil {
		return true
	}
	if p.seeded.original != level || p.seeded.seed != seed {
		p.seeded = seededLevel{original: level, seed: seed, seeder: ambush.New(level, uint32(seed))}
	}
	p.seeded.done = p.seeded.done || p.seeded.seeder.Run(nodes)
	return p.seeded.done
}

// Playable gives a level of the pack as it is played: itself, or in ambush mode
// a copy with encounters. It does whatever work Seed has left.
func (p *Pack) Playable(level *world.Level) *world.Level {
	if p.saves.Settings().Ambush == 0 || level.Problem != nil {
		return level
	}
	for !p.Seed(level) {
		continue
	}
	return p.seeded.seeder.Level()
}

// Original gives the pack's own level for one that Playable gave.
func (p *Pack) Original(level *world.Level) *world.Level {
	if p.seeded.done && p.seeded.seeder.Level() == level {
		return p.seeded.original
	}
	return level
}
