package format

import (
	"cmp"
	"path"
	"strings"

	"marchingorder/internal/format/ccx"
	"marchingorder/internal/format/dac"
	"marchingorder/internal/format/dat"
	"marchingorder/internal/format/fault"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/world"
)

func (s *source) openDAT(name string, fixLynx bool) (*world.Pack, error) {
	data, err := s.dir.ReadFile(name)
	if err != nil {
		return nil, fault.In(s.label(name), err)
	}
	pack, err := dat.Read(s.label(name), data, dat.Options{FixLynx: fixLynx})
	if err != nil {
		return nil, err
	}
	pack.Title = stem(name)
	if story, ok := s.dir.Find(strings.TrimSuffix(name, path.Ext(name)) + ".ccx"); ok && story != name && !s.skipCCX {
		text, err := s.readText(story)
		if err == nil {
			err = ccx.Apply(text, pack)
		}
		if err != nil {
			pack.Warnings = append(pack.Warnings, fault.In(s.label(story), err))
		}
	}
	return pack, nil
}

func (s *source) readDAC(name string) (dac.Settings, error) {
	text, err := s.readScript(name)
	if err != nil {
		return dac.Settings{}, err
	}
	return dac.Read(text)
}

// openDAC finds a DAC's pack beside it or in ../data (Formats 2.2).
func (s *source) openDAC(name string) (*world.Pack, error) {
	settings, err := s.readDAC(name)
	if err != nil {
		return nil, err
	}
	// Where there are both, Tile World would take the one that the settings point at.
	folders := []string{"../data", "."}
	if settings.Beside || !strings.EqualFold(path.Base(path.Dir(name)), "sets") {
		folders = []string{".", "../data"}
	}
	for _, folder := range folders {
		if found, ok := s.dir.Find(path.Join(path.Dir(name), folder, settings.File)); ok {
			return s.openWith(found, settings)
		}
	}
	return nil, fault.Errorf(fault.Missing, "its pack %s is neither beside it nor in ../data", settings.File)
}

func (s *source) openWith(name string, settings dac.Settings) (*world.Pack, error) {
	pack, err := s.openDAT(name, settings.FixLynx)
	if err != nil {
		return nil, err
	}
	if pack.Rules != world.Steam { // a pack for PGChip needs its ice blocks
		pack.Rules = cmp.Or(settings.Rules, pack.Rules)
	}
	pack.LastLevel, pack.UsePasswords = settings.LastLevel, settings.UsePasswords
	return pack, nil
}

// openListedDAT opens a DAT file of a folder, with the DAC that names it. Of a
// DAC for each ruleset it takes the one for MS.
func (s *source) openListedDAT(pack string, dacs []string) (*world.Pack, error) {
	chosen := dac.Settings{UsePasswords: true}
	for _, name := range dacs {
		settings, err := s.readDAC(name)
		better := chosen.File == "" || chosen.Rules == world.Lynx && settings.Rules != world.Lynx
		if err == nil && better && packdir.SameName(settings.File, path.Base(pack)) {
			chosen = settings
		}
	}
	return s.openWith(pack, chosen)
}
