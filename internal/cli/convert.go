package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/world"
)

func convertCommand() command {
	return command{
		name: "convert", operands: "IN... OUT", minArgs: 2, maxArgs: limit.Files,
		summary: "Converts packs or replays to the format of OUT's extension, joining them if there are several.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			numbers := levelsFlag(flags, "convert only the levels in `LIST`, such as 1-5,9")
			rules := rulesFlag(flags)
			pack := flags.String("pack", "", "the `PACK` that the replays in IN are for")
			force := forceFlag(flags)
			return func(c *console, args []string) error {
				last := len(args) - 1
				out, err := conversion{c, args[:last], args[last], *pack, *numbers, *rules}.convert()
				if err != nil {
					return err
				}
				return c.save(out, *force)
			}
		},
	}
}

// A conversion is what the command line asked for.
type conversion struct {
	*console
	in        []string
	out, pack string
	numbers   []int // of the levels wanted, or none for all
	rules     world.Ruleset
}

func (c conversion) convert() (format.Output, error) {
	isReplays := func(name string) bool {
		data, _ := format.ReadFile(name) // any error is left for opening it as a pack to report, since it may be a folder
		return cmp.Or(format.Sniff(data), format.KindByName(name)).IsReplays() && data != nil
	}
	first := isReplays(c.in[0])
	if i := slices.IndexFunc(c.in[1:], func(name string) bool { return isReplays(name) != first }); i >= 0 {
		return format.Output{}, fmt.Errorf("%s: packs and replays cannot be joined: name the replays' pack with --pack", c.in[i+1])
	}
	switch {
	case first && c.pack == "":
		return c.convertLooseReplays()
	case first:
		return c.convertReplays()
	case c.pack != "":
		return format.Output{}, fmt.Errorf("%s: --pack goes with a file of replays, and this is not one", c.in[0])
	}
	pack, losses, err := c.joinPacks()
	if err != nil {
		return format.Output{}, err
	}
	if format.KindByName(c.out).IsReplays() {
		return c.writeReplays(&source{pack: pack}, pack.Levels)
	}
	pack.Rules = cmp.Or(c.rules, pack.Rules)
	out, err := format.WritePackAt(c.out, pack)
	out.Losses = append(losses, out.Losses...)
	return out, err
}

// joinPacks gives the levels wanted of each input as one pack, and what that loses.
func (c conversion) joinPacks() (*world.Pack, loss.List, error) {
	var packs []*world.Pack
	var losses loss.List
	for _, name := range c.in {
		s, err := c.openSource([]string{name})
		if err != nil {
			return nil, nil, err
		}
		pack, err := c.choose(s, &losses)
		if err != nil {
			return nil, nil, err
		}
		for _, level := range pack.Levels {
			if level.Problem != nil {
				c.report(level.Problem)
			}
		}
		packs = append(packs, pack)
	}
	if len(packs) == 1 {
		return packs[0], losses, nil
	}
	return format.Join(packs, &losses), losses, nil
}

// choose gives a pack of the levels that were asked for.
func (c conversion) choose(s *source, losses *loss.List) (*world.Pack, error) {
	if len(c.numbers) == 0 {
		return s.pack, nil
	}
	levels, err := s.listed(c.numbers)
	if err != nil {
		return nil, err
	}
	if len(levels) == 1 {
		pack := format.PackOf(levels[0])
		pack.Rules = s.pack.Rules
		return pack, levels[0].Problem
	}
	return format.Part(s.pack, levels, losses), nil
}
