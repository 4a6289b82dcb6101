package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A room no larger than smallRoom is shown whole. In a larger one the camera
// keeps a margin round the fighters.
const (
	smallRoom = 9
	margin    = 2
	fewest    = 7 // cells across
)

// A camera frames the part of the field that matters. During a fight it only
// ever draws back, so that the board does not swim about.
type camera struct {
	field, room scene.Rect
	want, now   scene.Rect
}

// newCamera starts from the puzzle's view, which is so many cells across.
func newCamera(field *combat.Field, side int) camera {
	first, last := field.Bounds()
	trigger := cellArea(field.Trigger(), 1, 1)
	c := camera{field: cellArea(field.Corner(), combat.Side, combat.Side), want: trigger, now: grown(trigger, float32(side-1)/2)}
	c.room = overlap(grown(scene.Rect{Min: scene.At(first), Max: cellArea(last, 1, 1).Max}, 0.5), c.field)
	if size := c.room.Size(); max(size.X, size.Y) <= smallRoom {
		c.want = c.room
	}
	return c
}

func (c *camera) include(picture *combat.Picture) {
	for _, a := range picture.Fighters {
		if width, height := a.Size(); a.HP > 0 {
			c.want = union(c.want, overlap(grown(cellArea(a.Pos, width, height), margin), c.room))
		}
	}
}

func (c *camera) aim(view *board.View, r paint.Rect, calm bool) {
	pace := float32(0.12)
	if calm {
		pace = 1
	}
	c.now = scene.Rect{Min: approach(c.now.Min, c.want.Min, pace), Max: approach(c.now.Max, c.want.Max, pace)}
	view.Frame(r, c.now)
	view.Cell = min(view.Cell, max(r.W, r.H)/fewest)
}

func approach(from, to scene.Vec, pace float32) scene.Vec {
	if paint.Point(to.Sub(from)).Len() < 0.005 {
		return to
	}
	return from.Lerp(to, pace)
}

func cellArea(p world.Pos, width, height int) scene.Rect {
	return scene.Rect{Min: scene.At(p), Max: scene.At(world.Pos{X: p.X + width, Y: p.Y + height})}
}

func grown(r scene.Rect, by float32) scene.Rect {
	return scene.Rect{Min: r.Min.Sub(scene.Vec{X: by, Y: by}), Max: r.Max.Add(scene.Vec{X: by, Y: by})}
}

func union(a, b scene.Rect) scene.Rect {
	return scene.Rect{Min: least(a.Min, b.Min), Max: greatest(a.Max, b.Max)}
}

func overlap(a, b scene.Rect) scene.Rect {
	return scene.Rect{Min: greatest(a.Min, b.Min), Max: least(a.Max, b.Max)}
}

func least(a, b scene.Vec) scene.Vec { return scene.Vec{X: min(a.X, b.X), Y: min(a.Y, b.Y)} }

func greatest(a, b scene.Vec) scene.Vec { return scene.Vec{X: max(a.X, b.X), Y: max(a.Y, b.Y)} }
