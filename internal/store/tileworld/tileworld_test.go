package tileworld_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"marchingorder/internal/store/tileworld"
)

func TestSolutionsAreMatchedToTheirPacks(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"game/data/Keep.DAT":           {},
		"game/data/attic.ccl":          {},
		"game/data/notes.txt":          {},
		"game/sets/tower.dac":          {Data: []byte("file=keep.dat\r\nruleset=lynx\r\n")},
		"game/save/keep.dat.tws":       {},
		"home/keep.dat":                {},
		"home/tower.dac.tws":           {},
		"home/attic.ccl-lynx.dac.tws":  {},
		"home/Attic-MS.dac.tws":        {},
		"home/something-else.dac.tws":  {},
		"home/folder.dat/not-searched": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	at := func(name string) string { return filepath.Join(dir, name) }
	want := tileworld.Found{
		Packs: []tileworld.Pack{
			{Path: at("game/data/attic.ccl"), Sets: []tileworld.Set{
				{Path: at("game/data/attic.ccl"), Solutions: []string{at("home/Attic-MS.dac.tws"), at("home/attic.ccl-lynx.dac.tws")}},
			}},
			{Path: at("game/data/Keep.DAT"), Sets: []tileworld.Set{
				{Path: at("game/sets/tower.dac"), Solutions: []string{at("home/tower.dac.tws")}},
				{Path: at("game/data/Keep.DAT"), Solutions: []string{at("game/save/keep.dat.tws")}},
			}},
		},
		Strays: []string{at("home/something-else.dac.tws")},
	}
	if d := cmp.Diff(want, tileworld.FindIn(at("game"), at("missing"), at("home"), at("game/save"))); d != "" {
		t.Errorf("-want +got:\n%s", d)
	}
}

func TestTileWorldsOwnVariablesComeFirst(t *testing.T) {
	t.Setenv("TWORLDDIR", "")
	t.Setenv("TWORLDSAVEDIR", "saves")
	if folders := tileworld.UsualFolders(); folders[0] != "saves" || !slices.Contains(folders, "/usr/share/games/tworld") {
		t.Errorf("folders = %q", folders)
	}
}
