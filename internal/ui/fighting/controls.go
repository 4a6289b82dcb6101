package fighting

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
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
	return v.draft.aiming || in.Mods&input.Shift != 0 || in.Held(input.Aim)
}

// sharedKeys pairs actions of a fight with those of the puzzle that may have the same key or button.
var sharedKeys = [...]struct{ fight, puzzle input.Action }{
	{input.TakeBack, input.Pause}, {input.NextMember, input.Solution}, {input.Advise, input.ShowWay}, {input.Advise, input.TurnBased},
}

func (v *View) readKeys(c *screen.Context) {
	for _, shared := range sharedKeys {
		if c.In.Pressed(shared.fight) {
			c.In.Take(shared.puzzle)
		}
	}
	if c.In.Take(input.Inspector) {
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

// point reads the pointer on the board, and gives the orders to forecast: with
// the mouse over a cell that means an order, they include it.
func (v *View) point(c *screen.Context) world.Orders {
	p, d := &c.In.Pointer, v.draft
	if !p.Over(v.board.Rect) || !p.Hovers && !p.Clicked() {
		return d.orders
	}
	cell := v.board.CellAt(p.Pos)
	other, occupied := d.picture.At(cell)
	if v.inspected = combat.Nobody; occupied {
		v.inspected = other.ID
	}
	if v.play == nil {
		return d.orders
	}
	order, means := d.orderAt(cell, v.aiming(c.In) || p.Secondary.Pressed)
	clicked := p.Clicked() && v.board.Rect.Contains(p.Origin) || p.Secondary.Pressed
	switch {
	case clicked && means:
		v.give(c, order)
		v.lastPicked = cell
	case clicked && occupied && other.IsMember:
		d.choose(other.ID)
		v.lastPicked, c.Cue = cell, widget.CueMove
	case cell == v.lastPicked: // the mouse has yet to leave it, and means nothing new
	case means && order.Act != world.Hold:
		v.lastPicked = nowhere
		return d.with(order)
	default:
		v.lastPicked = nowhere
	}
	return d.orders
}

var nowhere = world.Pos{X: -combat.Side, Y: -combat.Side}
