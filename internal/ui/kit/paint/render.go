package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

type gpuImage = *ebiten.Image

// quadsAtOnce is few enough that their vertices stay in the processor's cache while
// Ebitengine copies them. It joins the parts of a batch into one draw call again.
const quadsAtOnce = 128

// A Renderer draws canvases on a screen that is not cleared between frames.
type Renderer struct {
	screen   *ebiten.Image
	frame    int
	quads    []Quad
	batches  []batch
	vertices [4 * quadsAtOnce]ebiten.Vertex
	indices  []uint32
	upload   []byte
}

// Draw draws the canvas, unless the screen already shows it, and reports whether it did.
func (r *Renderer) Draw(screen *ebiten.Image, c *Canvas) (drawn bool) {
	if screen == r.screen && c.frame == r.frame {
		return false
	}
	r.frame = c.frame
	changed := screen != r.screen || !slices.Equal(r.batches, c.batches) || !slices.Equal(r.quads, c.quads)
	for _, b := range c.batches {
		changed = r.refresh(b.Texture) || changed
	}
	if !changed {
		return false
	}
	r.screen, r.quads, r.batches = screen, append(r.quads[:0], c.quads...), append(r.batches[:0], c.batches...)
	for b, quads := range c.Batches() {
		r.drawBatch(b, quads)
	}
	return true
}

// refresh uploads what has changed of a texture, and reports whether anything had.
func (r *Renderer) refresh(t *Texture) bool {
	if t.gpu == nil {
		// Ebitengine would pack an atlas of ours into one of its own, of four times the size.
		isAtlas := t.Pixels.Rect.Dx() >= atlasSide/2
		t.gpu = ebiten.NewImageWithOptions(t.Pixels.Rect, &ebiten.NewImageOptions{Unmanaged: isAtlas})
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
	if rowSize == t.Pixels.Stride {
		return t.Pixels.Pix[t.dirty.Min.Y*rowSize : t.dirty.Max.Y*rowSize]
	}
	r.upload = slices.Grow(r.upload[:0], rowSize*t.dirty.Dy())
	for y := t.dirty.Min.Y; y < t.dirty.Max.Y; y++ {
		r.upload = append(r.upload, t.Pixels.Pix[t.Pixels.PixOffset(t.dirty.Min.X, y):][:rowSize]...)
	}
	return r.upload
}

func (r *Renderer) drawBatch(b Brush, quads []Quad) {
	for i := uint32(len(r.indices) / 6 * 4); len(r.indices) < 6*quadsAtOnce; i += 4 {
		r.indices = append(r.indices, i, i+1, i+2, i+1, i+3, i+2)
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if b.Smooth {
		options.Filter = ebiten.FilterLinear
	}
	target := r.screen
	if !b.Scissor.Empty() {
		target = r.screen.RecyclableSubImage(b.Scissor)
		defer target.Recycle()
	}
	for part := range slices.Chunk(quads, quadsAtOnce) {
		for i := range part {
			q, v := &part[i], r.vertices[4*i:][:4]
			place(&v[0], q.Origin, q.Src.X, q.Src.Y, &q.Top)
			place(&v[1], q.Origin.Add(q.Across), q.Src.Right(), q.Src.Y, &q.Top)
			place(&v[2], q.Origin.Add(q.Down), q.Src.X, q.Src.Bottom(), &q.Bottom)
			place(&v[3], q.Origin.Add(q.Across).Add(q.Down), q.Src.Right(), q.Src.Bottom(), &q.Bottom)
		}
		target.DrawTriangles32(r.vertices[:4*len(part)], r.indices[:6*len(part)], b.Texture.gpu, &options)
	}
}

func place(v *ebiten.Vertex, p Point, srcX, srcY float32, c *Tint) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = p.X, p.Y, srcX, srcY
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c[0], c[1], c[2], c[3]
}
