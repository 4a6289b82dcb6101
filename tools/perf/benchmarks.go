package main

import (
	"context"
	"fmt"
	"strings"

	"marchingorder/internal/world"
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
	const handful = 8
	r := &reader{lab: l}
	r.run(ctx, "ui", "Inspector|Update", 1)
	for _, rules := range world.MainRulesets() {
		under := "Inspector/" + rules.String()
		cost, name := r.worst("cpu-ms/op", under)
		r.add("A frame of the busiest level with the inspector, "+rules.Title(), atMost(4, " ms"), cost, strings.TrimPrefix(name, under+"-"))
	}
	r.add("Those frames' draw calls", atMost(handful, ""), r.figure("draws/op", "Inspector"), "")
	r.add("Those frames' garbage", noAllocations(), r.figure(allocations, "Inspector"), "")
	r.add("A frame of plain play", atMost(4, " ms"), r.figure(nanoseconds, "Update/play")/million, "")
	r.add("Its garbage", noAllocations(), r.figure(allocations, "Update/play"), "")
	return r.err
}
