package fightview

import (
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// drawBanner announces the start of a fight, a wave, and a win.
func (v *View) drawBanner(c *screen.Context, r paint.Rect) {
	var text string
	switch {
	case v.shown.Outcome() == world.Won && v.bout.Done():
		v.drawVictory(c, r)
		return
	case v.shown.Rounds() == 0 && !v.bout.Done():
		text = "A fight!"
	case v.bout.Planting():
		text = "Another wave!"
	default:
		return
	}
	style := widget.Heading.In(widget.Ink).Centered()
	plate := paint.Around(paint.Pt(r.Center().X, r.Y+18), c.TextWidth(text, style)+48, 44)
	drawPlaque(c, plate)
	c.Text(text, plate, style)
}

func (v *View) drawVictory(c *screen.Context, r paint.Rect) {
	const text, height, padding = "Victory!", 72, 10
	parade.Confetti(c, r, float32(v.rested)/60)
	style, prize := widget.Display.In(widget.Ink).Centered(), prizeOf(v.shown)
	pictures := float32(min(len(prize), 3)) * (height - 2*padding)
	plate := paint.Around(paint.Pt(r.Center().X, r.Y+height*0.7), c.TextWidth(text, style)+pictures+6*padding, height)
	drawPlaque(c, plate)
	plate = plate.Inset(padding)
	v.drawPrize(c, plate.CutRight(pictures), prize)
	c.Text(text, plate, style)
}

func drawPlaque(c *screen.Context, r paint.Rect) {
	c.Round(r.Move(0, 4), widget.Radius, widget.Night.Alpha(0.6))
	c.Round(r, widget.Radius, widget.Brass)
}
