package levels_test

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

func open(t *testing.T, folder string) []*world.Level {
	t.Helper()
	pack, err := format.OpenPack(levels.Files, folder)
	if err != nil || len(pack.Warnings) > 0 {
		t.Fatal(err, pack)
	}
	for _, level := range pack.Levels {
		if level.Problem != nil {
			t.Fatal(level.Problem)
		}
	}
	return pack.Levels
}

func name(level *world.Level) string { return fmt.Sprintf("%d %s", level.Number, level.Title) }

// solved plays a level's own solution, which must win.
func solved(t *testing.T, level *world.Level, rules world.Ruleset) *play.Attempt {
	t.Helper()
	solution := level.Solution(rules)
	if solution == nil {
		t.Fatalf("%s has no solution for %v", name(level), rules)
	}
	attempt, err := play.Resume(level, solution)
	if err != nil || attempt.Outcome() != world.Won {
		t.Fatalf("%s is not won under %v (%v)", name(level), rules, err)
	}
	return attempt
}

func TestEveryLevelIsWonUnderEachRulesetItIsMadeFor(t *testing.T) {
	for _, level := range open(t, "campaign") {
		t.Run(name(level), func(t *testing.T) {
			for _, rules := range world.MainRulesets() {
				if won := solved(t, level, rules).FightsWon(); won != len(level.Encounters) {
					t.Errorf("under %v it wins %d of its %d fights", rules, won, len(level.Encounters))
				}
			}
		})
	}
	for _, level := range open(t, "encore") {
		t.Run(name(level), func(t *testing.T) {
			if solved(t, level, world.Steam); !slices.Equal(level.MadeFor, []world.Ruleset{world.Steam}) {
				t.Errorf("it is made for %v", level.MadeFor)
			}
		})
	}
}

func TestShapeOfThePacks(t *testing.T) {
	campaign := open(t, "campaign")
	if encore := open(t, "encore"); len(campaign) != 48 || len(encore) != 10 {
		t.Fatalf("there are %d and %d levels, want 48 and 10", len(campaign), len(encore))
	}
	titles, party := map[string]bool{}, 1
	for i, level := range campaign {
		if titles[level.Title] || level.Chapter != campaign[i/8*8].Chapter {
			t.Errorf("%s repeats a title, or is in the wrong chapter", name(level))
		}
		titles[level.Title] = true
		if len(level.Encounters) > 0 {
			if joined := len(level.Marchers()) - party; joined != 0 && joined != 1 {
				t.Errorf("%s: the party goes from %d to %d", name(level), party, len(level.Marchers()))
			}
			party = len(level.Marchers())
		}
		if i%8 == 7 && !slices.ContainsFunc(waves(level), hasLargeFoe) {
			t.Errorf("%s ends a chapter without a large monster", name(level))
		}
	}
	for _, rules := range world.MainRulesets() {
		if seconds := solved(t, campaign[0], rules).Steps() / rules.TicksPerSecond(); seconds >= 30 {
			t.Errorf("the first level's par is %d seconds under %v, too long for a newcomer to win in a minute", seconds, rules)
		}
	}
}

func TestTheLastChapterIsLong(t *testing.T) {
	for _, level := range open(t, "campaign") {
		if level.Chapter != "The Battlements" {
			continue
		}
		for _, rules := range world.MainRulesets() {
			if moves := solved(t, level, rules).Moves(); min(level.Width, level.Height) < 24 || moves < 300 {
				t.Errorf("%s is %dx%d, and takes %d moves under %v", name(level), level.Width, level.Height, moves, rules)
			}
		}
	}
}

// The chapter is meant to hold out for 25 million nodes, which would take minutes.
// A level that has sprung a leak usually falls far sooner.
func TestTheLastChapterHoldsOutAgainstTheSolver(t *testing.T) {
	if testing.Short() {
		t.Skip("the searches take seconds")
	}
	const nodes = 500_000
	for _, level := range open(t, "campaign") {
		if level.Chapter != "The Battlements" {
			continue
		}
		t.Run(name(level), func(t *testing.T) {
			t.Parallel()
			start, err := play.Start(level, world.Lynx, world.Setup{})
			if err != nil {
				t.Fatal(err)
			}
			if outcome := solve.New(start, solve.Limits{Cores: 1}).Run(nodes); outcome != solve.Searching {
				t.Errorf("within %d nodes: %v", nodes, outcome)
			}
		})
	}
}

func TestTimeLimitsAreAtLeastThreeTimesPar(t *testing.T) {
	for _, level := range open(t, "campaign") {
		for _, rules := range world.MainRulesets() {
			par := solved(t, level, rules).Status().Elapsed / rules.TicksPerSecond()
			if level.Seconds != 0 && level.Seconds < 3*par {
				t.Errorf("%s allows %d seconds, and its par under %v is %d", name(level), level.Seconds, rules, par)
			}
		}
	}
}

func TestOrderLevelsTurnOnTheOrder(t *testing.T) {
	marked := slices.DeleteFunc(open(t, "campaign"), func(l *world.Level) bool { return !l.OrderMatters })
	var twoWay atomic.Int32 // levels in which two of the rulesets can share a route
	t.Cleanup(func() {
		if n := len(marked) - int(twoWay.Load()); n < 8 {
			t.Errorf("%d levels need a route of their own under each ruleset, want at least 8", n)
		}
	})
	for _, level := range marked {
		t.Run(name(level), func(t *testing.T) {
			t.Parallel()
			shared := false
			for _, rules := range world.MainRulesets() {
				text, _ := route.For(level, rules)
				r, err := route.Parse(text)
				if err == nil {
					_, err = r.Time(level, rules, world.Setup{})
				}
				if err != nil {
					t.Fatalf("the route for %v: %v", rules, err)
				}
				if !r.FailsElsewhere(level, rules) {
					t.Errorf("the route for %v wins under every ruleset", rules)
				}
				if rules == world.MS && !r.FailsReordered(level) {
					t.Error("the route for MS wins in any order")
				}
			}
			if shared {
				twoWay.Add(1)
			}
		})
	}
}
