package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/inspector"
)

// A layout places the parts of the play screen. A part that is empty is left out.
type layout struct {
	board     paint.Rect
	plate     paint.Rect // the level's name
	counters  paint.Rect
	inventory paint.Rect
	buttons   paint.Rect
	pad       paint.Rect // for steering by touch
	aside     paint.Rect // room for the hint, off the board
	compact   bool
}

const (
	margin     = 12
	padMost    = 270 // beyond this a thumb cannot reach across
	boardInset = board.FrameWidth + 2
)

func (p *panels) layOut(c *screen.Context) layout {
	all := c.Bounds().Inset(margin)
	switch {
	case all.W < all.H:
		return p.layOutUpright(c, all)
	case all.W-all.H < 440 && c.In.Device != input.Touch:
		return p.layOutOneColumn(c, all)
	}
	return p.layOutTwoColumns(c, all)
}

// inventoryRows is how many players' things are shown.
func (p *panels) inventoryRows() float32 {
	if p.facts.company {
		return 2
	}
	return 1
}

func (p *panels) layOutTwoColumns(c *screen.Context, all paint.Rect) layout {
	const thumbRoom = 200 // on each side of the board
	room := all.Inset(boardInset)
	if c.In.Device == input.Touch {
		room = room.Centered(room.W-2*thumbRoom, room.H)
	}
	l := layout{board: board.Square(c, room, p.shownSide(c))}
	rim := l.board.Inset(-board.FrameWidth)
	width := min(330, (all.W-rim.W)/2-margin-2)
	left := paint.XYWH(rim.X-margin-2-width, rim.Y, width, rim.H)
	if l.compact = c.Short() || width < thumbRoom; c.In.Device == input.Touch {
		left.Y, left.H = all.Y, all.H
	}
	right := left.Move(rim.Right()+margin+2-left.X, 0)
	if l.compact {
		l.plate = cut(&left, 64)
		l.counters = cut(&right, 64)
	} else {
		l.plate = cut(&left, p.plateHeight(c, width))
		l.counters = cut(&right, 104)
	}
	l.inventory = cut(&right, p.inventoryHeight(width))
	if c.In.Device == input.Touch {
		l.pad = left.CutBottom(min(left.H, width, padMost))
		left.CutBottom(margin)
	}
	l.aside, l.buttons = left, right
	return l
}

func (p *panels) layOutOneColumn(c *screen.Context, all paint.Rect) layout {
	column := all.CutRight(paint.Clamp(all.W-all.H-margin, 250, 340))
	all.CutRight(margin)
	l := layout{board: board.Square(c, all.Inset(boardInset), p.shownSide(c)), compact: true}
	l.plate, l.counters = cut(&column, 64), cut(&column, 64)
	l.inventory = cut(&column, p.inventoryHeight(column.W))
	l.buttons = column
	return l
}

func (p *panels) layOutUpright(c *screen.Context, all paint.Rect) layout {
	const bar = 58
	l, controls := layout{compact: true}, float32(widget.RowHeight+6)
	if c.In.Device == input.Touch {
		controls = paint.Clamp(all.H/5, 160, padMost)
	}
	slots := p.inventoryRows() * min(all.W/8, 52)
	side := all.H - 2*bar - slots - controls - 4*margin
	oneBar := side < all.W*0.95 // as under a phone browser's own bars
	if oneBar {
		side += bar + margin
	}
	side = min(side, all.W+margin)
	all = all.Centered(max(side-margin, min(all.W, 480)), all.H)
	if l.plate = cut(&all, bar); oneBar {
		l.counters = l.plate.CutRight(all.W * 0.54)
		l.plate.CutRight(8)
	} else {
		l.counters = cut(&all, bar)
	}
	l.board = board.Square(c, cut(&all, side).InsetXY(-margin/2, 0).Inset(boardInset-2), p.shownSide(c))
	l.inventory = cut(&all, slots)
	if c.In.Device == input.Touch {
		all = all.CutBottom(min(all.H, padMost))
		l.pad = all.CutLeft(min(all.H, all.W*0.55))
		all.CutLeft(margin)
	}
	l.buttons = all
	return l
}

func (p *panels) inventoryHeight(width float32) float32 {
	return (width-2*slotGap)/2 + 2*slotGap + (p.inventoryRows()-1)*width*0.3
}

// layOutInspected gives the inspector most of the screen, and keeps a strip for the counters.
func layOutInspected(c *screen.Context, touch bool) (l layout, field, panel paint.Rect) {
	const bar = 56
	all := c.Bounds().Inset(margin)
	l.compact = true
	if all.W > all.H {
		field, panel = inspector.Split(all)
		strip := cut(&field, bar)
		l.inventory = strip.CutRight(min(strip.W*0.48, 380))
		strip.CutRight(8)
		l.counters = strip.CutRight(min(strip.W, 250))
		strip.CutRight(8)
		l.plate, l.buttons = strip, panel.CutBottom(widget.RowHeight)
		panel.CutBottom(margin)
		if strip.W <= 150 {
			l.plate = paint.Rect{}
		}
		if touch {
			l.pad = field.CutLeft(min(field.W/3, 190))
			l.pad = l.pad.CutBottom(l.pad.W)
			field.CutLeft(margin)
		}
	} else {
		l.counters = cut(&all, bar-8)
		l.inventory = l.counters.CutRight(l.counters.W * 0.52)
		l.counters.CutRight(8)
		if l.buttons = all.CutBottom(widget.RowHeight); touch {
			l.buttons.Y, l.buttons.H = all.CutBottom(104).Y, l.buttons.H+104
			l.pad = l.buttons.CutLeft(l.buttons.H + margin)
		}
		all.CutBottom(margin)
		field, panel = inspector.Split(all)
	}
	return l, field, panel
}

// cut takes a part from the top of r, and a margin after it.
func cut(r *paint.Rect, height float32) paint.Rect {
	part := r.CutTop(height)
	r.CutTop(margin)
	return part
}
