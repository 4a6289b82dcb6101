package store

import (
	"time"

	"marchingorder/internal/world"
)

// A LibraryPack is what the list of opened packs shows of one.
type LibraryPack struct {
	Digest world.Digest `toml:"digest"`
	Title  string       `toml:"title"`
	Author string       `toml:"author"`
	Levels int          `toml:"levels"`
	Opened time.Time    `toml:"opened"`
}

func libraryShelf() shelf[LibraryPack] {
	return shelf[LibraryPack]{folder: "library", merge: func(mine, theirs LibraryPack) LibraryPack {
		return later(mine, theirs, mine.Opened, theirs.Opened)
	}}
}

func packShelf() shelf[Upload] { return shelf[Upload]{folder: "packs", attachment: uploadData} }

// AddPack puts a pack at the head of the library, with the one file that opens as
// it: a zip, if it came as several. It gives the pack's entry.
func (s *Store) AddPack(pack *world.Pack, file Upload) LibraryPack {
	entry := LibraryPack{Digest: pack.Digest(), Title: pack.Title, Author: pack.Author, Levels: len(pack.Levels), Opened: s.stamp()}
	name := plainName(string(entry.Digest))
	packShelf().put(s, name, file)
	// A pack is not listed on disk unless it is there to be opened.
	s.enqueue(libraryShelf().key(name), libraryShelf(), edit{
		change: func(any) any { return &entry }, replaces: true, after: packShelf().key(name),
	})
	return entry
}

// Library lists the packs, the latest opened first.
func (s *Store) Library() []LibraryPack {
	return newestFirst(libraryShelf().all(s), func(p LibraryPack) time.Time { return p.Opened })
}

// PackFile gives the file of a pack in the library. It reads it each time.
func (s *Store) PackFile(pack world.Digest) (Upload, bool) {
	return packShelf().get(s, plainName(string(pack)))
}

// RemovePack takes a pack out of the library. Its progress stays, for when it is opened again.
func (s *Store) RemovePack(pack world.Digest) {
	libraryShelf().remove(s, plainName(string(pack)))
	packShelf().remove(s, plainName(string(pack)))
}
