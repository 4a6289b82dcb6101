package uitest

import (
	"math/rand/v2"
	"slices"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// settle is enough updates for a screen to open, or a list to stop scrolling.
const settle = 14

// seek gives the index of the topmost label that reads text and is within the window, or -1.
func (d *Driver) seek(text string) int {
	for i, l := range slices.Backward(d.Labels()) {
		if l.Text == text && d.Bounds().Inset(16).Contains(l.Rect.Center()) {
			return i
		}
	}
	return -1
}

// ChooseByTouch is Tap, after whatever scrolling it takes to bring the label into view.
func (d *Driver) ChooseByTouch(label string) {
	d.tb.Helper()
	for swipes := 0; d.seek(label) < 0 && swipes < 8; swipes++ {
		from := d.Bounds().Center()
		for i := range 2 * settle { // the finger rests before it lifts, so that nothing is flung
			d.Devices.Fingers = []input.Finger{{Pos: from.Add(paint.Pt(0, -20*float32(min(i, 8)))).Mul(d.Scale())}}
			d.Wait(1)
		}
		d.letGoAfter(0)
	}
	d.Tap(label)
	d.Wait(settle)
}

// ChooseByGamepad presses the button that is shown beside the label or, if
// there is none, walks the focus to it and confirms.
func (d *Driver) ChooseByGamepad(label string) {
	d.tb.Helper()
	defer d.Wait(settle)
	wander := rand.New(rand.NewPCG(1, 1))
	for range 80 {
		i := d.seek(label)
		if i < 0 {
			d.Pad([]input.Buttons{input.PadDown, input.PadDown, input.PadRight, input.PadLeft}[wander.IntN(4)])
			continue
		}
		place, before := d.Labels()[i].Rect, d.Labels()[max(0, i-1)]
		prompted := printedOn[before.Text]
		switch {
		case prompted != 0 && !before.Rect.Intersect(place.InsetXY(-20, 0)).Empty():
			d.Pad(prompted)
			return
		case d.Ringed.Contains(place.Center()):
			d.Pad(input.PadA)
			return
		case wander.IntN(5) == 0:
			d.Pad(input.PadUp << wander.IntN(4))
		default:
			d.Pad(toward(d.Ringed, place.Center()))
		}
	}
	d.tb.Fatalf("a gamepad cannot reach %q on the screen, which shows:\n%s", label, d.Read())
}

// printedOn gives a gamepad's buttons by what is printed on them.
var printedOn = map[string]input.Buttons{
	"A": input.PadA, "B": input.PadB, "X": input.PadX, "Y": input.PadY,
	"LB": input.PadLB, "RB": input.PadRB, "LT": input.PadLT, "RT": input.PadRT,
	"Select": input.PadSelect, "Start": input.PadStart, "L3": input.PadL3, "R3": input.PadR3,
	"↑": input.PadUp, "↓": input.PadDown, "←": input.PadLeft, "→": input.PadRight,
	"R↑": input.PadLookUp, "R↓": input.PadLookDown, "R←": input.PadLookLeft, "R→": input.PadLookRight,
}

func toward(from paint.Rect, to paint.Point) input.Buttons {
	switch {
	case to.Y < from.Y:
		return input.PadUp
	case to.Y > from.Bottom():
		return input.PadDown
	case to.X < from.X:
		return input.PadLeft
	}
	return input.PadRight
}

// ChooseByMouse is Click, after turning the wheel over each side of the screen
// until the label is in view.
func (d *Driver) ChooseByMouse(label string) {
	d.tb.Helper()
	for turns := 0; d.seek(label) < 0 && turns < 40; turns++ {
		d.Devices.Mouse = paint.Pt(d.Bounds().W*[...]float32{0.5, 0.9}[turns%2], d.Bounds().H/2).Mul(d.Scale())
		d.Devices.Wheel.Y = -3
		d.Wait(settle)
	}
	d.Click(label)
}
