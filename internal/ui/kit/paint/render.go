package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

type gpuImage = *ebiten.Image

// A Renderer draws canvases on a screen that is not cleared between frames.
type Renderer struct {
	screen   *ebiten.Image
	quads    []quad
	batches  []batch
	vertices []ebiten.Vertex
	indices  []uint32
	upload   []byte
}

// Draw draws the canvas, unless the screen already shows it.
func (r *Renderer) Draw(screen *ebiten.Image, c *Canvas) {
	changed := screen != r.screen || !slices.Equal(r.batches, c.batches) || !slices.Equal(r.quads, c.quads)
	for _, b := range c.batches {
		changed = r.refresh(b.texture) || changed
	}
	if !changed {
		return
	}
	r.screen, r.quads, r.batches = screen, append(r.quads[:0], c.quads...), append(r.batches[:0], c.batches...)
	start := 0
	for _, b := range c.batches {
		r.drawBatch(b, c.quads[start:b.end])
		start = b.end
	}
}

// refresh uploads what has changed of a texture, and reports whether anything had.
func (r *Renderer) refresh(t *Texture) bool {
	if t.gpu == nil {
		t.gpu = ebiten.NewImage(t.pixels.Rect.Dx(), t.pixels.Rect.Dy())
	}
	if t.dirty.Empty() {
		return false
	}
	part := t.gpu.RecyclableSubImage(t.dirty)
	part.WritePixels(r.dirtyPixels(t))
	part.Recycle()
	t.dirty = image.Rectangle{}
	return true
}

// dirtyPixels gives the changed part of a texture, with no gaps between its rows.
func (r *Renderer) dirtyPixels(t *Texture) []byte {
	rowSize := 4 * t.dirty.Dx()
	if rowSize == t.pixels.Stride {
		return t.pixels.Pix[t.dirty.Min.Y*rowSize : t.dirty.Max.Y*rowSize]
	}
	r.upload = slices.Grow(r.upload[:0], rowSize*t.dirty.Dy())
	for y := t.dirty.Min.Y; y < t.dirty.Max.Y; y++ {
		r.upload = append(r.upload, t.pixels.Pix[t.pixels.PixOffset(t.dirty.Min.X, y):][:rowSize]...)
	}
	return r.upload
}

func (r *Renderer) drawBatch(b batch, quads []quad) {
	r.vertices = r.vertices[:0]
	for _, q := range quads {
		r.vertices = append(r.vertices,
			vertex(q.origin, q.src.X, q.src.Y, q.top),
			vertex(q.origin.Add(q.across), q.src.Right(), q.src.Y, q.top),
			vertex(q.origin.Add(q.down), q.src.X, q.src.Bottom(), q.bottom),
			vertex(q.origin.Add(q.across).Add(q.down), q.src.Right(), q.src.Bottom(), q.bottom))
	}
	for i := uint32(len(r.indices) / 6 * 4); len(r.indices) < 6*len(quads); i += 4 {
		r.indices = append(r.indices, i, i+1, i+2, i+1, i+3, i+2)
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if b.smooth {
		options.Filter = ebiten.FilterLinear
	}
	target := r.screen
	if !b.scissor.Empty() {
		target = r.screen.RecyclableSubImage(b.scissor)
		defer target.Recycle()
	}
	target.DrawTriangles32(r.vertices, r.indices[:6*len(quads)], b.texture.gpu, &options)
}

func vertex(p Point, u, v float32, c Tint) ebiten.Vertex {
	return ebiten.Vertex{DstX: p.X, DstY: p.Y, SrcX: u, SrcY: v, ColorR: c[0], ColorG: c[1], ColorB: c[2], ColorA: c[3]}
}
