package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// Board gives where the field was last drawn.
func (v *View) Board() paint.Rect { return v.board.Rect }

func (v *View) look(c *screen.Context) scene.Look {
	look := v.stage.Look
	look.Tileset, look.Still = c.Tileset, c.Calm
	return look
}

// drawBoard draws the field in r, and leaves in v.forecast what it shows of the round to come.
func (v *View) drawBoard(c *screen.Context, r paint.Rect) {
	r = r.Inset(board.FrameWidth)
	v.camera.aim(&v.board, r, c.Calm)
	if v.forecast = nil; v.draft != nil {
		v.forecast = v.draft.forecastOf(v.point(c))
		v.camera.include(v.draft.forecastOf(v.draft.orders).After)
	}
	board.DrawFrame(c, r, widget.Red.Mix(widget.Wood, 0.45))

	// Nothing beyond the field is shown, for that would be an aid.
	out, look, area := &v.board.Sprites, v.look(c), overlap(v.board.Area(), v.camera.field)
	corner, size := v.board.Point(area.Min), area.Size().Mul(v.board.Cell)
	clip := c.Clip(paint.XYWH(corner.X, corner.Y, size.X, size.Y))
	if v.forecast == nil {
		v.List(c, out, area)
	} else {
		v.listGround(out, look, area)
		v.drawPlanning(c, out, look)
	}
	v.board.Draw(c)
	c.Unclip(clip)
	v.drawBanner(c, r)
}

// List adds an area of the map with the fight on it, and no forecast. It is for
// screens that have a camera of their own.
func (v *View) List(c *screen.Context, out *scene.List, area scene.Rect) {
	look := v.look(c)
	v.listGround(out, look, area)
	v.bout.DrawFighters(out, look)
	if v.shown.Outcome() != world.Won || !v.bout.Done() {
		v.bout.DrawTags(out, look, v.turns, nil)
	}
}

func (v *View) listGround(out *scene.List, look scene.Look, area scene.Rect) {
	ground := *v.stage
	ground.Look, ground.HidePlayers, ground.Spent = look, true, func(int) bool { return true }
	ground.Surround(out, overlap(area, v.camera.field))
	ground.Draw(out, area, 1)
	v.bout.DrawGround(out, look, overlap(area, v.camera.field))
}

func (v *View) drawPlanning(c *screen.Context, out *scene.List, look scene.Look) {
	choosing := v.ordering() && v.draft.selected != combat.Nobody
	if choosing {
		look.Spotlight(out, scene.At(v.draft.member().Pos))
	}
	v.forecast.DrawUnder(out, look)
	v.bout.DrawFighters(out, look)
	if choosing && (!v.draft.complete() || v.aiming(c.In)) {
		v.drawOffers(out, look, v.aiming(c.In))
	}
	if choosing {
		look.Cursor(out, scene.At(v.draft.member().Pos))
	}
	v.forecast.DrawOver(out, look, v.inspected)
	v.bout.DrawTags(out, look, v.turns, &v.forecast.Forecast)
}

// drawOffers marks where the selected member can step, and whom its skill can hit.
func (v *View) drawOffers(out *scene.List, look scene.Look, aiming bool) {
	d, member := v.draft, v.draft.member()
	for _, dir := range world.Compass() {
		next, skill := member.Pos.Step(dir), world.Order{Act: world.Skill, Dir: dir}
		switch at, hits := d.mark(dir); {
		case hits:
			if other, _ := d.picture.At(at); aiming || !other.IsMember {
				look.Offer(out, scene.At(at), skill)
			}
		case aiming && d.picture.Ground(next) != combat.Wall:
			look.Offer(out, scene.At(next), skill).Fade(0.45)
		}
		if !aiming && d.canStep(dir) {
			look.Offer(out, scene.At(next), world.Order{Act: world.Move, Dir: dir})
		}
	}
}
