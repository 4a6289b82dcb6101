package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
)

// steerByMouse gives MS its mouse moves. The other rulesets have none, so there
// a held button stands for the key that points towards it.
func (s *Screen) steerByMouse(c *screen.Context) {
	p := &c.In.Pointer
	pressed, down := p.Pressed, p.Down
	if s.inspector.Showing() { // there a drag pans the map
		pressed, down = p.Clicked(), p.Clicked()
	}
	if !p.Hovers || !down || !s.show.Rect.Contains(p.Origin) || c.OnControl(p.Origin) || s.game.Suspended {
		return
	}
	cell, player := s.show.CellAt(p.Pos), s.game.Status().Player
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
