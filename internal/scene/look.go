package scene

import (
	"image"

	"marchingorder/internal/world"
)

// A Look says how things are drawn. The zero Look is the game's own.
type Look struct {
	Tileset *Tileset // a player's own tiles, or nil
	Theme   Theme
	// Reveal shows what play hides: unseen and false walls, hidden wires, and
	// whatever lies under blocks, canopies and other tiles.
	Reveal bool
	// Still is for reduced motion: nothing moves unless the rules move it.
	Still bool
	// Time drives the animation, in seconds.
	Time float64
}

// A Map is a grid of cells, such as a running world.
type Map interface {
	Size() (width, height int)
	Cell(p world.Pos) world.Cell
}

// Tile draws one tile by itself: an item or a creature has no floor under it.
func (k Look) Tile(out *List, t world.Tile, at Vec) List {
	p := k.pen(out, at)
	start := p.mark()
	if t.Kind.Layer() == world.TerrainLayer {
		p.ground(t, surroundings{})
	}
	p.thing(t, setting{})
	return p.since(start)
}

// Cell draws a stack of tiles by itself.
func (k Look) Cell(out *List, cell world.Cell, at Vec) List {
	b := board{look: k, out: out}
	p, s := k.pen(out, at), sight{}
	b.see(&s, cell, 0)
	start := p.mark()
	p.ground(s.ground, surroundings{})
	b.drawThings(p, &s)
	b.drawCover(p, &s)
	return p.since(start)
}

// Map draws the part of m that is in view.
func (k Look) Map(out *List, m Map, view Rect) {
	b := newBoard(k, out, m, nil, view)
	b.drawGround()
	b.drawStanding()
	b.drawCovers()
}

// Level draws the part of a level that is in view, as it is before play.
func (k Look) Level(out *List, level *world.Level, view Rect) {
	b := newBoard(k, out, levelMap{level}, level, view)
	b.drawGround()
	b.drawTriggers(nil)
	b.drawStanding()
	b.drawCovers()
}

// Picture paints a whole level, at so many pixels to a cell.
func (k Look) Picture(level *world.Level, cellPixels int) *image.RGBA {
	view := Whole(level.Width, level.Height)
	sprites := make(List, 0, 4*len(level.Cells))
	k.Level(&sprites, level, view)
	return Paint(sprites, k.Tileset, view, cellPixels)
}

type levelMap struct{ *world.Level }

func (m levelMap) Size() (width, height int)   { return m.Width, m.Height }
func (m levelMap) Cell(p world.Pos) world.Cell { return *m.At(p) }
