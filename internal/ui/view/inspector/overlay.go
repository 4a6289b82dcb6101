package inspector

import (
	"marchingorder/internal/explain"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// The colours of the marks, which the panel shares.
const (
	monsterColor paint.Color = 0xc93a32ff
	playerColor  paint.Color = 0x2f6fd0ff
	thingColor   paint.Color = 0x6f6274ff // blocks and effects
	slipColor    paint.Color = 0x1795a8ff
	oddColor     paint.Color = 0xb44be0ff
	claimColor   paint.Color = 0x2f8fe8ff
	nextColor                = widget.Brass
	moveColor                = widget.Mint
)

func tint(color paint.Color) scene.Tint { return scene.RGB(uint32(color >> 8)) }

func colorOf(e *explain.Entry, g group) paint.Color {
	switch kind := e.Tile.Kind; {
	case g == slips:
		return slipColor
	case e.Odd:
		return oddColor
	case kind.IsPlayer() || e.Flags&world.Active != 0:
		return playerColor
	case e.Fighter.HP == 0 && (kind.IsBlock() || kind == world.Splash || kind == world.Explosion):
		return thingColor
	}
	return monsterColor
}

// drawMap takes three draw calls for the board: its sprites, the wiring, and the marks over that.
func (n *Inspector) drawMap(c *screen.Context, alpha float32) {
	view := &n.show.View
	rim := widget.Raised
	if n.Looking() {
		rim = widget.Teal
	}
	board.DrawFrame(c, view.Rect, rim)
	n.show.Stage.Look.Reveal = true
	if n.fight.Showing() {
		n.fight.List(c, &view.Sprites, view.Area())
	} else {
		n.show.List(c, alpha)
	}
	n.show.Stage.Look.Reveal = false
	n.markClaims(view)
	view.Draw(c)
	n.drawWiring(c, view)
	n.drawPath(c, view)
	n.markOddities(view)
	n.markCreatures(view, alpha)
	if n.pointing {
		frame(view, n.cursor, -0.06, 5, widget.Night)
		frame(view, n.cursor, -0.06+1/view.Cell, 3, widget.Brass)
	}
	view.Draw(c)
}

// frame adds a line round a cell, inset by a share of it, and so many canvas units wide.
func frame(view *board.View, p world.Pos, inset, width float32, color paint.Color) {
	low, w := scene.At(p).Add(scene.Vec{X: inset, Y: inset}), width/view.Cell
	high := low.Add(scene.Vec{X: 1 - 2*inset, Y: 1 - 2*inset})
	for _, side := range [...]scene.Rect{
		{Min: low, Max: scene.Vec{X: high.X, Y: low.Y + w}}, {Min: scene.Vec{X: low.X, Y: high.Y - w}, Max: high},
		{Min: low, Max: scene.Vec{X: low.X + w, Y: high.Y}}, {Min: scene.Vec{X: high.X - w, Y: low.Y}, Max: high},
	} {
		view.Sprites.Fill(side, tint(color))
	}
}

// Below this size of cell there is no room for marks, and a large map has thousands.
const smallestMarked = 12

func (n *Inspector) markClaims(view *board.View) {
	if n.run.Rules().Traits().InstantMoves || view.Cell < smallestMarked {
		return
	}
	width := min(view.Cell/18, 2.5)
	if n.survey.Fight != nil {
		for i := range n.survey.Turns {
			if e := &n.survey.Turns[i]; e.Remaining > 0 {
				frame(view, e.Pos, 0.03, width, claimColor)
			}
		}
		return
	}
	area, w := view.Area(), n.run.World()
	columns, rows := w.Size()
	for y := max(int(area.Min.Y), 0); y < min(int(area.Max.Y)+1, rows); y++ {
		for x := max(int(area.Min.X), 0); x < min(int(area.Max.X)+1, columns); x++ {
			if p := (world.Pos{X: x, Y: y}); w.Marks(p).Claimed {
				frame(view, p, 0.03, width, claimColor)
			}
		}
	}
}

// drawWiring joins each button to what it works. With the cursor on a link, the others fade.
func (n *Inspector) drawWiring(c *screen.Context, view *board.View) {
	if n.survey.Fight != nil {
		return
	}
	defer c.Unclip(c.Clip(view.Rect))
	links, singled := n.run.World().Links(), false
	touches := func(l world.Link) bool { return n.pointing && (l.Button == n.cursor || l.Target == n.cursor) }
	for _, l := range links {
		singled = singled || touches(l)
	}
	width := paint.Clamp(view.Cell/16, 1.5, 3)
	for _, l := range links {
		from, to := view.CellRect(l.Button).Center(), view.CellRect(l.Target).Center()
		if along := to.Sub(from); along.Len() > 0 {
			to = to.Sub(along.Mul(0.3 * view.Cell / along.Len()))
		}
		color, strength := widget.Brass, float32(0.9)
		if cell := n.run.World().Cell(l.Target); cell.Has(world.CloneMachine) {
			color = widget.Alarm
		}
		if singled && !touches(l) {
			strength = 0.2
		}
		c.Line(from, to, width+2, widget.Night.Alpha(0.7*strength))
		c.Arrow(from, to, width, color.Alpha(strength))
	}
}

func (n *Inspector) markOddities(view *board.View) {
	for _, o := range n.survey.Oddities {
		for _, p := range o.Places {
			if o.Pinned {
				frame(view, p, 0, paint.Clamp(view.Cell/12, 1.5, 4), oddColor)
			}
		}
	}
}

// markCreatures puts each one's turn at its top left, its place on the slip
// list at its top right, and the progress of its move beneath.
func (n *Inspector) markCreatures(view *board.View, alpha float32) {
	if n.fight.Showing() || view.Cell < smallestMarked {
		return // a fight numbers its own
	}
	area, size := view.Area(), paint.Clamp(view.Cell*0.48, 15, 30)/view.Cell
	for _, g := range [...]group{turns, slips} {
		entries := n.entries(g)
		for i := range entries {
			e := &entries[i]
			at, drawn := n.show.Stage.Actor(e.ID, alpha)
			if !drawn {
				at = scene.At(e.Pos)
			}
			if at.X < area.Min.X-1 || at.Y < area.Min.Y-1 || at.X > area.Max.X || at.Y > area.Max.Y {
				continue
			}
			markProgress(view, e, at)
			corner := scene.Vec{X: 0.17, Y: 0.17}
			if g == slips {
				corner.X = 0.83
			} else if i > 0 && entries[i-1].Pos == e.Pos {
				corner.Y = 0.83 // it is listed twice
			}
			view.Sprites.Badge(e.Turn, at.Add(corner), size, tint(colorOf(e, g)))
		}
	}
}

func markProgress(view *board.View, e *explain.Entry, at scene.Vec) {
	done, span := e.Progress()
	if span == 0 {
		return
	}
	const left, length, top, bottom, edge = 0.16, 0.68, 0.87, 0.95, 0.025
	view.Sprites.Fill(scene.Rect{Min: at.Add(scene.Vec{X: left - edge, Y: top - edge}), Max: at.Add(scene.Vec{X: left + length + edge, Y: bottom + edge})}, tint(widget.Night))
	view.Sprites.Fill(scene.Rect{Min: at.Add(scene.Vec{X: left, Y: top}), Max: at.Add(scene.Vec{X: left + length*float32(done)/float32(span), Y: bottom})}, tint(moveColor))
}
