package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/pflag"

	"marchingorder/internal/world"
)

// rulesFlag declares --rules, which is world.AnyRules unless given.
func rulesFlag(flags *pflag.FlagSet) *world.Ruleset {
	rules := new(world.Ruleset)
	flags.Func("rules", "use ruleset `R`: ms, lynx, lynx-original or steam", func(name string) (err error) {
		*rules, err = world.ParseRuleset(name)
		return err
	})
	return rules
}

// levelFlag declares --level, which is 0 unless given.
func levelFlag(flags *pflag.FlagSet, usage string) *int { return countFlag(flags, "level", usage) }

// countFlag declares a flag that takes a number above 0, and is 0 unless given.
func countFlag(flags *pflag.FlagSet, name, usage string) *int {
	n := new(int)
	flags.Func(name, usage, func(text string) (err error) {
		if *n, err = strconv.Atoi(text); err != nil || *n < 1 {
			return errors.New("it takes a whole number from 1 up")
		}
		return nil
	})
	return n
}
