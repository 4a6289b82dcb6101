package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/platform"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/uitest"
	"marchingorder/internal/world"
	"marchingorder/internal/world/worldtest"
)

// toyFiles makes a folder with a pack, a cut-off copy of it, and junk.
func toyFiles(t *testing.T) string {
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
	d.Host.Dropped = []platform.File{platform.OnDisk(filepath.Join(toyFiles(t), "cut.dat"))}
	d.Wait(2)
	d.Expect("Part of this pack is damaged", "cut.dat: level 3")
	d.Press(input.Confirm, input.Confirm)
	d.Expect("Hoop", "Move to start")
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

type faulty struct{}

func (faulty) Update(*screen.Context) { panic("a sprung spring") }
func (faulty) Save(*screen.Context)   { panic("and another") }

func TestAPanicSavesTheAttemptAndAReport(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Path: filepath.Join(toyFiles(t), "toys.dat"), Level: 3})
	d.Press(input.East)
	d.Push(faulty{})
	var g guard
	if err := g.run(d.Stack, func() { d.Wait(1) }); err != nil {
		t.Fatal(err)
	}
	d.Wait(1)
	d.Expect("Something went wrong", "a sprung spring")
	crashes := d.Store.Crashes()
	if len(crashes) != 1 || !strings.Contains(crashes[0].Report, "faulty.Update") || len(crashes[0].Attempt.Replay.Inputs) == 0 {
		t.Errorf("the reports are %+v", crashes)
	}
	d.Press(input.Confirm, input.Confirm)
	d.Expect("Drum", "Move to carry on")
	if d.Push(faulty{}); g.run(d.Stack, func() { d.Wait(1) }) == nil {
		t.Error("a second panic at once does not end the game")
	}
}

func TestRandomInputNeverCrashes(t *testing.T) {
	dir := toyFiles(t)
	t.Chdir(dir)
	t.Setenv("HOME", dir)
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		// A page has no Quit, and no way into the disk of whoever runs the test.
		d := uitest.New(t, nil)
		d.Host.Page = "https://example.org/"
		if err := Start(d.Stack, Launch{}); err != nil {
			t.Fatal(err)
		}
		d.Wait(1)
		for range 700 {
			doSomething(d, random, dir)
		}
	}
}

func doSomething(d *uitest.Driver, random *rand.Rand, dir string) {
	somewhere := func() paint.Point {
		if labels := d.Labels(); len(labels) > 0 && random.IntN(3) > 0 {
			return labels[random.IntN(len(labels))].Rect.Center()
		}
		return paint.Pt(random.Float32()*d.Bounds().W, random.Float32()*d.Bounds().H)
	}
	switch n := random.IntN(100); {
	case n < 45:
		if a := input.Action(random.IntN(int(input.NumActions))); len(d.In.Keymap()[a]) > 0 {
			d.Hold(1+random.IntN(6), a)
		}
	case n < 60:
		d.Pad(1 << random.IntN(20))
	case n < 80:
		d.ClickAt(somewhere())
	case n < 88:
		d.Swipe(somewhere(), somewhere())
	case n < 94:
		d.Hold(40, input.East)
	case n < 97:
		d.Write("kite\x00é")
	case n < 98:
		d.Resize(320+random.IntN(1600), 320+random.IntN(800))
	default:
		name := [...]string{"toys.dat", "cut.dat", "junk.dat", "notes.txt", "missing", "."}[random.IntN(6)]
		d.Host.Dropped = []platform.File{platform.OnDisk(filepath.Join(dir, name))}
	}
}
