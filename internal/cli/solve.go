package cli

import (
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/world"
)

type solveOptions struct {
	searchFlags
	rules  *world.Ruleset
	level  *int
	output *string
	force  *bool
}

func solveCommand() command {
	return command{
		name: "solve", operands: "PACK", minArgs: 1, maxArgs: 1,
		summary: "Searches for a solution to a level.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			o := solveOptions{
				rules:       rulesFlag(flags),
				level:       levelFlag(flags, "solve level `N`"),
				output:      flags.StringP("output", "o", "", "write the solution to `REPLAY`, a .toml or .tws file, or add it to this pack's replays there"),
				force:       forceFlag(flags),
				searchFlags: declareSearchFlags(flags, 30*time.Second, ""),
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
	search := solve.New(run, o.limits())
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

// runSearch searches until there is an answer, the time is up, or the user interrupts.
func (c *console) runSearch(search *solve.Search, limit time.Duration) solve.Outcome {
	v := c.startLongWork()
	defer v.end()
	for started := time.Now(); ; {
		outcome, spent := search.Run(1), time.Since(started)
		if outcome != solve.Searching || spent >= limit || v.interrupted() {
			return outcome
		}
		if p := search.Progress(); v.due() {
			v.show(int(spent.Milliseconds()), int(limit.Milliseconds()), fmt.Sprintf("%d nodes, at best %d chips left", p.Nodes, p.ChipsLeft))
		}
	}
}
