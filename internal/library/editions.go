package library

import (
	"maps"
	"slices"

	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// Editions gives the pack's earlier editions in which the player has played a level that
// it no longer has. Its wins can still be watched there, and its attempts carried on.
func (p *Pack) Editions() (editions []*Pack) {
	for _, id := range p.earlier {
		// One that cannot be read has nothing to show.
		if was, err := p.library.Pack(id); err == nil && slices.ContainsFunc(was.Levels, func(level *world.Level) bool {
			return p.withKey(was.Key(level)) == nil && was.Standing(level).Reached
		}) {
			editions = append(editions, was)
		}
	}
	return editions
}

// WithEarlier gives a level's Standing, with the medals that were won in it before it
// was changed. The editions are those that Editions gave.
func (p *Pack) WithEarlier(level *world.Level, editions []*Pack) Standing {
	s := p.Standing(level)
	for _, was := range editions {
		for _, old := range was.Levels {
			if p.withKey(was.Key(old)) != nil || p.successor(old, was) != level {
				continue
			}
			for i, medal := range was.Standing(old).Medals {
				s.Earlier[i] = max(s.Earlier[i], medal)
			}
		}
	}
	return s
}

// successor finds what has become of a level of an earlier edition, or gives nil.
func (p *Pack) successor(old *world.Level, was *Pack) *world.Level {
	if same := p.withKey(was.Key(old)); same != nil {
		return same
	}
	for _, level := range p.Levels {
		if old.Title != "" && level.Title == old.Title {
			return level
		}
	}
	return p.WithPassword(old.Password)
}

func (p *Pack) withKey(key world.Digest) *world.Level {
	if p.byKey == nil {
		p.byKey = map[world.Digest]*world.Level{}
		for _, level := range slices.Backward(p.Levels) {
			p.byKey[p.Key(level)] = level
		}
	}
	return p.byKey[key]
}

// shared counts the pack's levels that another has too.
func (p *Pack) shared(other *Pack) (n int) {
	for _, level := range p.Levels {
		if other.withKey(p.Key(level)) != nil {
			n++
		}
	}
	return n
}

// inherit goes on from the progress that is saved under from, in an earlier edition.
// That is read only if there is any.
func (p *Pack) inherit(from, edition world.Digest) {
	p.saves.CarryProgress(from, p.slot, func(progress store.Progress) store.Progress {
		if was, err := p.library.Pack(edition); err == nil {
			return p.translate(progress, was)
		}
		return progress
	})
}

// translate gives an earlier edition's progress as this one's. A level that was open
// opens both its successor and the level that now has its number.
func (p *Pack) translate(progress store.Progress, was *Pack) store.Progress {
	levels := map[world.Digest]store.Record{}
	maps.Copy(levels, progress.Levels)
	// A win that has followed its level from elsewhere opened nothing in that edition.
	wonThere := func(old *world.Level) bool { return progress.Levels[was.Key(old)].Reached && was.Standing(old).Won() }
	for i, old := range was.Levels {
		own := progress.Levels[was.Key(old)]
		if !own.Reached && !own.Open && (i == 0 || !wonThere(was.Levels[i-1])) {
			continue
		}
		for _, level := range []*world.Level{p.successor(old, was), p.Level(old.Number)} {
			if level != nil {
				record := levels[p.Key(level)]
				record.Open = true
				levels[p.Key(level)] = record
			}
		}
	}
	if last := was.Level(progress.LastLevel); last != nil && p.successor(last, was) != nil {
		progress.LastLevel = p.successor(last, was).Number
	}
	progress.Levels = levels
	return progress
}
