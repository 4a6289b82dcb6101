package inspector

import (
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
)

const zoomStep = 1.3

// Sizes of a cell, in canvas units.
const (
	legibleCell = 30 // the least at which the whole map is the first view
	closeCell   = 46
	largestFit  = 84
)

// A camera shows the whole map, or follows the player until it is panned.
type camera struct {
	used    scene.Rect // of the map
	whole   bool
	steered bool // the player has chosen the view, and the window's size no longer does
	loose   bool // it has been panned
	seek    bool // it should bring the cursor into view
	center  scene.Vec
	cell    float32 // or 0 for the usual close view
	factor  float32 // of a zoom that has been asked for, or 0
}

func (cam *camera) zoom(factor float32) { cam.factor = factor }

func (cam *camera) toggleWhole() {
	*cam = camera{used: cam.used, whole: !cam.whole, steered: true, seek: true}
}

// aim points the show's view, and lets the pointer zoom and pan it.
func (n *Inspector) aim(c *screen.Context, r paint.Rect, alpha float32) {
	cam, view := &n.camera, &n.show.View
	if cam.used == (scene.Rect{}) {
		cam.used = board.UsedArea(n.run.Level())
	}
	if cam.cell == 0 || !cam.steered {
		cam.cell = min(closeCell, min(r.W, r.H)/float32(n.run.Level().Options.View.Side()))
	}
	view.Frame(r, cam.used)
	view.Cell = min(view.Cell, largestFit)
	if !cam.steered {
		cam.whole = view.Cell >= legibleCell
	}
	if !cam.whole {
		if !cam.loose {
			cam.center = n.show.Player(alpha)
		}
		view.Center, view.Cell = cam.center, cam.cell
		view.Confine(n.run.World().Size())
		n.keepCursorInView(view)
	}
	center, cell := view.Center, view.Cell
	if view.Steer(c, true); cam.factor != 0 {
		about := r.Center()
		if n.pointing && cam.whole {
			about = view.CellRect(n.cursor).Center()
		}
		view.Zoom(about, cam.factor)
	}
	if view.Center != center || view.Cell != cell {
		cam.loose = cam.loose || cam.whole || view.Center != center
		cam.whole, cam.seek, cam.steered = false, false, true
		view.Confine(n.run.World().Size())
	}
	if cam.factor = 0; !cam.whole {
		cam.center, cam.cell = view.Center, view.Cell
	}
}

func (n *Inspector) keepCursorInView(view *board.View) {
	if !n.camera.seek || !n.pointing {
		return
	}
	const margin = 3
	at, was := scene.At(n.cursor).Add(scene.Vec{X: 0.5, Y: 0.5}), view.Center
	reach := scene.Vec{X: max(view.Rect.W/view.Cell/2-margin, 0), Y: max(view.Rect.H/view.Cell/2-margin, 0)}
	view.Center = scene.Vec{X: paint.Clamp(was.X, at.X-reach.X, at.X+reach.X), Y: paint.Clamp(was.Y, at.Y-reach.Y, at.Y+reach.Y)}
	view.Confine(n.run.World().Size())
	n.camera.loose = n.camera.loose || view.Center != was
}

const (
	iconWhole paint.Icon = "line 4 9 4 4 9 4; line 15 4 20 4 20 9; line 20 15 20 20 15 20; line 9 20 4 20 4 15"
	iconClose paint.Icon = "arc 12 12 6 0 360; line 12 2 12 6; line 12 18 12 22; line 2 12 6 12; line 18 12 22 12; disc 12 12 1.5"
)

// drawZoom draws the camera's buttons in a corner of the map. Their keys work while looking around.
func (n *Inspector) drawZoom(c *screen.Context, field paint.Rect) {
	const side = 46
	column := field.Inset(8)
	column = column.CutRight(side)
	press := func(label string, icon paint.Icon, key input.Action) bool {
		if !n.Looking() {
			key = input.None
		}
		defer column.CutTop(4)
		return c.Button(column.CutTop(side), widget.Button{Label: label, Icon: icon, Key: key, IconOnly: true, NoFocus: true})
	}
	label, icon := "Whole map", iconWhole
	if n.camera.whole {
		label, icon = "Follow the drummer", iconClose
	}
	if press(label, icon, input.Confirm) {
		n.camera.toggleWhole()
	}
	if press("Zoom in", widget.IconPlus, input.Faster) {
		n.camera.zoom(zoomStep)
	}
	if press("Zoom out", widget.IconMinus, input.Slower) {
		n.camera.zoom(1 / zoomStep)
	}
}
