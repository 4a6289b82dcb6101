// Package backend keeps named blocks of bytes: on disk, in a browser, or in memory.
package backend

import (
	"maps"
	"path"
	"slices"
	"sync"
)

// A Backend keeps files under keys of the form "name" or "folder/name", which
// its caller must see are safe as paths. It is safe for concurrent use, and any
// call may block.
type Backend interface {
	// Read gives a file's contents, or nil if there is no such file.
	Read(key string) ([]byte, error)
	// List gives the keys in a folder, sorted.
	List(folder string) ([]string, error)
	// Update passes a file's contents through edit, all or nothing, with no other
	// copy of the game coming between the reading and the writing.
	Update(key string, edit Edit) error
	// Where tells a person where to find a file, or the whole store for "".
	Where(key string) string
}

// An Edit gives a file's new contents from its old ones; nil is no file. If it
// fails, the file is left alone. It must not block.
type Edit func(old []byte) ([]byte, error)

// Memory is a Backend that lasts as long as the process. The zero Memory is empty.
type Memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

// Read implements Backend.
func (m *Memory) Read(key string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files[key], nil
}

// List implements Backend.
func (m *Memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(key string) bool { return path.Dir(key) != folder }), nil
}

// Update implements Backend.
func (m *Memory) Update(key string, edit Edit) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, err := edit(m.files[key])
	switch {
	case err != nil:
		return err
	case data == nil:
		delete(m.files, key)
	case m.files == nil:
		m.files = map[string][]byte{key: data}
	default:
		m.files[key] = data
	}
	return nil
}

// Where implements Backend.
func (m *Memory) Where(key string) string { return path.Join("memory", key) }

// Refused is the Backend of a platform that has nowhere to save. It is empty,
// and every change fails with its reason.
type Refused struct{ Reason error }

// Read implements Backend.
func (Refused) Read(string) ([]byte, error) { return nil, nil }

// List implements Backend.
func (Refused) List(string) ([]string, error) { return nil, nil }

// Update implements Backend.
func (r Refused) Update(string, Edit) error { return r.Reason }

// Where implements Backend.
func (Refused) Where(key string) string { return path.Join("memory", key) }
