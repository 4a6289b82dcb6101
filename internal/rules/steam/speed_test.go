package steam_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/rules/steam"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/worldtest"
	"marchingorder/internal/world"
)

func newGame(tb testing.TB, level *world.Level, setup world.Setup) *steam.Game {
	tb.Helper()
	g, err := steam.New(level, setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// BenchmarkCC2LP1 sets up each level and plays its replay to the win.
func BenchmarkCC2LP1(b *testing.B) {
	files, err := filepath.Glob(filepath.Join(corpus.Path(b, "steam/cc2lp1"), "*", "*.c2m"))
	if err != nil || len(files) == 0 {
		b.Fatalf("no levels (%v)", err)
	}
	var levels []*world.Level
	for _, file := range files {
		pack, err := format.OpenPackFile(file)
		if err != nil {
			b.Fatal(err)
		}
		levels = append(levels, pack.Levels...)
	}
	var events []world.Event
	frames := 0
	used := cputest.Loop(b, func() {
		for _, level := range levels {
			replay := level.Solution(world.Steam)
			g := newGame(b, level, replay.Setup)
			for tape := play.NewTape(replay); tape.More() && g.Outcome() == world.Unfinished; frames++ {
				events = g.Step(tape.Next(), events[:0])
			}
			if g.Outcome() != world.Won {
				b.Fatalf("%s is not won", level.Title)
			}
		}
	})
	b.ReportMetric(float64(frames)/used.Seconds(), "frames/s")
}

// crowd is a level with the given number of rows of ten assorted monsters, and a sheltered player.
func crowd(tb testing.TB, rows int) *steam.Game {
	const width = 32
	picture := "@#" + strings.Repeat(".", width-2) + " ##" + strings.Repeat(".", width-2) +
		strings.Repeat(" 1..2..3..5..7..8..9..1..2..5..O. "+strings.Repeat(".", width)+" "+strings.Repeat("...#", width/4), rows)
	return newGame(tb, worldtest.Level(tb, picture, nil), world.Setup{})
}

func BenchmarkCrowd(b *testing.B) {
	for _, rows := range []int{5, 50} {
		b.Run(fmt.Sprint(10*rows, " monsters"), func(b *testing.B) {
			g := crowd(b, rows)
			var events []world.Event
			used := cputest.Loop(b, func() {
				events = g.Step(world.Input{}, events[:0])
			})
			b.ReportMetric(float64(used.Nanoseconds())/float64(b.N*10*rows), "ns/monster")
		})
	}
}

// BenchmarkCopyFrom copies a level of 32 by 32 with 100 monsters.
func BenchmarkCopyFrom(b *testing.B) {
	g := crowd(b, 10)
	snapshot := g.Clone()
	cputest.Loop(b, func() {
		snapshot.CopyFrom(g)
	})
}

func BenchmarkHash(b *testing.B) {
	g := crowd(b, 10)
	cputest.Loop(b, func() {
		g.Hash()
	})
}
