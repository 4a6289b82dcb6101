package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

const (
	padLabelHeight = 26
	flatPadsHeight = padLabelHeight + 48 // with the four keys in one row
	padsHeight     = padLabelHeight + 2*44 + 4
	wideCard       = 170 // the least width at which a member's card has room for words
)

// drawPortrait draws a fighter of any size in the middle of r.
func (v *View) drawPortrait(c *screen.Context, a combat.Fighter, r paint.Rect) {
	scene.Look{Tileset: c.Tileset, Still: true}.Portrait(&v.stamps.Sprites, a)
	v.stamps.Stamp(c, r)
}

// drawHearts draws a's hit points from the left of r, each heart as high as r.
func (v *View) drawHearts(c *screen.Context, a combat.Fighter, left int, r paint.Rect) {
	v.look(c).Hearts(&v.stamps.Sprites, a, left, scene.Vec{X: float32(a.MaxHP()) / 2, Y: 0.5}, 1)
	v.stamps.Stamp(c, r.CutLeft(r.H))
}

// drawMemberCard shows a member's hit points and order. Pressing it selects the member.
func (v *View) drawMemberCard(c *screen.Context, r paint.Rect, member int) {
	a, state, color := v.bout.Picture.Fighters[member], c.Touchable(r), widget.Well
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
	order, ink := v.orderOf(a)
	r = r.InsetXY(5, 5)
	if r.W < wideCard {
		c.FitText(order, r.CutBottom(16), widget.Caption.In(ink).Centered())
		r = r.Centered(r.H+42, r.H)
		v.drawPortrait(c, a, r.CutLeft(r.H))
		v.drawHearts(c, a, left, r.Centered(r.W, r.W/3))
		return
	}
	v.drawPortrait(c, a, r.CutLeft(r.H).Inset(2))
	r.CutLeft(gap)
	v.drawHearts(c, a, left, r.CutRight(66).Centered(60, 20))
	c.Text(capital(a.String()), r.CutTop(r.H/2+2), widget.Strong)
	c.Text(order, r, widget.Small.In(ink))
}

func (v *View) orderOf(a combat.Fighter) (string, paint.Color) {
	switch d := v.draft; {
	case a.SitsOut:
		return "No room", widget.Muted
	case d == nil && v.shown.Rounds() > 0 && !v.bout.Done():
		return orderWords(a.Member, v.obeyed[a.ID]), widget.Muted
	case d == nil:
		return "", widget.Muted
	case !v.shown.TakesOrders(a.ID):
		return "Sliding", widget.Sky
	case d.given[a.ID]:
		return orderWords(a.Member, d.orders[a.ID]), widget.Mint
	}
	return "No order", widget.Muted
}

// commanded gives the member that the pads are for, and whether it can be ordered now.
func (v *View) commanded() (world.Member, bool) {
	if v.ordering() && v.draft.selected != combat.Nobody {
		return v.draft.member().Member, true
	}
	return v.shown.Fighter(0).Member, false
}

func (v *View) drawSkill(c *screen.Context, r paint.Rect) {
	defer c.Unclip(c.Clip(r))
	member, _ := v.commanded()
	skill, does := combat.Skill(member)
	r.CutTop(gap / 2)
	if v.shown.PartySize() > 1 {
		row := r.CutTop(26)
		c.Hint(&row, input.NextMember, "next member")
		r.CutTop(gap / 2)
	}
	text := skill + ": " + does
	v.drawLesson(c, r.CutTop(max(r.H-c.ParagraphHeight(text, r.W, widget.Small)-gap, 0)))
	c.Paragraph(text, r, widget.Small.In(widget.Cream))
}

// drawPads draws a button for each step, and one for each aim of the skill.
func (v *View) drawPads(c *screen.Context, r paint.Rect) {
	member, _ := v.commanded()
	skill, _ := combat.Skill(member)
	prompt := c.In.Prompt(input.Aim)
	if c.In.Device == input.Keyboard {
		prompt = "Shift"
	}
	v.drawPad(c, r.Column(0, 2, 2*gap), world.Move, "Step", "")
	v.drawPad(c, r.Column(1, 2, 2*gap), world.Skill, skill, prompt)
}

// padKeys lays a pad out like the arrow keys.
var padKeys = [...]struct {
	dir         world.Dir
	row, column int
	flat        int // its place when all are in one row
	icon        paint.Icon
}{
	{world.North, 0, 1, 1, widget.IconUp},
	{world.West, 1, 0, 0, widget.IconLeft}, {world.South, 1, 1, 2, widget.IconDown}, {world.East, 1, 2, 3, widget.IconRight},
}

func (v *View) drawPad(c *screen.Context, r paint.Rect, act world.Act, label, prompt string) {
	member, able := v.commanded()
	style, title := widget.Strong.Sized(17), r.CutTop(padLabelHeight)
	if able && act == world.Skill && v.aiming(c.In) {
		style = style.In(widget.Brass)
	}
	width := c.TextWidth(label, style) + 2
	if prompt != "" {
		title = title.Centered(width+gap+c.KeyWidth(prompt), title.H).Move(0, -2)
		c.KeyCap(prompt, title, paint.AlignRight)
	} else {
		title = title.Centered(width, title.H).Move(0, -2)
	}
	c.Text(label, title, style)
	for _, key := range padKeys {
		order := world.Order{Act: act, Dir: key.dir}
		button := widget.Button{Label: orderWords(member, order), Icon: key.icon, IconOnly: true, NoFocus: true, Disabled: !able}
		if able {
			button.On = v.draft.given[v.draft.selected] && v.draft.orders[v.draft.selected] == order
		}
		place := r.Row(key.row, 2, 4).Column(key.column, 3, 4)
		if r.H <= flatPadsHeight {
			place = r.Column(key.flat, len(padKeys), 3)
		}
		if c.Button(place, button) {
			v.give(c, order)
			able = false // the pad is now the next member's
		}
	}
}

func (v *View) drawHold(c *screen.Context, r paint.Rect) {
	_, able := v.commanded()
	button := widget.Button{Label: "Hold", NoFocus: true, Disabled: !able}
	if able && !v.draft.complete() {
		button.Key = input.Wait
	}
	if c.Button(r, button) {
		v.give(c, world.Order{})
	}
}

func (v *View) drawTakeBack(c *screen.Context, r paint.Rect, iconOnly bool) {
	button := widget.Button{Label: "Undo", Key: input.Undo, NoFocus: true, IconOnly: iconOnly}
	if iconOnly {
		button.Icon = widget.IconUndo
	}
	// Its key is not taken here: unless there is an order to take back, that is the attempt's.
	if c.ButtonFace(r, button).Chosen {
		v.takeBack(c)
	}
}

func (v *View) drawMarch(c *screen.Context, r paint.Rect) {
	button := widget.Button{Label: "Play round", Icon: widget.IconPlay, Key: input.March, NoFocus: true, Disabled: !v.ordering()}
	if v.shown.Outcome() != world.Unfinished {
		button.Key = input.None // the key is for whatever comes after the fight
	}
	if v.ordering() && v.draft.complete() {
		if button.Primary = true; c.In.Device == input.Gamepad {
			button.Key = input.Wait
		}
	}
	if c.Button(r, button) {
		v.march()
	}
}
