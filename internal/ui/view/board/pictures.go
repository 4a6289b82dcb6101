package board

import (
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

const (
	mostPictures   = 200
	largestPicture = 640 // pixels along a side
)

// Pictures draws small pictures of whole levels. It paints at most one new one
// in an update, so a page of them never stalls. The zero Pictures is ready.
type Pictures struct {
	painted map[*world.Level]*picture
	last    int // the update in which one was last painted
	sprites scene.List
}

type picture struct {
	texture    *paint.Texture
	area       scene.Rect
	cellPixels int
	born       int
}

// Forget drops a level's picture, because the level has changed.
func (p *Pictures) Forget(level *world.Level) { delete(p.painted, level) }

// Draw draws a level of a pack as large as fits in r.
func (p *Pictures) Draw(c *screen.Context, pack *world.Pack, level *world.Level, r paint.Rect) {
	p.DrawIn(c, level, scene.ThemeFor(pack, level), r)
}

// DrawIn is Draw for a level whose pack is not at hand.
func (p *Pictures) DrawIn(c *screen.Context, level *world.Level, theme scene.Theme, r paint.Rect) {
	if level.Problem != nil || r.Empty() || r.Intersect(c.Visible()).Empty() {
		return
	}
	pic := p.painted[level]
	if pic == nil {
		if p.painted == nil || len(p.painted) >= mostPictures {
			p.painted = map[*world.Level]*picture{}
		}
		pic = &picture{area: UsedArea(level)}
		p.painted[level] = pic
	}
	size := pic.area.Size()
	r = r.Fit(size.X, size.Y)
	// Painted a little too large and then shrunk, it stays sharp.
	cellPixels := min(int(r.W*c.Scale()/size.X)+1, max(1, largestPicture/int(max(size.X, size.Y))))
	if pic.cellPixels != cellPixels && p.last != c.Ticks {
		if pic.texture == nil {
			pic.born = c.Ticks
		}
		p.last, pic.cellPixels = c.Ticks, cellPixels
		p.sprites.Reset()
		scene.Look{Tileset: c.Tileset, Theme: theme, Still: true}.Level(&p.sprites, level, pic.area)
		pic.texture = paint.NewTexture(scene.Paint(p.sprites, c.Tileset, pic.area, cellPixels))
	}
	if pic.texture != nil {
		c.Image(pic.texture, pic.texture.Bounds(), r, paint.White.Alpha(paint.Ease(float32(c.Ticks-pic.born+1)/10)))
	}
}

// UsedArea leaves out the blank margin that a small level has on a DAT's fixed map.
func UsedArea(level *world.Level) scene.Rect {
	blank := level.Cells[len(level.Cells)-1]
	low, high := world.Pos{X: level.Width, Y: level.Height}, world.Pos{}
	for p, cell := range level.All() {
		if *cell != blank {
			low, high = world.Pos{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, world.Pos{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	if low.X > high.X {
		return scene.Whole(level.Width, level.Height)
	}
	return scene.Rect{
		Min: scene.At(world.Pos{X: max(0, low.X-1), Y: max(0, low.Y-1)}),
		Max: scene.At(world.Pos{X: min(level.Width, high.X+2), Y: min(level.Height, high.Y+2)}),
	}
}
