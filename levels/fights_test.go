package levels_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

func waves(level *world.Level) (all []world.Wave) {
	for _, e := range level.Encounters {
		all = append(all, e.Waves...)
	}
	return all
}

func hasLargeFoe(w world.Wave) bool {
	return slices.ContainsFunc(w.Troops, func(t world.Troop) bool {
		_, small := t.Foe.Kind()
		return !small
	})
}

func TestEveryFightIsAGoodOne(t *testing.T) {
	if testing.Short() {
		t.Skip("judging every fight takes most of a minute")
	}
	var fights, orderMatters, needThought atomic.Int32
	t.Run("levels", func(t *testing.T) {
		for _, level := range slices.Concat(open(t, "campaign"), open(t, "encore")) {
			for _, staging := range fight.Stage(level) {
				t.Run(name(level), func(t *testing.T) {
					t.Parallel()
					judgement, err := fight.Judge(staging.Setups...)
					if err != nil || len(staging.Drawn) > 0 || len(judgement.Faults()) > 0 {
						t.Errorf("error: %v; not reached under %v; faults: %q", err, staging.Drawn, judgement.Faults())
					}
					fights.Add(1)
					if judgement.OrderMatters() {
						orderMatters.Add(1)
					}
					if judgement.NeedsThought() {
						needThought.Add(1)
					}
				})
			}
		}
	})
	n, order, thought := fights.Load(), orderMatters.Load(), needThought.Load()
	t.Logf("of %d fights, the order matters in %d, and greedy play loses %d", n, order, thought)
	if n == 0 || 2*order < n || 2*thought < n {
		t.Error("each should hold for at least half")
	}
}

func TestTheFightsShowWhatTheTurtleCanDo(t *testing.T) {
	withFights, seen := 0, map[string]bool{}
	for _, level := range open(t, "campaign") {
		withFights += min(len(level.Encounters), 1)
		for _, w := range waves(level) {
			seen[w.Distance.String()] = true
			for _, d := range world.Compass() {
				seen[d.Name()] = seen[d.Name()] || w.From.Has(d)
			}
			switch {
			case w.Formation != "":
				seen[w.Formation] = true
			case w.Script != "":
				seen["own script"] = true
			case w.Turtle == "" && level.Ability[w.Distance.ScriptName()] != "":
				seen["pack's script"] = true
			}
			if w.BeforeRound > 1 && slices.Contains(level.Party, world.Mage) {
				seen["later wave against the mage"] = true
			}
		}
	}
	if withFights < 20 {
		t.Errorf("%d levels have fights, want at least 20", withFights)
	}
	for _, want := range []string{
		"close", "near", "far", "north", "east", "south", "west", "rank", "wedge", "pincer", "ring", "boss", "wary",
		"own script", "pack's script", "later wave against the mage",
	} {
		if !seen[want] {
			t.Errorf("no fight uses: %s", want)
		}
	}
}
