// Package link reads and writes what follows the "#" of the game's address in a
// browser (docs/browser.md).
package link

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/leveltext"
	"marchingorder/internal/format/share"
	"marchingorder/internal/library"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/platform"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/menus"
	"marchingorder/internal/world"
	"marchingorder/levels"
)

// A Bar is the address bar. It follows the links put into it, and shows a link
// to the level being played, so that a reload or a copy of it comes back there.
type Bar struct {
	code   string       // of the shared level last opened
	shared world.Digest // and its pack
	place  place
	shown  string
}

type place struct {
	pack  world.Digest
	level int
	rules world.Ruleset
}

// Follow opens what a link names, or says why it cannot. A link that names nothing does nothing.
func (b *Bar) Follow(stack *screen.Stack, fragment string) {
	stack.Save() // the link may be to the level being played
	c := &stack.Context
	fields, _ := url.ParseQuery(fragment) // what can be read of it is followed
	if err := b.follow(c, fields.Get("pack"), fields.Get("level"), fields.Get("rules")); err != nil {
		c.Fail("That link cannot be opened", err)
	}
}

func (b *Bar) follow(c *screen.Context, packName, levelName, rulesName string) error {
	var rules world.Ruleset
	if err := rules.UnmarshalText([]byte(rulesName)); err != nil || packName+levelName+rulesName == "" {
		return err
	}
	pack, level, err := b.find(c, packName, levelName)
	if err != nil {
		return err
	}
	if rules != world.AnyRules {
		pack.Choose(rules)
	}
	c.Home()
	menus.OpenLevels(c, pack)
	if level != nil {
		gameplay.Open(c, pack, level)
	}
	return nil
}

// find gives no level if the link names only a pack.
func (b *Bar) find(c *screen.Context, packName, levelName string) (*library.Pack, *world.Level, error) {
	if share.Contains(levelName) {
		pack, err := keep(c, levelName)
		if err != nil {
			return nil, nil, err
		}
		b.code, b.shared = levelName, pack.ID
		return pack, pack.Levels[0], nil
	}
	names := levels.Folders()
	i := slices.Index(names, cmp.Or(strings.ToLower(packName), names[0]))
	if i < 0 {
		return nil, nil, fmt.Errorf("there is no built-in pack called %.40q: use %s", packName, strings.Join(names, " or "))
	}
	pack, err := c.Library.Pack(library.BuiltIn()[i])
	if err != nil || levelName == "" {
		return pack, nil, err
	}
	number, err := strconv.Atoi(levelName)
	if level := pack.Level(number); err == nil && level != nil {
		return pack, level, nil
	}
	return nil, nil, fmt.Errorf("%s has no level %.40q", pack.Title, levelName)
}

// keep puts a shared level in the library, where it can be found again without the link.
func keep(c *screen.Context, code string) (*library.Pack, error) {
	level, err := share.Decode(code)
	if err != nil {
		return nil, err
	}
	file := store.Upload{Name: platform.SafeName(cmp.Or(level.Title, "Shared level") + ".toml")}
	if file.Data, err = leveltext.WriteLevel(level); err != nil {
		return nil, err
	}
	pack, err := format.ReadPack(file.Name, file.Data)
	if err != nil {
		return nil, err
	}
	return c.Library.Keep(pack, file), nil
}

// Fragment gives the link to the level being played, or "" if no link can name it.
func (b *Bar) Fragment(stack *screen.Stack) string {
	var now place
	for _, s := range stack.Screens() {
		if play, ok := s.(*gameplay.Screen); ok {
			now = place{play.Pack().ID, play.Game().Level().Number, play.Game().Rules()}
		}
	}
	if now != b.place {
		b.place, b.shown = now, b.linkTo(now)
	}
	return b.shown
}

func (b *Bar) linkTo(p place) string {
	if i := slices.Index(library.BuiltIn(), p.pack); i >= 0 {
		return fmt.Sprintf("pack=%s&level=%d&rules=%v", levels.Folders()[i], p.level, p.rules)
	}
	if p.pack != "" && p.pack == b.shared {
		return fmt.Sprintf("level=%s&rules=%v", url.QueryEscape(b.code), p.rules)
	}
	return ""
}
