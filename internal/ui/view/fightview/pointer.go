package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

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

// point reads the pointer on the board. The mouse's only being there changes nothing that would be played.
func (v *View) point(c *screen.Context) {
	p, m := &c.In.Pointer, &v.mouse
	if m.offer = nil; m.asleep || !p.Over(v.board.Rect) || !p.Hovers && !p.Clicked() {
		return
	}
	cell := v.board.CellAt(p.Pos)
	clicked := p.Clicked() && v.board.Rect.Contains(p.Origin) || p.Secondary.Pressed
	if !clicked && m.picked != nil && *m.picked == cell {
		return
	}
	m.picked = nil
	who := combat.Nobody
	if a, ok := v.reading.preview.Scene.Picture.At(cell); ok && a.ID < len(v.draft.picture.Fighters) {
		who = a.ID
	}
	switch order, means := v.orderAt(cell, who, v.aiming(c.In) || p.Secondary.Pressed); {
	case clicked && means:
		m.picked = &cell
		v.give(c, order)
	case clicked:
		m.picked = &cell
		v.clickOn(c, who)
	case means && order.Act != world.Hold:
		m.offer = &order
	default:
		m.over = who
	}
}

// orderAt gives the order that picking a cell, and whoever is on it, means just now.
func (v *View) orderAt(cell world.Pos, who int, aiming bool) (world.Order, bool) {
	switch d := v.draft; {
	case !v.ordering(), d.liningUp, v.reading.step > 0: // at a later turn, nobody is where the orders start from
		return world.Order{}, false
	case d.pairing():
		order, whole := d.pairWith(who)
		return order, whole && slices.Contains(v.turns, who)
	default:
		return d.orderAt(cell, aiming && !d.usesPair())
	}
}

// clickOn takes a click on the board that is no order.
func (v *View) clickOn(c *screen.Context, who int) {
	if v.ordering() && who != combat.Nobody && who < v.shown.PartySize() && !v.draft.pairing() && v.reading.step == 0 {
		v.pick(c, who)
	} else {
		v.choose(c, who)
	}
}

// choose takes a fighter that has been pointed out: for a pair if one is being picked, or else to be followed.
func (v *View) choose(c *screen.Context, id int) {
	switch {
	case v.ordering() && v.draft.pairing():
		v.pickForPair(c, id)
	case v.ordering() && v.draft.liningUp && id != combat.Nobody && id < v.shown.PartySize():
		v.pick(c, id)
	default:
		v.reading.follow(id)
		c.Cue = widget.CueMove
	}
}

// pick makes a member the one whose order is being chosen.
func (v *View) pick(c *screen.Context, member int) {
	v.draft.choose(member)
	v.Follow(combat.Nobody)
	c.Cue = widget.CueMove
}
