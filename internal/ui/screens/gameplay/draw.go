package gameplay

import (
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

func (s *Screen) draw(c *screen.Context) {
	c.Backdrop()
	status := s.game.Status()
	if s.inspector.Showing() {
		s.drawInspected(c, status)
		return
	}
	if s.fight.Showing() {
		s.drawFight(c, status)
		return
	}
	l := s.layOut(c)
	s.drawBoard(c, l.board, status)
	s.drawPlate(c, l)
	s.drawCounters(c, l, status)
	s.drawInventory(c, l.inventory, status)
	s.drawButtons(c, l.buttons)
	s.drawLegend(c, l.aside)
	if s.craft.curtain == 0 {
		s.drawHint(c, l, status)
		s.drawBanner(c, l.board, status)
	}
	s.steerByTouch(c, l)
}

func (s *Screen) drawBoard(c *screen.Context, r paint.Rect, status world.Status) {
	rim := widget.Raised
	switch {
	case s.game.Rewinding():
		rim = widget.Sky
	case status.Outcome == world.Won:
		rim = widget.Brass
	case status.Outcome == world.Lost:
		rim = widget.Red
	}
	board.DrawFrame(c, r, rim)
	alpha := s.game.Alpha()
	s.show.Follow(c, r, s.shownSide(), alpha)
	if s.craft.curtain < 1 {
		s.show.Stage.Surround(&s.show.Sprites, s.show.Area())
		s.show.List(c, alpha)
		s.show.Draw(c)
	}
	if s.game.Rewinding() {
		c.Fill(r, widget.Sky.Mix(widget.Night, 0.35).Alpha(0.25))
	}
	s.drawModes(c, r)
	s.craft.drawCurtain(c, r)
}

// drawModes marks the board with whatever is unusual about time.
func (s *Screen) drawModes(c *screen.Context, r paint.Rect) {
	g := s.game
	row := r.Inset(8)
	row.H = 24
	badge := func(shown bool, text string, color paint.Color) {
		if shown {
			c.Badge(&row, text, color)
		}
	}
	badge(g.Rewinding(), "REWINDING", widget.Sky)
	badge(g.Demonstrating(), "SHOWING A WAY · MOVE TO TAKE OVER", widget.Sky)
	if s.fight.Showing() {
		badge(g.Aided(), "aided", widget.Sky) // the plate that says so is not on show
		return
	}
	badge(g.Hastening() && !g.Halted(), "FAST FORWARD", widget.Sky)
	badge(g.Clock.Speed != 0, g.Clock.Speed.String(), widget.Sky)
	badge(g.TurnBased, "TURN-BASED", widget.Mint)
	if g.Steps() < g.Len() {
		foot := r.Inset(8)
		c.Progress(foot.CutBottom(8), float32(g.Steps())/float32(g.Len()), widget.Sky)
	}
}
