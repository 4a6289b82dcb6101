package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// wideCard is the least width at which a member's card has room for its name.
const wideCard = 200

// band gives the lineup that is on show.
func (v *View) band() *lineup {
	if v.draft != nil {
		return &v.draft.lineup
	}
	return &v.lineup
}

// drawPortrait draws a fighter of any size in the middle of r.
func (v *View) drawPortrait(c *screen.Context, a combat.Fighter, r paint.Rect) {
	scene.Look{Tileset: c.Tileset, Still: true}.Portrait(&v.stamps.Sprites, a)
	v.stamps.Stamp(c, r)
}

func (v *View) drawEmblem(c *screen.Context, emblem scene.Emblem, r paint.Rect) {
	v.stamps.Sprites.Emblem(emblem)
	v.stamps.Stamp(c, r)
}

// drawHearts draws a's hit points from the left of r, each heart as high as r or, to fit, smaller.
func (v *View) drawHearts(c *screen.Context, a combat.Fighter, left int, r paint.Rect) {
	v.look(c).Hearts(&v.stamps.Sprites, a, left, scene.Vec{X: float32(a.MaxHP()) / 2, Y: 0.5}, 1)
	v.stamps.Stamp(c, r.CutLeft(min(r.H, r.W/float32(a.MaxHP()))))
}

// drawMemberCard shows a member's hit points and order. Pressing it selects the member.
func (v *View) drawMemberCard(c *screen.Context, r paint.Rect, member int) {
	a, state, color := v.scene.Picture.Fighters[member], c.Touchable(r), widget.Well
	if v.ordering() && state.Chosen {
		v.pick(c, member)
	}
	selected := v.ordering() && v.draft.selected == member
	if selected || state.Hovered {
		color = widget.Raised
	}
	c.Round(r, widget.Radius, color)
	if selected {
		c.Outline(r, widget.Radius, 2.5, widget.Brass)
	}
	c.Describe(capital(a.String()), r)
	left := a.HP
	if v.refresh(); v.draft != nil {
		left = v.reading.forecast.After.Fighters[member].HP
	}
	r = r.Inset(4)
	if r.W < wideCard {
		v.drawOrder(c, a, r.CutBottom(17), widget.Caption.Centered())
		r = r.Centered(r.H+14*float32(a.MaxHP()), r.H)
		v.drawPortrait(c, a, r.CutLeft(r.H-3))
		v.drawHearts(c, a, left, r.Centered(r.W, 14))
		return
	}
	picture := r.CutLeft(r.H)
	v.drawPortrait(c, a, picture.Inset(2))
	if turn := slices.Index(v.turns, member); turn >= 0 {
		v.stamps.Sprites.Badge(turn+1, scene.Vec{X: 0.17, Y: 0.8}, 0.42, scene.SideOf(a))
		v.stamps.Stamp(c, picture)
	}
	r.CutLeft(gap)
	r.CutRight(gap / 2)
	top := r.CutTop(r.H/2 + 2)
	v.drawHearts(c, a, left, top.CutRight(min(19*float32(a.MaxHP()), 96)).Centered(96, 19))
	c.Text(capital(a.String()), top, widget.Strong.Sized(18))
	v.drawOrder(c, a, r, widget.Small)
}

// drawOrder says what a member will do: in words or, if they would not fit, in pictures.
func (v *View) drawOrder(c *screen.Context, a combat.Fighter, r paint.Rect, style paint.Style) {
	words, order, ink := v.orderOf(a)
	if c.TextWidth(words, style) <= r.W || order.Act == world.Hold {
		c.FitText(words, r, style.In(ink))
		return
	}
	c.Describe(words, r)
	r = r.Centered(2*r.H, r.H)
	if order.Act.IsSkill() {
		v.drawEmblem(c, scene.SkillEmblem(skillFor(a.Member, order.Act)), r.CutLeft(r.H))
	}
	if order.Dir != world.NoDir {
		c.Icon(dirIcons[order.Dir], r, ink)
	}
}

func (v *View) orderOf(a combat.Fighter) (words string, order world.Order, ink paint.Color) {
	switch d := v.draft; {
	case a.SitsOut:
		return "No room", order, widget.Muted
	case d == nil && v.shown.Rounds() > 0 && !v.scene.Done():
		return orderWords(a.Member, v.obeyed[a.ID]), v.obeyed[a.ID], widget.Muted
	case d == nil:
		return "", order, widget.Muted
	case d.liningUp:
		return d.skillOf(a).Row().Title, order, widget.Cream
	case !v.shown.TakesOrders(a.ID):
		return "Sliding", order, widget.Sky
	case d.given[a.ID]:
		return orderWords(a.Member, d.orders[a.ID]), d.orders[a.ID], widget.Mint
	}
	return "No order", order, widget.Muted
}

// drawSkill fills what room there is between the cards and the pads with help.
func (v *View) drawSkill(c *screen.Context, r paint.Rect) {
	member, able := v.commanded()
	skill := v.band().skillOf(member).Row()
	if row := r.CutTop(38); able && v.draft.canLineUp() {
		v.drawLineupButton(c, row.CutRight(row.W*0.54), false)
		c.Hint(&row, input.NextMember, "next")
	} else if v.shown.PartySize() > 1 {
		c.Hint(&row, input.NextMember, "next member")
	}
	r.CutTop(gap / 2)
	text := skill.Title + ": " + skill.Text
	if height := c.ParagraphHeight(text, r.W, widget.Small); height <= r.H {
		c.Paragraph(text, r.CutBottom(height+gap/2), widget.Small.In(widget.Cream))
	}
	v.drawLesson(c, r)
}
