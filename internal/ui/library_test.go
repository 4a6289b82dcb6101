package ui

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

// toyBox gives the files of a classic pack of four levels, whose second has that time
// limit: its DAT, a CCX, a DAC for Lynx, and a TWS that wins them all.
func toyBox(t *testing.T, seconds int) fstest.MapFS {
	t.Helper()
	pack := &world.Pack{Rules: world.MS, UsePasswords: true}
	var takes []replays.Take
	for i, title := range []string{"Hoop", "Kite", "Drum", "Doll"} {
		level := worldtest.Level(t, "@"+strings.Repeat(".", i)+"X", nil)
		level.Number, level.Title, level.Password, level.Seconds = i+1, title, strings.ToUpper(title), 100
		a, err := play.NewAttempt(level, world.Lynx, world.Setup{})
		for err == nil && a.Outcome() == world.Unfinished {
			a.Step(world.Pressing(world.GoEast))
		}
		pack.Levels, takes = append(pack.Levels, level), append(takes, replays.Take{Level: level, Replay: format.Stamp(level, a.Replay())})
	}
	var solutions []world.Replay
	for _, take := range takes {
		accepted, err := play.Accepted(take.Level, &take.Replay)
		if err != nil {
			t.Fatal(err)
		}
		solutions = append(solutions, accepted)
	}
	pack.Levels[1].Seconds = seconds
	dat, err := format.WritePack("toys.dat", pack)
	tws, err2 := format.WriteReplays("toys.tws", solutions)
	if err != nil || err2 != nil {
		t.Fatal(err, err2)
	}
	return fstest.MapFS{
		"toys.dat":      {Data: dat.Files[0].Data},
		"toys.tws":      {Data: tws.Files[0].Data},
		"toys-lynx.dac": {Data: []byte("file=toys.dat\nruleset=lynx\nlastlevel=3\n")},
		"toys.ccx":      {Data: []byte(`<levelset author="The Toymaker"><level number="1"><prologue><page>Once</page></prologue></level></levelset>`)},
	}
}

// dropFrom drops some of a folder's files together, and nothing else of it.
func dropFrom(d *uitest.Driver, box fstest.MapFS, names ...string) {
	dropped := fstest.MapFS{}
	for _, name := range names {
		dropped[name] = box[name]
		d.Host.Dropped = append(d.Host.Dropped, format.Input{FS: dropped, Name: name})
	}
	d.Wait(3)
}

func winToys(t *testing.T, saves *store.Store) *uitest.Driver {
	t.Helper()
	d := launchGame(t, saves, Launch{Rules: world.Lynx})
	dropFrom(d, toyBox(t, 100), "toys.tws", "toys.dat")
	d.Finish()
	d.Click("Add the wins to my records")
	d.Press(input.Back)
	d.Expect("4 of 4 won")
	return d
}

func onlyPack(t *testing.T, saves *store.Store) *library.Pack {
	t.Helper()
	entries := saves.Library()
	if len(entries) != 1 {
		t.Fatalf("the library holds %+v, want one pack", entries)
	}
	pack, err := library.New(saves).Pack(entries[0].Digest)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestAnUpdatedPackTakesItsOlderCopysPlaceAndKeepsItsWins(t *testing.T) {
	saves := store.InMemory()
	d := winToys(t, saves)
	dropFrom(d, toyBox(t, 200), "toys.dat")
	d.Expect("3 of 4 won", "takes the place of the one in your library", "1 level is")
	pack := onlyPack(t, saves)
	for i := range pack.Levels {
		if !pack.Unlocked(i) {
			t.Errorf("level %d is locked", i+1)
		}
	}
	d.Press(input.Right)
	d.Expect("Won under Lynx in an earlier edition")
	d.ExpectLegible("earlier-medal")
	d.Click("Earlier edition")
	d.Expect("4 of 4 won")
	d.Press(input.Right, input.Replays)
	d.Expect("2. Kite", "An imported win")
}

func TestWinsOutlastTheProgressAndAKillInMidImport(t *testing.T) {
	for writes := range int64(14) {
		m := new(machine)
		plug := m.plug()
		saves := store.New(plug, m.clock)
		d := launchGame(t, saves, Launch{Rules: world.Lynx})
		dropFrom(d, toyBox(t, 100), "toys.dat", "toys.tws")
		d.Finish()
		_ = saves.Flush()
		plug.writes.Store(writes)
		d.Click("Add the wins to my records")
		_ = saves.Flush()
		damaged, _ := m.List("progress")
		for _, key := range damaged {
			_ = m.Update(key, func([]byte) ([]byte, error) { return []byte("junk"), nil })
		}
		pack := onlyPack(t, store.New(m, m.clock))
		files, _ := m.List("wins")
		if won, _ := pack.Totals(world.Lynx); won != len(files) || len(pack.Replays().Wins(world.Lynx)) != won || writes == 13 && won != 4 {
			t.Errorf("after %d writes, %d levels are won and there are %d files of wins", writes, won, len(files))
		}
	}
}

func TestAPackKeepsItsCompanionsHoweverItComes(t *testing.T) {
	box := toyBox(t, 100)
	for name, drops := range map[string][][]string{
		"together":      {{"toys-lynx.dac", "toys.ccx", "toys.dat"}},
		"then bare":     {{"toys.dat", "toys-lynx.dac", "toys.ccx"}, {"toys.dat"}},
		"one at a time": {{"toys.dat", "toys.ccx"}, {"toys.dat", "toys-lynx.dac"}},
	} {
		d := launchGame(t, store.InMemory(), Launch{})
		for _, names := range drops {
			dropFrom(d, box, names...)
		}
		d.Expect("won under Lynx")
		if pack := onlyPack(t, d.Store); pack.Title != "toys" || pack.Rules != world.Lynx || len(pack.Levels[0].Prologue) != 1 || d.Shows("cannot be opened") {
			t.Errorf("%s: the library's copy is for %v, with the story %q", name, pack.Rules, pack.Levels[0].Prologue)
		}
	}
}

func pick(d *uitest.Driver, files fstest.MapFS) {
	folder := fstest.MapFS{}
	for name, file := range files {
		folder["picked/"+name] = file
	}
	d.Host.Page = "https://example.org/"
	d.Press(input.Open)
	d.Host.Picked(format.Input{FS: folder, Name: "picked"})
	d.Wait(2)
	d.Finish()
}

func TestLookingThroughTheLibraryKeepsNoPackInMemory(t *testing.T) {
	saves := store.InMemory()
	winToys(t, saves)
	l, id := library.New(saves), saves.Library()[0].Digest
	if first, second := must(l.Peek(id)), must(l.Peek(id)); first == second {
		t.Error("a pack that was only looked at has been kept")
	}
	if opened := must(l.Pack(id)); must(l.Peek(id)) != opened {
		t.Error("a pack that is open has been read again")
	}
}

func TestSolutionsPickedWithTheirPackAreOpened(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	pick(d, toyBox(t, 100))
	d.Expect("4 of 4 win")
}

func TestAFolderOfSeveralPacksOffersAChoice(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	pick(d, fstest.MapFS{"toys.dat": toyBox(t, 100)["toys.dat"], "games.dat": toyBox(t, 200)["toys.dat"]})
	d.Expect("Which pack?", "games.dat", "toys.dat")
	d.ExpectLegible("which-pack")
	d.Click("toys.dat: a DAT pack")
	if pack := onlyPack(t, d.Store); pack.Title != "toys" || pack.Levels[1].Seconds != 100 {
		t.Errorf("%s was opened", pack.Title)
	}
}

func TestAnImportFromTileWorldGoesThroughTheSetsDAC(t *testing.T) {
	dir, box := t.TempDir(), toyBox(t, 100)
	t.Setenv("TWORLDDIR", dir)
	t.Setenv("HOME", dir)
	err := os.CopyFS(dir, fstest.MapFS{
		"data/toys.dat": box["toys.dat"], "sets/toys-lynx.dac": box["toys-lynx.dac"], "save/toys-lynx.dac.tws": box["toys.tws"],
		"sets/a-toys-ms.dac": {Data: []byte("file=toys.dat\nruleset=ms\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	d := launchGame(t, store.InMemory(), Launch{})
	d.Click("Your data")
	row := d.Find("toys")
	for _, l := range d.Labels() {
		if l.Text == "Import" && l.Rect.Y < row.Bottom() && l.Rect.Bottom() > row.Y {
			row = l.Rect
		}
	}
	d.ClickAt(row.Center())
	d.Finish()
	d.Expect("4 of 4 solutions win")
	if pack := onlyPack(t, d.Store); pack.Rules != world.Lynx || pack.LastLevel != 3 {
		t.Errorf("the pack is for %v, and ends at level %d", pack.Rules, pack.LastLevel)
	}
}

func TestContinueLeadsToAReplayThatWasTakenOver(t *testing.T) {
	saves := store.InMemory()
	launchGame(t, saves, Launch{Level: 1}).Save()
	d := launchGame(t, saves, Launch{})
	dropFrom(d, toyBox(t, 100), "toys.dat", "toys.tws")
	d.Finish()
	d.Click("4. Doll")
	d.Press(input.TakeOver)
	steps := d.Top().(*gameplay.Screen).Game().Steps()
	d.Save()

	d = launchGame(t, saves, Launch{})
	d.Expect("toys  ·  4. Doll")
	d.Press(input.Confirm)
	if game := d.Top().(*gameplay.Screen).Game(); game.Rules() != world.Lynx || game.Steps() != steps || !game.Aided() {
		t.Errorf("play goes on under %v from step %d, want Lynx and %d", game.Rules(), game.Steps(), steps)
	}
}

func TestAnAmbushIsStoredAndItsReplayExported(t *testing.T) {
	row := strings.Repeat(".", 12) + "\n"
	d := launchMap(t, strings.Repeat(row, 3)+"@..........X\n"+strings.Repeat(row, 3), 0)
	d.Press(input.Ambush, input.Confirm, input.Back, input.Confirm)
	d.Finish()
	d.Hold(120, input.East)
	met := d.Top().(*gameplay.Screen).Game().Level()
	d.Press(input.Replays, input.Confirm)
	d.Click("Export with its level (.toml)")
	for name, data := range d.Host.Saved {
		level, err := leveltext.ReadLevel(name, data)
		if err != nil || level.Digest() != met.Digest() || len(level.Solutions) != 1 {
			t.Fatalf("%s is not the level with its ambush and the replay: %v", name, err)
		}
	}

	// What is stored is played, whatever the solver would now choose.
	pack := onlyPack(t, d.Store)
	stored := d.Store.Ambushes(pack.Levels[0].Digest(), 1)
	if len(d.Host.Saved) != 1 || len(stored) != 1 {
		t.Fatalf("%d exports and %d stored ambushes", len(d.Host.Saved), len(stored))
	}
	stored[0].Encounters = strings.Replace(stored[0].Encounters, `"Ambush"`, `"As stored"`, 1)
	d.Store.KeepAmbush(stored[0])
	if again := pack.Playable(pack.Levels[0]); again.Digest() != met.Digest() || again.Encounters[0].Name != "As stored" {
		t.Errorf("the level is played with %+v", again.Encounters)
	}
}
