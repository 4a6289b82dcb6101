// Package touch steers by touch, with a fixed pad or by swiping and holding.
// Both give the same actions as the keys, and neither depends on where the
// player stands on the board, which leads to missteps.
package touch

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/widget"
)

var arms = [...]struct {
	action input.Action
	name   string
	icon   paint.Icon
	along  paint.Point
}{
	{input.North, "North", widget.IconUp, paint.Point{Y: -1}},
	{input.West, "West", widget.IconLeft, paint.Point{X: -1}},
	{input.South, "South", widget.IconDown, paint.Point{Y: 1}},
	{input.East, "East", widget.IconRight, paint.Point{X: 1}},
}

// heading gives the direction nearest to that of v. It favours the one already
// held, so that a thumb on the line between two does not flicker.
func heading(v paint.Point, held input.Action) (nearest input.Action) {
	const loyalty = 1.3
	var best float32
	for _, arm := range arms {
		reach := v.X*arm.along.X + v.Y*arm.along.Y
		if arm.action == held {
			reach *= loyalty
		}
		if reach > best {
			nearest, best = arm.action, reach
		}
	}
	return nearest
}

// A Pad is a cross of four directions around a button that waits. A thumb that
// lands on it can slide from one direction to another, and past its edge; two
// fingers hold two directions.
type Pad struct {
	held [4]input.Action // by each finger, in the order of input.State.Fingers
}

// Update draws the pad in r, and holds the actions that are pressed on it.
func (p *Pad) Update(u *widget.UI, r paint.Rect) {
	const slop = 8 // a thumb that just misses still counts
	r = r.Fit(1, 1)
	u.Solid(r.Inset(-slop))
	center, key := r.Center(), r.W/3
	hub := paint.Around(center, key*0.8, key*0.8)
	before := p.held
	clear(p.held[:])
	for i, f := range u.In.Fingers[:min(len(u.In.Fingers), len(p.held))] {
		switch {
		case !r.Inset(-slop).Contains(f.Origin):
			continue
		case !hub.Contains(f.Pos):
			p.held[i] = heading(f.Pos.Sub(center), before[i])
		case !f.Dragged && hub.Contains(f.Origin):
			p.held[i] = input.Wait
		}
		u.In.Inject(p.held[i])
	}

	u.Disc(center, r.W*0.47, widget.Night.Alpha(0.4))
	for _, arm := range arms {
		place := paint.Around(center.Add(arm.along.Mul(key)), key, key)
		color := widget.Raised
		if u.In.Held(arm.action) {
			color = widget.Teal
		}
		face := u.Block(place, color, widget.Response{Held: u.In.Held(arm.action)})
		u.Icon(arm.icon, face.Centered(key/2, key/2), widget.Cream)
		u.Describe(arm.name, place)
	}
	ink := widget.Muted
	if u.In.Held(input.Wait) {
		ink = widget.Mint
	}
	u.FitText("Wait", hub, widget.Caption.In(ink).Centered())
}
