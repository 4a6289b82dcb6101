package play_test

import (
	"math/rand/v2"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestALongReplayIsLoadedAndSoughtInSlices(t *testing.T) {
	const steps = 300_000
	level := worldtest.Level(t, "@X# ### b..", map[rune]string{'b': "blob:E"})
	replay := world.Replay{Rules: world.Lynx, Steps: steps + 8, Inputs: []world.TimedInput{{Step: steps, Input: world.Pressing(world.GoEast)}}}
	loading, slices := play.Load(level, &replay), 0
	for before := float32(0); !loading.Advance(); before, slices = loading.Progress(), slices+1 {
		if gone := loading.Progress() - before; gone <= 0 || gone*steps > 1000 {
			t.Fatalf("a slice played %.0f steps", gone*steps)
		}
	}
	attempt, err := loading.Attempt()
	if want, _ := play.Verify(level, &replay); err != nil || want.Outcome != world.Won || attempt.Result() != want {
		t.Fatalf("after %d slices: %v, want %+v", slices, err, want)
	}

	straight, _ := play.Start(level, world.Lynx, world.Setup{})
	hashes := make([]uint64, 20_000)
	for step := range hashes {
		hashes[step] = straight.Hash()
		straight.Step(world.Input{})
	}
	random, sliced := rand.New(rand.NewPCG(1, 1)), false
	for range 200 {
		step := random.IntN(len(hashes))
		if random.IntN(2) == 0 {
			step = min(max(attempt.Steps()-random.IntN(200), 0), len(hashes)-1)
		}
		for !attempt.Approach(step) {
			sliced = true
		}
		if attempt.Steps() != step || attempt.Hash() != hashes[step] {
			t.Fatalf("seeking step %d gives another world, at step %d", step, attempt.Steps())
		}
	}
	if !sliced {
		t.Error("no seek took more than one slice")
	}
}
