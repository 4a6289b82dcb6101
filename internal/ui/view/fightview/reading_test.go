package fightview

import (
	"fmt"
	"testing"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

func TestThePreviewStepsThroughTheTurns(t *testing.T) {
	tb := walkIn(t, world.MS)
	tb.waitForOrders()
	tb.Press(input.North, input.NextTurn)
	tb.Expect("1 of 10: The leader steps up.", "This round:")
	tb.Click("Next turn")
	tb.Expect("2 of 10: The archer holds still.")
	if at, _ := tb.view.reading.preview.Scene.Picture.At(world.Pos{X: 4, Y: 4}); at.String() != "leader" {
		t.Errorf("by the archer's turn the leader has moved, but the board shows the %v there", at)
	}
	tb.Pad(input.PadLookLeft, input.PadLookLeft)
	if tb.Shows("of 10") || tb.game.Fight() == nil || tb.game.Aided() {
		t.Errorf("stepping back should give the whole round, and nothing else: %s", tb.Read())
	}
}

func TestFollowingAFighterLeavesTheOthersOut(t *testing.T) {
	tb := walkIn(t, world.Lynx)
	tb.waitForOrders()
	tb.Key("Space")
	tb.Key("Shift+ArrowRight")
	tb.Tap("Turn 3: archer")
	tb.Expect("Archer, turn 3.", "The archer shoots right.", "loses 1 heart")
	if tb.Shows("steps") {
		t.Errorf("others' moves are told: %s", tb.Read())
	}
	if tb.Press(input.Follow); !tb.Shows(", turn 4.") {
		t.Errorf("the key does not go on to the next: %s", tb.Read())
	}
}

func TestAHoverDoesNotChangeWhatEnterWillPlay(t *testing.T) {
	tb := walkIn(t, world.Lynx)
	tb.Press(input.Wait)
	tb.Wait(60)
	tb.Devices.Mouse = tb.view.board.CellRect(world.Pos{X: 5, Y: 5}).Center()
	tb.Wait(3)
	tb.Shot("fight-hover")
	tb.Expect("This round: nobody is hurt.", "Click to order the leader: Shove right. That way, monsters lose")
	promised := tb.view.reading.forecast.Next.Hash()
	if tb.Press(input.March); tb.game.Fight().Hash() != promised {
		t.Error("Enter played something other than the forecast")
	}
}

func TestTheCaptionIsWholeAtEverySize(t *testing.T) {
	for _, size := range [][2]int{{1280, 720}, {960, 640}, {800, 500}, {390, 844}, {390, 664}, {844, 390}} {
		tb := walkIn(t, world.Lynx)
		tb.Resize(size[0], size[1])
		tb.waitForOrders()
		tb.Press(input.March)
		tb.waitForOrders()
		tb.Press(input.North, input.East, input.Aim, input.North)
		tb.Shot(fmt.Sprint("fight-", size[0], "x", size[1]))
		for range 12 {
			tb.Press(input.NextTurn)
			tb.Expect(tb.view.caption.headline.text, tb.view.caption.advice.text)
		}
		if cell := tb.view.board.Cell; cell < 28 {
			t.Errorf("at %v a cell is %v across", size, cell)
		}
	}
}
