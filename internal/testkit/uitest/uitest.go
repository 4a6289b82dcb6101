// Package uitest drives screens as a player would, with no window.
package uitest

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"marchingorder/internal/store"
	"marchingorder/internal/testkit/painttest"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
)

// A Driver is a player at a pretend window.
type Driver struct {
	*screen.Stack
	Width, Height int
	Devices       *Devices
	Host          *Host

	tb testing.TB
}

// New opens a window of 1280 by 720. If first is not nil, it shows it.
func New(tb testing.TB, first screen.Screen) *Driver {
	tb.Helper()
	return WithStore(tb, store.InMemory(), first)
}

// WithStore is New for a player who has saves.
func WithStore(tb testing.TB, saves *store.Store, first screen.Screen) *Driver {
	tb.Helper()
	d := &Driver{Width: 1280, Height: 720, Devices: &Devices{}, Host: &Host{Saved: map[string][]byte{}}, tb: tb}
	d.Stack = screen.NewStack(d.Devices, d.Host, saves)
	d.Now = steadyClock()
	if first != nil {
		d.Push(first)
		d.Wait(1)
	}
	return d
}

// Wait runs that many updates, of which there are 60 to a second.
func (d *Driver) Wait(updates int) {
	for range updates {
		d.Update(d.Width, d.Height, 1)
	}
}

// Finish waits until no screen.Job is at work, and ends the test if that takes an hour of the game's time.
func (d *Driver) Finish() {
	d.tb.Helper()
	const patience = 60 * 60 * 60
	for range patience {
		if d.Wait(1); !d.Busy() {
			d.Wait(1)
			return
		}
	}
	d.tb.Fatalf("the work never ends on the screen, which shows:\n%s", d.Read())
}

// Resize changes the window.
func (d *Driver) Resize(width, height int) {
	d.Width, d.Height = width, height
	d.Wait(2)
}

// Top gives the screen that has the input.
func (d *Driver) Top() screen.Screen { return d.Screens()[len(d.Screens())-1] }

// Press taps each action's key in turn.
func (d *Driver) Press(actions ...input.Action) {
	for _, a := range actions {
		d.Hold(1, a)
	}
}

// Hold holds the actions' keys down together for that many updates, and lets go.
func (d *Driver) Hold(updates int, actions ...input.Action) {
	for _, a := range actions {
		d.Devices.Down(d.In.Keymap()[a][0])
	}
	d.letGoAfter(updates)
}

// Key taps a chord such as "Ctrl+R".
func (d *Driver) Key(name string) {
	d.tb.Helper()
	chord, err := input.ParseChord(name)
	if err != nil {
		d.tb.Fatal(err)
	}
	d.Devices.Down(chord)
	d.letGoAfter(1)
}

// Pad taps each of a gamepad's buttons in turn.
func (d *Driver) Pad(buttons ...input.Buttons) {
	for _, b := range buttons {
		d.Devices.Pad = b
		d.letGoAfter(1)
	}
}

func (d *Driver) letGoAfter(updates int) {
	d.Wait(updates)
	d.Devices.Reading = input.Reading{Mouse: d.Devices.Mouse, Unfocused: d.Devices.Unfocused}
	d.Wait(2)
}

// Write types text.
func (d *Driver) Write(text string) {
	d.Devices.Chars = []rune(text)
	d.Wait(2)
}

// Click clicks the topmost piece of text that reads label.
func (d *Driver) Click(label string) {
	d.tb.Helper()
	d.ClickAt(d.Find(label).Center())
}

// ClickAt clicks a point of the canvas.
func (d *Driver) ClickAt(p paint.Point) { d.Drag(p, p) }

// Drag presses the mouse at one point of the canvas, and lets go at another.
func (d *Driver) Drag(from, to paint.Point) {
	d.Devices.Mouse, d.Devices.Click[0] = from.Mul(d.Scale()), true
	d.Wait(1)
	d.Devices.Mouse = to.Mul(d.Scale())
	d.letGoAfter(1)
}

// Tap is Click with a finger.
func (d *Driver) Tap(label string) {
	d.tb.Helper()
	p := d.Find(label).Center()
	d.Swipe(p, p)
}

// Swipe is Drag with a finger.
func (d *Driver) Swipe(from, to paint.Point) {
	d.Devices.Fingers = []input.Finger{{Pos: from.Mul(d.Scale())}}
	d.Wait(1)
	d.Devices.Fingers[0].Pos = to.Mul(d.Scale())
	d.letGoAfter(1)
}

// Find gives the place of the topmost piece of text that reads label.
func (d *Driver) Find(label string) paint.Rect {
	d.tb.Helper()
	for _, l := range slices.Backward(d.Labels()) {
		if l.Text == label {
			return l.Rect
		}
	}
	d.tb.Fatalf("nothing reads %q on the screen, which shows:\n%s", label, d.Read())
	return paint.Rect{}
}

// Read gives all the text on the screen, with a space between pieces.
func (d *Driver) Read() string {
	var texts []string
	for _, l := range d.Labels() {
		texts = append(texts, l.Text)
	}
	return strings.Join(texts, " ")
}

// Shows reports whether text is on the screen.
func (d *Driver) Shows(text string) bool { return strings.Contains(d.Read(), text) }

// Expect ends the test unless all the texts are on the screen.
func (d *Driver) Expect(texts ...string) {
	d.tb.Helper()
	for _, text := range texts {
		if !d.Shows(text) {
			d.tb.Fatalf("%q is not on the screen, which shows:\n%s", text, d.Read())
		}
	}
}

// Snapshot paints the screen.
func (d *Driver) Snapshot() *image.RGBA { return painttest.Snapshot(d.Canvas) }

// DrawCalls gives the number of draw calls that the screen needs.
func (d *Driver) DrawCalls() int { return painttest.DrawCalls(d.Canvas) }

// Shot writes a picture of the screen into the folder that MARCHING_ORDER_SHOTS
// names. Without one it does nothing.
func (d *Driver) Shot(name string) {
	d.tb.Helper()
	dir := os.Getenv("MARCHING_ORDER_SHOTS")
	if dir == "" {
		return
	}
	var file strings.Builder
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, d.Snapshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, name+".png"), []byte(file.String()), 0o644)
	}
	if err != nil {
		d.tb.Fatal(err)
	}
}

// TouchScreens gives the sizes of phones, whole and under a browser's bars, and of a tablet, both ways up.
func TouchScreens() []image.Point {
	return []image.Point{{390, 844}, {390, 664}, {360, 560}, {844, 390}, {750, 340}, {667, 320}, {820, 1100}, {1024, 700}}
}
