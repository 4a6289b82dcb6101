package scene_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"marchingorder/internal/scene"
	"marchingorder/internal/world"
)

const tileSide = 8

var magenta = color.RGBA{0xff, 0, 0xff, 0xff}

// numbered is a colour that tells which tile of a test's sheet it came from.
func numbered(n int) color.RGBA { return color.RGBA{uint8(n), 200, 100, 0xff} }

func fill(img *image.RGBA, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// gridTile gives the place of the nth tile, counting down the columns.
func gridTile(n int) image.Rectangle {
	return image.Rect(0, 0, tileSide, tileSide).Add(image.Pt(n/16, n%16).Mul(tileSide))
}

func gridSheet(columns int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, columns*tileSide, 16*tileSide))
	for n := range columns * 16 {
		fill(img, gridTile(n), numbered(n))
	}
	return img
}

// markedSheet is in Tile World's animated layout: a row of 60 tiles, and one of 12 creatures, each 2 by 2.
func markedSheet() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 60*tileSide+1, 3*tileSide+3))
	fill(img, img.Rect, magenta)
	for _, y := range []int{0, tileSide + 1, 3*tileSide + 2} {
		img.Set(0, y, color.Black)
	}
	tile := image.Rect(1, 1, tileSide+1, tileSide+1)
	for n := range 60 {
		img.Set((n+1)*tileSide, 0, color.Black)
		fill(img, tile.Add(image.Pt(n*tileSide, 0)), numbered(n))
	}
	for n := range 12 {
		img.Set((n+1)*2*tileSide, tileSide+1, color.Black)
		for i := range 4 {
			fill(img, tile.Add(image.Pt((2*n+i%2)*tileSide, (1+i/2)*tileSide+1)), numbered(100+4*n+i))
		}
	}
	return img
}

func encoded(tb testing.TB, encode func(io.Writer, image.Image) error, img image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func TestTilesetLayouts(t *testing.T) {
	small, masked := gridSheet(7), gridSheet(13)
	fill(small, gridTile(0x40).Inset(2), magenta)
	fill(masked, gridTile(0x40+6*16).Inset(2), color.Black)
	for _, tc := range []struct {
		name  string
		sheet *image.RGBA
		want  map[string]int // the sheet's tile that is seen in the middle of each cell
	}{
		{"small", small, map[string]int{"floor": 0, "wall": 1, "exit": 0x15, "player:E": 0x6F, "bug:N water": 3, "player:N water": 0x3C}},
		{"masked", masked, map[string]int{"wall": 1, "key-blue": 0x64 + 3*16, "bug:N water": 3}},
		{"animated", markedSheet(), map[string]int{"wall": 24, "invisible-wall": 0, "blue-wall-fake": 30, "chip": 41, "player:S": 102, "block": 108, "walker:E": 147}},
	} {
		for _, encode := range []func(io.Writer, image.Image) error{png.Encode, bmp.Encode} {
			tileset, err := scene.ReadTileset(tc.name, encoded(t, encode, tc.sheet))
			if err != nil {
				t.Fatal(err)
			}
			for cell, n := range tc.want {
				if got := paintCell(scene.Look{Tileset: tileset}, parseCell(t, cell)).RGBAAt(12, 12); got != numbered(n) {
					t.Errorf("%s: %s is %v, want %v", tc.name, cell, got, numbered(n))
				}
			}
		}
	}
}

func TestOurSpritesStandInForWhatATilesetLacks(t *testing.T) {
	sheet := gridSheet(7)
	fill(sheet, gridTile(0x02), magenta)
	tileset, err := scene.ReadTileset("mine.png", encoded(t, png.Encode, sheet))
	if err != nil {
		t.Fatal(err)
	}
	if size := tileset.Image().Rect.Size(); size.X > 4096 || size.Y > 2048 {
		t.Errorf("the texture is %v", size)
	}
	for _, k := range []world.Kind{world.Chip, world.Helmet, world.Ghost, world.Slime} {
		paint := func(look scene.Look) []uint8 {
			return scene.Paint(look.Tile(new(scene.List), world.Tile{Kind: k}, scene.Vec{}), look.Tileset, scene.Whole(1, 1), 16).Pix
		}
		if !bytes.Equal(paint(scene.Look{Tileset: tileset}), paint(scene.Look{})) {
			t.Errorf("%v is not the game's own", k)
		}
	}
}

func TestBadTilesets(t *testing.T) {
	good := encoded(t, bmp.Encode, gridSheet(7))
	patched := func(offset int, value uint32) []byte {
		data := bytes.Clone(good)
		binary.LittleEndian.PutUint32(data[offset:], value)
		return data
	}
	blank := func(width, height int) []byte {
		return encoded(t, png.Encode, image.NewRGBA(image.Rect(0, 0, width, height)))
	}
	unmarked, uneven := markedSheet(), markedSheet()
	unmarked.Set(2*tileSide, 0, magenta)
	uneven.Set(2*tileSide+3, 0, color.Black)
	for want, data := range map[string][]byte{
		"must be a BMP or PNG":        []byte("GIF89a"),
		"BMP picture is damaged":      good[:len(good)/2],
		"PNG picture is damaged":      blank(56, 128)[:40],
		"too large":                   patched(18, 1<<30),
		"save it uncompressed":        patched(30, 1),
		"100 by 100 pixels is no":     blank(100, 100),
		"at least 8 pixels":           blank(7, 16),
		"every tile in it is blank":   blank(56, 128),
		"divide it into 71 pictures":  encoded(t, png.Encode, unmarked),
		"not a whole number of tiles": encoded(t, png.Encode, uneven),
	} {
		_, err := scene.ReadTileset("mine", data)
		if err == nil || !strings.HasPrefix(err.Error(), "mine: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReadTileset(f *testing.F) {
	for _, sheet := range []*image.RGBA{gridSheet(7), gridSheet(13), markedSheet()} {
		f.Add(encoded(f, png.Encode, sheet))
		f.Add(encoded(f, bmp.Encode, sheet))
	}
	level := sampler()
	f.Fuzz(func(t *testing.T, data []byte) {
		tileset, err := scene.ReadTileset("fuzz", data)
		if (tileset == nil) == (err == nil) {
			t.Fatalf("got %p and %v", tileset, err)
		}
		scene.Look{Tileset: tileset}.Picture(level, 2)
	})
}
