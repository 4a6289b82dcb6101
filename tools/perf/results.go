package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marchingorder/tools/internal/gotool"
)

// A result is one line of go test -bench.
type result struct {
	name    string // without "Benchmark"
	figures map[string]float64
}

// A reader runs benchmarks and looks up their figures. It keeps its first error,
// and from then on adds no rows, so that callers need not check at every step.
type reader struct {
	*lab
	env      []string // added to that of the benchmarks
	allCores bool
	results  []result
	err      error
}

// run replaces the results with those of go test with these arguments.
// The benchmarks report CPU time: see cputest.
func (r *reader) run(ctx context.Context, args ...string) {
	if r.err != nil {
		return
	}
	if !r.allCores {
		args = append(args, "-cpu", "1")
	}
	var out string
	out, r.err = gotool.Run(ctx, r.root, append(r.env, "MARCHING_ORDER_CORPUS="+r.corpus),
		slices.Concat([]string{"test"}, args, []string{"-run", "^$"})...)
	r.results = parseResults(out)
}

func parseResults(out string) (results []result) {
	for line := range strings.Lines(out) {
		rest, isResult := strings.CutPrefix(line, "Benchmark")
		fields := strings.Fields(rest) // the name, the iterations, and each figure with its unit
		if !isResult || len(fields) < 4 {
			continue
		}
		r := result{fields[0], map[string]float64{}}
		for pair := fields[2:]; len(pair) >= 2; pair = pair[2:] {
			if figure, err := strconv.ParseFloat(pair[0], 64); err == nil {
				r.figures[pair[1]] = figure
			}
		}
		results = append(results, r)
	}
	return results
}

// figure takes the median in a unit of each benchmark whose name has all the parts, and gives the highest.
func (r *reader) figure(unit string, parts ...string) (highest float64) {
	samples := map[string][]float64{}
	for _, result := range r.results {
		figure, found := result.figures[unit]
		for _, part := range parts {
			found = found && strings.Contains(result.name, part)
		}
		if found {
			samples[result.name] = append(samples[result.name], figure)
		}
	}
	for _, figures := range samples {
		highest = max(highest, median(figures))
	}
	if len(samples) == 0 && r.err == nil {
		r.err = fmt.Errorf("no benchmark with %q in its name reports %s", parts, unit)
	}
	return highest
}

func (r *reader) add(what, result string, figures ...any) {
	if r.err == nil {
		r.table.add(what, result, figures...)
	}
}
