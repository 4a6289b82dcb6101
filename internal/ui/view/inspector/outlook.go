package inspector

import (
	"marchingorder/internal/explain"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// drawOutlook cuts a card from the top of r that says what the chosen creature does next.
func (n *Inspector) drawOutlook(c *screen.Context, r *paint.Rect) {
	const padding, lineHeight = 9, 20
	o := n.survey.Outlook()
	if o == nil {
		return
	}
	width, style := r.W-2*padding, noteStyle.In(widget.Cream)
	card := r.CutTop(2*padding + lineHeight*float32(2+len(o.Tries)) + c.ParagraphHeight(o.End, width, style))
	r.CutTop(6)
	c.Round(card, 8, widget.Well)
	c.Outline(card, 8, 1.5, nextColor.Alpha(0.6))
	card = card.Inset(padding)
	c.FitText(o.If, card.CutTop(lineHeight).Move(0, -3), widget.Caption)
	c.FitText(o.Next, card.CutTop(lineHeight).Move(0, -3), nameStyle.In(nextColor))
	for i, try := range o.Tries {
		row, icon, verdict, color := card.CutTop(lineHeight), widget.IconClose, try.Blocker, widget.Alarm
		if verdict == "" {
			icon, verdict, color = widget.IconCheck, "open", widget.Mint
		}
		c.Text(c.Number(i+1), row.CutLeft(14), noteStyle)
		c.Icon(arrowIcons[try.Dir], row.CutLeft(22).Centered(14, 14), widget.Cream)
		c.Text(try.Dir.Name(), row.CutLeft(50), style)
		c.Icon(icon, row.CutLeft(20).Centered(14, 14), color)
		c.FitText(verdict, row, style.In(color))
	}
	c.Paragraph(o.End, card, style)
}

// drawPath draws the chosen creature's path, which thins with each move, and crosses the ways that it is refused.
func (n *Inspector) drawPath(c *screen.Context, view *board.View) {
	o := n.survey.Outlook()
	if o == nil {
		return
	}
	defer c.Unclip(c.Viewport(view.Rect))
	width := paint.Clamp(view.Cell/12, 2, 4)
	for i := len(o.Path) - 1; i > 0; i-- {
		from, to := view.CellRect(o.Path[i-1]).Center(), view.CellRect(o.Path[i]).Center()
		// Each keeps to its right, so that a way back does not hide the way there.
		along := to.Sub(from).Mul(view.Cell / to.Sub(from).Len())
		aside, thick := paint.Pt(-along.Y, along.X).Mul(0.14), width*(1-0.05*float32(i-1))
		from, to = from.Add(aside).Add(along.Mul(0.2)), to.Add(aside).Sub(along.Mul(0.1))
		c.EdgedArrow(from, to, thick, nextColor, widget.Night)
	}
	for _, try := range o.Tries {
		if try.Blocker != "" {
			drawRefusal(c, view, o.From, try)
		}
	}
}

func drawRefusal(c *screen.Context, view *board.View, from world.Pos, try explain.Try) {
	here, there := view.CellRect(from).Center(), view.CellRect(from.Step(try.Dir)).Center()
	at, radius := here.Add(there.Sub(here).Mul(0.75)), paint.Clamp(view.Cell*0.22, 6, 12)
	c.Disc(at, radius+1.5, widget.Night)
	c.Disc(at, radius, widget.Red)
	c.Icon(widget.IconClose, paint.Around(at, radius*1.6, radius*1.6), widget.Cream)
}
