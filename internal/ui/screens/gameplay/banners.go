package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// banner draws a plaque across the board, on the side away from the player, and gives the room in it.
func (s *Screen) banner(c *screen.Context, board paint.Rect, width, height float32, edge paint.Color) paint.Rect {
	room := board.InsetXY(8, min(board.H/28, 24))
	r := room.CutBottom(height)
	if s.playerIsLow(board) {
		r.Y = room.Y + 14
	}
	r = r.Centered(width, height)
	c.Solid(r)
	c.Shadow(r.Move(0, 5), 10, widget.Night.Alpha(0.6))
	c.Round(r, widget.Radius+4, widget.Floor.Alpha(0.96))
	c.Outline(r, widget.Radius+4, 2.5, edge)
	return r.InsetXY(14, 10)
}

func (s *Screen) playerIsLow(board paint.Rect) bool {
	return s.show.Point(s.show.Stage.Player(1)).Y > board.Center().Y+s.show.Cell/4
}

// drawBanner says what the game is waiting for, if it is waiting.
func (s *Screen) drawBanner(c *screen.Context, board paint.Rect, status world.Status) {
	switch g := s.game; {
	case g.Rewinding() || c.Covered:
	case status.Outcome == world.Lost:
		s.drawLoss(c, board, status)
	case status.Outcome == world.Won:
		if s.ended > resultDelay {
			r := s.banner(c, board, 320, 72, widget.Brass)
			if c.Button(r, s.onwardButton()) {
				s.advance(c)
			}
		}
	case g.Halted() && g.Steps() == 0:
		s.drawTitleCard(c, board)
	case g.Halted():
		r := s.banner(c, board, 330, 46, widget.Sky)
		tick := r.CutRight(110)
		c.Text("Move to carry on", r, widget.Strong)
		number := c.Number(g.Steps())
		c.Text(number, tick.CutRight(c.TextWidth(number, widget.Small)+5), widget.Small.In(widget.Sky).Righted())
		c.Text("tick", tick, widget.Small.Righted())
	}
}

func (s *Screen) onwardButton() widget.Button {
	b := widget.Button{Label: "Next level", Icon: widget.IconNext, Key: input.Confirm, Primary: true, NoFocus: true}
	switch last := s.pack.Levels[len(s.pack.Levels)-1]; {
	case s.pack.IsTrial():
		b.Label, b.Icon = "Done", widget.IconCheck
	case s.stop.Level == last && s.stop.Bookmark == "":
		b.Label, b.Icon = "Finish", widget.IconCheck
	}
	return b
}

// drawTitleCard names the level, and then shrinks so that the map can be studied.
func (s *Screen) drawTitleCard(c *screen.Context, board paint.Rect) {
	const lasts, shrinks = 150, 14 // updates
	s.idled++
	open := 1 - paint.Ease(float32(s.idled-lasts)/shrinks)
	if c.Calm {
		open = paint.Round(open)
	}
	title, heading, width, height := widget.Display.Sized(34).Centered(), float32(76), 270+210*open, float32(48)
	if board.H < 480 {
		title.Size, heading = 24, 50
	}
	if s.facts.showSetup {
		width, height = 480, height+44
	}
	r := s.banner(c, board, width, height+heading*open, widget.Brass)
	if s.facts.showSetup {
		s.drawSetup(c, r.CutBottom(38))
		r.CutBottom(6)
	}
	s.drawInvitation(c, r.CutBottom(28))
	if open == 1 {
		c.Text(s.facts.number, r.CutTop(r.H*0.28), widget.Caption.Sized(14).In(widget.Brass).Centered())
		c.FitText(s.facts.title, r, title)
	}
}

// drawInvitation shows the keys that move.
func (s *Screen) drawInvitation(c *screen.Context, r paint.Rect) {
	const text = "Move to start"
	keys := [...]input.Action{input.West, input.North, input.South, input.East}
	width := c.TextWidth(text, widget.Small) + 6
	for _, a := range keys {
		if prompt := c.In.Prompt(a); prompt != "" {
			width += c.KeyWidth(prompt) + 3
		}
	}
	r = r.Centered(width, r.H)
	for _, a := range keys {
		if prompt := c.In.Prompt(a); prompt != "" {
			c.KeyCap(prompt, r.CutLeft(c.KeyWidth(prompt)+3), paint.AlignLeft)
		}
	}
	c.Text(text, r, widget.Small.In(widget.Cream).Righted())
}
