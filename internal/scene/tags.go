package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A fighter's footprint is shared out so that nothing covers anything else,
// however crowded the field. Its face has the middle, and its turn number and
// hearts the foot. The top and sides are left for the marks of a Preview.
const (
	badgeWidth = 0.32
	heartWidth = 0.21
)

// The colours of the two sides, dark enough to carry white digits and to show on any floor.
const (
	bandBlue = 0x2565d0
	foeRed   = 0xc92f3f
	aimRed   = 0xf03a2e
)

// SideOf gives the colour of a fighter's side.
func SideOf(a combat.Fighter) Tint {
	if !a.IsMonster() {
		return RGB(bandBlue)
	}
	return RGB(foeRed)
}

// footprint gives the area that a would cover, with its top left corner at the given place.
func footprint(a combat.Fighter, at Vec) Rect {
	width, height := a.Size()
	return Rect{at, at.Add(Vec{float32(width), float32(height)})}
}

// figureScale shrinks a fighter so that its face keeps to faceArea.
func figureScale(foot Rect) float32 { return 1 - 0.17/foot.Size().Y }

func faceArea(foot Rect) Rect {
	return Rect{foot.Min.Add(Vec{0.17, smallMark * foot.Size().Y}), foot.Max.Sub(Vec{0.17, 0.34})}
}

func badgeArea(foot Rect) Rect {
	corner := Vec{foot.Min.X + 0.01, foot.Max.Y - 0.01 - badgeWidth}
	return Rect{corner, corner.Add(Vec{badgeWidth, badgeWidth})}
}

// heartsArea is all that the hearts may take. Few of them take only its left.
func heartsArea(foot Rect) Rect {
	return Rect{Vec{badgeArea(foot).Max.X, foot.Max.Y - 0.26}, foot.Max.Sub(Vec{0.005, 0.01})}
}

// statusMarks gives what a fighter wears over its head.
func statusMarks(a combat.Fighter, foot Rect) (marks []mark) {
	scale := min(foot.Size().X, foot.Size().Y)
	wear := func(art assets.Art, left float32) {
		corner := foot.Min.Add(Vec{X: left})
		marks = append(marks, mark{art: art, tint: RGB(white), area: Rect{corner, corner.Add(Vec{0.32, smallMark}.Mul(scale))}})
	}
	if a.IsCaptain {
		wear(assets.Crown, 0)
	}
	if a.Hushed {
		wear(assets.SkillHush, 0.33*scale)
	}
	return marks
}

// DrawTags adds everybody's hit points and turn number. turns lists IDs in turn
// order. With a preview, the hit points that will be lost blink, and the numbers
// of those who will have no turn are grey.
func (b *FightScene) DrawTags(out *List, look Look, turns []int, preview *Preview) {
	for _, a := range b.Picture.Fighters {
		if a.HP == 0 || a.IsBlock {
			continue
		}
		foot, left, tint := footprint(a, b.appearance(a, true).at), a.HP, SideOf(a)
		if preview != nil {
			left = preview.After.Fighters[a.ID].HP
			if !preview.round.HasTurn(a.ID) || a.Hushed {
				tint = RGB(soot)
			}
		}
		look.pen(out, Vec{}).heartPlate(a, left, heartsArea(foot))
		drawMarks(out, statusMarks(a, foot))
		if n := slices.Index(turns, a.ID); n >= 0 {
			out.Badge(n+1, badgeArea(foot).Centre(), badgeWidth, tint)
		}
	}
}

// heartPlate draws a's hit points on a dark plate from the left of r: as a row of
// hearts or, if that would not fit, as a number and what it will fall to.
func (p pen) heartPlate(a combat.Fighter, left int, r Rect) {
	const rim, narrowest = 0.014, 0.19
	count := float32(a.MaxHP())
	width := min(heartWidth, (r.Size().X-2*rim)/count)
	if width >= narrowest {
		r.Max.X = r.Min.X + count*width + 2*rim
		p.out.Fill(r, RGB(ink).Fade(0.85))
		p.hearts(a, left, r.Centre(), width)
		return
	}
	r.Max.X = r.Min.X + 3*heartWidth + 2*rim
	p.out.Fill(r, RGB(ink).Fade(0.85))
	place := func(i float32) Vec { return r.Centre().Add(Vec{X: (i - 1) * heartWidth}) }
	p.out.Number(a.HP, place(0), heartWidth)
	if p.heart(true, left >= a.HP, place(1), heartWidth); left < a.HP {
		p.out.Number(left, place(2), heartWidth).Tint(RGB(gold))
	}
}

// Badge draws a number on a disc of the given width.
func (l *List) Badge(n int, centre Vec, width float32, tint Tint) {
	l.fit(assets.Badge, 0, around(centre, Vec{width, width}), world.North).Tint(tint)
	height := width * 0.66
	if n >= 10 {
		height = width * 0.54
	}
	l.Number(n, centre, height)
}

// Hearts draws a's hit points in a row, each heart of the given width. Those beyond left blink.
func (k Look) Hearts(out *List, a combat.Fighter, left int, centre Vec, width float32) {
	k.pen(out, Vec{}).hearts(a, left, centre, width)
}

func (p pen) hearts(a combat.Fighter, left int, centre Vec, width float32) {
	for i := range a.MaxHP() {
		p.heart(i < a.HP, i < left, centre.Add(Vec{X: width * (float32(i) - float32(a.MaxHP()-1)/2)}), width)
	}
}

// heart draws one hit point. One that will be lost is broken, so that it shows without blinking too.
func (p pen) heart(has, keeps bool, centre Vec, width float32) {
	const full, empty, broken = 0, 1, 2
	area := around(centre, Vec{width, width}.Mul(1.12)) // the art has a clear margin
	switch {
	case has && keeps:
		p.out.fit(assets.Heart, full, area, world.North)
	case has:
		p.out.fit(assets.Heart, broken, area, world.North).Fade(0.88 + 0.12*p.swing(1.5))
	default:
		p.out.fit(assets.Heart, empty, area, world.North)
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
