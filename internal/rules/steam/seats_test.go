package steam

import (
	"testing"

	"marchingorder/internal/world"
)

// both has each control hold its own for as long as a walking move takes.
func (s *scene) both(first, second world.Controls) *scene {
	for range framesPerMove {
		s.events = s.Step(world.Input{Kind: world.Press, Controls: first, Second: second}, s.events)
	}
	for range framesPerTick {
		s.Step(world.Pressing(0), nil)
	}
	return s
}

func TestEachControlSteersItsOwnPlayer(t *testing.T) {
	begin(t, "@.. ..M", nil, split).both(world.GoEast, world.GoWest).wantPicture(".@. .M.")
	begin(t, "@.. ..M", nil, split).both(0, world.GoWest).wantPicture("@.. .M.")
	begin(t, "@.. ..M", nil).both(world.GoEast, world.GoWest).wantPicture(".@. ..M")
}

func TestTheSecondControlHasItsOwnButtons(t *testing.T) {
	begin(t, "@. M. @.", nil, split).both(0, world.GoEast).wantPicture("@. .M @.")
	s := begin(t, "@.. Mf.", nil, split).both(0, world.GoEast)
	equal(t, "her tool", s.Seat(world.SecondSeat).Inventory.Tools[0], world.Flippers)
	s.both(world.Drop, 0)
	equal(t, "her tool after his drop", s.Seat(world.SecondSeat).Inventory.Tools[0], world.Flippers)
	s.both(0, world.Drop|world.GoEast).wantPicture("@.. .fM")
}

func TestOnlyTwoPlayersSplitTheScreen(t *testing.T) {
	equal(t, "two", begin(t, "@M", nil, split).Split(), true)
	equal(t, "one", begin(t, "@.", nil, split).Split(), false)
	equal(t, "another view", begin(t, "@M", nil).Split(), false)
	equal(t, "one chosen by a script", begin(t, "@M", nil, split, carry(world.Carry{Player: 2})).Split(), false)
}

func TestTheLeadPassesToWhoeverIsLeft(t *testing.T) {
	s := begin(t, "@X. M.X", nil, split).both(world.GoEast, world.GoEast)
	equal(t, "the lead", s.Lead(), world.SecondSeat)
	equal(t, "the player", s.Status().Player, world.Pos{X: 1, Y: 1})
	equal(t, "the first is playing", s.Seat(world.FirstSeat).Playing, false)
	equal(t, "where the first left", s.Seat(world.FirstSeat).Player, world.Pos{X: 1})
	equal(t, "the outcome", s.both(0, world.GoEast).Outcome(), world.Won)
}

func TestALossIsToldOfWhoeverDied(t *testing.T) {
	status := begin(t, "@. M~", nil, split).both(0, world.GoEast).Status()
	equal(t, "the cause", status.Cause, world.Drowned)
	equal(t, "the place", status.Player, world.Pos{X: 1, Y: 1})
}
