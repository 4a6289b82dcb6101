package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"marchingorder/internal/rules"
	"marchingorder/internal/world"
)

// Launch is what the command line asks of the window.
type Launch struct {
	Path    string      // of the pack; empty for the built-in ones
	Pack    *world.Pack // opened from Path
	Replays string      // the path of a replay file for it, or empty
	Rules   world.Ruleset
	Level   int // 0 unless play goes straight to the level of that number
	DataDir string
}

// Version is the release's name. Packaging sets it through the linker.
var Version = "development"

func launchCommand(openWindow func(Launch) error) command {
	return command{
		operands: "[PACK [REPLAYS]]", maxArgs: 2,
		summary: "Marching Order: a tile-puzzle game under the MS, Lynx and Steam rules.",
		define: func(flags *pflag.FlagSet) func(*console, []string) error {
			ruleset := rulesFlag(flags)
			level := levelFlag(flags, "go straight to level `N`")
			version := flags.Bool("version", false, "print the version and stop")
			return func(c *console, args []string) error {
				if *version {
					fmt.Fprintln(c.stdout, "Marching Order", Version)
					return nil
				}
				launch := Launch{Rules: *ruleset, Level: *level, DataDir: c.dataDir}
				if err := c.prepare(&launch, args); err != nil {
					return err
				}
				return openWindow(launch)
			}
		},
	}
}

// prepare opens what the operands name, so that bad input fails before any window opens.
func (c *console) prepare(launch *Launch, args []string) error {
	if len(args) == 0 {
		if launch.Level == 0 {
			return nil
		}
		builtIn, err := builtInSources()
		if err != nil {
			return err
		}
		return builtIn[0].checkPlayable(launch)
	}
	s, err := c.openSource(args)
	if err != nil {
		return err
	}
	launch.Path, launch.Pack = s.name, s.pack
	if s.replays != nil {
		launch.Replays, launch.Rules = args[1], s.rules(launch.Rules)
	}
	if launch.Level != 0 {
		return s.checkPlayable(launch)
	}
	for _, level := range s.pack.Levels {
		if level.Problem != nil {
			c.report(level.Problem)
		}
	}
	return nil
}

func (s *source) checkPlayable(launch *Launch) error {
	level, err := s.level(launch.Level)
	if err != nil || launch.Rules == world.AnyRules {
		return err
	}
	if err := rules.Check(level, launch.Rules); err != nil {
		return s.levelError(level, err)
	}
	return nil
}
