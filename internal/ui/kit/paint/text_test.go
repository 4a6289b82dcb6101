package paint_test

import (
	"testing"

	"marchingorder/internal/ui/kit/paint"
)

func TestTextThatCannotBeReadHasAFlaw(t *testing.T) {
	const words = "The quick brown fox jumps over the lazy dog"
	style, narrow := paint.Style{Size: 18, Color: paint.White}, paint.XYWH(0, 0, 150, 20)
	for name, tc := range map[string]struct {
		draw func(c *paint.Canvas)
		want paint.Flaw
	}{
		"with room":      {func(c *paint.Canvas) { c.Text(words, c.Bounds(), style) }, paint.NoFlaw},
		"too long":       {func(c *paint.Canvas) { c.Text(words, narrow, style) }, paint.CutShort},
		"an excerpt":     {func(c *paint.Canvas) { c.Excerpt(words, narrow, style) }, paint.NoFlaw},
		"fitted":         {func(c *paint.Canvas) { c.FitText(words, paint.XYWH(0, 0, 150, 50), style) }, paint.NoFlaw},
		"past fitting":   {func(c *paint.Canvas) { c.FitText(words, narrow, style) }, paint.CutShort},
		"overflowing":    {func(c *paint.Canvas) { c.Paragraph(words, paint.XYWH(0, 0, 600, 5), style) }, paint.OverTheEdge},
		"tiny":           {func(c *paint.Canvas) { c.Text(words, c.Bounds(), style.Sized(9)) }, paint.TooSmall},
		"off the window": {func(c *paint.Canvas) { c.Text(words, c.Bounds().Move(0, 900), style) }, paint.OverTheEdge},
		"clipped":        {func(c *paint.Canvas) { c.Clip(narrow); c.Text(words, paint.XYWH(0, 0, 600, 20), style) }, paint.OverTheEdge},
		"scrolled":       {func(c *paint.Canvas) { c.Viewport(narrow); c.Text(words, paint.XYWH(0, 0, 600, 20), style) }, paint.NoFlaw},
	} {
		c := paint.NewCanvas()
		c.Begin(600, 400, 1)
		if tc.draw(c); len(c.Labels()) != 1 || c.Labels()[0].Text != words || c.Labels()[0].Flaw != tc.want {
			t.Errorf("%s: the labels are %v, want one that is %v", name, c.Labels(), tc.want)
		}
	}
}
