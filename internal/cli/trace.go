package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

func traceCommand() command {
	return command{
		name: "trace", operands: "PACK [REPLAYS]", minArgs: 1, maxArgs: 2,
		summary: "Prints a replay tick by tick.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			rules := rulesFlag(flags)
			number := levelFlag(flags, "trace level `N`")
			return func(c *console, args []string) error { return c.trace(args, *rules, *number) }
		},
	}
}

func (c *console) trace(args []string, asked world.Ruleset, number int) error {
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	level, err := s.level(number)
	if err != nil {
		return err
	}
	rules := s.rules(asked)
	replay := s.replay(level, rules)
	if replay == nil {
		return fmt.Errorf("%s: level %d has no replay for %s", args[len(args)-1], level.Number, rules.Title())
	}
	result, err := play.Trace(c.stdout, level, replay)
	if err != nil {
		c.report(s.levelError(level, err))
	}
	if result.Outcome != world.Won {
		return errNo
	}
	return nil
}
