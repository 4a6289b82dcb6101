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
	"marchingorder/internal/ui/screens/touring"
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

const refusal = "That link cannot be opened"

// Follow opens what a link names, or says why it cannot. A link that names nothing does nothing.
func (b *Bar) Follow(stack *screen.Stack, fragment string) {
	stack.Save() // the link may be to the level being played
	c := &stack.Context
	options, isTour, err := touring.ParseLink(fragment)
	switch fields, _ := url.ParseQuery(fragment); { // what can be read of it is followed
	case !isTour:
		err = b.follow(c, fields.Get("pack"), fields.Get("level"), fields.Get("rules"))
	case err == nil:
		touring.Follow(c, options)
	}
	if err != nil {
		c.Fail(refusal, err)
	}
}

func (b *Bar) follow(c *screen.Context, packName, levelName, rulesName string) error {
	var rules world.Ruleset
	if err := rules.UnmarshalText([]byte(rulesName)); err != nil || packName+levelName+rulesName == "" {
		return err
	}
	if share.Contains(levelName) {
		pack, err := keep(c, levelName)
		if err != nil {
			return err
		}
		b.code, b.shared = levelName, pack.ID
		open(c, pack, strconv.Itoa(pack.Levels[0].Number), rules)
		return nil
	}
	names := levels.Folders()
	name := cmp.Or(strings.ToLower(packName), names[0])
	if i := slices.Index(names, name); i >= 0 {
		pack, err := c.Library.Pack(library.BuiltIn()[i])
		if err == nil {
			open(c, pack, levelName, rules)
		}
		return err
	}
	for _, hosted := range c.Hosted {
		if hosted.Name == name {
			menus.OpenHosted(c, hosted, func(c *screen.Context, pack *library.Pack) { open(c, pack, levelName, rules) })
			return nil
		}
		names = append(slices.Clip(names), hosted.Name)
	}
	return fmt.Errorf("there is no pack called %.40q here: use %s", packName, strings.Join(names, " or "))
}

// open goes to a level of a pack, or for "" to its level select.
func open(c *screen.Context, pack *library.Pack, levelName string, rules world.Ruleset) {
	var level *world.Level
	if number, err := strconv.Atoi(levelName); err == nil {
		level = pack.Level(number)
	}
	if level == nil && levelName != "" {
		c.Fail(refusal, fmt.Errorf("%s has no level %.40q", pack.Title, levelName))
		return
	}
	if rules != world.AnyRules {
		pack.Choose(rules)
	}
	c.Home()
	menus.OpenLevels(c, pack)
	if level != nil {
		gameplay.Open(c, pack, level)
	}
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

// Fragment gives the link to the level or Tour being played, or "" if no link can name it.
func (b *Bar) Fragment(stack *screen.Stack) string {
	var now place
	for _, s := range stack.Screens() {
		if fragment := touring.Fragment(s); fragment != "" {
			return fragment
		}
		if play, ok := s.(*gameplay.Screen); ok {
			now = place{play.Pack().ID, play.Game().Level().Number, play.Game().Rules()}
		}
	}
	if now != b.place {
		b.place, b.shown = now, b.linkTo(now, stack.Hosted)
	}
	return b.shown
}

func (b *Bar) linkTo(p place, hosted []platform.HostedPack) string {
	if i := slices.Index(library.BuiltIn(), p.pack); i >= 0 {
		return fmt.Sprintf("pack=%s&level=%d&rules=%v", levels.Folders()[i], p.level, p.rules)
	}
	for _, pack := range hosted {
		if pack.Digest == p.pack {
			return fmt.Sprintf("pack=%s&level=%d&rules=%v", url.QueryEscape(pack.Name), p.level, p.rules)
		}
	}
	if p.pack != "" && p.pack == b.shared {
		return fmt.Sprintf("level=%s&rules=%v", url.QueryEscape(b.code), p.rules)
	}
	return ""
}
