// Package library knows the packs that the player has, and how far they have got in each.
package library

import (
	"fmt"
	"path"
	"strings"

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

// A built-in pack is known by name, so that its progress outlasts a release that changes a level.
const builtInPrefix = "built-in-"

// BuiltIn gives the IDs of the game's own packs, the campaign first.
func BuiltIn() []world.Digest {
	var ids []world.Digest
	for _, folder := range levels.Folders() {
		ids = append(ids, world.Digest(builtInPrefix+folder))
	}
	return ids
}

// Pack gives the pack of that ID, and keeps it in memory.
func (l *Library) Pack(id world.Digest) (pack *Pack, err error) {
	if pack = l.open[id]; pack != nil {
		return pack, nil
	}
	if name, ok := strings.CutPrefix(string(id), builtInPrefix); ok {
		pack, err = l.readBuiltIn(name)
	} else {
		pack, err = l.readCopy(id)
	}
	if err == nil {
		l.open[id] = pack
	}
	return pack, err
}

// Peek is Pack for going through the whole library, whose packs take megabytes each:
// it keeps none of the player's that was not in memory already.
func (l *Library) Peek(id world.Digest) (*Pack, error) {
	if l.open[id] != nil || strings.HasPrefix(string(id), builtInPrefix) {
		return l.Pack(id)
	}
	return l.readCopy(id)
}

// Refresh forgets the packs that have been read, as after an import.
func (l *Library) Refresh() { clear(l.open) }

func (l *Library) readBuiltIn(folder string) (*Pack, error) {
	contents, err := format.OpenPack(levels.Files, folder)
	if err != nil {
		return nil, err
	}
	pack := l.wrap(contents, world.Digest(builtInPrefix+folder))
	// The first edition's progress is under the name that it had then, so the second's needs another.
	if current := path.Base(folder); folder == levels.FirstEdition(current) {
		pack.slot, pack.Title = world.Digest(builtInPrefix+current), pack.Title+" (first edition)"
	} else {
		pack.slot, pack.earlier = world.Digest(builtInPrefix+"second-"+folder), []world.Digest{world.Digest(builtInPrefix + levels.FirstEdition(folder))}
		pack.inherit(pack.ID, pack.earlier[0])
	}
	return pack, nil
}

func (l *Library) readCopy(id world.Digest) (*Pack, error) {
	file, ok := l.saves.PackFile(id)
	if !ok {
		return nil, fmt.Errorf("the pack is no longer in the library at %s: open its file again", l.saves.Location())
	}
	contents, err := format.ReadPack(file.Name, file.Data)
	if err != nil {
		return nil, err
	}
	pack := l.wrap(contents, id)
	for _, entry := range l.saves.Library() {
		if entry.Digest == id {
			pack.earlier = entry.Earlier
		}
	}
	return pack, nil
}

func (l *Library) wrap(contents *world.Pack, id world.Digest) *Pack {
	pack := newPack(contents, id, l.saves)
	pack.library = l
	return pack
}

// Remove takes a pack out of the library. Its records stay.
func (l *Library) Remove(id world.Digest) {
	l.saves.RemovePack(id)
	delete(l.open, id)
}
