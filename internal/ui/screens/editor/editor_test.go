package editor

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/format/packdir"
	"marchingorder/internal/format/share"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

func TestFromEmptyMapToSharedLink(t *testing.T) {
	d := arrive(t, store.InMemory())
	d.DrawLevel()
	d.Win()
	made := d.level()
	if want := []world.Link{{Button: at(4, 4), Target: at(5, 6)}}; !reflect.DeepEqual(made.Traps, want) {
		t.Errorf("the links are %v, want %v", made.Traps, want)
	}
	if result, err := play.Verify(made, made.Solution(world.Lynx)); err != nil || result.Outcome != world.Won || result.FightsWon != 1 {
		t.Errorf("the solution that was kept gives %+v, %v", result, err)
	}
	if d.SaveAndReopen(); d.level() == made || !reflect.DeepEqual(d.level(), made) {
		t.Errorf("reopened as\n%+v\nwant\n%+v", d.level(), made)
	}
	const site = "https://example.org/game/"
	code, isLink := strings.CutPrefix(d.Link(site), site+"#level=")
	if shared, err := share.Decode(code); !isLink || err != nil || shared.Digest() != made.Digest() {
		t.Errorf("the link %q does not hold the level: %v", d.Host.Clipboard, err)
	}
}

func TestADraftSurvivesACrash(t *testing.T) {
	dir := t.TempDir()
	saves := store.Open(dir, time.Now)
	d := arrive(t, saves)
	d.Click("New pack")
	d.Wait(2 * draftDelay)
	if len(saves.Drafts()) > 0 {
		t.Error("a draft was kept before anything changed")
	}
	d.Put("Water", at(3, 3))
	d.Wait(draftDelay)
	if err := saves.Flush(); err != nil {
		t.Fatal(err)
	}

	again := arrive(t, store.Open(dir, time.Now))
	again.Click("Untitled")
	if !reflect.DeepEqual(again.editor().doc.Pack(), d.editor().doc.Pack()) {
		t.Fatalf("came back as\n%+v\nwant\n%+v", again.editor().doc.Pack(), d.editor().doc.Pack())
	}
	again.Put("Fire", at(4, 4))
	again.Click("Close the editor")
	again.ExpectLegible("drafts")
	again.Click("Delete the draft")
	again.Click("Delete")
	if again.Expect("Your work is kept here"); again.Store.Flush() != nil {
		t.Error("the store could not be written")
	}
}

func TestAnOutsideChangeIsReloaded(t *testing.T) {
	path, when := filepath.Join(t.TempDir(), "hall.toml"), time.Now()
	d := arrive(t, store.InMemory())
	write := func(text string) {
		when = when.Add(time.Second)
		if err := errors.Join(os.WriteFile(path, []byte(text), 0o644), os.Chtimes(path, when, when)); err != nil {
			t.Fatal(err)
		}
		d.Wait(watchEvery + 1)
	}
	write(`map = "@.X"`)
	d.Host.Dropped = []format.Input{format.OnDisk(path)}
	write(`map = "@.X"`)
	write(`map = "@~X"`)
	d.expectCell(at(1, 0), "water")
	write(`map = "@~X`)
	d.Expect("not reloaded", "line 1")
	d.expectCell(at(1, 0), "water")
	d.Key("Ctrl+Z")
	d.expectCell(at(1, 0), "floor")

	d.Stroke(at(1, 0))
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	d.Expect("Replace it?") // the file has something that the editor never read
	d.Click("Replace")
	d.Wait(2 * watchEvery)
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "@#X") || d.editor().doc.UndoName() != "Pencil" {
		t.Errorf("saved %q, and the last edit is %q", text, d.editor().doc.UndoName())
	}
}

func TestAPackIsSavedAsAFolderAndFollowed(t *testing.T) {
	d, dir := newPack(t), t.TempDir()
	d.Press(input.EditPack)
	d.Click("Add")
	d.Enter("Pack title", "Toys")
	d.Press(input.Back)
	d.Click("Save")
	d.Enter("Folder", dir)
	d.Click("Save Toys")
	if err := os.WriteFile(filepath.Join(dir, "Toys", "002-untitled.toml"), []byte(`map = "@&X"`), 0o644); err != nil {
		t.Fatal(err)
	}
	d.Wait(watchEvery + 1)
	d.expectCell(at(1, 0), "fire")
}

func TestSavingAsksBeforeReplacingAStrangersFile(t *testing.T) {
	d, dir := newPack(t), t.TempDir()
	path := filepath.Join(dir, "Untitled.c2m")
	if err := os.WriteFile(path, []byte("precious"), 0o644); err != nil {
		t.Fatal(err)
	}
	d.Click("Save")
	d.Enter("Folder", dir)
	d.Click("C2M")
	d.Click("Save Untitled.c2m")
	d.Click("Cancel")
	if data, _ := os.ReadFile(path); string(data) != "precious" {
		t.Fatal("the file was replaced")
	}
	d.Click("Save Untitled.c2m")
	d.Click("Replace")
	if _, err := format.OpenPackFile(path); err != nil || d.Top() != d.editor() {
		t.Errorf("the saved file gives %v, and the screen shows %s", err, d.Read())
	}
}

func TestCorpusPacksPassTileWorldAfterTheEditor(t *testing.T) {
	solutions, _ := filepath.Glob(filepath.Join(corpus.Path(t, "classic/solutions"), "*.tws"))
	if len(solutions) == 0 {
		t.Fatal("the corpus has no solutions")
	}
	saved := map[string][]byte{}
	for _, tws := range solutions {
		name, _, _ := strings.Cut(filepath.Base(tws), "-")
		if saved[name] == nil {
			d := arrive(t, store.InMemory())
			d.Host.Page, d.Host.Dropped = "https://example.org/", []format.Input{format.OnDisk(corpus.Path(t, "classic/packs/"+name+".dat"))}
			d.Wait(2)
			d.Click("Save")
			d.Expect("in a zip, with " + name + ".ccx")
			d.Click("Save " + name + ".dat")
			files, _, err := packdir.Unzip(d.Host.Saved[name+".dat.zip"])
			if err == nil {
				saved[name], err = files.ReadFile(name + ".dat")
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if valid, invalid := tworld.Verify(t, saved[name], corpus.Read(t, "classic/solutions/"+filepath.Base(tws))); valid != 149 || invalid != 0 {
			t.Errorf("%s: %d valid and %d invalid, want all 149 valid", filepath.Base(tws), valid, invalid)
		}
	}
}

func TestACodeIsPasted(t *testing.T) {
	d := newPack(t)
	d.Put("Ice", at(3, 3))
	d.Press(input.Share)
	d.Click("Copy the code")
	d.Press(input.Back)
	d.Click("Close the editor")
	d.Click("Paste a code")
	d.expectCell(at(3, 3), "ice")
	d.Click("Close the editor")
	d.Host.Clipboard = d.Host.Clipboard[:40]
	d.Click("Paste a code")
	d.Expect("That code cannot be opened")
}
