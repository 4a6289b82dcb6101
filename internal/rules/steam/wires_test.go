package steam

import (
	"strings"
	"testing"

	"marchingorder/internal/world"
)

// history gives a character for each frame: 1 if the cell was powered at its end.
func (s *scene) history(p world.Pos, frames int) string {
	var powered strings.Builder
	for range frames {
		powered.WriteByte("01"[world.Bits(s.through(s.frame, 0).Marks(p).Live != 0)])
	}
	return powered.String()
}

func TestEachSourceAndGateHasItsDelay(t *testing.T) { // 56.1
	wires := key{'p': "button-pink:E", 's': "switch-off:E", 'e': "floor:EW", 'O': "gate-or:S"}
	for _, tc := range []struct {
		picture string
		opens   int
	}{{"@pe. ....", -1}, {"@peD", 14}, {"@pO ..D", 15}, {"@seD", 15}} {
		s := begin(t, tc.picture, wires).through(2, world.GoEast)
		width, height := s.Size()
		opened := -1
		for s.frame < 30 && opened < 0 {
			if s.through(s.frame, 0).Cell(world.Pos{X: width - 1, Y: height - 1})[0].Kind == world.ToggleFloor {
				opened = s.frame - 1
			}
		}
		equal(t, "the frame in which the wall opens in "+tc.picture, opened, tc.opens)
	}
}

func TestABlackButtonFeedsOnFrameZeroEvenIfDown(t *testing.T) { // 56.2
	begin(t, "ap@", key{'a': "block button-black:E", 'p': "purple-wall"}).
		through(0, 0).wantCell(1, "purple-wall").
		through(1, 0).wantCell(1, "purple-floor").
		through(9, 0).wantCell(1, "purple-wall")
}

func TestANotGateWiredToItselfIsAClock(t *testing.T) { // 56.3
	s := begin(t, "aNb@ ced.", key{'N': "gate-not:E", 'a': "floor:ES", 'b': "floor:SW", 'c': "floor:NE", 'd': "floor:NW", 'e': "floor:EW"})
	equal(t, "the loop", s.history(world.Pos{}, 6), "101010")
}

func TestTunnelsPairOffLikeBrackets(t *testing.T) { // 56.4
	s := begin(t, "sE.e.a.a@", key{'s': "switch-on:E", 'E': "floor:EW:E", 'e': "floor:E:E", 'a': "floor:W:W"}).through(0, 0)
	equal(t, "the inner mouth", s.Marks(world.Pos{X: 5}).Live, 0)
	equal(t, "the outer mouth", s.Marks(world.Pos{X: 7}).Live, world.SideWest)
}

func TestFourWiresOnAFloorCross(t *testing.T) { // 51.1
	s := begin(t, "sx.@", key{'s': "switch-on:E", 'x': "floor:NESW"}).through(0, 0)
	equal(t, "the live sides", s.Marks(world.Pos{X: 1}).Live, world.SideEast|world.SideWest)
}

func TestGates(t *testing.T) { // 53.6
	for gate, want := range map[string]string{
		"and": "0001", "or": "0111", "xor": "0110", "nand": "1110", "latch": "0001", "latch-mirrored": "0001",
	} {
		got := ""
		for _, inputs := range []string{".G.", "lG.", ".Gr", "lGr"} {
			s := begin(t, ".e.@ "+inputs+".", key{'G': "gate-" + gate + ":N", 'l': "switch-on:E", 'r': "switch-on:W", 'e': "floor:S"})
			got += s.history(world.Pos{X: 1}, 3)[2:]
		}
		equal(t, "the truth table of "+gate, got, want)
	}
}

func TestALatchRemembers(t *testing.T) { // 53.6
	s := begin(t, ".e.@ lGrp", key{'G': "gate-latch:N", 'l': "switch-on:E", 'r': "floor:EW", 'p': "button-pink:W", 'e': "floor:S"})
	equal(t, "before writing", s.history(world.Pos{X: 1}, 2), "00")
	equal(t, "after writing", s.play("SN").history(world.Pos{X: 1}, 2), "11")
}

func TestACounterCarriesForOneFrame(t *testing.T) { // 53.7
	s := begin(t, "eKp@", key{'K': "gate-counter:9", 'p': "button-pink:W", 'e': "floor:E"}).play("W")
	equal(t, "the carry", s.history(world.Pos{}, 3), "100")
	s.wantCell(1, "gate-counter:0").play("EW.").wantCell(1, "gate-counter:1")
}

func TestALightningBoltChargesTheFloorUnderIt(t *testing.T) { // 53.5
	begin(t, "@ep", key{'e': "floor:E", 'p': "purple-wall"}, holding(world.LightningBolt)).
		play("E.").wantCell(2, "purple-floor").play("W").wantCell(2, "purple-wall")
}

func TestAWiredTrapFollowsThePower(t *testing.T) { // 54.4
	begin(t, "@pe.", key{'p': "button-pink:E", 'e': "ball:E trap-open"}).
		play(".").wantPicture("@pe.").play("E.").wantPicture(".@!e")
}

func TestAWireFiresACloneMachineAnyWayOut(t *testing.T) { // 54.3
	begin(t, "@se #..", key{'s': "switch-off:E", 'e': "block:N clone-machine"}).play("E..").wantPicture(".@O #.O")
}

func TestAGateHoldsATravellerForAFrame(t *testing.T) { // 55.2, 55.3
	s := begin(t, "@aNb.", key{'a': "teleport:E", 'N': "gate-not:E", 'b': "teleport:W"})
	s.play("E").wantList("player:E 2,0 unseen")
	equal(t, "ready inside a gate", s.Ready(), false)
	s.through(14, 0).wantList("player:E 3,0").through(15, 0).wantList("player:E 4,0 1/12")
}

func TestAnUnwiredTeleportStraysIntoANetwork(t *testing.T) { // 55.4
	wired := key{'z': "teleport:E", '-': "steel-wall:EW", '=': "floor:EW", 'a': "teleport:W"}
	for _, tc := range []struct {
		name, start string
		x           int
		cause       world.Cause
	}{
		{"the last is tried first", "@Z#z-a.", 6, world.NoCause},
		{"then the others", "@Z#z=a#", 4, world.NoCause},
		{"with every way shut the game crashes", "@Z#z-a#", 3, world.Crashed},
		{"but not if the network has one teleport", "@Z#z#", 3, world.NoCause},
		{"nor before the search wraps round", "z.@Z.", 4, world.NoCause},
	} {
		t.Run(tc.name, func(t *testing.T) {
			status := begin(t, tc.start, wired).play("E.").Status()
			equal(t, "the player's cell", status.Player, world.Pos{X: tc.x})
			equal(t, "the cause", status.Cause, tc.cause)
		})
	}
}

func TestWhatTurnsARedTeleportOff(t *testing.T) { // 32.3
	for neighbour, off := range map[string]bool{
		"floor": false, "floor:S": false, "toggle-floor": false, "teleport-red:N": false,
		"floor:N": true, "steel-wall:N": true, "button-pink:N": true, "gate-and:N": true,
	} {
		// The teleport's own wire is on another side.
		s := begin(t, "@zq#Z. #n####", key{'z': "teleport-red:W", 'q': "gravel", 'Z': "teleport-red", 'n': neighbour})
		equal(t, "staying behind beside "+neighbour, s.play("E.").Status().Player == world.Pos{X: 2}, off)
	}
}
