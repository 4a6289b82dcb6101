package paint

import "image"

// Snapshot paints the frame with no graphics card, as a Renderer would.
func (c *Canvas) Snapshot() *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: c.size})
	start := 0
	for _, b := range c.batches {
		for _, q := range c.quads[start:b.end] {
			q.rasterize(out, b)
		}
		start = b.end
	}
	return out
}

func (q quad) rasterize(out *image.RGBA, b batch) {
	var box image.Rectangle
	for _, p := range [4]Point{{}, q.across, q.down, q.across.Add(q.down)} {
		p = p.Add(q.origin)
		box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(p.X), int(p.Y))))
	}
	box = box.Intersect(out.Rect)
	if !b.scissor.Empty() {
		box = box.Intersect(b.scissor)
	}
	area := q.across.X*q.down.Y - q.across.Y*q.down.X
	if area == 0 {
		return
	}
	across, down := Point{q.down.Y, -q.down.X}.Mul(1/area), Point{-q.across.Y, q.across.X}.Mul(1/area)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := Point{float32(x) + 0.501, float32(y) + 0.501}.Sub(q.origin)
			u, v := p.dot(across), p.dot(down)
			if u < 0 || u >= 1 || v < 0 || v >= 1 {
				continue
			}
			texel := b.sample(q.src.X+u*q.src.W, q.src.Y+v*q.src.H)
			for i := range texel {
				texel[i] *= q.top[i] + (q.bottom[i]-q.top[i])*v
			}
			pixel := out.Pix[out.PixOffset(x, y):]
			for i, value := range texel {
				pixel[i] = uint8(min(255, value+float32(pixel[i])*(1-texel[3]/255)+0.5))
			}
		}
	}
}

func (b batch) sample(x, y float32) (texel [4]float32) {
	take := func(x, y, weight float32) {
		c := b.texture.pixels.RGBAAt(int(x), int(y))
		for i, value := range [4]uint8{c.R, c.G, c.B, c.A} {
			texel[i] += weight * float32(value)
		}
	}
	if !b.smooth {
		take(x, y, 1)
		return texel
	}
	left, top := Round(x-1), Round(y-1)
	fx, fy := x-0.5-left, y-0.5-top
	take(left, top, (1-fx)*(1-fy))
	take(left+1, top, fx*(1-fy))
	take(left, top+1, (1-fx)*fy)
	take(left+1, top+1, fx*fy)
	return texel
}
