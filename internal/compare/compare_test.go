package compare

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

var key = worldtest.Key{
	'→': "ball:E", '←': "ball:W", 'e': "glider:E", 'F': "fireball:E", 'K': "ball:E clone-machine",
}

// orders gives each ruleset a turn at leading.
var orders = [][]world.Ruleset{
	{world.MS, world.Lynx, world.Steam}, {world.Lynx, world.MS, world.Steam}, {world.Steam, world.MS, world.Lynx},
}

// walk plays moves, which are NESW or a dot to wait, and then waits for twenty more.
func walk(tb testing.TB, level *world.Level, moves string, rulesets ...world.Ruleset) *Comparison {
	tb.Helper()
	c, err := New(level, world.Setup{}, rulesets...)
	if err != nil {
		tb.Fatal(err)
	}
	lead := c.Sides[0]
	for _, letter := range moves + strings.Repeat(".", 20) {
		for !c.Over() && (!lead.Ready() || !lead.Status().AtRest) {
			c.Step(world.Pressing(0))
		}
		d, _ := world.ParseDir(string(letter))
		c.Step(world.Pressing(d.Control()))
		for range lead.Rules().TicksPerMove() - 1 {
			c.Step(world.Pressing(0))
		}
	}
	return c
}

func partings(c *Comparison) (all []string) {
	for _, p := range c.pairs {
		if p.parting != nil {
			all = append(all, fmt.Sprintf("move %d: %s", p.parting.Move, p.parting.Text))
		}
	}
	return all
}

func TestWhatIsOnlyOutOfPhaseDoesNotPart(t *testing.T) {
	for _, tc := range []struct{ name, picture, moves string }{
		{"a ball in a corridor", "#######  #→....#  #######  #@...X#", "EE.EE"},
		{"a bug on its rounds", "#####  #1..#  #.#.#  #...#  #####  #@..#", "EWEW"},
		{"teeth, who rest every other move", "6....,@", ""},
		{"a slide", "@___._.X", "EEE"},
		{"a force floor", "@>>>..X", "EEE"},
		{"a teleport", "@Z#Z..X", "EEE"},
		{"a block, pushed along and into water", "@O..~.X", "EEE.....EEE"},
		{"a block that slides", "@O___.#", "E"},
		{"a ball that drowns", "→..~#@", ""},
		{"a glider over water", "e.~~.#@", ""},
		{"a push that boosting makes early", "@_._._._._._._._._._._._.O..", "EEEEEEEEEEEEE"},
		{"a clone", "@c#K...~", "E"},
		{"a wall that is walked into", "#@..X", "WWWWWWWWEEE"},
		{"the same death", "@.~", "EE"},
	} {
		for _, rulesets := range orders {
			c := walk(t, worldtest.Level(t, tc.picture, key), tc.moves, rulesets...)
			if got := partings(c); got != nil {
				t.Errorf("%s, led by %v, parts: %q", tc.name, rulesets[0], got)
			}
			for _, side := range c.Sides {
				if got, want := side.Status(), c.Sides[0].Status(); got.Outcome != want.Outcome || got.Player != want.Player {
					t.Errorf("%s, led by %v: %v is %v at %v, want %v at %v", tc.name, rulesets[0], side.Rules(), got.Outcome, got.Player, want.Outcome, want.Player)
				}
			}
		}
	}
}

const threeBalls = `
	#######
	#.→d.#@
	#.→t.##
	#.→d.##
	#######`

func TestTheThreeBallsPart(t *testing.T) {
	for _, rulesets := range orders[:2] {
		p := walk(t, worldtest.Level(t, threeBalls, key), "", rulesets[:2]...).Parting(0, 1)
		if p == nil || p.Move != 2 || p.Who != world.Ball || p.From != (world.Pos{X: 2, Y: 3}) ||
			!strings.Contains(p.Text, "goes west under MS") || !strings.Contains(p.Text, "goes east under Lynx") {
			t.Errorf("led by %v: got %+v, want the bottom ball on move 2", rulesets[0], p)
		}
	}
}

func TestPartingsAreExplained(t *testing.T) {
	for _, tc := range []struct {
		name, picture, moves string
		list                 []world.Pos
		text, why            string
	}{
		{"unlisted", "→..#@", "", []world.Pos{}, "The ball at 0,0 goes east under Lynx, but does not under MS.", "not on the list"},
		{"listed twice", ".→....#@", "", []world.Pos{{X: 1}, {X: 1}}, "The ball at 1,0 goes west under MS, but does not under Lynx.", "twice on the list"},
		{"fire", "→.&#@", "", nil, "The ball at 1,0 dies under MS, but goes west under Lynx.", ""},
		{"a splash in the way", "@O~X", "EEE", nil, "The drummer at 1,0 goes east under MS, but does not under Lynx.", ""},
	} {
		level := worldtest.Level(t, tc.picture, key)
		level.Monsters, level.Listed = tc.list, tc.list != nil
		var got Parting
		if p := walk(t, level, tc.moves, world.MS, world.Lynx).Parting(0, 1); p != nil {
			got = *p
		}
		if got.Text != tc.text || !strings.Contains(got.Why, tc.why) {
			t.Errorf("%s: got %q %q, want %q %q", tc.name, got.Text, got.Why, tc.text, tc.why)
		}
	}
}

func TestHeldKeysAndClicksAreFollowed(t *testing.T) {
	level := worldtest.Level(t, "@..#  ##.#  ##X#", nil)
	for _, tc := range []struct {
		lead  int
		input func(moment int) world.Input
	}{
		{0, func(moment int) world.Input {
			if moment == 0 {
				return world.Input{Kind: world.ClickAt, X: 2, Y: 2}
			}
			return world.Input{}
		}},
		{1, func(int) world.Input { return world.Pressing(world.GoEast | world.GoSouth) }},
		{1, func(moment int) world.Input { // ten seconds against a wall
			return world.Pressing([]world.Controls{world.GoEast, world.GoSouth}[min(moment/200, 1)])
		}},
	} {
		c, _ := New(level, world.Setup{}, orders[tc.lead]...)
		for n := 0; n < 300 && !c.Over(); n++ {
			c.Step(tc.input(n))
		}
		for _, side := range c.Sides {
			if late := side.time() - c.Sides[0].time(); side.Outcome() != world.Won || late > grace || partings(c) != nil {
				t.Errorf("led by %v, %v is %v and %d frames late: %q", c.Sides[0].Rules(), side.Rules(), side.Outcome(), late, partings(c))
			}
		}
	}
}

func TestFightsPartAtTheFirstRoundThatDiffers(t *testing.T) {
	level := worldtest.Level(t, "#######  #.....#  #.....#  #.....#  #.....#  #..@..#  #######", nil)
	level.Encounters = []world.Encounter{{
		Triggers: []world.Pos{{X: 3, Y: 4}},
		Waves:    []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{Foe: world.FoeBug, Number: world.Dice{Plus: 1}}}}},
	}}
	for _, rulesets := range orders[:2] {
		c, _ := New(level, world.Setup{}, rulesets[:2]...)
		for c.Sides[0].Fight() == nil {
			c.Step(world.Pressing(world.GoNorth))
		}
		if c.Sides[1].Fight() == nil || c.Parting(0, 1) != nil {
			t.Fatalf("led by %v, the follower is not in the same fight: %q", rulesets[0], partings(c))
		}
		// Stepping away dodges a blow only under MS.
		for _, d := range []world.Dir{world.NoDir, world.NoDir, world.East, world.West} {
			c.Step(world.Ordering(world.Orders{{Act: min(world.Act(d), world.Move), Dir: d}}))
		}
		if p := c.Parting(0, 1); p == nil || p.Round == 0 {
			t.Errorf("led by %v: got %+v, want a parting in a round", rulesets[0], p)
		}
	}
}

func TestSeekingChangesNothing(t *testing.T) {
	level := worldtest.Level(t, "#######  #@._.t#  #.O.d.#  #→..>.#  #######", key)
	proptest.Check(t, func(t *rapid.T) {
		rulesets := rapid.SampledFrom(orders).Draw(t, "rulesets")
		c, _ := New(level, world.Setup{}, rulesets...)
		for range rapid.IntRange(1, 25).Draw(t, "actions") {
			if rapid.IntRange(0, 3).Draw(t, "seek") == 0 {
				for to := rapid.IntRange(0, c.Len()).Draw(t, "to"); !c.Approach(to); {
					continue
				}
				for c.Forward() {
					continue
				}
			}
			in := world.Pressing(world.Dir(rapid.IntRange(0, 4).Draw(t, "dir")).Control())
			for range rapid.IntRange(1, 12).Draw(t, "ticks") {
				c.Step(in)
			}
		}
		straight, _ := New(level, world.Setup{}, rulesets...)
		for n := range c.Steps() {
			straight.Step(c.Input(n))
		}
		for i, side := range c.Sides {
			if want := straight.Sides[i]; side.Hash() != want.Hash() || side.Steps() != want.Steps() {
				t.Fatalf("%v differs from a straight run", side.Rules())
			}
		}
		if got, want := fmt.Sprint(partings(c)), fmt.Sprint(partings(straight)); got != want {
			t.Fatalf("partings are %s, want %s", got, want)
		}
	})
}

func TestFeedPlaysAReplayAndLetsTheOthersFinish(t *testing.T) {
	level := worldtest.Level(t, "@..X", nil)
	replay := walk(t, level, "EEE", world.MS, world.Lynx).Sides[0].Replay()
	c, _ := New(level, world.Setup{}, orders[0]...)
	tape := play.NewTape(&replay)
	for !c.Feed(&tape) {
		continue
	}
	for _, side := range c.Sides {
		if side.Outcome() != world.Won {
			t.Errorf("%v is %v", side.Rules(), side.Outcome())
		}
	}
}
