package menus

import (
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor"
	"marchingorder/internal/ui/screens/fights"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/screens/scores"
	"marchingorder/internal/ui/screens/workbench"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// OpenLevels opens a pack's level select.
func OpenLevels(c *screen.Context, pack *library.Pack) {
	if pack.Update != "" {
		c.Toast(pack.Update)
		pack.Update = ""
	}
	c.Push(&levelSelect{pack: pack})
}

type levelSelect struct {
	pack     *library.Pack
	editions []*library.Pack // earlier ones, with wins that this one cannot show
	cards    []levelCard
	groups   []widget.Group
	entries  []screen.Entry
	summary  string
	current  *world.Level
	grid     widget.Grid
	pictures board.Pictures
	details  details
}

// A levelCard is filled in when it first comes into view.
type levelCard struct {
	filled, unlocked bool
	standing         library.Standing
}

// listEntries gives the header's buttons, from the right. A new one is one line here.
func (l *levelSelect) listEntries() []screen.Entry {
	entries := []screen.Entry{
		screen.Item("Rules: "+l.pack.Ruleset().Title(), widget.IconSwap, input.Rules, func(c *screen.Context) { gameplay.OpenRules(c, l.pack) }),
	}
	entries = append(entries, screen.Item("Replays", replayviewer.Icon, input.Replays, l.openReplays),
		screen.Item("Scores", scores.Icon, input.None, func(c *screen.Context) { scores.Open(c, l.pack, l.grid.Cursor) }), ambushEntry(l.pack))
	if slices.ContainsFunc(l.pack.Levels, func(level *world.Level) bool { return level.Password != "" }) {
		entries = append(entries, screen.Item("Password", widget.IconKey, input.Password, l.askPassword))
	}
	if len(l.editions) > 0 {
		entries = append(entries, screen.Item("Earlier edition", widget.IconBook, input.None, l.openEdition))
	}
	return append(entries, screen.Item("Workbench", workbench.Icon, input.Workbench, l.openWorkbench), screen.Item("Edit a copy", widget.IconPencil, input.Edit, func(c *screen.Context) { editor.OpenCopy(c, l.pack.Pack, l.grid.Cursor) }))
}

func (l *levelSelect) refresh(c *screen.Context) {
	levels := l.pack.Levels
	l.editions = l.pack.Editions()
	l.cards, l.entries, l.groups, l.details.level = make([]levelCard, len(levels)), l.listEntries(), nil, nil
	for i, level := range levels {
		if level.Chapter != "" && (i == 0 || level.Chapter != levels[i-1].Chapter) {
			l.groups = append(l.groups, widget.Group{First: i, Title: level.Chapter})
		}
	}
	rules := l.pack.Ruleset()
	won, score := l.pack.Totals(rules)
	l.summary = fmt.Sprintf("%d of %d won under %s  ·  %s points", won, len(levels), rules.Title(), library.Thousands(score))
	if c.Narrow() {
		l.summary = fmt.Sprintf("%s: %d of %d won", rules.Title(), won, len(levels))
	}
	if current, _ := l.pack.Current(); current != l.current {
		l.current, l.grid.Cursor = current, slices.Index(levels, current)
	}
}

func (l *levelSelect) card(i int) levelCard {
	if !l.cards[i].filled {
		l.cards[i] = levelCard{true, l.pack.Unlocked(i), l.pack.WithEarlier(l.pack.Levels[i], l.editions)}
	}
	return l.cards[i]
}

func (l *levelSelect) Update(c *screen.Context) {
	if c.Arrived || l.cards == nil {
		l.refresh(c)
	}
	c.Sound.Music("title")
	page := c.BeginPage(l.pack.Title, l.summary)
	var aside paint.Rect
	toolbar := l.cutToolbar(&page.Body)
	if page.Body.W > 1000 && !c.Short() {
		aside = page.Body.CutRight(330)
		page.Body.CutRight(widget.Padding)
	}
	cells := widget.Cells{Count: len(l.cards), Width: 150, Height: 50, Aspect: 0.86, Gap: 12, Groups: l.groups}
	if len(l.groups) > 0 && !aside.Empty() {
		cells.Width, cells.Aspect = 190, 0.76 // chapters are short, so there is room for larger maps
	}
	chosen := l.grid.Show(c.UI, page.Body, cells, func(i int, r paint.Rect, state widget.Response) {
		if state.Hovered && c.In.Pointer.Delta != (paint.Point{}) {
			l.grid.Point(i)
		}
		l.drawCard(c, i, c.Card(r, state))
	})
	if chosen >= 0 {
		l.play(c, chosen)
	}
	if !aside.Empty() {
		l.details.draw(c, aside, l.pack, l.pack.Levels[l.grid.Cursor], l.card(l.grid.Cursor))
	}
	l.drawEntries(c, &page, toolbar)
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
}

// toolbarRows gives how many rows of that width the buttons need.
func (l *levelSelect) toolbarRows(width float32) int {
	const narrowest = 88
	return 1 + int(float32(len(l.entries))*narrowest/width)
}

// cutToolbar makes room for the buttons beneath the levels, if in the header they would crowd out the title.
func (l *levelSelect) cutToolbar(body *paint.Rect) (toolbar paint.Rect) {
	const title, button = 460, 100
	if body.W < title+button*float32(len(l.entries)) {
		toolbar = body.CutBottom(float32(l.toolbarRows(body.W))*(widget.RowHeight+10) - 6)
		body.CutBottom(widget.Gap + 4)
	}
	return toolbar
}

func (l *levelSelect) drawEntries(c *screen.Context, page *widget.Page, toolbar paint.Rect) {
	for i, e := range l.entries {
		var pressed bool
		if toolbar.Empty() {
			pressed = c.HeaderButton(page, e.Button)
		} else {
			rows := l.toolbarRows(toolbar.W)
			columns := (len(l.entries) + rows - 1) / rows
			pressed = c.ToolButton(toolbar.Row(i/columns, rows, 6).Column(i%columns, columns, 6), e.Button)
		}
		if pressed {
			e.Do(c)
		}
	}
}

func (l *levelSelect) play(c *screen.Context, i int) {
	level := l.pack.Levels[i]
	switch {
	case l.card(i).unlocked || level.Problem != nil:
		gameplay.Open(c, l.pack, level)
	case level.Password != "":
		l.askPassword(c)
	default:
		c.Cue = widget.CueRefuse
		c.Toast("Win the level before it to open this one")
	}
}

func (l *levelSelect) openReplays(c *screen.Context) {
	if l.card(l.grid.Cursor).unlocked {
		gameplay.Theatre(l.pack).OpenList(c, l.pack.Levels[l.grid.Cursor])
	} else {
		c.Toast("That level is not open yet")
	}
}

func (l *levelSelect) openEdition(c *screen.Context) {
	if len(l.editions) == 1 {
		OpenLevels(c, l.editions[0])
		return
	}
	menu := &screen.Message{Title: "Which edition?", Text: "The latest comes first."}
	for i, edition := range l.editions {
		label := fmt.Sprintf("%d. %s", len(l.editions)-i, edition.Title)
		menu.Entries = append(menu.Entries, screen.Item(label, widget.IconBook, input.None, func(c *screen.Context) { OpenLevels(c, edition) }))
	}
	c.Push(menu)
}

func (l *levelSelect) openWorkbench(c *screen.Context) {
	level := l.pack.Levels[l.grid.Cursor]
	switch rules, refusal := l.pack.RulesetFor(level); {
	case !l.card(l.grid.Cursor).unlocked:
		c.Toast("That level is not open yet")
	case rules == world.AnyRules:
		c.Fail("The workbench cannot be opened", refusal)
	default:
		setup := attempts.FirstSetup(l.pack.StopAt(level))
		gameplay.Theatre(l.pack).OpenWorkbench(c, level, workbench.Source{Replay: world.Replay{Rules: rules, Setup: setup}})
	}
}

func (l *levelSelect) askPassword(c *screen.Context) {
	gameplay.AskPassword(c, l.pack, func(c *screen.Context, level *world.Level) { gameplay.Open(c, l.pack, level) })
}

const iconOrder paint.Icon = "line 7 20 7 4; line 3 8 7 4 11 8; line 17 4 17 20; line 13 16 17 20 21 16"

const (
	orderNote = "The way through depends on the ruleset"
	fightNote = "Has a fight"
)

func (l *levelSelect) drawCard(c *screen.Context, i int, face paint.Rect) {
	level, card := l.pack.Levels[i], l.card(i)
	face = face.Inset(7)
	foot, title := face.CutBottom(24), face.CutBottom(28)
	drawPicture(c, &l.pictures, face, l.pack, level, card)
	style := widget.Strong.Sized(15)
	if !card.unlocked {
		style.Color = widget.Muted.Alpha(0.7)
	}
	c.FitText(library.LevelTitle(level), title.InsetXY(2, 0), style)
	if card.unlocked && level.Problem == nil {
		gameplay.Medals(c, foot.CutRight(74), card.standing)
	}
	number := c.Number(level.Number)
	c.Text(number, foot.CutLeft(c.TextWidth(number, widget.Strong)+8).Move(2, 0), widget.Strong.In(widget.Brass))
	mark := func(has bool, icon paint.Icon, color paint.Color, note string) {
		if has {
			place := foot.CutLeft(21)
			c.Icon(icon, place.Centered(17, 17), color)
			c.Describe(note, place)
			c.Tip(note, place)
		}
	}
	mark(level.OrderMatters, iconOrder, widget.Mint, orderNote)
	mark(len(level.Encounters) > 0, fights.Icon, widget.Alarm, fightNote)
}

func drawPicture(c *screen.Context, pictures *board.Pictures, r paint.Rect, pack *library.Pack, level *world.Level, card levelCard) {
	c.Well(r)
	pictures.Draw(c, pack.Pack, level, r.Inset(4))
	switch mark := r.Centered(36, 36); {
	case level.Problem != nil:
		c.Icon(widget.IconWarning, mark, widget.Alarm)
	case !card.unlocked:
		c.Round(r, widget.Radius-2, widget.Well.Alpha(0.76))
		c.Icon(widget.IconLock, mark, widget.Muted)
	}
}
