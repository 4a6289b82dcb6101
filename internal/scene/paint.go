package scene

import (
	"image"
	"math"
)

// Paint draws the sprites that are in view to a new image, at so many pixels
// to a cell. They must have been listed for the same tileset.
func Paint(sprites List, tileset *Tileset, view Rect, cellPixels int) *image.RGBA {
	scale := float32(cellPixels)
	size := view.Size().Mul(scale).nearest()
	img := image.NewRGBA(image.Rect(0, 0, size.X, size.Y))
	texture := tileset.Image()
	for _, s := range sprites {
		s.Pos, s.Across, s.Down = s.Pos.Sub(view.Min).Mul(scale), s.Across.Mul(scale), s.Down.Mul(scale)
		paintSprite(img, texture, s)
	}
	return img
}

// A texel is a premultiplied colour, with channels from 0 to 255.
type texel struct{ r, g, b, a float32 }

func (t texel) plus(pix []uint8, weight float32) texel {
	return texel{
		t.r + float32(pix[0])*weight, t.g + float32(pix[1])*weight,
		t.b + float32(pix[2])*weight, t.a + float32(pix[3])*weight,
	}
}

// paintSprite covers the pixels whose middles are in s, as a graphics card would.
func paintSprite(img, texture *image.RGBA, s Sprite) {
	area := s.Across.X*s.Down.Y - s.Across.Y*s.Down.X
	if max(area, -area) < 1e-3 {
		return
	}
	// How far through the texture a step of one pixel goes, rightward and downward.
	size := s.Src.Size()
	right := Vec{s.Down.Y * size.X, -s.Across.Y * size.Y}.Mul(1 / area)
	down := Vec{-s.Down.X * size.X, s.Across.X * size.Y}.Mul(1 / area)
	taps := min(int(right.steps()+0.4), maxTaps)

	// A hair off the middle, so that a pixel on the line between two sprites goes to just one.
	const middle = 0.5 + 1.0/64
	reach := pixelBounds(s).Intersect(img.Rect)
	for y := reach.Min.Y; y < reach.Max.Y; y++ {
		rowStart := s.Src.Min.Add(down.Mul(float32(y) + middle - s.Pos.Y))
		for x := reach.Min.X; x < reach.Max.X; x++ {
			at := rowStart.Add(right.Mul(float32(x) + middle - s.Pos.X))
			if at.X < s.Src.Min.X || at.Y < s.Src.Min.Y || at.X >= s.Src.Max.X || at.Y >= s.Src.Max.Y {
				continue
			}
			var c texel
			if taps > 1 {
				c = average(texture, s.Src, at, right, down, taps)
			} else {
				c = interpolate(texture, at)
			}
			if c.a > 0 {
				blend(img.Pix[img.PixOffset(x, y):], c, s.Tint)
			}
		}
	}
}

func pixelBounds(s Sprite) image.Rectangle {
	var r image.Rectangle
	for _, c := range s.Corners() {
		x, y := floor(c.Dst.X), floor(c.Dst.Y)
		r = r.Union(image.Rect(x, y, x+1, y+1))
	}
	return r
}

// maxTaps bounds the samples along each side of a pixel, and so the cost of a thumbnail.
const maxTaps = 3

// average samples the texture on a grid over one pixel, keeping within src.
func average(texture *image.RGBA, src Rect, at, right, down Vec, taps int) (c texel) {
	share := 1 / float32(taps)
	right, down = right.Mul(share), down.Mul(share)
	row := at.Sub(right.Add(down).Mul(float32(taps-1) / 2))
	left, top, last, bottom := int(src.Min.X), int(src.Min.Y), int(src.Max.X)-1, int(src.Max.Y)-1
	for range taps {
		tap := row
		for range taps {
			x, y := min(max(int(tap.X), left), last), min(max(int(tap.Y), top), bottom)
			c = c.plus(texture.Pix[y*texture.Stride+4*x:][:4], share*share)
			tap = tap.Add(right)
		}
		row = row.Add(down)
	}
	return c
}

// interpolate blends the four texels round a point.
func interpolate(texture *image.RGBA, at Vec) (c texel) {
	u, v := max(at.X-0.5, 0), max(at.Y-0.5, 0)
	x, y := min(int(u), texture.Rect.Max.X-2), min(int(v), texture.Rect.Max.Y-2)
	u, v = min(u-float32(x), 1), min(v-float32(y), 1)
	upper, lower := texture.Pix[y*texture.Stride+4*x:][:8], texture.Pix[(y+1)*texture.Stride+4*x:][:8]
	return c.plus(upper, (1-u)*(1-v)).plus(upper[4:], u*(1-v)).plus(lower, (1-u)*v).plus(lower[4:], u*v)
}

func blend(pix []uint8, c texel, tint Tint) {
	kept := 1 - c.a*tint.A/math.MaxUint8
	for i, over := range [4]float32{c.r * tint.R, c.g * tint.G, c.b * tint.B, c.a * tint.A} {
		pix[i] = uint8(min(int(over+float32(pix[i])*kept+0.5), math.MaxUint8))
	}
}
