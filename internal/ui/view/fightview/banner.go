package fightview

import (
	"slices"

	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// medalUpdates is how long each medal waits for the one before it.
const medalUpdates = 18

// drawBanner announces the start of a fight, a wave, and a win.
func (v *View) drawBanner(c *screen.Context, r paint.Rect) {
	var text string
	switch {
	case v.celebrating():
		v.drawVictory(c, r)
		return
	case v.shown.Rounds() == 0 && !v.scene.Done():
		text = "A fight!"
	case v.scene.Planting():
		text = "Another wave!"
	default:
		return
	}
	style := widget.Heading.In(widget.Ink).Centered()
	plate := paint.Around(paint.Pt(r.Center().X, r.Y+18), c.TextWidth(text, style)+48, 44)
	drawPlaque(c, plate, widget.Brass)
	c.Text(text, plate, style)
}

func (v *View) drawVictory(c *screen.Context, r paint.Rect) {
	const text, padding = "Victory!", 8
	parade.Confetti(c, r, float32(v.rested)/60)
	height := paint.Clamp(r.W/7, 48, 72)
	style, side := widget.Display.Sized(height*0.52).In(widget.Brass).Centered(), height-2*padding
	prize := prizeOf(v.shown.Setup().Encounter.Reward)
	width := c.TextWidth(text, style) + 2.5*side + 6*padding
	pictures := side * float32(min(len(prize), 3, max(int((r.W-width)/side), 0)))
	plate := paint.Around(paint.Pt(r.Center().X, r.Y+height*0.6), width+pictures, height)
	if slices.ContainsFunc(v.newcomers, func(n scene.Newcomer) bool { return v.board.CellRect(n.Pos).Y < plate.Bottom() }) {
		plate.Y = r.Bottom() - height*1.1
	}
	drawPlaque(c, plate, widget.Wood)
	c.Outline(plate, widget.Radius, 2.5, widget.Brass)
	plate = plate.Inset(padding)
	v.drawRow(c, plate.CutRight(pictures), prize)
	plate.CutRight(padding)
	row := plate.CutRight(2.5 * side)
	for i, m := range v.medals() {
		age := float32(v.rested-(i+1)*medalUpdates) / 10
		place := row.Column(i, 3, 0).InsetXY(-side/8, -2)
		if m.held = m.held && age >= 0; m.held && !c.Calm {
			place = place.Inset(-side / 2 * (1 - paint.Ease(age)))
		}
		m.draw(c, &v.stamps, place)
	}
	c.Text(text, plate, style)
}

// victorySounds appends what is heard between two updates of a celebration.
func (v *View) victorySounds(events []world.Event, from, to int) []world.Event {
	due := func(update int, kind world.EventKind) {
		if from < update && update <= to {
			events = append(events, world.Event{Kind: kind, Pos: v.shown.Field().Trigger()})
		}
	}
	medals := v.medals()
	for i, m := range medals {
		if m.held {
			due((i+1)*medalUpdates, world.MedalWon)
		}
	}
	if len(v.newcomers) > 0 {
		due((len(medals)+1)*medalUpdates, world.ListJoined)
	}
	return events
}

func drawPlaque(c *screen.Context, r paint.Rect, color paint.Color) {
	c.Round(r.Move(0, 4), widget.Radius, widget.Night.Alpha(0.6))
	c.Round(r, widget.Radius, color)
}
