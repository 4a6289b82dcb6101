package main

import "math"

// Art is drawn in hundredths of a cell, from its top left corner, with y down.
const (
	cell   = 100.0
	middle = cell / 2
)

type point struct{ x, y float64 }

// polar gives the point at radius r from p, so many degrees clockwise from north.
func (p point) polar(r, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x + r*sin, p.y - r*cos}
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

type bounds struct{ left, top, right, bottom float64 }

func (b bounds) grow(by float64) bounds {
	return bounds{b.left - by, b.top - by, b.right + by, b.bottom + by}
}

func boundsOf(points ...point) bounds {
	b := bounds{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for _, p := range points {
		b = bounds{min(b.left, p.x), min(b.top, p.y), max(b.right, p.x), max(b.bottom, p.y)}
	}
	return b
}

func (b bounds) corners() []point {
	return []point{{b.left, b.top}, {b.right, b.top}, {b.left, b.bottom}, {b.right, b.bottom}}
}

// A shape is a signed distance field: how far a point is from the edge, negative inside.
type shape struct {
	distance func(x, y float64) float64
	bounds
}

func circle(cx, cy, r float64) shape {
	return shape{func(x, y float64) float64 { return length(x-cx, y-cy) - r }, bounds{cx, cy, cx, cy}.grow(r)}
}

func oval(cx, cy, rx, ry float64) shape {
	return shape{func(x, y float64) float64 {
		x, y = (x-cx)/rx, (y-cy)/ry
		k, slope := length(x, y), length(x/rx, y/ry)
		if slope == 0 {
			return -min(rx, ry)
		}
		return k * (k - 1) / slope
	}, bounds{cx - rx, cy - ry, cx + rx, cy + ry}}
}

// box is a rectangle whose corners are rounded by r.
func box(left, top, right, bottom, r float64) shape {
	return shape{func(x, y float64) float64 {
		dx, dy := max(left+r-x, x-right+r), max(top+r-y, y-bottom+r)
		return length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - r
	}, bounds{left, top, right, bottom}}
}

// square is a box that stands so far in from the edges of the cell.
func square(inset, r float64) shape { return box(inset, inset, cell-inset, cell-inset, r) }

// star is in the middle of the cell, with its first tip to the north.
func star(outer, inner float64, tips int) shape {
	var points []point
	for i := range tips {
		angle := 360 * float64(i) / float64(tips)
		points = append(points, point{middle, middle}.polar(outer, angle), point{middle, middle}.polar(inner, angle+180/float64(tips)))
	}
	return polygon(points)
}

func union(shapes ...shape) shape {
	var corners []point
	for _, s := range shapes {
		corners = append(corners, s.corners()...)
	}
	return shape{func(x, y float64) float64 {
		d := math.Inf(1)
		for _, s := range shapes {
			if max(s.left-x, x-s.right, s.top-y, y-s.bottom) < max(d, 0) {
				d = min(d, s.distance(x, y))
			}
		}
		return d
	}, boundsOf(corners...)}
}

// within keeps the part of s that is inside other.
func (s shape) within(other shape) shape {
	return shape{
		func(x, y float64) float64 { return max(s.distance(x, y), other.distance(x, y)) },
		bounds{max(s.left, other.left), max(s.top, other.top), min(s.right, other.right), min(s.bottom, other.bottom)},
	}
}

// without keeps the part of s that is outside other.
func (s shape) without(other shape) shape {
	return shape{func(x, y float64) float64 { return max(s.distance(x, y), -other.distance(x, y)) }, s.bounds}
}

func (s shape) above(y float64) shape { return s.within(box(-999, -999, 999, y, 0)) }
func (s shape) below(y float64) shape { return s.within(box(-999, y, 999, 999, 0)) }

// grow moves the edge outward, which rounds the corners, or inward if by is negative.
func (s shape) grow(by float64) shape {
	return shape{func(x, y float64) float64 { return s.distance(x, y) - by }, s.bounds.grow(by)}
}

// edge is a line of the given width along the outline of s.
func (s shape) edge(width float64) shape {
	return shape{func(x, y float64) float64 { return math.Abs(s.distance(x, y)) - width/2 }, s.bounds.grow(width / 2)}
}

// A transform moves a shape, and may turn, mirror or scale it.
type transform func(shape) shape

// warp applies a mapping that keeps angles, given both ways round, and the factor by which it scales.
func (s shape) warp(forward, back func(point) point, factor float64) shape {
	corners := s.corners()
	for i, p := range corners {
		corners[i] = forward(p)
	}
	return shape{func(x, y float64) float64 {
		p := back(point{x, y})
		return s.distance(p.x, p.y) * factor
	}, boundsOf(corners...)}
}

func (s shape) move(dx, dy float64) shape {
	return s.warp(
		func(p point) point { return point{p.x + dx, p.y + dy} },
		func(p point) point { return point{p.x - dx, p.y - dy} }, 1)
}

// turnAbout turns s clockwise.
func (s shape) turnAbout(cx, cy, degrees float64) shape {
	by := func(degrees float64) func(point) point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return func(p point) point {
			return point{cx + (p.x-cx)*cos - (p.y-cy)*sin, cy + (p.x-cx)*sin + (p.y-cy)*cos}
		}
	}
	return s.warp(by(degrees), by(-degrees), 1)
}

func (s shape) turn(degrees float64) shape { return s.turnAbout(middle, middle, degrees) }

// place scales a shape that was drawn round the middle of the cell, and centres it on x, y.
func (s shape) place(x, y, scale float64) shape {
	return s.warp(
		func(p point) point { return point{x + (p.x-middle)*scale, y + (p.y-middle)*scale} },
		func(p point) point { return point{middle + (p.x-x)/scale, middle + (p.y-y)/scale} }, scale)
}

// mirror exchanges the cell's left and right.
func (s shape) mirror() shape {
	flip := func(p point) point { return point{cell - p.x, p.y} }
	return s.warp(flip, flip, 1)
}

// pair is s with its mirror image.
func (s shape) pair() shape { return union(s, s.mirror()) }

// around is n copies of s, spaced evenly round the middle of the cell.
func (s shape) around(n int) shape {
	copies := make([]shape, n)
	for i := range copies {
		copies[i] = s.turn(360 * float64(i) / float64(n))
	}
	return union(copies...)
}

// repeat is a row of n copies of s, each dx, dy from the last.
func (s shape) repeat(n int, dx, dy float64) shape {
	copies := make([]shape, n)
	for i := range copies {
		copies[i] = s.move(dx*float64(i), dy*float64(i))
	}
	return union(copies...)
}

func turned(degrees float64) transform { return func(s shape) shape { return s.turn(degrees) } }
func moved(dx, dy float64) transform   { return func(s shape) shape { return s.move(dx, dy) } }
func placed(x, y, scale float64) transform {
	return func(s shape) shape { return s.place(x, y, scale) }
}
