package main

// A strip is a named run of frames, which package assets knows as an Art.
type strip struct {
	name   string
	frames []frame
}

// A frame is one picture of a strip.
type frame struct {
	bounds
	// seamless frames butt against their neighbours on the board, so they are
	// painted beyond their bounds, where filtering would otherwise find a gap.
	seamless bool
	draw     func(*canvas)
}

// A sheet collects all the art.
type sheet struct{ strips []strip }

var wholeCell = bounds{0, 0, cell, cell}

func (s *sheet) add(name string, n int, area bounds, seamless bool, draw func(c *canvas, i int)) {
	frames := make([]frame, n)
	for i := range frames {
		frames[i] = frame{area, seamless, func(c *canvas) { draw(c, i) }}
	}
	s.strips = append(s.strips, strip{name, frames})
}

// figures adds n cut-out frames, which may overhang their cell a little.
func (s *sheet) figures(name string, n int, draw func(c *canvas, i int)) {
	s.add(name, n, wholeCell.grow(25), false, draw)
}

func (s *sheet) figure(name string, draw func(c *canvas)) {
	s.figures(name, 1, func(c *canvas, _ int) { draw(c) })
}

// tiles adds n frames that are cut off at the edges of their cell.
func (s *sheet) tiles(name string, n int, draw func(c *canvas, i int)) {
	s.add(name, n, wholeCell, true, draw)
}

func (s *sheet) tile(name string, draw func(c *canvas)) {
	s.tiles(name, 1, func(c *canvas, _ int) { draw(c) })
}

// overhead adds a creature seen from above and drawn facing north: its steps
// facing north, then the same facing south. The game reflects these across the
// diagonal for west and east, which keeps the light at the top left.
func (s *sheet) overhead(name string, steps int, draw func(c *canvas, step int)) {
	s.figures(name, 2*steps, func(c *canvas, i int) {
		c.with(turned(float64(i/steps*180)), func() { draw(c, i%steps) })
	})
}

// A view is the side from which an upright figure is seen. West is east mirrored.
type view int

const (
	front view = iota
	side
	back
	numViews
)

// upright adds a standing figure: all its poses from the front, the side and the back.
func (s *sheet) upright(name string, poses int, draw func(c *canvas, v view, pose int)) {
	s.figures(name, int(numViews)*poses, func(c *canvas, i int) { draw(c, view(i/poses), i%poses) })
}

// joined adds terrain that merges with its neighbours. Each quarter of a cell
// has five frames, by which of the three cells that touch it are alike: none,
// the one beside, the one above or below, both of those, and all. The quarters
// come in reading order. draw is given the outline of the whole patch.
func (s *sheet) joined(name string, radius float64, draw func(c *canvas, patch shape)) {
	const far = 3 * cell
	patches := [...]shape{ // as the top left quarter sees them
		box(0, 0, far, far, radius),
		box(-far, 0, far, far, 0),
		box(0, -far, far, far, 0),
		box(-far, -far, far, far, 0).without(box(-2*far, -2*far, 0, 0, 0)),
		box(-far, -far, far, far, 0),
	}
	var frames []frame
	for quarter, toQuarter := range [...]transform{moved(0, 0), shape.mirror, func(s shape) shape { return s.mirror().turn(180) }, turned(180)} {
		x, y := float64(quarter%2)*middle, float64(quarter/2)*middle
		for _, patch := range patches {
			frames = append(frames, frame{bounds{x, y, x + middle, y + middle}, true, func(c *canvas) { draw(c, toQuarter(patch)) }})
		}
	}
	s.strips = append(s.strips, strip{name, frames})
}
