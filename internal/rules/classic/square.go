// Package classic holds the little that the MS and Lynx engines do alike:
// numbering squares, carrying things, and writing traces.
package classic

import "marchingorder/internal/world"

// The size of the map.
const (
	Side       = world.ClassicSide
	NumSquares = Side * Side
)

// A Square is a cell's index in reading order (MS 1.1). From NumSquares
// upwards it is off the map.
type Square uint16

// SquareAt reads a place that a level's monster list or wiring names. Only the
// low bytes count, and all places east of the map are one square (MS 3.7).
func SquareAt(p world.Pos) Square {
	x, y := Square(uint8(p.X)), Square(uint8(p.Y))
	if x >= Side {
		return NumSquares
	}
	return y*Side + x
}

// OnMap reports whether s is one of the map's squares.
func (s Square) OnMap() bool { return s < NumSquares }

// Pos gives the square's coordinates.
func (s Square) Pos() world.Pos { return world.Pos{X: int(s % Side), Y: int(s / Side)} }

// Step gives the next square in direction d. It does not notice the map's edge.
func (s Square) Step(d world.Dir) Square { return s + Square(strides[d&7]) }

// Edges gives the directions in which a move from s would leave the map.
func (s Square) Edges() world.Sides { return edges[s%NumSquares] }

// AtEdge reports whether a move from s in direction d would leave the map.
func (s Square) AtEdge(d world.Dir) bool { return s.Edges().Has(d) }

// Towards gives the directions that lead from s to another, the
// better first. Either may be none (MS 9.5, Lynx 7.3).
func (s Square) Towards(to Square) (first, second world.Dir) {
	vertical, down := along(to.Pos().Y-s.Pos().Y, world.North, world.South)
	horizontal, across := along(to.Pos().X-s.Pos().X, world.West, world.East)
	if across > down {
		return horizontal, vertical
	}
	return vertical, horizontal
}

// along splits an offset on one axis into a direction and a distance.
func along(offset int, falling, rising world.Dir) (world.Dir, int) {
	switch {
	case offset < 0:
		return falling, -offset
	case offset > 0:
		return rising, offset
	}
	return world.NoDir, 0
}

// strides has a power of two for its length, so that Step needs no bounds check.
var strides = [8]int16{world.North: -Side, world.East: 1, world.South: Side, world.West: -1}

var edges = func() (sides [NumSquares]world.Sides) {
	for i := range Side {
		sides[i] |= world.SideNorth
		sides[NumSquares-1-i] |= world.SideSouth
		sides[i*Side] |= world.SideWest
		sides[i*Side+Side-1] |= world.SideEast
	}
	return sides
}()
