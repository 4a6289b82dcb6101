// Package board shows maps and running worlds on the canvas: a camera, and the
// drawing of a scene's sprites through it.
package board

import (
	"math"

	"marchingorder/assets"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// The limits of Steer's zoom, in units to a cell.
const (
	smallestCell = 3
	largestCell  = 160
)

// A View is a camera on a map. In each update: aim it, list the sprites of its
// Area into Sprites, and Draw.
type View struct {
	Rect    paint.Rect // where it is on the canvas
	Center  scene.Vec  // the point of the map in the middle of Rect
	Cell    float32    // the side of a cell, in canvas units
	Sprites scene.List

	scale float32 // the canvas's, when last drawn
}

// Frame aims the view so that all of an area of the map shows in r.
func (v *View) Frame(r paint.Rect, area scene.Rect) {
	size := area.Size()
	v.Rect, v.Center, v.Cell = r, area.Min.Lerp(area.Max, 0.5), min(r.W/size.X, r.H/size.Y)
}

// Confine keeps the view from showing what is beyond a map's edge. A map
// smaller than the view is put in its middle.
func (v *View) Confine(width, height int) {
	confine := func(center, seen float32, size int) float32 {
		half := min(seen/v.Cell, float32(size)) / 2
		return paint.Clamp(center, half, float32(size)-half)
	}
	v.Center = scene.Vec{X: confine(v.Center.X, v.Rect.W, width), Y: confine(v.Center.Y, v.Rect.H, height)}
}

// Steer lets the pointer zoom by wheel or pinch, and pan with two fingers or
// the middle button; and with the main button too, if drags is set.
func (v *View) Steer(c *screen.Context, drags bool) {
	p := &c.In.Pointer
	if drags && p.Down && p.Dragged && v.Rect.Contains(p.Origin) && !c.OnControl(p.Origin) || p.Over(v.Rect) && (p.Middle.Down || p.Pinching) {
		v.Center = v.Center.Sub(scene.Vec(p.Delta.Mul(1 / v.Cell)))
	}
	if p.Over(v.Rect) && !c.OnControl(p.Pos) {
		v.Zoom(p.Pos, p.Pinch*float32(math.Pow(1.15, float64(p.Wheel.Y))))
	}
}

// Zoom magnifies the map, keeping still what is at a point of the canvas.
func (v *View) Zoom(about paint.Point, factor float32) {
	if factor == 1 {
		return
	}
	arm, cell := scene.Vec(about.Sub(v.Rect.Center())), paint.Clamp(v.Cell*factor, smallestCell, largestCell)
	v.Center, v.Cell = v.Center.Add(arm.Mul(1/v.Cell-1/cell)), cell
}

// origin gives the place of the map's corner. It is on a whole pixel, so that a
// map that scrolls does not shimmer.
func (v *View) origin() paint.Point {
	p := v.Rect.Center().Sub(paint.Point(v.Center.Mul(v.Cell)))
	if v.scale == 0 {
		return p
	}
	return paint.Pt(paint.Round(p.X*v.scale), paint.Round(p.Y*v.scale)).Mul(1 / v.scale)
}

// Point gives the place on the canvas of a point of the map.
func (v *View) Point(at scene.Vec) paint.Point { return v.origin().Add(paint.Point(at.Mul(v.Cell))) }

// Vec gives the point of the map at a place on the canvas.
func (v *View) Vec(p paint.Point) scene.Vec { return scene.Vec(p.Sub(v.origin()).Mul(1 / v.Cell)) }

// CellRect gives the place on the canvas of a cell.
func (v *View) CellRect(p world.Pos) paint.Rect {
	corner := v.Point(scene.At(p))
	return paint.XYWH(corner.X, corner.Y, v.Cell, v.Cell)
}

// CellAt gives the cell at a place on the canvas. It may be off the map.
func (v *View) CellAt(p paint.Point) world.Pos {
	at := v.Vec(p)
	return world.Pos{X: int(paint.Round(at.X - 0.5)), Y: int(paint.Round(at.Y - 0.5))}
}

// Area gives the part of the map that shows.
func (v *View) Area() scene.Rect {
	return scene.Rect{Min: v.Vec(paint.Pt(v.Rect.X, v.Rect.Y)), Max: v.Vec(paint.Pt(v.Rect.Right(), v.Rect.Bottom()))}
}

// Draw draws the Sprites in one draw call, and empties the list.
func (v *View) Draw(c *screen.Context) {
	defer c.Unclip(c.Clip(v.Rect))
	v.scale = c.Scale()
	v.draw(c, v.origin())
}

// Stamp draws the Sprites, which were listed for the cell at 0,0, so that the
// cell fills the middle of r; and empties the list. It is for pictures in
// panels, and takes no notice of the camera.
func (v *View) Stamp(c *screen.Context, r paint.Rect) {
	r = r.Fit(1, 1)
	stamp := View{Cell: r.W, Sprites: v.Sprites}
	stamp.draw(c, paint.Pt(c.Snap(r.X), c.Snap(r.Y)))
	v.Sprites.Reset()
}

// Tile draws one tile in the middle of r, without moving parts.
func (v *View) Tile(c *screen.Context, t world.Tile, r paint.Rect) {
	scene.Look{Tileset: c.Tileset, Still: true}.Tile(&v.Sprites, t, scene.Vec{})
	v.Stamp(c, r)
}

func (v *View) draw(c *screen.Context, origin paint.Point) {
	// The atlas is laid out on a grid of four pixels, so it can be halved twice.
	texture, k := c.Shared(c.Tileset.Image()), float32(1)
	for k > 0.25 && v.Cell*c.Scale() < 0.55*k*assets.CellPixels {
		texture, k = texture.Half(), k/2
	}
	corner, cell, opacity := origin.Add(c.Shift).Mul(c.Scale()), v.Cell*c.Scale(), c.Opacity
	quads := c.Sprites(texture, len(v.Sprites))
	for i := range quads {
		q, s := &quads[i], &v.Sprites[i]
		size := s.Src.Size()
		q.Origin, q.Across, q.Down = corner.Add(paint.Point(s.Pos.Mul(cell))), paint.Point(s.Across.Mul(cell)), paint.Point(s.Down.Mul(cell))
		q.Src = paint.XYWH(s.Src.Min.X*k, s.Src.Min.Y*k, size.X*k, size.Y*k)
		t := s.Tint.Fade(opacity)
		q.Top[0], q.Top[1], q.Top[2], q.Top[3] = t.R, t.G, t.B, t.A
		q.Bottom[0], q.Bottom[1], q.Bottom[2], q.Bottom[3] = t.R, t.G, t.B, t.A
	}
	v.Sprites.Reset()
}

// Square gives the largest square in the middle of r that holds that many cells
// along a side, each a whole number of pixels.
func Square(c *screen.Context, r paint.Rect, cells int) paint.Rect {
	side := float32(max(1, int(min(r.W, r.H)*c.Scale())/cells)*cells) / c.Scale()
	r = paint.Around(r.Center(), side, side)
	return paint.XYWH(c.Snap(r.X), c.Snap(r.Y), side, side)
}
