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
)

// commanded gives the member that the pads are for, and whether it can be ordered now.
func (v *View) commanded() (combat.Fighter, bool) {
	if v.ordering() && v.draft.selected != combat.Nobody {
		return v.draft.member(), true
	}
	return v.shown.Fighter(v.band().line[0]), false
}

// drawPads draws a button for each step, and one for each aim of the skill.
func (v *View) drawPads(c *screen.Context, r paint.Rect, upright bool) {
	member, able := v.commanded()
	if able && v.draft.liningUp {
		v.drawLineupPads(c, r, upright)
		return
	}
	skill := v.band().skillOf(member)
	paired := skill.Row().Targeting == world.AtPair
	prompt := c.In.Prompt(input.Aim)
	if c.In.Device == input.Keyboard && !paired {
		prompt = "Shift"
	}
	steps, skills := r.Column(0, 2, 2*gap), r.Column(1, 2, 2*gap)
	emblem := scene.SkillEmblem(skill)
	v.drawPadTitle(c, steps.CutTop(padLabelHeight), "Step", "", nil)
	v.drawPadTitle(c, skills.CutTop(padLabelHeight), skill.Row().Title, prompt, &emblem)
	if paired {
		v.drawPairPad(c, skills, able)
	} else {
		v.drawPad(c, skills, member, v.band().carried[member.ID])
	}
	v.drawPad(c, steps, member, world.Move)
}

func (v *View) drawPadTitle(c *screen.Context, r paint.Rect, label, prompt string, emblem *scene.Emblem) {
	style := widget.Strong.Sized(17)
	width := c.TextWidth(label, style) + 2
	if prompt != "" {
		width += gap/2 + c.KeyWidth(prompt)
	}
	if emblem != nil && v.ordering() && v.aiming(c.In) {
		style = style.In(widget.Brass)
	}
	if emblem == nil || width+r.H > r.W+gap {
		r = paint.Around(r.Center(), width, r.H).Move(0, -2)
	} else {
		r = paint.Around(r.Center(), width+r.H, r.H).Move(0, -2)
		v.drawEmblem(c, *emblem, r.CutLeft(r.H).Inset(2))
	}
	c.KeyCap(prompt, r, paint.AlignRight)
	c.Text(label, r, style)
}

// padKeys lays a pad out like the arrow keys.
var padKeys = [...]struct {
	dir         world.Dir
	row, column int
	flat        int // its place when all are in one row
}{{world.North, 0, 1, 1}, {world.West, 1, 0, 0}, {world.South, 1, 1, 2}, {world.East, 1, 2, 3}}

var dirIcons = [...]paint.Icon{world.North: widget.IconUp, world.East: widget.IconRight, world.South: widget.IconDown, world.West: widget.IconLeft}

func (v *View) drawPad(c *screen.Context, r paint.Rect, member combat.Fighter, act world.Act) {
	for _, key := range padKeys {
		able := v.ordering() && v.draft.selected == member.ID
		order := world.Order{Act: act, Dir: key.dir}
		button := widget.Button{
			Label: orderWords(member.Member, order), Icon: dirIcons[key.dir], IconOnly: true, NoFocus: true,
			Disabled: !able, On: able && v.draft.has(order),
		}
		place := r.Row(key.row, 2, 4).Column(key.column, 3, 4)
		if r.H <= flatPadsHeight {
			place = r.Column(key.flat, len(padKeys), 3)
		}
		if c.Button(place, button) {
			v.give(c, order)
		}
	}
}

// snugButton is a button that does without its icon, and then the name of its key, rather than shrink its label.
func snugButton(c *screen.Context, r paint.Rect, button widget.Button) bool {
	const slack = 12 // that a button's margins can give
	if c.ButtonWidth(button) > r.W+slack {
		button.Icon = ""
	}
	if key := button.Key; c.ButtonWidth(button) > r.W+slack {
		if button.Key = input.None; !button.Disabled && c.In.Take(key) {
			c.Button(r, button)
			c.Cue = widget.CueChoose
			return true
		}
	}
	return c.Button(r, button)
}

func (v *View) drawHold(c *screen.Context, r paint.Rect) {
	_, able := v.commanded()
	able = able && !v.draft.liningUp
	button := widget.Button{Label: "Hold", NoFocus: true, Disabled: !able}
	if able && !v.draft.complete() && !v.draft.pairing() {
		button.Key = input.Wait
	}
	if snugButton(c, r, button) {
		v.give(c, world.Order{})
	}
}

func (v *View) drawTakeBack(c *screen.Context, r paint.Rect, iconOnly bool) {
	button := widget.Button{Label: "Undo", Key: input.Undo, NoFocus: true, IconOnly: iconOnly, Captioned: true}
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
	liningUp := v.ordering() && v.draft.liningUp
	if liningUp {
		button.Label, button.Icon = "Ready", widget.IconCheck
	}
	if liningUp || v.ordering() && v.draft.complete() {
		if button.Primary = true; c.In.Device == input.Gamepad {
			button.Key = input.Wait
		}
	}
	switch r.H = min(r.H, widget.RowHeight); {
	case !snugButton(c, r, button):
	case liningUp:
		v.draft.toggleLineup()
	default:
		v.march()
	}
}
