package gameplay_test

import (
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/world"
)

// In together, he cannot pass the socket until she has taken the chip.
const together = "@..=X ##### M.H$X"

func beginSplit(t *testing.T, picture string) *sitting {
	t.Helper()
	pack := packOf(t, picture)
	pack.Rules = world.Steam
	pack.Levels[0].Dialect, pack.Levels[0].Options.View = world.SequelDialect, world.ViewSplit
	return open(t, store.InMemory(), pack)
}

func (s *sitting) wantColumns(t *testing.T, first, second int) {
	t.Helper()
	g := s.play.Game()
	if a, b := g.Seat(world.FirstSeat).Player.X, g.Seat(world.SecondSeat).Player.X; a != first || b != second {
		t.Errorf("the players are in columns %d and %d, want %d and %d", a, b, first, second)
	}
}

func (s *sitting) keys(names ...string) {
	for _, name := range names {
		s.Key(name)
		s.Wait(14)
	}
}

func TestTwoPeopleShareTheKeyboard(t *testing.T) {
	s := beginSplit(t, together)
	s.ExpectLegible("split-start")
	s.keys("D")
	s.wantColumns(t, 1, 0)
	s.keys("ArrowRight", "ArrowRight")
	s.wantColumns(t, 1, 2)
	s.ExpectLegible("split")
	s.keys("Semicolon")
	if tool := s.play.Game().Seat(world.SecondSeat).Inventory.Tools[0]; tool != world.Floor {
		t.Errorf("she still has her %v", tool)
	}
	s.Press(input.Undo, input.Undo)
	s.wantColumns(t, 1, 1)
	s.Devices.Down(s.In.Keymap()[input.East][1])
	s.Hold(100, input.SecondEast)
	s.Wait(75)
	s.Expect("Level complete!")
}

func TestTwoPeopleHaveAGamepadEach(t *testing.T) {
	s := beginSplit(t, together)
	s.Devices.SecondPad = input.PadRight
	s.Hold(1)
	s.Wait(14)
	s.wantColumns(t, 0, 1)
	s.Expect("Gamepad 1", "Gamepad 2")
	s.Devices.Pad, s.Devices.SecondPad = input.PadRight, input.PadLeft
	s.Hold(1)
	s.Wait(14)
	s.wantColumns(t, 1, 0)
	s.Pad(input.PadR3, input.PadRight)
	s.Wait(14)
	s.wantColumns(t, 1, 1)
	s.Expect("Gamepad 1") // and not the inspector, whose button Swap has taken
	s.Devices.SecondPad = input.PadStart
	s.Hold(1)
	s.Expect("Resume")
}

func TestOnePersonSteersEachInTurn(t *testing.T) {
	s := beginSplit(t, together)
	s.keys("Tab", "D")
	s.wantColumns(t, 0, 1)
	s.keys("ArrowRight", "Tab", "D")
	s.wantColumns(t, 2, 1)
}

func TestAKeyHeldIntoTheExitDoesNotMoveTheOtherPlayer(t *testing.T) {
	s := beginSplit(t, "@X. ### M.X")
	s.Devices.Down(s.In.Keymap()[input.East][1])
	s.Hold(60)
	s.wantColumns(t, 1, 0)
	s.Expect("Safely out")
	s.ExpectLegible("split-out")
	s.keys("D", "ArrowRight")
	s.Wait(75)
	s.Expect("Level complete!")
}

func TestTurnBasedPlayWaitsForWhoeverMoved(t *testing.T) {
	s := beginSplit(t, together)
	s.Press(input.TurnBased)
	s.keys("ArrowRight")
	s.Wait(60)
	if g := s.play.Game(); !g.Seat(world.SecondSeat).Ready || g.Steps() > 15 {
		t.Errorf("it has not stopped at the end of her move, but after %d frames", g.Steps())
	}
}

func TestAFingerSteersEachInTurn(t *testing.T) {
	for _, size := range uitest.TouchScreens() {
		s := beginSplit(t, together)
		s.Resize(size.X, size.Y)
		s.Wait(2)
		s.Swipe(paint.Pt(1, 1), paint.Pt(1, 1)) // so that fingers are the device
		middle := s.Bounds().Center()
		swipe := func() {
			s.Swipe(middle, middle.Add(paint.Pt(40, 0)))
			s.Wait(20)
		}
		swipe()
		s.wantColumns(t, 1, 0)
		s.Tap("Swap")
		swipe()
		s.wantColumns(t, 1, 1)
		s.Tap("Tap to steer")
		swipe()
		s.wantColumns(t, 2, 1)
		s.Shot("split-touch-" + size.String())
		for _, flaw := range s.Flaws() {
			t.Errorf("at %v: %s", size, flaw)
		}
	}
}
