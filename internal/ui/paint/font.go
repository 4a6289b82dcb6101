package paint

import (
	"image"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	capHeight  = 0.72 // of the Go fonts, in ems
	lineHeight = 1.35
	// Small glyphs are made at several offsets within a pixel, to keep their spacing even.
	phases      = 3
	phasesBelow = 36 // pixels
)

type faceKey struct {
	bold   bool
	pixels int32
}

type face struct {
	faceKey
	font.Face
	ascii    [128]float32
	advances map[rune]float32
}

type fonts struct {
	medium, bold *opentype.Font
	faces        map[faceKey]*face
}

func newFonts() fonts {
	return fonts{must(opentype.Parse(gomedium.TTF)), must(opentype.Parse(gobold.TTF)), map[faceKey]*face{}}
}

// must is for the embedded fonts, which cannot be faulty.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (c *Canvas) face(s Style) *face {
	key := faceKey{s.Bold, int32(Clamp(Round(s.Size*c.scale), 1, 2*maxRadius))}
	f := c.fonts.faces[key]
	if f == nil {
		source := c.fonts.medium
		if s.Bold {
			source = c.fonts.bold
		}
		options := opentype.FaceOptions{Size: float64(key.pixels), DPI: 72}
		f = &face{faceKey: key, Face: must(opentype.NewFace(source, &options)), advances: map[rune]float32{}}
		c.fonts.faces[key] = f
	}
	return f
}

// printable shows a control code from a pack as a space.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// advance gives a character's width in pixels.
func (f *face) advance(r rune) float32 {
	if r < 128 && f.ascii[r] != 0 {
		return f.ascii[r]
	}
	width, ok := f.advances[r]
	if !ok {
		exact, _ := f.GlyphAdvance(printable(r))
		width = float32(exact) / 64
		f.advances[r] = width
		if r < 128 {
			f.ascii[r] = width
		}
	}
	return width
}

func (f *face) width(text string) float32 {
	var width float32
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// run draws text from a pen on its baseline, in pixels, and gives where the pen ends.
func (c *Canvas) run(f *face, text string, x, baseline float32, color Color) float32 {
	for _, r := range text {
		if r != ' ' && x < c.clip.Right() {
			left := Round(x)
			var phase int32
			if f.pixels < phasesBelow {
				left = Round(x - 0.5)
				phase = int32((x - left) * phases)
			}
			c.stamp(c.glyph(f, r, phase), left, baseline, color)
		}
		x += f.advance(r)
	}
	return x
}

func (c *Canvas) glyph(f *face, r rune, phase int32) mask {
	key := maskKey{glyphMask, f.pixels, r, 2 * phase}
	if f.bold {
		key.b++
	}
	if m, ok := c.atlas.masks[key]; ok {
		return m
	}
	box, drawn, at, _, _ := f.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, printable(r))
	alpha, ok := drawn.(*image.Alpha)
	if !ok {
		box = image.Rectangle{}
	}
	return c.atlas.add(key, box.Dx(), box.Dy(), Point{float32(box.Min.X), float32(box.Min.Y)}, func(p Point) float32 {
		return float32(alpha.AlphaAt(at.X+int(p.X), at.Y+int(p.Y)).A) / 255
	})
}
