// Package editortest works the editor as a person would, by what is on the screen.
package editortest

import (
	"fmt"
	"testing"

	"marchingorder/internal/testkit/uitest"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/world"
)

// A Designer is a player who has the editor open.
type Designer struct {
	*uitest.Driver
	T *testing.T
}

// Point gives the middle of a cell of the map.
func (d Designer) Point(p world.Pos) paint.Point {
	d.T.Helper()
	for _, l := range d.Labels() {
		var width, height float32
		if _, err := fmt.Sscanf(l.Text, "A map of %g by %g", &width, &height); err == nil {
			return paint.Pt(l.Rect.X+(float32(p.X)+0.5)*l.Rect.W/width, l.Rect.Y+(float32(p.Y)+0.5)*l.Rect.H/height)
		}
	}
	d.T.Fatalf("there is no map on the screen, which shows:\n%s", d.Read())
	return paint.Point{}
}

// Stroke drags the mouse through cells.
func (d Designer) Stroke(cells ...world.Pos) { d.stroke(0, cells) }

// RightStroke is Stroke with the right button.
func (d Designer) RightStroke(cells ...world.Pos) { d.stroke(1, cells) }

func (d Designer) stroke(button int, cells []world.Pos) {
	for _, p := range cells {
		d.Devices.Mouse, d.Devices.Click[button] = d.Point(p).Mul(d.Scale()), true
		d.Wait(1)
	}
	d.Devices.Click[button] = false
	d.Wait(2)
}

// Choose clicks a label of the side panel, having scrolled until it is well in view.
func (d Designer) Choose(label string) {
	d.T.Helper()
	const notches = 40
	view := d.Bounds().InsetXY(0, 140)
	view = view.CutRight(360)
	view.CutBottom(40) // the palette's card comes this high
	d.Calm, d.Devices.Mouse = true, view.Center().Mul(d.Scale())
	for i := range notches {
		for _, l := range d.Labels() {
			if l.Text == label && view.Contains(l.Rect.Center()) {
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

// Put draws a tile from the palette on each of the cells.
func (d Designer) Put(label string, cells ...world.Pos) {
	d.T.Helper()
	d.Choose(label)
	for _, p := range cells {
		d.Stroke(p)
	}
}

// Enter types over the field that is under a label.
func (d Designer) Enter(label, text string) {
	d.T.Helper()
	d.ClickAt(d.Find(label).Center().Add(paint.Pt(0, 30)))
	d.Retype(text)
}

// Retype types over the field that has the focus.
func (d Designer) Retype(text string) {
	d.Key("Ctrl+A")
	d.Write(text)
}

// ClickTimes clicks a button several times, without moving onto its tip.
func (d Designer) ClickTimes(label string, times int) {
	d.T.Helper()
	place := d.Find(label).Center()
	for range times {
		d.ClickAt(place)
	}
}

// Until waits for text to show.
func (d Designer) Until(text string) {
	d.T.Helper()
	for i := 0; i < 2000 && !d.Shows(text); i++ {
		d.Wait(1)
	}
	d.Expect(text)
}

// Picture is Shot, once any fade is over.
func (d Designer) Picture(name string) {
	d.T.Helper()
	d.Wait(12)
	d.Shot(name)
}
