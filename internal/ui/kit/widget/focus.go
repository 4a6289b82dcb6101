package widget

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// A Focus remembers which of a screen's controls has the keys. Controls are
// known by the order in which they are drawn. The zero Focus is on the first.
type Focus struct {
	index           int
	stops           []stop
	solid, wasSolid []paint.Rect
	settled         bool // the screen has had a control
	moved           bool // so a scrolling area should bring it into view
}

type stop struct {
	rect   paint.Rect
	area   *Scroll
	hidden bool
}

var headings = [...]struct {
	action input.Action
	along  paint.Point
}{
	{input.Up, paint.Point{Y: -1}}, {input.Down, paint.Point{Y: 1}},
	{input.Left, paint.Point{X: -1}}, {input.Right, paint.Point{X: 1}},
}

func (f *Focus) navigate(in *input.State) (moved bool) {
	n := len(f.stops)
	if n == 0 {
		return false
	}
	f.index = min(f.index, n-1)
	from := f.index
	switch {
	case in.TakeRepeated(input.FocusNext):
		f.index = (from + 1) % n
	case in.TakeRepeated(input.FocusPrevious):
		f.index = (from + n - 1) % n
	}
	for _, h := range headings {
		wraps := h.along.Y != 0 && in.Pressed(h.action)
		if in.TakeRepeated(h.action) {
			f.index = f.neighbour(h.along, wraps)
		}
	}
	f.settled, f.moved = true, f.index != from
	return f.moved
}

// neighbour finds the nearest control that lies in a direction, favouring those
// in line and in the same scrolling area. With none, it may go round to the far side.
func (f *Focus) neighbour(along paint.Point, wraps bool) int {
	const otherArea, wrapped = 1e4, 1e6
	from := f.stops[f.index]
	best, bestCost := f.index, float32(2*wrapped)
	for i, to := range f.stops {
		if i == f.index || to.hidden && to.area != from.area {
			continue
		}
		ahead, aside := separation(from.rect, to.rect, along)
		cost := ahead + 3*aside + to.rect.Center().Sub(from.rect.Center()).Len()/100
		if to.area != from.area {
			cost += otherArea
		}
		if behind, _ := separation(to.rect, from.rect, along); ahead < -1 && (!wraps || behind < -1) {
			continue
		} else if ahead < -1 {
			cost = wrapped - behind + aside/100
		}
		if cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}

// separation gives the gap from a to b along a direction, and across it.
func separation(a, b paint.Rect, along paint.Point) (ahead, aside float32) {
	if along.X+along.Y < 0 {
		a, b = b, a
	}
	if along.X != 0 {
		return b.X - a.Right(), max(0, b.Y-a.Bottom(), a.Y-b.Bottom())
	}
	return b.Y - a.Bottom(), max(0, b.X-a.Right(), a.X-b.Right())
}
