package ui

import (
	"os"
	"path/filepath"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// He cannot pass the socket until she has taken the chip.
const twoLanes = `title = "Two Lanes"
dialect = "sequel"
map = '''
################
#@=X############
################
#...........m$X#
################
'''
[legend]
m = "melinda:S"
[steam]
view = "split"
`

func twoLanesFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lanes.toml")
	if err := os.WriteFile(path, []byte(twoLanes), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheWorkbenchWritesForBothPlayers(t *testing.T) {
	d, route := openBench(t, store.InMemory(), twoLanesFile(t), world.Steam)
	d.Press(input.Swap, input.East)
	d.Expect("WRITING FOR PLAYER 2")
	d.ExpectLegible("split-workbench")
	d.Press(input.Swap, input.East, input.East, input.East)
	d.Expect("Wins on move")
	if got, want := route(), "-/E E E:15 -/E -:3"; got != want {
		t.Errorf("the route is %q, want %q", got, want)
	}
}

func TestAWinByTwoPlayersIsKeptAndWatched(t *testing.T) {
	saves, path := store.InMemory(), twoLanesFile(t)
	d := launchGame(t, saves, Launch{Path: path, Level: 1, Rules: world.Steam})
	skipStory(d)
	d.ExpectLegible("split-lanes")
	d.Devices.Down(d.In.Keymap()[input.East][1])
	d.Hold(70, input.SecondEast)
	d.Wait(75)
	d.Expect("Level complete!")

	d = launchGame(t, saves, Launch{Path: path, Level: 1, Rules: world.Steam})
	skipStory(d)
	d.Press(input.Replays, input.Confirm, input.Confirm)
	d.Finish()
	d.ExpectLegible("split-replay")
	d.Wait(120)
	if got := d.Top().(interface{ Outcome() world.Outcome }).Outcome(); got != world.Won {
		t.Errorf("the replay is %v", got)
	}
}
