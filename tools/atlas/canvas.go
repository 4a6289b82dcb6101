package main

import (
	"image"
	"image/color"
	"math"
)

// cellPixels is the size of a cell in the atlas.
const cellPixels = 96

const (
	pixel           = cell / cellPixels
	silhouetteWidth = 3.2
	partLineWidth   = 1.5
	// Few degrees of coverage make few colours, and so a small file.
	coverageSteps = 3
)

// A canvas collects coats of paint for one frame, from the bottom up.
type canvas struct {
	silhouette []coat // under everything else
	coats      []coat
	transforms []transform
}

type coat struct {
	shape
	colour colour
	blur   float64 // the width over which the edge fades; 0 is sharp
}

// with draws under a transform. The light stays at the top left.
func (c *canvas) with(t transform, draw func()) {
	c.transforms = append(c.transforms, t)
	draw()
	c.transforms = c.transforms[:len(c.transforms)-1]
}

// both draws something and its mirror image.
func (c *canvas) both(draw func()) {
	draw()
	c.with(shape.mirror, draw)
}

// enlarge paints a whole figure at another size, its lines and shading with it,
// with the middle of its cell at x, y.
func (c *canvas) enlarge(x, y, scale float64, draw func(*canvas)) {
	var figure canvas
	draw(&figure)
	for _, coat := range append(figure.silhouette, figure.coats...) {
		coat.shape = coat.place(x, y, scale)
		c.coats = append(c.coats, coat)
	}
}

func (c *canvas) transformed(s shape) shape {
	for i := len(c.transforms) - 1; i >= 0; i-- {
		s = c.transforms[i](s)
	}
	return s
}

// fill paints a flat colour.
func (c *canvas) fill(s shape, paint colour) { c.haze(s, paint, 0) }

// haze paints a colour whose edge fades over the given width.
func (c *canvas) haze(s shape, paint colour, blur float64) {
	c.coats = append(c.coats, coat{shape: c.transformed(s), colour: paint, blur: blur})
}

// shade paints a raised form: light along its top left, dark along its bottom right.
func (c *canvas) shade(s shape, r ramp) {
	s = c.transformed(s)
	depth := min(max(0.14*min(s.right-s.left, s.bottom-s.top), 1.6), 6.5)
	c.coats = append(c.coats,
		coat{shape: s, colour: r.mid},
		coat{shape: s.without(s.move(0.35*depth, 0.55*depth)), colour: r.light},
		coat{shape: s.without(s.move(-0.55*depth, -depth)), colour: r.dark})
}

// part paints a raised form with a fine line round it.
func (c *canvas) part(s shape, r ramp) {
	c.fill(s.grow(partLineWidth), r.line)
	c.shade(s, r)
}

// solid paints a part that shares in the figure's bold outline.
func (c *canvas) solid(s shape, r ramp) {
	c.outline(s)
	c.part(s, r)
}

// outline adds s to the figure's bold outline.
func (c *canvas) outline(s shape) {
	c.silhouette = append(c.silhouette, coat{shape: c.transformed(s).grow(silhouetteWidth), colour: ink})
}

// lined paints a flat colour with a fine line round it.
func (c *canvas) lined(s shape, paint, line colour) {
	c.fill(s.grow(partLineWidth), line)
	c.fill(s, paint)
}

// hollow paints a sunken form, in shadow along its top left.
func (c *canvas) hollow(s shape, paint, shadow colour) {
	s = c.transformed(s)
	c.coats = append(c.coats, coat{shape: s, colour: paint}, coat{shape: s.without(s.move(2, 3.5)), colour: shadow})
}

// glint paints the highlight of something glossy.
func (c *canvas) glint(x, y, size float64) {
	c.fill(oval(x, y, size, 0.55*size).turnAbout(x, y, -38), white)
}

// render paints the coats over the given pixels.
func (c *canvas) render(area image.Rectangle) *image.RGBA {
	img := image.NewRGBA(area)
	for _, coat := range append(c.silhouette, c.coats...) {
		reach := coat.bounds.grow(coat.blur/2 + pixel).pixels().Intersect(area)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			for x := reach.Min.X; x < reach.Max.X; x++ {
				if cover := coat.coverage(x, y); cover > 0 {
					img.SetRGBA(x, y, coat.over(img.RGBAAt(x, y), cover))
				}
			}
		}
	}
	return img
}

func (b bounds) pixels() image.Rectangle {
	const slack = 1e-6 // so that a whole number of pixels is not rounded outward
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(b.left/pixel+slack)), int(math.Floor(b.top/pixel+slack))),
		Max: image.Pt(int(math.Ceil(b.right/pixel-slack)), int(math.Ceil(b.bottom/pixel-slack))),
	}
}

func (c coat) coverage(x, y int) float64 {
	d := c.distance((float64(x)+0.5)*pixel, (float64(y)+0.5)*pixel)
	if c.blur > 0 {
		t := min(max(0.5-d/c.blur, 0), 1)
		return math.Round(t*t*(3-2*t)*24) / 24
	}
	return math.Round(min(max(0.5-d/pixel, 0), 1)*coverageSteps) / coverageSteps
}

func (c coat) over(under color.RGBA, cover float64) color.RGBA {
	alpha := cover * c.colour.opacity()
	mix := func(below, above uint8) uint8 {
		return uint8(float64(below)*(1-alpha) + float64(above)*alpha + 0.5)
	}
	return color.RGBA{mix(under.R, uint8(c.colour>>16)), mix(under.G, uint8(c.colour>>8)), mix(under.B, uint8(c.colour)), mix(under.A, 255)}
}
