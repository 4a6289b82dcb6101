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

// sharedKeys pairs actions of a fight with those of the puzzle that may have the same key or button.
var sharedKeys = [...]struct{ fight, puzzle input.Action }{
	{input.TakeBack, input.Pause}, {input.NextMember, input.Solution}, {input.Advise, input.ShowWay}, {input.Advise, input.TurnBased},
	{input.Guide, input.Faster},
}

func (v *View) readKeys(c *screen.Context) {
	if _, struck := c.In.Struck(); struck && !v.aiming(c.In) {
		v.mouse.asleep, v.inspected = true, combat.Nobody
	}
	for _, shared := range sharedKeys {
		if c.In.Pressed(shared.fight) {
			c.In.Take(shared.puzzle)
		}
	}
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
	v.inspected, v.hint.said, c.Cue = combat.Nobody, "", widget.CueChoose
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

// trackPointer follows all drawing. What a finger has asked about stays until it taps again.
func (v *View) trackPointer(p *input.Pointer) {
	m := &v.mouse
	m.asleep = m.asleep && p.Delta == paint.Point{} && !p.Down
	if p.Hovers && !m.asleep || p.Clicked() {
		v.inspected = m.over
	}
	m.over = combat.Nobody
}

// point reads the pointer on the board, and gives the orders to forecast: with
// the mouse over a cell that means an order, they include it.
func (v *View) point(c *screen.Context) world.Orders {
	p, d, m := &c.In.Pointer, v.draft, &v.mouse
	if m.offer = nil; m.asleep || !p.Over(v.board.Rect) || !p.Hovers && !p.Clicked() {
		return d.orders
	}
	cell := v.board.CellAt(p.Pos)
	clicked := p.Clicked() && v.board.Rect.Contains(p.Origin) || p.Secondary.Pressed
	if !clicked && m.picked != nil && *m.picked == cell {
		return d.orders
	}
	m.picked = nil
	other, occupied := d.picture.At(cell)
	order, means := d.orderAt(cell, v.aiming(c.In) || p.Secondary.Pressed)
	switch {
	case v.ordering() && clicked && means:
		v.give(c, order)
		m.picked = &cell
	case v.ordering() && clicked && occupied && other.IsMember:
		d.choose(other.ID)
		m.picked, c.Cue = &cell, widget.CueMove
	case v.ordering() && means && order.Act != world.Hold:
		m.offer = &order
		return d.with(order)
	case occupied:
		m.over = other.ID
	}
	return d.orders
}
