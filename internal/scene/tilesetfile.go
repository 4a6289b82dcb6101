package scene

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"golang.org/x/image/bmp"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// The limits on a tileset's picture, which are checked before it is decoded.
const (
	MaxTilesetSide   = 8192
	MaxTilesetPixels = 8 << 20
	minTileSide      = 8
)

// ReadTileset reads a BMP or PNG file in the MS layout or one of Tile World's
// (docs/art.md). The name is for error messages.
func ReadTileset(name string, data []byte) (*Tileset, error) {
	t, err := readTileset(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

func readTileset(data []byte) (*Tileset, error) {
	img, err := decodePicture(data)
	if err != nil {
		return nil, err
	}
	sheet, err := findTiles(img)
	if err != nil {
		return nil, err
	}
	return sheet.tileset()
}

func decodePicture(data []byte) (image.Image, error) {
	kind, measure, decode := "PNG", png.DecodeConfig, png.Decode
	switch {
	case bytes.HasPrefix(data, []byte("BM")):
		kind, measure, decode = "BMP", bmp.DecodeConfig, bmp.Decode
	case !bytes.HasPrefix(data, []byte("\x89PNG")):
		return nil, errors.New("a tileset must be a BMP or PNG picture")
	}
	size, err := measure(bytes.NewReader(data))
	switch {
	case errors.Is(err, bmp.ErrUnsupported):
		return nil, errors.New("this sort of BMP cannot be read: save it uncompressed, or as PNG")
	case err != nil:
		return nil, fmt.Errorf("the %s picture is damaged: %w", kind, err)
	case max(size.Width, size.Height) > MaxTilesetSide || size.Width*size.Height > MaxTilesetPixels:
		return nil, fmt.Errorf("at %d by %d pixels it is too large: the most is %d along a side and %d in all",
			size.Width, size.Height, MaxTilesetSide, MaxTilesetPixels)
	}
	img, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the %s picture is damaged: %w", kind, err)
	}
	return img, nil
}

// A tileSheet is a decoded tileset, and where its tiles are.
type tileSheet struct {
	img   image.Image
	size  image.Point // of one tile
	clear color.RGBA  // the colour that stands for none
	tiles map[world.Code]sheetTile
}

type sheetTile struct {
	at   image.Point
	mask int // if not 0, how far to the right its mask is: black there means clear
}

func (s *tileSheet) rgba(p image.Point) color.RGBA {
	return color.RGBAModel.Convert(s.img.At(p.X, p.Y)).(color.RGBA)
}

// cut copies a tile out, and reports whether any of it shows.
func (s *tileSheet) cut(t sheetTile) (tile *image.RGBA, shows bool) {
	tile = image.NewRGBA(image.Rectangle{Max: s.size})
	for y := range s.size.Y {
		for x := range s.size.X {
			c := s.rgba(t.at.Add(image.Pt(x, y)))
			masked := t.mask != 0 && s.rgba(t.at.Add(image.Pt(x+t.mask, y))) == color.RGBA{A: 0xff}
			if c != s.clear && c.A != 0 && !masked {
				tile.SetRGBA(x, y, c)
				shows = true
			}
		}
	}
	return tile, shows
}

// tileset puts the tiles beside the atlas, so that one texture still holds everything.
func (s *tileSheet) tileset() (*Tileset, error) {
	const border, slot = 4, assets.CellPixels + 8
	atlas := assets.Atlas()
	t := &Tileset{texture: image.NewRGBA(image.Rect(0, 0, atlas.Rect.Dx()+gridColumns*slot, max(atlas.Rect.Dy(), gridRows*slot)))}
	draw.Draw(t.texture, atlas.Rect, atlas, image.Point{}, draw.Src)
	blank := true
	for code, place := range s.tiles {
		tile, shows := s.cut(place)
		if !shows {
			continue
		}
		blank = false
		at := image.Pt(atlas.Rect.Dx()+int(code/gridRows)*slot+border, int(code%gridRows)*slot+border)
		resample(t.texture, at, border, tile)
		corner := Vec{float32(at.X), float32(at.Y)}
		t.tiles[code] = Rect{corner, corner.Add(Vec{assets.CellPixels, assets.CellPixels})}
	}
	if blank {
		return nil, errors.New("every tile in it is blank")
	}
	return t, nil
}

// resample scales a tile to the size of a cell in the atlas, keeping pixel art
// sharp, and repeats its edges into a border for filtering to find.
func resample(dst *image.RGBA, at image.Point, border int, tile *image.RGBA) {
	src := Whole(tile.Rect.Dx(), tile.Rect.Dy())
	step := src.Max.Mul(1.0 / assets.CellPixels)
	for y := -border; y < assets.CellPixels+border; y++ {
		for x := -border; x < assets.CellPixels+border; x++ {
			c := average(tile, src, Vec{(float32(x) + 0.5) * step.X, (float32(y) + 0.5) * step.Y}, Vec{X: step.X}, Vec{Y: step.Y}, maxTaps)
			blend(dst.Pix[dst.PixOffset(at.X+x, at.Y+y):], c, RGB(white))
		}
	}
}
