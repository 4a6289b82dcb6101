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

// A Pack is a DAT file, and the TWS files that Tile World keeps for it.
type Pack struct {
	Path      string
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
	for _, file := range files[format.TWS] {
		if pack := found.pack(packName(file, files[format.DAC])); pack != nil {
			pack.Solutions = append(pack.Solutions, file)
		} else {
			found.Strays = append(found.Strays, file)
		}
	}
	return found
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

// packName tells which pack a solution file is for. It is named after the set that
// was open: "CCLP1.dat.tws", "CCLP1-lynx.dac.tws" or "CCLP1.dat-lynx.dac.tws".
func packName(solutions string, dacs []string) string {
	set := stem(solutions)
	for _, file := range dacs {
		if !strings.EqualFold(filepath.Base(file), set) {
			continue
		}
		if data, err := format.ReadFile(file); err == nil {
			if settings, err := dac.Read(textenc.Decode(data)); err == nil {
				return stem(settings.File)
			}
		}
	}
	set = strings.ToLower(set)
	for _, suffix := range []string{".dac", "-ms", "-lynx", ".dat", ".ccl"} {
		set = strings.TrimSuffix(set, suffix)
	}
	return set
}

func stem(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }
