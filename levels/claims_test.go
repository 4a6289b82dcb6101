package levels_test

import (
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/solve/route"
	"marchingorder/internal/world"
)

// The searches here are bounded, so that finding no win is evidence and not
// proof. A level that has sprung a leak usually falls long before these limits.
const (
	levelNodes = 50_000
	fightNodes = fight.HintNodes
)

// atLeast fails unless holds is true of so many of the campaign's levels.
func atLeast(t *testing.T, want int, holds func(*testing.T, *world.Level) bool) {
	t.Helper()
	if testing.Short() {
		t.Skip("the searches take seconds")
	}
	var (
		mu      sync.Mutex
		numbers []int
	)
	t.Cleanup(func() {
		slices.Sort(numbers)
		t.Logf("it holds for %d levels: %v", len(numbers), numbers)
		if len(numbers) < want {
			t.Errorf("want at least %d", want)
		}
	})
	for _, level := range open(t, "campaign") {
		t.Run(name(level), func(t *testing.T) {
			t.Parallel()
			if holds(t, level) {
				mu.Lock()
				defer mu.Unlock()
				numbers = append(numbers, level.Number)
			}
		})
	}
}

// fightWord matches what a route says of a fight: a thing to leave, or a round.
var fightWord = regexp.MustCompile(`leave:(\S+)|\[\S*\]`)

func parse(t *testing.T, text string) route.Route {
	t.Helper()
	r, err := route.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// wants lists what a level's route says that its fights must leave on the map.
func wants(t *testing.T, level *world.Level, rules world.Ruleset) (all []fight.Want) {
	t.Helper()
	text, _ := route.For(level, rules)
	for _, match := range fightWord.FindAllStringSubmatch(text, -1) {
		if match[1] == "" {
			continue
		}
		want, err := fight.ParseWant(match[1])
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, want)
	}
	return all
}

func solverWins(t *testing.T, level *world.Level) bool {
	t.Helper()
	start, err := play.Start(level, world.Lynx, world.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return solve.New(start, solve.Limits{Cores: 1}).Run(levelNodes) == solve.Solved
}

// withEmptyFights gives a copy of a level whose fights hand over their rewards and change nothing.
func withEmptyFights(level *world.Level) *world.Level {
	level = level.Clone()
	for i, e := range level.Encounters {
		level.Encounters[i] = world.Encounter{Triggers: e.Triggers, Reward: e.Reward, Waves: []world.Wave{{BeforeRound: 1}}}
	}
	return level
}

func TestHalfTheLevelsHaveALiveFight(t *testing.T) {
	atLeast(t, 36, func(_ *testing.T, level *world.Level) bool {
		return slices.ContainsFunc(level.Encounters, func(e world.Encounter) bool { return e.Field == world.LiveField })
	})
}

func needsWhatItsFightsLeave(t *testing.T, level *world.Level) bool {
	if len(wants(t, level, world.Lynx)) == 0 {
		return false
	}
	empty := withEmptyFights(level)
	text, _ := route.For(level, world.Lynx)
	walk := parse(t, fightWord.ReplaceAllString(text, ""))
	return !walk.Wins(empty, world.Lynx, route.Quick) && !solverWins(t, empty)
}

func TestLevelsNeedWhatTheirFightsLeave(t *testing.T) {
	if first := open(t, "campaign")[3]; !needsWhatItsFightsLeave(t, first) {
		t.Errorf("the first fight, in %s, need not change its map", name(first))
	}
	atLeast(t, 20, needsWhatItsFightsLeave)
}

// planted lists where the monsters stand as a fight begins.
func planted(f *combat.Fight) (cells []world.Pos) {
	for id := range f.Fighters() {
		if a := f.Fighter(id); a.IsMonster() {
			cells = append(cells, a.Pos)
		}
	}
	return cells
}

// setUpDecides reports whether, had the player left the map as it is drawn, the
// monsters would stand elsewhere and the fight could not be won as the level needs.
func setUpDecides(level *world.Level, setup combat.Setup, needs []fight.Want) bool {
	prepared := combat.Start(setup, nil)
	setup.Field = combat.SurveyLevel(level, setup.Field.Trigger()).As(setup.Field.Kind())
	unprepared := combat.Start(setup, nil)
	if slices.Equal(planted(prepared), planted(unprepared)) {
		return false
	}
	// Some of the needs may be another fight's.
	needs = slices.DeleteFunc(needs, func(w fight.Want) bool { return !slices.Contains(setup.Field.InPlay(), w.Pos) })
	_, won := fight.Solve(unprepared, fightNodes, needs...)
	return !won
}

func TestWhatComesBeforeTheTriggerDecidesFights(t *testing.T) {
	atLeast(t, 10, func(t *testing.T, level *world.Level) bool {
		return slices.ContainsFunc(fight.Stage(level), func(s fight.Staging) bool {
			return !slices.ContainsFunc(s.Setups, func(setup combat.Setup) bool {
				return !setUpDecides(level, setup, wants(t, level, setup.Rules))
			})
		})
	})
}

// furnished gives the share of a level's open cells that hold more than bare
// floor. Scenery that is walled off from the player and the teleports does not count.
func furnished(level *world.Level) float64 {
	queue := slices.Concat(level.Find(world.Player), level.Find(world.Teleport))
	open, things := map[world.Pos]bool{}, 0
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if open[p] || !level.Contains(p) || level.At(p)[0].Kind == world.Wall {
			continue
		}
		if open[p] = true; level.At(p)[0].Kind != world.Floor {
			things++
		}
		for _, d := range world.Compass() {
			queue = append(queue, p.Step(d))
		}
	}
	return float64(things) / float64(len(open))
}

func TestFullSizePuzzlesAreDenseAndLong(t *testing.T) {
	atLeast(t, 16, func(t *testing.T, level *world.Level) bool {
		short := func(rules world.Ruleset) bool { return solved(t, level, rules).Moves() < 300 }
		if min(level.Width, level.Height) < 24 || slices.ContainsFunc(world.MainRulesets(), short) {
			return false
		}
		t.Logf("%.0f%% furnished", 100*furnished(level))
		return furnished(level) >= 0.25
	})
}

// routeOf gives a level's route for a ruleset. It must win at the effort with
// which it is expected to fail elsewhere, or the failure would show nothing.
func routeOf(t *testing.T, level *world.Level, rules world.Ruleset) route.Route {
	t.Helper()
	text, _ := route.For(level, rules)
	r := parse(t, text)
	if !r.Wins(level, rules, route.Quick) {
		t.Fatalf("a quick search cannot time the route for %v: write in its long waits, as after a splash", rules)
	}
	return r
}

func TestOrderLevelsTurnOnTheOrder(t *testing.T) {
	var threeWay atomic.Int32 // levels in which no two rulesets can share a route
	t.Cleanup(func() {
		if n := threeWay.Load(); n < 8 && !t.Skipped() {
			t.Errorf("%d levels need a route of their own under each ruleset, want at least 8", n)
		}
	})
	atLeast(t, 12, func(t *testing.T, level *world.Level) bool {
		if !level.OrderMatters {
			return false
		}
		shared := false
		for _, rules := range world.MainRulesets() {
			r := routeOf(t, level, rules)
			fails := r.FailsUnder(level, rules, route.Quick)
			if len(fails) == 0 {
				t.Errorf("the route for %v wins under every ruleset", rules)
			}
			shared = shared || len(fails) == 1
			if rules == world.MS && !r.FailsReordered(level, route.Quick) {
				t.Error("the route for MS wins in any order")
			}
		}
		if !shared {
			threeWay.Add(1)
		}
		return true
	})
}

// The game warns a player who wins a fight without meeting its needs.
func TestEveryWantOfARouteIsSomeFightsNeed(t *testing.T) {
	for _, level := range open(t, "campaign") {
		for _, rules := range world.MainRulesets() {
			all := wants(t, level, rules)
			if len(all) == 0 {
				continue
			}
			var needs route.Needs
			for _, solved := range play.FightsOf(level, level.Solution(rules)) {
				needs = append(needs, route.NeedsOf(level, solved)...)
			}
			for _, want := range all {
				if want.Kind != world.Player && !slices.Contains(needs, want) {
					t.Errorf("%s, %v: no fight needs %v", name(level), rules, want)
				}
			}
		}
	}
}

// These fights leave nothing that the puzzle needs, so only their difficulty holds a player to their idea.
func TestFightsAreLostWithoutTheirIdea(t *testing.T) {
	if testing.Short() {
		t.Skip("the searches take seconds")
	}
	for number, paved := range map[int][]world.Pos{
		43: {{X: 17, Y: 15}, {X: 17, Y: 17}, {X: 13, Y: 18}, {X: 16, Y: 19}}, // the keep's pop-up walls
		48: {{X: 12, Y: 4}, {X: 18, Y: 4}},                                   // a corner of each pool, so that the bear does not fit
	} {
		level := open(t, "campaign")[number-1].Clone()
		for _, pos := range paved {
			*level.At(pos) = world.Stack(world.Tile{Kind: world.Floor})
		}
		for _, rules := range world.MainRulesets() {
			field := combat.SurveyLevel(level, level.Encounters[0].Triggers[0])
			if line, won := fight.Solve(combat.Start(combat.SetupOf(level, 0, field, rules, 0), nil), fightNodes); won {
				t.Errorf("%s is won under %v by %v", name(level), rules, line)
			}
		}
	}
}
