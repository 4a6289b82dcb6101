package cli

import (
	"fmt"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/format/loss"
	"marchingorder/internal/format/tws"
	"marchingorder/internal/world"
)

func (c conversion) wanted(r world.Replay) bool {
	return c.rules == world.AnyRules || c.rules == r.Rules
}

// convertLooseReplays copies replays as they are, having no levels to play them on.
func (c conversion) convertLooseReplays() (format.Output, error) {
	var replays []world.Replay
	for _, name := range c.in {
		set, err := c.readReplays(name, nil)
		if err != nil {
			return format.Output{}, err
		}
		if set.Route != nil || format.KindByName(c.out) == format.Route {
			return format.Output{}, fmt.Errorf("%s: converting to or from a route takes playing it: name its pack with --pack", name)
		}
		for _, r := range set.Replays {
			if !c.wanted(r) || len(c.numbers) > 0 && !slices.Contains(c.numbers, r.Number) {
				continue
			}
			if err := c.needsPack(r, replays); err != nil {
				return format.Output{}, fmt.Errorf("%s: level %d: %w: name its pack with --pack", name, r.Number, err)
			}
			replays = append(replays, r)
		}
	}
	return c.write(replays, nil)
}

// needsPack says why a replay cannot join the others in the output without being played.
func (c conversion) needsPack(r world.Replay, others []world.Replay) error {
	if format.KindByName(c.out) != format.TWS || r.Rules.Traits().Sequel {
		return nil
	}
	if slices.ContainsFunc(others, func(o world.Replay) bool { return o.Number == r.Number && o.Rules.Main() == r.Rules.Main() }) {
		return fmt.Errorf("it has several replays, of which a TWS file can hold only the best")
	}
	return tws.Check(tws.Record{Number: r.Number, Password: r.Password, Replay: &r})
}

// convertReplays converts files of replays for the pack that --pack names.
func (c conversion) convertReplays() (format.Output, error) {
	s, err := c.openSource([]string{c.pack})
	if err != nil {
		return format.Output{}, err
	}
	levels, err := s.listed(c.numbers)
	if err != nil {
		return format.Output{}, err
	}
	for _, name := range c.in {
		set, err := c.readReplays(name, s.pack)
		if err != nil {
			return format.Output{}, err
		}
		if s.replays == nil {
			s.replays = set
			continue
		}
		for level, replays := range set.ByLevel {
			s.replays.ByLevel[level] = append(s.replays.ByLevel[level], replays...)
		}
		for level, password := range set.Passwords {
			s.replays.Passwords[level] = password
		}
	}
	return c.writeReplays(s, levels)
}

// writeReplays writes the source's replays of some of its levels.
func (c conversion) writeReplays(s *source, levels []*world.Level) (format.Output, error) {
	if format.KindByName(c.out) == format.Route {
		return c.writeRoute(s, levels)
	}
	var replays []world.Replay
	var reached []*world.Level
	var losses loss.List
	for _, level := range levels {
		if s.replays != nil && s.replays.Passwords[level] != "" && len(c.numbers) == 0 {
			reached = append(reached, level)
		}
		for _, r := range s.candidates(level) {
			if !c.wanted(r) {
				continue
			}
			r, err := fit(c.out, level, r)
			if err != nil {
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

func (c conversion) write(replays []world.Replay, reached []*world.Level) (format.Output, error) {
	if len(replays) == 0 {
		return format.Output{}, fmt.Errorf("%s: there are no replays to convert", c.in[0])
	}
	return format.WriteReplays(c.out, replays, reached...)
}

// writeRoute writes the one replay that is wanted. Of several for one level and ruleset it takes the best.
func (c conversion) writeRoute(s *source, levels []*world.Level) (format.Output, error) {
	var takes []take
	for _, level := range levels {
		for _, r := range s.candidates(level) {
			if c.wanted(r) && !slices.ContainsFunc(takes, func(t take) bool { return t.level == level && t.replay.Rules == r.Rules }) {
				takes = append(takes, take{level, r})
			}
		}
	}
	if len(takes) == 0 {
		return c.write(nil, nil)
	}
	return routeOutput(c.out, s.pack, takes)
}
