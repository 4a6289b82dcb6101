package lynx

import (
	"math/bits"

	"marchingorder/internal/world"
)

const (
	vertical   = world.SideNorth | world.SideSouth
	horizontal = world.SideWest | world.SideEast
)

// receive is phase 1 of the tick. Anything but a direction or a diagonal counts
// as no command (8.1).
func (g *Game) receive(in world.Input) {
	if in.Kind == world.Keep {
		return
	}
	g.held = in.Controls.Sides()
	if in.Kind != world.Press || g.held&vertical == vertical || g.held&horizontal == horizontal {
		g.held = 0
	}
}

// chipDecides is the deciding of Chip, or of a copy of him (8.2, 11.5).
func (g *Game) chipDecides(c *creature) {
	g.force(c)
	command := g.held
	g.held, c.chosen, g.pushing = 0, world.NoDir, false
	if command != 0 && !g.stuck && (c.forced == world.NoDir || g.mayOverride(c)) {
		g.events = append(g.events, world.Event{
			Kind: world.CommandTaken, What: c.kind, Pos: c.pos.Pos(), Input: world.Pressing(world.Controls(command)),
		})
		c.chosen = g.resolve(c, command)
	}
	if c.chosen == world.NoDir && c.forced == world.NoDir {
		g.bumped = false
	}
}

func (g *Game) mayOverride(c *creature) bool {
	return c.has(override) && g.ruleAt(c.pos).footing == forceFloor
}

// resolve turns a command into a direction. Each of its tests may nudge a
// block, so none may be skipped (8.2, 8.3).
func (g *Game) resolve(c *creature, command world.Sides) world.Dir {
	switch {
	case command&vertical == 0 || command&horizontal == 0:
		g.test(c, direction(command), deciding)
		return direction(command)
	case command.Has(c.facing):
		other := direction(command &^ c.facing.Side())
		aheadAllowed := g.test(c, c.facing, deciding)
		if g.test(c, other, deciding) && !aheadAllowed {
			return other
		}
		return c.facing
	case g.test(c, direction(command&horizontal), deciding):
		return direction(command & horizontal)
	}
	return direction(command & vertical)
}

// direction gives the direction that points at a single side.
func direction(side world.Sides) world.Dir { return world.Dir(bits.Len8(uint8(side))) }
