package lynx

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/world"
)

// usualCreatures is about as many as a community level keeps awake, with some blocks.
const usualCreatures = 16

// busy starts a level that never ends, with pens of usualCreatures of every kind
// roaming among slides. More creatures get more pens, since in a crush
// each does more work: one that is blocked decides again on every tick.
func busy(tb testing.TB, creatures int) *Game {
	const pen = "1..O.2_...e...5..3..>.O..7..9... ..a...4.....O...8.....6...1...2. ################################ "
	picture := "@" + strings.Repeat("#", 31) + " " + strings.Repeat("#", 32) + " " + strings.Repeat(pen, creatures/usualCreatures)
	return begin(tb, Standard, picture, nil).play("-100").Game
}

func TestATickAllocatesNothing(t *testing.T) {
	const everything = "@#M..~#ec####### ################ 1O2e_.t.53>O.n79 .Za4.D.Ou.U.86.Z"
	g := begin(t, Standard, everything, key{'M': "fireball:E clone-machine"}).play("-100").Game
	events := make([]world.Event, 0, 256)
	spare := g.Clone()
	var list world.List
	g.List(&list)
	list.Entries = append(list.Entries, make([]world.Actor, 16)...)
	allocations := testing.AllocsPerRun(1, func() {
		for range 500 {
			events = g.Step(world.Pressing(world.GoSouth|world.GoEast), events[:0])
			spare.CopyFrom(g)
			spare.List(&list)
			spare.Hash()
		}
	})
	equal(t, "allocations", allocations, 0)
	equal(t, "outcome", g.Outcome(), world.Unfinished)
}

func benchmarkSizes(b *testing.B, run func(b *testing.B, g *Game)) {
	for _, creatures := range []int{usualCreatures, 10 * usualCreatures} {
		b.Run(fmt.Sprintf("%d creatures", creatures), func(b *testing.B) { run(b, busy(b, creatures)) })
	}
}

func BenchmarkStep(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, g *Game) {
		start := g.Clone()
		var events []world.Event
		cputest.Loop(b, func() {
			if g.tick > 2000 {
				g.CopyFrom(start)
			}
			events = g.Step(world.Input{}, events[:0])
		})
	})
}

func BenchmarkCopyFrom(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, g *Game) {
		spare := g.Clone()
		cputest.Loop(b, func() {
			spare.CopyFrom(g)
		})
	})
}

func BenchmarkHash(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, g *Game) {
		cputest.Loop(b, func() {
			g.Hash()
		})
	})
}
