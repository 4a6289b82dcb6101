package main

import (
	"strings"
	"testing"
)

const benchmarkOutput = `goos: linux
BenchmarkStep/12_monsters 	 100	 30 ns/op	 0 allocs/op
BenchmarkStep/12_monsters 	 100	 90 ns/op	 0 allocs/op
BenchmarkStep/12_monsters 	 100	 40 ns/op	 0 allocs/op
BenchmarkStep/120_monsters	 100	 512.5 ns/op	 2 allocs/op
BenchmarkStep
PASS
`

func TestRowsComeFromTheMediansOfBenchmarks(t *testing.T) {
	var out strings.Builder
	r := &reader{lab: &lab{table: &table{&out}}, results: parseResults(benchmarkOutput)}
	r.add("usual", "%v ns", r.figure(nanoseconds, "Step", "/12_"))
	r.add("worst", "%v ns, %v allocations", r.figure(nanoseconds), r.figure("allocs/op"))
	r.add("renamed", "%v ns", r.figure(nanoseconds, "Tick"))
	const want = "| usual | 40 ns |\n| worst | 512.5 ns, 2 allocations |\n"
	if out.String() != want {
		t.Errorf("got:\n%swant:\n%s", &out, want)
	}
	if r.err == nil {
		t.Error("a missing benchmark went unnoticed")
	}
}
