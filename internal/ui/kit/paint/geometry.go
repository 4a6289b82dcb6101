package paint

import "math"

// A Point is a position or a distance, in canvas units.
type Point struct{ X, Y float32 }

// Pt is shorthand for a Point.
func Pt(x, y float32) Point { return Point{x, y} }

// Add gives p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub gives p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul gives p scaled by k.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Len gives the distance from the origin.
func (p Point) Len() float32 { return float32(math.Sqrt(float64(p.dot(p)))) }

func (p Point) dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

// A Rect is a rectangle in canvas units. Layouts are made by cutting pieces off one.
type Rect struct{ X, Y, W, H float32 }

// XYWH is shorthand for a Rect.
func XYWH(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around gives the rectangle of that size whose centre is p.
func Around(p Point, w, h float32) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right gives the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom gives the y of the bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center gives the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.Right() && p.Y < r.Bottom()
}

// Intersect gives what r and s share, which may be Empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Inset moves every edge inwards by d.
func (r Rect) Inset(d float32) Rect { return r.InsetXY(d, d) }

// InsetXY moves the side edges inwards by dx, and the others by dy.
func (r Rect) InsetXY(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Move shifts r.
func (r Rect) Move(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Centered gives a rectangle in the middle of r, of that size or as much as fits.
func (r Rect) Centered(w, h float32) Rect { return Around(r.Center(), min(w, r.W), min(h, r.H)) }

// Fit gives the largest rectangle in the middle of r that has the shape w by h.
func (r Rect) Fit(w, h float32) Rect {
	k := min(r.W/w, r.H/h)
	return Around(r.Center(), w*k, h*k)
}

// CutTop removes a strip from the top of r and returns it.
func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom of r and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left of r and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right of r and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column gives the ith of n equal columns, with a gap between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	pitch := (r.W + gap) / float32(n)
	return Rect{r.X + pitch*float32(i), r.Y, pitch - gap, r.H}
}

// Row gives the ith of n equal rows, with a gap between them.
func (r Rect) Row(i, n int, gap float32) Rect {
	pitch := (r.H + gap) / float32(n)
	return Rect{r.X, r.Y + pitch*float32(i), r.W, pitch - gap}
}

// Clamp holds v between lo and hi. If they cross, lo wins.
func Clamp[T int | float32](v, lo, hi T) T { return max(lo, min(v, hi)) }

// Ease slows a progress from 0 to 1 towards its end.
func Ease(t float32) float32 {
	t = 1 - Clamp(t, 0, 1)
	return 1 - t*t*t
}

// Wave gives a sine wave with a period of 1.
func Wave(t float32) float32 { return float32(math.Sin(2 * math.Pi * float64(t))) }

// Round gives the nearest whole number.
func Round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// A Color is red, green, blue and straight alpha, written 0xRRGGBBAA.
type Color uint32

// White leaves a picture as it is, when used as a tint.
const (
	White Color = 0xffffffff
	Black Color = 0x000000ff
)

// Alpha makes c more transparent: 1 leaves it alone.
func (c Color) Alpha(a float32) Color { return c&^0xff | Color(float32(c&0xff)*Clamp(a, 0, 1)+0.5) }

// Mix gives the colour t of the way from c to d.
func (c Color) Mix(d Color, t float32) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float32(c>>shift&0xff), float32(d>>shift&0xff)
		mixed |= Color(from+(to-from)*Clamp(t, 0, 1)+0.5) << shift
	}
	return mixed
}

// A Tint scales a picture's red, green, blue and alpha, premultiplied.
type Tint [4]float32

// Tint gives the tint that turns white into c.
func (c Color) Tint() Tint {
	a := float32(c&0xff) / 255
	k := a / 255
	return Tint{float32(c>>24) * k, float32(c>>16&0xff) * k, float32(c>>8&0xff) * k, a}
}
