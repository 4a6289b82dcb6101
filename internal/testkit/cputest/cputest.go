// Package cputest times benchmarks by the processor's clock, which other programs
// on the machine disturb far less than they do the wall clock.
package cputest

import (
	"testing"
	"time"
)

// Loop runs a benchmark's loop, reports CPU time as its ns/op, and gives the total.
func Loop(b *testing.B, body func()) time.Duration {
	start := Used()
	for b.Loop() {
		body()
	}
	used := Used() - start
	b.ReportMetric(float64(used)/float64(b.N), "ns/op")
	return used
}
