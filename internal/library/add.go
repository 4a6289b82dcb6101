package library

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"marchingorder/internal/format"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// Add opens a file or folder as a pack, and keeps a copy of it. A DAT that comes without
// the CCX or the DAC that the library's copy has goes on with those.
func (l *Library) Add(file format.Input) (*Pack, error) {
	contents, data, err := file.Bundle()
	if err != nil {
		return nil, err
	}
	older := l.olderCopy(contents, data)
	for _, id := range []world.Digest{contents.Digest(), older} {
		kept, _ := l.saves.PackFile(id)
		if files := withCompanions(data, kept.Data); files != nil {
			if contents, data, err = (format.Input{FS: files, Name: "."}).Bundle(); err != nil {
				return nil, err
			}
		}
	}
	return l.keep(contents, store.Upload{Name: file.Name, Data: data}, older), nil
}

// Keep puts a pack in the library, with the one file that opens as it.
func (l *Library) Keep(contents *world.Pack, file store.Upload) *Pack {
	return l.keep(contents, file, "")
}

func (l *Library) keep(contents *world.Pack, file store.Upload, older world.Digest) *Pack {
	entry := l.saves.AddPack(contents, file, older)
	pack := l.wrap(contents, entry.Digest)
	pack.earlier, l.open[pack.ID] = entry.Earlier, pack
	if was := l.open[older]; was != nil && older != pack.ID {
		pack.inherit(older, older)
		pack.Update = describeUpdate(pack, was)
		l.saves.ChangeSettings(func(s *store.Settings) {
			if s.LastPack == older {
				s.LastPack = pack.ID
			}
		})
	}
	return pack
}

func describeUpdate(pack, was *Pack) string {
	changed := "1 level is"
	if n := len(pack.Levels) - pack.shared(was); n != 1 {
		changed = fmt.Sprintf("%d levels are", n)
	}
	return fmt.Sprintf("This copy of %s takes the place of the one in your library: %s new or changed. Your wins are kept.", pack.Title, changed)
}

// olderCopy finds the pack in the library that another is an update of, or gives "": one
// with its title, at least half of whose levels it still has. The same DAT with another
// DAC is no update, though Tile World's corrections for Lynx change some of its levels.
func (l *Library) olderCopy(contents *world.Pack, data []byte) world.Digest {
	fresh, id := newPack(contents, "", l.saves), contents.Digest()
	for _, entry := range l.saves.Library() {
		if entry.Digest == id || !strings.EqualFold(entry.Title, contents.Title) {
			continue
		}
		was, err := l.Pack(entry.Digest)
		if err != nil || 2*fresh.shared(was) < len(was.Levels) {
			continue
		}
		kept, _ := l.saves.PackFile(entry.Digest)
		if mine, theirs := filesOf(data)[format.DAT], filesOf(kept.Data)[format.DAT]; mine == nil || theirs == nil || !bytes.Equal(mine[0].Data, theirs[0].Data) {
			return entry.Digest
		}
	}
	return ""
}

// filesOf sorts the files of a bundle by their kinds, and drops their folders.
func filesOf(bundle []byte) map[format.Kind][]packdir.File {
	dir, _, err := packdir.Unzip(bundle)
	if err != nil {
		return nil
	}
	names, _ := dir.Files(".")
	files := map[format.Kind][]packdir.File{}
	for _, name := range names {
		if data, _ := dir.ReadFile(name); len(data) > 0 {
			kind := format.KindByName(name)
			files[kind] = append(files[kind], packdir.File{Name: path.Base(name), Data: data})
		}
	}
	return files
}

// withCompanions gives the files of a fresh bundle, with the CCX or DAC of a kept one
// where it has none. It gives nil if there is nothing to add.
func withCompanions(fresh, kept []byte) fstest.MapFS {
	now, was := filesOf(fresh), filesOf(kept)
	borrows := func(kind format.Kind) bool { return now[kind] == nil && was[kind] != nil }
	if len(now[format.DAT]) != 1 || len(was[format.DAT]) != 1 || !borrows(format.DAC) && !borrows(format.CCX) {
		return nil
	}
	dat := now[format.DAT][0]
	if borrows(format.DAC) {
		dat.Name, now[format.DAC] = was[format.DAT][0].Name, was[format.DAC] // the DAC knows it by that name
	}
	files := fstest.MapFS{dat.Name: {Data: dat.Data}}
	for _, dac := range now[format.DAC] {
		files[dac.Name] = &fstest.MapFile{Data: dac.Data}
	}
	if ccx := slices.Concat(now[format.CCX], was[format.CCX]); len(ccx) > 0 {
		files[strings.TrimSuffix(dat.Name, path.Ext(dat.Name))+".ccx"] = &fstest.MapFile{Data: ccx[0].Data}
	}
	return files
}

// InOrder takes files that were dropped together, and gives those to open, in order. A DAT
// opens its own CCX, a DAC overrules its DAT, and replays need the pack that they are for.
func InOrder(files []format.Input) []format.Input {
	hasDAT := slices.ContainsFunc(files, func(file format.Input) bool { return format.KindByName(file.Name) == format.DAT })
	var packs, settings, replays []format.Input
	for _, file := range files {
		switch kind := format.KindByName(file.Name); {
		case kind == format.DAC:
			settings = append(settings, file)
		case kind.IsReplays():
			replays = append(replays, file)
		case kind != format.CCX || !hasDAT:
			packs = append(packs, file)
		}
	}
	return slices.Concat(packs, settings, replays)
}
