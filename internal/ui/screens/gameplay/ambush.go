package gameplay

import (
	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// whenSeeded reports whether a level is ready for play. If ambush mode has more
// to do, it does that behind a dialog, and then calls retry.
func whenSeeded(c *screen.Context, pack *library.Pack, level *world.Level, retry func(*screen.Context)) bool {
	step := func() bool { return pack.Seed(level) }
	ready, _ := workFor(step)
	if !ready {
		c.Push(&seeding{step: step, then: retry})
	}
	return ready
}

type seeding struct {
	screen.Overlay
	step func() bool
	then func(*screen.Context)
}

func (d *seeding) Update(c *screen.Context) {
	body, closed := c.Dialog("Ambush", 420, 30)
	c.Text("The monsters are taking their places…", body, widget.Body)
	if closed {
		c.Pop()
	} else if ready, _ := workFor(d.step); ready {
		c.Pop()
		d.then(c)
	}
}
