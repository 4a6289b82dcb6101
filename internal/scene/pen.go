package scene

import (
	"math"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A pen draws in one cell.
type pen struct {
	*Look
	out *List
	at  Vec // the cell's top left corner
	// seed keeps neighbours from moving in step.
	seed uint32
}

func (k *Look) pen(out *List, at Vec) pen { return pen{Look: k, out: out, at: at} }

// scatter turns a cell's place into a number that looks random.
func scatter(p world.Pos) uint32 {
	h := uint32(p.X)*0x9e3779b1 + uint32(p.Y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return h ^ h>>13
}

func (p pen) add(art assets.Art, frame int) List { return p.out.Add(art, frame, p.at) }

// spot draws art scaled, with its middle at a point of the cell.
func (p pen) spot(art assets.Art, frame int, at Vec, scale float32) List {
	return p.add(art, frame).Scale(p.centre(), scale, scale).Move(at.Sub(Vec{0.5, 0.5}))
}

func (p pen) fill(tint Tint) { p.out.Fill(Rect{p.at, p.at.Add(Vec{1, 1})}, tint) }

// window fills the cell from art that is larger than a cell, starting so many cells into it.
func (p pen) window(art assets.Art, frame int, from Vec) List {
	f := art.Frame(frame)
	// A frame's clear margins are trimmed away, so it may not reach across the cell.
	corner := inCells(f.Left, f.Top).Sub(from)
	far := corner.Add(inCells(f.Width, f.Height))
	shown := Rect{Vec{max(corner.X, 0), max(corner.Y, 0)}, Vec{min(far.X, 1), min(far.Y, 1)}}
	src := source(f).Min.Add(shown.Min.Sub(corner).Mul(assets.CellPixels))
	return p.out.put(Rect{src, src.Add(shown.Size().Mul(assets.CellPixels))}, p.at.Add(shown.Min), shown.Size())
}

// shadow draws the soft shadow of something of the given width that stands at height y in the cell.
func (p pen) shadow(y, width float32) {
	p.add(assets.Glow, 0).Scale(p.centre(), 2.7*width, 1.15*width).Move(Vec{0.02, y - 0.5}).Tint(RGB(ink).Fade(0.4))
}

func (p pen) centre() Vec { return p.at.Add(Vec{0.5, 0.5}) }
func (p pen) feet() Vec   { return p.at.Add(Vec{0.5, 0.92}) }

// mark and since gather all that is drawn between them.
func (p pen) mark() int           { return len(*p.out) }
func (p pen) since(mark int) List { return (*p.out)[mark:] }

// cycle runs from 0 to 1 so many times a second. With reduced motion it stands still.
func (p pen) cycle(hertz float64) float32 {
	turns := float64(p.seed%64) / 64
	if !p.Still {
		turns += p.Time * hertz
	}
	return float32(turns - math.Floor(turns))
}

// swing is a sine wave of the given frequency.
func (p pen) swing(hertz float64) float32 { return bearing(p.cycle(hertz)).X }

// frame steps through n frames, so many times a second.
func (p pen) frame(n int, hertz float64) int { return int(p.cycle(hertz)*float32(n)) % n }

// inStep gives a pen whose animation matches its neighbours'.
func (p pen) inStep() pen {
	p.seed = 0
	return p
}
