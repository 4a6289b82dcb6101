package playing

import (
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
)

// drawPad draws the touch controls in r, which is empty unless fingers are in use.
func (s *Screen) drawPad(c *screen.Context, r paint.Rect) {
	if r.Empty() {
		return
	}
	r = r.Fit(1, 1)
	for i, b := range [9]widget.Button{
		1: {Label: "North", Icon: widget.IconUp, Key: input.North},
		3: {Label: "West", Icon: widget.IconLeft, Key: input.West},
		4: {Label: "Wait", Icon: widget.IconClock, Key: input.Wait},
		5: {Label: "East", Icon: widget.IconRight, Key: input.East},
		7: {Label: "South", Icon: widget.IconDown, Key: input.South},
	} {
		if b.IconOnly = true; b.Key != input.None {
			c.KeyButton(r.Row(i/3, 3, 4).Column(i%3, 3, 4), b)
		}
	}
}
