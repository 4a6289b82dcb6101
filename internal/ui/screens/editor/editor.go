// Package editor is the level and encounter editor (docs/editor.md). It changes
// nothing itself: every change goes through an edit.Document.
package editor

import (
	"marchingorder/internal/edit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A Screen edits the open level of a pack.
type Screen struct {
	doc   *edit.Document
	draft draft
	watch watch
	saved saveChoice         // as last used
	own   map[string]ownFile // by path
	filed *world.Pack        // the work as the watched file last had it

	canvas    canvas
	tool      toolID
	lastTool  toolID // the one to go back to after picking, pasting or panning
	brush     edit.Brush
	solid     bool // boxes are filled
	removing  bool // links, wires and tracks are taken up rather than laid
	selection edit.Area
	clip      *world.Level

	tab     tab
	palette palette
	list    listPanel
	fights  fightsPanel
	details detailsPanel
	checks  checkPanel
	audit   auditPage

	digested   *world.Level
	lastDigest world.Digest

	tried     bool          // a level has been played
	rules     world.Ruleset // as last played
	overruled bool          // the designer has chosen to edit levels that ask not to be
	focus     side          // where the focus is to go in the next update
	icons     board.View
	dropZone
}

// A side is a part of the screen that can have the focus.
type side uint8

const (
	neither side = iota
	mapSide
	panelSide
)

// A tab is a page of the side panel.
type tab int

const (
	tilesTab tab = iota
	listTab
	fightsTab
	levelTab
	checkTab
)

func newScreen(pack *world.Pack) *Screen {
	s := &Screen{doc: edit.New(pack), brush: edit.Brush{Tile: world.Tile{Kind: world.Wall}}, rules: pack.Rules, own: map[string]ownFile{}}
	s.draft.sent = s.doc.Pack()
	return s
}

// OpenCopy edits a copy of a pack, starting at the level in that place.
func OpenCopy(c *screen.Context, pack *world.Pack, index int) *Screen {
	if pack.Lone {
		// A lone level lends its pack a title, which should not outlast a change of its own.
		lone := *pack
		lone.Title, lone.Lone, pack = "", false, &lone
	}
	s := newScreen(pack)
	s.doc.Open(index)
	if len(pack.Scripts) > 0 {
		c.Toast("This pack's script decides the order of play. To change it, edit pack.toml")
	}
	c.Push(s)
	return s
}

// Update edits and draws.
func (s *Screen) Update(c *screen.Context) {
	s.keepUp(c)
	s.shown = c.Ticks
	c.Backdrop()
	at := layOut(c)
	s.drawHeader(c, at.header)
	if s.drawVeil(c, at.body) {
		return
	}
	s.readKeys(c)
	s.drawTools(c, at.tools)
	s.drawStatus(c, at.status)
	s.updateMap(c, at.canvas)
	s.drawRisk(c, at.canvas)
	s.drawPanel(c, at.panel)
}

// keepUp does what goes on behind every page of the editor.
func (s *Screen) keepUp(c *screen.Context) {
	if c.In.Pointer.Pressed {
		s.doc.Seal()
	}
	s.reload(c)
	s.draft.autosave(c, s.doc)
	if c.In.Take(input.SaveAs) {
		s.openSave(c)
	}
}

// A page is a screen over the editor, behind which drafts go on being saved.
type page struct {
	editor *Screen
	screen.Screen
}

func (p *page) Update(c *screen.Context) {
	p.editor.keepUp(c)
	p.Screen.Update(c)
}

// Save keeps the draft.
func (s *Screen) Save(c *screen.Context) { s.draft.save(c, s.doc) }

// digest gives that of the open level, which is worked out once for each version of it.
func (s *Screen) digest() world.Digest {
	if level := s.doc.Level(); s.digested != level {
		s.digested, s.lastDigest = level, level.Digest()
	}
	return s.lastDigest
}

// typed makes an edit that joins those before it with the same name.
func (s *Screen) typed(name string, change func(*world.Level)) {
	s.doc.Amend(name, func() { s.doc.Edit(name, change) })
}

type layout struct{ header, body, tools, canvas, status, panel paint.Rect }

const (
	gap        = 8
	barHeight  = 46
	panelWidth = 344
)

func layOut(c *screen.Context) (at layout) {
	r := c.Bounds().Inset(gap)
	at.header = r.CutTop(barHeight)
	r.CutTop(gap)
	at.body = r
	if c.Narrow() {
		at.panel = r.CutBottom(r.H * 0.4)
		r.CutBottom(gap)
		at.tools = r.CutTop(2*barHeight - 4)
		r.CutTop(gap)
	} else {
		at.panel = r.CutRight(panelWidth)
		r.CutRight(gap)
		columns := 1 + int(float32(railTools)*barHeight/r.H)
		at.tools = r.CutLeft(float32(columns) * 64)
		r.CutLeft(gap)
	}
	at.status = r.CutBottom(barHeight - 4)
	r.CutBottom(gap)
	at.canvas = r
	return at
}

func (s *Screen) drawPanel(c *screen.Context, r paint.Rect) {
	c.Panel(r)
	r = r.Inset(12)
	if chosen := int(s.tab); c.Tabs(r.CutTop(42).InsetXY(-4, 0), &chosen, "Tiles", "List", "Fights", "Level", "Check") {
		s.showTab(tab(chosen))
	}
	r.CutTop(10)
	if s.focus == panelSide {
		c.FocusNext()
		s.focus = neither
	}
	switch s.tab {
	case tilesTab:
		s.drawPalette(c, r)
	case listTab:
		s.drawList(c, r)
	case fightsTab:
		s.drawFights(c, r)
	case levelTab:
		s.drawDetails(c, r)
	case checkTab:
		s.drawChecks(c, r)
	}
}

func (s *Screen) showTab(t tab) {
	s.tab, s.focus, s.canvas.stroke, s.selection = t, mapSide, nil, edit.Area{}
	if s.tool == panTool || s.tool == pasteTool {
		s.tool = s.lastTool
	}
}

// drawVeil stands in for a level that cannot be edited, or asks not to be, and reports whether it did.
func (s *Screen) drawVeil(c *screen.Context, r paint.Rect) bool {
	level := s.doc.Level()
	title, text, verb := "This level is damaged", "", "Replace it with a new room"
	switch {
	case level.Problem != nil:
		text = level.Problem.Error()
	case s.overruled || !level.Options.HideMap && !level.Options.ForbidEdit:
		return false
	default:
		title, text, verb = "The author asks for privacy", "This level asks editors not to show it, or not to change it.", "Edit my copy anyway"
	}
	r = c.Panel(r.Centered(560, 240))
	c.FitText(title, r.CutTop(40), widget.Heading)
	pressed := c.Button(r.CutBottom(widget.RowHeight), widget.Button{Label: verb})
	clip := c.Clip(r)
	c.Paragraph(text, r.Move(0, gap), widget.Body)
	c.Unclip(clip)
	if pressed && level.Problem == nil {
		s.overruled = true
	} else if pressed {
		s.doc.Edit("Replace a level", func(l *world.Level) {
			*l = *edit.Room(s.doc.Pack())
			l.Number, l.Chapter = level.Number, level.Chapter
		})
	}
	return true
}

// readKeys obeys the keys that have no button on the screen.
func (s *Screen) readKeys(c *screen.Context) {
	for _, cmd := range s.moreCommands() {
		if !cmd.Disabled && c.In.Take(cmd.Key) {
			cmd.Do(c)
		}
	}
	switch in := c.In; {
	case in.TakeRepeated(input.NextTool):
		s.turnTool(1)
	case in.TakeRepeated(input.PreviousTool):
		s.turnTool(railTools - 1)
	case in.Take(input.OtherSide):
		if s.focus = mapSide; s.canvas.focused {
			s.focus = panelSide
		}
	}
}
