package paint

import (
	"image"
	"slices"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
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
	font     *sfnt.Font
	buffer   sfnt.Buffer
	ascii    [128]float32
	advances map[rune]float32
}

type fonts struct {
	medium, bold *sfnt.Font
	faces        map[faceKey]*face
}

func newFonts() fonts {
	return fonts{must(sfnt.Parse(gomedium.TTF)), must(sfnt.Parse(gobold.TTF)), map[faceKey]*face{}}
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
		f = &face{faceKey: key, font: source, advances: map[rune]float32{}}
		c.fonts.faces[key] = f
	}
	return f
}

func (f *face) size() fixed.Int26_6 { return fixed.I(int(f.pixels)) }

// index finds a character's glyph. A control code from a pack is shown as a
// space, and a character that the font lacks as a box.
func (f *face) index(r rune) sfnt.GlyphIndex {
	if unicode.IsControl(r) {
		r = ' '
	}
	index, _ := f.font.GlyphIndex(&f.buffer, r)
	return index
}

// advance gives a character's width in pixels.
func (f *face) advance(r rune) float32 {
	if r < 128 && f.ascii[r] != 0 {
		return f.ascii[r]
	}
	width, ok := f.advances[r]
	if !ok {
		exact, _ := f.font.GlyphAdvance(&f.buffer, f.index(r), f.size(), font.HintingNone)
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
	outline, _ := f.font.LoadGlyph(&f.buffer, f.index(r), f.size(), nil) // a glyph that fails is left blank
	if r == '0' {
		outline = withoutSlash(outline)
	}
	shape := rasterize(outline, float32(phase)/phases)
	box := shape.Rect
	return c.atlas.add(key, box.Dx(), box.Dy(), Point{float32(box.Min.X), float32(box.Min.Y)}, func(p Point) float32 {
		return float32(shape.AlphaAt(box.Min.X+int(p.X), box.Min.Y+int(p.Y)).A) / 255
	})
}

// rasterize fills an outline, moved right by part of a pixel.
func rasterize(outline sfnt.Segments, shift float32) *image.Alpha {
	bounds := outline.Bounds()
	box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil()+1, bounds.Max.Y.Ceil())
	pen := vector.NewRasterizer(box.Dx(), box.Dy())
	at := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64 + shift - float32(box.Min.X), float32(p.Y)/64 - float32(box.Min.Y)
	}
	for _, s := range outline {
		x, y := at(s.Args[0])
		switch toX, toY := at(s.Args[1]); s.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x, y)
		default: // TrueType has no cubic curves
			pen.QuadTo(x, y, toX, toY)
		}
	}
	shape := image.NewAlpha(box)
	pen.Draw(shape, box, image.Opaque, image.Point{})
	return shape
}

// withoutSlash redraws the Go fonts' zero, whose slash suits code but not a
// score. Its hole becomes a smaller mirror image of its outer edge.
func withoutSlash(zero sfnt.Segments) sfnt.Segments {
	const holeWidth, holeHeight = 46, 76 // per cent
	end := 1 + slices.IndexFunc(zero[1:], func(s sfnt.Segment) bool { return s.Op == sfnt.SegmentOpMoveTo })
	bounds := zero.Bounds()
	middle := bounds.Min.Add(bounds.Max).Div(fixed.I(2))
	plain := slices.Concat(zero[:end], zero[:end])
	for i := range plain[end:] {
		for j, p := range plain[end+i].Args {
			plain[end+i].Args[j] = fixed.Point26_6{X: middle.X - (p.X-middle.X)*holeWidth/100, Y: middle.Y + (p.Y-middle.Y)*holeHeight/100}
		}
	}
	return plain
}
