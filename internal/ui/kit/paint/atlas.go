package paint

import "image"

const atlasSide = 2048

type maskKind uint8

const (
	solidMask maskKind = iota
	glyphMask
	cornerMask
	shadowMask
	iconMask
)

// A maskKey names a white shape, made for one size in pixels.
type maskKey struct {
	kind       maskKind
	size, a, b int32
}

type mask struct {
	src    Rect
	offset Point // of a glyph, from the pen
}

// An atlas holds every glyph, corner and icon in use, packed on shelves, so
// that panels and text go in one draw call.
type atlas struct {
	texture *Texture
	masks   map[maskKey]mask
	icons   map[Icon]int32
	solid   Rect
	pen     image.Point
	shelf   int  // the height of the shelf being filled
	full    bool // something did not fit, so the next frame starts afresh
}

func newAtlas() atlas {
	a := atlas{
		texture: &Texture{Pixels: image.NewRGBA(image.Rect(0, 0, atlasSide, atlasSide))},
		masks:   map[maskKey]mask{},
		icons:   map[Icon]int32{},
	}
	a.reset()
	return a
}

func (a *atlas) reset() {
	clear(a.masks)
	a.pen, a.shelf, a.full = image.Point{}, 0, false
	a.solid = a.add(maskKey{kind: solidMask}, 4, 4, Point{}, func(Point) float32 { return 1 }).src.Inset(1)
}

// add makes a mask from its coverage at the centre of each pixel, with a clear border.
func (a *atlas) add(key maskKey, w, h int, offset Point, coverage func(Point) float32) mask {
	if a.pen.X+w+2 > atlasSide {
		a.pen, a.shelf = image.Pt(0, a.pen.Y+a.shelf), 0
	}
	box := image.Rect(0, 0, w+2, h+2).Add(a.pen)
	if !box.In(a.texture.Bounds()) {
		a.full = true
		return mask{}
	}
	a.pen.X, a.shelf = box.Max.X, max(a.shelf, h+2)
	for y := -1; y <= h; y++ {
		row := a.texture.Pixels.Pix[a.texture.Pixels.PixOffset(box.Min.X, box.Min.Y+1+y):][:4*(w+2)]
		clear(row)
		for x := 0; x < w && y >= 0 && y < h; x++ {
			v := uint8(255*Clamp(coverage(Point{float32(x) + 0.5, float32(y) + 0.5}), 0, 1) + 0.5)
			row[4*x+4], row[4*x+5], row[4*x+6], row[4*x+7] = v, v, v, v
		}
	}
	a.texture.Touch(box)
	m := mask{rectOf(box.Inset(1)), offset}
	a.masks[key] = m
	return m
}

// stamp draws a mask with its top left at a pixel.
func (c *Canvas) stamp(m mask, x, y float32, color Color) {
	c.blit(c.atlas.texture, false, m.src, Rect{x + m.offset.X, y + m.offset.Y, m.src.W, m.src.H}, color, color)
}
