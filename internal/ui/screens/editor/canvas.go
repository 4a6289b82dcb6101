package editor

import (
	"marchingorder/internal/edit"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A canvas is the map on the screen, and the cursor on it. The pointer and the
// keys move the one cursor, so every tool works with either.
type canvas struct {
	view    board.View
	fitted  bool      // the view shows the whole map, and goes on doing so
	framed  [3]int    // the level's place, width and height when it was last fitted
	cursor  world.Pos // always on the map
	side    world.Dir // of its cell, that the cursor is nearest to or last moved toward
	byKeys  bool
	pointed bool // the pointer has been used, and is not just lying where the last screen left it
	showing bool // the cursor is to be seen
	focused bool

	stroke  *stroke
	preview preview
	marks   marks
	flash   flash
}

// A stroke is one use of a tool, from press to release.
type stroke struct {
	tool    toolID
	path    []world.Pos // each cell shares a side with the last
	trail   []world.Pos // the same, but cutting corners
	side    world.Dir
	removes bool
	shifted bool
	carries bool // it began in the selection
	held    func(*input.State) bool
}

func (k *stroke) from() world.Pos { return k.path[0] }

func (k *stroke) to() world.Pos { return k.path[len(k.path)-1] }

func (k *stroke) reach(p world.Pos) {
	k.trail = append(k.trail, edit.Line(k.to(), p)[1:]...)
	k.path = edit.Extend(k.path, p)
}

func (k *stroke) carried(a edit.Area) edit.Area {
	a.X, a.Y = a.X+k.to().X-k.from().X, a.Y+k.to().Y-k.from().Y
	return a
}

// selects gives what the select tool's stroke makes of the selection.
func (k *stroke) selects(old edit.Area) edit.Area {
	switch {
	case k.removes:
		return edit.Area{}
	case k.carries:
		return k.carried(old)
	}
	return edit.Between(k.from(), k.to())
}

// A preview is the level as a stroke would leave it.
type preview struct {
	level *world.Level
	of    previewKey
}

type previewKey struct {
	level  *world.Level
	stroke *stroke
	to     world.Pos
	brush  edit.Brush
}

// shownLevel gives the level with the stroke under way, or the copy to be pasted, laid on it.
func (s *Screen) shownLevel() *world.Level {
	m := &s.canvas
	k, key := m.stroke, previewKey{s.doc.Level(), m.stroke, m.cursor, s.brush}
	if k == nil && s.toolInHand() == pasteTool && m.showing {
		k = &stroke{tool: pasteTool, path: []world.Pos{m.cursor}}
	}
	if k == nil {
		m.preview = preview{}
		return key.level
	}
	if m.preview.of != key {
		m.preview = preview{key.level.Clone(), key}
		s.apply(m.preview.level, k)
	}
	return m.preview.level
}

func (s *Screen) updateMap(c *screen.Context, r paint.Rect) {
	m, p := &s.canvas, &c.In.Pointer
	s.aim(c, r)
	if s.focus == mapSide || p.Pressed && r.Contains(p.Pos) {
		c.FocusNext()
		s.focus = neither
	}
	// The focus stops beside the map: a control over it would take the wheel.
	state := c.Control(paint.XYWH(r.Right(), r.Y, 1, r.H))
	m.focused = state.Focused
	s.moveCursor(c)
	switch k := m.stroke; {
	case c.Covered || p.Pinching:
		m.stroke = nil
	case k == nil:
		s.beginStroke(c, state.Chosen && !p.Released)
	case k.held(c.In):
		k.reach(m.cursor)
	default:
		k.reach(m.cursor)
		m.stroke = nil
		s.finish(c, k)
	}
	s.drawMap(c, r)
}

// aim zooms and pans the view.
func (s *Screen) aim(c *screen.Context, r paint.Rect) {
	m, level := &s.canvas, s.doc.Level()
	if framed := [3]int{s.doc.Index(), level.Width, level.Height}; framed != m.framed {
		m.framed, m.fitted, m.stroke, s.selection = framed, true, nil, edit.Area{}
		if c.Ticks > m.flash.start+1 || len(m.flash.cells) == 0 { // unless it has just jumped here
			m.cursor, m.flash = world.Pos{X: level.Width / 2, Y: level.Height / 2}, flash{}
		}
	}
	if m.fitted {
		const margin, largest = 10, 64
		m.view.Frame(r.Inset(margin), scene.Whole(level.Width, level.Height))
		m.view.Cell = min(max(1, float32(int(m.view.Cell*c.Scale())))/c.Scale(), largest)
	}
	m.view.Rect = r
	center, cell := m.view.Center, m.view.Cell
	m.view.Steer(c, s.toolInHand() == panTool)
	m.fitted = m.fitted && center == m.view.Center && cell == m.view.Cell
	m.view.Center = scene.Vec{X: paint.Clamp(m.view.Center.X, 0, float32(level.Width)), Y: paint.Clamp(m.view.Center.Y, 0, float32(level.Height))}
}

func (s *Screen) zoomToFit(*screen.Context) { s.canvas.fitted = true }

func (m *canvas) zoom(factor float32) {
	about := m.view.Rect.Center()
	if m.showing {
		about = m.view.CellRect(m.cursor).Center()
	}
	m.view.Zoom(about, factor)
	m.fitted = false
}

var steps = [...]struct {
	key input.Action
	dir world.Dir
}{{input.Up, world.North}, {input.Right, world.East}, {input.Down, world.South}, {input.Left, world.West}}

func (s *Screen) moveCursor(c *screen.Context) {
	m, p, whole := &s.canvas, &c.In.Pointer, edit.Whole(s.doc.Level())
	for _, step := range steps {
		if m.focused && c.In.TakeRepeated(step.key) {
			m.cursor, m.side, m.byKeys = whole.Nearest(m.cursor.Step(step.dir)), step.dir, true
			m.reveal(m.cursor)
		}
	}
	used := p.Delta != paint.Point{} || p.Pressed || p.Secondary.Pressed
	m.pointed = m.pointed || used && p.Over(m.view.Rect)
	pointing := p.Over(m.view.Rect) && (used || m.pointed && !m.byKeys)
	if pointing || m.stroke != nil && !m.byKeys {
		m.cursor, m.byKeys = m.view.CellAt(p.Pos), false
		m.side = nearestSide(p.Pos.Sub(m.view.CellRect(m.cursor).Center()))
	}
	m.byKeys = m.byKeys || c.In.Device == input.Gamepad
	m.showing = m.stroke != nil || m.byKeys && m.focused || pointing && whole.Contains(m.cursor)
	m.cursor, m.side = whole.Nearest(m.cursor), max(m.side, world.North)
}

func nearestSide(fromMiddle paint.Point) world.Dir {
	switch x, y := fromMiddle.X, fromMiddle.Y; {
	case x*x > y*y && x > 0:
		return world.East
	case x*x > y*y:
		return world.West
	case y > 0:
		return world.South
	}
	return world.North
}

// reveal pans as little as brings a cell and its neighbours into view.
func (m *canvas) reveal(p world.Pos) {
	if m.fitted {
		return
	}
	reach := m.view.Area().Size().Mul(0.5).Sub(scene.Vec{X: 1.5, Y: 1.5})
	x, y := float32(p.X)+0.5, float32(p.Y)+0.5
	m.view.Center = scene.Vec{X: paint.Clamp(m.view.Center.X, x-reach.X, x+reach.X), Y: paint.Clamp(m.view.Center.Y, y-reach.Y, y+reach.Y)}
}

// jumpTo puts the cursor on the first of some cells, and draws the eye to them all.
func (m *canvas) jumpTo(c *screen.Context, cells ...world.Pos) {
	if len(cells) > 0 {
		m.cursor, m.byKeys, m.flash = cells[0], true, flash{cells, c.Ticks}
		m.reveal(m.cursor)
	}
}

func (s *Screen) beginStroke(c *screen.Context, confirmed bool) {
	m, p := &s.canvas, &c.In.Pointer
	k := stroke{tool: s.toolInHand(), side: m.side, shifted: c.In.Mods&input.Shift != 0}
	// A selection may start just off the map, as a hand naturally does.
	pointing := !m.byKeys && p.Over(m.view.Rect) && (m.showing || k.tool == selectTool)
	switch {
	case pointing && p.Pressed:
		k.held = func(in *input.State) bool { return in.Pointer.Down }
	case pointing && p.Secondary.Pressed:
		k.held, k.removes = func(in *input.State) bool { return in.Pointer.Secondary.Down }, true
	case confirmed:
		k.held, m.byKeys = func(in *input.State) bool { return in.Held(input.Confirm) }, true
	case m.focused && c.In.Take(input.Remove):
		k.held, k.removes = func(in *input.State) bool { return in.Held(input.Remove) }, true
	default:
		return
	}
	switch {
	case k.removes && (k.tool == rotateTool || k.tool == pickTool):
		k.tool = eraseTool
	case k.removes && k.tool == pasteTool:
		s.tool = s.lastTool
		return
	case c.In.Mods&input.Alt != 0:
		k.tool = pickTool
	}
	k.removes = k.removes || s.removing && s.tool == k.tool
	k.carries = k.tool == selectTool && !k.removes && s.selection.Contains(m.cursor)
	k.path, k.trail = []world.Pos{m.cursor}, []world.Pos{m.cursor}
	m.stroke = &k
}
