package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"path"
	"slices"
)

// A change gives a file's new value from its old one, which it leaves alone. Nil
// is no file. A change is applied in memory and again to what is saved, perhaps
// more than once, so doing it twice must be the same as doing it once.
type change func(old any) any

// A file is what the Store knows of one key. The Store's mu guards it.
type file struct {
	key     string
	shelf   anyShelf
	loaded  bool
	value   any // if loaded: what is saved, with the pending changes applied
	pending []change
	writing int   // how many of the pending changes are being written
	after   *file // if not nil, this one waits until that one has been written
}

func (s *Store) fileAt(key string, sh anyShelf) *file {
	f := s.files[key]
	if f == nil {
		f = &file{key: key, shelf: sh}
		s.files[key] = f
	}
	return f
}

func (s *Store) forgetIfClean(f *file) {
	if len(f.pending) == 0 && s.files[f.key] == f {
		delete(s.files, f.key)
	}
}

// settle takes what is known to be saved as the base of the file's value.
func (s *Store) settle(f *file, saved any) {
	f.value, f.loaded = applied(saved, f.pending), true
	if f.shelf.isBulky() {
		s.forgetIfClean(f)
	}
}

func applied(value any, changes []change) any {
	for _, c := range changes {
		value = c(value)
	}
	return value
}

// read gives a file's value, or nil.
func (s *Store) read(key string, sh anyShelf) any {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.fileAt(key, sh)
	if !f.loaded {
		var saved any
		s.unlocked(func() { saved = s.load(key, sh) })
		if !f.loaded { // or else a writing has meanwhile brought something newer
			s.settle(f, saved)
		}
	}
	return f.value
}

func (s *Store) unlocked(do func()) {
	s.mu.Unlock()
	defer s.mu.Lock()
	do()
}

// load takes a file that it cannot use for none, and reports it.
func (s *Store) load(key string, sh anyShelf) any {
	data, err := s.backend.Read(key)
	if err != nil {
		_ = s.report(err, "%s cannot be read: %v.", s.backend.Where(key), err)
		return nil
	}
	value, err := sh.decode(data)
	for _, mistake := range sh.mistakes(data) {
		_ = s.report(mistake, "%s: %v.", s.backend.Where(key), mistake)
	}
	if errors.Is(err, ErrNewer) {
		_ = s.reportNewer(key)
	} else if err != nil {
		s.enqueue(key, sh, edit{change: func(old any) any { return old }}) // writing sets it aside
	}
	return value
}

func (s *Store) reportNewer(key string) error {
	return s.report(ErrNewer, "%s was saved by a newer version of the game. It is left alone, and changes to it are not saved.", s.backend.Where(key))
}

// An edit is a change, and how it is to be queued.
type edit struct {
	change   change
	replaces bool   // the change ignores the old value, so earlier ones need not be kept
	after    string // a key whose pending changes must be written first
}

func (s *Store) enqueue(key string, sh anyShelf, e edit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.fileAt(key, sh)
	if len(f.pending) == 0 {
		s.queue = append(s.queue, f)
		s.indexes[path.Dir(key)].add(key)
	}
	if e.replaces {
		f.pending, f.loaded = f.pending[:f.writing:f.writing], true
	}
	f.pending, f.after = append(f.pending, e.change), s.files[e.after]
	if f.loaded {
		f.value = e.change(f.value)
	}
	if !s.scheduled {
		s.scheduled = true
		go s.flushIfScheduled()
	}
}

// flushIfScheduled does nothing if Flush got there first, so that nothing
// touches the disk once Flush has returned.
func (s *Store) flushIfScheduled() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.scheduled {
		_ = s.writeQueue() // its failures are in Problems
	}
}

// Flush waits until every change has been written, and gives the first failure.
// Changes that fail stay in memory, and are tried again with the next. Call it
// before the program ends.
func (s *Store) Flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.writeQueue()
}

// writeQueue is called with writing and mu held.
func (s *Store) writeQueue() error {
	s.scheduled = false
	var failure error
	for untried := slices.Clone(s.queue); ; {
		i := slices.IndexFunc(untried, func(f *file) bool { return f.after == nil || len(f.after.pending) == 0 })
		if i < 0 {
			return failure
		}
		failure = cmp.Or(failure, s.writePending(untried[i]))
		untried = slices.Delete(untried, i, i+1)
	}
}

// writePending is called with mu held, and lets go of it while it writes.
func (s *Store) writePending(f *file) (err error) {
	changes := f.pending
	f.writing = len(changes)
	var saved any
	s.unlocked(func() {
		if saved, err = s.write(f, changes); err == nil {
			f.shelf.prune(s)
		}
	})
	if f.writing = 0; err != nil {
		return err
	}
	if f.pending = slices.Clone(f.pending[len(changes):]); len(f.pending) == 0 {
		s.queue = slices.DeleteFunc(s.queue, func(other *file) bool { return other == f })
	}
	s.settle(f, saved)
	return nil
}

// errDamaged stops an update that would overwrite a damaged file.
var errDamaged = errors.New("it is damaged")

// write applies changes to what is saved, and gives the result.
func (s *Store) write(f *file, changes []change) (saved any, err error) {
	var damaged []byte // once not nil, contents that have been set aside
	var damage error
	edit := func(old []byte) ([]byte, error) {
		value, err := f.shelf.decode(old)
		if errors.Is(err, ErrNewer) {
			return nil, err
		} else if err != nil && (damaged == nil || !bytes.Equal(old, damaged)) {
			damaged, damage = old, err
			return nil, errDamaged
		}
		saved = applied(value, changes)
		return f.shelf.encodeOver(old, saved)
	}
	if err = s.backend.Update(f.key, edit); errors.Is(err, errDamaged) {
		if err = s.setAside(f.key, damaged, damage); err == nil {
			err = s.backend.Update(f.key, edit)
		}
	}
	if errors.Is(err, ErrNewer) {
		return nil, s.reportNewer(f.key)
	} else if err != nil {
		return nil, s.report(err, "Cannot save in %s: %v. Play goes on, but export your saves to keep them.", s.Location(), err)
	}
	return saved, nil
}

// setAside copies a damaged file to where nothing overwrites it.
func (s *Store) setAside(key string, data []byte, damage error) error {
	aside := fmt.Sprintf("damaged/%08x-%s", crc32.ChecksumIEEE(append([]byte(key), data...)), path.Base(key))
	if err := s.backend.Update(aside, func([]byte) ([]byte, error) { return data, nil }); err != nil {
		_ = s.report(damage, "%s is damaged (%v), and is left as it is.", s.backend.Where(key), damage)
		return err
	}
	_ = s.report(damage, "%s was damaged (%v). It has been set aside as %s.", s.backend.Where(key), damage, aside)
	return nil
}

// keys lists the files of a shelf that are saved or soon will be, sorted.
func (s *Store) keys(folder string, sh anyShelf) []string {
	// The queue comes first, so that a file written in between is in one list or the other.
	var keys []string
	s.mu.Lock()
	for _, f := range s.queue {
		keys = append(keys, f.key)
	}
	s.mu.Unlock()
	saved, err := s.backend.List(folder)
	if err != nil {
		_ = s.report(err, "%s cannot be read: %v.", s.backend.Where(folder), err)
	}
	keys = slices.DeleteFunc(append(keys, saved...), func(key string) bool { return !sh.owns(key) })
	slices.Sort(keys)
	return slices.Compact(keys)
}
