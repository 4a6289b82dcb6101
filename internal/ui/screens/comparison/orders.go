package comparison

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

// orders is the leader's fight at full size, for as long as it takes to give one round's orders.
type orders struct {
	comparison *Screen
	monitor    playback.Monitor
}

func newOrders(s *Screen) *orders { return &orders{s, playback.NewMonitor(s.Sides[0].Attempt, s.pack)} }

func (o *orders) Update(c *screen.Context) {
	if !c.Covered {
		o.monitor.Fight.Update(c, func(in world.Input) []world.Event {
			s := o.comparison
			s.Step(in)
			s.stepped()
			s.live = true
			c.Pop()
			return nil
		})
	}
	c.Backdrop()
	o.monitor.Fight.Draw(c, c.Bounds())
	if c.In.Take(input.Pause) {
		c.Pop()
	}
}
