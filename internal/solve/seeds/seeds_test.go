package seeds

import (
	"runtime"
	"slices"
	"testing"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/testkit/corpus/public"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func TestItListsTheSeedsThatWinOneByOne(t *testing.T) {
	level := worldtest.Level(t, "@.....X ##.8.## ##...##", nil)
	level.Options.Blobs = world.BlobsExtraRandom
	for _, rules := range world.MainRulesets() {
		route := play.Record(level, rules, world.Setup{}, slices.Repeat([]world.Input{world.Pressing(world.GoEast)}, 8*rules.TicksPerMove()))
		const from, to = 3, 150
		var want []Win
		for seed := uint32(from); seed <= to; seed++ {
			route.Setup = With(route.Setup, rules, seed)
			if result, _ := play.Verify(level, &route); result.Outcome == world.Won {
				want = append(want, Win{seed, result.Ticks})
			}
		}
		if len(want) == 0 || len(want) > to-from {
			t.Fatalf("under %v the blob makes no difference: %d wins", rules, len(want))
		}
		for cores := 1; cores <= 2; cores++ {
			s, err := New(level, &route, from, to, solve.Limits{Cores: cores})
			for err == nil && !s.Advance() {
				continue
			}
			got, err := s.Take()
			if tried, of := s.Progress(); err != nil || !slices.Equal(got, want) || tried != of || of != to-from+1 {
				t.Errorf("under %v on %d cores: %v after %d of %d (%v), want %v", rules, cores, got, tried, of, err, want)
			}
		}
	}
}

func TestARangeMustExist(t *testing.T) {
	level := worldtest.Level(t, "@X", nil)
	for _, tc := range []struct {
		rules    world.Ruleset
		from, to uint32
	}{{world.MS, 5, 4}, {world.MS, 0, 1 << 31}, {world.Steam, 0, 256}} {
		if _, err := New(level, &world.Replay{Rules: tc.rules}, tc.from, tc.to, solve.Limits{}); err == nil {
			t.Errorf("%+v is accepted", tc)
		}
	}
}

// BenchmarkSeeds tries CCLP1's public MS solution that is nearest to a minute long, of those on levels with blobs.
func BenchmarkSeeds(b *testing.B) {
	pack, set := public.Solved(b, "CCLP1", world.MS)
	offAMinute := func(l *world.Level) int {
		off := set.ByLevel[l][0].Steps - 60*world.MS.TicksPerSecond()
		return off * off
	}
	withBlobs := slices.DeleteFunc(slices.Clone(pack.Levels), func(l *world.Level) bool { return len(l.Find(world.Blob)) == 0 })
	level := slices.MinFunc(withBlobs, func(a, b *world.Level) int { return offAMinute(a) - offAMinute(b) })
	const seeds = 5000
	for b.Loop() {
		s, err := New(level, &set.ByLevel[level][0], 1, seeds, solve.Limits{Cores: runtime.GOMAXPROCS(0)})
		if err != nil {
			b.Fatal(err)
		}
		for !s.Advance() {
			continue
		}
	}
	b.Logf("level %d, with %d blobs, in %d ticks", level.Number, len(level.Find(world.Blob)), set.ByLevel[level][0].Steps)
	b.ReportMetric(float64(seeds*b.N)/b.Elapsed().Seconds(), "seeds/s")
}
