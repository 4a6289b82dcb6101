package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

// A packPage arranges the pack's levels. Its grid's cursor is the open level.
type packPage struct {
	editor *Screen
	grid   levelGrid
	picked *world.Pack // that the grid's picks are places in
	drag   reorder
	form   form.Form
}

func (s *Screen) openPack(c *screen.Context) { c.Push(&packPage{editor: s}) }

// Catch imports a dropped file.
func (p *packPage) Catch(c *screen.Context, file format.Input) bool {
	if err := p.importFile(c, file); err != nil {
		c.Fail("That file cannot be opened", err)
	}
	return true
}

func (p *packPage) Update(c *screen.Context) {
	doc := p.editor.doc
	p.editor.keepUp(c)
	frame := c.BeginPage("Levels", "")
	history := frame.Header(form.HistoryWidth(c))
	if c.HeaderButton(&frame, widget.Button{Label: "Check the pack", Icon: widget.IconCheck, Key: input.CheckLevel}) {
		p.editor.openAudit(c)
	}
	c.PageTitle(&frame)
	p.editor.drawHistory(c, &history)
	if p.picked != doc.Pack() { // after an undo or a reload, the places mean other levels
		p.picked, p.grid.picked = doc.Pack(), nil
	}
	body := frame.Body
	var aside paint.Rect
	if c.Narrow() {
		aside = body.CutBottom(body.H / 4)
		body.CutBottom(widget.Gap)
	} else {
		aside = body.CutRight(min(panelWidth, body.W*0.36))
		body.CutRight(widget.Padding)
	}
	bar, buttons := body.CutTop(form.RowHeight), body.CutBottom(widget.RowHeight)
	opened := p.drawLevels(c, body.InsetXY(0, widget.Gap))
	p.grid.drawBar(c, bar, len(doc.Pack().Levels))
	p.drawButtons(c, buttons)
	p.drawDetails(c, c.Panel(aside), doc.Pack())
	p.picked = doc.Pack()
	if frame.Back || opened || c.In.Take(input.EditPack) {
		c.Pop()
	}
}

// inHand gives the places that the buttons act on: those picked, or else that of the open level.
func (p *packPage) inHand() []int {
	if len(p.grid.picked) > 0 {
		return p.grid.picked
	}
	return []int{p.editor.doc.Index()}
}

// pickFromOpen picks the run of levels that an edit has just made, unless it is only the open one.
func (p *packPage) pickFromOpen(count int) {
	doc := p.editor.doc
	if p.picked, p.grid.picked = doc.Pack(), nil; count > 1 {
		p.grid.pickRun(doc.Index(), doc.Index()+count-1)
	}
}

func (p *packPage) move(to int, places []int) {
	doc := p.editor.doc
	doc.Open(doc.MoveLevels(to, places...))
	p.pickFromOpen(len(places))
}

// dragged gives the places that go with the drag, and where the first of them would land.
func (p *packPage) dragged() (places []int, to int) {
	if i := slices.Index(p.grid.picked, p.drag.from); i >= 0 {
		return p.grid.picked, p.drag.to - i
	}
	return []int{p.drag.from}, p.drag.to
}

// drawLevels reports whether the open level was chosen, to be edited.
func (p *packPage) drawLevels(c *screen.Context, r paint.Rect) (opened bool) {
	doc, g := p.editor.doc, &p.grid
	pack, open, ticked := doc.Pack(), doc.Index(), false
	shown := make([]int, len(pack.Levels))
	for i := range shown {
		shown[i] = i
	}
	if !p.drag.held {
		g.Cursor = open
	} else if places, to := p.dragged(); p.drag.from != p.drag.to {
		shown = edit.Gather(shown, places, to)
	}
	c.DefaultFocus()
	chosen := g.Show(c.UI, r, levelCells(len(shown)), func(i int, r paint.Rect, state widget.Response) {
		color := widget.Wood
		if shown[i] == open {
			color = widget.Teal
		}
		grip, box := g.drawCard(c, r, state, color, pack, shown[i])
		p.drag.track(c, &g.Grid, i, r, grip, state)
		ticked = ticked || state.Chosen && box.Contains(c.In.Pointer.Pos)
	})
	switch {
	case p.drag.dropped(c):
		places, to := p.dragged()
		p.move(to, places)
		return false
	case p.drag.held:
		return false
	case chosen >= 0 && c.In.Mods&input.Shift != 0:
		g.pickRun(open, chosen)
	case ticked || chosen >= 0 && c.In.Mods&input.Ctrl != 0 || c.In.Take(input.ToolOption):
		g.toggle(g.Cursor)
	default:
		opened = chosen == open
	}
	doc.Open(g.Cursor)
	return opened
}

func (p *packPage) drawButtons(c *screen.Context, r paint.Rect) {
	const iconMoveTo paint.Icon = "line 3 12 16 12; line 11 7 16 12 11 17; line 20 5 20 19"
	doc, places := p.editor.doc, p.inHand()
	n, count := len(places), len(doc.Pack().Levels)
	first, last := places[0], places[n-1]
	buttons := []struct {
		widget.Button
		do func()
	}{
		{widget.Button{Label: "Add", Icon: widget.IconPlus, Disabled: count >= limit.Levels}, func() { doc.AddLevel(); p.pickFromOpen(1) }},
		{widget.Button{Label: "Import", Icon: widget.IconFolder}, func() { pickPack(c, "Add the levels of a file", p.importFile) }},
		{widget.Button{Label: "Duplicate", Icon: iconCopy, Disabled: count+n > limit.Levels}, func() { doc.DuplicateLevels(places...); p.pickFromOpen(n) }},
		{widget.Button{Label: "Earlier", Icon: widget.IconLeft, Disabled: last < n}, func() { p.move(first-1, places) }},
		{widget.Button{Label: "Later", Icon: widget.IconRight, Disabled: first >= count-n}, func() { p.move(last+2-n, places) }},
		{widget.Button{Label: "Move to", Icon: iconMoveTo, Disabled: n == count}, func() { p.askWhere(c, places) }},
		{widget.Button{Label: "Delete", Icon: widget.IconTrash}, func() { doc.DeleteLevels(places...); p.pickFromOpen(1) }},
	}
	for i, b := range buttons {
		if b.IconOnly = r.W < 700; !b.IconOnly && r.W < 980 {
			b.Icon = ""
		}
		if c.Button(r.Column(i, len(buttons), form.Gap), b.Button) {
			b.do()
		}
	}
}

func (p *packPage) askWhere(c *screen.Context, places []int) {
	last := len(p.editor.doc.Pack().Levels) - len(places) + 1
	field := widget.Field{Placeholder: fmt.Sprintf("A number from 1 to %d", last), Limit: 8}
	c.Push(screen.Ask("Move to number", field, func(c *screen.Context, text string) {
		if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && n >= 1 && n <= last {
			p.move(n-1, places)
		} else {
			c.Warn(fmt.Errorf("nothing was moved: give a number from 1 to %d", last))
		}
	}))
}

func (p *packPage) drawDetails(c *screen.Context, r paint.Rect, pack *world.Pack) {
	doc, f := p.editor.doc, &p.form
	change := func(name string, edit func(*world.Pack)) { doc.Amend(name, func() { doc.EditPack(name, edit) }) }
	text := func(label string, lines int, field func(*world.Pack) *string) {
		if value, ok := f.Text(label, *field(pack), lines); ok {
			change(label, func(p *world.Pack) { *field(p) = strings.TrimSpace(value) })
		}
	}
	f.Begin(c, r)
	defer f.End()
	f.Section("The pack")
	text("Pack title", 1, func(p *world.Pack) *string { return &p.Title })
	text("Pack author", 1, func(p *world.Pack) *string { return &p.Author })
	text("Description", 4, func(p *world.Pack) *string { return &p.Description })
	names := []string{"Any"}
	for _, rules := range world.Rulesets() {
		names = append(names, rules.Title())
	}
	if n, ok := f.Choice("Rules", int(pack.Rules), names...); ok {
		change("The pack's rules", func(p *world.Pack) { p.Rules = world.Ruleset(n) })
	}
	if f.Toggle("Levels open in turn", pack.UsePasswords) {
		change("Lock the levels", func(p *world.Pack) { p.UsePasswords = !p.UsePasswords })
	}
}
