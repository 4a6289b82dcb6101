package steam

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

// The monster list: as Lynx in outline, with no swap (6, 26.1).

var balls = key{'e': "ball:E", 'a': "ball:W"}

func TestOneListHoldsPlayersBlocksAndMonstersInReadingOrder(t *testing.T) {
	begin(t, "O.1 M2O", nil).wantList("block:N 0,0", "bug:N 2,0", "melinda:S 0,1", "fireball:N 1,1", "block:N 2,1")
}

func TestThePlayerIsNotSwappedToTheHead(t *testing.T) {
	s := begin(t, "123@", nil).wantList("bug:N 0,0", "fireball:N 1,0", "ball:N 2,0", "player:S 3,0")
	for slot, a := range s.entries() {
		equal(t, "the slot", a.Slot, slot)
		equal(t, "swapped", a.Flags&world.Swapped, 0)
	}
}

// This is worked example 24.4.
func TestTheListIsWalkedBackToFront(t *testing.T) {
	s := begin(t, "e.a#@", balls)
	s.through(2, 0).wantList("ball:E 0,0", "ball:W 1,0 1/12", "player:S 4,0")
	s.through(5, 0).wantList("ball:W 0,0", "ball:W 1,0 4/12", "player:S 4,0")
	var list world.List
	s.List(&list)
	equal(t, "the first to act", list.InTurn(0).Tile.Kind, world.Player)
}

func TestEveryoneDecidesBeforeAnyoneMoves(t *testing.T) {
	// The ball in front moves first, but the one behind has already turned away from it.
	begin(t, ".ee.#@", balls).through(2, 0).wantList("ball:W 0,0 1/12", "ball:E 3,0 1/12", "player:S 5,0")
}

func TestThePlayersPlaceOnTheListDecidesWhoGetsACell(t *testing.T) {
	// Whoever comes second runs into the other, but the place of death differs.
	begin(t, "e.@", balls).through(2, world.GoWest).wantPicture("e+.")
	begin(t, "@.a", balls).through(2, world.GoEast).wantPicture("+a.")
}

func TestAMoveTakesTwelveFramesABlobsTwiceThatAndASlideHalf(t *testing.T) {
	for picture, want := range map[string]int{"e.#@": 12, "e_#@": 6, "e>#@": 6, ".8.#@": 24, "_8_#@": 12} {
		s := begin(t, picture, balls)
		for s.entries()[0].Remaining == 0 && s.frame < 100 {
			s.through(s.frame, 0)
		}
		equal(t, "the duration in "+picture, s.entries()[0].Span, want)
	}
}

func TestACellIsTakenAtTheStartOfAMoveAndActsAtItsEnd(t *testing.T) {
	s := begin(t, "@$", nil).through(12, world.GoEast)
	equal(t, "the old cell's marks", s.Marks(world.Pos{}), world.Marks{})
	equal(t, "the new cell's marks", s.Marks(world.Pos{X: 1}), world.Marks{Claimed: true})
	equal(t, "chips left in mid-move", s.Status().ChipsLeft, 1)
	equal(t, "chips left on arrival", s.through(13, 0).Status().ChipsLeft, 0)
}

// This is worked example 24.5.
func TestTheOriginalLeavesACloneMachineAndTheCopyJoinsTheEnd(t *testing.T) {
	machine := key{'e': "glider:E clone-machine"}
	s := begin(t, "@c#e.", machine).play("E").wantList("player:E 1,0", "glider:E 4,0 1/12", "glider:E 3,0")
	s.through(24, 0).wantList("player:E 1,0", "glider:E 4,0", "glider:E 3,0")
	// Earlier on the list than the player, it still has its turn to come, and gains a frame.
	begin(t, "e.#@c", machine).play("E").wantList("glider:E 1,0 2/12", "player:E 4,0", "glider:E 0,0")
}

func TestADestroyedActorKeepsItsPlaceUntilItsEffectEnds(t *testing.T) {
	s := begin(t, "e~#O@", balls)
	s.through(28, 0).wantList("splash:E 1,0", "block:N 3,0", "player:S 4,0")
	s.through(29, 0).wantList("block:N 3,0", "player:S 4,0")
}

func TestTheListHasNoLimitOfLynxsKind(t *testing.T) {
	s := begin(t, strings.Repeat(strings.Repeat("O", 100)+" ", 30)+"@"+strings.Repeat(".", 99), nil)
	equal(t, "the length of the list", len(s.play("E").entries()), 3001)
}

func TestCompactingTheListChangesNothingSeen(t *testing.T) {
	// The ball clones a fireball into the water over and over.
	s := begin(t, "F~#ec#@$", key{'F': "fireball:E clone-machine", 'e': "ball:E"}).through(3000, 0)
	if s.list.created < 100 || s.list.last > 40 {
		t.Errorf("%d actors took %d places", s.list.created, s.list.last)
	}
	equal(t, "chips left", s.play("E").Status().ChipsLeft, 0)
	equal(t, "the player's cell", s.Status().Player, world.Pos{X: 7})
}

func TestAListThatOutgrowsItsBoundEndsTheGame(t *testing.T) {
	s := begin(t, "@.", nil)
	for range maxActors {
		s.create(world.Block, 1, world.North)
	}
	equal(t, "the cause", s.through(5, 0).Status().Cause, world.Crashed)
	equal(t, "the outcome", s.Outcome(), world.Lost)
}
