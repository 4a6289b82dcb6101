// Package menus is the way from the title screen to a level: the list of packs
// and the level select.
package menus

import (
	"cmp"
	"fmt"
	"strings"

	"marchingorder/assets"
	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/data"
	"marchingorder/internal/ui/screens/editor"
	"marchingorder/internal/ui/screens/fights"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/guide"
	"marchingorder/internal/ui/screens/settings"
	"marchingorder/internal/ui/screens/touring"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// A Title is the first screen.
type Title struct {
	entries []screen.Entry // the first is the main one
	where   string         // the level that it leads to
	parade  parade.Parade
	logo    board.View
}

// listEntries is called each time that the screen comes to the top. A new entry is one line here.
func (t *Title) listEntries(c *screen.Context) []screen.Entry {
	entries := []screen.Entry{
		t.mainEntry(c),
		screen.Item("The Tour", touring.Icon, input.None, touring.Open),
		screen.Item("Packs", widget.IconBox, input.Levels, OpenPacks),
		screen.Item("Fights", fights.Icon, input.None, fights.Open),
		screen.Item(strings.TrimSuffix("Rules: "+c.Settings.Rules.Title(), ": "), widget.IconSwap, input.Rules, func(c *screen.Context) { gameplay.OpenRules(c, nil) }),
		screen.Item("Open a file", widget.IconFolder, input.Open, PickPack),
		screen.Item("Guide", widget.IconBook, input.Tiles, func(c *screen.Context) { guide.Open(c, nil) }),
		screen.Item("Editor", widget.IconPencil, input.Edit, editor.Open),
		screen.Item("Your data", widget.IconExport, input.None, data.Open),
		screen.Item("Settings", widget.IconGear, input.Settings, settings.Open),
	}
	if c.Platform.Desktop() {
		entries = append(entries, screen.Item("Quit", widget.IconPower, input.None, (*screen.Context).Quit))
	}
	return entries
}

// mainEntry carries on where the player left off, or starts the campaign.
func (t *Title) mainEntry(c *screen.Context) screen.Entry {
	entry := screen.Entry{Button: widget.Button{Label: "Play", Icon: widget.IconPlay, Primary: true}, Do: OpenPacks}
	pack, err := c.Library.Pack(cmp.Or(c.Settings.LastPack, library.BuiltIn()[0]))
	if err != nil {
		pack, err = c.Library.Pack(library.BuiltIn()[0])
	}
	if t.where = ""; err != nil {
		return entry
	}
	level, begun := pack.Current()
	if begun {
		entry.Label = "Continue"
		t.where = fmt.Sprintf("%s  ·  %d. %s", pack.Title, level.Number, library.LevelTitle(level))
	}
	entry.Do = func(c *screen.Context) {
		OpenLevels(c, pack)
		gameplay.Open(c, pack, pack.Continue())
	}
	return entry
}

// Update shows the title.
func (t *Title) Update(c *screen.Context) {
	if c.Arrived || t.entries == nil {
		t.entries = t.listEntries(c)
		t.parade.Band, t.parade.Followers = parade.FullBand(), world.FoeEngine // the large ones are a surprise
	}
	c.Sound.Music("title")
	c.Backdrop()
	room := c.Bounds()
	t.parade.Draw(c, &room)

	columns, width := 4, float32(920)
	switch {
	case c.Narrow():
		columns, width = 2, 460
	case c.Short() || room.W < width:
		columns = 3
	}
	room = room.InsetXY(16, 6)
	const mainHeight, caption = 62, 32
	menuHeight := mainHeight + caption + widget.Rows((len(t.entries)-2)/columns+1)
	var logo paint.Rect
	if c.Short() && !c.Narrow() {
		logo = room.CutLeft(room.W * 0.36).Inset(10)
	} else {
		logoHeight := min(room.H-menuHeight-24, room.W*4/9, 300)
		room = room.Centered(room.W, logoHeight+menuHeight+24)
		logo = room.CutTop(logoHeight)
		room.CutTop(12)
	}
	t.drawLogo(c, logo)

	menu := room.Centered(width, menuHeight)
	main := t.entries[0]
	if c.Button(menu.CutTop(mainHeight).Centered(360, mainHeight), main.Button) {
		main.Do(c)
	}
	c.Text(t.where, menu.CutTop(caption), widget.Small.Centered())
	if pressed := c.Buttons(&menu, columns, t.entries[1:]); pressed != nil {
		pressed.Do(c)
	}
}

func (t *Title) drawLogo(c *screen.Context, r paint.Rect) {
	area := scene.Whole(9, 4)
	t.logo.Frame(r, area)
	t.logo.Rect = r.Inset(-8)
	t.logo.Sprites.Add(assets.Logo, 0, scene.Vec{}).Move(scene.Vec{Y: 0.04 * paint.Wave(t.parade.Seconds()/3)})
	t.logo.Draw(c)
	c.Describe("Marching Order", r)
}
