package fighting

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/board"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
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

// drawBanner announces the start of a fight, a wave, and a win.
func (v *View) drawBanner(c *screen.Context, r paint.Rect) {
	var text string
	switch {
	case v.shown.Outcome() == world.Won && v.bout.Done():
		text = "Victory!"
	case v.shown.Rounds() == 0 && !v.bout.Done():
		text = "A fight!"
	case v.bout.Planting():
		text = "Another wave!"
	default:
		return
	}
	style := widget.Heading.In(widget.Ink).Centered()
	plate := paint.Around(paint.Pt(r.Center().X, r.Y+18), c.TextWidth(text, style)+48, 44)
	c.Round(plate.Move(0, 4), widget.Radius, widget.Night.Alpha(0.6))
	c.Round(plate, widget.Radius, widget.Brass)
	c.Text(text, plate, style)
}
