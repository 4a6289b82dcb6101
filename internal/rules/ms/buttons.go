package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// landOnButton is 8.1 step 7 for a block or monster.
func (g *Game) landOnButton(c *creature, button code, pos classic.Square, how manner) {
	if how != pushed {
		g.press(button, pos, c)
		return
	}
	g.at(pos).markLower(pending)
	g.anyPending = true
	g.click(button, pos)
}

// press has a button's effect (13.1). The presser is nil for a pending press.
func (g *Game) press(button code, pos classic.Square, presser *creature) {
	g.click(button, pos)
	switch button {
	case buttonGreen:
		g.toggle()
	case buttonBlue:
		g.reverseTanks(presser)
	case buttonBrown:
		g.openTrap(pos)
	case buttonRed:
		if presser != nil {
			presser.pressingRed = true
		}
		g.cloneFor(pos)
		if presser != nil {
			presser.pressingRed = false
		}
	}
}

// click reports the sound of a button. Green ones are silent (16).
func (g *Game) click(button code, pos classic.Square) {
	if button != buttonGreen {
		g.report(world.ButtonPressed, button.kind(), pos)
	}
}

// firePending presses the buttons that pushed blocks have landed on, one to a square (13.2).
func (g *Game) firePending() {
	g.anyPending = false
	for _, pos := range g.buttons {
		s := g.at(pos)
		t := s.upper()
		if t.marked(pending) {
			s.unmarkUpper(pending)
		} else if t = s.lower(); t.marked(pending) {
			s.unmarkLower(pending)
		} else {
			continue
		}
		g.anyPending = g.anyPending || s.lower().marked(pending)
		if t.is(buttons) {
			g.press(t.code, pos, nil)
		}
	}
}

func (g *Game) erasePending() {
	g.anyPending = false
	for _, pos := range g.buttons {
		s := g.at(pos)
		s.unmarkUpper(pending)
		s.unmarkLower(pending)
	}
}

// toggle is 13.3.
func (g *Game) toggle() {
	g.spend(len(g.toggleWalls))
	for _, pos := range g.toggleWalls {
		s := g.at(pos)
		if t := s.upper(); t.toggles() {
			s.upperBecomes(t.code ^ toggleClosed ^ toggleOpen)
		}
		if t := s.lower(); t.toggles() {
			s.lowerBecomes(t.code ^ toggleClosed ^ toggleOpen)
		}
	}
}

func (t tile) toggles() bool {
	return (t.code == toggleClosed || t.code == toggleOpen) && !t.marked(inert)
}

// reverseTanks is 13.4.
func (g *Game) reverseTanks(presser *creature) {
	g.spend(len(g.monsters))
	for _, tank := range g.monsters {
		if tank.kind != world.Tank || tank.dead {
			continue
		}
		if turn := g.slideTurn; tank == presser && turn.slider == tank.id && turn.facing != world.NoDir && !tank.coasting {
			tank.facing = turn.facing // the Tank Top Glitch (13.5)
		}
		tank.facing = tank.facing.Back()
		if !tank.halfTurned {
			tank.halfTurned, tank.stalled = true, true
		}
		g.anyHalfTurned = true

		switch s := g.at(tank.pos); {
		case tank == presser:
		case s.upperCode().kind() == world.Tank:
			g.paint(tank)
		case tank.pressingRed: // the Spontaneous Generation Glitch
			s.replace(tank.code.facing(tank.facing))
			tank.facing = tank.facing.Back()
		}
	}
}
