//go:build browser

package main

import (
	"testing"

	chrome "marchingorder/internal/testkit/chromiumtest"
	"marchingorder/tools/internal/site"
)

// noteTitle notes when the frame after the game's first begins, by which time the title is drawn.
const noteTitle = `addEventListener("marching-order-ready", () =>
	requestAnimationFrame(() => requestAnimationFrame(() => { window.titleAt = performance.now(); })));`

// BenchmarkFirstVisit times a new browser from the last byte of the program to the title.
func BenchmarkFirstVisit(b *testing.B) {
	const sinceDownload = `titleAt - performance.getEntriesByType("resource").find((r) => r.name.endsWith(".wasm.br")).responseEnd`
	s, total := theSite(b), 0.0
	for b.Loop() {
		p := newVisitor(b, s, screen{1280, 720, 1, false}, noteTitle)
		p.visit("")
		p.Until(`"titleAt" in window`)
		total += chrome.Eval[float64](p.Tab, sinceDownload)
	}
	b.ReportMetric(total/float64(b.N), "ms/title")
	b.ReportMetric(float64(s.Download(site.Brotli)), "bytes")
	b.ReportMetric(float64(s.Download(site.Gzip)), "gzip-bytes")
}
