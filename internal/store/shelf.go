package store

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"strings"
)

// A shelf is a folder of files that each hold a T.
type shelf[T any] struct {
	folder string
	only   string // if not empty, the name of its one file
	keep   int    // if not 0, all but so many of the last names are deleted

	// merge gives what an import leaves, where there is already a file.
	merge func(mine, theirs T) T
	// blank, if not nil, gives the value of the keys that a file leaves out.
	blank func() T
	// attachment, if not nil, finds the bytes that are stored as they are, after the TOML.
	attachment func(*T) *[]byte
	// editable files are for people to read and edit, and so have no checksum.
	editable bool
}

// anyShelf is a shelf of any type. Its values are of type *T, or nil.
type anyShelf interface {
	owns(key string) bool
	keys(s *Store) []string
	isBulky() bool
	decode(data []byte) (any, error)
	encode(value any) ([]byte, error)
	encodeOver(old []byte, value any) ([]byte, error)
	mistakes(data []byte) []error
	merging(theirs any) change
	prune(s *Store)
}

// allShelves is in the order that an import writes them: what is referred to comes first.
func allShelves() []anyShelf {
	return []anyShelf{
		tilesetShelf(), settingsShelf(), packShelf(), libraryShelf(), ambushShelf(), winShelf(), progressShelf(),
		importedShelf(), referenceShelf(), fightShelf(), practiceShelf(), recentShelf(), unfinishedShelf(), draftShelf(), workbenchShelf(), tourShelf(), crashShelf(),
	}
}

// isPlainName reports whether a name is safe as part of a path on every system.
func isPlainName(name string) bool {
	const shortest, longest = 5, 120 // the names that Windows reserves are all shorter
	return len(name) >= shortest && len(name) <= longest && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// plainName gives a short name itself if it is safe, and otherwise a hash of it.
func plainName(name string) string {
	if isPlainName(name) && len(name) <= 40 {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:12])
}

func (sh shelf[T]) extension() string {
	if sh.attachment != nil {
		return ".bin"
	}
	return ".toml"
}

// key takes a name for which isPlainName holds.
func (sh shelf[T]) key(name string) string { return path.Join(sh.folder, name+sh.extension()) }

func (sh shelf[T]) owns(key string) bool {
	name := strings.TrimSuffix(path.Base(key), sh.extension())
	return isPlainName(name) && key == sh.key(name) && (sh.only == "" || name == sh.only)
}

func (sh shelf[T]) keys(s *Store) []string { return s.keys(sh.folder, sh) }

// isBulky reports whether values are too big to keep in memory once they are saved.
func (sh shelf[T]) isBulky() bool { return sh.attachment != nil }

func (sh shelf[T]) unbox(value any) (v T, ok bool) {
	if p, ok := value.(*T); ok {
		return *p, true
	}
	if sh.blank != nil {
		v = sh.blank()
	}
	return v, false
}

func (sh shelf[T]) get(s *Store, name string) (T, bool) { return sh.unbox(s.read(sh.key(name), sh)) }

// all gives every value, in the order of their names.
func (sh shelf[T]) all(s *Store) []T {
	var values []T
	for _, key := range sh.keys(s) {
		if v, ok := sh.unbox(s.read(key, sh)); ok {
			values = append(values, v)
		}
	}
	return values
}

func (sh shelf[T]) put(s *Store, name string, v T) {
	s.enqueue(sh.key(name), sh, edit{change: func(any) any { return &v }, replaces: true})
}

func (sh shelf[T]) remove(s *Store, name string) {
	s.enqueue(sh.key(name), sh, edit{change: func(any) any { return nil }, replaces: true})
}

// update queues a change, which must keep to the rules of that type.
func (sh shelf[T]) update(s *Store, name string, next func(T) T) {
	s.enqueue(sh.key(name), sh, edit{change: func(old any) any {
		v, _ := sh.unbox(old)
		v = next(v)
		return &v
	}})
}

func (sh shelf[T]) merging(theirs any) change {
	return func(old any) any {
		mine, ok := sh.unbox(old)
		if !ok {
			return theirs
		}
		if sh.merge != nil {
			imported, _ := sh.unbox(theirs)
			mine = sh.merge(mine, imported)
		}
		return &mine
	}
}

// prune deletes the oldest files, sparing any that it cannot read.
func (sh shelf[T]) prune(s *Store) {
	if sh.keep == 0 {
		return
	}
	keys := sh.keys(s)
	for _, key := range keys[:max(len(keys)-sh.keep, 0)] {
		err := s.backend.Update(key, func(old []byte) ([]byte, error) {
			_, err := sh.decode(old)
			return nil, err
		})
		s.mu.Lock()
		if f := s.files[key]; f != nil && err == nil {
			s.forgetIfClean(f)
		}
		s.mu.Unlock()
	}
}
