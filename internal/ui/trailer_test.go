package ui

import (
	"fmt"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// updatesPerFrame makes a film of ten frames a second.
const updatesPerFrame = 6

// A film plays the campaign by keys, and saves its frames as shots (docs/testing.md).
type film struct {
	*uitest.Driver
	t       *testing.T
	updates int
}

func (f *film) cutTo(level int) {
	f.Driver = launchGame(f.t, store.InMemory(), Launch{Level: level, Rules: world.Lynx})
	f.Wait(60)
}

func (f *film) game() *realtime.Game { return f.Top().(*gameplay.Screen).Game() }

// roll films so many updates.
func (f *film) roll(updates int) {
	for range updates {
		if f.Wait(1); f.updates%updatesPerFrame == 0 {
			f.Shot(fmt.Sprintf("trailer-%03d", f.updates/updatesPerFrame))
		}
		f.updates++
	}
}

// rollUntil films until something has happened, which must be within ten seconds.
func (f *film) rollUntil(done func() bool) {
	f.t.Helper()
	for waited := 0; !done(); waited++ {
		if f.roll(1); waited > 600 {
			f.t.Fatalf("the film gets nowhere: %s", f.Read())
		}
	}
}

// holdUntil films a key being held until it has done its work.
func (f *film) holdUntil(key input.Action, done func() bool) {
	f.t.Helper()
	f.Devices.Down(f.In.Keymap()[key][0])
	f.rollUntil(done)
	f.Devices.Reading = input.Reading{}
	f.roll(1)
}

func (f *film) walkTo(key input.Action, x, y int) {
	f.t.Helper()
	f.holdUntil(key, func() bool { return f.game().Status().Player == (world.Pos{X: x, Y: y}) })
}

// skipToFight follows the level's solution, off camera, as far as its first fight.
func (f *film) skipToFight() {
	game := f.game()
	for tape := play.NewTape(game.Level().Solution(world.Lynx)); game.Fight() == nil; {
		game.Play(tape.Next())
	}
	f.Wait(20)
}

// watchTheShow films a fight until it waits for orders.
func (f *film) watchTheShow() {
	f.rollUntil(func() bool { return !f.Shows("Space skips") })
	f.roll(12)
}

func TestTrailer(t *testing.T) {
	f := &film{t: t}

	f.cutTo(4) // a guest rolls on to the bomb that stops the spout, and the way out stays open
	f.skipToFight()
	f.Key("Space") // past the turtle, so that the first frame has the whole fight
	f.roll(12)
	for _, order := range []string{"ArrowRight", "Shift+ArrowRight", "Space", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowUp"} {
		f.Key(order)
		f.roll(24)
		f.Press(input.March)
		f.watchTheShow()
	}
	f.rollUntil(func() bool { return f.Shows("Move to carry on") })
	f.walkTo(input.West, 2, 7)
	f.walkTo(input.North, 2, 4)
	f.walkTo(input.West, 1, 4)
	f.roll(36)

	f.cutTo(11) // a slide, a push, and both taken back
	f.walkTo(input.East, 11, 9)
	f.walkTo(input.North, 11, 7)
	f.walkTo(input.East, 12, 7)
	f.roll(30)
	f.walkTo(input.East, 16, 4)
	f.walkTo(input.North, 16, 3)
	f.walkTo(input.West, 15, 3)
	f.walkTo(input.North, 15, 2)
	f.walkTo(input.West, 14, 2)
	f.walkTo(input.South, 14, 4)
	f.roll(40)
	f.holdUntil(input.Rewind, func() bool { return f.game().Steps() == 0 })

	f.cutTo(6) // the three balls, with their places in the list
	f.Press(input.Inspector)
	f.roll(30)
	f.walkTo(input.West, 6, 8)
	f.walkTo(input.East, 10, 8)
	f.roll(70)
	f.Expect("The swapped entry")

	f.cutTo(40) // the whole band fights
	f.skipToFight()
	f.watchTheShow()
	for range 2 {
		f.Press(input.Advise)
		f.roll(80)
		f.Expect("lead to a win")
		f.Press(input.March)
		f.watchTheShow()
	}
}
