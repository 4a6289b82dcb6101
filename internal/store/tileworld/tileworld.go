// Package tileworld finds the packs and solutions of a Tile World that is
// installed on this computer, so that they can be offered for import.
package tileworld

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/dac"
	"marchingorder/internal/format/textenc"
)

// A Pack is a DAT file, and the sets through which Tile World plays it.
type Pack struct {
	Path string
	Sets []Set // at least one; those with solutions come first
}

// A Set is one way of playing a pack, and the TWS files that Tile World keeps for it.
type Set struct {
	Path      string // of the DAC file that says how or, if there is none, of the DAT
	Solutions []string
}

// Name gives the name by which the player knows the pack.
func (p Pack) Name() string { return textenc.Line(stem(p.Path)) }

// Found is all that a search turned up.
type Found struct {
	Packs []Pack // by name
	// Strays are solutions whose pack is not in the same folders. They may be
	// for one that is in the game's library.
	Strays []string
}

// Find searches Tile World's usual folders. In a browser it finds nothing.
func Find() Found { return FindIn(UsualFolders()...) }

// UsualFolders lists where Tile World is installed, and where it saves.
func UsualFolders() []string {
	folders := []string{os.Getenv("TWORLDDIR"), os.Getenv("TWORLDSAVEDIR")}
	if home, err := os.UserHomeDir(); err == nil {
		for _, folder := range []string{".tworld", "Library/Application Support/Tile World", "Tile World", "tworld"} {
			folders = append(folders, filepath.Join(home, folder))
		}
	}
	for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA", "APPDATA"} {
		if dir := os.Getenv(variable); dir != "" {
			folders = append(folders, filepath.Join(dir, "Tile World"), filepath.Join(dir, "tworld"))
		}
	}
	folders = append(folders, "/usr/share/games/tworld", "/usr/share/tworld", "/usr/local/share/tworld")
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == "" })
}

// FindIn searches folders, and the data, sets and save folders inside each. Of
// two packs with one name it keeps the first.
func FindIn(folders ...string) Found {
	files := filesByKind(folders)
	var found Found
	for _, file := range files[format.DAT] {
		if found.pack(stem(file)) == nil {
			found.Packs = append(found.Packs, Pack{Path: file})
		}
	}
	slices.SortStableFunc(found.Packs, func(a, b Pack) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	for _, file := range files[format.DAC] {
		if pack := found.pack(packOf(file)); pack != nil {
			pack.Sets = append(pack.Sets, Set{Path: file})
		}
	}
	for _, file := range files[format.TWS] {
		if set := found.setOf(file); set != nil {
			set.Solutions = append(set.Solutions, file)
		} else {
			found.Strays = append(found.Strays, file)
		}
	}
	for i := range found.Packs {
		pack := &found.Packs[i]
		if len(pack.Sets) == 0 {
			pack.bareSet()
		}
		slices.SortStableFunc(pack.Sets, func(a, b Set) int { return min(len(b.Solutions), 1) - min(len(a.Solutions), 1) })
	}
	return found
}

// bareSet gives the set that is the DAT file by itself.
func (p *Pack) bareSet() *Set {
	if n := len(p.Sets); n == 0 || p.Sets[n-1].Path != p.Path {
		p.Sets = append(p.Sets, Set{Path: p.Path})
	}
	return &p.Sets[len(p.Sets)-1]
}

func (f Found) pack(name string) *Pack {
	for i := range f.Packs {
		if strings.EqualFold(stem(f.Packs[i].Path), name) {
			return &f.Packs[i]
		}
	}
	return nil
}

func filesByKind(folders []string) map[format.Kind][]string {
	files := map[format.Kind][]string{}
	seen := map[string]bool{}
	for _, folder := range folders {
		for _, inner := range []string{".", "data", "sets", "save"} {
			dir := filepath.Join(folder, inner)
			if seen[dir] {
				continue
			}
			seen[dir] = true
			entries, _ := os.ReadDir(dir) // most of these folders are not there
			for _, entry := range entries {
				name := filepath.Join(dir, entry.Name())
				if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
					kind := format.KindByName(entry.Name())
					files[kind] = append(files[kind], name)
				}
			}
		}
	}
	return files
}

// packOf gives the name of the pack that a DAC file is for, or "" if it cannot be read.
func packOf(file string) string {
	data, _ := format.ReadFile(file)
	settings, err := dac.Read(textenc.Windows(data))
	if err != nil {
		return ""
	}
	return stem(settings.File)
}

// setOf finds the set that a solution file is for. It is named after the one that
// was open: "CCLP1.dat.tws", "CCLP1-lynx.dac.tws" or "CCLP1.dat-lynx.dac.tws".
func (f Found) setOf(solutions string) *Set {
	name := strings.ToLower(stem(solutions))
	for _, pack := range f.Packs {
		if i := slices.IndexFunc(pack.Sets, func(s Set) bool { return strings.ToLower(filepath.Base(s.Path)) == name }); i >= 0 {
			return &pack.Sets[i]
		}
	}
	for _, suffix := range []string{".dac", "-ms", "-lynx", ".dat", ".ccl"} {
		name = strings.TrimSuffix(name, suffix)
	}
	if pack := f.pack(name); pack != nil {
		return pack.bareSet()
	}
	return nil
}

func stem(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }
