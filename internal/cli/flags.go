package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"marchingorder/internal/format/limit"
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
	flags.Var(&parsedFlag{parse: func(text string) (err error) {
		if *n, err = strconv.Atoi(text); err != nil || *n < 1 {
			return errors.New("it takes a whole number from 1 up")
		}
		return nil
	}}, name, usage)
	return n
}

// A parsedFlag is the value of pflag's Func, but remembers what it was given.
type parsedFlag struct {
	text  string
	parse func(string) error
}

func (f *parsedFlag) String() string { return f.text }
func (f *parsedFlag) Type() string   { return "string" }

func (f *parsedFlag) Set(text string) error {
	f.text = text
	return f.parse(text)
}

// levelsFlag declares a --level that takes numbers and ranges, and is empty unless given.
func levelsFlag(flags *pflag.FlagSet, usage string) *[]int {
	numbers := new([]int)
	flags.Var(&parsedFlag{parse: func(text string) error {
		for item := range strings.SplitSeq(text, ",") {
			from, to, isRange := strings.Cut(item, "-")
			if !isRange {
				to = from
			}
			first, errFirst := strconv.Atoi(strings.TrimSpace(from))
			last, errLast := strconv.Atoi(strings.TrimSpace(to))
			if errFirst != nil || errLast != nil || first < 1 || last < first {
				return errors.New("it takes numbers from 1 up and rising ranges, such as 1-5,9")
			}
			if err := limit.Check(len(*numbers)+min(last-first, limit.Levels)+1, limit.Levels, "levels in a pack"); err != nil {
				return err
			}
			for n := range last - first + 1 {
				if !slices.Contains(*numbers, first+n) {
					*numbers = append(*numbers, first+n)
				}
			}
		}
		return nil
	}}, "level", usage)
	return numbers
}
