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
	results []result
	err     error
}

// run replaces the results with those of some benchmarks of a package under internal.
// They report CPU time: see cputest. They take turns, so that a slow spell of the
// machine falls on all alike.
func (r *reader) run(ctx context.Context, pkg, benchmarks string, rounds int) {
	var all []result
	for range rounds {
		r.runWith(ctx, nil, "./internal/"+pkg, "-bench", "^Benchmark("+benchmarks+")$", "-benchtime", "300ms")
		all = append(all, r.results...)
	}
	r.results = all
}

// runWith is run, with an environment and the arguments of go test.
func (r *reader) runWith(ctx context.Context, env []string, args ...string) {
	if r.err != nil {
		return
	}
	var out string
	out, r.err = gotool.Run(ctx, r.root, append(env, "MARCHING_ORDER_CORPUS="+r.corpus),
		slices.Concat([]string{"test"}, args, []string{"-run", "^$", "-benchmem", "-cpu", "1"})...)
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

// worst gives the median in a unit of each benchmark whose name has all the parts,
// and of those the highest, with its name.
func (r *reader) worst(unit string, parts ...string) (highest float64, name string) {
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
	for candidate, figures := range samples {
		if m := median(figures); name == "" || m > highest {
			highest, name = m, candidate
		}
	}
	if name == "" && r.err == nil {
		r.err = fmt.Errorf("no benchmark with %q in its name reports %s", parts, unit)
	}
	return highest, name
}

// figure is worst without the name.
func (r *reader) figure(unit string, parts ...string) float64 {
	figure, _ := r.worst(unit, parts...)
	return figure
}

func (r *reader) add(what string, goal target, figure float64, remark string) {
	if r.err == nil {
		r.table.add(what, goal, figure, remark)
	}
}
