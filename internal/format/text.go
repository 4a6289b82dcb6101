package format

import (
	"io/fs"
	"slices"

	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/world"
)

func (s *source) openTextLevel(name string) (*world.Pack, error) {
	level, err := leveltext.ReadLevelIn(s.dir, name)
	if err != nil {
		return nil, err
	}
	return PackOf(level), nil
}

// PackOf makes a pack of one level.
func PackOf(level *world.Level) *world.Pack {
	return &world.Pack{
		Title: level.Title, Author: level.Author, Levels: []*world.Level{level}, Lone: true,
		Rules: rulesNeeded(level), Ability: level.Ability,
	}
}

// rulesNeeded gives a default for a level that MS would not suit, and otherwise leaves the choice open.
func rulesNeeded(l *world.Level) world.Ruleset {
	switch {
	case len(l.MadeFor) > 0 && !slices.Contains(l.MadeFor, world.MS):
		return l.MadeFor[0]
	case len(l.MadeFor) == 0 && l.Dialect == world.SequelDialect:
		return world.Steam
	}
	return world.AnyRules
}

// openTextPack opens a folder with the given pack file. With none, it has all its levels.
func (s *source) openTextPack(folder string, packFile []byte) (*world.Pack, error) {
	pack, err := leveltext.ReadPack(withPackFile{s.dir.Sub(folder), packFile})
	if err == nil {
		completeTextPack(pack, folder)
	}
	return pack, err
}

// completeTextPack supplies the ruleset and the title that a pack's file leaves out.
func completeTextPack(pack *world.Pack, folder string) {
	if pack.Rules == world.AnyRules && len(pack.Levels) > 0 {
		pack.Rules = rulesNeeded(pack.Levels[0])
	}
	if pack.Title == "" && folder != "." {
		pack.Title = baseName(folder)
	}
}

// withPackFile lets a pack file be known by its content, whatever it is called.
type withPackFile struct {
	fs.FS
	packFile []byte
}

func (w withPackFile) ReadFile(name string) ([]byte, error) {
	if name == leveltext.PackFile {
		return w.packFile, nil
	}
	return fs.ReadFile(w.FS, name)
}
