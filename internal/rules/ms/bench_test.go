package ms_test

import (
	"fmt"
	"testing"

	"marchingorder/internal/rules/ms"
	"marchingorder/internal/testkit/corpus/public"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/world"
)

// BenchmarkSolutions plays the public solutions of a pack, from worlds that are already set up.
func BenchmarkSolutions(b *testing.B) {
	for _, name := range []string{"CCLP1", "CCLP3"} {
		b.Run(name, func(b *testing.B) {
			starts, replays := loadSolutions(b, name)
			g, ticks := new(ms.Game), 0
			used := cputest.Loop(b, func() {
				for n, start := range starts {
					g.CopyFrom(start)
					ticks += playReplay(g, replays[n])
					if g.Outcome() != world.Won {
						b.Fatalf("solution %d does not win", n+1)
					}
				}
			})
			b.ReportMetric(float64(used.Nanoseconds())/float64(ticks), "ns/tick")
		})
	}
}

func loadSolutions(b *testing.B, name string) (starts []*ms.Game, replays []world.Replay) {
	pack, set := public.Solved(b, name, world.MS)
	for _, level := range pack.Levels {
		replay := set.ByLevel[level][0]
		starts, replays = append(starts, startWith(b, level, replay.Setup)), append(replays, replay)
	}
	return starts, replays
}

func playReplay(g *ms.Game, replay world.Replay) (ticks int) {
	g.Skip(replay.Inputs, replay.Steps, make([]world.Event, 0, 64))
	return g.Status().Ticks
}

// usualMonsters is about as many as a community level keeps alive. Ten times as
// many still fit the list that a level may start with.
const usualMonsters = 12

// crowd gives an open room with n monsters of all kinds, and Chip safe on gravel.
func crowd(tb testing.TB, n int) *ms.Game {
	level := world.NewLevel(world.ClassicSide, world.ClassicSide)
	level.Cells[0] = world.Stack(world.Tile{Kind: world.Player, Dir: world.South}, world.Tile{Kind: world.Gravel})
	for i := range n {
		monster := world.Tile{Kind: world.Bug + world.Kind(i%9), Dir: world.Compass()[i%4]}
		level.Cells[1+i*(len(level.Cells)-1)/n] = world.Stack(monster)
	}
	return startWith(tb, level, world.Setup{})
}

func benchCrowds(b *testing.B, run func(b *testing.B, start *ms.Game)) {
	for _, n := range []int{usualMonsters, 10 * usualMonsters} {
		b.Run(fmt.Sprintf("%d monsters", n), func(b *testing.B) {
			b.ReportAllocs()
			run(b, crowd(b, n))
		})
	}
}

func BenchmarkStep(b *testing.B) {
	benchCrowds(b, func(b *testing.B, start *ms.Game) {
		g, tick := start.Clone(), 0
		cputest.Loop(b, func() {
			g.Step(world.Input{}, nil)
			if tick++; tick%4096 == 0 {
				g.CopyFrom(start)
			}
		})
	})
}

func BenchmarkCopyFrom(b *testing.B) {
	benchCrowds(b, func(b *testing.B, start *ms.Game) {
		g := start.Clone()
		cputest.Loop(b, func() { g.CopyFrom(start) })
	})
}

func BenchmarkHash(b *testing.B) {
	benchCrowds(b, func(b *testing.B, start *ms.Game) {
		cputest.Loop(b, func() {
			start.Hash()
		})
	})
}
