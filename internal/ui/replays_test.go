package ui

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/world"
)

// rinkFile writes a DAT with a slide, a push, a chip and a ball, and gives its path and contents.
func rinkFile(t *testing.T, dir string) (string, []byte) {
	t.Helper()
	level := worldtest.Level(t, "#########  #@.__.$.#  #######O#  #3#X=...#  #.#####.#  #########", nil)
	level.Title, level.Password, level.Seconds = "Rink", "RINK", 100
	out, err := format.WritePack("rink.dat", format.PackOf(level))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "rink.dat")
	if err := os.WriteFile(path, out.Files[0].Data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path, out.Files[0].Data
}

// winRink plays the level by holding keys, bumps and all, and leaves its list of replays open.
func winRink(t *testing.T, path string, rules world.Ruleset) *uitest.Driver {
	t.Helper()
	d := launchGame(t, store.InMemory(), Launch{Path: path, Level: 1, Rules: rules})
	d.Hold(7, input.North)
	d.Hold(130, input.East)
	d.Hold(60, input.South)
	d.Hold(100, input.West)
	waitFor(t, d, "the win", func() bool { return d.Shows("Level complete") })
	d.Press(input.Back, input.Replays)
	return d
}

func exportFirst(d *uitest.Driver, button string) (name string, data []byte) {
	clear(d.Host.Saved)
	d.Press(input.Confirm)
	d.Click(button)
	d.Expect("Saved as")
	d.Press(input.Back)
	name = slices.Collect(maps.Keys(d.Host.Saved))[0]
	return name, d.Host.Saved[name]
}

func drop(d *uitest.Driver, name string, data []byte) {
	d.Host.Dropped = []format.Input{{FS: fstest.MapFS{name: {Data: data}}, Name: name}}
	d.Wait(3)
}

func TestTileWorldAcceptsAWinPlayedByKeys(t *testing.T) {
	path, dat := rinkFile(t, t.TempDir())
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		_, tws := exportFirst(winRink(t, path, rules), "Export for Tile World (.tws)")
		if valid, invalid := tworld.Verify(t, dat, tws); valid != 1 || invalid != 0 {
			t.Errorf("under %v Tile World finds %d valid and %d invalid", rules, valid, invalid)
		}
	}
}

func TestADroppedReplayFindsItsPackAndCountsOnceAdded(t *testing.T) {
	path, _ := rinkFile(t, t.TempDir())
	winner := winRink(t, path, world.Lynx)
	for _, button := range []string{"Export for Tile World (.tws)", "Export in our format (.toml)"} {
		name, data := exportFirst(winner, button)
		d := launchGame(t, store.InMemory(), Launch{})
		drop(d, name, data)
		d.Expect("open the pack first")

		d = launchGame(t, store.InMemory(), Launch{Path: path, Rules: world.Lynx})
		drop(d, name, data)
		d.Expect("1 of 1 win", "1. Rink")
		d.Press(input.Back)
		d.Expect("0 of 1 won")
		drop(d, name, data)
		d.Click("Add the wins to my records")
		d.Press(input.Back)
		d.Expect("1 of 1 won")
		d.Click("Replays")
		d.Expect("An imported win")
	}
}

func TestAReplayThatDoesNotWinIsNotAdded(t *testing.T) {
	path, _ := rinkFile(t, t.TempDir())
	d := launchGame(t, store.InMemory(), Launch{Path: path, Level: 1, Rules: world.MS})
	d.Hold(30, input.East)
	d.Press(input.Restart, input.Replays)
	d.Expect("A recent attempt", "Not won")
	name, data := exportFirst(d, "Export in our format (.toml)")
	drop(d, name, data)
	d.Click("Add the wins to my records")
	if d.Expect("0 of 1 win", "does not win"); d.Shows("Added") {
		t.Error("nothing should have been added")
	}
}

func TestAnotherPacksTextReplaysAreRefusedAndNotShownAsLost(t *testing.T) {
	path, _ := rinkFile(t, t.TempDir())
	name, data := exportFirst(winRink(t, path, world.MS), "Export in our format (.toml)")
	d := launchGame(t, store.InMemory(), Launch{Level: 1}) // the campaign has a level of the rink's number
	skipStory(d)
	d.Press(input.Replays)
	drop(d, name, data)
	if d.Expect("none of its replays is for"); d.Shows("does not win") {
		t.Errorf("the replay is shown as a losing one: %s", d.Read())
	}
	campaign := must(d.Library.Pack(library.BuiltIn()[0]))
	if _, err := gameplay.Theatre(campaign).OpenData(&d.Context, name, data); !errors.Is(err, format.ErrOtherPack) {
		t.Errorf("opening it in the campaign gives %v", err)
	}
}

func TestTheCommandLinePlaysAReplay(t *testing.T) {
	dir := t.TempDir()
	path, _ := rinkFile(t, dir)
	name, data := exportFirst(winRink(t, path, world.MS), "Export for Tile World (.tws)")
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
		t.Fatal(err)
	}
	d := launchGame(t, store.InMemory(), Launch{Path: path, Replays: filepath.Join(dir, name), Level: 1})
	viewer := d.Top().(*replayviewer.Viewer)
	waitFor(t, d, "the win", func() bool { return viewer.Outcome() == world.Won })
	d.Press(input.Back)
	d.Expect("1 of 1 win")
	shoot(d, "replay-file")
}

func TestTheViewerSeeksStepsAndHandsOver(t *testing.T) {
	d := launchCampaign(t, 6, world.MS)
	play := d.Top().(*gameplay.Screen)
	d.ChangeSettings(func(s *store.Settings) { s.Preset = store.TileWorldKeys })
	d.Key("Tab")
	viewer := d.Top().(*replayviewer.Viewer)
	d.Press(input.Wait, input.First, input.Right, input.Right, input.TickBack)
	d.Pad(input.PadRB)
	d.Click("On a tick")
	if d.Wait(30); viewer.Steps() != 12 {
		t.Errorf("three moves on, a tick back and a tick on is step %d, want 12", viewer.Steps())
	}
	d.Press(input.Faster, input.Wait)
	if d.Wait(56); viewer.Steps() < 46 || viewer.Steps() > 49 {
		t.Errorf("a second at double speed reaches step %d, want about 48", viewer.Steps())
	}
	d.ClickAt(paint.Pt(895, d.Find("Faster").Center().Y))
	if got := viewer.Steps() * 10 / viewer.Len(); got != 4 && got != 5 {
		t.Errorf("the middle of the seek bar is step %d of %d", viewer.Steps(), viewer.Len())
	}
	shoot(d, "viewer")
	d.Press(input.Inspector)
	shoot(d, "viewer-inspector")
	at := viewer.Steps()
	d.Press(input.TakeOver)
	if game := play.Game(); d.Top() != play || game.Steps() != at || !game.Aided() {
		t.Errorf("play should go on, aided, from step %d, not %d", at, game.Steps())
	}
	d.Press(input.Replays)
	d.Expect("The level's own solutions", "In progress")
	shoot(d, "replays")
}

func TestTheViewerPlaysThroughAFight(t *testing.T) {
	d := launchCampaign(t, 4, world.Steam)
	d.Press(input.Solution, input.Faster, input.Faster, input.Faster)
	viewer := d.Top().(*replayviewer.Viewer)
	waitFor(t, d, "the second round", func() bool { return d.Shows("Round 2") })
	d.Press(input.Wait)
	shoot(d, "viewer-fight")
	d.Press(input.Left)
	d.Expect("Round 1")
	d.Press(input.Right, input.Right)
	d.Expect("Round 2")
	d.Press(input.Wait)
	waitFor(t, d, "the win", func() bool { return viewer.Outcome() == world.Won })
}

func TestYourDataMovesEverythingAndBringsTileWorldOver(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TWORLDDIR", dir)
	t.Setenv("HOME", dir)
	path, _ := rinkFile(t, dir)
	_, tws := exportFirst(winRink(t, path, world.MS), "Export for Tile World (.tws)")
	if err := os.WriteFile(filepath.Join(dir, "rink.dat.tws"), tws, 0o644); err != nil {
		t.Fatal(err)
	}
	d := launchGame(t, store.InMemory(), Launch{})
	d.Click("Your data")
	shoot(d, "data")
	row := d.Find("rink")
	for _, l := range d.Labels() {
		if l.Text == "Import" && l.Rect.Y < row.Bottom() && l.Rect.Bottom() > row.Y {
			row = l.Rect
		}
	}
	d.ClickAt(row.Center())
	d.Expect("1 of 1 solutions win")
	d.Click("Export everything")
	d.Press(input.Back) // leaving does not lose it
	export := d.Host.Saved[store.ExportName]

	elsewhere := launchGame(t, store.InMemory(), Launch{})
	drop(elsewhere, "saves.zip", export[:len(export)/2])
	elsewhere.Expect("cannot be opened")
	drop(elsewhere, "saves.zip", export)
	elsewhere.Expect("were merged")
	packs := elsewhere.Store.Library()
	if len(packs) != 1 || !strings.EqualFold(packs[0].Title, "rink") {
		t.Fatalf("the library holds %v, want the rink", packs)
	}
	pack, err := elsewhere.Library.Pack(packs[0].Digest)
	if err != nil {
		t.Fatal(err)
	}
	if won, _ := pack.Totals(world.MS); won != 1 {
		t.Errorf("%d levels are won, want 1", won)
	}
}

func TestAVeryLongReplayHoldsUpNoFrame(t *testing.T) {
	const steps = 400_000
	level := worldtest.Level(t, "@X# ### e..", worldtest.Key{'e': "ball:E"})
	level.Number = 1
	level.Solutions = []world.Replay{{Rules: world.Lynx, Steps: steps + 8, Inputs: []world.TimedInput{{Step: steps, Input: world.Pressing(world.GoEast)}}}}
	d := launchGame(t, store.InMemory(), Launch{})
	gameplay.Try(&d.Context, level, world.Lynx)
	d.Finish()
	playing := d.Top()
	for _, key := range []input.Action{input.Solution, input.Replays} {
		d.Press(key)
		d.Expect("Checking the level's solutions")
		if d.Click("Cancel"); d.Top() != playing {
			t.Fatalf("Cancel leaves %s", d.Read())
		}
	}
	d.Press(input.Solution)
	waitFor(t, d, "the loading", func() bool { return d.Shows("Opening the replay") })
	d.Finish()
	viewer := d.Top().(*replayviewer.Viewer)
	if d.Press(input.Last); viewer.Outcome() != world.Won {
		t.Errorf("the end of the replay is step %d", viewer.Steps())
	}
	d.Press(input.CompareReplay)
	d.Expect("Comparing", "Cancel")
}

func TestRewindingAVeryLongAttemptHoldsUpNoFrame(t *testing.T) {
	if testing.Short() {
		t.Skip("the attempt takes seconds to play")
	}
	const steps = 6_020_000
	level := worldtest.Level(t, "@.X ### e..", worldtest.Key{'e': "ball:E"})
	level.Number = 1
	for _, key := range []input.Action{input.TickBack, input.Undo, input.Rewind} {
		attempt := must(play.Resume(level, &world.Replay{Rules: world.Lynx, Steps: steps, Inputs: []world.TimedInput{
			{Step: steps - 8, Input: world.Pressing(world.GoEast)}, {Step: steps - 7, Input: world.Pressing(0)},
		}}))
		d := launchGame(t, store.InMemory(), Launch{})
		game := gameplay.TakeOver(&d.Context, library.Trial(format.PackOf(level)), attempt).Game()
		d.Wait(2)
		var now time.Time
		d.Now = func() time.Time { now = now.Add(3 * time.Millisecond); return now } // a slow machine
		d.Devices.Down(d.In.Keymap()[key][0])
		if d.Wait(1); game.Steps() != steps || !d.Busy() {
			t.Fatalf("%v should still be under way, with the present unchanged, but it is step %d", key, game.Steps())
		}
		d.Hold(0)
		if d.Finish(); game.Steps() >= steps || game.Steps() < steps-8 {
			t.Errorf("%v goes to step %d", key, game.Steps())
		}
	}
}
