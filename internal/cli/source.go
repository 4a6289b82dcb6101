package cli

import (
	"cmp"
	"fmt"

	"marchingorder/internal/format"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// A source is a pack as the command line named it, with its replay file if it has one.
type source struct {
	name    string
	pack    *world.Pack
	replays *format.ReplaySet
}

// openSource opens the operands PACK [REPLAYS], and reports damage that spoils no level.
func (c *console) openSource(args []string) (*source, error) { return c.open(args, false) }

// open is openSource. If the pack is only to be verified, it reads no more than that needs.
func (c *console) open(args []string, onlyToVerify bool) (*source, error) {
	var data []byte
	var unread error
	if len(args) > 1 {
		data, unread = format.ReadFile(args[1])
	}
	var options []format.Option
	if onlyToVerify {
		options = append(options, format.SkipCCX)
		if format.Sniff(data) == format.TWS {
			options = append(options, format.SkipCells)
		}
	}
	pack, err := format.OpenPackFile(args[0], options...)
	if err = cmp.Or(err, unread); err != nil {
		return nil, err
	}
	s := &source{name: args[0], pack: pack}
	warnings := pack.Warnings
	if len(args) > 1 {
		set, err := format.ReadReplays(args[1], data, pack)
		if err != nil {
			return nil, err
		}
		s.replays, warnings = &set, append(warnings, set.Warnings...)
	}
	// A replay file for some other pack has something wrong with every record.
	const mostShown = 3
	for _, w := range warnings[:min(len(warnings), mostShown)] {
		c.report(w)
	}
	if more := len(warnings) - mostShown; more > 0 {
		c.report(fmt.Errorf("%s: and %d more warnings", args[len(args)-1], more))
	}
	return s, nil
}

func builtInSources() ([]*source, error) {
	var sources []*source
	for _, folder := range levels.Folders() {
		pack, err := format.OpenPack(levels.Files, folder)
		if err != nil {
			return nil, err
		}
		sources = append(sources, &source{name: folder, pack: pack})
	}
	return sources, nil
}

// rules gives the ruleset asked for, or else the replay file's, or else the pack's.
func (s *source) rules(asked world.Ruleset) world.Ruleset {
	if s.replays != nil {
		asked = cmp.Or(asked, s.replays.Rules)
	}
	return cmp.Or(asked, s.pack.Rules, world.MS)
}

// levels gives the level of that number, or every level for 0.
func (s *source) levels(number int) ([]*world.Level, error) {
	if number == 0 {
		return s.pack.Levels, nil
	}
	level := s.pack.Level(number)
	if level == nil {
		return nil, fmt.Errorf("%s: there is no level %d among its %d", s.name, number, len(s.pack.Levels))
	}
	return []*world.Level{level}, nil
}

// level gives one sound level. Its number may be 0 if the pack has no other.
func (s *source) level(number int) (*world.Level, error) {
	found, err := s.levels(number)
	if err != nil {
		return nil, err
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%s: it has %d levels: choose one with --level", s.name, len(found))
	}
	return found[0], found[0].Problem
}

// replay finds what to play on a level under a ruleset, or gives nil. A replay
// file that was named is tried even under other rules than its own, as long as
// their ticks are as long; of a level's own solutions only Lynx's is lent, to
// Original Lynx.
func (s *source) replay(level *world.Level, rules world.Ruleset) *world.Replay {
	candidates := level.Solutions
	if s.replays != nil {
		candidates = s.replays.ByLevel[level]
	}
	var found *world.Replay
	for _, r := range candidates {
		if r.Rules == rules {
			return &r
		}
		kin := r.Rules == world.Lynx && rules == world.LynxOriginal
		if kin || found == nil && s.replays != nil && r.Rules.TicksPerSecond() == rules.TicksPerSecond() {
			r.Rules, found = rules, &r
		}
	}
	return found
}

// levelError says which file and level an error of the rules is about.
func (s *source) levelError(level *world.Level, err error) error {
	if level.Problem != nil {
		return level.Problem
	}
	return fmt.Errorf("%s: level %d: %w", s.name, level.Number, err)
}
