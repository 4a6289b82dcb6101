package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

func (s *Screen) beforeStart(change func()) func(*screen.Context) {
	return func(c *screen.Context) {
		if s.game.Steps() > 0 {
			c.Toast("That can be changed only before the first move")
			return
		}
		change()
		s.facts.showSetup = true
	}
}

// changeSetup makes a change that restarts the level, asking first if an attempt is under way.
func (s *Screen) changeSetup(c *screen.Context, change func()) {
	if s.game.Steps() == 0 || s.game.Outcome() != world.Unfinished {
		change()
		return
	}
	const text = "This can be changed only before the first move. Undo, at the start, brings your attempt back."
	c.Push(screen.Confirm("Restart the level?", text, "Restart", func(*screen.Context) { change() }))
}

// turnStepping goes through even and odd; the other rulesets have six more between them (Lynx 17.1).
func (s *Screen) turnStepping(by int) {
	order := []uint8{0, 4, 1, 5, 2, 6, 3, 7}[:s.game.Rules().Traits().Steppings]
	if len(order) == 0 {
		return
	}
	setup := s.game.Setup()
	at := 2*int(setup.Stepping%4) + int(setup.Stepping/4)
	setup.Stepping = order[(at+by+len(order))%len(order)]
	s.restartWith(setup)
}

func (s *Screen) turnRandomForce(by int) {
	setup := s.game.Setup()
	if setup.RandomForce = max(setup.RandomForce, world.North); by > 0 {
		setup.RandomForce = setup.RandomForce.Right()
	} else {
		setup.RandomForce = setup.RandomForce.Left()
	}
	s.restartWith(setup)
}

func (s *Screen) hasStepping() bool { return s.game.Rules().Traits().Steppings > 0 }

func (s *Screen) hasRandomForce() bool { return s.game.Rules().Traits().RandomForceTurns }

func (s *Screen) steppingName() string {
	return [...]string{"Even", "Even +1", "Even +2", "Even +3", "Odd", "Odd +1", "Odd +2", "Odd +3"}[s.game.Setup().Stepping%8]
}

// randomForceName gives the way that the first random force floor will push.
// Lynx turns its stored direction before using it (Lynx 14.3), and Steam after.
func (s *Screen) randomForceName() string {
	first := max(s.game.Setup().RandomForce, world.North)
	if s.game.Rules().Traits().RandomForceLags {
		first = first.Right()
	}
	return [...]string{"", "North", "East", "South", "West"}[first]
}

func (s *Screen) drawSetup(c *screen.Context, r paint.Rect) {
	var room [2]widget.Button
	buttons := room[:0]
	if s.hasStepping() {
		buttons = append(buttons, widget.Button{Label: s.facts.stepping, Key: input.Stepping})
	}
	if s.hasRandomForce() {
		buttons = append(buttons, widget.Button{Label: s.facts.randomForce, Key: input.RandomForce})
	}
	r = r.Centered(230*float32(len(buttons)), r.H)
	for i, b := range buttons {
		c.KeyButton(r.Column(i, len(buttons), 8), b)
	}
}
