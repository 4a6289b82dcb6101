package store

import (
	"slices"
	"strings"

	"marchingorder/internal/world"
)

// A levelIndex lists the keys of a folder whose files' names end in a level's
// digest, by that ending. It spares a reading for each level that has no file,
// and finds the files that version 1 named after a pack as well.
type levelIndex map[string][]string

func lastWord(name string) string { return name[strings.LastIndexByte(name, '-')+1:] }

func (index levelIndex) add(key string) {
	if word := lastWord(key); index != nil && !slices.Contains(index[word], key) {
		index[word] = append(index[word], key)
	}
}

// ofLevel gives the values of the files that may be a level's, as of the last Refresh.
func (sh shelf[T]) ofLevel(s *Store, level world.Digest) []T {
	s.mu.Lock()
	index := s.indexes[sh.folder]
	if index == nil {
		index = levelIndex{}
		s.indexes[sh.folder] = index
		var listed []string
		s.unlocked(func() { listed = sh.keys(s) })
		for _, key := range listed {
			index.add(key)
		}
	}
	keys := slices.Sorted(slices.Values(index[lastWord(plainName(string(level)))+sh.extension()]))
	s.mu.Unlock()
	var values []T
	for _, key := range keys {
		if v, ok := sh.unbox(s.read(key, sh)); ok {
			values = append(values, v)
		}
	}
	return values
}

// refresh is Refresh for one shelf.
func (sh shelf[T]) refresh(s *Store) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, f := range s.files {
		if strings.HasPrefix(key, sh.folder+"/") {
			s.forgetIfClean(f)
		}
	}
	delete(s.indexes, sh.folder)
}
