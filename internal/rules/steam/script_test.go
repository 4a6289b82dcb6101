package steam

import (
	"testing"

	"marchingorder/internal/world"
)

// What the corpus does not cover: scripts (44), split screen (43.4) and crashes (21.6).

func TestAScriptReplacesTheTime(t *testing.T) {
	equal(t, "seconds", begin(t, "@", nil, seconds(99), carry(world.Carry{KeepTime: true, Seconds: 7})).Status().SecondsLeft, 7)
	equal(t, "timed", begin(t, "@", nil, seconds(99), carry(world.Carry{KeepTime: true})).Status().Timed, false)
}

func TestAScriptGivesEveryPlayerAnInventory(t *testing.T) {
	given := world.Inventory{Keys: [4]int16{2, 0, 0, 1}, Tools: [4]world.Kind{noItem, world.Flippers, noItem, world.TeleportYellow}}
	s := begin(t, "@~RM", nil, carry(world.Carry{KeepInventory: true, Inventory: given}))
	for _, a := range s.entries() {
		equal(t, "the inventory", a.Inventory, given)
	}
	s.play("EE").wantPicture(".~@M")
	begin(t, "@", nil, holding(world.Wall, world.Hook)).wantTools(noItem, world.Hook)
}

func TestAScriptSwitchesOffFlags(t *testing.T) {
	s := begin(t, "@a.", key{'a': "flag-10"}, carry(world.Carry{NoBonus: true})).play("EE").wantPicture(".a@")
	equal(t, "the bonus", s.Status().Bonus, 0)
}

func TestAScriptChoosesOnePlayer(t *testing.T) {
	s := begin(t, "@.MX@", nil, carry(world.Carry{Player: 2})).wantPicture("..MX.")
	equal(t, "the outcome", s.play("E").Outcome(), world.Won)
	begin(t, "@.M", nil, carry(world.Carry{Player: 3})).wantPicture("@.M")
}

func TestTheLastExitIsReported(t *testing.T) {
	status := begin(t, "X@XMfX", nil).play("WEE").Status()
	equal(t, "the outcome", status.Outcome, world.Won)
	equal(t, "the exit", status.ExitNumber, 3)
	equal(t, "who left", status.Exited, world.Melinda)
	equal(t, "her newest tool", status.Inventory.Tools[0], world.Flippers)
}

var split = with(world.SteamOptions{View: world.ViewSplit})

func TestSplitScreenSwitchesOnlyAmongThreePlayers(t *testing.T) {
	begin(t, "@.M.", nil, split).play("sE").wantPicture(".@M.")
	// The second player is the other control's, and is skipped.
	begin(t, "@.M.@.", nil, split).play("ssE").wantPicture(".@M.@.")
	begin(t, "@.M.@.", nil).play("ssE").wantPicture("@..M@.")
}

func TestSplitScreenMonstersLookAtTheNearerPlayer(t *testing.T) {
	begin(t, "@,.6..,@", nil, split).play("..").wantPicture("@,6...,@")
	begin(t, "@,.6.,@", nil, split).play("..").wantPicture("@,..6,@")
	begin(t, "@,.6.,@", nil).play("..").wantPicture("@,6..,@")
}

func TestDroppingAToolWhileDespawnedCrashes(t *testing.T) {
	// Sliding, the player pushes a block off a turtle and is placed over the splash,
	// whose end then despawns the player (21.2).
	s := begin(t, "@_e.", key{'e': "block turtle"}, holding(world.Flippers, world.Helmet))
	s.play("E..").wantList("player:E 2,0 unseen", "block:E 3,0")
	equal(t, "the outcome so far", s.Outcome(), world.Unfinished)
	equal(t, "the cause", s.play("d").wantCell(2, "helmet water").Status().Cause, world.Crashed)
}
