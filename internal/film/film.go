// Package film turns a replay into an animated GIF, a slice at a time and with no window.
package film

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"marchingorder/internal/scene"
	"marchingorder/internal/world"
)

// The limits on a film.
const (
	MaxSide   = 2048 // pixels
	MaxLength = 30 * time.Minute
	MaxBytes  = 64 << 20
)

// Options say what to film. The zero Options give all of a replay, as its player saw it.
type Options struct {
	Look     scene.Look
	WholeMap bool
	// From and To are the first step, and the step after the last. A To of 0 is the end.
	From, To int
	// Cell is the width of a cell in pixels, or 0 for one that keeps the file small.
	Cell int
}

// A Film is a GIF in the making.
type Film struct {
	director *director
	canvas   *canvas
	gif      *gif
	next     func() // the next slice of work, or nil when all is done
	err      error
}

// New starts a film. It fails if the replay cannot be played, or the picture would be too large.
func New(level *world.Level, replay *world.Replay, o Options) (*Film, error) {
	const usualCell, usualSide, smallestCell = 28, 512, 4
	d, err := newDirector(level, replay, o)
	if err != nil {
		return nil, err
	}
	side := max(d.cells.X, d.cells.Y)
	cell := cmp.Or(o.Cell, max(min(usualCell, usualSide/side), smallestCell))
	if most := MaxSide / (side + 1); cell > most {
		return nil, fmt.Errorf("a film may be %d pixels a side, so a cell can be at most %d", MaxSide, most)
	}
	d.picture = image.Rectangle{Max: d.cells.Mul(cell)}
	d.counters = image.Rect(0, d.picture.Max.Y, d.picture.Max.X, d.picture.Max.Y+min(d.picture.Max.X/counterCells, max(cell, usualCell)))
	size := d.counters.Max
	f := &Film{director: d, canvas: newCanvas(size, o.Look.Tileset), gif: newGIF(size)}
	f.next = f.skip
	return f, nil
}

// Advance does a slice of the work, and reports whether that was the last.
func (f *Film) Advance() (done bool) {
	if f.next != nil {
		f.next()
	}
	return f.next == nil
}

func (f *Film) skip() {
	if f.director.skip() {
		f.next = f.stage
	}
}

func (f *Film) stage() {
	switch {
	case f.gif.length > MaxLength:
		f.next, f.err = nil, fmt.Errorf("the film is past the limit of %.0f minutes: film a part of the replay", MaxLength.Minutes())
	case len(f.gif.data) > MaxBytes:
		f.next, f.err = nil, fmt.Errorf("the film is past the limit of %d MiB: film a part of the replay, or use smaller cells", MaxBytes>>20)
	case f.director.shoot(f.canvas):
		f.next = f.paint
	default:
		f.next = nil
	}
}

func (f *Film) paint() {
	if f.canvas.paint() {
		f.gif.begin(f.canvas.changed)
		f.next = f.encode
	}
}

func (f *Film) encode() {
	if f.gif.encode(f.canvas.indexed, f.director.lasts) {
		f.next = f.stage
	}
}

// Progress gives how much is done, from 0 to 1.
func (f *Film) Progress() float32 { return f.director.progress() }

// Length gives how long what has been filmed lasts.
func (f *Film) Length() time.Duration { return f.gif.length }

// GIF gives the file, with all the frames that are finished.
func (f *Film) GIF() ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	if f.gif.length == 0 {
		return nil, fmt.Errorf("there is nothing to film: the replay ends after %d steps", f.director.run.Steps())
	}
	return f.gif.file(f.canvas.palette.colours), nil
}
