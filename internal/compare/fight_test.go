package compare

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// liveFight walks north into a live fight, and then plays rounds until the sides part.
func liveFight(t *testing.T, picture string, foe world.Foe, ways string) string {
	t.Helper()
	level := worldtest.Level(t, picture, worldtest.Key{'e': "ball:E"})
	level.Encounters = []world.Encounter{{
		Field: world.LiveField, Triggers: []world.Pos{level.Find(world.Player)[0].Step(world.North)},
		Waves: []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{Foe: foe, Number: world.Dice{Plus: 1}}}}},
	}}
	c, err := New(level, world.Setup{}, world.MS, world.Lynx)
	if err != nil {
		t.Fatal(err)
	}
	for c.Sides[0].Fight() == nil {
		c.Step(world.Pressing(world.GoNorth))
	}
	for _, way := range ways {
		d, _ := world.ParseDir(string(way))
		c.Step(world.Ordering(world.Orders{{Act: min(world.Act(d), world.Move), Dir: d}}))
	}
	return strings.Join(partings(c), " ") + fmt.Sprint(" ", c.Parting(0, 1).Why)
}

func TestALiveFightSaysWhyItParts(t *testing.T) {
	const room = " #.......# #.......# #.......# #.......# #...@...# #########"
	for _, tc := range []struct {
		top        string
		foe        world.Foe
		ways, want string
	}{
		{"#e......#", world.FoeBug, "--", "The ball was drafted from the puzzle at 1,1 under MS, and at 2,1 under Lynx."},
		{"#.......#", world.FoeSoldier, "--EWEWNS", "aim"},
	} {
		if got := liveFight(t, "######### "+tc.top+room, tc.foe, tc.ways); !strings.Contains(got, tc.want) {
			t.Errorf("against a %v: %s; want %q", tc.foe, got, tc.want)
		}
	}
}
