package store

import (
	"strings"
	"time"
)

// A Draft is one revision of the editor's work in progress. Its ID and the time
// that it was saved name the revision; the Store sets both.
type Draft struct {
	ID    string    `toml:"id"` // empty for work that has never been saved
	Title string    `toml:"title"`
	Level int       `toml:"level"` // the index of the level that was open
	Path  string    `toml:"path"`  // the file that it came from or was saved as, if any
	Saved time.Time `toml:"saved"`
	Data  []byte    `toml:"-"` // the pack, in any form that the editor likes
}

func draftShelf() shelf[Draft] {
	return shelf[Draft]{
		folder:     "drafts",
		attachment: func(d *Draft) *[]byte { return &d.Data },
		merge:      func(mine, theirs Draft) Draft { return later(mine, theirs, mine.Saved, theirs.Saved) },
	}
}

// SaveDraft keeps d as the successor of the revision that its ID and Saved name,
// and gives the new revision, to pass next time.
//
// Each revision is a new file, and its predecessor is deleted once it has been
// written. So no work is overwritten: two saves that start from one revision, in
// one copy of the game or in two, leave two drafts.
func (s *Store) SaveDraft(d Draft) Draft { return s.saveRevision(draftShelf(), d) }

func (s *Store) saveRevision(sh shelf[Draft], d Draft) Draft {
	from := d
	d.Saved = s.stamp()
	waiting, unwritten := s.unwrittenDraft(sh, from.ID)
	superseded := unwritten && !waiting.Saved.Equal(from.Saved)
	// A revision of ours that is still in the queue, as on a full disk, gives up its place there.
	if !unwritten || superseded || !strings.HasSuffix(from.ID, s.copyID) {
		d.ID = s.newName(d.Saved)
	}
	sh.put(s, plainName(d.ID), d)
	if from.ID != "" && from.ID != d.ID && !superseded {
		s.enqueue(sh.key(plainName(from.ID)), sh, edit{after: sh.key(plainName(d.ID)), change: func(old any) any {
			if stored, _ := sh.unbox(old); stored.Saved.Equal(from.Saved) {
				return nil
			}
			return old
		}})
	}
	return d
}

// DraftSaved reports whether a revision that SaveDraft or Drafts gave has been
// written. It is cheap enough to call on every frame.
func (s *Store) DraftSaved(d Draft) bool { return s.revisionSaved(draftShelf(), d) }

func (s *Store) revisionSaved(sh shelf[Draft], d Draft) bool {
	_, waiting := s.unwrittenDraft(sh, d.ID)
	return d.ID != "" && !waiting
}

// unwrittenDraft gives the draft that waits to be written under an ID, if one does.
func (s *Store) unwrittenDraft(sh shelf[Draft], id string) (Draft, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.files[sh.key(plainName(id))]
	if f == nil || len(f.pending) == 0 {
		return Draft{}, false
	}
	return sh.unbox(f.value)
}

// Drafts gives the drafts, the latest saved first. It reads them each time.
func (s *Store) Drafts() []Draft {
	return newestFirst(draftShelf().all(s), func(d Draft) time.Time { return d.Saved })
}

// RemoveDraft deletes a revision. Any that has succeeded it since it was read stays.
func (s *Store) RemoveDraft(id string) { draftShelf().remove(s, plainName(id)) }
