package editor

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/world"
)

const (
	trapColor   paint.Color = 0xe8a95cff
	clonerColor paint.Color = 0xff6a5aff
	jetColor    paint.Color = 0x5ec8ffff // which shows against flames
)

// marks is what is drawn over a level's tiles, worked out once for each version of it.
type marks struct {
	of             *world.Level
	traps, cloners []world.Link
	idle           []world.Pos // buttons that work nothing
}

func (m *marks) survey(level *world.Level) {
	if m.of == level {
		return
	}
	*m = marks{of: level}
	m.traps, m.cloners = level.Wiring()
	linked := map[world.Pos]bool{}
	for _, link := range slices.Concat(m.traps, m.cloners) {
		linked[link.Button] = true
	}
	m.idle = slices.DeleteFunc(level.Find(world.ButtonBrown, world.ButtonRed), func(p world.Pos) bool { return linked[p] })
}

// A flash draws the eye to some cells for a moment.
type flash struct {
	cells []world.Pos
	start int
}

func (s *Screen) look(c *screen.Context) scene.Look {
	look := c.Look()
	look.Reveal, look.Theme = true, scene.ThemeFor(s.doc.Pack(), s.doc.Level())
	return look
}

func (s *Screen) drawMap(c *screen.Context, r paint.Rect) {
	m, level, look := &s.canvas, s.shownLevel(), s.look(c)
	c.Round(r, widget.Radius, widget.Night)
	if m.focused && m.byKeys {
		c.Outline(r.Inset(-2), widget.Radius+2, 2, widget.Brass.Alpha(0.6))
	}
	defer c.Unclip(c.Clip(r.Inset(3)))
	look.Level(&m.view.Sprites, level, m.view.Area())
	if m.showing && m.stroke == nil && s.toolInHand().paints() {
		look.Tile(&m.view.Sprites, s.brush.Tile, scene.At(m.cursor)).Fade(0.7)
	}
	m.view.Draw(c)
	c.Describe(fmt.Sprintf("A map of %d by %d", level.Width, level.Height), m.areaRect(edit.Whole(level)))
	m.drawGrid(c, level)
	m.drawLinks(c, level, s.toolInHand() == connectTool)
	switch s.tab {
	case listTab:
		s.list.drawNumbers(c, m, level)
	case fightsTab:
		s.fights.drawField(c, &m.view, look, level)
	default:
	}
	s.drawStroke(c, level)
	m.drawFlash(c)
}

func (m *canvas) areaRect(a edit.Area) paint.Rect {
	r := m.view.CellRect(a.Pos)
	return paint.XYWH(r.X, r.Y, r.W*float32(a.Width), r.H*float32(a.Height))
}

func (m *canvas) drawGrid(c *screen.Context, level *world.Level) {
	const smallest = 12
	whole, hair, color := m.areaRect(edit.Whole(level)), 1/c.Scale(), widget.Night.Alpha(0.13)
	for i := 1; m.view.Cell >= smallest && i < max(level.Width, level.Height); i++ {
		along := float32(i) * m.view.Cell
		if i < level.Width {
			c.Fill(paint.XYWH(whole.X+along, whole.Y, hair, whole.H), color)
		}
		if i < level.Height {
			c.Fill(paint.XYWH(whole.X, whole.Y+along, whole.W, hair), color)
		}
	}
}

// drawLinks draws an arrow for each link. Where there are many, all but those at
// the cursor are thin, unless all are wanted in full.
func (m *canvas) drawLinks(c *screen.Context, level *world.Level, all bool) {
	const many = 6
	m.marks.survey(level)
	draw := func(links []world.Link, color paint.Color) {
		for _, link := range links {
			if all || len(links) <= many || m.showing && (link.Button == m.cursor || link.Target == m.cursor) {
				m.arrow(c, link.Button, link.Target, color)
			} else {
				c.Arrow(m.view.CellRect(link.Button).Center(), m.view.CellRect(link.Target).Center(), 1.5, color.Mix(widget.Night, 0.25).Alpha(0.6))
			}
		}
	}
	draw(m.marks.traps, trapColor)
	draw(m.marks.cloners, clonerColor)
	draw(level.Jets, jetColor)
	for _, p := range m.marks.idle {
		m.warnAt(c, p)
	}
}

func (m *canvas) warnAt(c *screen.Context, p world.Pos) {
	cell := m.view.CellRect(p)
	size := paint.Clamp(cell.W*0.45, 10, 20)
	corner := paint.Pt(cell.Right()-size/3, cell.Y+size/3)
	c.Disc(corner, size/2, widget.Red)
	c.Text("!", paint.Around(corner, size, size), widget.Caption.Sized(size*0.8).In(widget.Cream).Centered())
}

// arrow draws a bold arrow with a dark rim, which shows on any ground.
func (m *canvas) arrow(c *screen.Context, from, to world.Pos, color paint.Color) {
	tail, tip := m.view.CellRect(from).Center(), m.view.CellRect(to).Center()
	width := paint.Clamp(m.view.Cell/13, 1.5, 4)
	along := tip.Sub(tail).Mul(1 / max(tip.Sub(tail).Len(), 1))
	tip = tip.Sub(along.Mul(m.view.Cell * 0.18))
	back, side := tip.Sub(along.Mul(2+2*width)), paint.Pt(-along.Y, along.X).Mul(1+width)
	for i, color := range []paint.Color{widget.Night, color} {
		width := width + 2.5*float32(1-i)
		for _, line := range [][2]paint.Point{{tail, tip}, {tip, back.Add(side)}, {back.Add(side), back.Sub(side)}, {back.Sub(side), tip}} {
			c.Line(line[0], line[1], width, color)
			c.Disc(line[1], width/2, color)
		}
		c.Disc(tail, width/2+2, color)
	}
}

func (m *canvas) frame(c *screen.Context, a edit.Area, color paint.Color) {
	r := m.areaRect(a)
	c.Outline(r.Inset(-3), 5, 5, widget.Night.Alpha(0.6))
	c.Outline(r.Inset(-2), 4, 2.5, color)
}

// drawStroke draws the selection, the cursor, and what a stroke does that the tiles do not show.
func (s *Screen) drawStroke(c *screen.Context, level *world.Level) {
	m, selection := &s.canvas, s.selection
	switch k := m.stroke; {
	case k == nil:
	case k.tool == selectTool:
		selection = k.selects(selection)
	case k.tool == connectTool && !k.removes:
		partners := edit.Partners(level, k.from())
		for _, p := range partners {
			m.frame(c, edit.Between(p, p), widget.Mint)
		}
		if len(partners) > 0 && !slices.Contains(partners, k.to()) {
			m.arrow(c, k.from(), k.to(), widget.Cream)
		}
	}
	if s.toolInHand() == pasteTool && m.showing {
		selection = s.pasteArea(m.cursor)
	}
	if !selection.Empty() {
		c.Fill(m.areaRect(selection), widget.Sky.Alpha(0.18))
		m.frame(c, selection, widget.Sky)
	}
	if m.showing && (m.byKeys || s.toolInHand() != panTool) {
		m.frame(c, edit.Between(m.cursor, m.cursor), widget.Brass)
	}
}

func (m *canvas) drawFlash(c *screen.Context) {
	const lasts, closes = 150, 20
	age := float32(c.Ticks - m.flash.start)
	if age > lasts {
		return
	}
	for _, p := range m.flash.cells {
		radius := m.view.Cell*0.7 + 4
		if !c.Calm {
			radius += 60 * (1 - paint.Ease(age/closes))
		}
		c.Ring(m.view.CellRect(p).Center(), paint.Round(radius), 4, widget.Red.Alpha((lasts-age)/closes))
	}
}

// drawStatus says what is under the cursor and what the tool does, beside its options and the zoom.
func (s *Screen) drawStatus(c *screen.Context, r paint.Rect) {
	m := &s.canvas
	buttons := slices.Concat(s.options(), []screen.Entry{
		screen.Item("Zoom out", widget.IconMinus, input.ZoomOut, func(*screen.Context) { m.zoom(1 / 1.3) }),
		screen.Item("Zoom in", widget.IconPlus, input.ZoomIn, func(*screen.Context) { m.zoom(1.3) }),
		screen.Item("Show the whole map", iconFit, input.ZoomFit, s.zoomToFit),
	})
	width := min(50, r.W/float32(len(buttons)))
	for i, e := range slices.Backward(buttons) {
		if i == len(buttons)-4 && r.W > 400 {
			r.CutRight(12)
		}
		e.IconOnly, e.NoFocus = true, true
		if c.Button(r.CutRight(width).InsetXY(2, -1), e.Button) {
			e.Do(c)
		}
	}
	const line, leastRoom = 21, 110
	if r = r.InsetXY(4, 0); r.W < leastRoom {
		return
	}
	if hint := s.toolHint(c); c.TextWidth(hint, form.Note) <= r.W {
		c.Text(hint, r.CutBottom(line), form.Note)
	}
	c.FitText(s.cursorText(c), r, widget.Strong.Sized(16))
}

// drawRisk keeps a warning over the map for as long as the draft cannot be saved.
func (s *Screen) drawRisk(c *screen.Context, r paint.Rect) {
	const text, margin = "Draft not saved. Use Save to keep your work in a file.", 8
	if !s.draft.atRisk() {
		return
	}
	style := widget.Strong.Sized(15).Centered()
	r = r.Inset(margin)
	r = r.CutTop(c.ParagraphHeight(text, r.W-2*margin, style) + 2*margin)
	c.Round(r, widget.Radius, widget.Red)
	c.Paragraph(text, r.Inset(margin), style)
}

func (s *Screen) toolHint(c *screen.Context) string {
	if c.In.Device == input.Gamepad {
		return "A: use  ·  X: erase  ·  Y: panel  ·  LB, RB: tab  ·  right stick: tool"
	}
	return tools[s.toolInHand()].hint
}

func (s *Screen) cursorText(c *screen.Context) string {
	m, level := &s.canvas, s.doc.Level()
	if !m.showing || !level.Contains(m.cursor) {
		return fmt.Sprintf("%d × %d   %s", level.Width, level.Height, s.draft.state(c, s.doc))
	}
	if k := m.stroke; k != nil && !k.carries && (k.tool == lineTool || k.tool == boxTool || k.tool == selectTool) {
		box := edit.Between(k.from(), k.to())
		return fmt.Sprintf("%v to %v   %d × %d", k.from(), k.to(), box.Width, box.Height)
	}
	var names []string
	for _, t := range level.At(m.cursor).Tiles() {
		names = append(names, tileName(t))
	}
	return fmt.Sprintf("%v   %s", m.cursor, strings.Join(names, " on "))
}

func tileName(t world.Tile) string {
	name := t.Kind.Info().Noun
	if t.Dir != world.NoDir {
		name += ", facing " + t.Dir.Name()
	}
	return name
}
