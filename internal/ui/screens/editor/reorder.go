package editor

import (
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

const iconGrip paint.Icon = "disc 9 6 1.7; disc 15 6 1.7; disc 9 12 1.7; disc 15 12 1.7; disc 9 18 1.7; disc 15 18 1.7"

// A reorder lets the cells of a grid be dragged to new places: by any part with
// a mouse, and by their grips with a finger, which must also be able to scroll.
type reorder struct {
	from, to int
	held     bool
}

// source gives the item to show in the ith place, with the drag as it stands.
func (d *reorder) source(i int) int {
	switch {
	case !d.held:
		return i
	case i == d.to:
		return d.from
	case d.from <= i && i < d.to:
		return i + 1
	case d.to < i && i <= d.from:
		return i - 1
	}
	return i
}

// track is called as each cell is drawn. It draws the grip, and the rim of what is being dragged.
func (d *reorder) track(c *screen.Context, grid *widget.Grid, i int, cell, grip paint.Rect, state widget.Response) {
	p := &c.In.Pointer
	if state.Held && p.Pressed && (p.Hovers || grip.Contains(p.Pos)) {
		*d = reorder{i, i, true}
		c.KeepDrag()
	}
	if d.held && p.Dragged && cell.Contains(p.Pos) {
		d.to, grid.Cursor = i, i // the grid scrolls to follow its cursor
	}
	if d.held && p.Dragged && i == d.to {
		c.Outline(cell, widget.Radius, 2.5, widget.Sky)
	}
	c.Icon(iconGrip, grip.Centered(20, 20), widget.Muted)
}

// dropped reports whether a drag has just ended somewhere new.
func (d *reorder) dropped(c *screen.Context) bool {
	ended := d.held && !c.In.Pointer.Down
	d.held = d.held && !ended
	return ended && d.from != d.to
}
