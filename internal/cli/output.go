package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/pflag"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// forceFlag declares --force.
func forceFlag(flags *pflag.FlagSet) *bool {
	return flags.Bool("force", false, "replace the output if it is already there")
}

// save writes an output, though never over a file that the command has read, and lists its losses.
func (c *console) save(out format.Output, replace bool) error {
	if err := format.Save(out, format.SaveOptions{Replace: replace, Inputs: c.inputs}); err != nil {
		return withAdvice(err)
	}
	for _, lost := range out.Losses {
		fmt.Fprintf(c.stdout, "%s: %v\n", oneLine(out.Path), lost)
	}
	return nil
}

// A take is a replay, and the level that it is of.
type take struct {
	level  *world.Level
	replay world.Replay
}

// saveReplays writes replays of a pack. Unless force is set, a file of that pack's
// replays that is already there keeps all that it has, and gains those that are better.
func (c *console) saveReplays(name string, pack *world.Pack, takes []take, force bool) error {
	if format.KindByName(name) == format.Route {
		out, err := routeOutput(name, pack, takes)
		if err != nil {
			return err
		}
		return c.save(out, force)
	}
	var replays []world.Replay
	for _, t := range takes {
		replay, err := fit(name, t.level, t.replay)
		if err != nil {
			return fmt.Errorf("%s: level %d: %w", name, t.level.Number, err)
		}
		replays = append(replays, format.Stamp(t.level, replay))
	}
	out, merged, err := c.replayOutput(name, pack, replays, force)
	if err != nil {
		return err
	}
	return c.save(out, force || merged)
}

func routeOutput(name string, pack *world.Pack, takes []take) (format.Output, error) {
	if len(takes) != 1 {
		return format.Output{}, fmt.Errorf("%s: a route is one replay, and there are %d: choose one with --level and --rules", name, len(takes))
	}
	t := takes[0]
	route, change, err := play.ToRoute(t.level, &t.replay)
	if err != nil {
		return format.Output{}, fmt.Errorf("%s: level %d: %w", name, t.level.Number, err)
	}
	if len(pack.Levels) > 1 {
		route.For.Set = pack.Title
	}
	out, err := format.WriteRoute(name, route, &t.replay)
	out.Losses.Add(t.level.Number, change)
	return out, err
}

// merges reports whether a file holds replays that others can be added to.
func merges(name string, old []byte) bool {
	kind := format.Sniff(old)
	return kind.IsReplays() && kind != format.Route && format.KindByName(name) != format.Route
}

func (c *console) replayOutput(name string, pack *world.Pack, replays []world.Replay, force bool) (out format.Output, merged bool, err error) {
	old, err := format.ReadFile(name)
	if force || errors.Is(err, fs.ErrNotExist) || !merges(name, old) {
		out, err = format.WriteReplays(name, replays)
		return out, false, err
	}
	if out, err = (format.Matcher{Pack: pack, Wins: wins}).Merge(name, old, replays, better); err != nil {
		return out, false, fmt.Errorf("%w: give another name, or --force to replace it", err)
	}
	return out, true, nil
}

// better reports whether a wins, and b does not or is slower.
func better(level *world.Level, a, b *world.Replay) bool {
	first, errFirst := play.Verify(level, a)
	second, errSecond := play.Verify(level, b)
	switch {
	case errFirst != nil || first.Outcome != world.Won:
		return false
	case errSecond != nil || second.Outcome != world.Won:
		return true
	case first.Timed && first.SecondsLeft != second.SecondsLeft:
		return first.SecondsLeft > second.SecondsLeft // a time bonus can make the longer way the better
	}
	return first.Elapsed < second.Elapsed
}

func wins(level *world.Level, replay *world.Replay) bool {
	result, err := play.Verify(level, replay)
	return err == nil && result.Outcome == world.Won
}

// fit boils a replay down to what a TWS file records, if it is bound for one.
func fit(name string, level *world.Level, r world.Replay) (world.Replay, error) {
	if format.KindByName(name) != format.TWS {
		return r, nil
	}
	return play.Accepted(level, &r)
}

// checkReplayOutput finds, before a long search, most reasons why its replays could not be saved.
func (c *console) checkReplayOutput(name string, pack *world.Pack, rules world.Ruleset, force bool) error {
	if kind := format.KindByName(name); !kind.IsReplays() && kind != format.TextLevel {
		_, err := format.WriteReplays(name, nil)
		return err
	}
	old, _ := format.ReadFile(name) // what cannot be read cannot be merged with
	if force || !merges(name, old) {
		return withAdvice(format.CheckSave(format.FileOutput(name, nil), format.SaveOptions{Replace: force, Inputs: c.inputs}))
	}
	set, err := format.Matcher{Pack: pack, Wins: wins}.Read(name, old)
	if err == nil && format.Sniff(old) == format.TWS && set.Rules != rules.Main() {
		err = fmt.Errorf("%s: it holds replays for %s, and so cannot take one for %s", name, set.Rules.Title(), rules.Title())
	}
	if err != nil {
		return fmt.Errorf("%w: give another name, or --force to replace it", err)
	}
	return nil
}

func withAdvice(err error) error {
	if errors.Is(err, format.ErrExists) {
		return fmt.Errorf("%w: give --force to replace it", err)
	}
	return err
}

// printJSON prints a line of --json.
func printJSON(out io.Writer, line any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(line)
}
