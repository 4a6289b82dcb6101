package ui

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"time"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/sound"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/menus"
	"marchingorder/internal/world"
)

// A Launch says where the game opens. The zero Launch is the title screen.
type Launch struct {
	Path    string // of a pack; empty for the campaign
	Replays string // the path of solutions for it, or empty
	Rules   world.Ruleset
	Level   int // if not 0, play goes straight to the level of that number
	DataDir string
	Version string // for crash reports
}

// Run opens the window, and returns when it closes.
func Run(launch Launch) error {
	// The heap is mostly pixels and cells, which cost the collector nothing to pass
	// over, so there is no need to let it double between collections.
	debug.SetGCPercent(30)
	saves := store.Open(launch.DataDir, time.Now)
	host := newHost()
	stack := screen.NewStack(host, platform.New(), saves)
	audio := sound.New()
	stack.Sound, stack.Above = audio, audio.Update
	if err := Start(stack, launch); err != nil {
		return err
	}
	w := &window{stack: stack, host: host, guard: guard{version: launch.Version}, opened: audio.Listen}
	return errors.Join(w.open(), saves.Flush())
}

// Start puts the game's first screens on an empty stack.
func Start(stack *screen.Stack, launch Launch) error {
	c := &stack.Context
	stack.OnDrop = menus.Drop
	c.Push(&menus.Title{})
	if launch.Path == "" && launch.Level == 0 {
		if launch.Rules != world.AnyRules {
			c.ChangeSettings(func(s *store.Settings) { s.Rules = launch.Rules })
		}
		return nil
	}
	if launch.Path != "" {
		return menus.AddPack(c, format.OnDisk(launch.Path), launch.enter)
	}
	pack, err := c.Library.Pack(library.BuiltIn()[0])
	if err != nil {
		return err
	}
	return launch.enter(c, pack)
}

// enter goes into a pack as far as the launch asks.
func (l Launch) enter(c *screen.Context, pack *library.Pack) error {
	pack.Choose(l.Rules)
	menus.OpenLevels(c, pack)
	if l.Replays != "" {
		return l.openReplays(c, pack)
	}
	if l.Level == 0 {
		menus.ReportDamage(c, pack)
	} else if level := pack.Level(l.Level); level != nil {
		gameplay.Open(c, pack, level)
	} else {
		c.Warn(fmt.Errorf("%s has no level %d", pack.Title, l.Level))
	}
	return nil
}

// openReplays lists the file's replays, and plays that of the level asked for.
func (l Launch) openReplays(c *screen.Context, pack *library.Pack) error {
	data, err := format.ReadFile(l.Replays)
	if err != nil {
		return err
	}
	theatre := gameplay.Theatre(pack)
	if format.Sniff(data) == format.Route && l.Level != 0 {
		return theatre.OpenRoute(c, l.Replays, data, l.Level, func(c *screen.Context, level *world.Level, replay world.Replay) {
			theatre.Watch(c, level, replay, filepath.Base(l.Replays))
		})
	}
	file, err := theatre.OpenData(c, filepath.Base(l.Replays), data)
	if err != nil || l.Level == 0 {
		return err
	}
	for _, found := range file.Candidates {
		replay := found.Replay.Replay
		if replay.Rules == l.Rules.Main() { // a TWS file cannot tell them apart
			replay.Rules = l.Rules
		}
		if found.Level.Number == l.Level && cmp.Or(l.Rules, replay.Rules) == replay.Rules {
			theatre.Watch(c, found.Level, replay, filepath.Base(l.Replays))
			return nil
		}
	}
	c.Warn(fmt.Errorf("%s has no replay of level %d", filepath.Base(l.Replays), l.Level))
	return nil
}
