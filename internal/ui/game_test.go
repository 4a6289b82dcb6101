package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// toyFiles makes a folder with a pack, a cut-off copy of it, and junk.
func toyFiles(t testing.TB) string {
	t.Helper()
	pack := &world.Pack{Title: "toys", Rules: world.MS}
	for i, title := range []string{"Hoop", "Kite", "Drum"} {
		level := worldtest.Level(t, "@"+strings.Repeat(".", i)+"$=X#~", nil)
		level.Number, level.Title, level.Password = i+1, title, strings.ToUpper(title)
		pack.Levels = append(pack.Levels, level)
	}
	out, err := format.WritePack("toys.dat", pack)
	if err != nil {
		t.Fatal(err)
	}
	dir, whole := t.TempDir(), out.Files[0].Data
	for name, data := range map[string][]byte{"toys.dat": whole, "cut.dat": whole[:len(whole)-40], "junk.dat": []byte("junk"), "notes.txt": nil} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func launchGame(t testing.TB, saves *store.Store, launch Launch) *uitest.Driver {
	t.Helper()
	d := uitest.WithStore(t, saves, nil)
	if err := Start(d.Stack, launch); err != nil {
		t.Fatal(err)
	}
	d.Wait(2)
	return d
}

func TestOpenInTheFileBrowserAndContinueWithoutTheFile(t *testing.T) {
	dir, saves := toyFiles(t), store.InMemory()
	d := launchGame(t, saves, Launch{})
	d.Press(input.Open, input.Open)
	d.Write(dir)
	d.Press(input.Confirm)
	if d.Shows("notes.txt") {
		t.Error("a file that is no pack is listed")
	}
	d.Click("junk.dat")
	d.Expect("That file cannot be opened", "junk.dat")
	d.Click("OK")
	d.Click("toys.dat")
	d.Expect("0 of 3 won under MS")
	d.Press(input.Confirm)
	d.Hold(60, input.East)
	d.Wait(70)
	d.Press(input.Confirm, input.East, input.Levels)
	d.Expect("1 of 3 won under MS")

	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	d = launchGame(t, saves, Launch{})
	d.Expect("2. Kite")
	d.Click("Continue")
	d.Expect("Move to carry on")
	d.Press(input.Levels, input.Back, input.Levels, input.Remove, input.Confirm)
	if len(saves.Library()) != 0 {
		t.Errorf("the pack was not removed: %s", d.Read())
	}
}

func TestADamagedPackIsReportedAndStillPlays(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	d.Host.Dropped = []format.Input{format.OnDisk(filepath.Join(toyFiles(t), "cut.dat"))}
	d.Wait(2)
	d.Expect("Part of this pack is damaged", "cut.dat: level 3")
	d.Press(input.Confirm, input.Confirm)
	d.Expect("Hoop", "Move to start")
}

func TestTheTitleComesToRestWhenLeftAlone(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	moves := func() bool {
		before := d.Snapshot()
		d.Wait(10)
		return !slices.Equal(before.Pix, d.Snapshot().Pix)
	}
	if d.Wait(60); !moves() {
		t.Error("the band should be marching")
	}
	if d.Wait(30 * 60); moves() {
		t.Error("the band should have halted")
	}
	d.Key("F9")
	if !moves() {
		t.Error("any key should set it off again")
	}
}

func TestLaunchAtALevel(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Path: filepath.Join(toyFiles(t), "toys.dat"), Level: 3, Rules: world.Steam})
	d.Expect("LEVEL 3", "Drum", "Steam")
}

func TestAGamepadAloneWins(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Path: filepath.Join(toyFiles(t), "toys.dat")})
	d.Pad(input.PadA, input.PadStart, input.PadUp, input.PadLeft, input.PadUp, input.PadA, input.PadB)
	d.Expect("Hoop", "1/2×", "TURN-BASED", "LT")
	for range 3 {
		d.Pad(input.PadRight)
		d.Wait(70)
	}
	d.Expect("Level complete!", "aided")
	d.Pad(input.PadA)
	d.Expect("Kite")
}
