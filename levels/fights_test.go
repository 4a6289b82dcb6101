package levels_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"marchingorder/internal/solve/fight"
)

func TestEveryFightIsAGoodOne(t *testing.T) {
	if testing.Short() {
		t.Skip("judging every fight takes seconds")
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
					t.Logf("the order matters: %v; greedy play loses: %v", judgement.OrderMatters(), judgement.NeedsThought())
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
