package main

import (
	"image"
	"image/color"
)

const (
	paletteSize = 256
	// A wrong colour shows far more in a flat area than along an edge.
	flatWeight = 12
)

// A swatch is one colour of the picture, and the palette entry nearest to it so far.
type swatch struct {
	colour color.RGBA
	weight int64
	entry  uint8
	miss   int64
}

// quantise reduces img to one palette, by taking again and again the colour
// that is worst served. Every entry is a colour of the picture, so the flat
// areas keep theirs exactly and only the blends along edges shift.
func quantise(img *image.RGBA) *image.Paletted {
	swatches, swatchOfPixel := tally(img)
	var palette color.Palette
	for next := (color.RGBA{}); len(palette) < paletteSize; {
		entry, worst := next, int64(0)
		for i := range swatches {
			s := &swatches[i]
			if miss := difference(s.colour, entry); len(palette) == 0 || miss < s.miss {
				s.entry, s.miss = uint8(len(palette)), miss
			}
			if cost := s.miss * s.weight; cost > worst {
				next, worst = s.colour, cost
			}
		}
		palette = append(palette, entry)
	}
	out := image.NewPaletted(img.Rect, palette)
	for i, s := range swatchOfPixel {
		out.Pix[i] = swatches[s].entry
	}
	return out
}

func tally(img *image.RGBA) (swatches []swatch, swatchOfPixel []int32) {
	known := map[color.RGBA]int32{}
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			c := img.RGBAAt(x, y)
			i, ok := known[c]
			if !ok {
				i = int32(len(swatches))
				known[c], swatches = i, append(swatches, swatch{colour: c})
			}
			swatches[i].weight++
			if img.RGBAAt(x-1, y) == c && img.RGBAAt(x, y-1) == c {
				swatches[i].weight += flatWeight
			}
			swatchOfPixel = append(swatchOfPixel, i)
		}
	}
	return swatches, swatchOfPixel
}

func difference(a, b color.RGBA) int64 {
	square := func(a, b uint8) int64 { return (int64(a) - int64(b)) * (int64(a) - int64(b)) }
	return 2*square(a.R, b.R) + 4*square(a.G, b.G) + square(a.B, b.B) + 6*square(a.A, b.A)
}
