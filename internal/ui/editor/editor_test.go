package editor

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/check"
	"marchingorder/internal/corpus"
	"marchingorder/internal/corpus/tworld"
	"marchingorder/internal/format"
	"marchingorder/internal/format/share"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/platform"
	"marchingorder/internal/world"
)

// TestFromEmptyMapToSharedLink follows docs/editor.md, whose pictures are its shots.
func TestFromEmptyMapToSharedLink(t *testing.T) {
	d := newPack(t)
	d.drawRooms()
	d.addFight()
	d.Click("Level")
	d.fill("Title", "The Doorkeepers")

	d.Key("F7")
	d.win()
	d.Click("Done")
	d.Click("Check")
	d.until("No problems found")
	d.Expect("Won in")
	made := d.level()
	if result, err := play.Verify(made, made.Solution(world.Lynx)); err != nil || result.Outcome != world.Won || result.FightsWon != 1 {
		t.Fatalf("the solution that was kept gives %+v, %v", result, err)
	}

	dir := t.TempDir()
	d.Key("Ctrl+S")
	d.fill("Folder", dir)
	d.Click("DAT")
	d.Expect("Encounters are dropped")
	d.Click("Text")
	d.Expect("Nothing is lost")
	d.Click("Save The Doorkeepers.toml")
	d.Click("Close the editor")
	d.Host.Dropped = []platform.File{platform.OnDisk(filepath.Join(dir, "The Doorkeepers.toml"))}
	d.Wait(2)
	if !reflect.DeepEqual(d.level(), made) {
		t.Fatalf("reopened as\n%+v\nwant\n%+v", d.level(), made)
	}

	d.Host.Page = "https://example.org/game/"
	d.Click("Share")
	d.shot("editor-share")
	d.Click("Copy the link")
	code, isLink := strings.CutPrefix(d.Host.Clipboard, d.Host.Page+"#level=")
	shared, err := share.Decode(code)
	if !isLink || err != nil || shared.Digest() != made.Digest() || len(check.Level(shared)) > 0 {
		t.Fatalf("the link %q does not hold the level: %v", d.Host.Clipboard, err)
	}
}

func (d designer) drawRooms() {
	d.Click("Line")
	d.stroke(at(5, 1), at(5, 11))
	d.stroke(at(13, 1), at(13, 11))
	d.Click("Pencil")
	d.put("Red door", at(13, 6))
	d.put("Block", at(3, 4))
	d.put("Brown", at(4, 4))
	d.put("Trap", at(5, 6), at(1, 5))
	d.Click("Connect")
	d.stroke(at(4, 4), at(5, 5), at(5, 6))
	d.shot("editor-map")
	if want := []world.Link{{Button: at(4, 4), Target: at(5, 6)}}; !reflect.DeepEqual(d.level().Traps, want) {
		d.t.Fatalf("the links are %v, want %v", d.level().Traps, want)
	}
}

func (d designer) addFight() {
	d.Click("Fights")
	d.stroke(at(9, 6))
	d.press("More", 2)
	d.Click("Red key")
	d.Expect("3 of 3 placed")
	d.choose("Nobody")
	d.choose("Leader")
	d.choose("Turtle lab")
	d.Click("String")
	d.fill("Turtle string", "w3Fb2LEu4REoE")
	d.Expect("North 3 of 3 placed")
	d.shot("editor-lab")
	d.Press(input.Back)
	d.shot("editor-fight")
}

// win pushes the block onto the button, and takes the hints in the fight.
func (d designer) win() {
	d.walk(input.North, 2)
	d.walk(input.East, 1)
	d.walk(input.South, 2)
	d.walk(input.East, 6)
	for last := false; !last; {
		d.until("Play round")
		d.Press(input.Advise)
		d.until("Hint:")
		last = d.Shows("a win in 1 round")
		d.Press(input.March)
	}
	d.until("Move to carry on")
	d.walk(input.East, 5)
	d.until("Level complete!")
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
	d.put("Water", at(3, 3))
	d.Wait(draftDelay)
	if err := saves.Flush(); err != nil {
		t.Fatal(err)
	}

	again := arrive(t, store.Open(dir, time.Now))
	again.Click("Untitled")
	if !reflect.DeepEqual(again.editor().doc.Pack(), d.editor().doc.Pack()) {
		t.Fatalf("came back as\n%+v\nwant\n%+v", again.editor().doc.Pack(), d.editor().doc.Pack())
	}
	again.put("Fire", at(4, 4))
	again.Click("Close the editor")
	again.shot("drafts")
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
	d.Host.Dropped = []platform.File{platform.OnDisk(path)}
	write(`map = "@.X"`)
	write(`map = "@~X"`)
	d.expectCell(at(1, 0), "water")
	write(`map = "@~X`)
	d.Expect("not reloaded", "line 1")
	d.expectCell(at(1, 0), "water")
	d.Key("Ctrl+Z")
	d.expectCell(at(1, 0), "floor")

	d.stroke(at(1, 0))
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	d.Wait(2 * watchEvery)
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "@#X") || d.editor().doc.UndoName() != "Pencil" {
		t.Errorf("saved %q, and the last edit is %q", text, d.editor().doc.UndoName())
	}
}

func TestAPackIsSavedAsAFolderAndFollowed(t *testing.T) {
	d, dir := newPack(t), t.TempDir()
	d.Press(input.EditPack)
	d.Click("Add")
	d.fill("Pack title", "Toys")
	d.Press(input.Back)
	d.Click("Save")
	d.fill("Folder", dir)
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
	d.fill("Folder", dir)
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
			d.Host.Page, d.Host.Dropped = "https://example.org/", []platform.File{platform.OnDisk(corpus.Path(t, "classic/packs/"+name+".dat"))}
			d.Wait(2)
			d.Click("Save")
			d.Click("Save " + name + ".dat")
			saved[name] = d.Host.Saved[name+".dat"]
		}
		if valid, invalid := tworld.Verify(t, saved[name], corpus.Read(t, "classic/solutions/"+filepath.Base(tws))); valid != 149 || invalid != 0 {
			t.Errorf("%s: %d valid and %d invalid, want all 149 valid", filepath.Base(tws), valid, invalid)
		}
	}
}

func TestACodeIsPasted(t *testing.T) {
	d := newPack(t)
	d.put("Ice", at(3, 3))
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
