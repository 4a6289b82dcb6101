package uitest

import (
	"fmt"
	"image"

	"marchingorder/internal/ui/kit/paint"
)

// SmallWindows gives the sizes at which all text must still be legible.
func SmallWindows() []image.Point { return []image.Point{{960, 640}, {800, 500}, {390, 844}} }

// ExpectLegible fails the test if, at any of the SmallWindows, some text on the
// screen is cut short, runs over an edge or is too small to read. It takes a
// Shot of each, called by name and width, and then puts the window back.
func (d *Driver) ExpectLegible(name string) {
	d.tb.Helper()
	defer d.Resize(d.Width, d.Height)
	d.Wait(settle)
	for _, size := range SmallWindows() {
		d.Resize(size.X, size.Y)
		d.Shot(fmt.Sprintf("%s-%d", name, size.X))
		for _, flaw := range d.Flaws() {
			d.tb.Errorf("%s at %d×%d: %s", name, size.X, size.Y, flaw)
		}
	}
}

// Flaws describes each piece of text on the screen that cannot be read in full.
func (d *Driver) Flaws() (flaws []string) {
	for _, l := range d.Labels() {
		if l.Flaw != paint.NoFlaw {
			flaws = append(flaws, fmt.Sprintf("%q is %v (it has %.0f×%.0f)", l.Text, l.Flaw, l.Rect.W, l.Rect.H))
		}
	}
	return flaws
}
