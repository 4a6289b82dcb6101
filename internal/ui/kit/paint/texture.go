package paint

import "image"

// A Texture is a picture that quads are cut from.
type Texture struct {
	Pixels *image.RGBA
	dirty  image.Rectangle
	gpu    gpuImage
	half   *Texture
}

// NewTexture wraps an image whose top left is 0,0.
func NewTexture(pixels *image.RGBA) *Texture { return &Texture{Pixels: pixels, dirty: pixels.Rect} }

// Bounds gives the whole of the texture.
func (t *Texture) Bounds() image.Rectangle { return t.Pixels.Rect }

// Touch says that the image has changed within r.
func (t *Texture) Touch(r image.Rectangle) { t.dirty = t.dirty.Union(r) }

// Half gives the texture at half its size, for drawing small without shimmer.
// It is made once, so it does not follow Touch.
func (t *Texture) Half() *Texture {
	if t.half == nil {
		small := image.NewRGBA(image.Rectangle{Max: t.Pixels.Rect.Max.Div(2)})
		for y := range small.Rect.Dy() {
			row, upper, lower := small.Pix[y*small.Stride:][:small.Stride], t.Pixels.Pix[2*y*t.Pixels.Stride:], t.Pixels.Pix[(2*y+1)*t.Pixels.Stride:]
			for i := range row {
				at := i + i&^3
				row[i] = uint8((int(upper[at]) + int(upper[at+4]) + int(lower[at]) + int(lower[at+4]) + 2) / 4)
			}
		}
		t.half = NewTexture(small)
	}
	return t.half
}

// Shared gives the one texture for an image that lasts as long as the game, such as an atlas.
func (c *Canvas) Shared(pixels *image.RGBA) *Texture {
	if c.shared[pixels] == nil {
		c.shared[pixels] = NewTexture(pixels)
	}
	return c.shared[pixels]
}
