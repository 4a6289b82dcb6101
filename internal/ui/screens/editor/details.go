package editor

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// largestNumber is the most seconds or chips that every format can hold.
const largestNumber = 1<<15 - 1

// A detailsPanel is the Level tab.
type detailsPanel struct {
	form form.Form

	counted *world.Level
	chips   int
	hints   []world.Pos
}

func (p *detailsPanel) count(level *world.Level) {
	if p.counted != level {
		all := *level
		all.ChipsNeeded = world.CountChips
		p.counted, p.chips, p.hints = level, all.Chips(), level.Find(world.Hint)
	}
}

func (s *Screen) drawDetails(c *screen.Context, r paint.Rect) {
	p, f, level := &s.details, &s.details.form, s.doc.Level()
	p.count(level)
	f.Begin(c, r)
	defer f.End()
	text := func(label string, lines int, field func(*world.Level) *string) {
		if value, ok := f.Text(label, *field(level), lines); ok {
			s.typed(label, func(l *world.Level) { *field(l) = strings.TrimSpace(value) })
		}
	}
	text("Title", 1, func(l *world.Level) *string { return &l.Title })
	text("Author", 1, func(l *world.Level) *string { return &l.Author })
	text("Hint", 3, func(l *world.Level) *string { return &l.Hint })
	s.drawHints(level)
	if n, ok := f.Number(form.Number{Label: "Seconds", High: largestNumber, Blank: "untimed"}, level.Seconds); ok {
		s.typed("Seconds", func(l *world.Level) { l.Seconds = n })
	}
	chips := form.Number{Label: "Chips needed", High: largestNumber, Blank: fmt.Sprintf("all (%d)", p.chips), Unset: world.CountChips}
	if n, ok := f.Number(chips, level.ChipsNeeded); ok {
		s.typed("Chips needed", func(l *world.Level) { l.ChipsNeeded = n })
	}
	if f.Button(widget.Button{Label: fmt.Sprintf("Size: %d × %d", level.Width, level.Height), Icon: iconFit}) {
		c.Push(&resizer{editor: s, width: level.Width, height: level.Height})
	}
	f.Section("The band")
	s.drawParty(c, f)
	f.Section("In the pack")
	text("Password", 1, func(l *world.Level) *string { return &l.Password })
	text("Chapter", 1, func(l *world.Level) *string { return &l.Chapter })
	s.drawStory("Story before it", func(l *world.Level) *[]string { return &l.Prologue })
	s.drawStory("Story after it", func(l *world.Level) *[]string { return &l.Epilogue })
	text("Notes", 3, func(l *world.Level) *string { return &l.Notes })
	if level.Linked && f.Button(widget.Button{Label: "Link by reading order"}) {
		s.doc.Edit("Link by reading order", edit.WireByReadingOrder)
	}
	if slices.Contains(level.Intended(), world.Steam) {
		s.drawSteamOptions(level)
	}
}

// drawStory edits a level's pages as one text, with a rule between them.
func (s *Screen) drawStory(label string, pages func(*world.Level) *[]string) {
	const rule = "\n---\n"
	text, ok := s.details.form.Text(label+" (a line of --- turns the page)", strings.Join(*pages(s.doc.Level()), rule), 3)
	if !ok {
		return
	}
	s.typed(label, func(l *world.Level) {
		*pages(l) = nil
		for page := range strings.SplitSeq(text, rule) {
			if page = strings.TrimSpace(page); page != "" {
				*pages(l) = append(*pages(l), page)
			}
		}
	})
}

func (s *Screen) drawHints(level *world.Level) {
	const most = 50
	f, tiles := &s.details.form, s.details.hints
	if len(tiles) < 2 && len(level.Hints) == 0 {
		return
	}
	if own := len(level.Hints) > 0; f.Toggle("A text for each hint", own) {
		s.doc.Edit("Hint", func(l *world.Level) {
			if l.Hints = nil; !own {
				edit.SetHint(l, tiles[len(tiles)-1], l.Hint)
			}
		})
	}
	for _, at := range tiles[:min(len(tiles), most*len(level.Hints), most)] {
		label := fmt.Sprint("Hint at ", at)
		if text, ok := f.Text(label, level.HintAt(at), 2); ok {
			s.typed(label, func(l *world.Level) { edit.SetHint(l, at, strings.TrimSpace(text)) })
		}
	}
}

func (s *Screen) drawSteamOptions(level *world.Level) {
	f, o := &s.details.form, level.Options
	f.Section("Under Steam")
	if n, ok := f.Choice("View", int(o.View), "9 × 9", "10 × 10", "Split"); ok {
		o.View = world.View(n)
	}
	if n, ok := f.Choice("Blobs", int(o.Blobs), "4 patterns", "Fixed", "Random"); ok {
		o.Blobs = world.BlobMode(n)
	}
	if level.Dialect == world.SequelDialect {
		o.CC1Boots = o.CC1Boots != f.Toggle("No dropping tools", o.CC1Boots)
		o.HideWires = o.HideWires != f.Toggle("Hide the wires", o.HideWires)
	}
	if o != level.Options {
		s.typed("Change Steam's options", func(l *world.Level) { l.Options = o })
	}
}

// A resizer asks for a map's new size, and shows what will be kept.
type resizer struct {
	screen.Overlay
	editor        *Screen
	width, height int
	across, down  int // where the old map goes: 0 is the start, 1 the middle and 2 the end
	form          form.Form
	view          board.View
}

func (d *resizer) Update(c *screen.Context) {
	level, f := d.editor.doc.Level(), &d.form
	body, closed := c.Dialog("Size of the map", 720, 300)
	offset := world.Pos{X: (d.width - level.Width) * d.across / 2, Y: (d.height - level.Height) * d.down / 2}
	if !c.Narrow() {
		d.drawPlan(c, body.CutRight(body.W/2), level, offset)
		body.CutRight(widget.Padding)
	}
	apply := body.CutBottom(widget.RowHeight)
	f.Begin(c, body)
	if n, ok := f.Number(form.Number{Label: "Width", Low: 1, High: world.MaxSide}, d.width); ok {
		d.width = n
	}
	if n, ok := f.Number(form.Number{Label: "Height", Low: 1, High: world.MaxSide}, d.height); ok {
		d.height = n
	}
	d.across, _ = f.Choice("Keep to the", d.across, "Left", "Centre", "Right")
	d.down, _ = f.Choice("and the", d.down, "Top", "Middle", "Bottom")
	if max(d.width, d.height) > world.ClassicSide {
		f.Say("Only Steam goes beyond 32 by 32.", widget.Brass)
	}
	f.End()
	if c.Button(apply, widget.Button{Label: "Resize", Primary: true}) {
		d.editor.doc.Edit("Resize", func(l *world.Level) { edit.Resize(l, d.width, d.height, offset) })
		closed = true
	}
	if closed {
		c.Pop()
	}
}

func (d *resizer) drawPlan(c *screen.Context, r paint.Rect, level *world.Level, offset world.Pos) {
	c.Well(r)
	first := scene.At(world.Pos{X: -offset.X, Y: -offset.Y})
	last := first.Add(scene.At(world.Pos{X: d.width, Y: d.height}))
	d.view.Frame(r.Inset(10), scene.Rect{
		Min: scene.Vec{X: min(first.X, 0), Y: min(first.Y, 0)},
		Max: scene.Vec{X: max(last.X, float32(level.Width)), Y: max(last.Y, float32(level.Height))},
	})
	corner, size := d.view.Point(first), last.Sub(first).Mul(d.view.Cell)
	kept := paint.XYWH(corner.X, corner.Y, size.X, size.Y)
	c.Fill(kept, widget.Cream.Alpha(0.25))
	d.editor.look(c).Level(&d.view.Sprites, level, d.view.Area())
	d.view.Draw(c)
	c.Outline(kept.Inset(-2), 2, 3, widget.Brass)
}
