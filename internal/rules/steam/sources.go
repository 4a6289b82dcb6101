package steam

import "marchingorder/internal/world"

// The state of a cell that holds a source.
const (
	buttonDown   = 1    // a pink button in this frame, or a black one
	counterDigit = 0x0F // 53.7
	gateHolding  = 0x10 // 55.1
)

// The sides of a counter (53.7).
const (
	upSide     = world.East
	downSide   = world.South
	carrySide  = world.West
	borrowSide = world.North
)

type sourceState struct {
	feeds world.Sides
	read  world.Sides // the inputs that a counter read as live last time
	// memory is a latch's, or whether a switch or black button will feed next time.
	memory bool
}

// touchSource makes the source in a cell due, if it has one.
func (g *Game) touchSource(at spot) {
	if g.wiring != nil && g.wiring.ports[at].source >= 0 {
		g.power.dueSources.add(g.wiring.ports[at].source)
	}
}

func (g *Game) standOnPink(a *actor) {
	if g.wired(a.at) {
		g.setButton(a.at, buttonDown)
	}
}

func (g *Game) pressBlack(a *actor) {
	g.click(a)
	g.setButton(a.at, buttonDown)
}

func (g *Game) releaseBlack(a *actor, button spot) {
	if !a.launched {
		g.report(world.ButtonPressed, world.ButtonBlack, button)
		g.setButton(button, 0)
	}
}

func (g *Game) setButton(at spot, state uint8) {
	g.cells[at].state = state
	g.touchSource(at)
}

func (g *Game) flipSwitch(a *actor) {
	g.click(a)
	g.flip(a.at, false)
	g.touchSource(a.at)
}

// feed works out which sides a source feeds (53), and whether that may change
// in the next frame even if nothing else does.
func (g *Game) feed(at spot, s *sourceState) (sides world.Sides, again bool) {
	switch c := &g.cells[at]; {
	case c.terrain == world.ButtonPink:
		down := c.state == buttonDown
		c.state = 0
		return sidesIf(down, world.AllSides), down
	case c.terrain == world.ButtonBlack:
		return s.lag(c.state != buttonDown)
	case c.terrain == world.SwitchOn || c.terrain == world.SwitchOff:
		return s.lag(c.terrain == world.SwitchOn)
	case c.terrain == world.GateCounter:
		sides = s.count(c, g.liveSides(at))
		return sides, sides.Has(carrySide)
	case isGate(c.terrain):
		front := g.wiring.ports[at].output
		return sidesIf(s.logic(c.terrain, front, g.liveSides(at)), front.Side()), false
	}
	return 0, false // it has been blown up (51.7)
}

func sidesIf(on bool, sides world.Sides) world.Sides {
	if on {
		return sides
	}
	return 0
}

// lag feeds as the source was at the previous power phase (53.3, 53.4).
func (s *sourceState) lag(on bool) (sides world.Sides, again bool) {
	was := s.memory
	s.memory = on
	return sidesIf(was, world.AllSides), was != on
}

// logic reports whether a gate feeds its front (53.6).
func (s *sourceState) logic(gate world.Kind, front world.Dir, live world.Sides) bool {
	l, r := live.Has(turn(front, left)), live.Has(turn(front, right))
	switch gate {
	case world.GateNot:
		return !live.Has(turn(front, back))
	case world.GateAnd:
		return l && r
	case world.GateOr:
		return l || r
	case world.GateXor:
		return l != r
	case world.GateNand:
		return !l || !r
	case world.GateLatchMirrored:
		l, r = r, l
	}
	if data, write := l, r; write {
		s.memory = data
	}
	return s.memory
}

// count is a counter's power phase (53.7).
func (s *sourceState) count(c *cell, live world.Sides) world.Sides {
	live &= upSide.Side() | downSide.Side()
	fired := live &^ s.read
	s.read = live
	digit, feeds := c.state&counterDigit, world.Sides(0)
	switch fired {
	case 0:
		feeds = s.feeds & borrowSide.Side()
	case upSide.Side():
		digit = (digit + 1) % 10
		feeds = sidesIf(digit == 0, carrySide.Side())
	case downSide.Side():
		digit = (digit + 9) % 10
		feeds = sidesIf(digit == 9, borrowSide.Side())
	}
	c.state = c.state&^counterDigit | digit
	return feeds
}
