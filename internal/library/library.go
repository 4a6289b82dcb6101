// Package library knows the packs that the player has, and how far they have got in each.
package library

import (
	"fmt"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// A Library is the built-in packs and those that the player has opened. It
// reads each only when it is first asked for.
type Library struct {
	saves *store.Store
	open  map[world.Digest]*Pack
}

// New makes the library that a store holds.
func New(saves *store.Store) *Library { return &Library{saves, map[world.Digest]*Pack{}} }

// A built-in pack is known by name, so that its records outlast a release that changes one level.
const builtInPrefix = "built-in-"

// BuiltIn gives the IDs of the game's own packs, the campaign first.
func BuiltIn() []world.Digest {
	var ids []world.Digest
	for _, folder := range levels.Folders() {
		ids = append(ids, world.Digest(builtInPrefix+folder))
	}
	return ids
}

// Pack gives the pack of that ID.
func (l *Library) Pack(id world.Digest) (*Pack, error) {
	if l.open[id] == nil {
		pack, err := l.read(id)
		if err != nil {
			return nil, err
		}
		l.open[id] = newPack(pack, id, l.saves)
	}
	return l.open[id], nil
}

func (l *Library) read(id world.Digest) (*world.Pack, error) {
	if i := slices.Index(BuiltIn(), id); i >= 0 {
		return format.OpenPack(levels.Files, levels.Folders()[i])
	}
	file, ok := l.saves.PackFile(id)
	if !ok {
		return nil, fmt.Errorf("the pack is no longer in the library at %s: open its file again", l.saves.Location())
	}
	return format.ReadPack(file.Name, file.Data)
}

// Add opens a file or folder as a pack, and keeps a copy of it.
func (l *Library) Add(file format.Input) (*Pack, error) {
	pack, data, err := bundle(file)
	if err != nil {
		return nil, err
	}
	return l.Keep(pack, store.Upload{Name: file.Name, Data: data}), nil
}

// bundle goes by the path if there is one, since a pack's other files may be in a folder beside its own.
func bundle(file format.Input) (*world.Pack, []byte, error) {
	if file.Path != "" {
		return format.BundleFile(file.Path)
	}
	return format.Bundle(file.FS, file.Name)
}

// Keep puts a pack in the library, with the one file that opens as it.
func (l *Library) Keep(pack *world.Pack, file store.Upload) *Pack {
	id := l.saves.AddPack(pack, file).Digest
	l.open[id] = newPack(pack, id, l.saves)
	return l.open[id]
}

// Remove takes a pack out of the library. Its records stay.
func (l *Library) Remove(id world.Digest) {
	l.saves.RemovePack(id)
	delete(l.open, id)
}
