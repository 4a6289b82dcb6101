package editor

import (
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

// importFile adds a file's level after the open one or, if it has several, asks which.
func (p *packPage) importFile(c *screen.Context, file format.Input) error {
	return readPack(c, file, func(c *screen.Context, _ format.Input, pack *world.Pack) error {
		if len(pack.Levels) == 1 {
			return p.insert(pack.Levels)
		}
		c.Push(&importDialog{page: p, pack: pack})
		return nil
	})
}

// insert adds levels after the open one, and leaves them picked, ready to be moved.
func (p *packPage) insert(levels []*world.Level) error {
	doc := p.editor.doc
	if err := limit.Check(len(doc.Pack().Levels)+len(levels), limit.Levels, "levels in a pack"); err != nil {
		return err
	}
	doc.Insert("Import "+edit.LevelCount(len(levels)), levels...)
	p.pickFromOpen(len(levels))
	return nil
}

// An importDialog asks which levels of another pack to add.
type importDialog struct {
	screen.Overlay
	page *packPage
	pack *world.Pack
	grid levelGrid
}

func (d *importDialog) Update(c *screen.Context) {
	g, count := &d.grid, len(d.pack.Levels)
	body, closed := c.Dialog("Import levels", 1000, 560)
	bar, foot := body.CutTop(form.RowHeight), body.CutBottom(widget.RowHeight)
	g.drawBar(c, bar, count)
	from := g.Cursor
	c.DefaultFocus()
	chosen := g.Show(c.UI, body.InsetXY(0, gap), levelCells(count), func(i int, r paint.Rect, state widget.Response) {
		g.drawCard(c, r, state, widget.Raised, d.pack, i)
	})
	switch {
	case chosen >= 0 && c.In.Mods&input.Shift != 0:
		g.pickRun(from, chosen)
	case chosen >= 0 || c.In.Take(input.ToolOption):
		g.toggle(g.Cursor)
	}
	levels, label := d.pack.Levels, "Import them all"
	if n := len(g.picked); n > 0 {
		levels, label = edit.Gather(levels, g.picked, 0)[:n], "Import "+edit.LevelCount(n)
	}
	pressed := c.Button(foot, widget.Button{Label: label, Icon: widget.IconPlus, Primary: true})
	if closed || pressed {
		c.Pop()
	}
	if !pressed {
		return
	}
	if err := d.page.insert(levels); err != nil {
		c.Fail("They cannot be imported", err)
	}
}
