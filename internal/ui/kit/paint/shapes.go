package paint

// maxRadius keeps a corner's mask small, in pixels.
const maxRadius = 250

// Fill paints a rectangle.
func (c *Canvas) Fill(r Rect, color Color) { c.Gradient(r, color, color) }

// Gradient paints a rectangle that shades from top to bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Color) {
	c.blit(c.atlas.texture, false, c.atlas.solid, c.pixels(r), top, bottom)
}

// Round paints a rectangle with rounded corners.
func (c *Canvas) Round(r Rect, radius float32, color Color) { c.rounded(r, radius, 0, color) }

// Outline paints a line of that width just inside a rounded rectangle.
func (c *Canvas) Outline(r Rect, radius, width float32, color Color) {
	c.rounded(r, radius, max(1, Round(width*c.scale)), color)
}

// Disc paints a filled circle.
func (c *Canvas) Disc(center Point, radius float32, color Color) {
	side := c.Snap(2 * radius)
	c.Round(Around(center, side, side), radius, color)
}

// Ring paints a circle's edge.
func (c *Canvas) Ring(center Point, radius, width float32, color Color) {
	side := c.Snap(2 * radius)
	c.Outline(Around(center, side, side), radius, width, color)
}

func (c *Canvas) rounded(r Rect, radius, line float32, color Color) {
	dst := c.pixels(r)
	if dst.Intersect(c.clip).Empty() {
		return
	}
	n := int32(min(max(Round(radius*c.scale), line), dst.W/2, dst.H/2, maxRadius))
	square := radius == 0
	key := maskKey{cornerMask, n, int32(line), 0}
	if square {
		key.b = 1
	}
	m, ok := c.atlas.masks[key]
	if !ok {
		m = c.atlas.add(key, int(2*n+1), int(2*n+1), Point{}, func(p Point) float32 {
			d := fromMiddle(p, n)
			depth := float32(n) - d.Len()
			switch {
			case d == Point{} && line == 0:
				return 1
			case square:
				depth = float32(n) - max(d.X, d.Y)
			}
			if line == 0 {
				return depth + 0.5
			}
			return min(depth, line-depth) + 0.5
		})
	}
	c.nineSlice(m, dst, float32(n), line == 0, color)
}

// fromMiddle measures from the middle pixel of a mask whose corners are n wide.
func fromMiddle(p Point, n int32) Point {
	mid := float32(n) + 0.5
	return Point{max(p.X-mid, mid-p.X, 0.5) - 0.5, max(p.Y-mid, mid-p.Y, 0.5) - 0.5}
}

// Shadow paints a soft rectangle that fades out over blur on each side of r's edge.
func (c *Canvas) Shadow(r Rect, blur float32, color Color) {
	dst := c.pixels(r.Inset(-blur))
	n := int32(Clamp(min(Round(2*blur*c.scale), dst.W/2, dst.H/2), 1, maxRadius))
	key := maskKey{kind: shadowMask, size: n}
	m, ok := c.atlas.masks[key]
	if !ok {
		m = c.atlas.add(key, int(2*n+1), int(2*n+1), Point{}, func(p Point) float32 {
			t := Clamp(1-fromMiddle(p, n).Len()/float32(n), 0, 1)
			return t * t * (3 - 2*t)
		})
	}
	c.nineSlice(m, dst, float32(n), true, color)
}

// nineSlice keeps a mask's corners as they are, and stretches its middle pixel.
func (c *Canvas) nineSlice(m mask, dst Rect, n float32, middle bool, color Color) {
	if m.src.Empty() {
		return
	}
	srcAt, srcLen := [3]float32{0, n + 0.25, n + 1}, [3]float32{n, 0.5, n}
	xs, ys := [4]float32{0, n, dst.W - n, dst.W}, [4]float32{0, n, dst.H - n, dst.H}
	for j := range 3 {
		for i := range 3 {
			if middle || i != 1 || j != 1 {
				c.blit(c.atlas.texture, false,
					Rect{m.src.X + srcAt[i], m.src.Y + srcAt[j], srcLen[i], srcLen[j]},
					Rect{dst.X + xs[i], dst.Y + ys[j], xs[i+1] - xs[i], ys[j+1] - ys[j]}, color, color)
			}
		}
	}
}

// Line paints a straight line with smooth sides and square ends.
func (c *Canvas) Line(from, to Point, width float32, color Color) {
	a, b, seen := clipLine(c.pixel(from), c.pixel(to), c.clip)
	along := b.Sub(a)
	if !seen || along == (Point{}) {
		return
	}
	n := int32(Clamp(Round(width*c.scale), 1, maxRadius))
	key := maskKey{kind: solidMask, size: n}
	m, ok := c.atlas.masks[key]
	if !ok {
		m = c.atlas.add(key, 3, int(n), Point{}, func(Point) float32 { return 1 })
	}
	// The mask's clear border, drawn with it, is what smooths the sides.
	side := Point{-along.Y, along.X}.Mul(float32(n+1) / along.Len())
	c.add(Brush{Texture: c.atlas.texture, Smooth: true}, Quad{a.Sub(side.Mul(0.5)), along, side, m.src.InsetXY(1, -0.5), color.Tint(), color.Tint()})
}

// Arrow paints a line with a head at its end.
func (c *Canvas) Arrow(from, to Point, width float32, color Color) {
	back := from.Sub(to)
	if back == (Point{}) {
		return
	}
	back = back.Mul(3 * width / back.Len())
	side := Point{-back.Y, back.X}.Mul(0.7)
	c.Line(from, to, width, color)
	c.Line(to, to.Add(back).Add(side), width, color)
	c.Line(to, to.Add(back).Sub(side), width, color)
}

// clipLine cuts a segment to r, by Liang and Barsky's method.
func clipLine(a, b Point, r Rect) (from, to Point, seen bool) {
	d := b.Sub(a)
	enter, leave := float32(0), float32(1)
	for _, edge := range [4][2]float32{{-d.X, a.X - r.X}, {d.X, r.Right() - a.X}, {-d.Y, a.Y - r.Y}, {d.Y, r.Bottom() - a.Y}} {
		switch towards, room := edge[0], edge[1]; {
		case towards < 0:
			enter = max(enter, room/towards)
		case towards > 0:
			leave = min(leave, room/towards)
		case room < 0:
			return a, b, false
		}
	}
	return a.Add(d.Mul(enter)), a.Add(d.Mul(leave)), enter < leave
}

// EdgedArrow draws an arrow with an edge of another colour, so that it shows on any ground.
func (c *Canvas) EdgedArrow(from, to Point, width float32, color, edge Color) {
	back := from.Sub(to)
	if back.Len() == 0 {
		return
	}
	back = back.Mul(2 * width / back.Len())
	aside := Pt(-back.Y, back.X).Mul(0.85)
	for i, ink := range [...]Color{edge, color} {
		for _, end := range [...]Point{from, to.Add(back).Add(aside), to.Add(back).Sub(aside)} {
			c.Line(end, to, width+2.5*float32(1-i), ink)
		}
	}
}
