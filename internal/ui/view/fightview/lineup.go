package fightview

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A lineup is the order in which the band marches, and the skill that each member carries.
type lineup struct {
	line    []int // of IDs; it is replaced, never changed
	carried [world.MaxParty]world.Act
}

// firstLineup is the band as the level lists it, each with its first skill.
func firstLineup(f *combat.Fight) (l lineup) {
	l.line = f.MarchingOrder(world.Orders{})
	for member := range l.carried {
		l.carried[member] = world.Skill
	}
	return l
}

// after gives the lineup that goes with a round's orders.
func (l lineup) after(f *combat.Fight, orders world.Orders) lineup {
	if f.Rounds() == 0 {
		l.line = f.MarchingOrder(orders)
	}
	for member := range f.PartySize() {
		if _, usable := f.SkillFor(member, orders[member].Act); usable {
			l.carried[member] = orders[member].Act
		}
	}
	return l
}

// within gives the lineup in which nobody carries a skill that the fight has ruled out.
func (l lineup) within(f *combat.Fight) lineup {
	for member := range f.PartySize() {
		if acts := f.Skills(member); len(acts) == 1 {
			l.carried[member] = acts[0]
		}
	}
	return l
}

func (l *lineup) skillOf(a combat.Fighter) world.SkillKind {
	return skillFor(a.Member, l.carried[a.ID])
}

func skillFor(member world.Member, act world.Act) world.SkillKind {
	if act == world.SecondSkill {
		return member.Row().Second
	}
	return member.Row().First
}

func (d *draft) canReorder() bool { return d.fight.Rounds() == 0 && len(d.line) > 1 }

func (d *draft) hasChoice(member int) bool { return len(d.fight.Skills(member)) > 1 }

func (d *draft) canLineUp() bool {
	return d.selected != combat.Nobody && (d.canReorder() || slices.ContainsFunc(d.line, d.hasChoice))
}

// canShift reports whether the selected member can move so many places back along the line.
func (d *draft) canShift(by int) bool {
	to := slices.Index(d.line, d.selected) + by
	return d.canReorder() && to >= 0 && to < len(d.line)
}

func (d *draft) shift(by int) {
	d.remember()
	from := slices.Index(d.line, d.selected)
	d.line = slices.Clone(d.line)
	d.line[from], d.line[from+by] = d.line[from+by], d.line[from]
	for place, member := range d.line {
		if d.orders[member].Place = 0; !slices.IsSorted(d.line) {
			d.orders[member].Place = uint8(place + 1)
		}
	}
}

// changeSkill has the selected member carry its other skill, and forget any order to use this one.
func (d *draft) changeSkill() {
	d.remember()
	d.carried[d.selected] = world.Skill + world.SecondSkill - d.carried[d.selected]
	if d.orders[d.selected].Act.IsSkill() {
		d.orders, d.given[d.selected] = d.with(world.Order{}), false
	}
}

// toggleLineup starts or ends the lining up. Orders then start again from the head of the line.
func (d *draft) toggleLineup() {
	if d.liningUp, d.aiming = !d.liningUp, false; !d.liningUp {
		d.choose(d.find(d.line, d.waiting))
	}
}

// readLineup reads the keys while the band is lining up.
func (v *View) readLineup(c *screen.Context) {
	d := v.draft
	by := map[world.Dir]int{world.North: -1, world.West: -1, world.South: 1, world.East: 1}[pressedDir(c.In)]
	aim := c.In.Take(input.Aim)
	switch {
	case by != 0 && d.canShift(by):
		d.shift(by)
		c.Cue = widget.CueMove
	case aim && d.hasChoice(d.selected):
		d.changeSkill()
		c.Cue = widget.CueChoose
	case by != 0, aim:
		c.Cue = widget.CueRefuse
	case c.In.Take(input.Wait):
		d.toggleLineup()
		c.Cue = widget.CueChoose
	}
}

func (v *View) lineupAdvice() string {
	d := v.draft
	member, skill := d.member(), d.skill()
	switch {
	case d.hasChoice(d.selected):
		return fmt.Sprintf("%s: %s The %v keeps whichever skill it uses first.", skill.Title, skill.Text, member)
	case !d.canReorder():
		return fmt.Sprintf("The %v carries %s. Pick a member who has two skills.", member, skill.Title)
	}
	return fmt.Sprintf("The %v has turn %d. Move it along the line, and the numbers show who goes when.", member, slices.Index(v.turns, member.ID)+1)
}

// drawLineupPads takes the place of the pads. upright says that the members' cards are in a column.
func (v *View) drawLineupPads(c *screen.Context, r paint.Rect, upright bool) {
	d := v.draft
	places, skills := r.Column(0, 2, 2*gap), r.Column(1, 2, 2*gap)
	v.drawPadTitle(c, places.CutTop(padLabelHeight), "In line", "", nil)
	icons := [...]paint.Icon{widget.IconLeft, widget.IconRight}
	if upright {
		icons = [...]paint.Icon{widget.IconUp, widget.IconDown}
	}
	for i, label := range [...]string{"March earlier", "March later"} {
		button := widget.Button{Label: label, Icon: icons[i], IconOnly: true, NoFocus: true, Disabled: !d.canShift(2*i - 1)}
		if c.Button(places.Column(i, 2, 4), button) {
			d.shift(2*i - 1)
		}
	}
	v.drawPadTitle(c, skills.CutTop(padLabelHeight), "Skill", c.In.Prompt(input.Aim), nil)
	for i, act := range [...]world.Act{world.Skill, world.SecondSkill} {
		skill, usable := d.fight.SkillFor(d.selected, act)
		place, on := skills.Column(i, 2, 4), act == d.carried[d.selected]
		if !usable {
			c.Well(place)
			c.Icon(widget.IconLock, place.Centered(20, 20), widget.Muted.Alpha(0.5))
			continue
		}
		if c.Button(place, widget.Button{NoFocus: true, On: on}) && !on {
			d.changeSkill()
		}
		place = place.Centered(place.W, 62).Inset(3)
		c.FitText(skill.Row().Title, place.CutBottom(19), widget.Caption.In(widget.Cream).Centered())
		v.drawEmblem(c, scene.SkillEmblem(skill), place)
	}
}

// drawLineupButton draws the button that starts the lining up, if there is anything to choose.
func (v *View) drawLineupButton(c *screen.Context, r paint.Rect, iconOnly bool) {
	button := widget.Button{Label: "Line up", Icon: widget.IconSwap, Key: input.LineUp, NoFocus: true, IconOnly: iconOnly, Captioned: true, On: v.draft.liningUp}
	if c.Button(r, button) {
		v.draft.toggleLineup()
	}
}
