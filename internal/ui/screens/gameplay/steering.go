package gameplay

import (
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/touch"
)

// fingers turns touches into moves.
type fingers struct {
	pad   touch.Pad
	swipe touch.Swipe
}

// steerByMouse gives MS its mouse moves. The other rulesets have none, so there
// a held button stands for the key that points towards it.
func steerByMouse(c *screen.Context, s *stage, inspecting bool) {
	p := &c.In.Pointer
	pressed, down := p.Pressed, p.Down
	if inspecting { // there a drag pans the map
		pressed, down = p.Clicked(), p.Clicked()
	}
	if !p.Hovers || !down || !s.Show.Rect.Contains(p.Origin) || c.OnControl(p.Origin) || s.game.Suspended {
		return
	}
	cell, player := s.Show.CellAt(p.Pos), s.game.Status().Player
	if seat := s.game.Seat(s.Show.Seat); seat.Playing {
		player = seat.Player
	}
	dx, dy := cell.X-player.X, cell.Y-player.Y
	switch {
	case s.game.Rules().Traits().Clicks:
		if pressed && s.game.Level().Contains(cell) {
			s.game.Click(cell)
		}
	case dx*dx > dy*dy && dx > 0:
		c.In.Inject(input.East)
	case dx*dx > dy*dy:
		c.In.Inject(input.West)
	case dy > 0:
		c.In.Inject(input.South)
	case dy < 0:
		c.In.Inject(input.North)
	}
}

// steer draws the pad or, if the player prefers, a field to swipe in. A
// swipe on the board steers with either.
func (f *fingers) steer(c *screen.Context, l layout) {
	var field paint.Rect
	switch {
	case l.pad.Empty():
		return
	case c.Settings.Touch == store.TouchSwipe:
		field = l.pad
		touch.DrawField(c.UI, field)
	default:
		f.pad.Update(c.UI, l.pad)
	}
	f.swipe.Update(c.UI, l.board, field)
}
