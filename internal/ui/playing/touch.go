package playing

import (
	"marchingorder/internal/store"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/thumb"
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
		thumb.DrawField(c.UI, field)
	default:
		s.pad.Update(c.UI, l.pad)
	}
	s.swipe.Update(c.UI, l.board, field)
}
