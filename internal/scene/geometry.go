package scene

import (
	"math"

	"marchingorder/internal/world"
)

// A Vec is a point or a displacement, with Y down.
type Vec struct{ X, Y float32 }

// At gives the top left corner of a cell.
func At(p world.Pos) Vec { return Vec{float32(p.X), float32(p.Y)} }

// Add gives the sum of v and w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub gives v less w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul scales v.
func (v Vec) Mul(by float32) Vec { return Vec{v.X * by, v.Y * by} }

// Lerp gives the point that is the fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t float32) Vec { return v.Add(w.Sub(v).Mul(t)) }

// steps gives the length of v along the grid.
func (v Vec) steps() float32 { return max(v.X, -v.X) + max(v.Y, -v.Y) }

// nearest gives the cell whose top left corner is nearest to v.
func (v Vec) nearest() world.Pos { return world.Pos{X: floor(v.X + 0.5), Y: floor(v.Y + 0.5)} }

// toward gives a step of one cell.
func toward(d world.Dir) Vec { return At(world.Pos{}.Step(d)) }

// bearing gives the unit vector so many turns clockwise from north.
func bearing(turns float32) Vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return Vec{float32(sin), float32(-cos)}
}

// quarters counts the quarter turns clockwise from north to d. NoDir counts as north.
func quarters(d world.Dir) int { return int(max(d, world.North) - world.North) }

func floor(x float32) int { return int(math.Floor(float64(x))) }

// A Rect is the area from Min up to Max.
type Rect struct{ Min, Max Vec }

// Whole gives the area of a map.
func Whole(width, height int) Rect { return Rect{Max: Vec{float32(width), float32(height)}} }

// Size gives the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// reaches reports whether something drawn for the cell at v might show in r.
// Hats and effects overhang their cells.
func (r Rect) reaches(v Vec) bool {
	return v.X > r.Min.X-2 && v.Y > r.Min.Y-2 && v.X < r.Max.X+1 && v.Y < r.Max.Y+1
}

// around gives the area of that size whose middle is at centre.
func around(centre, size Vec) Rect { return Rect{centre.Sub(size.Mul(0.5)), centre.Add(size.Mul(0.5))} }

// Centre gives the middle of r.
func (r Rect) Centre() Vec { return r.Min.Lerp(r.Max, 0.5) }

// overlaps reports whether two areas share more than an edge.
func (r Rect) overlaps(s Rect) bool {
	const slack = 0.001
	return r.Min.X+slack < s.Max.X && s.Min.X+slack < r.Max.X && r.Min.Y+slack < s.Max.Y && s.Min.Y+slack < r.Max.Y
}

func (v Vec) abs() Vec { return Vec{max(v.X, -v.X), max(v.Y, -v.Y)} }

// Union gives the least area that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{Vec{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Vec{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Intersect gives the area that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{Vec{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)}, Vec{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)}}
}

// Grow moves every edge of r outward.
func (r Rect) Grow(by float32) Rect { return Rect{r.Min.Sub(Vec{by, by}), r.Max.Add(Vec{by, by})} }
