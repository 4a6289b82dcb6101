package film

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"marchingorder/internal/scene"
)

// patchSide is the width in pixels of the squares that are painted again when anything in them changes.
const patchSide = 32

// A canvas paints frame after frame. It paints each sprite once and copies it from
// then on, and leaves alone each patch that has the sprites it had.
type canvas struct {
	tileset *scene.Tileset
	stamps  map[stampKey]*stamp
	stored  int // pixels in them

	across      int // patches
	now, before [][]impression
	painted     int // patches of this frame

	patch   *image.RGBA
	palette palette
	indexed *image.Gray     // the picture, as indexes into the palette
	changed image.Rectangle // by this frame
}

// A stamp is a sprite at its size in pixels.
type stamp struct {
	sprite scene.Sprite
	bounds image.Rectangle
	image  *image.RGBA // once it has been needed
	opaque bool
}

// An impression is a stamp in its place, cut to an area.
type impression struct {
	stamp *stamp
	at    image.Point
	area  image.Rectangle
}

func newCanvas(size image.Point, tileset *scene.Tileset) *canvas {
	across, down := (size.X+patchSide-1)/patchSide, (size.Y+patchSide-1)/patchSide
	return &canvas{
		tileset: tileset, stamps: map[stampKey]*stamp{}, across: across,
		now: make([][]impression, across*down), before: make([][]impression, across*down),
		patch: image.NewRGBA(image.Rect(0, 0, patchSide, patchSide)), indexed: image.NewGray(image.Rectangle{Max: size}),
	}
}

// begin starts a frame with nothing in it.
func (c *canvas) begin() {
	const mostPixels, mostStamps = 8 << 20, 50_000
	if c.stored > mostPixels || len(c.stamps) > mostStamps {
		clear(c.stamps)
		c.stored = 0
	}
	c.now, c.before, c.painted, c.changed = c.before, c.now, 0, image.Rectangle{}
	for i := range c.now {
		c.now[i] = c.now[i][:0]
	}
}

// place adds the sprites that are in a view to an area of the frame.
func (c *canvas) place(sprites scene.List, view scene.Rect, area image.Rectangle) {
	scale := float32(area.Dx()) / view.Size().X
	shift := area.Min.Sub(wholePixels(view.Min.Mul(scale).Add(scene.Vec{X: 0.5, Y: 0.5})))
	for _, s := range sprites {
		// A quarter of a pixel is fine enough, and lets a sprite that moves use few stamps.
		pos := quarters(s.Pos.Mul(scale))
		at := wholePixels(pos)
		s.Pos, s.Across, s.Down = pos.Sub(scene.Vec{X: float32(at.X), Y: float32(at.Y)}), s.Across.Mul(scale), s.Down.Mul(scale)
		im := impression{stamp: c.stampOf(s), at: at.Add(shift)}
		if im.area = im.stamp.bounds.Add(im.at).Intersect(area); im.area.Empty() {
			continue
		}
		for y := im.area.Min.Y / patchSide; y*patchSide < im.area.Max.Y; y++ {
			for x := im.area.Min.X / patchSide; x*patchSide < im.area.Max.X; x++ {
				c.now[y*c.across+x] = append(c.now[y*c.across+x], im)
			}
		}
	}
}

func wholePixels(v scene.Vec) image.Point {
	return image.Pt(int(math.Floor(float64(v.X))), int(math.Floor(float64(v.Y))))
}

func quarters(v scene.Vec) scene.Vec {
	return scene.Vec{X: float32(math.Round(float64(v.X*4))) / 4, Y: float32(math.Round(float64(v.Y*4))) / 4}
}

// A stampKey is a sprite in whole numbers, which hash far quicker, and count as one two sprites that look the same.
type stampKey [14]int32

func keyOf(s scene.Sprite) (key stampKey) {
	for i, v := range [len(key)]float32{
		s.Src.Min.X, s.Src.Min.Y, s.Src.Max.X, s.Src.Max.Y, s.Pos.X, s.Pos.Y,
		s.Across.X, s.Across.Y, s.Down.X, s.Down.Y, s.Tint.R * 8, s.Tint.G * 8, s.Tint.B * 8, s.Tint.A * 8,
	} {
		key[i] = int32(v * 16)
	}
	return key
}

func (c *canvas) stampOf(s scene.Sprite) *stamp {
	key := keyOf(s)
	st := c.stamps[key]
	if st == nil {
		least, most := s.Pos, s.Pos
		for _, corner := range s.Corners() {
			least = scene.Vec{X: min(least.X, corner.Dst.X), Y: min(least.Y, corner.Dst.Y)}
			most = scene.Vec{X: max(most.X, corner.Dst.X), Y: max(most.Y, corner.Dst.Y)}
		}
		middle := scene.Vec{X: 0.5, Y: 0.5} // a sprite covers the pixels whose middles are in it
		st = &stamp{sprite: s, bounds: image.Rectangle{wholePixels(least.Add(middle).Sub(middle.Mul(0.1))), wholePixels(most.Add(middle))}}
		c.stamps[key] = st
	}
	return st
}

// paint paints a slice of the frame, and reports whether that was the last.
func (c *canvas) paint() (done bool) {
	const patchesInASlice = 24
	for n := 0; n < patchesInASlice && c.painted < len(c.now); c.painted++ {
		if i := c.painted; !slices.Equal(c.now[i], c.before[i]) {
			corner := image.Pt(i%c.across, i/c.across).Mul(patchSide)
			c.paintPatch(c.now[i], image.Rect(0, 0, patchSide, patchSide).Add(corner).Intersect(c.indexed.Rect))
			n++
		}
	}
	return c.painted == len(c.now)
}

func (c *canvas) paintPatch(impressions []impression, r image.Rectangle) {
	clear(c.patch.Pix)
	for _, im := range impressions {
		st, op := im.stamp, draw.Over
		if st.image == nil {
			view := scene.Rect{Min: vec(st.bounds.Min), Max: vec(st.bounds.Max)}
			st.image = scene.Paint(scene.List{st.sprite}, c.tileset, view, 1)
			st.opaque, c.stored = st.image.Opaque(), c.stored+len(st.image.Pix)/4
		}
		if st.opaque {
			op = draw.Src
		}
		part := im.area.Intersect(r)
		draw.Draw(c.patch, part.Sub(r.Min), st.image, part.Min.Sub(im.at).Sub(st.bounds.Min), op)
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from, to := c.patch.Pix[(y-r.Min.Y)*c.patch.Stride:], c.indexed.Pix[c.indexed.PixOffset(r.Min.X, y):][:r.Dx()]
		for x := range to {
			to[x] = c.palette.index(from[4*x], from[4*x+1], from[4*x+2])
		}
	}
	c.changed = c.changed.Union(r)
}

func vec(p image.Point) scene.Vec { return scene.Vec{X: float32(p.X), Y: float32(p.Y)} }
