package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/solve"
	"marchingorder/internal/solve/follow"
	"marchingorder/internal/world"
)

type improveOptions struct {
	searchFlags
	level         *int
	output        *string
	force, asJSON *bool
}

func improveCommand() command {
	return command{
		name: "improve", operands: "-o OUT PACK REPLAYS", minArgs: 2, maxArgs: 2,
		summary: "Shortens wins.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			o := improveOptions{
				level:       levelFlag(flags, "shorten level `N` alone"),
				output:      flags.StringP("output", "o", "", "write every win to `OUT`, or add them to this pack's replays there"),
				force:       forceFlag(flags),
				asJSON:      flags.Bool("json", false, "print one JSON object a line"),
				searchFlags: declareSearchFlags(flags, 5*time.Second, " for each win"),
			}
			return func(c *console, args []string) error { return c.improve(args, o) }
		},
	}
}

// An improvement is a line of --json. Scripts depend on its fields.
type improvement struct {
	Level  int    `json:"level"`
	Rules  string `json:"rules"`
	Before int    `json:"ticks_before"`
	After  int    `json:"ticks_after"`
}

func (c *console) improve(args []string, o improveOptions) error {
	if *o.output == "" {
		return errors.New("say where the wins are to go with -o (see --help)")
	}
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	chosen, err := s.levels(*o.level)
	if err != nil {
		return err
	}
	if !*o.force {
		// Merging loses nothing, so the wins may go back into the file that they came from.
		c.inputs = slices.DeleteFunc(c.inputs, func(name string) bool { return name == args[1] })
	}
	takes := s.wins()
	if !slices.ContainsFunc(takes, func(t take) bool { return slices.Contains(chosen, t.level) }) {
		c.report(fmt.Errorf("%s: there is no win to shorten", args[1]))
		return errNo
	}
	if err := c.checkReplayOutput(*o.output, s.pack, takes[0].replay.Rules, *o.force); err != nil {
		return err
	}
	if err := c.shorten(takes, chosen, o); err != nil {
		return err
	}
	return c.saveReplays(*o.output, s.pack, takes, *o.force)
}

// wins gives the best win of each level under each ruleset.
func (s *source) wins() (takes []take) {
	for _, level := range s.pack.Levels {
		var seen []world.Ruleset
		for _, r := range s.candidates(level) {
			if level.Problem == nil && !slices.Contains(seen, r.Rules) && wins(level, &r) {
				takes, seen = append(takes, take{level, r}), append(seen, r.Rules)
			}
		}
	}
	return takes
}

// shorten improves the takes of the chosen levels in place.
func (c *console) shorten(takes []take, chosen []*world.Level, o improveOptions) error {
	v, limits := c.startLongWork(), o.limits()
	defer v.end()
	tried, shortened, seconds := 0, 0, 0.0
	for i := 0; i < len(takes) && !v.interrupted(); i++ {
		t := &takes[i]
		if !slices.Contains(chosen, t.level) {
			continue
		}
		search, err := follow.Improve(t.level, &t.replay, limits)
		if err != nil {
			return err
		}
		line := improvement{Level: t.level.Number, Rules: t.replay.Rules.String()}
		for started, more := time.Now(), true; more; {
			more = search.Run(1) == solve.Searching
			line.Before, line.After = search.Ticks()
			// The given win is always played through, so that there are figures to print.
			more = more && (line.Before == 0 || time.Since(started) < *o.time && !v.interrupted())
			if v.due() {
				v.show(i, len(takes), fmt.Sprintf("level %d: %d ticks, from %d", line.Level, line.After, line.Before))
			}
		}
		v.clear()
		if tried++; line.After < line.Before {
			t.replay, shortened = search.Replay(), shortened+1
			seconds += float64(line.Before-line.After) / float64(t.replay.Rules.TicksPerSecond())
		}
		if *o.asJSON {
			err = printJSON(c.stdout, line)
		} else {
			_, err = fmt.Fprintf(c.stdout, "%4d  %-32s  %-5s  %d ticks, from %d\n", line.Level, oneLine(t.level.Title), line.Rules, line.After, line.Before)
		}
		if err != nil {
			return err
		}
	}
	if !*o.asJSON {
		fmt.Fprintf(c.stdout, "%d of %d shortened, by %.2f s in all\n", shortened, tried, seconds)
	}
	return nil
}
