package store

import (
	"strings"
	"time"
)

// A Draft is the editor's work in progress.
type Draft struct {
	ID    string    `toml:"id"` // empty for a new one
	Title string    `toml:"title"`
	Level int       `toml:"level"` // the index of the level that was open
	Path  string    `toml:"path"`  // the file that it came from or was saved as, if any
	Saved time.Time `toml:"saved"` // the Store sets it
	Data  []byte    `toml:"-"`     // the pack, in any form that the editor likes
}

func draftShelf() shelf[Draft] {
	return shelf[Draft]{
		folder:     "drafts",
		attachment: func(d *Draft) *[]byte { return &d.Data },
		merge:      func(mine, theirs Draft) Draft { return later(mine, theirs, mine.Saved, theirs.Saved) },
	}
}

// SaveDraft keeps a draft, and gives it with the ID and time to pass next time.
//
// No two copies of the game ever write to one draft. A draft that this Store did
// not begin goes on under a new ID, and the old one is deleted unless it has been
// saved since d was read. So two copies that edit one draft end up with two.
func (s *Store) SaveDraft(d Draft) Draft {
	sh, source, sourceSaved := draftShelf(), d.ID, d.Saved
	d.Saved = s.stamp()
	id, isNew := s.ownDraftID(source, s.newName(d.Saved))
	d.ID = id
	sh.put(s, plainName(id), d)
	if isNew && source != "" {
		s.enqueue(sh.key(plainName(source)), sh, edit{after: sh.key(plainName(id)), change: func(old any) any {
			if draft, _ := sh.unbox(old); draft.Saved.After(sourceSaved) {
				return old
			}
			return nil
		}})
	}
	return d
}

// ownDraftID gives the ID under which this Store writes a draft, taking fresh if it has none yet.
func (s *Store) ownDraftID(id, fresh string) (own string, isNew bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case id == "":
		return fresh, true
	case strings.HasSuffix(id, s.copyID):
		return id, false
	case s.forks[id] != "":
		return s.forks[id], false
	}
	s.forks[id] = fresh
	return fresh, true
}

// Drafts gives the drafts, the latest saved first. It reads them each time.
func (s *Store) Drafts() []Draft {
	return newestFirst(draftShelf().all(s), func(d Draft) time.Time { return d.Saved })
}

// RemoveDraft deletes a draft, by the ID that SaveDraft or Drafts last gave it.
func (s *Store) RemoveDraft(id string) { draftShelf().remove(s, plainName(id)) }
