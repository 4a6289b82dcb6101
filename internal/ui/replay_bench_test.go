package ui

import (
	"testing"
	"time"

	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/world"
)

// BenchmarkLongestReplay opens the longest replay on the largest map, and seeks in it.
// It reports the CPU time of the slowest update, which should not be much over a frame.
func BenchmarkLongestReplay(b *testing.B) {
	const steps = 8_000_000
	level := world.NewLevel(255, 255)
	*level.At(world.Pos{}), *level.At(world.Pos{X: 1}) = world.Cell{{Kind: world.Player, Dir: world.South}}, world.Cell{{Kind: world.Exit}}
	replay := world.Replay{Rules: world.Steam, Steps: steps + 20, Inputs: []world.TimedInput{{Step: steps, Input: world.Pressing(world.GoEast)}}}
	var slowest time.Duration
	for b.Loop() {
		d := launchGame(b, store.InMemory(), Launch{})
		d.Now = time.Now
		work := func(start func()) {
			for busy := true; busy; start = func() {} {
				before := cputest.Used()
				start()
				d.Wait(1)
				slowest, busy = max(slowest, cputest.Used()-before), d.Busy() || len(d.Screens()) < 2
			}
			d.Hold(0)
		}
		work(func() {
			gameplay.Theatre(library.Trial(&world.Pack{Levels: []*world.Level{level}})).Watch(&d.Context, level, replay, "Long")
		})
		work(func() { d.Devices.Down(d.In.Keymap()[input.Last][0]) })
		if viewer := d.Top().(*replayviewer.Viewer); viewer.Outcome() != world.Won {
			b.Fatalf("it stops at step %d", viewer.Steps())
		}
	}
	b.ReportMetric(float64(slowest)/float64(time.Millisecond), "ms/slowest-update")
}
