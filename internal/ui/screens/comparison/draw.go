package comparison

import (
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

const (
	labelHeight            = 30
	iconFollow  paint.Icon = "line 3 19 8 19 8 12 15 12 15 6 20 6; line 17 3 20.5 6 17 9; disc 13 19 1.2; disc 18 19 1.2"
)

func (s *Screen) draw(c *screen.Context) {
	page := c.BeginPage("Compare", s.subtitle)
	lineup := widget.Button{Label: s.label, Icon: widget.IconSwap, Key: input.CompareReplay, NoFocus: true, IconOnly: page.Body.W < 900}
	if len(s.lineups) > 1 && c.HeaderButton(&page, lineup) {
		s.nextLineup(c)
	}
	if s.won && c.HeaderButton(&page, widget.Button{Label: FollowLabel, Icon: iconFollow, Key: input.FollowWin, NoFocus: true, IconOnly: true}) {
		s.follow(c)
	}
	body, wide := page.Body, !c.Narrow()
	if wide {
		s.drawSteering(c, page.Header(min(300, page.Body.W/3)))
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
	if !wide {
		s.drawSteering(c, body.CutBottom(widget.RowHeight))
		body.CutBottom(6)
	}
	s.controls.Draw(c, body.CutBottom(playback.Height(body.W)))
	body.CutBottom(widget.Gap)
	s.drawVerdicts(c, &body, c.Short() && wide)
	for i := range s.Sides {
		if body.W > body.H {
			s.drawSide(c, i, body.Column(i, len(s.Sides), widget.Gap))
		} else {
			s.drawSide(c, i, body.Row(i, len(s.Sides), 6))
		}
	}
}

// drawSteering draws the buttons that move the drummer, or that give a fight its orders.
func (s *Screen) drawSteering(c *screen.Context, r paint.Rect) {
	if lead := s.Sides[0]; lead.Fight() != nil && lead.Outcome() == world.Unfinished {
		if c.Button(r, widget.Button{Label: "Give orders", Icon: widget.IconPencil, Key: input.TakeOver, Primary: s.Steps() == s.Len(), NoFocus: true}) {
			s.controls.Playing = false
			s.branch(c, func(c *screen.Context) { c.Push(newOrders(s)) })
		}
		return
	}
	for i, b := range [...]widget.Button{
		{Label: "Go west", Icon: widget.IconLeft, Key: input.West}, {Label: "Go north", Icon: widget.IconUp, Key: input.North},
		{Label: "Go south", Icon: widget.IconDown, Key: input.South}, {Label: "Go east", Icon: widget.IconRight, Key: input.East},
	} {
		b.IconOnly = true
		c.KeyButton(r.Column(i, 4, 5), b)
	}
}

func (s *Screen) drawSide(c *screen.Context, i int, r paint.Rect) {
	side, m := s.Sides[i], s.monitors[i]
	var label paint.Rect
	if r.H > 220 {
		label = r.CutTop(labelHeight).Move(0, -3)
	}
	r = r.Inset(board.FrameWidth)
	board.DrawFrame(c, r, playback.Rim(side.Outcome()))
	alpha := s.alpha(i)
	s.aim(c, i, r, alpha)
	if m.Fight.Showing() {
		m.Fight.List(c, &m.Show.Sprites, m.Show.Area())
	} else {
		m.Show.List(c, alpha)
	}
	m.Show.Draw(c)
	clip := c.Viewport(r)
	for _, v := range s.verdicts {
		if p := v.parting; p != nil && s.isMarked(p) {
			s.markParting(c, i, p)
		}
	}
	c.Unclip(clip)
	if label.Empty() {
		label = r.Inset(4)
		label.H = 24
	}
	c.Badge(&label, side.Rules().Title(), widget.Cream)
	if outcome := side.Outcome(); outcome != world.Unfinished {
		c.Badge(&label, outcomes[outcome], playback.Rim(outcome).Mix(widget.Cream, 0.3))
	}
	if label.Y < r.Y {
		c.Text(c.Number(side.Status().ChipsLeft), label.CutRight(30), widget.Strong.Righted())
		s.stamps.Tile(c, world.Tile{Kind: world.Chip}, label.CutRight(26))
		if role := [...]string{"leads", "follows"}[min(i, 1)]; c.TextWidth(role, widget.Small) <= label.W {
			c.Text(role, label, widget.Small)
		}
	}
}

// alpha gives how much of a side's next tick has gone. A tick of MS or Lynx is three of Steam's.
func (s *Screen) alpha(i int) float32 {
	lead, alpha := s.Sides[0], s.controls.Alpha()
	if ratio := lead.Rules().TicksPerSecond() / s.Sides[i].Rules().TicksPerSecond(); ratio > 1 && s.controls.Playing {
		return (float32(lead.Status().Ticks%ratio) + alpha) / float32(ratio)
	}
	return alpha
}

// aim shows all of a small level, and otherwise follows the player or the parting that is being looked at.
func (s *Screen) aim(c *screen.Context, i int, r paint.Rect, alpha float32) {
	const legibleCell, cells = 30, 9
	show := s.monitors[i].Show
	if size := s.area.Size(); min(r.W/size.X, r.H/size.Y) >= legibleCell {
		show.Frame(r, s.area)
		show.Cell = min(show.Cell, min(r.W, r.H)/5)
		return
	}
	show.Follow(c, r, min(cells, int(min(r.W, r.H)/legibleCell)+1), alpha)
	if s.focus != nil && s.isMarked(s.focus) {
		show.Center = scene.At(s.focus.From).Add(scene.Vec{X: 0.5, Y: 0.5})
		show.Confine(s.Sides[i].World().Size())
	}
}
