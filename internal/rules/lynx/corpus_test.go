package lynx_test

import (
	"testing"

	"marchingorder/internal/rules/lynx"
	"marchingorder/internal/testkit/corpus/public"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/world"
)

// BenchmarkSolutions plays every public solution of a community pack.
func BenchmarkSolutions(b *testing.B) {
	for _, name := range []string{"CCLP1", "CCLP3"} {
		b.Run(name, func(b *testing.B) {
			pack, replays := public.Solved(b, name, world.Lynx)
			ticks := 0
			used := cputest.Loop(b, func() {
				for _, level := range pack.Levels {
					ticks += win(b, level, &replays.ByLevel[level][0])
				}
			})
			b.ReportMetric(float64(ticks)/used.Seconds(), "ticks/s")
		})
	}
}

func win(b *testing.B, level *world.Level, replay *world.Replay) (ticks int) {
	w, err := lynx.New(level, lynx.Standard, replay.Setup)
	if err != nil {
		b.Fatal(err)
	}
	var events []world.Event
	for inputs := replay.Inputs; ticks < replay.Steps && w.Outcome() == world.Unfinished; ticks++ {
		var in world.Input
		if len(inputs) > 0 && int(inputs[0].Step) == ticks {
			in, inputs = inputs[0].Input, inputs[1:]
		}
		events = w.Step(in, events[:0])
	}
	if w.Outcome() != world.Won {
		b.Fatalf("level %d is %v", level.Number, w.Outcome())
	}
	return ticks
}
