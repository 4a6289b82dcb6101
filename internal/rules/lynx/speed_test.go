package lynx

import (
	"fmt"
	"strings"
	"testing"

	"marchingorder/internal/world"
)

// usualCreatures is about the length of the list in a community level.
const usualCreatures = 40

// busy starts a level that never ends, with that many creatures of every kind
// roaming among buttons, slides, teleports and a clone machine that feeds a pond.
func busy(tb testing.TB, creatures int) *Game {
	const kinds, ground = "1O2e53O79a4O86", "......_....t....#...>....n......Z...D...u...U......"
	rows := []string{"@#M..~#ec" + strings.Repeat("#", 23), strings.Repeat("#", 32)}
	const squares = 30 * 32
	field := []byte(strings.Repeat(ground, squares/len(ground)+1))[:squares]
	for n := range creatures {
		field[n*squares/creatures] = kinds[n%len(kinds)]
	}
	for row := range 30 {
		rows = append(rows, string(field[32*row:32*row+32]))
	}
	return begin(tb, Standard, strings.Join(rows, " "), key{'M': "fireball:E clone-machine"}).play("-100").Game
}

func TestATickAllocatesNothing(t *testing.T) {
	g, events := busy(t, usualCreatures), make([]world.Event, 0, 256)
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
		b.Run(fmt.Sprintf("creatures=%d", creatures), func(b *testing.B) { run(b, busy(b, creatures)) })
	}
}

func BenchmarkStep(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, g *Game) {
		start := g.Clone()
		var events []world.Event
		for b.Loop() {
			if g.tick > 2000 {
				g.CopyFrom(start)
			}
			events = g.Step(world.Input{}, events[:0])
		}
	})
}

func BenchmarkCopyFrom(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, g *Game) {
		spare := g.Clone()
		for b.Loop() {
			spare.CopyFrom(g)
		}
	})
}

func BenchmarkHash(b *testing.B) {
	benchmarkSizes(b, func(b *testing.B, g *Game) {
		for b.Loop() {
			g.Hash()
		}
	})
}
