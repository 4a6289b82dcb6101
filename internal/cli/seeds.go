package cli

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/spf13/pflag"

	"marchingorder/internal/solve"
	"marchingorder/internal/solve/seeds"
	"marchingorder/internal/world"
)

// usualSeeds is how many are tried unless --to says.
const usualSeeds = 10_000

type seedsOptions struct {
	rules       *world.Ruleset
	level, jobs *int
	from, to    *uint32
	toGiven     bool
	asJSON      *bool
}

func seedsCommand() command {
	return command{
		name: "seeds", operands: "PACK REPLAYS", minArgs: 2, maxArgs: 2,
		summary: "Lists the seeds on which a route wins.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			o := seedsOptions{
				rules:  rulesFlag(flags),
				level:  levelFlag(flags, "play the route of level `N`"),
				from:   flags.Uint32("from", 0, "start at seed `A`"),
				to:     flags.Uint32("to", 0, fmt.Sprintf("end at seed `B` (default: after %d, or at the last that there is)", usualSeeds)),
				asJSON: flags.Bool("json", false, "print one JSON object a line"),
				jobs:   jobsFlag(flags),
			}
			memoryFlag(flags) // it needs only a few copies of the level, and so keeps within any
			return func(c *console, args []string) error {
				o.toGiven = flags.Changed("to")
				return c.seeds(args, o)
			}
		},
	}
}

// A winningSeed is a line of --json. Scripts depend on its fields.
type winningSeed struct {
	Seed  uint32 `json:"seed"`
	Ticks int    `json:"ticks"`
}

func (c *console) seeds(args []string, o seedsOptions) error {
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	if *o.level == 0 && len(s.replays.ByLevel) == 1 {
		for level := range s.replays.ByLevel {
			*o.level = level.Number
		}
	}
	level, err := s.level(*o.level)
	if err != nil {
		return err
	}
	rules := s.rules(*o.rules)
	route := s.replay(level, rules)
	if route == nil {
		return fmt.Errorf("%s: it has no route for level %d under %s", args[1], level.Number, rules.Title())
	}
	if !o.toGiven {
		*o.to = max(*o.from, uint32(min(int64(*o.from)+usualSeeds-1, int64(seeds.Last(rules)))))
	}
	search, err := seeds.New(level, route, *o.from, *o.to, solve.Limits{Cores: cmp.Or(*o.jobs, runtime.GOMAXPROCS(0))})
	if err != nil {
		return err
	}
	won, err := c.listSeeds(search, *o.asJSON)
	if err != nil {
		return s.levelError(level, err)
	}
	if tried, _ := search.Progress(); !*o.asJSON {
		fmt.Fprintf(c.stdout, "the route wins on %d of %d seeds\n", won, tried)
	}
	if won == 0 {
		return errNo
	}
	return nil
}

// listSeeds prints each winning seed as it is found, and counts them.
func (c *console) listSeeds(search *seeds.Search, asJSON bool) (won int, err error) {
	v := c.startLongWork()
	defer v.end()
	for done := false; !done && !v.interrupted() && err == nil; {
		done = search.Advance()
		var wins []seeds.Win
		wins, err = search.Take()
		for _, w := range wins {
			if v.clear(); asJSON {
				err = printJSON(c.stdout, winningSeed(w))
			} else {
				_, err = fmt.Fprintf(c.stdout, "%10d  won after %d ticks\n", w.Seed, w.Ticks)
			}
		}
		if won += len(wins); v.due() {
			tried, of := search.Progress()
			v.show(tried, of, fmt.Sprintf("%d of %d seeds, %d won", tried, of, won))
		}
	}
	return won, err
}
