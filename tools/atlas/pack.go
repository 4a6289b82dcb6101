package main

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"
)

const (
	atlasWidth     = 2048
	maxAtlasHeight = 2048
	// Frames are aligned to, and kept apart by, this many pixels, so that they
	// stay clean in a copy of the atlas at a half or a quarter of the size.
	gutter = 4
)

// A cutout is a painted frame. Its rectangles are in pixels from its cell's top left.
type cutout struct {
	img   *image.RGBA     // with its gutter
	shown image.Rectangle // what the game draws
	shift image.Point     // from there to its place in the atlas
}

func (f frame) cut() *cutout {
	var c canvas
	f.draw(&c)
	area := f.pixels()
	img := c.render(area.Inset(-gutter))
	shown := alignOutward(painted(img).Inset(-1)).Intersect(area)
	if painted(img).Empty() || shown.Empty() {
		return &cutout{img: &image.RGBA{}}
	}
	kept := shown
	if f.seamless {
		kept = shown.Inset(-gutter)
	}
	trimmed := image.NewRGBA(image.Rectangle{Min: kept.Min, Max: kept.Max.Add(image.Pt(gutter, gutter))})
	draw.Draw(trimmed, kept, img, kept.Min, draw.Src)
	return &cutout{img: trimmed, shown: shown}
}

// painted gives the bounds of the pixels that are not clear.
func painted(img *image.RGBA) image.Rectangle {
	var r image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.RGBAAt(x, y).A != 0 {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func alignOutward(r image.Rectangle) image.Rectangle {
	const mask = gutter - 1
	return image.Rect(r.Min.X&^mask, r.Min.Y&^mask, (r.Max.X+mask)&^mask, (r.Max.Y+mask)&^mask)
}

// pack lays the frames out, tallest strip first, each as near the top as it will
// go. A strip's frames so stay mostly side by side, where PNG finds what they share.
func pack(strips [][]*cutout) (*image.RGBA, error) {
	height := func(strip []*cutout) (tallest int) {
		for _, c := range strip {
			tallest = max(tallest, c.img.Rect.Dy())
		}
		return tallest
	}
	strips = slices.Clone(strips)
	slices.SortStableFunc(strips, func(a, b []*cutout) int { return cmp.Compare(height(b), height(a)) })

	atlas := image.NewRGBA(image.Rect(0, 0, atlasWidth, maxAtlasHeight))
	var filled skyline
	for _, c := range slices.Concat(strips...) {
		if r := c.img.Rect; !r.Empty() {
			c.shift = filled.take(r.Size()).Sub(r.Min)
			draw.Draw(atlas, r.Add(c.shift), c.img, r.Min, draw.Src)
		}
	}
	bottom := slices.Max(filled[:])
	if bottom > maxAtlasHeight {
		return nil, fmt.Errorf("the atlas would be %d pixels high, and the limit is %d", bottom, maxAtlasHeight)
	}
	atlas.Rect.Max.Y, atlas.Pix = bottom, atlas.Pix[:bottom*atlas.Stride]
	return atlas, nil
}

// A skyline says how far down the atlas is filled, in columns a gutter wide.
type skyline [atlasWidth / gutter]int

// take finds the highest place for a frame of that size, and fills it.
func (s *skyline) take(size image.Point) image.Point {
	columns := (size.X + gutter - 1) / gutter
	first, top := 0, math.MaxInt
	for i := range len(s) - columns + 1 {
		if y := slices.Max(s[i : i+columns]); y < top {
			first, top = i, y
		}
	}
	for i := range columns {
		s[first+i] = top + size.Y
	}
	return image.Pt(first*gutter, top)
}
