package format_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"marchingorder/internal/format"
	"marchingorder/internal/world"
)

func (f files) onDisk(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "p")
	if err := os.CopyFS(dir, f.fs()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func filesIn(t *testing.T, dir string) files {
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			found[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestSaveReplacesOnlyWhatItIsAllowedTo(t *testing.T) {
	before := files{"a": "old", "plain": "a file, and no folder"}
	dir := before.onDisk(t)
	path := filepath.Join(dir, "a")
	out := format.Output{Path: path, Files: []format.File{{Name: "a", Data: []byte("new")}, {Name: "b", Data: []byte("new")}}}
	unwritable := format.Output{Path: path, Files: append(slices.Clone(out.Files), format.File{Name: "plain/c"})}
	if err := format.Save(out, format.SaveOptions{}); !errors.Is(err, format.ErrExists) {
		t.Errorf("unasked: %v", err)
	}
	if err := format.Save(out, format.SaveOptions{Replace: true, Inputs: []string{dir + "/./a"}}); !errors.Is(err, format.ErrIsInput) {
		t.Errorf("over an input: %v", err)
	}
	if err := format.Save(unwritable, format.SaveOptions{Replace: true}); err == nil {
		t.Error("a file was written inside a file")
	}
	if got := filesIn(t, dir); !maps.Equal(got, before) {
		t.Fatalf("failures left %q", got)
	}
	if err := format.Save(out, format.SaveOptions{Replace: true}); err != nil || filesIn(t, dir)["a"] != "new" {
		t.Errorf("when told to: %v", err)
	}
}

func TestSavingATextPackChangesOnlyWhatChanged(t *testing.T) {
	before := files{
		"pack.toml":      "# Mine.\nlevels = ['one', 'typo', 'gone'] # first\n[[chapter]]\ntitle = 'Attic'\nprologue = 'Up.'\nlevels = 'attic/two'\n",
		"one.toml":       "# Opening.\n\n# More.\ntitle='One' # aside\nmap = '@#X'\n",
		"typo.toml":      "tme = 5\nmap = '@X'\n",
		"attic/two.toml": "map='@.X'  # short\r\n",
	}
	for name, tc := range map[string]struct {
		change  func(*world.Pack)
		changed files // the start of each file that differs
		losses  string
	}{
		"nothing": {func(*world.Pack) {}, files{}, "[]"},
		"a level": {func(p *world.Pack) { p.Levels[0].Seconds = 9 }, files{"one.toml": "# Opening.\n\n# More.\nversion = 1\n"},
			`[The comment "# aside" is dropped (level 1)]`},
		"its title": {func(p *world.Pack) { p.Levels[0].Title = "Uno" }, files{"one.toml": "# Opening."}, `[The comment "# aside" is dropped (level 1)]`},
		"the order": {func(p *world.Pack) {
			p.Levels[0], p.Levels[1] = p.Levels[1], p.Levels[0]
			p.Levels[0].Number, p.Levels[1].Number = 1, 2
		}, files{"pack.toml": "# Mine.\nversion = 1\ntitle = \"p\"\nlevels = [\"typo.toml\", \"one.toml\", \"gone.toml\"]"}, `[The comment "# first" is dropped]`},
	} {
		t.Run(name, func(t *testing.T) {
			dir := before.onDisk(t)
			pack, err := format.OpenPackFile(dir)
			if err != nil {
				t.Fatal(err)
			}
			tc.change(pack)
			out, err := format.WritePackAt(dir, pack)
			if err := errors.Join(err, format.Save(out, format.SaveOptions{Replace: true})); err != nil || fmt.Sprint(out.Losses) != tc.losses {
				t.Errorf("error %v, losses %v", err, out.Losses)
			}
			got, want := filesIn(t, dir), maps.Clone(before)
			for name, start := range tc.changed {
				want[name], got[name] = start, got[name][:min(len(start), len(got[name]))]
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAnUnreadablePackFileIsNotRewritten(t *testing.T) {
	dir := files{"pack.toml": "titel = 'P'"}.onDisk(t)
	if _, err := format.WritePackAt(dir, small(t, "A")); !strings.Contains(fmt.Sprint(err), `pack.toml: line 1: unknown key "titel"`) {
		t.Errorf("got %v", err)
	}
}

func TestALoneLevelHasThePlacementOfThePackBesideIt(t *testing.T) {
	before := files{"pack.toml": "[CombatPlacement]\nPlaceMonsterFar = 'x'\n", "a.toml": "map='@X'\n"}
	path := filepath.Join(before.onDisk(t), "a.toml")
	pack, bundle, err := format.BundleFile(path)
	if err != nil || pack.Levels[0].Ability["PlaceMonsterFar"] != "x" {
		t.Fatalf("got %+v (%v)", pack, err)
	}
	if again, err := format.ReadPack("any", bundle); err != nil || again.Levels[0].Ability["PlaceMonsterFar"] != "x" {
		t.Errorf("its bundle gives %+v (%v)", again, err)
	}
	if out, err := format.WritePackAt(path, pack); err != nil || string(out.Files[0].Data) != before["a.toml"] || len(out.Losses) > 0 {
		t.Errorf("saved as %q, losing %v (%v)", out.Files, out.Losses, err)
	}
}
