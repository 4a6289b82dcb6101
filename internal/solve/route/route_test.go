package route

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func mustParse(t *testing.T, text string) Route {
	t.Helper()
	r, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRoutesAreTimedForEveryRuleset(t *testing.T) {
	for _, tc := range []struct{ name, picture, route string }{
		{"moves", "@.. ##X", "2ES # down"},
		{"a splash to wait for", "@O~X", "3E"},
		{"a slide to the exit", "@___) ####X", "E"},
		{"a force floor to ride", "@>>>. ####X", "E S"},
		{"a ball to dodge", "#.### #3### @...X #.###", "4E"},
		{"a wall that a ball opens", "@DX# #### 3### .### .### t###", "2E"},
		{"a waypoint, with no block pushed", "@O.X .... ####", "@3,0"},
		{"a fake blue wall", "@wX", "2E"},
		{"a bump and a wait", "i@X", "W! 2. E"},
	} {
		for _, rules := range world.MainRulesets() {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				level := worldtest.Level(t, tc.picture, nil)
				replay, err := mustParse(t, tc.route).Time(level, rules, world.Setup{})
				if err != nil {
					t.Fatal(err)
				}
				if result, err := play.Verify(level, &replay); err != nil || result.Outcome != world.Won {
					t.Errorf("the replay ends %v (%v)", result.Outcome, err)
				}
			})
		}
	}
}

func TestFightsOnTheWayAreSolved(t *testing.T) {
	level := worldtest.Level(t, "@....RX .....##", nil)
	wave := world.Wave{Troops: []world.Troop{{Foe: world.FoeTeeth}}, From: world.SideEast}
	level.Encounters = []world.Encounter{{Triggers: []world.Pos{{X: 1}}, Waves: []world.Wave{wave}, Reward: world.Reward{Items: []world.Kind{world.KeyRed}}}}
	for _, rules := range world.MainRulesets() {
		replay, err := mustParse(t, "6E").Time(level, rules, world.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		if result, err := play.Verify(level, &replay); err != nil || result.Outcome != world.Won || result.FightsWon != 1 {
			t.Errorf("%v: the replay ends %v after %d fights (%v)", rules, result.Outcome, result.FightsWon, err)
		}
	}
}

func TestAStuckRouteSaysWhere(t *testing.T) {
	_, err := mustParse(t, "E\n2E").Time(worldtest.Level(t, "@..~X", nil), world.Lynx, world.Setup{})
	if stuck, ok := errors.AsType[*StuckError](err); !ok || stuck.Done != 2 || !strings.Contains(err.Error(), `"2E" on line 2`) {
		t.Errorf("got %v", err)
	}
}

func TestAWalkDoesNotStrayIntoAWin(t *testing.T) {
	if _, err := mustParse(t, "@3,0 E").Time(worldtest.Level(t, "X@#.X", nil), world.MS, world.Setup{}); err == nil {
		t.Error("a route to a cell that cannot be reached wins")
	}
}

func TestParseRefuses(t *testing.T) {
	for _, text := range []string{"Q", "3", "@1", "()", "(NX)", "999999E", "99999999999999999999E"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestARouteThatDependsOnTheOrder(t *testing.T) {
	key := worldtest.Key{'e': "tank:E", 's': "tank:S"}
	level, r := worldtest.Level(t, "e.3 ### @.X", key), mustParse(t, "2E")
	if fails := r.FailsUnder(level, world.MS, Thorough); len(fails) > 0 || r.FailsReordered(level, Thorough) {
		t.Errorf("a route that no monster touches fails under %v, or reordered", fails)
	}

	// Two tanks race for one cell. If e wins it clears the bomb; if s does, it parks there.
	level = worldtest.Level(t, `
		#s###
		e..*X
		###.#
		###@#`, key)
	level.Monsters, level.Listed = []world.Pos{{X: 0, Y: 1}, {X: 1, Y: 0}}, true
	r = mustParse(t, "2NE")
	if _, err := r.Time(level, world.MS, world.Setup{}); err != nil || !r.FailsReordered(level, Thorough) {
		t.Errorf("under MS: %v; or it also wins with the list reversed", err)
	}
	if fails := r.FailsUnder(level, world.MS, Thorough); !slices.Equal(fails, []world.Ruleset{world.Lynx}) {
		t.Errorf("it fails under %v, want Lynx alone, whose swap puts the other tank first", fails)
	}
}

func TestARouteGetsWhatItNeedsOfALiveFight(t *testing.T) {
	// The shortest win is two bolts, which leaves the bomb in the way.
	level := worldtest.Level(t, "@..*....X ...######", nil)
	level.Party = []world.Member{world.Archer}
	wave := world.Wave{Troops: []world.Troop{{Foe: world.FoeFireball}}, From: world.SideEast, Turtle: "6FP"}
	level.Encounters = []world.Encounter{{Triggers: []world.Pos{{X: 1}}, Field: world.LiveField, Waves: []world.Wave{wave}}}
	for route, wins := range map[string]bool{
		"E @8,0": true, "@1,0 leave:3,0=floor leave:0,1=player @8,0": true, "E [S] [.] [.] [.] [.] @8,0": true, "E [*E] [*E] @8,0": false, "E leave:3,0=bomb @8,0": false,
	} {
		for _, rules := range world.MainRulesets() {
			if _, err := mustParse(t, route).Time(level, rules, world.Setup{}); (err == nil) != wins {
				t.Errorf("%q under %v: %v", route, rules, err)
			}
		}
	}
	for _, route := range []string{"[N] E", "E [Q]", "E leave:3,0", "E leave:3,0=bear"} {
		if _, err := Parse(route); err == nil || !strings.Contains(err.Error(), "line 1") {
			t.Errorf("%q gives %v", route, err)
		}
	}
}
