package fightview

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// A caption is the words beside the board: how things stand, and under that what to do.
type caption struct {
	headline, advice line
	// width and height are the most room that it has needed at this width. It
	// keeps that much, so that the board does not bob as the words change.
	width, height float32
}

// A line is some words, and their colour.
type line struct {
	text  string
	color paint.Color
	boxed bool // it tells of something that is only being pointed at
}

const (
	stepperWidth  = 40
	stepperHeight = 44
	usualCaption  = stepperHeight + 44 // the height with two lines of each
)

var (
	headlineStyle = widget.Strong.Sized(17).Centered()
	adviceStyle   = widget.Small.Centered()
)

func headlineWidth(width float32) float32 { return width - 2*(stepperWidth+gap/2) }

// compose reads the pointer on the board, chooses the words, and gives the height that they take.
func (v *View) compose(c *screen.Context, width float32) float32 {
	if v.refresh(); v.draft != nil {
		v.point(c)
		v.refresh()
	}
	w := &v.caption
	w.headline, w.advice = v.headline(), v.advice(c.In)
	if w.width != width {
		w.width, w.height = width, usualCaption
	}
	w.height = max(w.height, w.headlineHeight(c)+c.ParagraphHeight(w.advice.text, width-2*gap, adviceStyle)+gap/2)
	return w.height
}

func (w *caption) headlineHeight(c *screen.Context) float32 {
	return max(stepperHeight, c.ParagraphHeight(w.headline.text, headlineWidth(w.width), headlineStyle))
}

// drawCaption draws what compose chose, between the buttons that step through the turns.
func (v *View) drawCaption(c *screen.Context, r paint.Rect) {
	w := &v.caption
	top := r.CutTop(w.headlineHeight(c))
	v.drawStepper(c, top.CutLeft(stepperWidth), widget.Button{Label: "Previous turn", Icon: widget.IconPrevious, Key: input.PreviousTurn}, -1)
	v.drawStepper(c, top.CutRight(stepperWidth), widget.Button{Label: "Next turn", Icon: widget.IconNext, Key: input.NextTurn}, 1)
	width := headlineWidth(w.width)
	c.Paragraph(w.headline.text, top.Centered(width, c.ParagraphHeight(w.headline.text, width, headlineStyle)), headlineStyle.In(w.headline.color))

	r.CutTop(gap / 4)
	r.H = c.ParagraphHeight(w.advice.text, w.width-2*gap, adviceStyle)
	if w.advice.boxed {
		c.Round(r.InsetXY(0, -2), 8, w.advice.color.Alpha(0.14))
		c.Outline(r.InsetXY(0, -2), 8, 1, w.advice.color)
	}
	c.Paragraph(w.advice.text, r.InsetXY(gap, 0), adviceStyle.In(w.advice.color))
}

func (v *View) drawStepper(c *screen.Context, r paint.Rect, button widget.Button, by int) {
	if v.draft == nil {
		return
	}
	button.IconOnly, button.NoFocus, button.On = true, true, v.reading.step > 0
	if c.ButtonFace(r.Centered(r.W, stepperHeight), button).Chosen {
		v.reading.stepBy(by)
		c.Cue = widget.CueMove
	}
}
