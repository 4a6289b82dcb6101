package way

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/testkit/corpus/public"
	"marchingorder/internal/world"
)

// BenchmarkHintOffTheRoute plays half of each of CCLP1's MS solutions, wanders for 20
// moves, and counts the levels on which a hint then comes within a second.
func BenchmarkHintOffTheRoute(b *testing.B) {
	pack, set := public.Solved(b, "CCLP1", world.MS)
	for b.Loop() {
		var onward, back float64
		for _, level := range pack.Levels {
			h := NewHint(astray(b, level, set.ByLevel[level][0]), set.ByLevel[level], solve.Limits{Cores: runtime.GOMAXPROCS(0)})
			for start := time.Now(); h.Advance() == solve.Searching && time.Since(start) < time.Second; {
				continue
			}
			if h.outcome == solve.Solved && h.Answer().Rewind == 0 {
				onward++
			} else if h.outcome == solve.Solved {
				back++
			}
		}
		b.ReportMetric(onward, "ways-on")
		b.ReportMetric(back, "rewinds")
	}
}

// astray takes back each move that kills at once, but not one that spoils the level.
func astray(b *testing.B, level *world.Level, win world.Replay) *play.Attempt {
	win.Steps /= 2
	a, err := play.Resume(level, &win)
	if err != nil {
		b.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(uint64(level.Number), 0))
	for moves, tries := 0, 0; moves < 20 && tries < 200; tries++ {
		before, from := a.Steps(), a.Status().Player
		in := world.Pressing(world.Compass()[dice.IntN(4)].Control())
		for range a.Rules().TicksPerMove() {
			a.Step(in)
			in = world.Pressing(0)
		}
		if a.Outcome() != world.Unfinished {
			a.Seek(before)
		} else if a.Status().Player != from {
			moves++
		}
	}
	return a
}
