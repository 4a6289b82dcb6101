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
	r.add("usual", atMost(40, " ns"), r.figure(nanoseconds, "Step", "/12_"), "")
	r.add("any", noTarget(" ns"), r.figure(nanoseconds, "Step"), "the worst")
	r.add("garbage", noAllocations(), r.figure(allocations), "")
	r.add("renamed", atLeast(1, ""), r.figure(nanoseconds, "Tick"), "")
	const want = `| usual | at most 40 ns | 40 ns | yes |
| any |  | 512 ns (the worst) |  |
| garbage | 0 allocations | 2 allocations | **no** |
`
	if out.String() != want {
		t.Errorf("got:\n%swant:\n%s", &out, want)
	}
	if r.err == nil {
		t.Error("a missing benchmark went unnoticed")
	}
}
