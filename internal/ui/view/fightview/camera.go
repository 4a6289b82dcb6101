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
	smallRoom     = 10
	smallLiveRoom = 12 // where the machinery matters, wherever it is
	margin        = 2
	fewest        = 7 // cells across
)

// A camera frames the part of the field that matters. During a fight it only
// ever draws back, so that the board does not swim about.
type camera struct {
	field, room scene.Rect
	want, now   scene.Rect
}

// newCamera starts from the puzzle's view, which is so many cells across.
func newCamera(shown *scene.FightScene, side int) camera {
	field := shown.Picture.Field
	trigger := cellArea(field.Trigger(), 1, 1)
	c := camera{field: cellArea(field.Corner(), combat.Side, combat.Side), want: trigger, now: trigger.Grow(float32(side-1) / 2)}
	c.room = shown.Room().Grow(0.35).Intersect(c.field)
	if size := c.room.Size(); max(size.X, size.Y) <= smallRoom || max(size.X, size.Y) <= smallLiveRoom && field.Kind() == world.LiveField {
		c.want = c.room
	}
	return c
}

// include takes in all who take turns, what they have marked, and the goal.
func (c *camera) include(picture *combat.Picture) {
	for _, a := range picture.Fighters {
		if width, height := a.Size(); a.HP > 0 && !a.IsBlock {
			c.takeIn(cellArea(a.Pos, width, height).Grow(margin))
		}
		c.takeInCells(picture.Aims[a.ID])
	}
	c.takeInCells(picture.Targets)
	for pos := range picture.Changed {
		c.takeIn(cellArea(pos, 1, 1))
	}
}

func (c *camera) takeInCells(cells []world.Pos) {
	for _, pos := range cells {
		c.takeIn(cellArea(pos, 1, 1).Grow(0.35))
	}
}

func (c *camera) takeIn(area scene.Rect) {
	area = area.Intersect(c.room)
	if size := area.Size(); size.X > 0 && size.Y > 0 {
		c.want = c.want.Union(area)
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
