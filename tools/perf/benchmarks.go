package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"marchingorder/internal/world"
	"marchingorder/tools/internal/gotool"
)

const (
	nanoseconds = "ns/op"
	allocations = "allocs/op"

	thousand, million = 1e3, 1e6

	// quickRuns is how often the quick benchmarks are run, for a median.
	quickRuns = 5
)

// tenfold is the target for ten times the work. It allows a fifth for noise and for caches.
func tenfold() target { return atMost(12, " times the time") }

// An engine names a ruleset's benchmark of a tick, and its two sizes.
type engine struct {
	rules                world.Ruleset
	tick, usual, crowded string
}

func engines() []engine {
	return []engine{
		{world.MS, "Step", "/12_", "/120_"},
		{world.Lynx, "Step", "/16_", "/160_"},
		{world.Steam, "Crowd", "/50_", "/500_"},
	}
}

func (l *lab) engines(ctx context.Context) error {
	r := &reader{lab: l}
	r.run(ctx, "rules/steam", "CC2LP1", 3)
	r.add("Steam, over the CC2LP1 replays", atLeast(2.5, " million frames a second"), r.figure("frames/s")/million, "")
	for _, e := range engines() {
		title := e.rules.Title()
		r.run(ctx, "rules/"+e.rules.String(), e.tick+"|CopyFrom", quickRuns)
		r.add("A tick, "+title, noAllocations(), r.figure(allocations, e.tick), "")
		copying := atMost(1, " µs")
		if e.rules == world.Steam {
			copying = noTarget(" µs")
		}
		r.add("Copying a crowded state, "+title, copying, r.figure(nanoseconds, "CopyFrom")/thousand, "")
		usual, crowded := r.figure(nanoseconds, e.tick, e.usual), r.figure(nanoseconds, e.tick, e.crowded)
		r.add("Ten times the creatures, "+title, tenfold(), crowded/usual, fmt.Sprintf("%.0f ns a tick against %.0f", crowded, usual))
	}
	return r.err
}

func (l *lab) growth(ctx context.Context) error {
	r := &reader{lab: l}
	r.run(ctx, "cli", "Verify", 3)
	for _, rules := range []world.Ruleset{world.MS, world.Lynx} {
		under := "/" + rules.String() + "/"
		usual := r.figure(nanoseconds, under, "usual")
		r.add("Ten times the replay length, "+rules.Title(), tenfold(), r.figure(nanoseconds, under, "ticks-x10")/usual, "")
		r.add("Ten times the levels in a pack, "+rules.Title(), tenfold(), r.figure(nanoseconds, under, "levels-x10")/usual, "")
	}
	return r.err
}

func (l *lab) worstCases(ctx context.Context) error {
	r := &reader{lab: l}
	r.run(ctx, "play", "HourLongAttempt|HostileTick", 1)
	for _, rules := range world.MainRulesets() {
		under := "/" + rules.String()
		r.add("The slowest jump in an hour's history, "+rules.Title(), noTarget(" ms"), r.figure(nanoseconds, "HourLong", under)/million,
			fmt.Sprintf("the history takes %.1f MB", r.figure("MB", "HourLong", under)))
		r.add("A tick of a level made to be slow, "+rules.Title(), noTarget(" ms"), r.figure("ms/tick", under),
			fmt.Sprintf("a replay is stopped within about %.0f s", r.figure("s/replay", under)))
	}
	r.run(ctx, "solve/fight", "Hint", 1)
	r.add("A hint in a fight too big to win", noTarget(" ms"), r.figure(nanoseconds)/million, "")
	r.run(ctx, "turtle", "T42HostileRun", 1)
	r.add("A turtle that spends its whole budget", noTarget(" ms"), r.figure(nanoseconds)/million, "")
	return r.err
}

func (l *lab) frames(ctx context.Context) error {
	d, err := l.openDisplay(ctx)
	if err != nil {
		return err
	}
	defer end(d.server)
	r := &reader{lab: l}
	r.runWith(ctx, append(d.env, "MARCHING_ORDER_BENCH_DRAW=1"), "./internal/ui", "-bench", "^BenchmarkInspector$/./(open|whole)", "-benchtime", "60x")
	for _, rules := range world.MainRulesets() {
		under := "Inspector/" + rules.String()
		cost, name := r.worst(nanoseconds, under)
		number, _, _ := strings.Cut(strings.TrimPrefix(name, under+"-"), "-")
		r.add("Update and Draw with the inspector open, "+rules.Title(), atMost(4, " ms"), cost/million,
			fmt.Sprintf("level %s, with %.0f on the list", number, r.figure("listed", name)))
	}
	r.add("Those frames' draw calls, for the whole window", noTarget(""), r.figure("draws/op"), "")
	r.add("Those frames' garbage", noAllocations(), r.figure(allocations), "")
	return r.err
}

func (l *lab) browser(ctx context.Context) error {
	r := &reader{lab: l}
	r.runWith(ctx, nil, "./tools/site", "-tags", "browser", "-bench", "FirstVisit", "-benchtime", "1x", "-count", "3")
	r.add("From the download to the title, in Chromium", atMost(2, " s"), r.figure("ms/title")/thousand,
		fmt.Sprintf("%.1f s of CPU in the page's process", r.figure("page-cpu-ms")/thousand))
	r.add("That download", atMost(5, " MB"), r.figure("bytes")/million, "")
	return r.err
}

// remakeProfile renews the profile that guides the compiler, from the engines' public solutions.
func (l *lab) remakeProfile(ctx context.Context) error {
	r := &reader{lab: l}
	merge := []string{"tool", "pprof", "-proto", "-output", filepath.Join(l.root, "cmd", "game", "release.pgo")}
	for _, rules := range world.MainRulesets() {
		profile := filepath.Join(l.scratch, rules.String())
		r.runWith(ctx, nil, "./internal/rules/"+rules.String(), "-bench", "Solutions|CC2LP1", "-benchtime", "4s",
			"-cpuprofile", profile, "-o", profile+".test")
		merge = append(merge, profile)
	}
	if r.err == nil {
		_, r.err = gotool.Run(ctx, l.root, nil, merge...)
	}
	return r.err
}
