package fightview

import (
	"strings"

	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// drawLesson teaches a round from the top of r, if there is room, and lights the step that is due.
func (v *View) drawLesson(c *screen.Context, r paint.Rect) {
	const indent, heading = 30, 40
	member, _ := v.commanded()
	skill := v.band().skillOf(member).Row().Title
	ready := v.ordering() && v.draft.complete()
	steps := [...]struct {
		text string
		due  bool
	}{
		{"Give an order: step, " + strings.ToLower(skill) + " or hold.", v.ordering() && !ready},
		{"Read the board. It shows just what will happen.", ready},
		{"Play the round.", ready},
	}
	height := float32(heading)
	for _, step := range steps {
		height += c.ParagraphHeight(step.text, r.W-indent, widget.Small) + gap
	}
	if height > r.H {
		return
	}
	c.Section(&r, "Each round")
	for i, step := range steps {
		mark, ink := widget.Muted.Alpha(0.6), widget.Muted
		if step.due {
			mark, ink = widget.Brass, widget.Cream
		}
		row := r.CutTop(c.ParagraphHeight(step.text, r.W-indent, widget.Small) + gap)
		number := paint.XYWH(row.X, row.Y, 21, 21)
		c.Disc(number.Center(), number.W/2, mark)
		c.Text(c.Number(i+1), number, widget.Caption.In(widget.Ink).Centered())
		row.CutLeft(indent)
		c.Paragraph(step.text, row, widget.Small.In(ink))
	}
}
