package scene

import (
	"fmt"
	"image"
	"image/color"

	"marchingorder/internal/world"
)

// The grid layouts hold the tiles in the order of their DAT codes, column by
// column. The MS layout adds three columns that repeat the creatures, keys and
// boots with no floor, and three that are masks for those.
const (
	gridRows      = 16
	gridColumns   = 7
	maskedColumns = 13
	firstOverlay  = 0x40
)

// findTiles works out a picture's layout from its size.
func findTiles(img image.Image) (*tileSheet, error) {
	s := &tileSheet{img: img, clear: color.RGBA{0xff, 0, 0xff, 0xff}, tiles: map[world.Code]sheetTile{}}
	size := img.Bounds().Size()
	fits := func(columns int) bool {
		return size.X%columns == 0 && size.Y%gridRows == 0 && min(size.X/columns, size.Y/gridRows) >= minTileSide
	}
	square := func(columns int) bool { return fits(columns) && size.X/columns == size.Y/gridRows }
	switch {
	case square(gridColumns):
		s.readGrid(gridColumns)
	case square(maskedColumns):
		s.readGrid(maskedColumns)
	case size.X%2 == 1 && size.Y > 1 && s.rgba(image.Pt(0, 0)) != s.rgba(image.Pt(1, 0)):
		return s, s.readMarked()
	case fits(maskedColumns):
		s.readGrid(maskedColumns)
	case fits(gridColumns):
		s.readGrid(gridColumns)
	default:
		return nil, fmt.Errorf("%d by %d pixels is no tileset's size: it should be %d tiles high and %d or %d wide, each at least %d pixels a side",
			size.X, size.Y, gridRows, gridColumns, maskedColumns, minTileSide)
	}
	return s, nil
}

func (s *tileSheet) readGrid(columns int) {
	s.size = image.Pt(s.img.Bounds().Dx()/columns, s.img.Bounds().Dy()/gridRows)
	for code := range world.Code(gridColumns * gridRows) {
		t := sheetTile{at: image.Pt(int(code/gridRows)*s.size.X, int(code%gridRows)*s.size.Y)}
		if columns == maskedColumns && code >= firstOverlay {
			t.mask = 3 * s.size.X
			t.at.X += t.mask
		}
		s.tiles[code] = t
	}
}

// markedTiles and then markedCreatures give the order of the pictures in Tile
// World's animated layout, by DAT code. A creature's is the code that faces north.
var (
	markedTiles = [...]world.Code{
		0x00, 0x12, 0x14, 0x0D, 0x13, 0x32, 0x0C, 0x1A, 0x1B, 0x1D, 0x1C, 0x2D, 0x0B, 0x03,
		0x04, 0x2A, 0x2B, 0x21, 0x2F, 0x28, 0x23, 0x24, 0x27, 0x29, 0x01, 0x06, 0x07, 0x08, 0x09, 0x30, 0x1F, 0x26, 0x25,
		0x2E, 0x31, 0x17, 0x16, 0x19, 0x18, 0x22, 0x15, 0x02, 0x65, 0x64, 0x67, 0x66, 0x6A, 0x6B, 0x69, 0x68,
		0x3A, 0x3B, 0x34, 0x35, 0x39, 0x33, 0x3C, 0x3D, 0x3E, 0x3F,
	}
	markedCreatures = [...]world.Code{0x6C, pushingPlayer, 0x0E, 0x4C, 0x48, 0x50, 0x44, 0x40, 0x60, 0x54, 0x5C, 0x58}
	// markedTwins are the tiles that the layout leaves out, and those that they look like.
	markedTwins = map[world.Code]world.Code{0x05: 0x00, 0x2C: 0x00, 0x1E: 0x1F, 0x0A: 0x0E}
)

const pushingPlayer = world.VoidCode // has no code, and is not used

// readMarked reads Tile World's animated layout. Of each animation it takes one frame.
func (s *tileSheet) readMarked() error {
	s.clear = s.rgba(image.Pt(1, 0))
	pictures := s.markedPictures()
	if want := len(markedTiles) + len(markedCreatures); len(pictures) < want {
		return fmt.Errorf("its marks divide it into %d pictures, and an animated Tile World tileset has at least %d", len(pictures), want)
	}
	s.size = pictures[0].Size()
	if min(s.size.X, s.size.Y) < minTileSide {
		return fmt.Errorf("its first tile is %d by %d pixels, and the least is %d a side", s.size.X, s.size.Y, minTileSide)
	}
	for i, r := range pictures[:len(markedTiles)+len(markedCreatures)] {
		if r.Dx()%s.size.X != 0 || r.Dy()%s.size.Y != 0 {
			return fmt.Errorf("the picture at %d,%d is not a whole number of tiles of %d by %d pixels", r.Min.X, r.Min.Y, s.size.X, s.size.Y)
		}
		if i < len(markedTiles) {
			s.tiles[markedTiles[i]] = sheetTile{at: r.Min}
		} else if code := markedCreatures[i-len(markedTiles)]; code != pushingPlayer {
			s.readCreature(code, r)
		}
	}
	for twin, of := range markedTwins {
		s.tiles[twin] = s.tiles[of]
	}
	return nil
}

// markedPictures follows the marks: one in the left column starts each row, and
// along that line one ends each picture.
func (s *tileSheet) markedPictures() (pictures []image.Rectangle) {
	const enough = 256
	size, top := s.img.Bounds().Size(), 0
	for bottom := 1; bottom <= size.Y && len(pictures) < enough; bottom++ {
		if bottom < size.Y && s.rgba(image.Pt(0, bottom)) == s.clear {
			continue
		}
		for left, right := 1, 1; right < size.X && bottom > top+1; right++ {
			if s.rgba(image.Pt(right, top)) != s.clear {
				pictures = append(pictures, image.Rect(left, top+1, right+1, bottom))
				left = right + 1
			}
		}
		top = bottom
	}
	return pictures
}

// readCreature finds a creature at rest, facing north, west, south and east.
// How its frames are arranged depends on how many tiles they cover.
func (s *tileSheet) readCreature(north world.Code, r image.Rectangle) {
	places := map[image.Point][4]image.Point{
		{2, 1}:  {{0, 0}, {1, 0}, {0, 0}, {1, 0}},
		{4, 1}:  {{0, 0}, {1, 0}, {2, 0}, {3, 0}},
		{1, 2}:  {{0, 0}, {0, 1}, {0, 0}, {0, 1}},
		{2, 2}:  {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		{8, 2}:  {{3, 0}, {7, 0}, {3, 1}, {7, 1}},
		{16, 2}: {{3, 0}, {14, 0}, {7, 1}, {15, 1}},
	}[image.Pt(r.Dx()/s.size.X, r.Dy()/s.size.Y)]
	for i, p := range places {
		s.tiles[north+world.Code(i)] = sheetTile{at: r.Min.Add(image.Pt(p.X*s.size.X, p.Y*s.size.Y))}
	}
}
