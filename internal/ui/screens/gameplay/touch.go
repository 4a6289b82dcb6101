package gameplay

import (
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/touch"
)

// steerByTouch draws the pad or, if the player prefers, a field to swipe in. A
// swipe on the board steers with either.
func (s *Screen) steerByTouch(c *screen.Context, l layout) {
	var field paint.Rect
	switch {
	case l.pad.Empty():
		return
	case c.Settings.Touch == store.TouchSwipe:
		field = l.pad
		touch.DrawField(c.UI, field)
	default:
		s.pad.Update(c.UI, l.pad)
	}
	s.swipe.Update(c.UI, l.board, field)
}
