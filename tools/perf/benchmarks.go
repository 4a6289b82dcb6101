package main

import (
	"context"
	"path/filepath"

	"marchingorder/internal/world"
	"marchingorder/tools/internal/gotool"
)

const (
	nanoseconds = "ns/op"

	thousand, million = 1e3, 1e6
)

func (l *lab) play(ctx context.Context) error {
	r := &reader{lab: l}
	r.run(ctx, "./internal/rules/steam", "-bench", "^BenchmarkCC2LP1$", "-count", "3")
	r.add("Replaying CC2LP1, Steam", "%.1f million frames a second", r.figure("frames/s")/million)
	r.run(ctx, "./internal/play", "-bench", "^Benchmark(HourLongAttempt|HostileTick)$", "-benchtime", "300ms")
	r.add("The slowest rewind in an hour's attempt", "%.2f ms, with %.0f MB of history", r.figure(nanoseconds, "HourLong")/million, r.figure("MB"))
	r.add("Stopping a replay that was made to be slow", "%.0f s", r.figure("s/replay"))
	r.run(ctx, "./internal/routeedit", "-bench", "^BenchmarkEditAtTheStart$", "-benchtime", "30x")
	r.add("The new ending of a ten-minute route, after an edit at its start", "%.0f ms under MS, %.0f under Lynx",
		r.figure(nanoseconds, "/ms")/million, r.figure(nanoseconds, "/lynx")/million)
	r.run(ctx, "./internal/solve/fight", "-bench", "^BenchmarkHint$")
	r.add("A hint in a fight too big to win", "%.0f ms", r.figure(nanoseconds)/million)
	return r.err
}

func (l *lab) frames(ctx context.Context) error {
	d, err := l.openDisplay(ctx)
	if err != nil {
		return err
	}
	defer end(d.server)
	r := &reader{lab: l, env: append(d.env, "MARCHING_ORDER_BENCH_DRAW=1")}
	r.run(ctx, "./internal/ui", "-bench", "^BenchmarkInspector$/./(open|whole)", "-benchtime", "60x", "-count", "5")
	r.add("A frame of the busiest level, with the inspector open", "%.1f ms", r.figure(nanoseconds)/million)
	r.add("A frame of the largest Steam map, shown whole", "%.1f ms", r.figure(nanoseconds, "largest", "/whole")/million)
	return r.err
}

func (l *lab) browser(ctx context.Context) error {
	r := &reader{lab: l}
	r.run(ctx, "./tools/site", "-tags", "browser", "-bench", "FirstVisit", "-benchtime", "1x", "-count", "3")
	r.add("A first visit to the site", "%.1f MB (%.1f from a host with no Brotli), and then %.1f s to the title",
		r.figure("bytes")/million, r.figure("gzip-bytes")/million, r.figure("ms/title")/thousand)
	return r.err
}

// remakeProfile renews the profile that guides the compiler in a release, from the engines' public solutions.
func (l *lab) remakeProfile(ctx context.Context) error {
	r := &reader{lab: l}
	merge := []string{"tool", "pprof", "-proto", "-output", filepath.Join(l.root, "cmd", "game", "release.pgo")}
	for _, rules := range world.MainRulesets() {
		profile := filepath.Join(l.scratch, rules.String())
		r.run(ctx, "./internal/rules/"+rules.String(), "-bench", "Solutions|CC2LP1", "-benchtime", "4s",
			"-cpuprofile", profile, "-o", profile+".test")
		merge = append(merge, profile)
	}
	if r.err == nil {
		_, r.err = gotool.Run(ctx, l.root, nil, merge...)
	}
	return r.err
}
