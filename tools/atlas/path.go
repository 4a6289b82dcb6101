package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// curveSteps is the number of straight pieces that stand in for a curve.
const curveSteps = 8

// trace flattens a path written as in SVG, with the commands M, L, Q and C.
// Paths are written in this program, so a bad one panics.
func trace(path string) [][]point {
	var lines [][]point
	for path != "" {
		end := 1 + strings.IndexAny(path[1:]+"M", "MLQC")
		command, points := path[0], parsePoints(path[1:end])
		path = path[end:]
		if command == 'M' {
			lines = append(lines, points)
			continue
		}
		last := &lines[len(lines)-1]
		switch command {
		case 'L':
			*last = append(*last, points...)
		case 'Q':
			*last = appendCurves(*last, points, 2)
		case 'C':
			*last = appendCurves(*last, points, 3)
		}
	}
	return lines
}

func parsePoints(text string) []point {
	var points []point
	for pair := range slices.Chunk(strings.Fields(text), 2) {
		x, errX := strconv.ParseFloat(pair[0], 64)
		y, errY := strconv.ParseFloat(pair[len(pair)-1], 64)
		if errX != nil || errY != nil || len(pair) != 2 {
			panic(fmt.Sprintf("%q is not a list of points", text))
		}
		points = append(points, point{x, y})
	}
	return points
}

// appendCurves continues a line with Bézier curves of the given degree.
func appendCurves(line, controls []point, degree int) []point {
	for curve := range slices.Chunk(controls, degree) {
		start := line[len(line)-1]
		for step := 1.0; step <= curveSteps; step++ {
			t, p := step/curveSteps, append([]point{start}, curve...)
			for n := len(p) - 1; n > 0; n-- {
				for i := range n {
					p[i] = point{p[i].x + (p[i+1].x-p[i].x)*t, p[i].y + (p[i+1].y-p[i].y)*t}
				}
			}
			line = append(line, p[0])
		}
	}
	return line
}

// distanceToLine measures from x, y to the nearest piece of a line of one or more points.
func distanceToLine(line []point, x, y float64) float64 {
	nearest, a := math.Inf(1), line[0]
	for _, b := range line {
		ex, ey, px, py := b.x-a.x, b.y-a.y, x-a.x, y-a.y
		if along, whole := px*ex+py*ey, ex*ex+ey*ey; along >= whole {
			px, py = px-ex, py-ey
		} else if along > 0 {
			px, py = px-ex*along/whole, py-ey*along/whole
		}
		if d := px*px + py*py; d < nearest {
			nearest = d
		}
		a = b
	}
	return math.Sqrt(nearest)
}

func polygon(points []point) shape {
	closed := append(slices.Clone(points), points[0])
	return shape{func(x, y float64) float64 {
		d := distanceToLine(closed, x, y)
		for i, a := range points {
			if b := closed[i+1]; (a.y > y) != (b.y > y) && x < a.x+(y-a.y)*(b.x-a.x)/(b.y-a.y) {
				d = -d
			}
		}
		return d
	}, boundsOf(points...)}
}

// polyline is a line with round ends.
func polyline(width float64, points ...point) shape {
	return shape{func(x, y float64) float64 { return distanceToLine(points, x, y) - width/2 }, boundsOf(points...).grow(width / 2)}
}

// area is the inside of a path.
func area(path string) shape {
	var parts []shape
	for _, points := range trace(path) {
		parts = append(parts, polygon(points))
	}
	return union(parts...)
}

// line is a path drawn with a round pen. A lone M is a dot.
func line(width float64, path string) shape {
	var parts []shape
	for _, points := range trace(path) {
		parts = append(parts, polyline(width, points...))
	}
	return union(parts...)
}
