package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"marchingorder/internal/check"
	"marchingorder/internal/world"
)

func checkCommand() command {
	return command{
		name: "check", operands: "PACK", minArgs: 1, maxArgs: 1,
		summary: "Lists a designer's problems, level by level.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			rules := rulesFlag(flags)
			number := levelFlag(flags, "check level `N` alone")
			return func(c *console, args []string) error { return c.check(args, *rules, *number) }
		},
	}
}

func (c *console) check(args []string, rules world.Ruleset, number int) error {
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	levels, err := s.levels(number)
	if err != nil {
		return err
	}
	found := 0
	var verdict error
	for _, level := range levels {
		if level.Problem != nil {
			c.report(level.Problem)
			verdict = errReported
			continue
		}
		if rules != world.AnyRules {
			level.MadeFor = []world.Ruleset{rules}
		}
		for _, p := range check.Level(level) {
			fmt.Fprintln(c.stdout, oneLine(fmt.Sprintf("%s: level %d (%s): %v", s.name, level.Number, level.Title, p)))
			found++
		}
	}
	fmt.Fprintf(c.stdout, "levels checked: %d; problems: %d\n", len(levels), found)
	if verdict == nil && found > 0 {
		return errNo
	}
	return verdict
}
