package paint

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"marchingorder/internal/testkit/proptest"
)

var plain = Style{Size: 18, Color: White}

func TestEdgesFallOnWholePixels(t *testing.T) {
	c := NewCanvas()
	c.Begin(40, 40, 1.25)
	c.Round(XYWH(3.3, 3.3, 20.4, 20.4), 6, White)
	img := c.Snapshot()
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
	c := NewCanvas()
	c.Begin(60, 60, 1)
	clip := XYWH(20, 20, 20, 20)
	c.Clip(clip)
	c.Disc(Pt(20, 20), 15, White)
	c.Text("Marching Order", XYWH(0, 20, 200, 20), plain)
	c.Line(Pt(-50, 30), Pt(90, 30), 2, White)
	c.Sprite(c.atlas.texture, c.atlas.solid, [3]Point{{30, 0}, {60, 30}, {0, 30}}, White.Tint())
	img := c.Snapshot()
	for y := range 60 {
		for x := range 60 {
			if inside := clip.Contains(Pt(float32(x), float32(y))); (img.RGBAAt(x, y).A > 0) != inside {
				t.Fatalf("pixel %d,%d is %v", x, y, img.RGBAAt(x, y))
			}
		}
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	c := NewCanvas()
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
		c.Paragraph(text, XYWH(0, 0, width, 0), plain)
	})
}

func TestAFullAtlasStartsAfresh(t *testing.T) {
	c := NewCanvas()
	frame := func() []uint8 {
		c.Begin(80, 30, 1)
		c.Text("Drum", c.Bounds(), plain)
		return c.Snapshot().Pix
	}
	want := frame()
	for size := float32(500); !c.atlas.full; size-- {
		c.Icon("disc 12 12 9", XYWH(0, 0, size, size), White)
	}
	if !slices.Equal(frame(), want) || c.atlas.full {
		t.Error("text is drawn differently once the atlas has overflowed")
	}
}
