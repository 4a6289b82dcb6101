package editor

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/world"
)

// A folder is a test's own, on the disk.
type folder struct {
	t    *testing.T
	path string
}

// write changes a file as another program would: later than anything that the editor has done.
func (f folder) write(name, text string) {
	f.t.Helper()
	path, later := filepath.Join(f.path, name), time.Now().Add(time.Minute)
	if err := errors.Join(os.WriteFile(path, []byte(text), 0o644), os.Chtimes(path, later, later)); err != nil {
		f.t.Fatal(err)
	}
}

func (f folder) read(name string) string {
	f.t.Helper()
	data, err := os.ReadFile(filepath.Join(f.path, name))
	if err != nil {
		f.t.Fatal(err)
	}
	return string(data)
}

func (d designer) drop(path string) {
	d.Host.Dropped = []format.Input{format.OnDisk(path)}
	d.Wait(2)
}

func editingLetters(t *testing.T) designer {
	t.Helper()
	d := arrive(t, store.InMemory())
	OpenCopy(&d.Context, lettered("AB"), 0)
	d.Wait(2)
	return d
}

func TestOneLevelIsNotSavedOverItsPackUnasked(t *testing.T) {
	d, dir := editingLetters(t), folder{t, t.TempDir()}
	d.Key("Ctrl+S")
	d.Enter("Folder", dir.path)
	d.Click("DAT")
	d.Click("Save Letters.dat")
	d.Stroke(at(3, 3))
	d.Key("Ctrl+S")
	if d.Click("Save Letters.dat"); d.Top() != d.editor() {
		t.Fatalf("the pack's own file is not simply saved again: %s", d.Read())
	}
	whole := dir.read("Letters.dat")

	d.Key("Ctrl+S")
	d.Click("Just this level")
	d.Expect("Save 1 - A.dat")
	d.Enter("Name", "Letters")
	d.Wait(judgeDelay)
	d.Click("Save Letters.dat")
	if d.Expect("Replace it?"); dir.read("Letters.dat") != whole {
		t.Error("the pack was replaced")
	}
}

func TestOneLevelDownloadsUnderItsOwnName(t *testing.T) {
	d := editingLetters(t)
	d.Host.Page = "https://example.org/"
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	d.Click("Just this level")
	d.Key("Ctrl+S")
	if got := slices.Sorted(maps.Keys(d.Host.Saved)); !slices.Equal(got, []string{"1 - A.toml", "Letters.toml.zip"}) {
		t.Errorf("the downloads are %q", got)
	}
}

func TestAFileThatHasChangedSinceIsNotReplacedUnasked(t *testing.T) {
	d, dir := newPack(t), folder{t, t.TempDir()}
	d.Key("Ctrl+S")
	d.Enter("Folder", dir.path)
	d.Click("C2M")
	d.Key("Ctrl+S")
	dir.write("Untitled.c2m", "another editor's work")
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	d.Expect("Replace it?", "Untitled.c2m")
}

const (
	soundLevel = "# The idea.\ntitle = 'Sound'\nmap = '@.X' # a corridor\n"
	typoLevel  = "title = 'Typo'\nsecnods = 9\nmap = '@$X'\n"
)

func packWithATypo(t *testing.T) folder {
	dir := folder{t, filepath.Join(t.TempDir(), "toys.v2")}
	if err := os.Mkdir(dir.path, 0o755); err != nil {
		t.Fatal(err)
	}
	dir.write("pack.toml", "title = 'Toys'\n")
	dir.write("a.toml", soundLevel)
	dir.write("b.toml", typoLevel)
	return dir
}

func TestSavingLeavesUnreadableAndUnchangedLevelsAlone(t *testing.T) {
	d, dir := arrive(t, store.InMemory()), packWithATypo(t)
	d.drop(dir.path)
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	if d.Top() != d.editor() || dir.read("a.toml") != soundLevel || dir.read("b.toml") != typoLevel {
		t.Fatalf("the files are now %q and %q, and the screen shows %s", dir.read("a.toml"), dir.read("b.toml"), d.Read())
	}
	d.Stroke(at(1, 0))
	d.Key("Ctrl+S")
	d.Expect("a corridor")
	d.ExpectLegible("save")
	d.Key("Ctrl+S")
	if text := dir.read("a.toml"); !strings.HasPrefix(text, "# The idea.") || !strings.Contains(text, "@#X") || dir.read("b.toml") != typoLevel {
		t.Errorf("the files are now %q and %q", text, dir.read("b.toml"))
	}
}

func TestAResumedDraftStillSparesAnUnreadableLevel(t *testing.T) {
	d, dir := arrive(t, store.New(new(disk), func() time.Time { return time.Now().Add(time.Hour) })), packWithATypo(t)
	d.drop(dir.path)
	d.Stroke(at(1, 0))
	d.Click("Close the editor")
	d.Click("Toys")
	d.Key("Ctrl+S")
	d.Key("Ctrl+S")
	if text := dir.read("a.toml"); !strings.HasPrefix(text, "# The idea.") || !strings.Contains(text, "@#X") || dir.read("b.toml") != typoLevel {
		t.Errorf("the files are now %q and %q", text, dir.read("b.toml"))
	}
	if pack, err := format.OpenPackFile(dir.path); err != nil || len(pack.Levels) != 2 || !strings.Contains(pack.Levels[1].Problem.Error(), "secnods") {
		t.Errorf("the pack no longer has the level with the typo: %v", err)
	}
}

func TestSaveListsWhatOfThePackAFormatDrops(t *testing.T) {
	d := editingLetters(t)
	d.editor().doc.EditPack("rules", func(p *world.Pack) { p.Rules = world.Steam })
	d.Key("Ctrl+S")
	d.Enter("Folder", t.TempDir())
	d.Click("Text")
	d.Expect("Nothing is lost")
	d.Click("DAT")
	d.Expect("no longer under Steam")
	d.Click("Text")
	d.Click("Just this level")
	d.Expect("no longer under Steam")
}

func TestAReloadKeepsWorkThatTheFileNeverHad(t *testing.T) {
	d, dir := arrive(t, store.InMemory()), folder{t, t.TempDir()}
	dir.write("hall.toml", `map = "@..X"`)
	d.drop(filepath.Join(dir.path, "hall.toml"))
	d.Stroke(at(1, 0))
	for _, picture := range []string{"@.~X", "@.&X"} {
		dir.write("hall.toml", `map = "`+picture+`"`)
		d.Wait(watchEvery + 1)
	}
	d.Save()
	var held []string
	for _, draft := range d.Store.Drafts() {
		pack, err := readDraft(draft)
		if err != nil {
			t.Fatal(err)
		}
		held = append(held, pack.Levels[0].At(at(1, 0)).String()+" "+pack.Levels[0].At(at(2, 0)).String())
	}
	if want := []string{"floor fire", "wall floor"}; !slices.Equal(held, want) {
		t.Errorf("the drafts hold %q, want %q", held, want)
	}
}
