package site

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// A Pack is one that the site offers beside the built-in ones.
type Pack struct {
	Name   string // in links
	File   string // its name in the host's folder
	Title  string
	Levels int
	Digest world.Digest
	data   []byte // with all the files that go with it
}

const packPrefix = "pack-"

// Address gives the pack's file in the site.
func (p Pack) Address() string { return packPrefix + digest(p.data) + ".bin" }

// ReadPacks opens each pack in a folder, and gives them in the order of their
// names. Files that open as the same pack, such as a DAT and its DACs, give one.
func ReadPacks(dir string) ([]Pack, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	// The plainest name stands for a pack: CCLP1.dat comes before CCLP1-Lynx.dac.
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(len(a.Name()), len(b.Name())) })
	var packs []Pack
	for _, entry := range entries {
		file := entry.Name()
		if strings.HasPrefix(file, ".") || !entry.IsDir() && !format.KindByName(file).IsPack() {
			continue
		}
		pack, err := readPack(dir, entry)
		if err != nil {
			return nil, err
		}
		named := slices.IndexFunc(packs, func(p Pack) bool { return p.Name == pack.Name })
		switch {
		case slices.ContainsFunc(packs, func(p Pack) bool { return p.Digest == pack.Digest }):
		case named >= 0 && format.KindByName(packs[named].File) == format.DAC && format.KindByName(file) == format.DAT:
		case named >= 0 || slices.Contains(levels.Folders(), pack.Name):
			return nil, fmt.Errorf("%s: another pack is called %q in links: rename this one", filepath.Join(dir, file), pack.Name)
		default:
			packs = append(packs, pack)
		}
	}
	if len(packs) == 0 {
		return nil, fmt.Errorf("there is no pack in %s", dir)
	}
	slices.SortFunc(packs, func(a, b Pack) int { return cmp.Compare(a.Name, b.Name) })
	return packs, nil
}

func readPack(dir string, entry os.DirEntry) (Pack, error) {
	file, name := entry.Name(), entry.Name()
	if !entry.IsDir() {
		name = strings.TrimSuffix(file, filepath.Ext(file))
	}
	pack, data, err := format.BundleFile(filepath.Join(dir, file))
	if err != nil {
		return Pack{}, err
	}
	return Pack{
		Name: strings.ToLower(name), File: file, Title: cmp.Or(pack.Title, name),
		Levels: len(pack.Levels), Digest: pack.Digest(), data: data,
	}, nil
}
