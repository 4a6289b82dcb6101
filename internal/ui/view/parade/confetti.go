package parade

import (
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

// Confetti draws what two crackers at the foot of r threw up, that many seconds ago.
func Confetti(c *screen.Context, r paint.Rect, seconds float32) {
	const pieces, rising, gone = 110, 0.6, 6
	if c.Calm || seconds > gone {
		return
	}
	c.Stir() // or it would hang in the air
	defer c.Unclip(c.Clip(r))
	colors := [...]paint.Color{widget.Red, widget.Brass, widget.Teal, widget.Cream, widget.Sky}
	thrown := paint.Ease(seconds / rising)
	for i := range pieces {
		// Multiples of irrational numbers spread evenly, with no pattern to be seen.
		reach, lift, weight := fraction(float32(i)*0.7549), fraction(float32(i)*0.5698), fraction(float32(i)*0.618)
		x := 0.5*reach*thrown + 0.012*paint.Wave(seconds*0.7+weight)
		if i%2 == 1 {
			x = 1 - x
		}
		y := 1.02 - (0.45+0.7*lift)*thrown + seconds*(0.2+0.15*weight)
		flutter := 8 + 5*paint.Wave(seconds*2+3*weight)
		c.Round(paint.Around(paint.Pt(r.X+x*r.W, r.Y+y*r.H), 11, flutter), 2, colors[i%len(colors)])
	}
}
