package editor

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

func (d designer) expectMap(picture string) {
	d.T.Helper()
	if want := worldtest.Level(d.T, picture, nil); !reflect.DeepEqual(d.level().Cells, want.Cells) {
		d.T.Fatalf("the map is %v, want %s", d.level().Cells, picture)
	}
}

func TestTheDrawingTools(t *testing.T) {
	d := editing(t, "..... ..... ..... .....")
	d.Click("Box")
	d.Stroke(at(0, 0), at(4, 3), at(3, 2))
	d.expectMap("####. #..#. ####. .....")
	d.Click("Fill")
	d.Put("Water", at(1, 1))
	d.Click("Pencil")
	d.RightStroke(at(0, 0), at(3, 0))
	d.expectMap("..... #~~#. ####. .....")
	d.Click("Pick")
	d.Stroke(at(0, 1))
	d.Stroke(at(4, 3))
	d.expectMap("..... #~~#. ####. ....#")
	d.Click("Select")
	d.Stroke(at(0, 1), at(1, 1))
	d.Stroke(at(1, 1), at(4, 0))
	d.expectMap("...#~ ..~#. ####. ....#")
	d.Key("Ctrl+C")
	d.Key("Ctrl+V")
	d.Stroke(at(1, 3))
	d.Press(input.FlipArea)
	d.expectMap("...#~ ..~#. ####. ~#..#")
	for range 7 {
		d.Key("Ctrl+Z")
	}
	d.expectMap("..... ..... ..... .....")
	d.Key("Ctrl+Y")
	d.expectMap("####. #..#. ####. .....")
}

func TestAStrokeCanBeGivenUp(t *testing.T) {
	d := editing(t, "...")
	d.Devices.Mouse, d.Devices.Click[0] = d.Point(at(0, 0)), true
	d.Wait(2)
	d.Press(input.Back)
	d.expectMap("...")
	d.Devices.Fingers = []input.Finger{{Pos: d.Point(at(0, 0))}}
	d.Wait(2)
	d.Devices.Fingers = append(d.Devices.Fingers, input.Finger{ID: 1, Pos: d.Point(at(1, 0))})
	d.Wait(2)
	before := d.editor().canvas.view.Cell
	d.Devices.Fingers[1].Pos = d.Point(at(2, 0))
	d.Wait(2)
	d.Devices.Fingers = nil
	d.Wait(2)
	if d.expectMap("..."); d.editor().canvas.view.Cell <= before {
		t.Error("spreading two fingers did not zoom in")
	}
}

func TestPanGivesWayToTheTabsOwnTool(t *testing.T) {
	d := editing(t, "@..")
	d.Click("Pan")
	d.Click("Fights")
	d.Stroke(at(1, 0))
	d.ClickTimes("Pan", 2)
	d.Stroke(at(2, 0))
	if got := fmt.Sprint(d.level().Encounters[0].Triggers); got != "[1,0 2,0]" {
		t.Errorf("the triggers are %s", got)
	}
}

func TestAGamepadAlone(t *testing.T) {
	d := editing(t, "@... ....")
	d.Pad(input.PadUp, input.PadLeft, input.PadA, input.PadY, input.PadDown, input.PadLeft, input.PadA, input.PadLookRight, input.PadDown)
	d.Devices.Pad = input.PadA
	d.Wait(2)
	for range 2 {
		d.Devices.Pad = input.PadA | input.PadRight
		d.Wait(1)
		d.Devices.Pad = input.PadA
		d.Wait(1)
	}
	d.Pad(0, input.PadX)
	d.expectMap("@#.. .$$.")
	d.Pad(input.PadLT)
	d.expectMap("@#.. .$$$")
	d.Picture("gamepad")
	d.Pad(input.PadStart)
	d.Expect("Move to start")
}

func TestFingersOnAPhone(t *testing.T) {
	d := editing(t, "@... ....")
	d.Resize(390, 844)
	d.Tap("Exit")
	d.Swipe(d.Point(at(3, 0)), d.Point(at(3, 1)))
	d.expectMap("@..X ...X")
	d.Picture("phone")
	d.Tap("Undo: Pencil")
	d.expectMap("@... ....")
}

func TestOnlySteamOffersItsTiles(t *testing.T) {
	d := newPack(t)
	d.Click("Wire")
	if d.Expect("Only Steam has wires"); d.Shows("Melinda") {
		t.Error("a classic level is offered Melinda")
	}
	d.Wait(400)
	for _, rules := range []string{"MS", "Lynx"} {
		d.Click(rules)
	}
	d.Expect("Melinda")
	d.Click("Wire")
	d.Stroke(at(3, 3), at(5, 3), at(5, 5))
	d.Click("Track")
	d.Stroke(at(7, 3), at(9, 3), at(9, 5))
	d.expectCell(at(5, 3), "floor:SW")
	d.expectCell(at(9, 3), "railroad:SW")
	d.Picture("steam")
	d.Key("F6")
	d.Expect("uses wires")
}

func TestTheListIsReorderedAndCompared(t *testing.T) {
	d := editing(t, "1.2 .3@")
	expectOrder := func(want string) {
		t.Helper()
		if got := fmt.Sprint(d.level().MonsterOrder()); got != want {
			t.Fatalf("the list is %s, want %s", got, want)
		}
	}
	d.Click("List")
	d.Drag(d.Find("Ball").Center(), d.Find("Bug").Center())
	expectOrder("[1,1 0,0 2,0]")
	d.Stroke(at(0, 0), at(2, 0))
	expectOrder("[1,1 2,0 0,0]")
	d.RightStroke(at(2, 0))
	d.Expect("off the list")
	d.Stroke(at(2, 0))
	expectOrder("[1,1 0,0 2,0]")
	d.Click("Lynx")
	d.Expect("1 Drummer 2,1 swapped", "2 Fireball 2,0 turn 3", "4 Bug 0,0 swapped")
	d.Click("Steam")
	d.Expect("1 Bug 0,0 turn 4", "4 Drummer 2,1 turn 1")
}

func TestCheckJumpsToProblemsAndFindsSolutions(t *testing.T) {
	d := editing(t, "@.X ..u")
	d.Press(input.CheckLevel)
	d.ClickAt(d.Find("Problems").Center().Add(paint.Pt(60, 44)))
	if got := d.editor().canvas.cursor; got != at(2, 1) {
		t.Errorf("the cursor went to %v", got)
	}
	d.Click("Solve")
	d.Until("Steam Won in")
	d.Stroke(at(0, 1))
	d.Until("Stale, but it still wins")
	d.Expect("The Steam solution is stale")
	d.Click("Keep")
	d.Expect("Steam Won in")
	d.Stroke(at(1, 0))
	d.Expect("Stale: it no longer wins")
	d.Click("Solve")
	d.Until("There is no way to win")
}

func TestDetailsAndSize(t *testing.T) {
	d := editing(t, "@$X")
	d.Click("Level")
	d.Enter("Hint", "Go ")
	d.Write("east")
	d.Click("untimed")
	d.Write("90")
	d.Click("all (1)")
	d.Write("x")
	if l := d.level(); l.Hint != "Go east" || l.Seconds != 90 || l.ChipsNeeded != world.CountChips {
		t.Fatalf("the level is %+v", l)
	}
	d.Click("Size: 3 × 1")
	d.Retype("5")
	d.Click("Left")
	d.ExpectLegible("resize")
	d.Click("Resize")
	d.expectMap(".@$X.")
	d.ClickTimes("Undo: Resize", 3)
	if d.level().Hint != "" || d.Shows("Go east") {
		t.Errorf("typing was not undone in one step: %q", d.level().Hint)
	}
}

func TestLevelsAreDragged(t *testing.T) {
	d := newPack(t)
	d.Press(input.EditPack)
	d.Click("Duplicate")
	d.Click("Add")
	d.Drag(d.Find("2. Untitled (copy)").Center(), d.Find("1. Untitled").Center())
	d.Expect("1. Untitled (copy)", "3. Untitled")
	d.Click("Delete")
	d.ClickTimes("2. Untitled", 2)
	if s := d.editor(); d.Top() != s || s.doc.Index() != 1 || len(s.doc.Pack().Levels) != 2 {
		t.Errorf("level %d of %d is open, and the screen shows %s", s.doc.Index(), len(s.doc.Pack().Levels), d.Read())
	}
}

func TestADamagedLevelIsKeptUntilReplaced(t *testing.T) {
	d := arrive(t, store.InMemory())
	OpenCopy(&d.Context, &world.Pack{Levels: []*world.Level{{Number: 1, Problem: errors.New("cut short")}}}, 0)
	d.Wait(1)
	d.Expect("cut short")
	d.Click("Replace it with a new room")
	d.expectCell(at(0, 0), "wall")
}

// Whatever is pressed, nothing panics, the draft can be kept, and undo leads back to the start.
func TestAMonkeyDoesNoHarm(t *testing.T) {
	keys := append(input.InEditor.Actions(), input.InMenus.Actions()...)
	for seed := range uint64(monkeys) {
		chance := rand.New(rand.NewPCG(seed, 0))
		d := editing(t, "@.u.U .1.?. c.C.X")
		d.Host.Page = "https://example.org/" // so that it saves nothing to the disk
		if seed%3 == 2 {
			d.Resize(390, 844)
		}
		s := d.editor()
		start := s.doc.Pack().Levels[0].Clone()
		anywhere := func() paint.Point {
			return paint.Pt(chance.Float32()*d.Bounds().W, barHeight+gap+chance.Float32()*d.Bounds().H)
		}
		for range 250 {
			switch labels := d.Labels(); chance.IntN(8) {
			case 0, 1:
				d.Press(keys[chance.IntN(len(keys))])
			case 2:
				d.Drag(anywhere(), anywhere())
			case 3:
				d.Write(string("3dFE\n"[chance.IntN(5)]))
			case 4:
				cell := func() world.Pos { return at(chance.IntN(5), chance.IntN(3)) }
				d.Drag(s.canvas.view.CellRect(cell()).Center(), s.canvas.view.CellRect(cell()).Center())
			default:
				d.ClickAt(labels[chance.IntN(len(labels))].Rect.Center())
			}
			if open := d.Screens(); len(open) < 2 || open[1] != s {
				d.Push(&startPage{})
				d.Home()
				d.Push(s)
				d.Wait(1)
			} else if _, trying := d.Top().(*gameplay.Screen); trying {
				d.Press(input.EndTrial)
			}
		}
		if s.Save(&d.Context); s.draft.failed {
			t.Errorf("seed %d: the draft cannot be kept", seed)
		}
		for s.doc.UndoName() != "" {
			s.doc.Undo()
		}
		if !reflect.DeepEqual(s.doc.Pack().Levels, []*world.Level{start}) {
			t.Errorf("seed %d: undoing everything did not give back the level", seed)
		}
	}
}

const monkeys = 6

func TestAPlayTestComesBackByItsKeyAndKeepsRedo(t *testing.T) {
	d := editing(t, "@X.")
	d.Stroke(at(2, 0))
	d.Key("Ctrl+Z")
	d.Key("F7")
	d.Press(input.East)
	d.Until("Level complete!")
	if d.Key("F7"); d.Top() != d.editor() {
		t.Fatalf("F7 did not come back; the screen shows %s", d.Read())
	}
	d.Key("Ctrl+Y")
	if d.expectMap("@X#"); d.level().Solution(world.Lynx) == nil {
		t.Error("Redo dropped the solution")
	}
}

func TestUndoAndSaveWorkWhileTyping(t *testing.T) {
	d := newPack(t)
	d.Click("Level")
	d.Enter("Title", "Attic")
	d.Key("Ctrl+Z")
	if d.level().Title != "Untitled" || d.Shows("Attic") {
		t.Errorf("after Ctrl+Z the title is %q, and the screen shows %s", d.level().Title, d.Read())
	}
	d.Key("Ctrl+Y")
	d.Key("U") // a letter is still only a letter
	d.Key("Ctrl+S")
	d.Expect("Save Attic.toml")
	d.Press(input.Back)

	d.Click("Fights")
	d.Stroke(at(8, 6))
	d.Choose("Turtle lab")
	d.Click("String")
	d.Enter("Turtle string", "3FE")
	placed := func() string { return d.level().Encounters[0].Waves[0].Turtle }
	if d.Key("Ctrl+Z"); placed() == "3FE" {
		t.Error("Ctrl+Z did nothing in the lab")
	}
	if d.Click("Redo: Change the placement"); placed() != "3FE" {
		t.Errorf("redone, the string is %q", placed())
	}
	d.Key("Ctrl+S")
	d.Expect("Save Attic.toml")
}

func TestABadNumberOfMonstersIsRefused(t *testing.T) {
	d := editing(t, "@...X")
	d.Click("Fights")
	d.Stroke(at(1, 0))
	number := func() world.Dice { return d.level().Encounters[0].Waves[0].Troops[0].Number }
	d.ClickAt(d.Find("More").Center().Add(paint.Pt(-50, 0)))
	for text, why := range map[string]string{
		"-5": "at least one", "0": "at least one", "1d4-4": "at least one", "2d0": "count and sides",
		"500": "no more than", "9d99": "no more than", "many": "such as 1d4+1",
	} {
		d.Key("Ctrl+A")
		for _, letter := range text {
			d.Write(string(letter))
		}
		if d.Expect(why); number() != (world.Dice{Plus: 1}) {
			t.Errorf("%q gave %+v", text, number())
		}
	}
	d.Picture("bad-number")
	if d.Retype("2D4 + 1"); number() != (world.Dice{Count: 2, Sides: 4, Plus: 1}) {
		t.Errorf("dice gave %+v", number())
	}
}
