// Package painttest looks at a canvas with no graphics card.
package painttest

import (
	"image"

	"marchingorder/internal/ui/kit/paint"
)

// Snapshot paints the frame as a paint.Renderer would.
func Snapshot(c *paint.Canvas) *image.RGBA {
	size := c.Bounds()
	out := image.NewRGBA(image.Rect(0, 0, int(paint.Round(size.W*c.Scale())), int(paint.Round(size.H*c.Scale()))))
	for b, quads := range c.Batches() {
		for _, q := range quads {
			rasterize(out, b, q)
		}
	}
	return out
}

// DrawCalls gives the number of draw calls that the frame needs.
func DrawCalls(c *paint.Canvas) (n int) {
	for range c.Batches() {
		n++
	}
	return n
}

func rasterize(out *image.RGBA, b paint.Brush, q paint.Quad) {
	var box image.Rectangle
	for _, p := range [4]paint.Point{{}, q.Across, q.Down, q.Across.Add(q.Down)} {
		p = p.Add(q.Origin)
		box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(p.X), int(p.Y))))
	}
	box = box.Intersect(out.Rect)
	if !b.Scissor.Empty() {
		box = box.Intersect(b.Scissor)
	}
	area := q.Across.X*q.Down.Y - q.Across.Y*q.Down.X
	if area == 0 {
		return
	}
	across, down := paint.Pt(q.Down.Y, -q.Down.X).Mul(1/area), paint.Pt(-q.Across.Y, q.Across.X).Mul(1/area)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := paint.Pt(float32(x)+0.501, float32(y)+0.501).Sub(q.Origin)
			u, v := p.X*across.X+p.Y*across.Y, p.X*down.X+p.Y*down.Y
			if u < 0 || u >= 1 || v < 0 || v >= 1 {
				continue
			}
			texel := sample(b, q.Src.X+u*q.Src.W, q.Src.Y+v*q.Src.H)
			for i := range texel {
				texel[i] *= q.Top[i] + (q.Bottom[i]-q.Top[i])*v
			}
			pixel := out.Pix[out.PixOffset(x, y):]
			for i, value := range texel {
				pixel[i] = uint8(min(255, value+float32(pixel[i])*(1-texel[3]/255)+0.5))
			}
		}
	}
}

func sample(b paint.Brush, x, y float32) (texel [4]float32) {
	take := func(x, y, weight float32) {
		c := b.Texture.Pixels.RGBAAt(int(x), int(y))
		for i, value := range [4]uint8{c.R, c.G, c.B, c.A} {
			texel[i] += weight * float32(value)
		}
	}
	if !b.Smooth {
		take(x, y, 1)
		return texel
	}
	left, top := paint.Round(x-1), paint.Round(y-1)
	fx, fy := x-0.5-left, y-0.5-top
	take(left, top, (1-fx)*(1-fy))
	take(left+1, top, fx*(1-fy))
	take(left, top+1, (1-fx)*fy)
	take(left+1, top+1, fx*fy)
	return texel
}
