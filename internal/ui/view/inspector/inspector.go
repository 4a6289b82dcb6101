// Package inspector shows what play hides: the monster list, claims, wiring and
// stacked tiles, on a map that can be zoomed and panned (docs/inspector.md).
package inspector

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/explain"
	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

// Icon stands for the inspector on buttons.
const Icon = widget.IconSearch

// An Inspector takes the place of a screen's board while it is open. The zero
// Inspector is closed, and needs Follow before anything else.
type Inspector struct {
	// Yields makes it step aside when a fight begins, which needs the room.
	// It can then be opened beside the fight, and comes back after it.
	Yields bool

	run   *play.Run
	show  *board.Show
	fight *fightview.View

	open, openOnFight bool
	looking           bool

	survey   *explain.Survey // nil until it is first shown
	stack    explain.Stack
	camera   camera
	cursor   world.Pos
	pointing bool // the cursor is on a cell
	chosen   choice
	reveal   bool // the list should scroll to what is chosen
	scroll   widget.Scroll
	stamps   board.View
	pictures []picture // that the panel has yet to draw
}

// Follow turns the inspector to what a monitor shows. It stays open if it was.
func (n *Inspector) Follow(m playback.Monitor) {
	if n.run == nil || n.run.Level() != m.Attempt.Level() {
		n.camera = camera{}
	}
	n.run, n.show, n.fight = m.Attempt.Run, m.Show, m.Fight
	n.survey, n.chosen, n.pointing, n.looking, n.openOnFight = nil, choice{}, false, false, false
}

func (n *Inspector) yielding() bool { return n.Yields && n.fight.Showing() }

// Showing reports whether the screen should call Draw in place of drawing its board.
func (n *Inspector) Showing() bool {
	if n.yielding() {
		return n.openOnFight
	}
	return n.open
}

// Looking reports whether the arrows move the inspector's cursor. Play should wait meanwhile.
func (n *Inspector) Looking() bool { return n.Showing() && n.looking }

// Beside reports whether the screen should call DrawBeside, and let the fight take orders.
func (n *Inspector) Beside() bool { return n.Showing() && n.yielding() && !n.looking }

// Toggle opens or closes it.
func (n *Inspector) Toggle() {
	if n.looking, n.pointing = false, false; n.yielding() {
		n.openOnFight = !n.openOnFight
	} else {
		n.open = !n.open
	}
}

func (n *Inspector) look(on bool) {
	if on && !n.Showing() {
		n.Toggle()
	}
	if n.looking = on; !on {
		n.pointing, n.chosen = false, choice{}
	}
}

// keys gives the actions that start or stop looking, and that close. A gamepad
// has one button to spare, which does each in turn.
func (n *Inspector) keys(in *input.State) (look, closer input.Action) {
	switch {
	case in.Device != input.Gamepad:
		return input.LookAround, input.Inspector
	case n.Looking():
		return input.Back, input.Inspector
	}
	return input.Inspector, input.None
}

// Update reads the keys. Call it before anything else does.
func (n *Inspector) Update(c *screen.Context) {
	n.openOnFight = n.openOnFight && n.fight.Showing()
	switch look, _ := n.keys(c.In); {
	case (n.Showing() || look == input.LookAround) && c.In.Take(look), n.Looking() && c.In.Take(input.Back):
		c.In.Take(input.Pause) // Esc is both
		n.look(!n.Looking())
		c.Cue = widget.CueMove
	case c.In.Take(input.Inspector):
		n.Toggle()
		c.Cue = widget.CueMove
	}
	if n.Looking() && n.survey != nil {
		n.lookAround(c.In)
	}
}

var arrows = [...]input.Action{world.North: input.Up, world.East: input.Right, world.South: input.Down, world.West: input.Left}

func (n *Inspector) lookAround(in *input.State) {
	if !n.pointing {
		n.point(n.run.Status().Player)
	}
	for _, d := range world.Compass() {
		if to := n.cursor.Step(d); in.TakeRepeated(arrows[d]) && n.run.Level().Contains(to) {
			n.pick(to)
			n.camera.seek = true
		}
	}
	switch {
	case in.TakeRepeated(input.NextTab):
		in.TakeRepeated(input.Redo) // the same button of a gamepad
		n.chooseNext(1)
	case in.TakeRepeated(input.PreviousTab):
		in.TakeRepeated(input.Undo)
		n.chooseNext(-1)
	case in.TakeRepeated(input.Faster):
		n.camera.zoom(zoomStep)
	case in.TakeRepeated(input.Slower):
		n.camera.zoom(1 / zoomStep)
	case in.Take(input.Confirm):
		in.TakeRepeated(input.Wait)
		n.camera.toggleWhole()
	}
}

// Cursor gives the cell that is being pointed at, if there is one.
func (n *Inspector) Cursor() (world.Pos, bool) { return n.cursor, n.pointing }

func (n *Inspector) point(at world.Pos) { n.cursor, n.pointing = at, n.run.Level().Contains(at) }

// Split divides an area between the map and the panel.
func Split(area paint.Rect) (field, panel paint.Rect) {
	const gap = 12
	if area.W > area.H {
		panel = area.CutRight(paint.Clamp(area.W*0.3, 290, 360))
		area.CutRight(gap)
	} else {
		panel = area.CutBottom(max(area.H*0.42, area.H-area.W-gap))
		area.CutBottom(gap)
	}
	return area, panel
}

func (n *Inspector) refresh() {
	if n.survey == nil {
		n.survey = explain.NewSurvey(n.run)
	}
	if n.survey.Follow(explain.Nobody); n.chosen.group >= turns {
		n.survey.Follow(n.chosen.key)
	}
	n.survey.Glance()
}

// DrawBeside shares an area between a fight, with all its controls, and the lists.
// The fight follows whoever is chosen in them.
func (n *Inspector) DrawBeside(c *screen.Context, area paint.Rect) {
	const margin = 12
	var panel paint.Rect
	if area.W > area.H {
		panel = area.CutRight(paint.Clamp(area.W*0.3, 290, 360)).InsetXY(0, margin)
		panel.CutRight(margin)
	} else {
		panel = area.CutBottom(area.H*0.3).InsetXY(margin, 0)
		panel.CutBottom(margin)
	}
	n.fight.Draw(c, area)
	n.refresh()
	was := n.chosen
	n.drawPanel(c, panel)
	switch e := n.chosenEntry(); {
	case n.chosen == was:
	case e != nil:
		n.fight.Follow(e.ID)
	default:
		n.fight.Follow(combat.Nobody)
	}
}

// Draw draws the map in field and the lists in panel, unless that is empty, and reads the pointer.
// Alpha is how much of the next tick has gone.
func (n *Inspector) Draw(c *screen.Context, field, panel paint.Rect, alpha float32) {
	n.refresh()
	if e := n.chosenEntry(); e != nil {
		n.point(e.Pos)
	}
	field = field.Inset(board.FrameWidth)
	n.aim(c, field, alpha)
	n.readPointer(c)
	n.drawMap(c, alpha)
	n.drawCard(c, field)
	if n.drawZoom(c, field); !panel.Empty() {
		n.drawPanel(c, panel)
	}
}

// readPointer puts the cursor under a mouse that moves, and on a cell that is clicked or tapped.
func (n *Inspector) readPointer(c *screen.Context) {
	p, view := &c.In.Pointer, &n.show.View
	over := p.Over(view.Rect) && !c.OnControl(p.Pos)
	switch {
	case over && p.Clicked() && !p.Hovers && n.pointing && n.cursor == view.CellAt(p.Pos):
		n.pointing, n.chosen = false, choice{} // a second tap puts the card away
	case over && p.Clicked() && view.Rect.Contains(p.Origin):
		n.pick(view.CellAt(p.Pos))
	case !p.Hovers || n.chosen.group != noGroup || n.Looking() && p.Delta == paint.Point{}:
	case over:
		n.point(view.CellAt(p.Pos))
	case !n.Looking():
		n.pointing = false
	}
}
