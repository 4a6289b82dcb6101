package lynx

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

func TestWalking(t *testing.T) {
	tell(t, Standard, []story{
		{name: "a door needs its key", start: "@R", script: "E8", want: "@R"},
		{name: "a key opens one door", start: "@rRR", script: "E16", want: "..@R"},
		{name: "a green key lasts", start: "@gGG", script: "E16", want: "...@"},
		{name: "the socket wants every chip", start: "$@=.", script: "E4 W4 E12", want: "...@"},
		{name: "a pop-up wall rises", start: "@P.", script: "E8 W4", want: ".#@"},
		{name: "a bump shows a blue wall", start: "@W", script: "E1", want: "@#"},
		{name: "the thief takes boots", start: "@fT~", script: "E12", want: "..Ts"},
		{name: "a thin wall stops both ways", start: "@].", script: "E12", want: ".@."},
		{name: "ice corners deflect", start: "@_) ##.", script: "E1 -8", want: "._) ##@"},
		{name: "ice bounces", start: "@_#", script: "E1 -8", want: "@_#"},
		{name: "fire stops all monsters but fireballs", start: "@#e& ##F&", script: "-1", want: "@#a& ##.F", key: key{'F': "fireball:E"}},
	})
}

// TestNamedBehaviours follows the table of section 19.
func TestNamedBehaviours(t *testing.T) {
	tell(t, Standard, []story{
		{name: "block slapping", start: "#.# #O# @..", script: "E4 NE1", want: "#O# #.# ..@"},
		{name: "splash delay holds Chip", start: "@O~", script: "E15", want: ".@s"},
		{name: "splash delay ends on tick 15", start: "@O~", script: "E16", want: "..@"},
		{name: "a monster cancels an animation", start: "@#e.e*", script: "-9", want: "@#...e"},
		{name: "no override before a floor has carried him", start: "@>> #..", script: "E1 S2", want: ".>@ #.."},
		{name: "force floor override", start: "@>>> #...", script: "E1 S4", want: ".>>> #.@."},
		{name: "no override backwards", start: "@>>", script: "E1 W12", want: ".>@"},
		{name: "random floors turn clockwise", start: "@%. #.#", script: "E1 -5 W1 -5", want: ".%. #@#"},
		{name: "trap ejection", start: "@u# eU.", script: "-8 E4 -1", want: ".@# .Ue"},
		{name: "concussion rule", start: "@u# eU#", script: "-8 E4 -20", want: ".@# .e#"},
		{name: "a tank at rest reverses", start: "@n# ..K", script: "E4 -1", want: ".@# .k.", key: tanks},
		{name: "a tank under way misses the reversal", start: "@n### K....", script: "-1 E4 -4", want: ".@### ...K.", key: tanks},
		{name: "blue key erasure", start: "@#ebr.", script: "-12", want: "@#..re"},
		{name: "partial posting", start: "Z.#Z# @Z###", script: "E4 -4", want: "Z@#Z# .Z###"},
		{name: "stuck in a teleport", start: "@Z#", script: "E4 W20", want: ".@#"},
		{name: "no block kicking", start: "@OD t##", script: "E1 S4 -4", want: ".Od @##"},
	})
}

var tanks = key{'K': "tank:E", 'k': "tank:W"}

func TestSteppingShortensASplash(t *testing.T) {
	beginWith(t, Standard, "@O~", nil, func(_ *world.Level, s *world.Setup) { s.Stepping = 1 }).play("E15").shows("..@")
}

func TestSteppingHoldsTeethBack(t *testing.T) {
	odd := func(_ *world.Level, s *world.Setup) { s.Stepping = 4 }
	begin(t, Standard, "@,..6", nil).play("-8").shows("@,.6.").play("-1").shows("@,6..")
	beginWith(t, Standard, "@,..6", nil, odd).play("-4").shows("@,..6").play("-1").shows("@,.6.")
}

func TestTrapSliding(t *testing.T) {
	// The example of 11.3: the ball is beyond the trap on tick 5.
	s := begin(t, Standard, "@#eU.#Q", key{'Q': "block button-brown"})
	var distances []int
	for range 6 {
		distances = append(distances, s.play("-1").entries()[1].Remaining)
	}
	equal(t, "distances", distances, []int{6, 2, 0, 4, 2, 0})
}

func TestKeyWrapAround(t *testing.T) {
	s := begin(t, Standard, "@rrR", nil)
	for range 254 {
		s.Apply(world.Changes{Reward: world.Reward{Items: []world.Kind{world.KeyRed}}})
	}
	equal(t, "keys", s.play("E4").Status().Inventory.Keys[0], 255)
	s.play("E12").shows("..@R")
}

func TestChipCatchesAMonsterThatIsJustLeaving(t *testing.T) {
	s := begin(t, Standard, "@e.", nil).play("E1").shows("xx.")
	equal(t, "killer", s.Status().Killer, world.Ball)
	begin(t, Standard, "@e..", nil).play("-1 E1").shows(".@e.")
}

func TestACopiedChipTakesEveryCommand(t *testing.T) {
	s := begin(t, Standard, "M# .# .# ## Kc", key{'M': "player:S clone-machine", 'K': "tank:E"}).play("-8 S8")
	equal(t, "list", s.kinds(), "player tank player")
	equal(t, "Chip", s.Status().Player, at(0, 1))
}

func TestInvalidLevelsAreRefusedWithTheReason(t *testing.T) {
	for _, tc := range []struct{ picture, cell, want string }{
		{"..", "floor", "has no player"},
		{"@@", "floor", "second player at 1,0"},
		{"@!", "block block", "block buried at 1,0"},
		{"@!", "chip water", "water buried under chip at 1,0"},
		{"@!", "turtle", "only Steam"},
	} {
		level, _ := drawn(t, tc.picture, key{'!': tc.cell})
		if _, err := New(level, Standard, world.Setup{}); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s with %s: got %v, want %q", tc.picture, tc.cell, err, tc.want)
		}
	}
}

func TestAButtonUsesItsFirstSoundWiring(t *testing.T) {
	s := beginWith(t, Standard, "@uUU", nil, func(l *world.Level, _ *world.Setup) {
		l.Linked = true
		for _, target := range []world.Pos{at(40, 0), at(0, 0), at(256+3, 0), at(2, 0)} {
			l.Traps = append(l.Traps, world.Link{Button: at(1, 0), Target: target})
		}
	})
	equal(t, "links", s.Links(), []world.Link{{Button: at(1, 0), Target: at(3, 0)}})
}

func TestSidewaysTeleporting(t *testing.T) {
	// No teleport has a way east. The ball turns back, is beaten to the square
	// behind it by the tank, and so searches again facing west.
	s := begin(t, Standard, "@#.Z# ##eZ# ##.## ##4##", nil)
	s.play("-4").shows("@#.Z# ##.e# ##4## ##.##")
	s.play("-1").shows("@#.a# ##4Z# ##.## ##.##")
}

func TestACopiedChipThatSetsOffKillsChip(t *testing.T) {
	s := begin(t, Standard, "M# .# .# ## ec", key{'M': "player:S clone-machine"}).play("-12")
	equal(t, "list", s.kinds(), "explosion ball explosion")
}

func TestATankGoesOnTheTickThatItsWallOpens(t *testing.T) {
	// The ball presses the button on tick 7, ahead of the tank's turn.
	begin(t, Standard, "@#KD#e.t", tanks).play("-7").shows("@#KD#..e").play("-1").shows("@#.K#..e")
}
