package comparing

import (
	"marchingorder/internal/ui/deck"
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/world"
)

// orders is the leader's fight at full size, for as long as it takes to give one round's orders.
type orders struct {
	comparison *Screen
	monitor    deck.Monitor
}

func newOrders(s *Screen) *orders { return &orders{s, deck.NewMonitor(s.Sides[0].Attempt, s.pack)} }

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
