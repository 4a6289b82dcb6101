package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

// oddRoom has a ball listed twice, teeth not listed, a trap with its button, and a key under a block.
const oddRoom = `title = "Odds and Ends"
monsters = ["3,1", "3,1", "1,3", "9,7!"]
traps = ["u -> U"]
map = '''
###########
#..e......#
#.######..#
#e____.#.6#
#.######..#
#u..@.o.U.#
#.........#
#.......X.#
###########
'''
[legend]
e = "ball:E"
o = "block key-red"
`

func launchText(t *testing.T, text string, rules world.Ruleset) *uitest.Driver {
	t.Helper()
	path := filepath.Join(t.TempDir(), "room.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return launchGame(t, store.InMemory(), Launch{Path: path, Level: 1, Rules: rules})
}

// launchCampaign opens a level of the first edition, which never changes.
func launchCampaign(t *testing.T, level int, rules world.Ruleset) *uitest.Driver {
	t.Helper()
	d := launchGame(t, store.InMemory(), Launch{Path: "../../levels/edition1/campaign", Level: level, Rules: rules})
	skipStory(d)
	return d
}

func skipStory(d *uitest.Driver) {
	for d.Wait(2); d.Shows("Skip"); {
		d.Press(input.Back)
	}
}

// shoot takes a picture at each size of window, the small ones with a finger in use.
func shoot(d *uitest.Driver, name string) {
	for _, size := range [][2]int{{1920, 1080}, {844, 390}, {390, 844}, {1280, 720}} {
		if d.Resize(size[0], size[1]); size[0] < 1000 {
			d.Swipe(paint.Pt(1, 1), paint.Pt(1, 1))
		} else {
			d.Key("F9")
		}
		d.Wait(12)
		d.Shot(fmt.Sprint(name, "-", size[0]))
	}
}

func TestTheInspectorExplainsTheListAndIsAnAid(t *testing.T) {
	d := launchText(t, oddRoom, world.MS)
	game := d.Top().(*gameplay.Screen).Game
	d.Press(input.Inspector)
	d.Expect("Not on the list", "the teeth at 9,3", "Listed twice", "the ball at 3,1", "Listed, but not a monster", "doubled")
	if !game().Aided() {
		t.Error("the attempt should be aided")
	}
	d.Hold(10, input.South)
	if game().Status().Player.Y != 6 {
		t.Error("play should go on under the inspector")
	}
	d.Press(input.LookAround, input.Up, input.Right, input.Right)
	d.Expect("Cell  6 , 5", "block", "red key", "floor")
	if game().Status().Player != (world.Pos{X: 4, Y: 6}) {
		t.Error("looking around should not move the drummer")
	}
	shoot(d, "inspector-ms")
	d.Press(input.Right, input.Right)
	d.Expect("Worked by the button")
	d.Press(input.NextTab)
	d.Expect("Cell  9 , 3")
	d.Press(input.PreviousTab)
	d.Wait(30)
	d.Expect("Slip list", "On no list")
	d.Press(input.Back)
	if d.Shows("Paused") || d.Shows("Cell ") {
		t.Error("Esc should only stop the looking around")
	}
	d.Press(input.Restart)
	if !d.Shows("Close the inspector") || !game().Aided() {
		t.Error("the inspector should stay open over a restart, and aid the new attempt")
	}
	if d.Press(input.Inspector); d.Shows("Close the inspector") {
		t.Error("the inspector should have closed")
	}
}

func TestTheInspectorByGamepadMouseAndTouch(t *testing.T) {
	d := launchCampaign(t, 6, world.Lynx)
	game := d.Top().(*gameplay.Screen).Game
	d.Pad(input.PadR3)
	d.Expect("The swapped entry", "The ball from 11,3")
	d.Press(input.TickForward, input.TickForward)
	d.Pad(input.PadR3, input.PadRB, input.PadRB)
	d.Expect("Cell ", "Claimed")
	shoot(d, "inspector-lynx")
	if d.Pad(input.PadLB, input.PadR3); d.Shows("Close the inspector") || game().Steps() != 2 {
		t.Errorf("the inspector should have closed, with time as it was, not at step %d: %s", game().Steps(), d.Read())
	}

	d.Resize(390, 844)
	d.Swipe(paint.Pt(1, 1), paint.Pt(1, 1))
	d.Tap("Pause")
	d.Tap("Inspector")
	d.Wait(20)
	d.Tap("Zoom in")
	d.Tap("The swapped entry")
	d.Expect("Cell ", "Whole map")
	d.Shot("inspector-touch")

	d.Resize(1280, 720)
	d.Click("Whole map")
	d.Drag(paint.Pt(200, 300), paint.Pt(400, 300))
	if game().Steps() != 2 {
		t.Error("a drag should pan, and not walk")
	}
	d.Click("Close the inspector")
	if d.Shows("Close the inspector") {
		t.Error("the inspector should have closed")
	}
}

func TestTheInspectorStepsAsideForAFightAndOpensOnIt(t *testing.T) {
	d := launchCampaign(t, 4, world.Lynx)
	game := d.Top().(*gameplay.Screen).Game
	d.Press(input.Inspector)
	d.Press(input.Solution, input.Faster, input.Faster, input.Faster)
	waitFor(t, d, "the fight", func() bool { return d.Shows("Round 1") })
	d.Press(input.TakeOver)
	if d.Wait(400); game().Fight() == nil || d.Shows("Close the inspector") {
		t.Fatalf("the fight should have the screen: %s", d.Read())
	}
	d.Press(input.Inspector, input.LookAround, input.Left, input.Right)
	d.Expect("Monster list", "leader", "hearts")
	shoot(d, "inspector-fight")
	d.Press(input.Inspector)
	d.Expect("Round 1")
}

func TestCompareFindsTheThreeBallsLiveAndFromAReplay(t *testing.T) {
	d := launchCampaign(t, 6, world.MS)
	d.Press(input.Compare)
	d.Expect("Move to start")
	d.Hold(12, input.East)
	d.Expect("Lynx and Steam agree")
	d.Hold(78, input.East)
	d.Expect("MS and Lynx part on move 3", "The ball at 8,7 goes west under MS, but goes east under Lynx.")
	d.Expect("Lynx and Steam part on move 4", "The ball at 11,6 goes south under Lynx, but goes north under Steam.")
	d.Press(input.NextParting)
	d.ExpectLegible("compare")
	d.Pad(input.PadX)
	if d.Expect("MS and Lynx part"); d.Shows("Steam") {
		t.Error("only two rulesets should be left")
	}
	d.Press(input.Back, input.Solution, input.CompareReplay)
	d.Wait(200)
	d.Expect("MS and Steam part on move", "Play") // it has stopped there
}

func TestCompareTakesOrdersInAFight(t *testing.T) {
	d := launchCampaign(t, 4, world.MS)
	d.Press(input.Solution, input.CompareReplay, input.Faster, input.Faster, input.Faster)
	waitFor(t, d, "the fight", func() bool { return d.Shows("Give orders") })
	d.Click("Give orders")
	d.Finish()
	d.Expect("Round 1")
	d.Press(input.March)
	d.Wait(200)
	d.Click("Give orders")
	d.Finish()
	d.Expect("Round 2")
}

func TestRandomInputInTheInspectorViewerAndCompare(t *testing.T) {
	if testing.Short() {
		t.Skip("random input takes seconds")
	}
	random := rand.New(rand.NewPCG(4, 4))
	actions := slices.Concat(input.InReplays.Actions(), []input.Action{
		input.North, input.East, input.South, input.West, input.Wait, input.Confirm, input.Rewind, input.Undo, input.Redo,
		input.TickBack, input.TickForward, input.Faster, input.Slower, input.First, input.Last, input.NextTab, input.PreviousTab,
		input.Inspector, input.LookAround,
	})
	for _, rules := range world.MainRulesets() {
		for _, opening := range [][]input.Action{{input.Inspector}, {input.Solution}, {input.Solution, input.CompareReplay}} {
			d := launchCampaign(t, 4, rules)
			d.Press(opening...)
			for range 250 {
				if random.IntN(4) > 0 {
					d.Hold(1+random.IntN(8), actions[random.IntN(len(actions))])
				} else if y := 90 + 630*random.Float32(); random.IntN(2) == 0 {
					d.ClickAt(paint.Pt(500+780*random.Float32(), max(y, 672)))
				} else {
					d.Drag(paint.Pt(1280*random.Float32(), y), paint.Pt(1280*random.Float32(), y))
				}
			}
			if d.Done() || d.Read() == "" {
				t.Errorf("under %v, after %v, nothing is left on the screen", rules, opening)
			}
		}
	}
}

func TestAFightKeyWinsOverAPlayKey(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{Path: "view/fightview/testdata/courtyard.toml", Level: 1})
	d.ChangeSettings(func(s *store.Settings) { s.Keys = map[string][]string{"restart": {"Backspace"}, "rewind": {"Tab"}} })
	d.Hold(6, input.East)
	d.Wait(300)
	d.Press(input.Wait)
	d.Hold(40, input.NextMember)
	d.Key("Backspace")
	d.Expect("Round 1")
}

func TestTheInspectorSaysWhatHappensNext(t *testing.T) {
	saves := store.InMemory()
	saves.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	d := launchGame(t, saves, Launch{Path: corpus.Path(t, "classic/packs/CCLP1.dat"), Level: 6, Rules: world.MS})
	skipStory(d)
	d.Press(input.LookAround, input.NextTab, input.NextTab)
	d.Expect("It goes west in 5 ticks.", "1 east chip 2 north chip 3 west open")
	d.ExpectLegible("outlook")
}
