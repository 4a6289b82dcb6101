package ui

import (
	"testing"

	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
)

func fightsOf(d *uitest.Driver) []*library.Fight {
	search := d.Library.FindFights()
	for !search.Advance() {
		continue
	}
	return search.Fights
}

// followHints plays the fight on show until it is won.
func followHints(t testing.TB, d *uitest.Driver) {
	t.Helper()
	for last := false; !last; {
		d.Wait(240) // for the last round to be acted out
		waitFor(t, d, "a hint", func() bool {
			d.Press(input.Advise)
			return d.Shows("Hint:")
		})
		last = d.Shows("a win in 1 round")
		d.Press(input.March)
	}
}

func TestAFightIsPlayedAtOnceAndKeepsItsMedals(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	d.Click("Fights")
	d.Finish()
	d.Expect("No fights yet")
	d.Press(input.Back)

	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	d.Click("Fights")
	d.Finish()
	d.Expect("0 of ")
	d.ExpectLegible("fights")
	d.Press(input.Confirm)
	d.Finish()
	d.Wait(30)
	d.Expect("Round 1")
	d.Press(input.March)
	d.Wait(200)
	d.Press(input.Restart, input.Undo, input.Undo)
	d.Expect("Round 1")
	followHints(t, d)
	waitFor(t, d, "the medals", func() bool { return d.Shows("A new medal!") })
	d.ExpectLegible("fight-medals")
	d.Click("Next fight")
	d.Finish()
	d.Wait(30)
	d.Expect("Round 1")
	d.Press(input.Pause)
	d.Click("Fights")

	first := fightsOf(d)[0]
	if _, begun := first.Pack.Current(); !first.Medals().Won || d.Shows(" 0 of ") || begun || first.Pack.Standing(first.Level).Won() {
		t.Errorf("the fight has the medals %+v, and the level should have no record: %s", first.Medals(), d.Read())
	}
}

func TestAFightWonInPlayCountsThoughTheLevelIsNotWon(t *testing.T) {
	d := launchGame(t, store.InMemory(), Launch{})
	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	fight := fightsOf(d)[0]
	d.ChangeSettings(func(s *store.Settings) { s.OpenLevels = false })

	// Watching the solution's own rounds earns nothing.
	watched, err := play.Resume(fight.Level, fight.Level.Solution(fight.Approach.Rules))
	if err != nil {
		t.Fatal(err)
	}
	watched.Seek(fight.Approach.Steps)
	game := gameplay.TakeOver(&d.Context, fight.Pack, watched).Game()
	for d.Wait(2); game.Fight() != nil; {
		d.Press(input.TickForward)
	}
	if listed := fightsOf(d); len(listed) == 0 || listed[0].Level != fight.Level || fight.Medals().Won {
		t.Fatalf("%d fights are reached, and the first has %+v", len(listed), fight.Medals())
	}

	for game.Steps() > fight.Approach.Steps {
		d.Press(input.TickBack)
	}
	followHints(t, d)
	if d.Wait(2); !fight.Medals().Won {
		t.Errorf("the fight has no medal at step %d of %d, with %d won", game.Steps(), game.Len(), game.FightsWon())
	}
}

func TestAFightOnTheFightsScreenOutlastsAReload(t *testing.T) {
	saves := store.InMemory()
	saves.ChangeSettings(func(s *store.Settings) { s.OpenLevels = true })
	reload := func(begun bool, round string) *uitest.Driver {
		t.Helper()
		d := launchGame(t, saves, Launch{})
		d.Click("Fights")
		if d.Finish(); d.Shows("in progress") != begun {
			t.Fatalf("begun is %v, and the list shows: %s", begun, d.Read())
		}
		d.Press(input.Confirm)
		d.Finish()
		d.Wait(30)
		d.Expect(round)
		return d
	}
	reload(false, "Round 1").Press(input.March)
	d := reload(true, "Round 2")
	d.Press(input.Undo, input.Undo)
	d.Expect("Round 1")
	followHints(t, reload(false, "Round 1"))
	reload(false, "Round 1")
}
