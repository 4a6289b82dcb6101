package follow

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

// yard has ice to boost off, a ball to dodge, a moat to bridge, and chips on the way.
const yard = `
	############
	#@__.$.#...#
	####.#.#.#.#
	#$...3...O~X
	######.#####
	############`

const yardRoute = "E E @6,3 @1,3 @8,3 E E E"

// timed gives a win that goes by a route.
func timed(t testing.TB, level *world.Level, rules world.Ruleset, text string) *world.Replay {
	t.Helper()
	r, err := route.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	win, err := r.Time(level, rules, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return &win
}

func verified(t testing.TB, level *world.Level, replay world.Replay) play.Result {
	t.Helper()
	result, err := play.Verify(level, &replay)
	if err != nil || result.Outcome != world.Won {
		t.Fatalf("the replay is %v (%v)", result.Outcome, err)
	}
	return result
}

func adapted(t *testing.T, level *world.Level, win *world.Replay, rules world.Ruleset, cores, slice int) world.Replay {
	t.Helper()
	a, err := Adapt(level, win, rules, solve.Limits{Nodes: 200_000, Cores: cores})
	if err != nil {
		t.Fatal(err)
	}
	for a.Run(slice) == solve.Searching {
		continue
	}
	if a.outcome != solve.Solved {
		t.Fatalf("from %v to %v: %v", win.Rules, rules, a.outcome)
	}
	return a.Replay()
}

func TestAWinIsCarriedBetweenAnyTwoRulesets(t *testing.T) {
	level := worldtest.Level(t, yard, nil)
	for _, from := range world.MainRulesets() {
		win := timed(t, level, from, yardRoute)
		for _, to := range world.MainRulesets() {
			replay := adapted(t, level, win, to, 1, 1)
			// The exit needs no chips, so only a win that goes the same way has them.
			if result := verified(t, level, replay); result.ChipsLeft != 0 || replay.Rules != to || !replay.Aided {
				t.Errorf("from %v to %v: %d chips left, under %v, aided %t", from, to, result.ChipsLeft, replay.Rules, replay.Aided)
			}
			if other := adapted(t, level, win, to, 3, 100_000); !reflect.DeepEqual(other, replay) {
				t.Errorf("from %v to %v: the answer depends on cores or slices", from, to)
			}
		}
	}
}

func TestAWayThatTheRulesetClosesIsGoneRound(t *testing.T) {
	level := worldtest.Level(t, `
		@...X
		.#4#.
		.###.
		.....`, nil)
	level.Listed = true // with nothing on the list, so that only under MS does the tank stay put
	replay := adapted(t, level, timed(t, level, world.MS, "4E"), world.Lynx, 1, 1)
	if moves := verified(t, level, replay).Ticks / beatsPerMove; moves < 9 {
		t.Errorf("it wins in %d moves, and the way round takes 10", moves)
	}
}

func TestAReplayThatLosesIsNoGuide(t *testing.T) {
	level := worldtest.Level(t, "@~X", nil)
	loss := play.Record(level, world.MS, world.Setup{}, []world.Input{world.Pressing(world.GoEast)})
	a, _ := Adapt(level, &loss, world.Lynx, solve.Limits{})
	im, _ := Improve(level, &loss, solve.Limits{})
	if a.Run(1<<20) != solve.GaveUp || im.Run(1<<20) != solve.GaveUp {
		t.Errorf("adapting ends %v, and improving %v", a.outcome, im.outcome)
	}
}

func improved(t testing.TB, level *world.Level, win *world.Replay, limits solve.Limits) world.Replay {
	t.Helper()
	im, err := Improve(level, win, limits)
	if err != nil {
		t.Fatal(err)
	}
	im.Run(1 << 30)
	before, after := im.Ticks()
	if got := verified(t, level, im.Replay()).Ticks; got != after || before != verified(t, level, *win).Ticks {
		t.Errorf("it claims %d ticks from %d, and takes %d", after, before, got)
	}
	return im.Replay()
}

func TestImproving(t *testing.T) {
	for _, tc := range []struct{ name, picture, slow, quick string }{
		{"a wait", "@...X", "E 3. 3E", "4E"},
		{"a detour", "@...X .....", "S 3E N E", "4E"},
		{"a key that opens nothing", "r..@.X", "3W 5E", "2E"},
		{"errands in a bad order", "$...@.$=X", "2E 6W 8E", "4W 8E"},
		{"a round trip made the long way", "$..$ .##. @..$ =### X###", "2N 2S 3E 2N 2S 3W 2S", "2N 3E 2S 3W 2S"},
		{"a block pushed for nothing", "..O.@.X", "2W 4E", "2E"},
	} {
		for _, rules := range world.MainRulesets() {
			level := worldtest.Level(t, tc.picture, nil)
			got := verified(t, level, improved(t, level, timed(t, level, rules, tc.slow), solve.Limits{Nodes: 8000})).Elapsed
			if want := verified(t, level, *timed(t, level, rules, tc.quick)).Elapsed; got > want {
				t.Errorf("%s, under %v: %d ticks, want %d", tc.name, rules, got, want)
			}
		}
	}
}

func TestImprovingFindsABoost(t *testing.T) {
	level := worldtest.Level(t, "@_..X", nil)
	var log []world.Input
	for tick := range 13 {
		if log = append(log, world.Pressing(0)); tick%4 == 0 {
			log[tick] = world.Pressing(world.GoEast)
		}
	}
	slow := play.Record(level, world.MS, world.Setup{}, log)
	if got := verified(t, level, improved(t, level, &slow, solve.Limits{Nodes: 8000})).Ticks; got != 5 {
		t.Errorf("it wins after %d ticks, and MS 11.8 allows 5", got)
	}
}

func TestTheBestWinIsLeftAsItIs(t *testing.T) {
	level := worldtest.Level(t, "@...X", nil)
	win := timed(t, level, world.Lynx, "4E")
	if got := improved(t, level, win, solve.Limits{}); !reflect.DeepEqual(got, *win) {
		t.Errorf("got %+v, want %+v", got, *win)
	}
}

func TestImprovingIsNeverWorseAndTheSameOnAnyCores(t *testing.T) {
	level := worldtest.Level(t, yard, nil)
	proptest.Check(t, func(rt *rapid.T) {
		rules := rapid.SampledFrom(world.MainRulesets()).Draw(rt, "rules")
		dawdle := rapid.SampledFrom([]string{"", ". ", "3. ", "E W 2. "}).Draw(rt, "dawdle")
		win, nodes := timed(t, level, rules, dawdle+yardRoute), rapid.IntRange(1, 1500).Draw(rt, "nodes")
		got := improved(t, level, win, solve.Limits{Nodes: nodes})
		if verified(t, level, got).Elapsed > verified(t, level, *win).Elapsed {
			rt.Error("it is slower")
		}
		if !reflect.DeepEqual(got, improved(t, level, win, solve.Limits{Nodes: nodes, Cores: 3})) {
			rt.Error("the answer depends on the cores")
		}
	})
}
