package inspector

import (
	"marchingorder/internal/explain"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

const (
	rowHeight = 36
	// In a panel lower than roomForWords, only the oddity that is chosen is explained.
	roomForWords = 380
)

var (
	nameStyle = widget.Strong.Sized(16)
	noteStyle = widget.Small.Sized(14)
)

func (n *Inspector) drawPanel(c *screen.Context, area paint.Rect) {
	c.Panel(area)
	area = area.Inset(12)
	n.drawHeader(c, area.CutTop(42))
	area.CutTop(10)
	if n.Looking() && c.In.Device != input.Touch {
		hints := area.CutBottom(26)
		area.CutBottom(8)
		c.Hint(&hints, input.PreviousTab, "")
		hints = hints.Move(-20, 0)
		c.Hint(&hints, input.NextTab, "along the list")
	}
	n.drawOutlook(c, &area)
	r := n.scroll.Begin(c.UI, area)
	for i := range n.survey.Oddities {
		n.drawOddity(c, &r, i, area.H > roomForWords || n.chosen == choice{oddities, i})
	}
	n.drawGroup(c, &r, turns, "Monster list", n.survey.Walk(), "Nobody is on it.")
	if n.survey.HasSlipList() {
		n.drawGroup(c, &r, slips, "Slip list", "", "Nothing is sliding.")
	}
	if len(n.survey.Others) > 0 {
		n.drawGroup(c, &r, others, "On no list", "", "")
	}
	n.drawPictures(c)
	// These keys belong to play or to the cursor, and must not scroll.
	c.In.TakeRepeated(input.Up)
	c.In.TakeRepeated(input.Down)
	if c.In.Device == input.Gamepad {
		c.In.TakeRepeated(input.PageUp)
		c.In.TakeRepeated(input.PageDown)
	}
	n.scroll.End(c.UI, r)
	n.reveal = false
}

func (n *Inspector) drawHeader(c *screen.Context, r paint.Rect) {
	look, closer := n.keys(c.In)
	width := float32(44)
	if prompt := c.In.Prompt(closer); prompt != "" {
		width += c.KeyWidth(prompt)
	}
	if c.Button(r.CutRight(width), widget.Button{Label: "Close the inspector", Icon: widget.IconClose, Key: closer, IconOnly: true, NoFocus: true}) {
		n.Toggle()
	}
	r.CutRight(8)
	if c.Button(r, widget.Button{Label: "Look around", Icon: widget.IconEye, Key: look, On: n.looking, NoFocus: true}) {
		n.look(!n.looking)
	}
}

// line makes r a line that can be chosen, and reports whether it is.
func (n *Inspector) line(c *screen.Context, r paint.Rect, g group, i, key int) (chosen bool) {
	state := c.Touchable(r)
	if chosen = n.chosen == (choice{g, key}); state.Chosen && chosen && g != oddities {
		n.chosen, n.pointing = choice{}, false
	} else if state.Chosen {
		n.choose(g, i)
	}
	if chosen {
		c.Round(r, 8, widget.Brass.Alpha(0.16))
		c.Outline(r, 8, 2, widget.Brass)
	} else if state.Hovered {
		c.Round(r, 8, widget.Cream.Alpha(0.08))
	}
	return chosen
}

func (n *Inspector) drawOddity(c *screen.Context, r *paint.Rect, i int, explained bool) {
	const padding, titleHeight = 9, 22
	o, style := n.survey.Oddities[i], noteStyle.In(widget.Cream)
	if !explained {
		o.Text = ""
	}
	card := r.CutTop(2*padding + titleHeight + c.ParagraphHeight(o.Text, r.W-2*padding, style))
	r.CutTop(6)
	c.Round(card, 8, oddColor.Mix(widget.Night, 0.62))
	if n.line(c, card, oddities, i, i) && n.reveal {
		n.scroll.Reveal(card)
	}
	card = card.Inset(padding)
	title := card.CutTop(titleHeight).Move(0, -2)
	c.Icon(widget.IconWarning, title.CutLeft(18), oddColor.Mix(widget.Cream, 0.55))
	if !explained {
		c.Icon(widget.IconDown, title.CutRight(16), widget.Muted)
	}
	c.FitText(o.Title, title.InsetXY(7, 0), nameStyle)
	c.Paragraph(o.Text, card, style)
}

// drawGroup draws only the rows that are in view: a level of cloners has thousands.
func (n *Inspector) drawGroup(c *screen.Context, r *paint.Rect, g group, title, about, empty string) {
	entries := n.entries(g)
	if c.Section(r, title); len(entries) == 0 {
		c.Note(r, empty, noteStyle)
		return
	}
	if g == turns {
		if c.Visible().H > roomForWords {
			c.Note(r, about, noteStyle)
		}
		columns := r.CutTop(18).InsetXY(6, 0).Move(0, -4)
		c.Text("turn", columns, widget.Caption)
		c.Text("slot", columns.CutRight(30), widget.Caption.Righted())
		c.Text("next", columns, widget.Caption.In(nextColor).Righted())
	}
	all, seen := r.CutTop(rowHeight*float32(len(entries))), c.Visible()
	row := func(i int) paint.Rect { return paint.XYWH(all.X, all.Y+rowHeight*float32(i), all.W, rowHeight) }
	if n.reveal && n.chosen.group == g {
		n.scroll.Reveal(row(n.index()).InsetXY(0, -rowHeight/2))
	}
	for i := max(int((seen.Y-all.Y)/rowHeight), 0); i < len(entries) && row(i).Y < seen.Bottom(); i++ {
		if i%2 == 0 {
			c.Round(row(i), 8, widget.Night.Alpha(0.22))
		}
		n.line(c, row(i), g, i, entries[i].ID)
		n.drawRow(c, row(i).InsetXY(5, 0), &entries[i], g)
	}
}

func (n *Inspector) drawRow(c *screen.Context, r paint.Rect, e *explain.Entry, g group) {
	if pill := r.CutLeft(36).Centered(34, 24); e.Turn > 0 {
		c.Round(pill, 12, colorOf(e, g))
		c.FitText(c.Number(e.Turn), pill, nameStyle.Sized(15).Centered())
	}
	n.addPicture(c, r.CutLeft(42).Centered(32, 32), e)
	if slot := r.CutRight(30); e.Slot >= 0 {
		c.FitText(c.Number(e.Slot), slot, noteStyle.Righted())
	}
	if next := r.CutRight(30).Centered(18, 18); e.Next != world.NoDir {
		c.Icon(arrowIcons[e.Next], next, nextColor)
	}
	if done, span := e.Progress(); !n.run.Rules().Traits().InstantMoves {
		if bar := r.CutRight(30).Centered(30, 7); span > 0 {
			c.Progress(bar, float32(done)/float32(span), moveColor)
		}
	}
	drawName(c, r, e)
}

// drawName draws a name, and beneath it any note.
func drawName(c *screen.Context, r paint.Rect, e *explain.Entry) {
	if e.Note != "" {
		style := widget.Caption.Sized(12).In(widget.Sky)
		if e.Odd {
			style.Color = oddColor.Mix(widget.Cream, 0.55)
		}
		c.FitText(e.Note, r.CutBottom(14).Move(0, -2), style)
	}
	c.FitText(e.Name, r, nameStyle)
}

var arrowIcons = [...]paint.Icon{
	world.North: "line 12 20 12 4; line 6 10 12 4 18 10", world.South: "line 12 4 12 20; line 6 14 12 20 18 14",
	world.East: "line 4 12 20 12; line 14 6 20 12 14 18", world.West: "line 20 12 4 12; line 10 6 4 12 10 18",
}

// A picture is a portrait that is put off, so that all of them share a draw call.
type picture struct {
	place paint.Rect
	entry *explain.Entry
}

func (n *Inspector) addPicture(c *screen.Context, r paint.Rect, e *explain.Entry) {
	c.Round(r, 6, widget.Cream.Mix(widget.Wood, 0.25))
	n.pictures = append(n.pictures, picture{r.Inset(1.5), e})
}

func (n *Inspector) drawPictures(c *screen.Context) {
	look := scene.Look{Tileset: c.Tileset, Theme: n.show.Stage.Look.Theme, Still: true, Reveal: true}
	for _, p := range n.pictures {
		if a := p.entry.Fighter; a.HP > 0 {
			look.Portrait(&n.stamps.Sprites, a)
		} else {
			look.Tile(&n.stamps.Sprites, p.entry.Tile, scene.Vec{})
		}
		n.stamps.Stamp(c, p.place)
	}
	n.pictures = n.pictures[:0]
}
