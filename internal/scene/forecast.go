package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A Forecast shows what a round will do, before it is played.
type Forecast struct {
	Before, After *combat.Picture
	Timeline      *combat.Timeline
}

// The colours of the two sides, dark enough to carry white digits and to show on any floor.
const (
	bandBlue = 0x2565d0
	foeRed   = 0xc92f3f
)

// SideOf gives the colour of a fighter's side.
func SideOf(a combat.Fighter) Tint {
	if a.IsMember {
		return RGB(bandBlue)
	}
	return RGB(foeRed)
}

// DrawUnder adds what goes beneath the fighters: their paths, and ghosts of what will appear.
func (f *Forecast) DrawUnder(out *List, look Look) {
	for _, h := range f.Timeline.Happenings {
		p := look.pen(out, At(h.To))
		switch h.Kind {
		case combat.Hexed:
			look.Spell(out, p.at).Fade(0.55)
		case combat.Planted, combat.Split:
			look.Foe(out, h.Foe, h.Facing, p.at).Fade(0.4)
		case combat.Toggled:
			p.add(assets.Ring, 0).Tint(RGB(green))
		}
	}
	for _, a := range f.Before.Fighters {
		if after := f.After.Fighters[a.ID]; a.IsMember && a.HP > 0 && after.Pos != a.Pos {
			look.Fighter(out, after, Standing, restingPlace(after)).Fade(0.35)
		}
	}
}

// DrawOver adds moves and blows, in the colour of their side. Unless focus is
// combat.Nobody, all but that fighter's are faint.
func (f *Forecast) DrawOver(out *List, look Look, focus int) {
	for _, h := range f.Timeline.Happenings {
		if h.Who == combat.Nobody {
			continue
		}
		a, p, start := f.After.Fighters[h.Who], look.pen(out, At(h.To)), len(*out)
		from, to := middle(a, At(h.From)), middle(a, p.at)
		switch h.Kind {
		case combat.Stepped, combat.Slid:
			from, to = leadingEdge(a, from, to)
			arrow(out, from.Lerp(to, travelled(h, 0)), from.Lerp(to, travelled(h, 1)), f.clearance(h), SideOf(a))
		case combat.Pushed, combat.Swapped:
			from, to = leadingEdge(a, from, to)
			aside := to.Sub(from)
			aside = Vec{-aside.Y, aside.X}.Mul(0.2) // clear of the arrow that may come back
			arrow(out, from.Add(aside), to.Add(aside), 0.2, RGB(orange))
		case combat.Bumped:
			cross(out, from.Lerp(to, 0.55), SideOf(a))
		case combat.Shot:
			line(out, from.Add(toward(h.Facing).Mul(0.4)), to.Sub(toward(h.Facing).Mul(0.5)), 0.07, SideOf(a))
			p.spot(assets.Bolt, 0, Vec{0.5, 0.5}, 0.8).Face(p.centre(), h.Facing).Move(toward(h.Facing).Mul(-0.65))
		case combat.Shoved:
			p.spot(assets.Shove, 0, Vec{0.5, 0.5}, 0.7).Face(p.centre(), h.Facing).Move(toward(h.Facing).Mul(-0.5))
		case combat.Struck, combat.Hauled:
			f.drawBlow(p, a, h)
		case combat.Parried:
			look.pen(out, to.Sub(Vec{0.5, 0.5})).spot(assets.Shield, 0, Vec{0.8, 0.5}, 0.65)
		case combat.Burst:
			look.pen(out, to.Sub(Vec{0.5, 0.5})).add(assets.Ring, 0).Scale(to, 3.4, 2.4).Tint(RGB(orange).Fade(0.6))
		}
		if focus != combat.Nobody && focus != h.Who {
			p.since(start).Fade(0.3)
		}
	}
}

// leadingEdge shifts a step of a's middle to the front of its footprint.
func leadingEdge(a combat.Fighter, from, to Vec) (Vec, Vec) {
	width, height := a.Size()
	shift := Vec{(to.X - from.X) * float32(width-1) / 2, (to.Y - from.Y) * float32(height-1) / 2}
	return from.Add(shift), to.Add(shift)
}

// clearance keeps the tail of a move's arrow off the face of whoever stands there now.
func (f *Forecast) clearance(h combat.Happening) float32 {
	if h.Who < len(f.Before.Fighters) && f.Before.Fighters[h.Who].Pos == h.From && h.Short[1] == 0 {
		return 0.4
	}
	return 0
}

// drawBlow marks the side of the victim's cell on which a monster's blow lands.
func (f *Forecast) drawBlow(victim pen, a combat.Fighter, h combat.Happening) {
	edge := victim.centre().Sub(toward(h.Facing).Mul(0.5))
	a.Pos, a.HP = h.From, 1
	reach := h.To.Step(h.Facing.Back())
	for i := 0; i < combat.Side && !a.Covers(reach); i++ {
		reach = reach.Step(h.Facing.Back())
	}
	line(victim.out, At(reach).Add(Vec{0.5, 0.5}).Add(toward(h.Facing).Mul(0.4)), edge, 0.09, RGB(foeRed))
	if h.Kind == combat.Struck {
		victim.spot(assets.Burst, 0, edge.Sub(victim.at), 0.5)
	}
}

// DrawTags adds everybody's hit points and turn number. turns lists IDs in turn
// order. With a forecast, the hit points that will be lost blink, those who will
// fall are marked, and the numbers of those who will have no turn are grey.
func (b *FightScene) DrawTags(out *List, look Look, turns []int, forecast *Forecast) {
	for _, a := range b.Picture.Fighters {
		if a.HP == 0 {
			continue
		}
		p, left, tint := look.pen(out, b.appearance(a, true).at), a.HP, SideOf(a)
		width, height := a.Size()
		if forecast != nil {
			left = forecast.After.Fighters[a.ID].HP
			if !forecast.hasTurn(a.ID) {
				tint = RGB(soot)
			}
		}
		const heart = 0.22
		row, half := p.at.Add(Vec{float32(width) / 2, float32(height) - 0.1}), Vec{heart*float32(a.MaxHP())/2 + 0.03, 0.55 * heart}
		out.Fill(Rect{row.Sub(half), row.Add(half)}, RGB(ink).Fade(0.85))
		p.hearts(a, left, row, heart)
		switch corner := p.at.Add(Vec{float32(width) - 0.24, 0.2}); {
		case left == 0:
			p.spot(assets.Skull, 0, corner.Sub(p.at), 0.75+0.05*p.swing(1.5))
		case left != a.HP:
			p.change(left-a.HP, corner.Sub(Vec{X: 0.04}), 0.27)
		}
		if n := slices.Index(turns, a.ID); n >= 0 {
			size := float32(0.33)
			if a.ID == b.Turn && !b.Done() {
				size = 0.55
			}
			out.Badge(n+1, p.at.Add(Vec{0.18, 0.18}), size, tint)
		}
	}
}

func (f *Forecast) hasTurn(id int) bool {
	return slices.ContainsFunc(f.Timeline.Happenings, func(h combat.Happening) bool { return h.Kind == combat.Began && h.Who == id })
}

// Badge draws a number on a disc of the given width.
func (l *List) Badge(n int, centre Vec, width float32, tint Tint) {
	const artWidth = 0.54
	l.Add(assets.Badge, 0, centre.Sub(Vec{0.5, 0.5})).Scale(centre, width/artWidth, width/artWidth).Tint(tint)
	l.Number(n, centre, width*0.62)
}

// Hearts draws a's hit points in a row, each heart of the given width. Those beyond left blink.
func (k Look) Hearts(out *List, a combat.Fighter, left int, centre Vec, width float32) {
	k.pen(out, Vec{}).hearts(a, left, centre, width)
}

func (p pen) hearts(a combat.Fighter, left int, centre Vec, width float32) {
	const artWidth, full, empty = 0.5, 0, 1
	for i := range a.MaxHP() {
		at := centre.Add(Vec{X: width * (float32(i) - float32(a.MaxHP()-1)/2)}).Sub(p.at)
		p.spot(assets.Heart, empty, at, width/artWidth)
		switch {
		case i < min(a.HP, left):
			p.spot(assets.Heart, full, at, width/artWidth)
		case i < a.HP:
			p.spot(assets.Heart, full, at, width/artWidth).Fade(0.35 + 0.3*p.swing(1.5))
		}
	}
}

// change draws a gain or loss of hit points, with its sign.
func (p pen) change(amount int, centre Vec, height float32) List {
	start, sign := p.mark(), centre.Sub(Vec{X: 0.42 * height})
	for _, stroke := range [...]struct {
		grow float32
		tint Tint
	}{{0.1 * height, RGB(ink)}, {0, RGB(white)}} {
		half := Vec{0.2*height + stroke.grow, 0.08*height + stroke.grow}
		p.out.Fill(Rect{sign.Sub(half), sign.Add(half)}, stroke.tint)
		if half.X, half.Y = half.Y, half.X; amount > 0 {
			p.out.Fill(Rect{sign.Sub(half), sign.Add(half)}, stroke.tint)
		}
	}
	p.out.Number(max(amount, -amount), centre.Add(Vec{X: 0.22 * height}), height)
	if amount > 0 {
		return p.since(start).Tint(RGB(green))
	}
	return p.since(start).Tint(RGB(gold))
}

// Spotlight goes under the member whose order is being chosen.
func (k Look) Spotlight(out *List, at Vec) { k.pen(out, at).fill(RGB(gold).Fade(0.6)) }

// Cursor goes over that member.
func (k Look) Cursor(out *List, at Vec) {
	p := k.pen(out, at)
	size := 1.1 + 0.04*p.swing(1)
	p.spot(assets.Frame, 0, Vec{0.5, 0.5}, size+0.06).Tint(RGB(ink))
	p.spot(assets.Frame, 0, Vec{0.5, 0.5}, size)
}

// Offer marks a cell that can be picked to give an order.
func (k Look) Offer(out *List, at Vec, order world.Order) List {
	p := k.pen(out, at)
	if order.Act == world.Skill {
		return p.spot(assets.Target, 0, Vec{0.5, 0.5}, 1.1+0.05*p.swing(1)).Tint(RGB(bandBlue))
	}
	return p.spot(assets.Dot, 0, Vec{0.5, 0.5}, 0.6).Tint(RGB(bandBlue).Fade(0.45))
}

// line draws a straight stroke.
func line(out *List, from, to Vec, width float32, tint Tint) {
	along := to.Sub(from)
	if length := along.steps(); length > 0 {
		across := Vec{-along.Y, along.X}.Mul(width / length)
		s := &out.Fill(Rect{}, tint)[0]
		s.Pos, s.Across, s.Down = from.Sub(across.Mul(0.5)), along, across
	}
}

// arrow draws an arrow along the grid, leaving out so much of its tail.
func arrow(out *List, from, to Vec, clearance float32, tint Tint) {
	length := to.Sub(from).steps()
	if length == 0 {
		return
	}
	unit := to.Sub(from).Mul(1 / length)
	head := to.Sub(unit.Mul(0.12))
	line(out, from.Add(unit.Mul(min(clearance, length-0.12))), head, 0.1, tint)
	out.Add(assets.Arrow, 0, head.Sub(Vec{0.5, 0.5})).Scale(head, 0.7, 0.7).transform(head, Vec{-unit.Y, unit.X}, unit.Mul(-1)).Tint(tint)
}

func cross(out *List, centre Vec, tint Tint) {
	for _, arm := range [...]Vec{{0.14, 0.14}, {0.14, -0.14}} {
		line(out, centre.Sub(arm), centre.Add(arm), 0.13, tint)
	}
}
