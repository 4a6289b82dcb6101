package lynx

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

func TestListIsWorkedBackToFront(t *testing.T) {
	s := begin(t, Standard, "@#e.a", nil).play("-1").shows("@#ea.")
	var list world.List
	s.List(&list)
	equal(t, "first to act", list.InTurn(0).Slot, 2)
}

func TestChipAndBlocksAreOnTheList(t *testing.T) {
	equal(t, "list", begin(t, Standard, "@O1O", nil).kinds(), "player block bug block")
}

func TestChipIsSwappedToTheHead(t *testing.T) {
	s := begin(t, Standard, "123@4", nil)
	equal(t, "list", s.kinds(), "player fireball ball bug tank")
	for _, a := range s.entries() {
		equal(t, "marked as swapped", a.Flags&world.Swapped != 0, a.Slot == 0 || a.Slot == 3)
	}
	// The swap puts the first ball behind the second, so now it wins the race.
	begin(t, Standard, "e.a#@", nil).play("-1").shows(".ea#@")
}

func TestChipAtTheHeadNeedsNoSwap(t *testing.T) {
	equal(t, "flags", begin(t, Standard, "@1", nil).entries()[0].Flags, world.Active)
}

func TestEveryoneDecidesBeforeAnyoneMoves(t *testing.T) {
	// The front ball leaves first, but the one behind has already found it in the way.
	begin(t, Standard, "@#.ee.", nil).play("-1").shows("@#a..e")
}

func TestTeleportPassFollowsTheMovingPass(t *testing.T) {
	begin(t, Standard, "@Z#Z.", nil).play("E3").shows(".@#Z.").play("-1").shows(".Z#@.").play("-1").shows(".Z#Z@")
}

func TestOnlyOneCreatureEntersASquareAndTheLoserHaltsATick(t *testing.T) {
	s := begin(t, Standard, "@#.e.a", nil)
	s.play("-1").shows("@#.ea.")
	equal(t, "the loser's distance", s.entries()[1].Remaining, 0)
	s.play("-1").shows("@#a.a.")
}

func TestAMoveTakesFourTicksOrTwoSlidingAndABlobsTwiceAsLong(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		ticks         int
	}{
		{"walking", "@#e.", 4},
		{"onto ice", "@#e_", 2},
		{"onto a force floor", "@#e>", 2},
		{"blob", "@#8 ##.", 8},
		{"blob onto ice", "@#8 ##_", 4},
	} {
		t.Run(tc.name, func(t *testing.T) {
			// From seed 1 a blob first goes south (14.1).
			s := beginWith(t, Standard, tc.picture, nil, func(_ *world.Level, setup *world.Setup) { setup.Seed = 1 })
			for s.play("-1").entries()[1].Remaining > 0 {
				continue
			}
			equal(t, "ticks", s.Status().Ticks, tc.ticks)
		})
	}
}

func TestSideEffectsComeOnArrival(t *testing.T) {
	s := begin(t, Standard, "@$", nil).play("E3").shows(".@")
	equal(t, "chips left on the way", s.Status().ChipsLeft, 1)
	equal(t, "chips left on arrival", s.play("-1").Status().ChipsLeft, 0)
}

// Chip presses a red button, and a ball leaves its machine.
const cloningRow = "@cM."

var cloningKey = key{'M': "ball:E clone-machine"}

func TestListGrowsTo2048AndNoFurther(t *testing.T) {
	for _, tc := range []struct {
		slots int
		want  string
	}{{MaxSlots - 1, ".@ee"}, {MaxSlots, ".@Ce"}} {
		s := begin(t, Standard, cloningRow+" ###O", cloningKey)
		for len(s.list) < tc.slots { // more than a map has squares for
			n, _ := s.freeSlot()
			s.fill(n, s.list[2])
		}
		s.play("E4").shows(tc.want + " ###O")
		equal(t, "slots", len(s.entries()), MaxSlots)
	}
}

func TestStandardPlayStartsWithMoreThan128(t *testing.T) {
	equal(t, "slots", len(begin(t, Standard, crowded("@", 900), nil).entries()), 901)
}

func TestOriginalRefusesALevelThatStartsWithMoreThan128(t *testing.T) {
	equal(t, "slots", len(begin(t, Pedantic, crowded("@", 127), nil).entries()), 128)
	level, _ := drawn(t, crowded("@", 128), nil)
	_, err := New(level, Pedantic, world.Setup{})
	if err == nil || !strings.Contains(err.Error(), "starts with 129") || !strings.Contains(err.Error(), "128") {
		t.Errorf("got %v, want a refusal with both numbers", err)
	}
}

func TestOriginalHoldsTheListTo128Throughout(t *testing.T) {
	for _, tc := range []struct {
		name          string
		mode          Mode
		blocks, slots int
		copyLeft      bool
	}{
		{"a slot to spare", Pedantic, 125, 128, true},
		{"none to spare", Pedantic, 126, 128, false},
		{"standard play", Standard, 126, 129, true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			s := begin(t, tc.mode, crowded(cloningRow, tc.blocks), cloningKey).play("E4")
			equal(t, "slots", len(s.entries()), tc.slots)
			equal(t, "the template", s.entries()[1].Pos, at(3, 0))
			equal(t, "a copy is left", s.creatureOn(2) != nil, tc.copyLeft)
		})
	}
}

func TestClonesReuseTheSlotsOfTheDead(t *testing.T) {
	s := begin(t, Standard, "@cM. 2~##", key{'M': "tank:E clone-machine", '2': "fireball:E"})
	equal(t, "while it splashes", s.play("-4").kinds(), "player tank splash")
	equal(t, "after the splash", s.play("-12").kinds(), "player tank")
	equal(t, "the copy", s.play("E4").entries()[2].Slot, 2)
}
