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

// Rim gives a row for badges along the foot of the board's frame, where they cover nobody.
func (v *View) Rim() paint.Rect {
	r := v.board.Rect
	return paint.XYWH(r.X+stepperWidth+gap, r.Bottom()-8, r.W-stepperWidth-gap, 24)
}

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
	out, look, area := &v.board.Sprites, v.look(c), v.board.Area().Intersect(v.camera.field)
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
	v.listGround(out, look, area, v.scene)
	if v.scene.Turn != combat.Nobody && !v.scene.Done() {
		v.scene.Halo(out, look, v.scene.Turn)
	}
	v.scene.DrawAims(out, look)
	v.scene.DrawFighters(out, look)
	if !v.celebrating() {
		v.scene.DrawTags(out, look, v.turns, nil)
		return
	}
	for _, n := range v.newcomers {
		look.Ring(out, scene.At(n.Pos))
	}
}

// listGround adds the field's tiles and, in an area that is larger, the puzzle's round them.
func (v *View) listGround(out *scene.List, look scene.Look, area scene.Rect, shown *scene.FightScene) {
	field := area.Intersect(v.camera.field)
	puzzle := *v.stage
	puzzle.Look, puzzle.HidePlayers, puzzle.Spent = look, true, func(int) bool { return true }
	if puzzle.Surround(out, field); field != area {
		puzzle.Draw(out, area, 1)
	}
	shown.DrawGround(out, look, v.attempt.Level(), field.Grow(-0.001))
}

func (v *View) listPlanning(c *screen.Context, out *scene.List, look scene.Look, area scene.Rect) {
	preview := v.reading.preview
	v.listGround(out, look, area, preview.Scene)
	preview.DrawUnder(out, look)
	if v.ordering() && v.draft.selected != combat.Nobody && !v.reading.partial() {
		v.listChoices(c, out, look)
	}
	for _, id := range [...]int{v.reading.subject(), v.pointed} {
		if id != combat.Nobody && id < len(preview.Scene.Picture.Fighters) {
			preview.Scene.Halo(out, look, id)
		}
	}
	preview.Scene.DrawFighters(out, look)
	preview.DrawMarks(out)
	for _, need := range v.tooSoon() {
		look.Ring(out, scene.At(need.Pos))
	}
	if offer := v.mouse.offer; offer != nil && v.ordering() {
		preview.DrawMaybe(out, look, v.draft.forecastOf(v.draft.with(*offer)).Forecast, v.draft.selected)
	}
	preview.Scene.DrawTags(out, look, v.turns, preview)
}

// listChoices marks the selected member, and what can be picked for it.
func (v *View) listChoices(c *screen.Context, out *scene.List, look scene.Look) {
	d, aiming := v.draft, v.aiming(c.In)
	look.Spotlight(out, scene.At(d.member().Pos))
	switch {
	case d.pairing():
		if d.pair.first != combat.Nobody {
			look.Offer(out, scene.At(d.picture.Fighters[d.pair.first].Pos), world.Skill)
		}
		v.reading.preview.Scene.Halo(out, look, d.pair.cursor)
	case !d.liningUp && (aiming || !d.complete()):
		for _, dir := range world.Compass() {
			v.listOffers(out, look, dir, aiming)
		}
	}
}

// listOffers marks whether the selected member can step that way, and what its skill can reach.
func (v *View) listOffers(out *scene.List, look scene.Look, dir world.Dir, aiming bool) {
	d := v.draft
	t := d.try(d.skillToward(dir))
	if other, _ := d.picture.At(t.target); t.hits && (aiming || !other.IsMember && !other.IsBox) {
		look.Offer(out, scene.At(t.target), world.Skill)
	}
	if aiming {
		for _, pos := range t.reach {
			look.Offer(out, scene.At(pos), world.Skill).Fade(0.4)
		}
	} else if !d.try(step(dir)).futile {
		look.Offer(out, scene.At(d.member().Pos.Step(dir)), world.Move)
	}
}
