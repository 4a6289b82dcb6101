package film

import (
	"math"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
)

// A camera keeps the player in view while moving as seldom as it can, since each
// frame in which it moves is some twenty times the size of one in which it does not.
type camera struct {
	centre, goal scene.Vec
	frames       int // until it is at its goal
	placed       bool
	fight        scene.Rect // all that the fight on show has taken up, or nothing
}

// follow gives the next frame's view. Once the player is near an edge, it glides until there is room ahead.
func (c *camera) follow(player, size scene.Vec, whole scene.Rect) scene.Rect {
	if c.fight != (scene.Rect{}) {
		*c = camera{}
	}
	const margin, lead, glide = 1.6, 2, 2
	aim := func(at, centre, side float32) float32 {
		switch off := at - centre; {
		case !c.placed, max(off, -off) > side/2:
			return float32(math.Round(float64(at-side/2))) + side/2
		case off > side/2-margin:
			return centre + float32(math.Round(float64(off))) + lead
		case -off > side/2-margin:
			return centre + float32(math.Round(float64(off))) - lead
		}
		return centre
	}
	goal := confine(scene.Vec{X: aim(player.X, c.goal.X, size.X), Y: aim(player.Y, c.goal.Y, size.Y)}, size, whole).Centre()
	if goal != c.goal {
		c.goal, c.frames = goal, glide
	}
	if !c.placed || c.frames <= 1 {
		c.centre, c.frames, c.placed = goal, 0, true
	} else {
		c.centre, c.frames = c.centre.Lerp(goal, 1/float32(c.frames)), c.frames-1
	}
	return confine(c.centre, size, whole)
}

// frame gives a square view of all the fighters, which grows as they spread.
func (c *camera) frame(picture *combat.Picture, size scene.Vec, whole scene.Rect) scene.Rect {
	for _, f := range picture.Fighters {
		if width, height := f.Size(); f.HP > 0 && !f.IsBlock {
			corner := scene.At(f.Pos)
			body := scene.Rect{Min: corner, Max: corner.Add(scene.Whole(width, height).Max)}.Grow(1)
			if c.fight == (scene.Rect{}) {
				c.fight = body
			}
			c.fight = c.fight.Union(body)
		}
	}
	side := max(size.X, c.fight.Size().X, c.fight.Size().Y)
	return confine(c.fight.Centre(), scene.Vec{X: side, Y: side}, whole)
}

// confine gives the view round a point, kept on the map, or with the map in its middle if that is smaller.
func confine(centre, size scene.Vec, whole scene.Rect) scene.Rect {
	corner := func(centre, side, length float32) float32 {
		if side >= length {
			return (length - side) / 2
		}
		return min(max(centre-side/2, 0), length-side)
	}
	from := scene.Vec{X: corner(centre.X, size.X, whole.Max.X), Y: corner(centre.Y, size.Y, whole.Max.Y)}
	return scene.Rect{Min: from, Max: from.Add(size)}
}
