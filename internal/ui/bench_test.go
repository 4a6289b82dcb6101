package ui

import (
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/corpus"
	"marchingorder/internal/testkit/cputest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/world"
)

// BenchmarkUpdate measures one update of a 1920 by 1080 window: input, rules,
// layout and listing the frame's quads, but not the graphics card's share.
func BenchmarkUpdate(b *testing.B) {
	for _, bc := range []struct {
		name string
		keys []input.Action
	}{
		{"play", []input.Action{input.Wait}},
		{"paused", []input.Action{input.Wait, input.Pause}},
		{"level-select", []input.Action{input.Levels}},
		{"title", []input.Action{input.Levels, input.Back}},
	} {
		b.Run(bc.name, func(b *testing.B) {
			d := launchGame(b, store.InMemory(), Launch{Path: corpus.Path(b, "classic/packs/CCLP1.dat"), Level: 13, Rules: world.Lynx})
			d.Resize(1920, 1080)
			for d.Shows("Skip") {
				d.Press(input.Back)
			}
			d.Press(bc.keys...)
			d.Wait(60)
			b.ReportAllocs()
			cputest.Loop(b, func() {
				d.Wait(1)
			})
			b.ReportMetric(float64(d.DrawCalls()), "draws/op")
		})
	}
}
