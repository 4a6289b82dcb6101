package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A mark is a small picture that tells of something to come: an arrow, a blow, a skull.
type mark struct {
	art     assets.Art
	facing  world.Dir // the art points north
	upright bool      // or is never turned
	tint    Tint
	area    Rect
}

// A markLayout finds each mark a place where it covers nothing.
type markLayout struct {
	taken []Rect
	marks []mark
	// crowdedOut counts the marks for which there was no place. Stepping through the turns shows them.
	crowdedOut int
}

const (
	smallMark = 0.24 // fits between any two fighters
	tinyMark  = 0.17 // for an edge that several marks share
)

// try puts m in an area, if that is free.
func (l *markLayout) try(m mark, area Rect) bool {
	if slices.ContainsFunc(l.taken, area.overlaps) {
		return false
	}
	m.area = area
	l.taken, l.marks = append(l.taken, area), append(l.marks, m)
	return true
}

// onEdge puts a mark across the edge between two cells, as large and as near its middle as there is room for.
func (l *markLayout) onEdge(m mark, edge Vec) {
	ahead, aside := toward(m.facing), toward(m.facing.Right())
	for _, try := range [...]struct {
		length, width float32
		lanes         []float32
	}{
		{0.52, 0.42, []float32{0}},
		{0.33, 0.3, []float32{0, 0.08, -0.08}},
		{smallMark, smallMark, []float32{0, 0.12, -0.12, 0.25, -0.25, 0.37, -0.37}},
		{tinyMark, tinyMark, []float32{0, 0.08, -0.08, 0.16, -0.16, 0.24, -0.24, 0.32, -0.32, 0.41, -0.41}},
	} {
		size := ahead.Mul(try.length).Add(aside.Mul(try.width)).abs()
		for _, lane := range try.lanes {
			for _, along := range [...]float32{0.12, 0, 0.26, -0.12, 0.08, -0.08} {
				if l.try(m, around(edge.Add(ahead.Mul(along)).Add(aside.Mul(lane)), size)) {
					return
				}
			}
		}
	}
	l.crowdedOut++
}

// inCorner puts a mark at the top of a footprint, in a corner if it can.
func (l *markLayout) inCorner(m mark, foot Rect) {
	for _, size := range [...]float32{0.3, smallMark, tinyMark} {
		for x := foot.Max.X - size/2; x >= foot.Min.X; x -= size / 4 {
			if l.try(m, around(Vec{x, foot.Min.Y + min(smallMark-size/2, size/2)}, Vec{size, size})) {
				return
			}
		}
	}
	l.crowdedOut++
}

func drawMarks(out *List, marks []mark) List {
	start := len(*out)
	for _, m := range marks {
		if m.upright {
			m.facing = world.North
		}
		out.fit(m.art, 0, m.area, m.facing).Tint(m.tint)
	}
	return (*out)[start:]
}

// line draws a straight stroke.
func line(out *List, from, to Vec, width float32, tint Tint) {
	along := to.Sub(from)
	if length := along.steps(); length > 0 {
		across := Vec{-along.Y, along.X}.Mul(width / length)
		s := &out.Fill(Rect{}, tint)[0]
		s.Pos, s.Across, s.Down = from.Sub(across.Mul(0.5)), along, across
	}
}
