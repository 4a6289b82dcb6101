package replayviewer

import (
	"fmt"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/replays"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/filepicker"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// OpenList opens the list of a level's replays.
func (t Theatre) OpenList(c *screen.Context, level *world.Level) {
	t.withListing(c, level, func(c *screen.Context, listing *replays.Listing) {
		l := &list{theatre: t, level: level, subtitle: fmt.Sprintf("%d. %s", level.Number, library.LevelTitle(level))}
		l.show(listing)
		c.Push(l)
	})
}

func (t Theatre) withListing(c *screen.Context, level *world.Level, then func(*screen.Context, *replays.Listing)) {
	l := t.Pack.Replays().List(level)
	c.Do(screen.Job{Title: "Checking the level's solutions", Step: l.Advance, Progress: l.Progress, Done: func(c *screen.Context) { then(c, l) }})
}

type list struct {
	theatre  Theatre
	level    *world.Level
	subtitle string
	entries  []replays.Entry
	fresh    *replays.Listing // being made, since another screen may have added to them
	rows     []row
	groups   []widget.Group
	grid     widget.Grid
}

// A row is how a replay is shown in a list.
type row struct {
	icon                 paint.Icon
	color                paint.Color
	title, detail, clock string
	rules                world.Ruleset
	aided                bool
}

var headings = [...]string{
	replays.BestWin: "Your best wins", replays.Imported: "Imported", replays.Reference: "References", replays.Par: "The level's own solutions",
	replays.Recent: "Recent attempts", replays.InProgress: "In progress",
}

func caption(e replays.Entry) string {
	if e.Source == replays.Recent && e.Won {
		return "A recent win"
	}
	return [...]string{
		replays.BestWin: "Your best win", replays.Imported: "An imported win", replays.Reference: "A reference", replays.Par: "Par",
		replays.Recent: "A recent attempt", replays.InProgress: "Unfinished",
	}[e.Source]
}

func (t Theatre) rowOf(level *world.Level, a store.Attempt, title string) row {
	r := row{icon: widget.IconRestart, color: widget.Muted, title: title, detail: "Not won", clock: library.Duration(a.Ticks, a.Rules), rules: a.Rules, aided: a.Replay.Aided}
	if a.Won {
		r.icon, r.color, r.detail = widget.IconStar, widget.Brass, library.Thousands(a.Score)+" points"
		r.clock = t.Pack.TimeText(level, a.Rules, a.Result)
	}
	if a.Ambush != 0 {
		r.detail += ", in ambush mode"
	}
	if a.When.Year() > 1970 {
		r.detail += "  ·  " + a.When.Local().Format("2 Jan 2006, 15:04")
	}
	return r
}

func (r row) draw(c *screen.Context, face paint.Rect) {
	face = face.InsetXY(14, 6)
	c.Icon(r.icon, face.CutLeft(24), r.color)
	face.CutLeft(12)
	c.FitText(r.clock, face.CutRight(c.TextWidth(r.clock, widget.Strong)+8), widget.Strong.Righted())
	top := face.CutTop(face.H * 0.55)
	badges := c.BadgeWidth(r.rules.Title()) + 6
	if r.aided {
		badges += c.BadgeWidth("aided") + 6
	}
	c.FitText(r.title, top.CutLeft(min(top.W-badges, c.TextWidth(r.title, widget.Strong))), widget.Strong)
	top.CutLeft(8)
	c.Badge(&top, r.rules.Title(), widget.Cream)
	if r.aided {
		c.Badge(&top, "aided", widget.Sky)
	}
	c.FitText(r.detail, face, widget.Small)
}

func rowCells(count int) widget.Cells { return widget.Cells{Count: count, Height: 66, Gap: 8} }

func (l *list) show(listing *replays.Listing) {
	l.entries, l.rows, l.groups, l.fresh = listing.Entries, nil, nil, nil
	for i, e := range l.entries {
		if i == 0 || e.Source != l.entries[i-1].Source {
			l.groups = append(l.groups, widget.Group{First: i, Title: headings[e.Source]})
		}
		l.rows = append(l.rows, l.theatre.rowOf(l.level, e.Attempt, caption(e)))
	}
}

func (l *list) Update(c *screen.Context) {
	if c.Arrived {
		l.fresh = l.theatre.Pack.Replays().List(l.level)
	}
	if l.fresh != nil && c.Slice(l.fresh.Advance) {
		l.show(l.fresh)
	}
	page := c.BeginPage("Replays", l.subtitle)
	body, cells := page.Body.Centered(820, page.Body.H), rowCells(len(l.rows))
	cells.Groups = l.groups
	chosen := l.grid.Show(c.UI, body, cells, func(i int, r paint.Rect, state widget.Response) { l.rows[i].draw(c, c.Card(r, state)) })
	if len(l.rows) == 0 {
		c.Paragraph("No replays yet. Every attempt at this level will be here, and you can import a file of them.",
			body.Centered(460, 80), widget.Body.In(widget.Muted).Centered())
	}
	if chosen >= 0 {
		l.offer(c, l.entries[chosen])
	}
	if c.HeaderButton(&page, widget.Button{Label: "Export the pack's wins", Icon: widget.IconExport}) {
		offerWins(c, l.theatre.Pack)
	}
	if c.HeaderButton(&page, widget.Button{Label: "Import", Icon: widget.IconImport, Key: input.Open}) {
		filepicker.Pick(c, filepicker.Request{
			Title: "Import replays", Open: l.theatre.OpenFile,
			Likely: func(name string) bool { return format.KindByName(name).IsReplays() || strings.HasSuffix(name, ".toml") },
		})
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
}
