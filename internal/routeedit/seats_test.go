package routeedit

import (
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func openSplit(t *testing.T) *Editor {
	t.Helper()
	level := worldtest.Level(t, "@.X. #### X..M", worldtest.Key{'M': "melinda:S"})
	level.Dialect, level.Options.View = world.SequelDialect, world.ViewSplit
	e, err := New(level, world.Steam, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestEachSeatsMoveLastsUntilItsOwnPlayerCanAct(t *testing.T) {
	e := openSplit(t)
	first, second := world.FirstSeat.Pressing(world.GoEast), world.SecondSeat.Pressing(world.GoWest)
	for _, in := range []world.Input{second, first, second, first, second} {
		if err := e.Press(in); err != nil {
			t.Fatal(err)
		}
	}
	if got, end := e.Copy(), e.finish().End; got != "-/W E -/W E:15 -/W -:3" || end.Outcome != world.Won {
		t.Errorf("%q is %v", got, end.Outcome)
	}
}

func TestKeysHeldByTwoPeopleComeInAsMoves(t *testing.T) {
	e := openSplit(t)
	held := world.Input{Kind: world.Press, Controls: world.GoEast, Second: world.GoWest}
	intake, err := e.Bring("Held", NoParent, &world.Replay{Rules: world.Steam, Inputs: []world.TimedInput{{Input: held}}, Steps: 60}, 0)
	complete(t, intake, err)
	if got, end := e.Copy(), e.finish().End; got != "2E/W -/W -:3" || end.Outcome != world.Won {
		t.Errorf("%q is %v", got, end.Outcome)
	}
}
