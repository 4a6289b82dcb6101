package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

// A crowd is the moment of a pack's solutions at which the list is longest.
type crowd struct {
	level      *world.Level
	replay     world.Replay
	step, size int
}

func busiest(b *testing.B, pack *world.Pack, rules world.Ruleset, solutions string, byArea bool) (most crowd) {
	b.Helper()
	levels := pack.Levels
	if byArea {
		levels = []*world.Level{slices.MaxFunc(levels, func(a, b *world.Level) int { return len(a.Cells) - len(b.Cells) })}
	}
	var set format.ReplaySet
	if solutions != "" {
		set, _ = format.ReadReplays(solutions, corpus.Read(b, solutions), pack)
	}
	var list world.List
	for _, level := range levels {
		for _, replay := range append(set.ByLevel[level], level.Solutions...) {
			run, err := play.Start(level, rules, replay.Setup)
			if err != nil {
				b.Fatal(err)
			}
			// The last seconds are left for the benchmark to play.
			for tape := play.NewTape(&replay); run.Steps() < replay.Steps-2*rules.TicksPerSecond() && run.Outcome() == world.Unfinished; {
				if run.Step(tape.Next()); run.Steps()%100 == 1 {
					if run.World().List(&list); len(list.Entries) > most.size {
						most = crowd{level, replay, run.Steps(), len(list.Entries)}
					}
				}
			}
		}
	}
	return most
}

// BenchmarkInspector times one frame of the play screen at 1920x1080, with the
// world running, at the busiest moment of each ruleset's public solutions,
// and on the largest map.
func BenchmarkInspector(b *testing.B) {
	for _, bc := range []struct {
		rules           world.Ruleset
		pack, solutions string
		byArea          bool
	}{
		{world.MS, "classic/packs/CCLP3.dat", "classic/solutions/CCLP3-ms.tws", false},
		{world.Lynx, "classic/packs/CCLP3.dat", "classic/solutions/CCLP3-lynx.tws", false},
		{world.Steam, "steam/cc2lp1", "", false},
		{world.Steam, "steam/cc2lp1", "", true},
	} {
		pack, err := format.OpenPackFile(corpus.Path(b, bc.pack))
		if err != nil {
			b.Fatal(err)
		}
		most := busiest(b, pack, bc.rules, bc.solutions, bc.byArea)
		why := "busiest"
		if bc.byArea {
			why = "largest"
		}
		for _, view := range []string{"closed", "open", "whole"} {
			b.Run(fmt.Sprintf("%v-%s-%d-%dx%d/%s", bc.rules, why, most.level.Number, most.level.Width, most.level.Height, view), func(b *testing.B) {
				benchmarkCrowd(b, pack, most, view)
			})
		}
	}
}

func benchmarkCrowd(b *testing.B, pack *world.Pack, most crowd, view string) {
	attempt, err := play.Resume(most.level, &most.replay)
	if err != nil {
		b.Fatal(err)
	}
	attempt.Seek(most.step)
	d := uitest.WithStore(b, store.InMemory(), nil)
	gameplay.TakeOver(&d.Context, d.Library.Keep(pack, store.Upload{}), attempt)
	d.Resize(1920, 1080)
	if view != "closed" {
		d.Press(input.Inspector)
	}
	if view == "whole" && d.Shows("Whole map") {
		d.Click("Whole map")
	}
	game := d.Top().(*gameplay.Screen).Game()
	// Each second starts again from the crowd, since a drummer who only waits may not live long.
	again := func() {
		game.Seek(most.step + 1)
		d.Press(input.TickBack, input.Wait)
	}
	again()
	d.Wait(60)
	d.Shot(fmt.Sprint("crowd-", most.replay.Rules, "-", view))
	window := newDrawer(1920, 1080)
	for range 10 { // while buffers grow
		d.Wait(1)
		window.draw(d.Canvas)
		window.finish()
	}
	b.ReportAllocs()
	var used time.Duration
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		if n%60 == 0 {
			again()
		}
		window.finish()
		b.StartTimer()
		start := cputest.Used()
		d.Wait(1)
		window.draw(d.Canvas)
		used += cputest.Used() - start
	}
	window.finish()
	b.ReportMetric(float64(used)/float64(b.N), "ns/op")
	b.ReportMetric(float64(d.DrawCalls()), "draws/op")
	b.ReportMetric(float64(most.size), "listed")
	quads := 0
	for _, batch := range d.Batches() {
		quads += len(batch)
	}
	b.ReportMetric(float64(quads), "quads/op")
}
