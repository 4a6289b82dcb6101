package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A Preview is a forecast, or a part of one, laid out on the field.
type Preview struct {
	// Scene is the field as it stands before what is shown.
	Scene *FightScene
	After *combat.Picture

	round      *Forecast
	happenings []combat.Happening
	layout     markLayout
	oneTurn    bool
	changed    []world.Pos // the cells whose tiles will be others
}

func newPreview(round *Forecast, before, after *combat.Picture, happenings []combat.Happening) *Preview {
	p := &Preview{Scene: NewFightScene(before, nil), After: after, round: round, happenings: happenings}
	p.changed = changedCells(before, after, happenings)
	standing := slices.DeleteFunc(slices.Clone(before.Fighters), func(a combat.Fighter) bool { return a.HP == 0 || a.IsBlock })
	for _, a := range standing {
		foot := footprint(a, At(a.Pos))
		p.layout.taken = append(p.layout.taken, faceArea(foot), badgeArea(foot), heartsArea(foot))
		for _, worn := range statusMarks(a, foot) {
			p.layout.taken = append(p.layout.taken, worn.area)
		}
	}
	for _, a := range standing {
		if after.Fighters[a.ID].HP == 0 {
			p.layout.inCorner(mark{art: assets.Skull, tint: RGB(white)}, footprint(a, At(a.Pos)))
		}
	}
	for _, blows := range [...]bool{true, false} { // blows have the first choice of places
		for _, h := range happenings {
			if (h.Kind == combat.Struck) == blows {
				markHappening(&p.layout, round.After, h)
			}
		}
	}
	return p
}

// changedCells lists those whose tiles will be others.
func changedCells(before, after *combat.Picture, happenings []combat.Happening) (changed []world.Pos) {
	for _, h := range happenings {
		if h.Kind == combat.TileChanged {
			changed = append(changed, h.To)
		}
	}
	for _, pos := range before.Field.InPlay() {
		if before.Toggled != after.Toggled && before.Ground(pos) != after.Ground(pos) && !slices.Contains(changed, pos) {
			changed = append(changed, pos)
		}
	}
	return changed
}

// markHappening lays out the mark that stands for h, if there is one.
func markHappening(l *markLayout, cast *combat.Picture, h combat.Happening) {
	if h.Who == combat.Nobody || resumes(h) {
		return
	}
	a, way := cast.Fighters[h.Who], WayOf(h)
	foot := footprint(a, At(h.From))
	ahead := foot.Centre().Add(Vec{toward(way).X * foot.Size().X / 2, toward(way).Y * foot.Size().Y / 2})
	reached := At(h.To).Add(Vec{0.5, 0.5}).Sub(toward(way).Mul(0.5))
	switch h.Kind {
	case combat.Claimed, combat.Stepped, combat.Slid:
		l.onEdge(mark{art: assets.Arrow, facing: way, tint: SideOf(a)}, ahead)
	case combat.Pushed, combat.Swapped, combat.Thrown:
		l.onEdge(mark{art: assets.Arrow, facing: way, tint: RGB(orange)}, ahead)
	case combat.Bumped:
		l.onEdge(mark{art: assets.Cross, facing: way, tint: SideOf(a)}, ahead)
	case combat.Shot:
		l.onEdge(mark{art: assets.Dart, facing: way, tint: RGB(white)}, reached)
	case combat.Shoved:
		l.onEdge(mark{art: assets.Shove, facing: way, tint: RGB(white)}, reached)
	case combat.Struck:
		l.onEdge(mark{art: assets.Blow, facing: way, tint: RGB(white)}, reached)
	case combat.UsedSkill:
		l.onEdge(mark{art: skillArt[h.Skill], facing: way, upright: true, tint: RGB(white)}, ahead)
	case combat.Cued:
		l.inCorner(mark{art: assets.SkillSwap, tint: RGB(white)}, foot)
		l.inCorner(mark{art: assets.SkillSwap, tint: RGB(white)}, footprint(cast.Fighters[h.Other], At(h.To)))
	case combat.Hushed:
		l.inCorner(mark{art: assets.SkillHush, tint: RGB(white)}, foot)
	case combat.TileChanged:
		if h.Tile == world.Bomb {
			l.inCorner(mark{art: assets.Burst, tint: RGB(white)}, Rect{At(h.To), At(h.To).Add(Vec{1, 1})})
		}
	case combat.Parried:
		l.inCorner(mark{art: assets.Shield, tint: RGB(white)}, foot)
	}
}

// WayOf gives the direction in which a happening goes.
func WayOf(h combat.Happening) world.Dir {
	for _, d := range world.Compass() {
		if h.From.Step(d) == h.To && h.Kind != combat.Struck || h.From.Step(d).Step(d) == h.To && h.Kind == combat.Thrown {
			return d
		}
	}
	return max(h.Facing, world.North)
}

// DrawUnder adds what goes beneath the fighters: aims, lines of fire, and ghosts of what will be.
func (v *Preview) DrawUnder(out *List, look Look) {
	for _, pos := range v.changed {
		cell, _ := v.round.After.Cell(pos)
		if v.oneTurn {
			cell, _ = v.After.Cell(pos)
		}
		look.Cell(out, cell, At(pos)).Fade(0.3)
		out.Add(assets.Outline, 0, At(pos)).Tint(RGB(orange))
	}
	v.drawAims(out, look)
	for _, h := range v.happenings {
		if h.Who != combat.Nobody {
			v.drawOmen(look.pen(out, At(h.To)), v.round.After.Fighters[h.Who], h)
		}
	}
	for _, a := range v.Scene.Picture.Fighters {
		after := v.After.Fighters[a.ID]
		far := At(after.Pos).Sub(At(a.Pos)).steps() > 1
		if _, occupied := v.Scene.Picture.At(after.Pos); !occupied && after.HP > 0 && (far || !a.IsMonster()) {
			look.figure(out, after, Standing, At(after.Pos)).Fade(0.3)
		}
	}
}

// drawAims stripes in red the cells that will be struck, wherever the monster is
// by then, and in grey those that are marked now and will be spared.
func (v *Preview) drawAims(out *List, look Look) {
	fired := map[world.Pos]bool{}
	for _, h := range v.round.Timeline.Happenings {
		for _, pos := range h.Cells {
			fired[pos] = fired[pos] || h.Kind == combat.Fired
		}
	}
	for _, h := range v.happenings {
		if h.Kind == combat.Fired {
			a := v.round.After.Fighters[h.Who]
			a.Pos = h.From
			look.drawAim(out, a, h.Cells, RGB(aimRed))
		}
	}
	for _, a := range v.Scene.Picture.Fighters {
		if v.oneTurn {
			look.drawAim(out, v.After.Fighters[a.ID], v.After.Aims[a.ID], RGB(aimRed).Fade(0.6))
			continue
		}
		for _, pos := range v.Scene.Picture.Aims[a.ID] {
			if !fired[pos] {
				out.Add(assets.Aim, 0, At(pos)).Tint(RGB(soot).Fade(0.4))
			}
		}
	}
}

// drawOmen draws the faint sign of h, with a pen on its To.
func (v *Preview) drawOmen(p pen, a combat.Fighter, h combat.Happening) {
	switch h.Kind {
	case combat.Hexed:
		p.Spell(p.out, p.at).Fade(0.55)
	case combat.Planted, combat.Split, combat.Cloned:
		a.Facing = h.Facing
		p.figure(p.out, a, Standing, p.at).Fade(0.33)
	case combat.Toggled, combat.Pressed, combat.Trapped, combat.Freed:
		p.add(assets.Ring, 0).Tint(RGB(orange))
	case combat.Teleported:
		p.out.Add(assets.Ring, 0, At(h.From)).Tint(SideOf(a))
		p.add(assets.Ring, 0).Tint(SideOf(a))
	case combat.Shot, combat.Struck, combat.Hauled, combat.UsedSkill:
		beam(p.out, h, SideOf(a))
	case combat.Burst:
		centre := middle(a, p.at)
		p.flying(assets.Ring, centre, 1).Scale(centre, 3.4, 2.4).Tint(RGB(orange).Fade(0.6))
	}
}

// beam draws the line along which h reaches its cell.
func beam(out *List, h combat.Happening, tint Tint) {
	to, back := At(h.To).Add(Vec{0.5, 0.5}), toward(h.Facing).Mul(-1)
	gap := At(h.From).Sub(At(h.To))
	line(out, to.Add(back.Mul(gap.X*back.X+gap.Y*back.Y)), to.Add(back.Mul(0.4)), 0.07, tint)
}

// DrawMarks adds the arrows, blows and skulls.
func (v *Preview) DrawMarks(out *List) { drawMarks(out, v.layout.marks) }

// DrawMaybe adds, pale and pulsing, what an order that has not been given would do.
func (v *Preview) DrawMaybe(out *List, look Look, other *Forecast, member int) {
	layout := markLayout{taken: slices.Clone(v.layout.taken)}
	for _, turn := range other.Turns {
		for _, h := range turn.Happenings {
			if turn.Who == member {
				markHappening(&layout, other.After, h)
			}
		}
	}
	for i := range layout.marks {
		layout.marks[i].tint = RGB(paleBlue)
	}
	drawMarks(out, layout.marks).Fade(0.7 + 0.2*look.pen(out, Vec{}).swing(1.2))
}

// Spotlight goes under the member whose order is being chosen, and over any aim at it.
func (k Look) Spotlight(out *List, at Vec) {
	p := k.pen(out, at)
	size := 1.03 + 0.03*p.swing(1)
	p.spot(assets.Glow, 0, Vec{0.5, 0.5}, 2.7).Tint(RGB(gold))
	p.spot(assets.Frame, 0, Vec{0.5, 0.5}, size+0.05).Tint(RGB(ink))
	p.spot(assets.Frame, 0, Vec{0.5, 0.5}, size-0.05).Tint(RGB(ink))
	p.spot(assets.Frame, 0, Vec{0.5, 0.5}, size).Tint(RGB(gold))
}

// Halo goes under the fighter that is being followed, or whose turn is on show.
func (b *FightScene) Halo(out *List, look Look, id int) {
	a := b.Picture.Fighters[id]
	foot := footprint(a, b.appearance(a, true).at)
	ring := func(grow float32) List {
		return look.pen(out, Vec{}).flying(assets.Ring, foot.Centre(), 1).Scale(foot.Centre(), foot.Size().X*grow, foot.Size().Y*grow)
	}
	out.Fill(foot, RGB(white).Fade(0.55))
	ring(1.18).Tint(SideOf(a))
	ring(1.08).Tint(SideOf(a))
}

// Offer goes under a cell that can be picked to give an order.
func (k Look) Offer(out *List, at Vec, act world.Act) List {
	p := k.pen(out, at)
	if act == world.Move {
		return p.spot(assets.Dot, 0, Vec{0.5, 0.5}, 0.6).Tint(RGB(bandBlue).Fade(0.6))
	}
	start := p.mark()
	p.fill(RGB(paleBlue).Fade(0.45))
	p.spot(assets.Frame, 0, Vec{0.5, 0.5}, 0.98+0.03*p.swing(1)).Tint(RGB(bandBlue))
	return p.since(start)
}
