package editor

import (
	"fmt"
	"strings"

	"marchingorder/internal/format"
	"marchingorder/internal/format/limit"
	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A packPage arranges the pack's levels. Its grid's cursor is the open level.
type packPage struct {
	editor   *Screen
	grid     widget.Grid
	drag     reorder
	form     form.Form
	pictures board.Pictures
}

func (s *Screen) openPack(c *screen.Context) { c.Push(&page{s, &packPage{editor: s}}) }

func (p *packPage) Update(c *screen.Context) {
	doc := p.editor.doc
	frame := c.BeginPage("Levels", "Drag to reorder. Choose the lit level again to edit it.")
	history := frame.Header(2 * min(62, c.Bounds().W/8+6))
	c.PageTitle(&frame)
	p.editor.drawHistory(c, &history)
	body := frame.Body
	var aside paint.Rect
	if c.Narrow() {
		aside = body.CutBottom(body.H / 3)
		body.CutBottom(widget.Padding)
	} else {
		aside = body.CutRight(panelWidth)
		body.CutRight(widget.Padding)
	}
	buttons := body.CutBottom(widget.RowHeight)
	body.CutBottom(widget.Padding)
	opened := p.drawLevels(c, body)
	p.drawButtons(c, buttons)
	p.drawDetails(c, c.Panel(aside), doc.Pack())
	if frame.Back || opened || c.In.Take(input.EditPack) {
		c.Pop()
	}
}

// drawLevels reports whether the open level was chosen, to be edited.
func (p *packPage) drawLevels(c *screen.Context, r paint.Rect) (opened bool) {
	doc := p.editor.doc
	pack, open := doc.Pack(), doc.Index()
	if !p.drag.held {
		p.grid.Cursor = open
	}
	chosen := p.grid.Show(c.UI, r, widget.Cells{Count: len(pack.Levels), Width: 150, Height: 44, Aspect: 0.75, Gap: widget.Gap}, func(i int, r paint.Rect, state widget.Response) {
		level, color := pack.Levels[min(p.drag.source(i), len(pack.Levels)-1)], widget.Wood
		if p.drag.source(i) == open {
			color = widget.Teal
		}
		face := c.Block(r, color, state).Inset(gap)
		caption := face.CutBottom(26).Move(0, 4)
		c.Well(face)
		p.pictures.Draw(c, pack, level, face.Inset(4))
		p.drag.track(c, &p.grid, i, r, caption.CutRight(20).Inset(-10), state)
		c.FitText(fmt.Sprintf("%d. %s", level.Number, library.LevelTitle(level)), caption, widget.Strong.Sized(15))
	})
	switch {
	case p.drag.dropped(c):
		doc.Open(p.drag.from)
		doc.MoveLevel(p.drag.to)
	case !p.drag.held:
		doc.Open(p.grid.Cursor)
		return chosen == open
	}
	return false
}

func (p *packPage) drawButtons(c *screen.Context, r paint.Rect) {
	doc := p.editor.doc
	at, count := doc.Index(), len(doc.Pack().Levels)
	buttons := []struct {
		widget.Button
		do func()
	}{
		{widget.Button{Label: "Add", Icon: widget.IconPlus, Disabled: count >= limit.Levels}, doc.AddLevel},
		{widget.Button{Label: "Duplicate", Icon: iconCopy, Disabled: count >= limit.Levels}, doc.DuplicateLevel},
		{widget.Button{Label: "Import", Icon: widget.IconFolder}, func() { pickPack(c, "Add the levels of a file", p.importLevels) }},
		{widget.Button{Label: "Earlier", Icon: widget.IconLeft, Disabled: at == 0}, func() { doc.MoveLevel(at - 1) }},
		{widget.Button{Label: "Later", Icon: widget.IconRight, Disabled: at == count-1}, func() { doc.MoveLevel(at + 1) }},
		{widget.Button{Label: "Delete", Icon: widget.IconTrash}, doc.DeleteLevel},
	}
	for i, b := range buttons {
		if b.IconOnly = r.W < 780; c.Button(r.Column(i, len(buttons), widget.Gap), b.Button) {
			b.do()
		}
	}
}

func (p *packPage) importLevels(_ *screen.Context, file format.Input) error {
	doc := p.editor.doc
	pack, err := format.OpenPack(file.FS, file.Name)
	if err == nil {
		err = limit.Check(len(doc.Pack().Levels)+len(pack.Levels), limit.Levels, "levels in a pack")
	}
	if err == nil {
		doc.Insert("Import "+file.Name, pack.Levels...)
	}
	return err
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
