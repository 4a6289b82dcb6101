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
			asJSON := flags.Bool("json", false, "print one JSON object a line")
			return func(c *console, args []string) error { return c.check(args, *rules, *number, *asJSON) }
		},
	}
}

// A finding is a line of --json. Scripts depend on its fields.
type finding struct {
	Level   int    `json:"level"`
	Rules   string `json:"rules"`
	Problem string `json:"problem"`
	X       *int   `json:"x"`
	Y       *int   `json:"y"`
}

func findingOf(level *world.Level, p check.Problem) finding {
	f := finding{Level: level.Number, Rules: p.Rules.String(), Problem: p.Text}
	if len(p.Cells) > 0 {
		f.X, f.Y = &p.Cells[0].X, &p.Cells[0].Y
	}
	return f
}

func (c *console) check(args []string, rules world.Ruleset, number int, asJSON bool) error {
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
		if level.MadeFor = check.Claimed(s.pack, level); rules != world.AnyRules {
			level.MadeFor = []world.Ruleset{rules}
		}
		for _, p := range append(check.InPack(s.pack, level), check.Level(level)...) {
			if found++; !asJSON {
				fmt.Fprintln(c.stdout, oneLine(fmt.Sprintf("%s: level %d (%s): %v", s.name, level.Number, level.Title, p)))
			} else if err := printJSON(c.stdout, findingOf(level, p)); err != nil {
				return err
			}
		}
	}
	if !asJSON {
		fmt.Fprintf(c.stdout, "levels checked: %d; problems: %d\n", len(levels), found)
	}
	if verdict == nil && found > 0 {
		return errNo
	}
	return verdict
}
