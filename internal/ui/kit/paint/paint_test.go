package paint_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/painttest"
	"marchingorder/internal/testkit/proptest"
	"marchingorder/internal/ui/kit/paint"
)

var plain = paint.Style{Size: 18, Color: paint.White}

func TestEdgesFallOnWholePixels(t *testing.T) {
	c := paint.NewCanvas()
	c.Begin(40, 40, 1.25)
	c.Round(paint.XYWH(3.3, 3.3, 20.4, 20.4), 6, paint.White)
	img := painttest.Snapshot(c)
	for x, want := range map[int]uint8{3: 0, 4: 255, 29: 255, 30: 0} {
		if got := img.RGBAAt(x, 16).A; got != want {
			t.Errorf("alpha at x=%d is %d, want %d", x, got, want)
		}
	}
	if corner := img.RGBAAt(4, 4); corner != (color.RGBA{}) {
		t.Errorf("the corner is not rounded: %v", corner)
	}
}

func TestNothingEscapesTheClip(t *testing.T) {
	c := paint.NewCanvas()
	c.Begin(60, 60, 1)
	clip := paint.XYWH(20, 20, 20, 20)
	c.Clip(clip)
	c.Disc(paint.Pt(20, 20), 15, paint.White)
	c.Text("Marching Order", paint.XYWH(0, 20, 200, 20), plain)
	c.Line(paint.Pt(-50, 30), paint.Pt(90, 30), 2, paint.White)
	solid := image.NewRGBA(image.Rect(0, 0, 3, 3))
	solid.Set(1, 1, color.White)
	c.Sprites(paint.NewTexture(solid), 1)[0] = paint.Quad{
		Origin: paint.Pt(30, 0), Across: paint.Pt(30, 30), Down: paint.Pt(-30, 30), Src: paint.XYWH(1, 1, 1, 1), Top: paint.White.Tint(), Bottom: paint.White.Tint(),
	}
	img := painttest.Snapshot(c)
	for y := range 60 {
		for x := range 60 {
			if inside := clip.Contains(paint.Pt(float32(x), float32(y))); (img.RGBAAt(x, y).A > 0) != inside {
				t.Fatalf("pixel %d,%d is %v", x, y, img.RGBAAt(x, y))
			}
		}
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	c := paint.NewCanvas()
	c.Begin(100, 100, 1)
	proptest.Check(t, func(t *rapid.T) {
		text, width := rapid.String().Draw(t, "text"), rapid.Float32Range(-10, 200).Draw(t, "width")
		var lines []string
		for line, rest := "", text; rest != ""; lines = append(lines, line) {
			if line, rest = c.WrapLine(rest, width, plain); len([]rune(line)) > 1 && c.TextWidth(line, plain) > width+1 {
				t.Fatalf("%q is too wide", line)
			}
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
		if squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("wrapped as %q", lines)
		}
		c.Paragraph(text, paint.XYWH(0, 0, width, 0), plain)
	})
}

func TestAFullAtlasStartsAfresh(t *testing.T) {
	c := paint.NewCanvas()
	frame := func() []uint8 {
		c.Begin(80, 30, 1)
		c.Text("Drum", c.Bounds(), plain)
		return painttest.Snapshot(c).Pix
	}
	want := frame()
	for size := float32(500); !c.AtlasFull(); size-- {
		c.Icon("disc 12 12 9", paint.XYWH(0, 0, size, size), paint.White)
	}
	if !slices.Equal(frame(), want) || c.AtlasFull() {
		t.Error("text is drawn differently once the atlas has overflowed")
	}
}
