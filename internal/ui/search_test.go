package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

func launchMap(t *testing.T, rows string, level int) *uitest.Driver {
	t.Helper()
	path := filepath.Join(t.TempDir(), "room.toml")
	if err := os.WriteFile(path, []byte("map = '''\n"+rows+"'''"), 0o644); err != nil {
		t.Fatal(err)
	}
	return launchGame(t, store.InMemory(), Launch{Path: path, Level: level, Rules: world.Lynx})
}

func waitFor(t testing.TB, d *uitest.Driver, what string, holds func() bool) {
	t.Helper()
	for range 20_000 {
		if d.Wait(1); holds() {
			return
		}
	}
	t.Fatalf("still waiting for %s: %s", what, d.Read())
}

func TestShowMeAWay(t *testing.T) {
	d := launchMap(t, "X=$.P@..", 1)
	game := d.Top().(*gameplay.Screen).Game
	d.Press(input.ShowWay)
	waitFor(t, d, "a nudge", func() bool { return d.Shows("Fetch this chip.") })
	if game().Steps() > 0 || !game().Aided() {
		t.Error("a nudge should play nothing, and be an aid")
	}
	d.ExpectLegible("nudge")
	d.Click("Show the whole way")
	waitFor(t, d, "two moves of a way", func() bool { return game().Status().Player.X == 3 })
	d.Hold(30, input.East)
	if game().Demonstrating() || !game().Aided() {
		t.Error("a move should take over, in an attempt that is now aided")
	}

	d.Press(input.Restart)
	d.Hold(2, input.West)
	d.Hold(30, input.East) // back off the pop-up wall, on the wrong side
	d.Press(input.ShowWay)
	waitFor(t, d, "the verdict", func() bool { return d.Shows("There is no way from here") })
	d.Shot("no-way")
	d.Click("Search from the start")
	playTheWay(t, d)
	waitFor(t, d, "the win", func() bool { return game().Outcome() == world.Won })
}

func playTheWay(t *testing.T, d *uitest.Driver) {
	t.Helper()
	waitFor(t, d, "a nudge", func() bool { return d.Shows("Show the whole way") })
	d.Press(input.ShowWay)
}

func TestOnceAWinIsKnownAHintSaysHowFarToRewind(t *testing.T) {
	d := launchMap(t, "X.......$.P@..", 1)
	play := d.Top().(*gameplay.Screen)
	d.Hold(150, input.West)
	waitFor(t, d, "the result", func() bool { return d.Shows("Level complete") })
	d.Press(input.Restart)
	d.Hold(2, input.West)
	d.Hold(30, input.East)
	d.Press(input.ShowWay)
	waitFor(t, d, "the verdict", func() bool { return d.Shows("There is no way from here") })
	d.ExpectLegible("rewind-offer")
	d.Click("Rewind 2 moves")
	playTheWay(t, d)
	waitFor(t, d, "the win", func() bool { return play.Game().Outcome() == world.Won })
}

func TestAmbushModeFightsAndKeepsItsRecordsApart(t *testing.T) {
	row := strings.Repeat(".", 12) + "\n"
	d := launchMap(t, strings.Repeat(row, 3)+"@..........X\n"+strings.Repeat(row, 3), 0)
	d.Press(input.Ambush, input.Confirm)
	d.Shot("ambush")
	d.Press(input.Back, input.Confirm)
	var play *gameplay.Screen
	waitFor(t, d, "the level", func() (opened bool) {
		play, opened = d.Top().(*gameplay.Screen)
		return opened
	})
	d.Hold(120, input.East)
	if play.Game().Fight() == nil {
		t.Fatalf("no ambush on the way to %v", play.Game().Status().Player)
	}
	d.Press(input.Pause)
	d.Click("Show me a way")
	waitFor(t, d, "the win", func() bool { return play.Game().Outcome() == world.Won })
	d.Wait(2)
	ambushed, _ := play.Pack().Totals(world.Lynx)
	d.ChangeSettings(func(s *store.Settings) { s.Ambush = 0 })
	if plain, _ := play.Pack().Totals(world.Lynx); ambushed != 1 || plain != 0 {
		t.Errorf("%d wins with ambushes and %d without, want 1 and 0", ambushed, plain)
	}
}
