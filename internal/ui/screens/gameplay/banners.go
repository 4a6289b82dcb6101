package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// banners is what is laid over the board: the title card, and how the attempt ended.
type banners struct {
	*stage
	nav   *navigator
	idled int // updates for which the title card has been up
	icons board.View
}

// plaque draws one across the board, on the side away from the player, and gives the room in it.
func (b *banners) plaque(c *screen.Context, area paint.Rect, width, height float32, edge paint.Color) paint.Rect {
	return b.plaqueAway(c, area, b.playerIsLow(area), width, height, edge)
}

// plaqueAway draws one at the top if what it must not cover is low, and else at the bottom.
func (b *banners) plaqueAway(c *screen.Context, area paint.Rect, low bool, width, height float32, edge paint.Color) paint.Rect {
	room := area.InsetXY(8, min(area.H/28, 24))
	r := room.CutBottom(height)
	if low {
		r.Y = room.Y + 14
	}
	r = r.Centered(width, height)
	c.Solid(r)
	c.Shadow(r.Move(0, 5), 10, widget.Night.Alpha(0.6))
	c.Round(r, widget.Radius+4, widget.Floor.Alpha(0.96))
	c.Outline(r, widget.Radius+4, 2.5, edge)
	return r.InsetXY(14, 10)
}

// draw says what the game is waiting for, if it is waiting.
func (b *banners) draw(c *screen.Context, area paint.Rect, status world.Status) {
	switch g := b.game; {
	case g.Rewinding() || c.Covered:
	case status.Outcome == world.Lost:
		b.drawLoss(c, area, status)
	case status.Outcome == world.Won:
		if b.ending.age > resultDelay {
			r := b.plaque(c, area, 320, 72, widget.Brass)
			if c.Button(r, b.onwardButton()) {
				b.nav.advance(c)
			}
		}
	case b.nudge.fresh(g):
		b.drawAdvice(c, area)
	case g.Halted() && g.Steps() == 0:
		if !b.stop.Manner.Silent {
			b.drawTitleCard(c, area)
		}
	case g.Halted():
		r := b.plaque(c, area, 330, 46, widget.Sky)
		tick := r.CutRight(110)
		c.Text("Move to carry on", r, widget.Strong)
		number := c.Number(g.Steps())
		c.Text(number, tick.CutRight(c.TextWidth(number, widget.Small)+5), widget.Small.In(widget.Sky).Righted())
		c.Text("tick", tick, widget.Small.Righted())
	}
}

// drawTitleCard names the level, and then shrinks so that the map can be studied.
func (b *banners) drawTitleCard(c *screen.Context, area paint.Rect) {
	const lasts, shrinks = 150, 14 // updates
	b.idled++
	open := 1 - paint.Ease(float32(b.idled-lasts)/shrinks)
	if c.Calm {
		open = paint.Round(open)
	}
	title, heading, width, height := widget.Display.Sized(34).Centered(), float32(76), 270+210*open, float32(48)
	if area.H < 480 {
		title.Size, heading = 24, 50
	}
	if b.facts.showSetup {
		width, height = 480, height+44
	}
	r := b.plaque(c, area, width, height+heading*open, widget.Brass)
	if b.facts.showSetup {
		b.drawSetup(c, r.CutBottom(38))
		r.CutBottom(6)
	}
	b.drawInvitation(c, r.CutBottom(28))
	if open == 1 {
		c.Text(b.facts.number, r.CutTop(r.H*0.28), widget.Caption.Sized(14).In(widget.Brass).Centered())
		c.FitText(b.facts.title, r, title)
	}
}

// drawInvitation shows the keys that move.
func (b *banners) drawInvitation(c *screen.Context, r paint.Rect) {
	const text = "Move to start"
	if b.game.Split() { // each view shows its own keys
		c.Text("Two players. "+text, r, widget.Small.In(widget.Cream).Centered())
		return
	}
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

func (b *banners) drawSetup(c *screen.Context, r paint.Rect) {
	var room [2]widget.Button
	buttons := room[:0]
	if hasStepping(b.game.Run) {
		buttons = append(buttons, widget.Button{Label: b.facts.stepping, Key: input.Stepping})
	}
	if hasRandomForce(b.game.Run) {
		buttons = append(buttons, widget.Button{Label: b.facts.randomForce, Key: input.RandomForce})
	}
	r = r.Centered(230*float32(len(buttons)), r.H)
	for i, button := range buttons {
		c.KeyButton(r.Column(i, len(buttons), 8), button)
	}
}
