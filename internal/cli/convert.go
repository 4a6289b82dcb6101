package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

func convertCommand() command {
	return command{
		name: "convert", operands: "IN OUT", minArgs: 2, maxArgs: 2,
		summary: "Converts a pack or replays to the format of OUT's extension.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			number := levelFlag(flags, "convert only level `N`")
			rules := rulesFlag(flags)
			pack := flags.String("pack", "", "the `PACK` that the replays in IN are for")
			return func(c *console, args []string) error {
				return conversion{c, args[0], args[1], *pack, *number, *rules}.run()
			}
		},
	}
}

// A conversion is what the command line asked for.
type conversion struct {
	*console
	in, out, pack string
	number        int
	rules         world.Ruleset
}

func (c conversion) run() error {
	inInfo, _ := os.Stat(c.in)
	if outInfo, err := os.Stat(c.out); err == nil && os.SameFile(inInfo, outInfo) {
		return fmt.Errorf("%s: it is also the input, which converting would overwrite", c.out)
	}
	output, err := c.convert()
	if err != nil {
		return err
	}
	if err := output.Save(c.out); err != nil {
		return err
	}
	for _, lost := range output.Losses {
		fmt.Fprintf(c.stdout, "%s: %v\n", oneLine(c.out), lost)
	}
	return nil
}

func (c conversion) convert() (format.Output, error) {
	// Any error is left for opening IN as a pack to report, since it may be a folder.
	data, _ := format.ReadFile(c.in)
	isReplays := format.Sniff(data).IsReplays()
	switch {
	case isReplays && c.pack == "":
		return c.convertLooseReplays(data)
	case isReplays:
		return c.convertReplays(c.pack, c.in)
	case c.pack != "":
		return format.Output{}, fmt.Errorf("%s: --pack goes with a file of replays, and this is not one", c.in)
	case format.KindByName(c.out) == format.TWS:
		return c.convertReplays(c.in)
	}
	return c.convertPack()
}

func (c conversion) convertPack() (format.Output, error) {
	s, err := c.openSource([]string{c.in})
	if err != nil {
		return format.Output{}, err
	}
	pack := s.pack
	if c.number != 0 {
		level, err := s.level(c.number)
		if err != nil {
			return format.Output{}, err
		}
		pack = format.PackOf(level)
		pack.Rules = s.pack.Rules
	}
	for _, level := range pack.Levels {
		if level.Problem != nil {
			c.report(level.Problem)
		}
	}
	if c.rules != world.AnyRules {
		pack.Rules = c.rules
	}
	return format.WritePack(c.out, pack)
}

// wanted reports whether the flags let through a replay of the level with that number.
func (c conversion) wanted(number int, r world.Replay) bool {
	return (c.number == 0 || c.number == number) && (c.rules == world.AnyRules || c.rules == r.Rules)
}

// convertLooseReplays copies replays as they are, having no levels to play them on.
func (c conversion) convertLooseReplays(data []byte) (format.Output, error) {
	set, err := format.ReadReplays(c.in, data, nil)
	if err != nil {
		return format.Output{}, err
	}
	for _, w := range set.Warnings {
		c.report(w)
	}
	replays := slices.DeleteFunc(set.Replays, func(r world.Replay) bool { return !c.wanted(r.Number, r) })
	for _, r := range replays {
		err := tws.Check(tws.Record{Number: r.Number, Password: r.Password, Replay: &r})
		if err != nil && r.Rules != world.Steam && format.KindByName(c.out) == format.TWS {
			return format.Output{}, fmt.Errorf("%s: level %d: %w: name its pack with --pack", c.in, r.Number, err)
		}
	}
	return c.write(replays, nil)
}

// convertReplays takes the operands PACK [REPLAYS]. With no REPLAYS it converts
// the pack's own solutions.
func (c conversion) convertReplays(operands ...string) (format.Output, error) {
	s, err := c.openSource(operands)
	if err != nil {
		return format.Output{}, err
	}
	var replays []world.Replay
	var reached []*world.Level
	var losses loss.List
	for _, level := range s.pack.Levels {
		candidates := level.Solutions
		if s.replays != nil {
			candidates = s.replays.ByLevel[level]
			if _, ok := s.replays.Passwords[level]; ok && c.number == 0 {
				reached = append(reached, level)
			}
		}
		for _, r := range candidates {
			if !c.wanted(level.Number, r) {
				continue
			}
			if r, err = c.fit(level, r); err != nil {
				losses.Add(level.Number, "A replay is left out: "+err.Error())
				continue
			}
			replays = append(replays, format.Stamp(level, r))
		}
	}
	if len(replays) == 0 && len(losses) > 0 {
		return format.Output{}, fmt.Errorf("%s: it can hold none of the replays. %v", c.out, losses[0])
	}
	output, err := c.write(replays, reached)
	output.Losses = append(losses, output.Losses...)
	return output, err
}

// fit boils a replay down to what a TWS file records, if it is bound for one.
func (c conversion) fit(level *world.Level, r world.Replay) (world.Replay, error) {
	if format.KindByName(c.out) != format.TWS {
		return r, nil
	}
	return play.Accepted(level, &r)
}

func (c conversion) write(replays []world.Replay, reached []*world.Level) (format.Output, error) {
	if len(replays) == 0 {
		return format.Output{}, fmt.Errorf("%s: there are no replays to convert", c.in)
	}
	return format.WriteReplays(c.out, replays, reached...)
}
