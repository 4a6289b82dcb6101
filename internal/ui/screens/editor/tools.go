package editor

import (
	"slices"

	"marchingorder/internal/edit"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

type toolID int

// The tools. Those before pasteTool are on the rail; the List and Fights tabs bring their own.
const (
	pencilTool toolID = iota
	lineTool
	boxTool
	fillTool
	eraseTool
	pickTool
	rotateTool
	selectTool
	connectTool
	wireTool
	trackTool
	panTool
	pasteTool
	orderTool
	triggerTool
	goalTool

	railTools = int(pasteTool)
)

const (
	iconSelect paint.Icon = "line 4 8 4 4 8 4; line 16 4 20 4 20 8; line 20 16 20 20 16 20; line 8 20 4 20 4 16; disc 12 4 1.2; disc 12 20 1.2; disc 4 12 1.2; disc 20 12 1.2"
	iconErase  paint.Icon = "line 8 20 3 15 14 4 21 11 12 20 8 20 21 20; fill 14 5 20 11 15.5 15.5 9.5 9.5"
	iconTurn   paint.Icon = "arc 12 13 7.5 -20 270; fill 12 2 12 9 17 5.5"
	iconFlip   paint.Icon = "line 12 3 12 21; line 8 7 2 18 8 18 8 7; fill 16 7 22 18 16 18"
	iconCopy   paint.Icon = "line 9 9 20 9 20 20 9 20 9 9; line 5 15 4 15 4 4 15 4 15 5"
	iconCut    paint.Icon = "arc 6.5 18 3 0 360; arc 17.5 18 3 0 360; line 8 15 17 3; line 16 15 7 3"
	iconPaste  paint.Icon = "line 8 5 5 5 5 21 19 21 19 5 16 5; fill 9 3 15 3 15 7 9 7"
	iconStack  paint.Icon = "line 12 3 21 8 12 13 3 8 12 3; line 3 12.5 12 17.5 21 12.5; line 3 17 12 22 21 17"
	iconSolid  paint.Icon = "fill 4 5 20 5 20 19 4 19"
	iconFit    paint.Icon = "line 3 8 3 3 8 3; line 16 3 21 3 21 8; line 21 16 21 21 16 21; line 8 21 3 21 3 16; fill 9 9 15 9 15 15 9 15"
)

type toolInfo struct {
	name, hint string
	key        input.Action
	icon       paint.Icon
}

var tools = [...]toolInfo{
	pencilTool: {"Pencil", "Drag to draw. The right button erases, and Alt picks.", input.Pencil, widget.IconPencil},
	lineTool:   {"Line", "Drag from one end to the other.", input.LineTool, "line 5 19 19 5; disc 5 19 2.6; disc 19 5 2.6"},
	boxTool:    {"Box", "Drag from corner to corner.", input.BoxTool, "line 4 5 20 5 20 19 4 19 4 5"},
	fillTool: {"Fill", "Fills all the like cells that are joined to this one.", input.FillTool,
		"line 10 4 18 12 10 20 2 12 10 4 8 2; fill 3 12.5 17 12.5 10 19.5; disc 20.5 19 2.4; line 20.5 16 20.5 18"},
	eraseTool: {"Erase", "Takes the top tile off each cell.", input.Eraser, iconErase},
	pickTool: {"Pick", "Takes a tile from the map. Pick again for the one beneath.", input.Picker,
		"line 13 8 4 17 3.5 20.5 7 20 16 11; line 11.5 5.5 18.5 12.5; fill 14 8 18 4 20 6 16 10; disc 19 5 2.6"},
	rotateTool: {"Rotate", "Turns a tile, or changes its number or style.", input.Rotator, iconTurn},
	selectTool: {"Select", "Drag round some cells, then drag them to move them.", input.Selector, iconSelect},
	connectTool: {"Connect", "Drag from a button to its trap, cloner or jet. The right button unlinks.", input.Connector,
		"disc 5.5 18.5 3.4; line 6 18 19 5; line 11.5 4.5 19.5 4.5 19.5 12.5"},
	wireTool:  {"Wire", "Drag to lay wire. Click by an edge for a stub or a tunnel.", input.WireTool, "disc 4 18 2.6; line 4 18 12 18 12 6 20 6; disc 20 6 2.6"},
	trackTool: {"Track", "Drag to lay track. Click a railroad to set its points.", input.TrackTool, "line 8 3 8 21; line 16 3 16 21; line 4 7 20 7; line 4 12 20 12; line 4 17 20 17"},
	panTool: {"Pan", "Drag to move the view. The middle button and two fingers always do.", input.Hand,
		"line 12 3 12 21; line 3 12 21 12; line 9 5.5 12 2.5 15 5.5; line 9 18.5 12 21.5 15 18.5; line 5.5 9 2.5 12 5.5 15; line 18.5 9 21.5 12 18.5 15"},
	pasteTool:   {name: "Paste", hint: "Choose where the copy goes."},
	orderTool:   {name: "Reorder the list", hint: "Under MS, drag a monster onto the one whose turn it should take."},
	triggerTool: {name: "Triggers", hint: "Click plain floor to lay a trigger, and again to take it up."},
	goalTool:    {name: "Mark the goal", hint: "Click to mark the goal. Triggers are laid under Waves."},
}

// toolInHand gives the tool that the map answers to.
func (s *Screen) toolInHand() toolID {
	switch {
	case s.tool == panTool:
		return panTool
	case s.tab == listTab:
		return orderTool
	case s.tab == fightsTab && s.fights.marking(s.doc.Level()):
		return goalTool
	case s.tab == fightsTab:
		return triggerTool
	case !s.offers(s.tool):
		return pencilTool
	}
	return s.tool
}

func (s *Screen) offers(t toolID) bool {
	return t != wireTool && t != trackTool || edit.OnlySequel(s.doc.Level().Intended())
}

func (t toolID) paints() bool { return t <= fillTool }

func (s *Screen) chooseTool(t toolID) {
	if t == panTool && s.tool == panTool {
		s.tool = s.lastTool // so that the List and Fights tabs get their own tools back
		return
	}
	if s.tool != pickTool && s.tool != pasteTool && s.tool != panTool {
		s.lastTool = s.tool
	}
	if t != selectTool {
		s.selection = edit.Area{}
	}
	if (s.tab == listTab || s.tab == fightsTab) && t != panTool {
		s.tab = tilesTab
	}
	s.tool, s.removing, s.canvas.stroke, s.focus = t, false, nil, mapSide
}

func (s *Screen) turnTool(by int) {
	t := toolID((int(s.tool) + by) % railTools)
	for !s.offers(t) {
		t = toolID((int(t) + by) % railTools)
	}
	s.chooseTool(t)
}

func (s *Screen) drawTools(c *screen.Context, r paint.Rect) {
	const between = 4
	columns := int(r.W / 64)
	if r.W > r.H {
		columns = railTools / 2
	}
	rows := (railTools + columns - 1) / columns
	r.H = min(r.H, float32(rows)*62)
	for i, tool := range tools[:railTools] {
		at, offered := r.Row(i/columns, rows, between).Column(i%columns, columns, between), s.offers(toolID(i))
		state := c.Touchable(at)
		color, ink := widget.Raised, widget.Cream
		if !offered {
			color, ink = widget.Wood, widget.Muted.Alpha(0.45)
		} else if toolID(i) == s.toolInHand() {
			color = widget.Teal
		}
		face := c.Block(at, color, state)
		c.Text(c.In.Prompt(tool.key), paint.XYWH(face.X+6, face.Y+3, 12, 14), widget.Caption.Sized(11).In(ink.Alpha(0.6)))
		c.FitText(tool.name, face.CutBottom(18).Move(0, -1), widget.Caption.Sized(12).In(ink).Centered())
		c.Icon(tool.icon, face.Move(0, 2).Centered(22, 22), ink)
		if !state.Chosen && !c.In.Take(tool.key) {
			continue
		}
		if c.Cue = widget.CueChoose; offered {
			s.chooseTool(toolID(i))
		} else {
			c.Cue = widget.CueRefuse
			c.Toast("Only Steam has wires and tracks: turn off MS and Lynx above the tiles")
		}
	}
}

// options gives what can be done with the tool in hand.
func (s *Screen) options() []screen.Entry {
	toggle := func(label string, icon paint.Icon, key input.Action, on *bool) screen.Entry {
		e := screen.Item(label, icon, key, func(*screen.Context) { *on = !*on })
		e.On = *on
		return e
	}
	turn := screen.Item("Turn the tile", iconTurn, input.TurnBrush, func(*screen.Context) {
		s.brush.Tile = edit.Next(s.brush.Tile, s.doc.Level().Dialect)
	})
	painting := []screen.Entry{turn, toggle("Stack tiles", iconStack, input.StackTiles, &s.brush.Stack)}
	switch t := s.toolInHand(); {
	case t == boxTool:
		return append(painting, toggle("Solid box", iconSolid, input.ToolOption, &s.solid))
	case t.paints():
		return painting
	case t == connectTool, t == wireTool, t == trackTool:
		return []screen.Entry{toggle("Take up", iconErase, input.ToolOption, &s.removing)}
	case t == selectTool:
		return s.selectionOptions()
	}
	return nil
}

func (s *Screen) selectionOptions() []screen.Entry {
	area := s.selection.Within(s.doc.Level())
	change := func(name string, do func(l *world.Level)) func(*screen.Context) {
		return func(*screen.Context) { s.doc.Edit(name, do) }
	}
	keep := func(c *screen.Context) {
		s.clip = edit.Copy(s.doc.Level(), area)
		c.Toast("Copied. Paste it in any level of the pack")
	}
	wipe := change("Clear an area", func(l *world.Level) { edit.Clear(l, area.Cells()) })
	options := []screen.Entry{
		screen.Item("Copy", iconCopy, input.Copy, keep),
		screen.Item("Cut", iconCut, input.Cut, func(c *screen.Context) { keep(c); wipe(c) }),
		screen.Item("Paste", iconPaste, input.Paste, s.startPaste),
		screen.Item("Turn", iconTurn, input.TurnBrush, change("Turn an area", func(l *world.Level) { s.selection = edit.Turn(l, area) })),
		screen.Item("Flip", iconFlip, input.FlipArea, change("Flip an area", func(l *world.Level) { edit.Flip(l, area) })),
		screen.Item("Clear", widget.IconTrash, input.Remove, wipe),
	}
	for i := range options {
		if options[i].Disabled = area.Empty(); options[i].Key == input.Paste {
			options[i].Disabled = s.clip == nil
		}
	}
	return options
}

func (s *Screen) selectAll(*screen.Context) {
	s.chooseTool(selectTool)
	s.selection = edit.Whole(s.doc.Level())
}

func (s *Screen) startPaste(*screen.Context) { s.chooseTool(pasteTool) }

// apply makes the change that a stroke stands for. It is called on a copy as the
// stroke goes on, so that what is shown is just what will be kept.
func (s *Screen) apply(l *world.Level, k *stroke) {
	switch from, to := k.from(), k.to(); k.tool {
	case pencilTool, lineTool, boxTool, fillTool, eraseTool:
		if k.removes || k.tool == eraseTool {
			edit.Erase(l, s.shape(l, k))
		} else {
			edit.Brush{Tile: s.brush.Tile, Stack: s.brush.Stack != k.shifted}.Paint(l, s.shape(l, k))
		}
	case rotateTool:
		edit.Rotate(l, to)
	case selectTool:
		if k.carries {
			edit.Move(l, s.selection, k.carried(s.selection).Pos)
		}
	case pasteTool:
		edit.Paste(l, s.clip, s.pasteArea(to).Pos)
	case connectTool:
		if k.removes {
			edit.Disconnect(l, to)
		} else {
			edit.Connect(l, from, to)
		}
	case wireTool:
		if len(k.path) == 1 && !k.removes {
			edit.CycleWire(l, from, k.side)
		} else {
			edit.LayWire(l, k.path, k.removes)
		}
	case trackTool:
		if len(k.path) == 1 && !k.removes && l.At(from).Has(world.Railroad) {
			edit.CyclePoints(l, from)
		} else {
			edit.LayTrack(l, k.path, k.removes)
		}
	case orderTool:
		s.list.apply(l, k)
	case triggerTool:
		s.fights.apply(l, k)
	case goalTool:
		s.fights.mark(l, k)
	case pickTool, panTool:
	}
}

func (s *Screen) shape(l *world.Level, k *stroke) []world.Pos {
	switch box := edit.Between(k.from(), k.to()); {
	case k.tool == lineTool:
		return edit.Line(k.from(), k.to())
	case k.tool == boxTool && s.solid:
		return box.Cells()
	case k.tool == boxTool:
		return box.Edge()
	case k.tool == fillTool:
		return edit.Region(l, k.to())
	}
	return k.trail
}

func (s *Screen) pasteArea(middle world.Pos) edit.Area {
	w, h := s.clip.Width, s.clip.Height
	return edit.Area{Pos: world.Pos{X: middle.X - w/2, Y: middle.Y - h/2}, Width: w, Height: h}
}

// finish keeps a stroke, and does what it does besides changing the level.
func (s *Screen) finish(c *screen.Context, k *stroke) {
	before, name := s.doc.Level(), tools[k.tool].name
	if k.carries {
		name = "Move an area"
	}
	s.doc.Edit(name, func(l *world.Level) { s.apply(l, k) })
	level := s.doc.Level()
	if level != before {
		c.Cue = widget.CueMove
	}
	switch k.tool {
	case pickTool:
		s.pick(*level.At(k.to()))
	case selectTool:
		s.selection = k.selects(s.selection).Within(level)
	case pasteTool:
		s.chooseTool(selectTool)
		s.selection = s.pasteArea(k.to()).Within(level)
	case connectTool:
		if !k.removes && !slices.Contains(edit.Partners(level, k.from()), k.to()) {
			c.Toast("Drag from a brown button to a trap, a red one to a cloner, or an orange one to a flame jet")
		}
	case triggerTool:
		s.fights.finish(c, before, level, k)
	default:
	}
}

// pick takes a cell's top tile or, if the brush has one of its tiles already, the next one down.
func (s *Screen) pick(cell world.Cell) {
	tiles := cell.Tiles()
	for i, t := range tiles {
		if t.Kind == world.Block && s.doc.Level().Dialect == world.ClassicDialect {
			tiles[i].Dir = world.NoDir // it gets its facing back on a clone machine
		}
	}
	s.brush.Tile = tiles[(slices.Index(tiles, s.brush.Tile)+1)%len(tiles)]
	if s.tool == pickTool {
		s.tool = s.lastTool
	}
	s.readyToPaint()
}

func (s *Screen) readyToPaint() {
	if !s.tool.paints() {
		s.chooseTool(pencilTool)
	}
	s.focus = mapSide
}
