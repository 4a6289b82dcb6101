package lab

import (
	"math"
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/turtle"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

var middle = scene.Vec{X: 0.5, Y: 0.5}

// at gives the top left corner, on the level's map, of a cell of the field.
func (t *Trial) at(p turtle.Pos) scene.Vec {
	return scene.At(t.onMap(p))
}

func heading(d turtle.Direction) world.Dir { return world.North + world.Dir(d) }

// DrawParty adds the band, as it forms up.
func (t *Trial) DrawParty(out *scene.List, look scene.Look) scene.List {
	start := len(*out)
	for i, p := range t.task.Field.Party {
		look.Member(out, t.task.Party[i], heading(t.task.Facing), scene.Standing, t.at(p))
	}
	return (*out)[start:]
}

// DrawOutcome adds the monsters that stay, numbered in the order planted.
func (t *Trial) DrawOutcome(out *scene.List, look scene.Look) {
	t.drawMonsters(out, look, t.placement.Monsters)
}

// DrawTargets adds what is on the field before the turtle starts: the goal's
// cells, and a ring round each of the puzzle's monsters that a live field drafts.
func (t *Trial) DrawTargets(out *scene.List, look scene.Look) {
	e := &t.Level.Encounters[t.Encounter]
	for _, p := range e.Targets {
		if e.Goal == world.GoalGuard {
			look.MusicBox(out, scene.At(p))
		} else {
			look.Target(out, scene.At(p))
		}
	}
	for _, p := range t.drafted() {
		out.Add(assets.Ring, 0, scene.At(p)).Tint(scene.RGB(uint32(widget.Red >> 8)))
	}
}

func (t *Trial) drawMonsters(out *scene.List, look scene.Look, monsters []turtle.Placed) {
	for _, m := range monsters {
		sprites := look.Foe(out, t.task.Roster[m.Monster], heading(m.Direction).Back(), t.at(m.Pos))
		if slices.Contains(t.placement.WalledOff, m.Monster) {
			sprites.Fade(0.4)
		}
		if e := &t.Level.Encounters[t.Encounter]; e.Goal == world.GoalCaptain && t.Wave == 0 && m.Monster == e.Captain {
			out.Add(assets.Crown, 0, t.at(m.Pos).Add(scene.Vec{X: float32(m.W-1) / 2, Y: -0.55}))
		}
	}
	for i, m := range monsters {
		out.Badge(i+1, t.at(m.Pos).Add(scene.Vec{X: 0.14, Y: 0.14}), 0.66, scene.RGB(uint32(widget.Red>>8)))
	}
}

// leastReach is how many cells from the trigger always show.
const leastReach = 4

// reach gives how far from the trigger, along either axis, the furthest monster or target extends.
func (t *Trial) reach() (cells int) {
	origin := t.task.Field.Origin
	for _, m := range t.placement.Monsters {
		cells = max(cells, origin.X-m.X, origin.Y-m.Y, m.X+m.W-1-origin.X, m.Y+m.H-1-origin.Y)
	}
	for _, p := range slices.Concat(t.drafted(), t.Level.Encounters[t.Encounter].Targets) {
		x, y := p.X-t.field.Trigger().X, p.Y-t.field.Trigger().Y
		cells = max(cells, min(max(x, -x, y, -y), combat.Side/2))
	}
	return cells + 1
}

func (t *Trial) area(reach int) scene.Rect {
	center, half := t.at(t.task.Field.Origin).Add(middle), middle.Mul(float32(2*reach+1))
	return scene.Rect{Min: center.Sub(half), Max: center.Add(half)}
}

// drawBoard draws an area after so many commands, or the outcome if that is more than there were.
func (t *Trial) drawBoard(c *screen.Context, view *board.View, look scene.Look, r paint.Rect, area scene.Rect, steps int) {
	view.Frame(r, area)
	view.Rect = r.Fit(area.Size().X, area.Size().Y)
	defer c.Unclip(c.Clip(view.Rect))
	look.Level(&view.Sprites, t.Level, area)
	t.shadeWalls(&view.Sprites)
	t.DrawTargets(&view.Sprites, look)
	t.DrawParty(&view.Sprites, look)
	if steps > len(t.moments) {
		t.DrawOutcome(&view.Sprites, look)
		view.Draw(c)
		return
	}
	now := t.momentAfter(steps)
	t.drawMonsters(&view.Sprites, look, now.planted)
	view.Draw(c)
	t.drawLimits(c, view, &now)
	t.drawTrail(c, view, steps, &now)
	// The turtle may stray far off the field; it is shown, faintly, at the edge.
	place := t.at(now.Turtle)
	held := scene.Vec{X: paint.Clamp(place.X, area.Min.X, area.Max.X-1), Y: paint.Clamp(place.Y, area.Min.Y, area.Max.Y-1)}
	if sprites := look.Turtle(&view.Sprites, heading(now.direction), held); held != place {
		sprites.Fade(0.5)
	}
	view.Draw(c)
}

// momentAfter gives how things stand after so many commands, which may be none.
func (t *Trial) momentAfter(steps int) moment {
	if steps = min(steps, len(t.moments)); steps > 0 {
		return t.moments[steps-1]
	}
	start := moment{State: turtle.State{Turtle: t.task.Field.Origin}}
	if len(t.moments) > 0 {
		start.direction, start.call = t.moments[0].direction, t.moments[0].call
	}
	return start
}

// shadeWalls darkens what the turtle takes for wall, such as doors, and on a frozen field all machinery.
func (t *Trial) shadeWalls(out *scene.List) {
	for y := -1; y <= combat.Side; y++ {
		for x := -1; x <= combat.Side; x++ {
			if p, ground := (turtle.Pos{X: x, Y: y}), t.task.Field.Map; !ground.Contains(p) || ground.At(p) == turtle.Wall {
				out.Fill(scene.Rect{Min: t.at(p), Max: t.at(p).Add(middle.Mul(2))}, scene.RGB(uint32(widget.Night>>8)).Fade(0.35))
			}
		}
	}
}

// drawLimits draws the lines that nobody may be planted beyond (T33), and the circle that they must keep out of.
func (t *Trial) drawLimits(c *screen.Context, view *board.View, now *moment) {
	const far = 2 * combat.Side
	geometry := t.task.Field.Geometry
	for side, limit := range now.Limits {
		if !limit.Set {
			continue
		}
		toward := now.direction.Toward(turtle.Side(side))
		on := geometry.Step(turtle.Pos{}, toward, paint.Clamp(limit.Advance, -far, far))
		beyond := scene.At(world.Pos(geometry.Step(turtle.Pos{}, toward, 1))).Mul(0.5)
		end := func(n int) paint.Point {
			return view.Point(t.at(geometry.Step(on, toward.Toward(turtle.Right), n)).Add(middle).Add(beyond))
		}
		c.Line(end(-far), end(far), 5, widget.Night.Alpha(0.6))
		c.Line(end(-far), end(far), 2.5, widget.Alarm)
	}
	if now.MinDistance > 0 && now.MinDistance < far*far {
		radius := float32(math.Sqrt(float64(now.MinDistance))) * view.Cell
		center := view.Point(t.at(t.task.Field.Origin).Add(middle))
		const pieces = 48
		for i := float32(0); i < pieces; i += 2 {
			rim := func(n float32) paint.Point {
				return center.Add(paint.Pt(paint.Wave(n/pieces), paint.Wave(n/pieces+0.25)).Mul(radius))
			}
			c.Line(rim(i), rim(i+1.2), 2.5, widget.Red)
		}
	}
}

// drawTrail draws where the turtle has been in this run, and the places on its stack.
func (t *Trial) drawTrail(c *screen.Context, view *board.View, steps int, now *moment) {
	const longest = 60
	point := func(p turtle.Pos) paint.Point { return view.Point(t.at(p).Add(middle)) }
	from := t.task.Field.Origin
	for i, m := range t.moments[:steps] {
		if m.direction != now.direction {
			continue
		}
		if m.Turtle != from && i >= steps-longest {
			c.Line(point(from), point(m.Turtle), 3, widget.Teal.Alpha(0.85))
			c.Disc(point(from), 3.5, widget.Teal)
		}
		from = m.Turtle
	}
	for i, p := range now.Stack[:min(len(now.Stack), longest)] {
		radius := paint.Clamp(view.Cell*0.3, 8, 12)
		c.Disc(point(p), radius, widget.Sky)
		c.Text(c.Number(i+1), paint.Around(point(p), 4*radius, 2*radius), widget.Caption.Sized(radius*1.4).In(widget.Ink).Centered())
	}
}
