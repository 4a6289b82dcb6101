// Package store keeps all that outlives a run of the game: settings, progress,
// replays, opened packs, drafts and crash reports (docs/saves.md).
//
// A change shows in memory at once and is written in the background, so no
// method that changes something waits or fails; Problems tells what went wrong.
// What is written is the change, applied under a lock to whatever the file then
// holds, so copies of the game that run side by side keep each other's work.
// The first reading of a file waits for it.
//
// Slices and maps that pass in or out are shared with the Store and must not be
// changed afterwards, unless a method says otherwise.
package store

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"marchingorder/internal/format/textenc"
	"marchingorder/internal/store/backend"
)

// A Store is the game's saved data. It is safe for concurrent use.
type Store struct {
	backend backend.Backend
	clock   func() time.Time
	copyID  string // tells this Store's new files from those of other copies of the game

	writing sync.Mutex // held for a whole pass over the queue, and taken before mu

	mu        sync.Mutex // never held while the backend is called
	files     map[string]*file
	queue     []*file               // those with pending changes, oldest first
	scheduled bool                  // a background pass has yet to begin
	indexes   map[string]levelIndex // by folder
	lastStamp time.Time
	problems  []error
	reported  map[string]bool
}

// Open opens the store in dir, or for "" in the platform's usual place. It never
// fails: with nowhere to save, the Store works from memory and says so in Problems.
func Open(dir string, clock func() time.Time) *Store { return New(backend.Platform(dir), clock) }

// InMemory makes a store that saves nothing, and whose clock stands at the epoch.
func InMemory() *Store {
	return New(new(backend.Memory), func() time.Time { return time.Unix(0, 0) })
}

// New makes a store over a backend. The clock dates what is saved.
func New(b backend.Backend, clock func() time.Time) *Store {
	return &Store{
		backend: b, clock: clock, copyID: fmt.Sprintf("%08x", rand.Uint32()),
		files: map[string]*file{}, indexes: map[string]levelIndex{}, reported: map[string]bool{},
	}
}

// Location tells a person where the store is.
func (s *Store) Location() string { return s.backend.Where("") }

// Problems gives what has gone wrong since it was last called, each once, in
// words for the player. It is cheap enough to call on every frame.
func (s *Store) Problems() []error {
	s.mu.Lock()
	defer s.mu.Unlock()
	problems := s.problems
	s.problems = nil
	return problems
}

// A Problem is something that the store has worked around.
type Problem struct {
	message string
	cause   error
}

func (p *Problem) Error() string { return p.message }
func (p *Problem) Unwrap() error { return p.cause }

// report queues a problem, unless it has been reported before, and returns it.
func (s *Store) report(cause error, format string, args ...any) error {
	p := &Problem{message: textenc.Line(fmt.Sprintf(format, args...)), cause: cause}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.reported[p.message] {
		s.reported[p.message] = true
		s.problems = append(s.problems, p)
	}
	return p
}

// Refresh forgets what has been read, so that what other copies of the game have
// saved since then shows. Call it when the window regains focus.
func (s *Store) Refresh() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range s.files {
		s.forgetIfClean(f)
	}
	clear(s.indexes)
}

// stamp gives the time, later than any that it has given before.
func (s *Store) stamp() time.Time {
	now := s.clock().UTC().Truncate(time.Millisecond)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !now.After(s.lastStamp) {
		now = s.lastStamp.Add(time.Millisecond)
	}
	s.lastStamp = now
	return now
}

// newName gives a file name that no other has, and that sorts by time.
func (s *Store) newName(at time.Time) string {
	return fmt.Sprintf("%s-%03d-%s", at.Format("20060102-150405"), at.Nanosecond()/int(time.Millisecond), s.copyID)
}
