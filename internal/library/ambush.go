package library

import (
	"fmt"

	"marchingorder/internal/ambush"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// ambushes is the levels of a pack as ambush mode has seeded them.
type ambushes struct {
	ready    map[seeding]*world.Level
	origins  map[*world.Level]seeding
	underWay seeding
	seeder   *ambush.Seeder
}

type seeding struct {
	level *world.Level
	seed  int
}

// Seed does a little of the work that ambush mode needs before a level can be
// played, and reports whether the level is ready.
func (p *Pack) Seed(level *world.Level) (ready bool) {
	const nodes = 500
	a, wanted := &p.ambushes, seeding{level, p.saves.Settings().Ambush}
	if wanted.seed == 0 || level.Problem != nil || a.ready[wanted] != nil {
		return true
	}
	if a.underWay != wanted {
		if a.ready[wanted] = p.ambushMetBefore(wanted); a.ready[wanted] != nil {
			return true
		}
		a.underWay, a.seeder = wanted, ambush.New(level, uint32(wanted.seed))
	}
	if !a.seeder.Run(nodes) {
		return false
	}
	a.ready[wanted] = p.keepAmbush(wanted, a.seeder.Level())
	return true
}

// SeedProgress gives how much of the work that Seed has in hand is done, from 0 to 1.
func (p *Pack) SeedProgress() float32 {
	done, of := p.ambushes.seeder.Progress()
	return float32(done) / float32(of)
}

// Playable gives a level of the pack as it is played: itself, or in ambush mode
// a copy with encounters. It does whatever work Seed has left.
func (p *Pack) Playable(level *world.Level) *world.Level {
	for !p.Seed(level) {
		continue
	}
	if seeded := p.ambushes.ready[seeding{level, p.saves.Settings().Ambush}]; seeded != nil {
		return seeded
	}
	return level
}

// Original gives the pack's own level for one that Playable or PlayedOn gave.
func (p *Pack) Original(level *world.Level) *world.Level {
	if origin, ok := p.ambushes.origins[level]; ok {
		return origin.level
	}
	return level
}

// SlotOf gives the place of an attempt at a level that Playable or PlayedOn gave.
func (p *Pack) SlotOf(level *world.Level, ruleset world.Ruleset) store.Slot {
	return store.Slot{Pack: p.slot, Rules: ruleset, Ambush: p.ambushes.origins[level].seed}
}

// ambushMetBefore gives the ambush that the player has already met, or nil.
func (p *Pack) ambushMetBefore(s seeding) *world.Level {
	for _, saved := range p.saves.Ambushes(p.Key(s.level), s.seed) {
		if seeded := p.ambushOf(s, saved.Seeded); seeded != nil {
			return seeded
		}
	}
	for _, rules := range world.Rulesets() {
		key := store.Key{Level: p.Key(s.level), Rules: rules, Ambush: s.seed}
		for _, a := range append(p.saves.Unfinished(key), p.saves.Wins(key)...) {
			if seeded := p.ambushOf(s, a.Replay.Level); seeded != nil {
				return seeded
			}
		}
	}
	return nil
}

// ambushOf gives the seeded level that has a digest, or nil.
func (p *Pack) ambushOf(s seeding, digest world.Digest) *world.Level {
	if seeded := p.ambushes.ready[s]; seeded != nil && p.Key(seeded) == digest {
		return seeded
	}
	for _, saved := range p.saves.Ambushes(p.Key(s.level), s.seed) {
		if kept, err := leveltext.ReadLevel("the ambush", []byte(saved.Encounters)); err == nil && saved.Seeded == digest {
			seeded := ambush.With(s.level, kept.Party, kept.Encounters)
			p.ambushes.origins[seeded] = s
			return seeded
		}
	}
	// Version 1 saved only the seed.
	if seeded := ambush.Recover(s.level, uint32(s.seed), digest); seeded != nil {
		return p.keepAmbush(s, seeded)
	}
	return nil
}

func (p *Pack) keepAmbush(s seeding, seeded *world.Level) *world.Level {
	p.ambushes.origins[seeded] = s
	bare := ambush.With(world.NewLevel(seeded.Width, seeded.Height), seeded.Party, seeded.Encounters)
	// One that the format refuses can still be found again by ambush.Recover.
	if text, err := leveltext.WriteLevel(bare); err == nil {
		p.saves.KeepAmbush(store.Ambush{Level: p.Key(s.level), Seed: s.seed, Seeded: p.Key(seeded), Encounters: string(text)})
	}
	return seeded
}

// PlayedOn gives a level of the pack as it was when a saved attempt was played.
func (p *Pack) PlayedOn(level *world.Level, a store.Attempt) (*world.Level, error) {
	if a.Ambush == 0 {
		return level, nil
	}
	s := seeding{level, a.Ambush}
	seeded := p.ambushOf(s, a.Replay.Level)
	if seeded == nil {
		return nil, fmt.Errorf("the ambush that it met, from seed %d, is not among the saves", a.Ambush)
	}
	if p.ambushes.ready[s] == nil {
		p.ambushes.ready[s] = seeded
	}
	return seeded, nil
}
