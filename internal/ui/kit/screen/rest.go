package screen

import (
	"image"

	"marchingorder/internal/ui/kit/paint"
)

// A game that is left alone runs down like clockwork and rests, to spare the battery: the screens are
// updated only now and then, which is enough to notice a download or a changed file, and the last frame stays.
const (
	// RestAfter is for how many updates nothing must have happened.
	RestAfter = 5 * 60
	runDown   = 90 // the last of those, in which decoration slows to a stop
	restEvery = 30
)

// A rest knows how long nothing has happened for.
type rest struct {
	quiet   int // updates
	size    image.Point
	density float32
}

// Stir keeps the game from resting. Call it while something goes on that is more
// than decoration, such as a level or a replay. Input and Slice need no such call.
func (c *Context) Stir() { c.stack.rest.quiet = 0 }

// Resting reports whether updates are now far apart.
func (c *Context) Resting() bool { return c.stack.rest.quiet >= RestAfter }

// Quiet gives for how many updates nothing has happened.
func (s *Stack) Quiet() int { return s.rest.quiet }

// pace gives how fast decoration goes, from 1 down to 0.
func (r *rest) pace() float32 { return paint.Clamp(float32(RestAfter-r.quiet)/runDown, 0, 1) }

// skips reports whether the screens can do without this update.
func (s *Stack) skips(size image.Point, density float32) bool {
	r := &s.rest
	if s.live.Untouched == 0 || len(s.moves)+len(s.toasts) > 0 || size != r.size || density != r.density {
		*r = rest{size: size, density: density}
	}
	r.quiet++
	return s.Resting() && r.quiet%restEvery != 0
}
