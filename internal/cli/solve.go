package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/world"
)

type solveOptions struct {
	rules                         *world.Ruleset
	level, jobs, megabytes, nodes *int
	output                        *string
	force                         *bool
	time                          *time.Duration
}

func solveCommand() command {
	return command{
		name: "solve", operands: "PACK", minArgs: 1, maxArgs: 1,
		summary: "Searches for a solution to a level.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			o := solveOptions{
				rules:     rulesFlag(flags),
				level:     levelFlag(flags, "solve level `N`"),
				output:    flags.StringP("output", "o", "", "write the solution to `REPLAY`, a .toml or .tws file, or add it to this pack's replays there"),
				force:     forceFlag(flags),
				time:      flags.Duration("time", 30*time.Second, "give up after this long"),
				megabytes: countFlag(flags, "memory", fmt.Sprintf("give up at about `MB` megabytes (default %d)", solve.DefaultMemory>>20)),
				nodes:     countFlag(flags, "nodes", "give up after `N` moves tried, which is the same on every machine"),
				jobs:      countFlag(flags, "jobs", "use `N` cores (default: all)"),
			}
			return func(c *console, args []string) error { return c.solve(args, o) }
		},
	}
}

func (c *console) solve(args []string, o solveOptions) error {
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	level, err := s.level(*o.level)
	if err != nil {
		return err
	}
	rules := s.rules(*o.rules)
	if *o.output != "" {
		if err := c.checkReplayOutput(*o.output, s.pack, rules, *o.force); err != nil {
			return err
		}
	}
	run, err := play.Start(level, rules, world.Setup{})
	if err != nil {
		return s.levelError(level, err)
	}
	search := solve.New(run, solve.Limits{Nodes: *o.nodes, Memory: searchMemory(*o.megabytes), Cores: cmp.Or(*o.jobs, runtime.GOMAXPROCS(0))})
	started := time.Now()
	outcome := c.runSearch(search, *o.time)
	progress := search.Progress()
	fmt.Fprintf(c.stdout, "level %d, %v: ", level.Number, rules)
	effort := fmt.Sprintf("%d nodes in %.1f s", progress.Nodes, time.Since(started).Seconds())
	switch outcome {
	case solve.NoWay:
		fmt.Fprintf(c.stdout, "there is no way (%s)\n", effort)
		return errNo
	case solve.Searching, solve.GaveUp:
		fmt.Fprintf(c.stdout, "gave up, with at best %d chips left (%s)\n", progress.ChipsLeft, effort)
		return errNo
	}
	replay := play.Record(level, rules, world.Setup{}, search.Inputs())
	replay.Aided = true
	attempt, err := play.Resume(level, &replay)
	if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "solved in %d moves and %d ticks (%s)\n", attempt.Moves(), attempt.Status().Ticks, effort)
	if *o.output == "" {
		return nil
	}
	return c.saveReplays(*o.output, s.pack, []take{{level, replay}}, *o.force)
}

// searchMemory gives the bytes that a search may use, and allows the program half as much again for garbage.
func searchMemory(megabytes int) int {
	wanted := cmp.Or(min(megabytes, 1<<20)<<20, solve.DefaultMemory)
	debug.SetMemoryLimit(max(usualMemory, int64(wanted)/2*3))
	return wanted
}

// runSearch searches until there is an answer, the time is up, or the user interrupts.
func (c *console) runSearch(search *solve.Search, limit time.Duration) solve.Outcome {
	const nodesBetweenLooks = 50_000
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	bar, started := c.progressBar(), time.Now()
	defer bar.clear()
	for {
		outcome, spent := search.Run(nodesBetweenLooks), time.Since(started)
		if outcome != solve.Searching || spent >= limit || interrupted.Err() != nil {
			return outcome
		}
		p := search.Progress()
		bar.show(int(spent.Milliseconds()), int(limit.Milliseconds()), fmt.Sprintf("%d nodes, at best %d chips left", p.Nodes, p.ChipsLeft))
	}
}
