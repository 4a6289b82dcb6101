package store

import (
	"slices"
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
	// Earlier names the older copies whose place it took, the latest first. Their
	// files are kept, so that the wins of levels that have changed can be watched.
	Earlier []world.Digest `toml:"earlier,omitempty"`
}

func libraryShelf() shelf[LibraryPack] {
	return shelf[LibraryPack]{folder: "library", merge: func(mine, theirs LibraryPack) LibraryPack {
		entry := later(mine, theirs, mine.Opened, theirs.Opened)
		for _, edition := range slices.Concat(mine.Earlier, theirs.Earlier) {
			if !slices.Contains(entry.Earlier, edition) {
				entry.Earlier = append(slices.Clip(entry.Earlier), edition)
			}
		}
		return entry
	}}
}

func packShelf() shelf[Upload] { return shelf[Upload]{folder: "packs", attachment: uploadData} }

// AddPack puts a pack at the head of the library, with the one file that opens as
// it: a zip, if it came as several. It takes the place of the older copy, unless that is
// "", and gives the pack's entry.
func (s *Store) AddPack(pack *world.Pack, file Upload, older world.Digest) LibraryPack {
	entry := LibraryPack{Digest: pack.Digest(), Title: pack.Title, Author: pack.Author, Levels: len(pack.Levels), Opened: s.stamp()}
	for _, id := range []world.Digest{older, entry.Digest} {
		was, _ := libraryShelf().get(s, plainName(string(id)))
		for _, edition := range append([]world.Digest{id}, was.Earlier...) {
			if edition != "" && edition != entry.Digest && !slices.Contains(entry.Earlier, edition) {
				entry.Earlier = append(entry.Earlier, edition)
			}
		}
	}
	name := plainName(string(entry.Digest))
	packShelf().put(s, name, file)
	// A pack is not listed on disk unless it is there to be opened.
	s.enqueue(libraryShelf().key(name), libraryShelf(), edit{
		change: func(any) any { return &entry }, replaces: true, after: packShelf().key(name),
	})
	if older != "" && older != entry.Digest {
		s.enqueue(libraryShelf().key(plainName(string(older))), libraryShelf(), edit{
			change: func(any) any { return nil }, replaces: true, after: libraryShelf().key(name),
		})
	}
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

// RemovePack takes a pack out of the library, with its older copies. Its progress
// stays, for when it is opened again.
func (s *Store) RemovePack(pack world.Digest) {
	entry, _ := libraryShelf().get(s, plainName(string(pack)))
	libraryShelf().remove(s, plainName(string(pack)))
	for _, id := range append([]world.Digest{pack}, entry.Earlier...) {
		if _, listed := libraryShelf().get(s, plainName(string(id))); !listed {
			packShelf().remove(s, plainName(string(id)))
		}
	}
}
