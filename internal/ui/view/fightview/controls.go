package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

var directionKeys = [...]input.Action{world.North: input.North, world.East: input.East, world.South: input.South, world.West: input.West}

func pressedDir(in *input.State) world.Dir {
	for _, dir := range world.Compass() {
		if in.Pressed(directionKeys[dir]) {
			return dir
		}
	}
	return world.NoDir
}

// aiming reports whether a direction would be for the skill, not for a step.
func (v *View) aiming(in *input.State) bool {
	return v.draft != nil && v.draft.aiming || in.Mods&input.Shift != 0 || in.Held(input.Aim)
}

func (v *View) readKeys(c *screen.Context) {
	if _, struck := c.In.Struck(); struck && !v.aiming(c.In) {
		v.mouse.asleep, v.pointed = true, combat.Nobody
	}
	c.In.Prefer(input.InFights, input.InPlay)
	if c.In.Take(input.Guide) {
		v.openGuide(c)
	}
	if c.In.Take(input.TakeBack) || v.draft != nil && len(v.draft.earlier) > 0 && c.In.TakeRepeated(input.Undo) {
		v.takeBack(c)
	} else if v.draft != nil {
		v.readOrders(c)
	}
}

// readOrders reads the keys that no button stands for.
func (v *View) readOrders(c *screen.Context) {
	in, d := c.In, v.draft
	switch dir := pressedDir(in); {
	case d.selected == combat.Nobody:
	case dir != world.NoDir:
		v.give(c, d.toward(dir, v.aiming(in)))
	case in.Take(input.Aim):
		d.aiming, c.Cue = !d.aiming, widget.CueMove
	case in.Take(input.NextMember):
		d.chooseNext()
		c.Cue = widget.CueMove
	}
	if d.complete() && in.Take(input.Wait) {
		v.march()
	}
}

func (v *View) give(c *screen.Context, order world.Order) {
	v.draft.give(order)
	v.hint.said, c.Cue = "", widget.CueChoose
}

// takeBack takes back the latest order or, if there is none, the latest round.
func (v *View) takeBack(c *screen.Context) {
	v.hint.said, c.Cue = "", widget.CueBack
	switch {
	case v.draft != nil && v.draft.takeBack():
	case v.shown.Rounds() > 0:
		c.In.Inject(input.Undo)
	default:
		c.Cue = widget.CueRefuse
	}
}

// march plays the round. Whoever has no order holds.
func (v *View) march() { v.play(world.Ordering(v.draft.orders)) }

// A mouse is what is remembered of the pointer between updates.
type mouse struct {
	// asleep is set by a key, so that a mouse left lying on the board changes nothing.
	asleep bool
	// picked is the cell last clicked, which means nothing new until the mouse has left it.
	picked *world.Pos
	over   int          // the fighter under it, on the board or among the turns
	offer  *world.Order // what a click would order
}

// trackPointer follows all drawing.
func (v *View) trackPointer(p *input.Pointer) {
	m := &v.mouse
	m.asleep = m.asleep && p.Delta == paint.Point{} && !p.Down
	if v.pointed = combat.Nobody; p.Hovers && !m.asleep {
		v.pointed = m.over
	}
	m.over = combat.Nobody
}

// point reads the pointer on the board. A click gives an order, picks a member,
// or follows a fighter; the mouse's only being there changes nothing.
func (v *View) point(c *screen.Context) {
	p, d, m := &c.In.Pointer, v.draft, &v.mouse
	if m.offer = nil; m.asleep || !p.Over(v.board.Rect) || !p.Hovers && !p.Clicked() {
		return
	}
	cell := v.board.CellAt(p.Pos)
	clicked := p.Clicked() && v.board.Rect.Contains(p.Origin) || p.Secondary.Pressed
	if !clicked && m.picked != nil && *m.picked == cell {
		return
	}
	if m.picked = nil; clicked {
		m.picked = &cell
	}
	other, occupied := v.reading.preview.Scene.Picture.At(cell)
	occupied = occupied && other.ID < len(d.picture.Fighters)
	order, means := d.orderAt(cell, v.aiming(c.In) || p.Secondary.Pressed)
	ordering := v.ordering() && v.reading.step == 0 // at a later turn, nobody is where the orders start from
	switch {
	case clicked && ordering && means:
		v.give(c, order)
	case clicked && ordering && occupied && other.IsMember:
		v.pick(c, other.ID)
	case clicked && occupied:
		v.reading.follow(other.ID)
		c.Cue = widget.CueMove
	case clicked:
		v.reading.follow(combat.Nobody)
	case ordering && means && order.Act != world.Hold:
		m.offer = &order
	case occupied:
		m.over = other.ID
	}
}

// pick makes a member the one whose order is being chosen.
func (v *View) pick(c *screen.Context, member int) {
	v.draft.choose(member)
	v.Follow(combat.Nobody)
	c.Cue = widget.CueMove
}
