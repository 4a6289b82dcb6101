package gameplay

import (
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// toggleInspector serves the pause menu. The key itself goes to the inspector.
func (s *Screen) toggleInspector(c *screen.Context) {
	s.inspector.Toggle()
	s.paused = false
	c.PopTo(s)
}

// inspect lets the inspector have the keys first.
func (s *Screen) inspect(c *screen.Context) {
	if s.inspector.Update(c); s.inspector.Showing() {
		s.keeper.Use(attempts.Inspector)
	}
	if s.inspector.Looking() && s.stage.game.Outcome() == world.Unfinished {
		s.stage.game.Halt()
	}
}

func (s *Screen) drawInspected(c *screen.Context, status world.Status) {
	l, field, panel := layOutInspected(c, c.In.Device == input.Touch && !s.inspector.Looking())
	s.inspector.Draw(c, field, panel, s.stage.game.Alpha())
	board := s.stage.Show.Rect
	s.stage.drawModes(c, board)
	s.transitions.drawCurtain(c, board)
	s.panels.draw(c, l, status)
	s.fingers.steer(c, l)
	// The other banners only say to move, and would hide what is being inspected.
	if status.Outcome != world.Unfinished && !s.inspector.Looking() {
		s.banners.draw(c, board, status)
	} else if l.board = board; s.transitions.curtain == 0 {
		s.panels.drawHint(c, l, status)
	}
}
