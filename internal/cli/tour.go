package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/tour"
	"marchingorder/internal/world"
)

func tourCommand() command {
	return command{
		name:    "tour",
		summary: "Has the solver play a Tour through, and writes its rooms as a pack with solutions.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			seed := flags.String("seed", "", "play the Tour of seed `N`: a number, a date or some words")
			rules := rulesFlag(flags)
			grade := countFlag(flags, "grade", fmt.Sprintf("play at grade `G`, from 1 to %d", tour.NumGrades))
			output := flags.StringP("output", "o", "", "write the pack to the folder `DIR`")
			force := forceFlag(flags)
			return func(c *console, _ []string) error {
				o := tour.Options{Rules: cmp.Or(*rules, world.Lynx), Grade: tour.Grade(max(*grade, 1) - 1)}
				var err error
				switch o.Seed, err = tour.ParseSeed(*seed); {
				case err != nil || *output == "":
					return errors.New("usage: game tour --seed N [--rules R] -o DIR")
				case o.Grade >= tour.NumGrades:
					return fmt.Errorf("there is no grade %d: the hardest is %d", *grade, tour.NumGrades)
				}
				return c.tour(o, *output, *force)
			}
		},
	}
}

func (c *console) tour(o tour.Options, output string, force bool) error {
	t := tour.Begin(nil, o)
	pack, err := t.PlayAsPack()
	if err != nil {
		return err
	}
	out, err := format.WritePackAt(output, pack)
	if err == nil {
		err = c.save(out, force)
	}
	if err != nil {
		return err
	}
	for n, s := range t.Stops() {
		gain := ""
		if s.Gain != tour.NotChosen {
			gain = fmt.Sprint(", having gained ", s.Gains[s.Gain])
		}
		fmt.Fprintf(c.stdout, "room %d, %s (%v): won in %d rounds%s\n", n+1, s.Room().Level.Title, s.Fight.Goal().Kind, len(s.Line), gain)
	}
	return nil
}
