package paint

import (
	"strconv"
	"strings"
)

// An Icon is a drawing on a grid of 24 by 24, made afresh for each size so that
// it is always crisp. It is a list of strokes with semicolons between:
//
//	line x y x y ...       an open line
//	fill x y x y ...       a filled polygon
//	arc x y r from to      part of a circle, in degrees clockwise from east
//	disc x y r             a filled circle
//	hole x y r             a circle cut out of what came before
type Icon string

const (
	iconGrid = 24
	iconPen  = 1.25 // half a line's width
)

// Icon draws an icon as large as fits in the middle of r.
func (c *Canvas) Icon(icon Icon, r Rect, color Color) {
	size := min(Round(min(r.W, r.H)*c.scale), 2*maxRadius)
	if icon == "" || size < 1 {
		return
	}
	id, ok := c.atlas.icons[icon]
	if !ok {
		id = int32(len(c.atlas.icons))
		c.atlas.icons[icon] = id
	}
	key := maskKey{iconMask, int32(size), id, 0}
	m, ok := c.atlas.masks[key]
	if !ok {
		strokes, k := icon.strokes(), size/iconGrid
		m = c.atlas.add(key, int(size), int(size), Point{}, func(p Point) float32 {
			return 0.5 - k*distance(strokes, p.Mul(1/k))
		})
	}
	center := c.pixel(r.Center())
	c.stamp(m, Round(center.X-size/2), Round(center.Y-size/2), color)
}

type stroke struct {
	points       []Point
	radius       float32
	filled, hole bool
}

func (icon Icon) strokes() []stroke {
	var strokes []stroke
	for part := range strings.SplitSeq(string(icon), ";") {
		verb, rest, _ := strings.Cut(strings.TrimSpace(part), " ")
		var n []float32
		for word := range strings.FieldsSeq(rest) {
			v, _ := strconv.ParseFloat(word, 32) // icons are constants, so a slip shows at once
			n = append(n, float32(v))
		}
		s := stroke{radius: iconPen, filled: verb == "fill", hole: verb == "hole"}
		switch verb {
		case "disc", "hole":
			s.points, s.radius = []Point{{n[0], n[1]}}, n[2]
		case "arc":
			const pieces = 24
			for i := range pieces + 1 {
				turn := (n[3] + (n[4]-n[3])*float32(i)/pieces) / 360
				s.points = append(s.points, Point{n[0] + n[2]*Wave(turn+0.25), n[1] + n[2]*Wave(turn)})
			}
		default:
			for i := 0; i+1 < len(n); i += 2 {
				s.points = append(s.points, Point{n[i], n[i+1]})
			}
		}
		if s.filled {
			s.points, s.radius = append(s.points, s.points[0]), iconPen*0.7
		}
		strokes = append(strokes, s)
	}
	return strokes
}

// distance gives how far p is outside the drawing; inside, it is negative.
func distance(strokes []stroke, p Point) float32 {
	nearest := float32(iconGrid)
	for _, s := range strokes {
		if d := s.distance(p); s.hole {
			nearest = max(nearest, -d)
		} else {
			nearest = min(nearest, d)
		}
	}
	return nearest
}

func (s stroke) distance(p Point) float32 {
	nearest, inside := p.Sub(s.points[0]).Len(), false
	for i, b := range s.points[1:] {
		a := s.points[i]
		edge := b.Sub(a)
		t := Clamp(p.Sub(a).dot(edge)/max(edge.dot(edge), 1e-6), 0, 1)
		nearest = min(nearest, p.Sub(a.Add(edge.Mul(t))).Len())
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+edge.X*(p.Y-a.Y)/edge.Y {
			inside = !inside
		}
	}
	if s.filled && inside {
		nearest = -nearest
	}
	return nearest - s.radius
}
