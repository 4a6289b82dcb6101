package ui

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"marchingorder/internal/store"
	"marchingorder/internal/store/backend"
	"marchingorder/internal/testkit/corpus/tworld"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/workbench"
	"marchingorder/internal/world"
)

func openBench(t *testing.T, saves *store.Store, path string, rules world.Ruleset) (*uitest.Driver, func() string) {
	t.Helper()
	d := launchGame(t, saves, Launch{Path: path, Level: 1, Rules: rules})
	skipStory(d)
	d.Press(input.Workbench)
	d.Finish()
	return d, d.Top().(*workbench.Screen).Editor().Copy
}

func paste(d *uitest.Driver, text string) {
	d.Host.Clipboard = text
	d.Press(input.Paste)
	d.Finish()
}

const yard = `title = "Yard"
time = 100
map = '''
#######
#@..$.#
#....=#
#.~.#X#
#######
'''
`

func yardFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "yard.toml")
	if err := os.WriteFile(path, []byte(yard), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestARouteIsWrittenAndShortenedByKeys(t *testing.T) {
	dir := t.TempDir()
	path, dat := rinkFile(t, dir)
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		d, route := openBench(t, store.InMemory(), path, rules)
		d.Press(input.Wait, input.East, input.East, input.East, input.East, input.South, input.South, input.West, input.West, input.West, input.West)
		d.Expect("Wins on move")
		d.Press(input.Branch, input.First, input.EraseNext)
		d.Expect("it meets Main at 2,1, 4 ticks ahead")
		d.Press(input.SaveAs, input.Confirm)
		d.Finish()
		if valid, invalid := tworld.Verify(t, dat, d.Host.Saved["rink-1-"+rules.String()+".tws"]); valid != 1 || invalid != 0 {
			t.Errorf("under %v Tile World finds %d valid and %d invalid in %s", rules, valid, invalid, route())
		}
	}
}

func TestTheWorkbenchShowsWhereAnEditGoesWrong(t *testing.T) {
	d, route := openBench(t, store.InMemory(), yardFile(t), world.MS)
	paste(d, "RRRRDD")
	d.Expect("Wins on move 6 with 99.9 left", "move 6 of 6")
	d.Press(input.Restart, input.FastForward, input.South)
	d.Expect("Move 3 goes astray: it ends at 3,2, and no longer at 3,1.", "tick 8")
	d.Press(input.South)
	d.Expect("Drowned on move 3")
	d.Press(input.East)
	if d.Expect("The level is over here"); route() != "E 2S 3E 2S" {
		t.Errorf("the route is %s", route())
	}
	d.ExpectLegible("workbench")
	d.Press(input.Undo, input.Undo, input.TickForward, input.TickWait)
	if route() != "E E:1 -:1 -:3 2E 2S" {
		t.Errorf("a wait in mid-move gives %s", route())
	}
}

func TestMovesAreSelectedCopiedAndCut(t *testing.T) {
	d, route := openBench(t, store.InMemory(), yardFile(t), world.Lynx)
	paste(d, "S N 4E")
	d.Press(input.First)
	d.Key("Shift+X")
	d.Key("Ctrl+Shift+ArrowRight")
	d.Press(input.CopyNotated)
	if d.Finish(); d.Host.Clipboard != "DU" {
		t.Errorf("SuperCC is given %q", d.Host.Clipboard)
	}
	if d.Press(input.Cut); d.Host.Clipboard != "S N" || route() != "4E" {
		t.Errorf("cutting gives %q and leaves %s", d.Host.Clipboard, route())
	}
	paste(d, "RRx")
	d.Expect("That cannot be pasted", "character 3")
	d.Press(input.Back)
	paste(d, `{"Moves": "d---", "Rule": "LYNX", "Seed": "77", "Step": "ODD"}`)
	d.Press(input.Setup)
	d.Expect("Pasted", "77", "Odd")
}

func TestDiagonalsClicksAndToolsAreComposed(t *testing.T) {
	path := yardFile(t)
	d, route := openBench(t, store.InMemory(), path, world.Steam)
	d.Key("Shift+ArrowDown")
	d.Wait(100)
	d.Expect("S is held")
	d.Press(input.East, input.Combine, input.Drop, input.East, input.Cycle, input.HalfWait)
	if route() != "ES EQ C:3 -:6" {
		t.Errorf("under Steam the route is %s", route())
	}
	d, route = openBench(t, store.InMemory(), path, world.MS)
	if d.Press(input.LookAround, input.Right, input.Right, input.ClickCell); route() != "at(3,1):8" {
		t.Errorf("under MS the route is %s", route())
	}
}

func TestTheSetupLastsThroughARestart(t *testing.T) {
	d, _ := openBench(t, store.InMemory(), yardFile(t), world.Lynx)
	d.Press(input.East, input.Setup)
	d.Key("Ctrl+A")
	d.Write("-4")
	d.Expect("A whole number from 0 to")
	d.Key("Ctrl+A")
	d.Write("1234")
	d.Press(input.Down, input.Right, input.Down, input.Right, input.Back, input.Restart)
	if got := d.Top().(*workbench.Screen).Editor().Shown().Setup(); got.Seed != 1234 || got.Stepping != 4 || got.RandomForce != world.East {
		t.Errorf("the setup is %+v", got)
	}
}

func TestTheWorkbenchIsSavedAsYouGoAndItsWinsAreAided(t *testing.T) {
	saves, path := store.InMemory(), yardFile(t)
	d, _ := openBench(t, saves, path, world.MS)
	other, _ := openBench(t, saves, path, world.MS) // a second tab
	paste(d, "4E")
	d.Press(input.SaveState)
	d.Write("Before the door")
	d.Press(input.Confirm, input.South, input.South)
	paste(other, "S 2E")
	for _, tab := range []*uitest.Driver{d, other} {
		waitFor(t, tab, "the save", func() bool { return tab.Shows("Saved") })
	}
	level := d.Top().(*workbench.Screen).Editor().Level()
	if wins := saves.Wins(store.Key{Level: level.Digest(), Rules: world.MS}); len(wins) != 1 || !wins[0].Replay.Aided {
		t.Errorf("the wins are %v", wins)
	}

	export, err := saves.Export()
	elsewhere := store.InMemory()
	if _, failure := elsewhere.Import("saves.zip", export); errors.Join(err, failure) != nil {
		t.Fatal(err, failure)
	}
	d, route := openBench(t, elsewhere, path, world.MS)
	routes := route()
	if d.Press(input.NextVariation); min(routes, route()) != "4E 2S" || max(routes, route()) != "S 2E" {
		t.Errorf("the routes that came back are %s and %s", routes, route())
	}
	d.Press(input.States)
	if d.Click("Before the door"); route() != "4E" {
		t.Errorf("the state is %s", route())
	}
	waitFor(t, d, "one revision", func() bool { return len(elsewhere.Workbenches(store.WorkbenchPath(level.Digest(), world.MS))) == 1 })
}

func TestShortenAndSeedsHaveButtons(t *testing.T) {
	d, route := openBench(t, store.InMemory(), yardFile(t), world.MS)
	paste(d, "S N 2- 4E 2S")
	d.Click("Shorten")
	d.Finish()
	if d.Expect("Shortened is 16 ticks quicker"); strings.Contains(route(), "-") {
		t.Errorf("the route is %s", route())
	}
	d.Click("Find winning seeds")
	d.Finish()
	d.Expect("Seeds on which it wins")
	if d.Press(input.Down, input.Confirm); d.Top().(*workbench.Screen).Editor().Route().Setup.Seed != 1 {
		t.Error("the second seed should have been chosen")
	}
}

func TestRoundsAreWrittenInAFight(t *testing.T) {
	d, route := openBench(t, store.InMemory(), fromAFight.Path, world.Lynx)
	d.Press(input.East)
	d.Expect("Round 1")
	d.Press(input.Wait, input.March)
	waitFor(t, d, "the next round", func() bool { return d.Shows("Round 2") })
	d.ExpectLegible("workbench-fight")
	d.Press(input.Rewind)
	d.Expect("Round 1")
	if d.Press(input.March); route() != "E [.]" {
		t.Errorf("the route is %s", route())
	}
}

func TestAReplayGoesThroughTheWorkbenchIntoPlay(t *testing.T) {
	d := launchCampaign(t, 4, world.Steam)
	play := d.Top().(*gameplay.Screen)
	d.Press(input.Solution, input.Workbench)
	d.Finish()
	d.Expect("Par", "Wins on move")
	d.Press(input.PlayRoute)
	d.Wait(60)
	d.Press(input.WorkbenchMenu)
	at := d.Screens()[len(d.Screens())-2].(*workbench.Screen).Editor().Shown().Steps()
	d.Click("Play on from here")
	if d.Finish(); d.Top() != play || play.Game().Steps() != at || at < 50 || !play.Game().Aided() {
		t.Errorf("play should go on, aided, from step %d, not %d", at, play.Game().Steps())
	}
}

func TestAWinIsFollowedUnderAnotherRuleset(t *testing.T) {
	d := launchCampaign(t, 6, world.MS)
	d.Press(input.Replays, input.Confirm)
	d.Click("Follow under another ruleset")
	d.Click("Lynx")
	d.Finish()
	d.Expect("Followed from MS  ·  Lynx")
	d.Press(input.CompareReplay)
	d.Finish()
	d.Press(input.FollowWin, input.Confirm)
	d.Finish()
	d.Expect("Now MS leads")
}

// A fullDisk is storage in memory that refuses to write once it is full.
type fullDisk struct {
	backend.Memory
	full atomic.Bool
}

func (d *fullDisk) Update(key string, change backend.Edit) error {
	if d.full.Load() {
		return errors.New("the disk is full")
	}
	return d.Memory.Update(key, change)
}

func TestTheWorkbenchNeverSaysSavedOfWhatIsNot(t *testing.T) {
	disk := new(fullDisk)
	d, _ := openBench(t, store.New(disk, time.Now), yardFile(t), world.MS)
	disk.full.Store(true)
	d.Press(input.East)
	for range 200 {
		if d.Wait(1); has(d, "Saved") {
			t.Fatal("the disk is full, and the route is said to be saved")
		}
	}
	d.Press(input.Back)
	d.Expect("These routes are not saved")
	d.Click("Cancel")
	disk.full.Store(false)
	waitFor(t, d, "the save", func() bool { runtime.Gosched(); return has(d, "Saved") })
}

func TestThePlayersOwnKeysWriteMoves(t *testing.T) {
	saves := store.InMemory()
	saves.ChangeSettings(func(s *store.Settings) { s.Preset, s.Keys = store.TileWorldKeys, map[string][]string{"east": {"L"}} })
	d, route := openBench(t, saves, yardFile(t), world.MS)
	bench := d.Top()
	if d.Press(input.East, input.East, input.Erase); route() != "E" || d.Top() != bench {
		t.Errorf("the route is %s, and the screen shows %s", route(), d.Read())
	}
}

func TestRandomInputInTheWorkbench(t *testing.T) {
	if testing.Short() {
		t.Skip("random input takes seconds")
	}
	random := rand.New(rand.NewPCG(5, 5))
	actions := slices.Concat(input.InWorkbench.Actions(), input.InFights.Actions(), []input.Action{
		input.North, input.East, input.South, input.West, input.Wait, input.Drop, input.Rewind, input.FastForward, input.Undo, input.Redo,
		input.TickBack, input.TickForward, input.Faster, input.Slower, input.First, input.Last, input.Copy, input.Cut, input.Paste,
		input.SelectAll, input.Inspector, input.LookAround,
	})
	actions = slices.DeleteFunc(actions, func(a input.Action) bool { return a == input.Shorten || a == input.FindSeeds || a == input.Advise })
	for _, rules := range world.MainRulesets() {
		d := launchCampaign(t, 4, rules)
		d.Press(input.Solution, input.Workbench)
		d.Finish()
		bench := d.Top().(*workbench.Screen)
		for range 600 {
			if d.Top() != bench && random.IntN(3) == 0 {
				d.PopTo(bench)
			}
			if random.IntN(5) > 0 {
				d.Hold(1+random.IntN(3), actions[random.IntN(len(actions))])
			} else if d.Top() == bench {
				d.Drag(paint.Pt(1280*random.Float32(), 90+630*random.Float32()), paint.Pt(1280*random.Float32(), 720*random.Float32()))
			}
		}
		if bench.Editor().Edits() < 20 {
			t.Errorf("under %v there were only %d edits", rules, bench.Editor().Edits())
		}
	}
}

func TestTheLevelSelectOpensTheWorkbench(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Path: yardFile(t), Rules: world.Steam})
	d.Press(input.Workbench)
	d.Expect("Workbench", "1. Yard  ·  Steam", "Press a direction")
}

func TestTheWorkbenchByTouch(t *testing.T) {
	d, route := openBench(t, store.InMemory(), yardFile(t), world.Steam)
	d.Resize(390, 844)
	d.Swipe(paint.Pt(1, 1), paint.Pt(1, 1))
	for _, label := range []string{"Inspector", "East", "Hold", "South", "East", "Wait", "Prev", "Erase", "Drop"} {
		d.Tap(label)
	}
	if route() != "E Q:3 -" {
		t.Errorf("the route is %s", route())
	}
	d.ExpectLegible("workbench-touch")
}
