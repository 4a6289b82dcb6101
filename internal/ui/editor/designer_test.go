package editor

import (
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/uitest"
	"marchingorder/internal/world"
	"marchingorder/internal/world/worldtest"
)

// A designer works the editor as a person would.
type designer struct {
	*uitest.Driver
	t *testing.T
}

func at(x, y int) world.Pos { return world.Pos{X: x, Y: y} }

// arrive opens the editor's first page.
func arrive(t *testing.T, saves *store.Store) designer {
	t.Helper()
	return designer{uitest.WithStore(t, saves, &startPage{}), t}
}

func newPack(t *testing.T) designer {
	t.Helper()
	d := arrive(t, store.InMemory())
	d.Click("New pack")
	return d
}

// editing opens a drawn level.
func editing(t *testing.T, picture string, key worldtest.Key) designer {
	t.Helper()
	d := arrive(t, store.InMemory())
	OpenCopy(&d.Context, &world.Pack{Levels: []*world.Level{worldtest.Level(t, picture, key)}}, 0)
	d.Wait(2)
	return d
}

func (d designer) editor() *Screen {
	d.t.Helper()
	screens := d.Screens()
	for i := len(screens) - 1; i >= 0; i-- {
		if s, ok := screens[i].(*Screen); ok {
			return s
		}
	}
	d.t.Fatalf("the editor is not open; the screen shows:\n%s", d.Read())
	return nil
}

func (d designer) level() *world.Level { return d.editor().doc.Level() }

func (d designer) point(p world.Pos) paint.Point { return d.editor().canvas.view.CellRect(p).Center() }

// stroke drags the mouse through cells.
func (d designer) stroke(cells ...world.Pos) { d.strokeWith(0, cells...) }

func (d designer) strokeWith(button int, cells ...world.Pos) {
	for _, p := range cells {
		d.Devices.Mouse, d.Devices.Click[button] = d.point(p).Mul(d.Scale()), true
		d.Wait(1)
	}
	d.Devices.Click[button] = false
	d.Wait(2)
}

// choose clicks a label of the panel, having scrolled until it is well in view.
func (d designer) choose(label string) {
	d.t.Helper()
	const notches = 40
	d.Calm, d.Devices.Mouse = true, paint.Pt(d.Bounds().W-100, 400).Mul(d.Scale())
	for i := range notches {
		for _, l := range d.Labels() {
			if l.Text == label && l.Rect.X > d.Bounds().W-panelWidth-140 && l.Rect.Y > 150 && l.Rect.Bottom() < d.Bounds().H-140 {
				d.ClickAt(l.Rect.Center())
				return
			}
		}
		if d.Devices.Wheel.Y = -2; i == 0 {
			d.Devices.Wheel.Y = notches
		}
		d.Wait(2)
	}
	d.Click(label)
}

// put draws a tile from the palette on each of the cells.
func (d designer) put(label string, cells ...world.Pos) {
	d.t.Helper()
	d.choose(label)
	for _, p := range cells {
		d.stroke(p)
	}
}

// fill types over the field that is under a label.
func (d designer) fill(label, text string) {
	d.t.Helper()
	for _, l := range d.Labels() {
		if l.Text == label {
			d.ClickAt(paint.Pt(l.Rect.X+20, l.Rect.Bottom()+20))
			d.retype(text)
			return
		}
	}
	d.t.Fatalf("no field is called %q; the screen shows:\n%s", label, d.Read())
}

func (d designer) retype(text string) {
	d.Key("Ctrl+A")
	d.Write(text)
}

func (d designer) expectCell(p world.Pos, want string) {
	d.t.Helper()
	if got := d.level().At(p).String(); got != want {
		d.t.Fatalf("the cell at %v is %q, want %q", p, got, want)
	}
}

// until waits for text to show.
func (d designer) until(text string) {
	d.t.Helper()
	for i := 0; i < 2000 && !d.Shows(text); i++ {
		d.Wait(1)
	}
	d.Expect(text)
}

func (d designer) walk(way input.Action, cells int) {
	for range cells {
		d.Press(way)
		d.Wait(16)
	}
}

// shot waits for fades and toasts, if pictures are wanted.
func (d designer) shot(name string) {
	d.t.Helper()
	d.Wait(12)
	d.Shot(name)
}

// press clicks a button several times, without moving onto its tip.
func (d designer) press(label string, times int) {
	d.t.Helper()
	place := d.Find(label).Center()
	for range times {
		d.ClickAt(place)
	}
}
