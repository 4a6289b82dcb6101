package solve

import (
	"slices"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func start(t *testing.T, level *world.Level, rules world.Ruleset) *play.Run {
	t.Helper()
	run, err := play.Start(level, rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// outcome searches to the end, and checks that a solution really wins.
func outcome(t *testing.T, run *play.Run, limits Limits) Outcome {
	t.Helper()
	s := New(run, limits)
	got := s.Run(1 << 30)
	for _, in := range s.Inputs() {
		run.Step(in)
	}
	if (got == Solved) != (run.Outcome() == world.Won) {
		t.Errorf("the search ends %q, and its inputs leave the level %v", got, run.Outcome())
	}
	return got
}

const keep = `
	#########
	#@.O.~.r#
	#....~..#
	#3.t.####
	#....D$R#
	#_/###=X#
	#########`

func TestOutcomes(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		seconds       int
		want          Outcome
	}{
		{"blocks, keys and buttons", keep, 0, Solved},
		{"starting on a force floor", "a>>.X", 0, Solved},
		{"through a teleport", "@Z.#ZX", 0, Solved},
		{"no key", "@..RX", 0, NoWay},
		{"a moat too wide", "@O~~X", 0, NoWay},
		{"walled in with a blob", "@..#X .8.##", 0, NoWay},
		{"just in time", "@...X", 1, Solved},
		{"out of time", "@......X", 1, NoWay},
		{"a blob that never repeats itself", "@,RX ,,## ..## .8##", 0, GaveUp},
	} {
		for _, rules := range world.MainRulesets() {
			t.Run(tc.name+"/"+rules.String(), func(t *testing.T) {
				level := worldtest.Level(t, tc.picture, worldtest.Key{'a': "player:S force:E"})
				level.Seconds = tc.seconds
				if got := outcome(t, start(t, level, rules), Limits{Nodes: 50_000}); got != tc.want {
					t.Errorf("got %v, want %v", got, tc.want)
				}
			})
		}
	}
}

func TestItStartsFromWhereThePlayerStands(t *testing.T) {
	run := start(t, worldtest.Level(t, "X.P@..", nil), world.Lynx)
	worldtest.Run(run.World(), world.GoWest, 2)
	if got := outcome(t, run.Clone(), Limits{}); got != Solved {
		t.Errorf("in mid-move: %v", got)
	}
	worldtest.Run(run.World(), world.GoEast, 6)
	if got := outcome(t, run, Limits{}); got != NoWay {
		t.Errorf("with the pop-up wall raised: %v", got)
	}
}

func TestItFightsForAReward(t *testing.T) {
	level := worldtest.Level(t, "......# @.....R .....#X", nil)
	level.Party = []world.Member{world.Leader, world.Archer}
	level.Encounters = []world.Encounter{{
		Triggers: []world.Pos{{X: 1, Y: 1}}, Facing: world.East, Reward: world.Reward{Items: []world.Kind{world.KeyRed}},
		Waves: []world.Wave{{BeforeRound: 1, Troops: []world.Troop{{Foe: world.FoeBug, Number: world.Dice{Plus: 1}}}}},
	}}
	for _, rules := range world.MainRulesets() {
		if run := start(t, level, rules); outcome(t, run, Limits{}) != Solved || run.FightsWon() != 1 {
			t.Errorf("under %v it ends %v with %d fights won", rules, run.Outcome(), run.FightsWon())
		}
	}
}

func TestItSteersBothPlayersOfASplitScreen(t *testing.T) {
	for _, tc := range []struct {
		name, picture string
		want          Outcome
	}{
		{"one after the other", "@.X #.X a.X", Solved},
		{"the second opens the way", "@wX ### abX", Solved},
		{"the second fetches the chip", "@=X....... ########## ...a....$X", Solved},
		{"the second is shut in", "@X ## a#", NoWay},
	} {
		level := worldtest.Level(t, tc.picture, worldtest.Key{'a': "melinda:S", 'b': "button-green", 'w': "toggle-wall"})
		level.Dialect, level.Options = world.SequelDialect, world.SteamOptions{View: world.ViewSplit, CC1Boots: true}
		if got := outcome(t, start(t, level, world.Steam), Limits{Nodes: 2_000_000}); got != tc.want {
			t.Errorf("%s: got %v, want %v", tc.name, got, tc.want)
		}
	}
}

func TestAMemoryLimitEndsASearch(t *testing.T) {
	run := start(t, worldtest.Level(t, "@,...RX ,,.O.## ..,O.## .8,..##", nil), world.MS)
	if got := outcome(t, run, Limits{Memory: 1 << 20}); got != GaveUp {
		t.Errorf("got %v", got)
	}
}

func TestTheAnswerIsTheSameHoweverTheWorkIsShared(t *testing.T) {
	run := start(t, worldtest.Level(t, keep, nil), world.Lynx)
	whole, sliced := New(run, Limits{Cores: 1}), New(run, Limits{Cores: 7})
	whole.Run(1 << 30)
	for sliced.Run(10) == Searching {
		continue
	}
	if len(whole.Inputs()) == 0 || !slices.Equal(whole.Inputs(), sliced.Inputs()) || whole.Progress() != sliced.Progress() {
		t.Errorf("%d inputs after %+v, but %d after %+v", len(whole.Inputs()), whole.Progress(), len(sliced.Inputs()), sliced.Progress())
	}
}
