package gameplay

import (
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// panels is all that stands round the board: the plate, the counters, the inventory,
// the buttons and the hint.
type panels struct {
	*stage
	keeper *attempts.Keeper
	hint   hint
	icons  board.View
	list   world.List
}

// draw draws those that a layout has room for, but for the hint.
func (p *panels) draw(c *screen.Context, l layout, status world.Status) {
	if !l.plate.Empty() {
		p.drawPlate(c, l)
	}
	p.drawCounters(c, l, status)
	if !l.inventory.Empty() {
		p.drawInventory(c, l.inventory, status)
	}
	p.drawButtons(c, l.buttons)
	p.drawLegend(c, l.aside)
}

const (
	slotGap = 6
	lowTime = 15 // seconds
)

func (p *panels) drawCounters(c *screen.Context, l layout, status world.Status) {
	n := 2
	if p.facts.bonus || status.Bonus > 0 {
		n = 3
		p.drawCounter(c, l.counters.Column(2, n, 8), "BONUS", c.Number(status.Bonus), widget.Cream, world.Flag100)
	}
	color := widget.Cream
	if status.ChipsLeft == 0 {
		color = widget.Mint
	}
	p.drawCounter(c, l.counters.Column(0, n, 8), "CHIPS", c.Number(status.ChipsLeft), color, world.Chip)
	time, color := "---", widget.Cream
	if status.Timed {
		time = c.Number(status.SecondsLeft)
	}
	if status.Timed && status.ClockStopped {
		color = widget.Sky
	} else if status.Timed && status.SecondsLeft <= lowTime {
		color = widget.Alarm
	}
	p.drawCounter(c, l.counters.Column(1, n, 8), "TIME", time, color, world.Floor)
}

// drawCounter shows a clock for the picture of plain floor.
func (p *panels) drawCounter(c *screen.Context, r paint.Rect, name, value string, color paint.Color, picture world.Kind) {
	c.Panel(r)
	r = r.InsetXY(min(12, r.W/12), 8)
	var icon paint.Rect
	switch {
	case r.H > 60:
		head := r.CutTop(30)
		if r.W > 90 {
			head = head.Centered(26+6+c.TextWidth(name, widget.Caption), head.H)
			icon = head.CutLeft(26)
			head.CutLeft(4)
		}
		c.Text(name, head, widget.Caption.Centered())
		c.FitText(value, r, widget.Display.Sized(46).In(color).Centered())
	case r.W < 76:
		icon = r.CutTop(r.H*0.45).Move(0, -2)
		c.FitText(value, r, widget.Strong.Sized(min(22, r.W*1.6/float32(len(value)))).In(color).Centered())
	default:
		icon = r.CutLeft(min(34, r.W/3))
		c.FitText(value, r, widget.Display.Sized(32).In(color).Righted())
	}
	switch {
	case icon.Empty():
	case picture == world.Floor:
		c.Icon(widget.IconClock, icon.Fit(1, 1).Inset(2), widget.Brass)
	default:
		p.icons.Tile(c, world.Tile{Kind: picture}, icon.Inset(-3))
	}
}

// drawInventory shows the keys and the tools as two rows of four, or in a
// panel too low for that, as one of eight. Another player's go beneath.
func (p *panels) drawInventory(c *screen.Context, r paint.Rect, status world.Status) {
	c.Panel(r)
	r = r.Inset(min(slotGap+2, r.H/10))
	if p.facts.company {
		row := r.CutBottom(r.H * 0.38)
		r.CutBottom(slotGap)
		if other, ok := p.otherPlayer(); ok {
			p.icons.Tile(c, world.Tile{Kind: other.Tile.Kind, Dir: world.South}, row.CutLeft(row.H*1.1).Inset(row.H/8))
			p.drawSlots(c, row, other.Inventory)
		}
	}
	p.drawSlots(c, r, status.Inventory)
}

func (p *panels) otherPlayer() (world.Actor, bool) {
	p.game.World().List(&p.list)
	for _, a := range p.list.Entries {
		if a.Tile.Kind.IsPlayer() && a.Flags&(world.Active|world.Unseen) == 0 {
			return a, true
		}
	}
	return world.Actor{}, false
}

func (p *panels) drawSlots(c *screen.Context, r paint.Rect, held world.Inventory) {
	const slots = 8
	rows := 2
	if r.H < r.W/4 {
		rows = 1
	} else if r.H > r.W {
		rows = 4
	}
	gap := float32(slotGap*min(rows, 2)) / 2
	place := func(i int) paint.Rect { return r.Row(i*rows/slots, rows, gap).Column(i%(slots/rows), slots/rows, gap) }
	// Wells, pictures and counts go in three passes, to share three draw calls.
	has := func(i int) bool { return i < 4 && held.Keys[i] > 0 || i >= 4 && held.Tools[i-4] != world.Floor }
	for i := range slots {
		if c.Well(place(i)); has(i) {
			c.Round(place(i), widget.Radius-2, widget.Cream.Mix(widget.Brass, 0.18))
		}
	}
	opacity := c.Opacity
	for i := range slots {
		kind := world.KeyRed + world.Kind(i) // the four boots follow the four keys
		if i >= 4 && (has(i) || p.game.Rules().Traits().Sequel) {
			kind = held.Tools[i-4]
		}
		if c.Opacity = opacity; !has(i) {
			c.Opacity *= 0.13 // a ghost of what belongs there
		}
		if kind != world.Floor {
			p.icons.Tile(c, world.Tile{Kind: kind}, place(i).Inset(2))
		}
	}
	c.Opacity = opacity
	for i, count := range held.Keys {
		if slot := place(i); count > 1 {
			text := c.Number(int(count))
			corner := slot.CutBottom(18)
			corner = corner.CutRight(c.TextWidth(text, widget.Caption) + 10)
			c.Round(corner, 9, widget.Ink)
			c.Text(text, corner, widget.Caption.In(widget.Cream).Centered())
		}
	}
}
