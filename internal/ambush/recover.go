package ambush

import (
	"slices"

	"marchingorder/internal/world"
)

// With gives a copy of a level with the party and the encounters of a seeded one.
func With(level *world.Level, party []world.Member, encounters []world.Encounter) *world.Level {
	seeded := level.Clone()
	seeded.Party, seeded.Encounters = party, encounters
	if len(encounters) > len(level.Encounters) {
		seeded.Solutions = nil
	}
	return seeded
}

// Recover finds the ambush that a seed once gave, by the digest of the seeded level,
// or gives nil. What is proposed depends on the solver only through what was
// accepted before, so it tries every run of verdicts, of which there are about 300.
func Recover(level *world.Level, seed uint32, seeded world.Digest) *world.Level {
	s := *New(level, seed)
	if s.level.Digest() == seeded {
		return s.level
	}
	return recoverFrom(s, seeded)
}

func recoverFrom(s Seeder, seeded world.Digest) *world.Level {
	s.sites = slices.Clone(s.sites)
	for {
		encounter, ok := s.next()
		if !ok {
			return nil
		}
		accepted := s
		accepted.level = With(s.level, s.level.Party, append(slices.Clip(s.level.Encounters), encounter))
		if accepted.level.Digest() == seeded {
			return accepted.level
		}
		if found := recoverFrom(accepted, seeded); found != nil {
			return found
		}
	}
}
