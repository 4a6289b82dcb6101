package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A fieldMap is the tiles of a fight's field as a picture has them, with the puzzle's beyond it.
type fieldMap struct {
	Map
	corner world.Pos
	cells  *[combat.Side][combat.Side]world.Cell
}

func (m *fieldMap) Cell(p world.Pos) world.Cell {
	if x, y := p.X-m.corner.X, p.Y-m.corner.Y; x >= 0 && y >= 0 && x < combat.Side && y < combat.Side {
		return m.cells[y][x]
	}
	return m.Map.Cell(p)
}

// tiles gives the field's cells, which it works out again only once something has happened.
func (b *FightScene) tiles(beyond Map) *fieldMap {
	m := &b.field
	if m.Map = beyond; m.cells != nil && b.mappedAt == b.begun {
		return m
	}
	m.corner, m.cells, b.mappedAt = b.Picture.Field.Corner(), new([combat.Side][combat.Side]world.Cell), b.begun
	for y := range m.cells {
		for x := range m.cells[y] {
			m.cells[y][x], _ = b.Picture.Cell(world.Pos{X: m.corner.X + x, Y: m.corner.Y + y})
		}
	}
	return m
}

// cellsInPlay gives the cells that the band could get to, with the doors and clone machines beside them.
func cellsInPlay(field *combat.Field) map[world.Pos]bool {
	inPlay := map[world.Pos]bool{}
	for _, p := range field.InPlay() {
		inPlay[p] = true
		for _, d := range world.Compass() {
			if ground := field.Ground(p.Step(d)); ground == combat.Cloner || ground == combat.Door {
				inPlay[p.Step(d)] = true
			}
		}
	}
	return inPlay
}

// Room gives the area that holds all the cells in play.
func (b *FightScene) Room() Rect {
	trigger := At(b.Picture.Field.Trigger())
	room, reached := Rect{trigger, trigger}, b.Picture.Field.InPlay()
	for p := range b.inPlay {
		if b.Picture.Field.Ground(p) != combat.Door || slices.Contains(reached, p) { // of a door that stays shut, the edge is enough
			room = room.Union(Rect{At(p), At(p).Add(Vec{1, 1})})
		}
	}
	return room
}

// DrawGround adds the map of a level as the fight has left it, and shades what takes no part.
func (b *FightScene) DrawGround(out *List, look Look, level *world.Level, view Rect) {
	tiles := newBoard(look, out, b.tiles(levelMap{level}), level, view)
	tiles.drawGround()
	tiles.drawStanding()
	tiles.drawCovers()
	for y := floor(view.Min.Y); y <= floor(view.Max.Y); y++ {
		for x := floor(view.Min.X); x <= floor(view.Max.X); x++ {
			pos := world.Pos{X: x, Y: y}
			p := look.pen(out, At(pos))
			if !b.inPlay[pos] {
				p.fill(RGB(ink).Fade(0.5))
				continue
			}
			// What is in its last round is faint.
			if rounds := b.Picture.Spells[pos]; rounds > 0 {
				look.Spell(out, p.at).Fade(min(0.25+0.3*float32(rounds), 1))
			}
			if b.Picture.Flames[pos] > 0 {
				look.Flame(out, p.at)
			}
		}
	}
	for _, pos := range b.Picture.Targets {
		look.Target(out, At(pos))
	}
}

// Target draws a cell that the leader must reach.
func (k Look) Target(out *List, at Vec) List {
	p := k.pen(out, at)
	start := p.mark()
	p.add(assets.Finish, 0).Fade(0.8)
	p.spot(assets.Pennant, 0, Vec{0.55, 0.42}, 1.1).Rotate(p.feet(), 0.008*p.swing(0.8))
	return p.since(start)
}

// drawAim stripes the cells that a monster has marked, and joins them to it if they are far off.
func (k Look) drawAim(out *List, a combat.Fighter, cells []world.Pos, tint Tint) {
	tint = tint.Fade(0.88 + 0.12*k.pen(out, Vec{}).swing(1))
	var sum Vec
	for _, pos := range cells {
		out.Add(assets.Aim, 0, At(pos)).Tint(tint)
		sum = sum.Add(At(pos))
	}
	if len(cells) == 0 || a.Foe.Row().Aim != world.AimLob {
		return
	}
	from, to := middle(a, At(a.Pos)), sum.Mul(1/float32(len(cells))).Add(Vec{0.5, 0.5})
	dots := int(4 * to.Sub(from).steps())
	for i := range dots {
		out.fit(assets.Dot, 0, around(lob(from, to, float32(i)/float32(dots), 0.45), Vec{0.13, 0.13}), world.North).Tint(tint)
	}
}

// lob gives a point on the arc of something thrown.
func lob(from, to Vec, t, height float32) Vec { return from.Lerp(to, t).Sub(Vec{Y: height * arc(t)}) }

// DrawAims adds the cells that monsters have marked, and those claimed in the first pass until all set off.
func (b *FightScene) DrawAims(out *List, look Look) {
	if b.Outcome == world.Won && b.Done() {
		return
	}
	for _, a := range b.Picture.Fighters {
		look.drawAim(out, a, b.Picture.Aims[a.ID], RGB(aimRed))
	}
	b.drawClaims(out)
}
