package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"marchingorder/internal/format"
	"marchingorder/internal/play"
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
func (c *console) openSource(args []string, options ...format.Option) (*source, error) {
	pack, paths, err := format.OpenPackFiles(args[0], options...)
	if err != nil {
		return nil, err
	}
	c.inputs = append(c.inputs, paths...)
	c.warn(args[0], pack.Warnings)
	s := &source{name: args[0], pack: pack}
	if len(args) > 1 {
		s.replays, err = c.readReplays(args[1], pack)
	}
	return s, err
}

// readReplays reads a file of replays for a pack, which may be nil.
func (c *console) readReplays(name string, pack *world.Pack) (*format.ReplaySet, error) {
	data, err := format.ReadFile(name)
	if err != nil {
		return nil, err
	}
	set, err := format.Matcher{Pack: pack, Level: c.level, Wins: wins}.Read(name, data)
	if errors.Is(err, format.ErrWhichLevel) {
		return nil, fmt.Errorf("%w: name it with --level", err)
	} else if err != nil {
		return nil, err
	}
	if level := set.RouteLevel; level != nil {
		replay, err := play.FromRoute(level, set.Route)
		if err != nil {
			return nil, fmt.Errorf("%s: level %d: %w", name, level.Number, err)
		}
		set.Replays, set.ByLevel[level] = []world.Replay{replay}, []world.Replay{replay}
	}
	c.inputs = append(c.inputs, name)
	c.warn(name, set.Warnings)
	return &set, nil
}

func (c *console) warn(name string, warnings []error) {
	const mostShown = 3
	for _, w := range warnings[:min(len(warnings), mostShown)] {
		c.report(w)
	}
	if more := len(warnings) - mostShown; more > 0 {
		c.report(fmt.Errorf("%s: and %d more warnings", name, more))
	}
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

// listed gives the levels of those numbers in that order, or every level for none.
func (s *source) listed(numbers []int) (levels []*world.Level, err error) {
	if len(numbers) == 0 {
		return s.pack.Levels, nil
	}
	for _, number := range numbers {
		found, err := s.levels(number)
		if err != nil {
			return nil, err
		}
		levels = append(levels, found...)
	}
	return levels, nil
}

// candidates gives a level's replays from the replay file, or else its own. Of several
// for one ruleset the best comes first, or with no win the latest.
func (s *source) candidates(level *world.Level) []world.Replay {
	if s.replays == nil {
		return level.Solutions
	}
	replays := slices.Clone(s.replays.ByLevel[level])
	for i := range replays {
		first := slices.IndexFunc(replays, func(r world.Replay) bool { return r.Rules == replays[i].Rules })
		if first < i && level.Problem == nil && !better(level, &replays[first], &replays[i]) {
			replays[first], replays[i] = replays[i], replays[first]
		}
	}
	return replays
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
	var found *world.Replay
	for _, r := range s.candidates(level) {
		if r.Rules == rules {
			return &r
		}
		kin := r.Rules == rules.Main()
		if kin || found == nil && s.replays != nil && r.Rules.TicksPerSecond() == rules.TicksPerSecond() {
			found = &r
		}
	}
	if found == nil {
		return nil
	}
	if found.Rules.Main() != rules.Main() {
		*found = play.Lend(level, *found, rules)
	}
	found.Rules = rules
	return found
}

// levelError says which file and level an error of the rules is about.
func (s *source) levelError(level *world.Level, err error) error {
	if level.Problem != nil {
		return level.Problem
	}
	return fmt.Errorf("%s: level %d: %w", s.name, level.Number, err)
}
