// Package assets holds the game's pictures: one atlas of sprites, an index of what lies
// where in it, and the scenery of the story.
package assets

import (
	"bytes"
	_ "embed" // for the atlas
	"image"
	"image/color"
	"image/png"
	"sync"
)

//go:generate go run ../tools/atlas

//go:embed atlas.png
var atlasPNG []byte

// An Art is a picture, or a run of them. tools/atlas says what its frames are.
type Art uint16

// A Cutout is one frame, measured in the atlas's pixels. A blank one has no size.
type Cutout struct {
	X, Y, Width, Height int16 // where it lies in the atlas
	Left, Top           int16 // where it is drawn, from the top left of its cell
}

// Frames gives the number of frames that a has.
func (a Art) Frames() int { return len(frames[a]) }

// Frame gives frame i, which must not be negative. After the last, they start again.
func (a Art) Frame(i int) Cutout {
	strip := frames[a]
	if i >= len(strip) { // seldom, and a division is slow
		i %= len(strip)
	}
	return strip[i]
}

// Atlas gives the picture that holds every frame, decoding it on first use.
// The caller must not change it.
func Atlas() *image.RGBA { return atlas() }

var atlas = sync.OnceValue(func() *image.RGBA { return decode(atlasPNG) })

func decode(data []byte) *image.RGBA {
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		panic("assets: a built-in picture is damaged: " + err.Error())
	}
	// A table is several times faster than image/draw, which has no fast path for palettes.
	indexed := decoded.(*image.Paletted)
	var colours [256][4]uint8
	for i, entry := range indexed.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		colours[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	img := image.NewRGBA(indexed.Rect)
	for i, entry := range indexed.Pix {
		*(*[4]uint8)(img.Pix[4*i:]) = colours[entry]
	}
	return img
}
