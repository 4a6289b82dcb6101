package ui

import (
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

// withReferences opens the toys under Lynx, with someone else's perfect solutions as references.
func withReferences(t *testing.T) *uitest.Driver {
	t.Helper()
	d := launchGame(t, store.InMemory(), Launch{Rules: world.Lynx})
	dropFrom(d, toyBox(t, 100), "toys.dat", "toys.tws")
	d.Finish()
	d.ExpectLegible("keep-replays")
	d.Click("Keep as a reference")
	d.Press(input.Back)
	d.Expect("0 of 4 won")
	return d
}

func TestScoresSetYourTimesBesideAReference(t *testing.T) {
	d := withReferences(t)
	d.Press(input.Confirm, input.West) // into the wall, which starts the clock
	d.Wait(72)
	d.Hold(20, input.East)
	waitFor(t, d, "the win", func() bool { return d.Shows("Level complete") })
	d.Expect("Seconds left 99.", "Against the reference -1.")
	d.ExpectLegible("result-reference")
	d.Press(input.Levels)
	d.Expect("1 of 4 won", " left")
	d.Wait(700) // for the toast to go
	d.Click("Scores")
	d.Expect("-1.", "100.", "1,490", "1 of 4 won")
	d.ExpectLegible("scores")
	if d.Click("Copy the lines"); d.Host.Clipboard != "#1 (Hoop): 99\n" {
		t.Errorf("the lines are %q", d.Host.Clipboard)
	}

	archive, err := d.Store.Export()
	elsewhere := store.InMemory()
	if err == nil {
		_, err = elsewhere.Import("saves.zip", archive)
	}
	if rows := onlyPack(t, elsewhere).Replays().Scores(world.Lynx, true); err != nil || rows[3].Reference == nil || rows[3].Own != nil {
		t.Errorf("after an export the last level has %+v (%v)", rows[3], err)
	}

	d.Click("Drop references")
	d.Click("Drop them")
	if d.Expect("1,490"); d.Shows("Difference") {
		t.Error("the references are still there")
	}
}

func TestAGhostRunsBesideYouAndIsAnAid(t *testing.T) {
	d := withReferences(t)
	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels, s.Ghost = true, store.BestGhost })
	d.Press(input.Back, input.Levels)
	d.Click("toys")
	d.Click("Doll")
	game := d.Top().(*gameplay.Screen).Game()
	if d.Wait(700); game.Aided() || d.Shows("GHOST") {
		t.Error("there is no win of your own to be a ghost")
	}
	d.Press(input.Pause)
	d.Expect("Your best (none)")
	d.ExpectLegible("pause-ghost")
	d.Press(input.Up, input.Up, input.Up, input.Right)
	d.Expect("Ghost", "Reference")
	d.Press(input.Pause, input.West)
	d.Wait(26)
	d.Shot("ghost")
	if d.Expect("GHOST"); !game.Aided() || game.Status().Player.X != 0 {
		t.Errorf("aided is %v, and the player is at %v", game.Aided(), game.Status().Player)
	}
}
