package fightview

import (
	"math/rand/v2"
	"slices"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A table is the least that a screen must do to host a fight, and a player at it.
type table struct {
	*uitest.Driver
	game     *realtime.Game
	show     *board.Show
	view     *View
	watching bool
	heard    []world.EventKind
	screen.Silence
}

type host struct{ *table }

func (h host) Update(c *screen.Context) {
	if !c.Covered {
		play := h.game.Play
		if h.watching {
			play = nil
		}
		h.view.Update(c, play)
		h.game.Suspended = h.view.Showing()
		h.game.Update(c.In)
	}
	if c.Backdrop(); h.view.Showing() {
		h.view.Draw(c, c.Bounds())
	}
}

func (tb *table) Stepped(events []world.Event) {
	tb.show.Stepped(events)
	tb.view.Stepped()
}

func (tb *table) Jumped() {
	tb.show.Jumped()
	tb.view.Jumped()
}

func (tb *table) Events(events []world.Event, _ world.Pos) {
	for _, e := range events {
		tb.heard = append(tb.heard, e.Kind)
	}
}

// walkIn steps onto the courtyard's trigger.
func walkIn(t *testing.T, rules world.Ruleset) *table {
	t.Helper()
	return enter(t, "courtyard", rules, input.East)
}

// enter takes one step in a level of testdata, which starts its fight.
func enter(t *testing.T, name string, rules world.Ruleset, way input.Action) *table {
	t.Helper()
	pack, err := format.OpenPackFile("testdata/" + name + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	attempt, err := play.NewAttempt(pack.Levels[0], rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{show: board.NewShow(attempt.Run, scene.Nursery)}
	tb.game, tb.view = realtime.NewGame(attempt, tb), New(attempt, tb.show.Stage)
	tb.game.OnAid = func(attempts.Aid) { attempt.MarkAided() }
	tb.view.OnHint = attempt.MarkAided
	tb.Driver = uitest.New(t, host{tb})
	tb.Sound = tb
	tb.Press(way)
	tb.Wait(15)
	tb.Expect("A fight!", pack.Levels[0].Encounters[0].Name)
	return tb
}

func (tb *table) waitForOrders() {
	for !tb.view.scene.Done() {
		tb.Devices.Down(tb.In.Keymap()[input.FastForward][0])
		tb.Wait(1)
	}
	tb.Devices.Keys = nil
	tb.Wait(2)
}

func (tb *table) cell(x, y int) {
	tb.ClickAt(tb.view.board.CellRect(world.Pos{X: x, Y: y}).Center())
}

func skill(d world.Dir) world.Order { return world.Order{Act: world.Skill, Dir: d} }

func TestEveryDeviceGivesTheSameOrders(t *testing.T) {
	// The leader's bare direction is a shove, since a monster will have claimed that cell.
	want := world.Orders{skill(world.North), skill(world.East), skill(world.North), step(world.West)}
	for name, order := range map[string]func(*table){
		"keyboard": func(tb *table) {
			for _, key := range []string{"ArrowUp", "Shift+ArrowRight", "Q", "W", "Space", "Backspace", "A", "Enter"} {
				tb.Key(key)
			}
		},
		"gamepad": func(tb *table) {
			tb.Pad(input.PadUp, input.PadX, input.PadRight, input.PadX, input.PadUp, input.PadA, input.PadB, input.PadLeft, input.PadA)
		},
		"mouse": func(tb *table) {
			tb.cell(4, 4)
			tb.Click("Bolt right")
			tb.cell(3, 3)
			tb.cell(3, 6)
			tb.Click("Undo")
			tb.cell(2, 6)
			tb.Click("Play round")
		},
		"touch": func(tb *table) {
			tb.Resize(390, 844)
			for _, label := range []string{"Shove up", "Bolt right", "Spell up", "Hold", "Undo", "Step left", "Play round"} {
				tb.Tap(label)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := walkIn(t, world.Lynx)
			tb.waitForOrders()
			order(tb)
			if got := tb.game.Input(tb.game.Steps() - 1); got != world.Ordering(want) || tb.game.Fight().Rounds() != 1 {
				t.Errorf("the last step was %+v, want one round of %v", got, want)
			}
			if tb.game.Aided() {
				t.Error("a fight is no aid")
			}
		})
	}
}

func TestUndoTakesBackOrdersAndThenRounds(t *testing.T) {
	tb := walkIn(t, world.MS)
	tb.Press(input.Wait) // skips the turtle, and is not an order
	tb.Press(input.North, input.March)
	tb.Press(input.North) // cuts the round short, and is one
	tb.Expect("Round 2 of 30", "Step up")
	if tb.Press(input.Undo); tb.view.draft.given[0] || tb.game.Fight().Rounds() != 1 || tb.game.Aided() {
		t.Fatal("Undo did not take back just the order")
	}
	tb.Press(input.Undo)
	tb.Expect("Round 1 of 30")
	if tb.view.draft.orders[0] != step(world.North) || !tb.game.Aided() {
		t.Errorf("the undone round's orders are not on the board: %v", tb.view.draft.orders)
	}
	if tb.Hold(30, input.Rewind); tb.view.Showing() {
		t.Error("rewinding does not leave the fight")
	}
}

func TestHintsLeadToAWin(t *testing.T) {
	for _, rules := range world.MainRulesets() {
		tb := walkIn(t, rules)
		for tb.game.Fight() != nil && tb.game.Outcome() == world.Unfinished {
			tb.waitForOrders()
			tb.Press(input.Advise)
			tb.Finish()
			tb.Expect("lead to a win")
			tb.Press(input.March)
		}
		tb.waitForOrders()
		tb.Expect("Victory!", "You win a red key.")
		if tb.Wait(cheerUpdates); tb.view.Showing() || !tb.game.Aided() {
			t.Errorf("%v: showing %v, aided %v", rules, tb.view.Showing(), tb.game.Aided())
		}
		for _, kind := range []world.EventKind{world.FightBegan, world.MonsterPlanted, world.MonsterHurt, world.FighterFell, world.FightWon} {
			if !slices.Contains(tb.heard, kind) {
				t.Errorf("%v: event %d was not heard", rules, kind)
			}
		}
	}
}

func TestADefeatIsForetold(t *testing.T) {
	tb := walkIn(t, world.Steam)
	for tb.waitForOrders(); !tb.Shows("would fall"); tb.waitForOrders() {
		if tb.Press(input.March); tb.game.Outcome() != world.Unfinished {
			t.Fatal("the fight was lost with no warning")
		}
	}
	if tb.Press(input.March); tb.game.Outcome() != world.Lost || !tb.view.Busy() {
		t.Fatalf("it is %v, and busy is %v", tb.game.Outcome(), tb.view.Busy())
	}
	tb.waitForOrders()
	tb.Expect("fell in round")
}

func TestAWatcherSeesTheOrdersButGivesNone(t *testing.T) {
	tb := walkIn(t, world.Lynx)
	tb.Press(input.Wait, input.North, input.March, input.Undo)
	tb.watching = true
	tb.Press(input.South, input.March)
	if tb.Expect("Shove up"); tb.game.Fight().Rounds() != 0 || tb.Shows("Play round") {
		t.Errorf("a watcher can play: %s", tb.Read())
	}
}

func TestAReplayIsWatchedToItsVictory(t *testing.T) {
	tb := walkIn(t, world.Steam)
	line, _ := fight.Solve(tb.game.Fight(), fight.HintNodes)
	for _, orders := range line {
		tb.game.Step(world.Ordering(orders))
	}
	tb.game.Seek(0)
	tb.Jumped()
	tb.watching = true
	for events, more := tb.game.Forward(); more; events, more = tb.game.Forward() {
		for tb.Stepped(events); tb.view.Busy(); {
			tb.Hold(8, input.FastForward)
		}
	}
	if tb.view.Showing() || !slices.Contains(tb.heard, world.FightWon) {
		t.Errorf("at the end the fight is showing (%v), or was not won", tb.view.Showing())
	}
}

func TestTheScreenExplainsTheFight(t *testing.T) {
	tb := walkIn(t, world.Lynx)
	tb.waitForOrders()
	tb.Expect("Turns under Lynx", "The leader goes last", "wave at 4", "Bites for 2", "as it comes")
	tb.Resize(390, 844)
	tb.Tap("How fights work")
	tb.Expect("Who goes when under Lynx")
}

// TestAnyInputLeavesTheScreenInStepWithTheAttempt plays like a cat on the keyboard.
func TestAnyInputLeavesTheScreenInStepWithTheAttempt(t *testing.T) {
	actions := []input.Action{
		input.North, input.East, input.East, input.South, input.West, input.Wait, input.March, input.March, input.March, input.Aim,
		input.NextMember, input.TakeBack, input.Undo, input.Redo, input.Rewind, input.TickBack, input.TickForward, input.Advise,
		input.LineUp, input.NextTurn, input.PreviousTurn, input.Follow, input.Aim,
	}
	sizes := [][2]int{{1280, 720}, {390, 844}, {844, 390}, {200, 120}}
	for i, room := range []string{"dragon", "works", "downbeat", ""} {
		rules := world.MainRulesets()[i%3]
		tb, dice := walkIn(t, rules), rand.New(rand.NewPCG(1, uint64(i)))
		if room != "" {
			tb = enterLive(t, room, rules)
		}
		for range 300 {
			switch n := dice.IntN(len(actions) + 6); {
			case n < len(actions):
				tb.Press(actions[n])
			case n == len(actions):
				size := sizes[dice.IntN(len(sizes))]
				tb.Resize(size[0], size[1])
			case len(tb.Screens()) > 1:
				tb.Press(input.Back)
			default:
				tb.ClickAt(paint.Pt(dice.Float32()*tb.Bounds().W, dice.Float32()*tb.Bounds().H))
			}
			if f := tb.game.Fight(); f != nil && (!tb.view.Showing() || tb.view.shown.Hash() != f.Hash()) {
				t.Fatalf("%v: after %d steps the screen does not show the attempt's fight", rules, tb.game.Steps())
			}
		}
	}
}
