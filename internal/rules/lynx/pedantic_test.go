package lynx

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

// A contrast is a story that ends differently in the two modes.
type contrast struct {
	name, start, script string
	standard, pedantic  string
	key                 key
}

func compare(t *testing.T, contrasts ...contrast) {
	t.Helper()
	for _, c := range contrasts {
		t.Run(c.name, func(t *testing.T) {
			begin(t, Standard, c.start, c.key).play(c.script).shows(c.standard)
			begin(t, Pedantic, c.start, c.key).play(c.script).shows(c.pedantic)
		})
	}
}

func TestPedanticRefusesTilesThatTheOriginalLacks(t *testing.T) {
	for cell, refused := range map[string]bool{
		"thin-wall:N": true, "thin-wall:W": true, "block thin-wall:N": true,
		"picture:32": true, "picture:51": true, "picture:59": true, "picture:112": true, "block picture:200": true,
		"thin-wall:S": false, "picture:54": false, "picture:57": false, "wall": false,
	} {
		level, _ := drawn(t, "@!", key{'!': cell})
		if _, err := New(level, Standard, world.Setup{}); err != nil {
			t.Errorf("%s in standard play: %v", cell, err)
		}
		_, err := New(level, Pedantic, world.Setup{})
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "at 1,0") {
			t.Errorf("%s in pedantic play: got %v, want refused %v", cell, err, refused)
		}
	}
}

func TestPedanticIgnoresWirings(t *testing.T) {
	for _, tc := range []struct{ name, button, holder string }{
		{"trap", "button-brown", "block trap"},
		{"clone machine", "button-red", "block:N clone-machine"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			const picture = ".#.## H#H#! ####@"
			wireToSecond := func(l *world.Level, _ *world.Setup) {
				links := []world.Link{{Button: at(4, 1), Target: at(2, 1)}}
				l.Linked, l.Traps, l.Cloners = true, links, links
			}
			for mode, want := range map[Mode]square{Standard: 2, Pedantic: 0} {
				s := beginWith(t, mode, picture, key{'!': tc.button, 'H': tc.holder}, wireToSecond).play("N4")
				equal(t, "the wired block has left", s.creatureOn(want) != nil, true)
				equal(t, "the other has left", s.creatureOn(2-want) != nil, false)
			}
		})
	}
}

func TestPedanticStartOnIce(t *testing.T) {
	k := key{'Q': "block ice", 'A': "player:S ice"}
	compare(t,
		contrast{"a block lies still", "#.# @Q.", "-8", "#O# @_.", "#.# @O.", k},
		contrast{"until it is pushed", "#.# @Q.", "-8 E1", "#O# .@.", "#.# .@O", k},
		contrast{"Chip is stuck", "A. ..", "-1 E12", "_. .@", "@. ..", k},
	)
}

func TestPedanticStandingEffects(t *testing.T) {
	under := func(cell string) key { return key{'A': cell} }
	compare(t,
		contrast{"Chip drowns", "A", "-1", "@", "s", under("player:S water")},
		contrast{"Chip takes a key", "AR", "-1 E4", "@R", ".@", under("player:S key-red")},
		contrast{"a door gives a key", "AR", "-1 E4", "@R", ".@", under("player:S door-red")},
		contrast{"a socket opens", "A.$", "-1 E4", "=@$", ".@$", under("player:S socket")},
		contrast{"a refused move counts", "A.", "W1 E4", ":@", ".@", under("player:S dirt")},
		contrast{"fire does nothing", "A", "-4", "@", "@", under("player:S fire")},
		contrast{"nor does a bomb", "A", "-4", "@", "@", under("player:S bomb")},
		contrast{"nor a chip", "A.", "-1 E4", "$@", "$@", under("player:S chip")},
		contrast{"a block sinks", "@A", "-20", "@O", "@:", under("block water")},
		contrast{"a block clears a socket", "@A.$", "-1 E4", "@O.$", ".@O$", under("block socket")},
		contrast{"a boxed-in monster drowns", "@#A", "-1", "@#4", "@#s", under("tank:N water")},
	)
}

func TestPedanticPopupWallUnderAnotherRisesUnderChip(t *testing.T) {
	k := key{'Q': "block popup-wall"}
	compare(t,
		contrast{"walls follow him", "@..#Q", "E8", "..@#O", "##@#O", k},
		contrast{"and he takes nothing", "@rR#Q", "E8", "..@#O", "#@R#O", k},
	)
}

func TestPedanticDoomedTrapIsSprungAndThenGone(t *testing.T) {
	compare(t, contrast{"", "A#Q .##", "-4", "@#O .##", "##O @##", key{'Q': "block popup-wall", 'A': "player:S trap"}})
}

func TestPedanticTeleportsComeBack(t *testing.T) {
	// The teeth wait on a pop-up wall for two ticks, which walls up the teleport that Chip is
	// entering. The tank's search from the other teleport, on tick 7, brings it back.
	k := key{'Q': "teeth:W popup-wall", 'K': "tank:E"}
	s := beginWith(t, Pedantic, "@Z.#.Q ###### K.Z###", k, func(_ *world.Level, s *world.Setup) { s.Stepping = 6 })
	s.play("E1 -6")
	equal(t, "terrain", s.Cell(at(1, 0))[0].Kind, world.Wall)
	s.play("-1")
	equal(t, "terrain", s.Cell(at(1, 0))[0].Kind, world.Teleport)
	equal(t, "Chip is hidden", s.entries()[0].Flags&world.Unseen != 0, true)
	s.play("E1")
	equal(t, "Chip is hidden after setting off", s.entries()[0].Flags&world.Unseen != 0, false)
}

func TestPedanticBlockKicking(t *testing.T) {
	// On tick 0 the ball is in the block's way when Chip decides, and has gone by the block's turn.
	// Chip is facing south, so he takes the diagonal that way and does not shove.
	compare(t, contrast{"", "@OA .#.", "SE1", ".O. @#A", "..O @#A", key{'A': "ball:S"}})
}

func TestPedanticBreachingTheMap(t *testing.T) {
	compare(t,
		contrast{"the next to move kills Chip", "@#e..", "-3 N1 -1", "@#..e", "x#.x.", nil},
		contrast{"Chip alone", "@.", "N1 E1", ".@", "x.", nil},
		contrast{"a shoved block breaches it too", "O. @.", "N1 E1", "O. .@", "O. x.", nil},
		contrast{"the sides are sound", "@.", "W1 E1", ".@", ".@", nil},
	)
}

func TestPedanticBreachAfterTheExitStillWins(t *testing.T) {
	// The tank reaches the top edge as Chip reaches the exit, and runs into it on the next tick.
	s := begin(t, Pedantic, "@X#. ###4 e...", nil).play("E4 -5")
	equal(t, "list", s.kinds(), "explosion tank explosion")
	equal(t, "outcome", s.play("-20").Outcome(), world.Won)
}
