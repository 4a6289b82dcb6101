package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// medalUpdates is how long each medal waits for the one before it.
const medalUpdates = 18

// joinUpdate is when the survivors set off for the puzzle's list: after the last medal.
const joinUpdate = 4 * medalUpdates

// drawBanner announces the start of a fight, a wave, and a win.
func (v *View) drawBanner(c *screen.Context, r paint.Rect) {
	var text string
	switch {
	case v.celebrating():
		v.drawVictory(c, r)
		v.drawJoining(c, r)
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
	if len(v.newcomers) == 0 { // or it would hide them
		parade.Confetti(c, r, float32(v.rested)/60)
	}
	height := paint.Clamp(r.W/7, 48, 72)
	style, side := widget.Display.Sized(height*0.52).In(widget.Brass).Centered(), height-2*padding
	prize := prizeOf(v.reward())
	width := c.TextWidth(text, style) + 2.5*side + 6*padding
	pictures := side * float32(min(len(prize), 3, max(int((r.W-width)/side), 0)))
	plate := paint.Around(paint.Pt(r.Center().X, r.Y+height*0.6), width+pictures, height)
	hidden := func(a combat.Fighter) bool { return a.IsMember && v.board.CellRect(a.Pos).Center().Y < plate.Bottom() }
	if len(v.newcomers) == 0 && slices.ContainsFunc(v.scene.Picture.Fighters, hidden) {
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

// drawJoining shows the end of the puzzle's list at the foot of r, and the survivors flying to their places on it.
func (v *View) drawJoining(c *screen.Context, r paint.Rect) {
	const title, side, padding, flight = "The puzzle's list", 38, 5, 30
	if len(v.newcomers) == 0 {
		return
	}
	style := widget.Caption.In(widget.Cream)
	label := c.TextWidth(title, style) + 2*gap
	entries := slices.Concat(v.listed, v.newcomers)
	shown := paint.Clamp(int((r.W-label-2*padding)/side), 0, len(entries))
	plate := paint.Around(paint.Pt(r.Center().X, r.Bottom()-side*0.7), label+side*float32(shown)+2*padding, side+2*padding)
	drawPlaque(c, plate, widget.Wood)
	plate = plate.Inset(padding)
	c.Text(title, plate.CutLeft(label), style.Centered())
	for i := len(entries) - shown; i < len(entries); i++ {
		place := plate.CutLeft(side).Inset(1.5)
		c.Round(place, 8, widget.Cream.Mix(widget.Wood, 0.22))
		if nth := i - len(v.listed); nth >= 0 {
			c.Outline(place, 8, 2.5, widget.Brass)
			t := paint.Clamp(float32(v.rested-joinUpdate-6*min(nth, 6))/flight, 0, 1)
			if t == 0 {
				continue
			}
			if !c.Calm {
				place = paint.Around(place.Center().Add(v.board.CellRect(entries[i].Pos).Center().Sub(place.Center()).Mul(1-paint.Ease(t))), side, side)
			}
		}
		v.stamps.Tile(c, world.Tile{Kind: entries[i].Tile.Kind, Dir: world.South}, place.Inset(3))
	}
}

// victorySounds appends what is heard between two updates of a celebration.
func (v *View) victorySounds(events []world.Event, from, to int) []world.Event {
	due := func(update int, kind world.EventKind) {
		if from < update && update <= to {
			events = append(events, world.Event{Kind: kind, Pos: v.shown.Field().Trigger()})
		}
	}
	for i, m := range v.medals() {
		if m.held {
			due((i+1)*medalUpdates, world.MedalWon)
		}
	}
	if len(v.newcomers) > 0 {
		due(joinUpdate, world.ListJoined)
	}
	return events
}

func drawPlaque(c *screen.Context, r paint.Rect, color paint.Color) {
	c.Round(r.Move(0, 4), widget.Radius, widget.Night.Alpha(0.6))
	c.Round(r, widget.Radius, color)
}
