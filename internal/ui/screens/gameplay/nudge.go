package gameplay

import (
	"marchingorder/internal/solve/way"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/realtime"
)

// A nudge is the next thing to do, marked on the map until the player gets there.
type nudge struct{ way.Answer }

// fresh reports that there is a nudge, and that its way still starts where the player stands.
func (n *nudge) fresh(game *realtime.Game) bool { return n != nil && n.Step == game.Steps() }

// drawNudge rings the nudge's cell, or points the way to it if it is out of sight.
func (s *stage) drawNudge(c *screen.Context, board paint.Rect) {
	if s.nudge == nil {
		return
	}
	if !s.nudge.fresh(s.game) && s.game.Status().Player == s.nudge.Nudge.At {
		s.nudge = nil
		return
	}
	cell := s.Show.CellRect(s.nudge.Nudge.At)
	if board.Contains(cell.Center()) {
		clip := c.Clip(board)
		c.Outline(cell.Inset(-6), 12, 8, widget.Night)
		c.Outline(cell.Inset(-4), 10, 4, widget.Brass)
		c.Unclip(clip)
		return
	}
	off := cell.Center().Sub(board.Center())
	tip := off.Mul((board.W/2 - 10) / max(off.X, -off.X, off.Y, -off.Y))
	tail := tip.Mul(1 - 1.2*cell.W/tip.Len())
	c.EdgedArrow(board.Center().Add(tail), board.Center().Add(tip), 8, widget.Brass, widget.Night)
}

// drawAdvice words the nudge, on the side of the board away from its mark, and offers the rest.
func (b *banners) drawAdvice(c *screen.Context, area paint.Rect) {
	low := b.Show.CellRect(b.nudge.Nudge.At).Center().Y > area.Center().Y
	r := b.plaqueAway(c, area, low, 330, 50+widget.RowHeight, widget.Brass)
	c.KeyButton(r.CutBottom(widget.RowHeight-4), widget.Button{Label: "Show the whole way", Icon: widget.IconBulb, Key: input.ShowWay})
	c.FitText(b.nudge.Nudge.Text, r.Move(0, -4), widget.Strong.Centered())
}
