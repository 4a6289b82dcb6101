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

// Camera gives the view through which the field was last drawn, for those who draw over it.
func (v *View) Camera() *board.View { return &v.board }

func (v *View) look(c *screen.Context) scene.Look {
	look := v.stage.Look
	look.Tileset, look.Still = c.Tileset, c.Calm
	return look
}

// drawBoard draws the field in r, with the part of the forecast that is being read.
func (v *View) drawBoard(c *screen.Context, r paint.Rect) {
	r = r.Inset(board.FrameWidth)
	v.camera.aim(&v.board, r, c.Calm)
	v.refresh()
	board.DrawFrame(c, r, widget.Red.Mix(widget.Wood, 0.45))

	// Nothing beyond the field is shown, for that would be an aid.
	out, look, area := &v.board.Sprites, v.look(c), overlap(v.board.Area(), v.camera.field)
	corner, size := v.board.Point(area.Min), area.Size().Mul(v.board.Cell)
	clip := c.Clip(paint.XYWH(corner.X, corner.Y, size.X, size.Y))
	if v.draft == nil {
		v.List(c, out, area)
	} else {
		v.listPlanning(c, out, look, area)
	}
	v.board.Draw(c)
	c.Unclip(clip)
	v.drawBanner(c, r)
}

// List adds an area of the map with the fight on it, and no forecast. It is for
// screens that have a camera of their own.
func (v *View) List(c *screen.Context, out *scene.List, area scene.Rect) {
	look := v.look(c)
	v.listGround(out, look, area, v.bout)
	if v.bout.Turn != combat.Nobody && !v.bout.Done() {
		v.bout.Halo(out, look, v.bout.Turn)
	}
	v.bout.DrawFighters(out, look)
	if v.shown.Outcome() != world.Won || !v.bout.Done() {
		v.bout.DrawTags(out, look, v.turns, nil)
	}
}

func (v *View) listGround(out *scene.List, look scene.Look, area scene.Rect, shown *scene.FightScene) {
	ground := *v.stage
	ground.Look, ground.HidePlayers, ground.Spent = look, true, func(int) bool { return true }
	ground.Surround(out, overlap(area, v.camera.field))
	ground.Draw(out, area, 1)
	shown.DrawGround(out, look, overlap(area, v.camera.field))
}

func (v *View) listPlanning(c *screen.Context, out *scene.List, look scene.Look, area scene.Rect) {
	preview := v.reading.preview
	v.listGround(out, look, area, preview.Scene)
	if v.ordering() && v.draft.selected != combat.Nobody && !v.reading.partial() {
		look.Spotlight(out, scene.At(v.draft.member().Pos))
		if !v.draft.complete() || v.aiming(c.In) {
			v.drawOffers(out, look, v.aiming(c.In))
		}
	}
	for _, id := range [...]int{v.reading.subject(), v.pointed} {
		if id != combat.Nobody && id < len(preview.Scene.Picture.Fighters) {
			preview.Scene.Halo(out, look, id)
		}
	}
	preview.DrawUnder(out, look)
	preview.Scene.DrawFighters(out, look)
	preview.DrawMarks(out)
	if offer := v.mouse.offer; offer != nil && v.ordering() {
		preview.DrawMaybe(out, look, v.draft.forecastOf(v.draft.with(*offer)).Forecast, v.draft.selected)
	}
	preview.Scene.DrawTags(out, look, v.turns, preview)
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
