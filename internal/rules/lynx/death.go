package lynx

import "marchingorder/internal/world"

// perish is a death by water, fire or a bomb (10.1).
func (g *Game) perish(c *creature, cause world.Cause) result {
	switch cause {
	case world.Drowned:
		g.report(world.Splashed, c.kind, c.pos)
	case world.Bombed:
		g.report(world.Exploded, c.kind, c.pos)
	default:
		g.report(world.Died, c.kind, c.pos)
	}
	if c.class == chipClass {
		g.killChip(cause, nobody)
	} else {
		g.die(c, cause)
	}
	return died
}

// collide kills Chip, and then the other creature (9.4). In a breached map the
// other may be Chip himself (18.9).
func (g *Game) collide(other *creature) result {
	cause, killer := world.Caught, other.kind
	switch {
	case other.slot == chipSlot:
		cause, killer = world.Crashed, nobody
	case other.class == blockClass:
		cause = world.Crushed
	}
	g.killChip(cause, killer)
	g.report(world.Died, world.Player, g.chip().pos)
	if other.slot != chipSlot {
		g.die(other, cause)
	}
	return died
}

// killChip kills whatever is in slot 0, even if it is dead already (13.4).
func (g *Game) killChip(cause world.Cause, killer world.Kind) {
	g.die(g.chip(), cause)
	g.hidden = false
	g.lose(cause, killer)
}

// die turns c into an animation (13.1).
func (g *Game) die(c *creature, cause world.Cause) {
	if c.class != chipClass {
		g.unmark(c.pos, claimed)
	}
	c.kind, c.class = world.Explosion, animationClass
	if cause == world.Drowned {
		c.kind = world.Splash
	}
	c.chosen, c.forced, c.flags, c.speed = world.NoDir, world.NoDir, 0, 0
	if c.distance == wholeSquare {
		c.distance = 0
		// A fugitive that has turned since it set off may have no square behind it.
		if back := c.facing.Back(); g.layout.contains(c.pos.Pos().Step(back)) {
			g.place(c, c.pos.Step(back))
		}
	}
	g.mark(c.pos, disturbed)
	c.life = longestLife - 1 + int8((g.tick+g.stepping)%2)
	g.stopCoasting(c)
	g.wake(c)
}

// longestLife is the life of an animation that begins on an odd step.
const longestLife = 11

func (l *layout) contains(p world.Pos) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < l.level.Width && p.Y < l.level.Height
}

// age is an animation's turn in the deciding pass (13.2).
func (g *Game) age(c *creature) {
	if c.life = max(c.life-1, -1); c.life < 0 {
		g.endAnimation(c)
	}
}

// cancelAnimation ends the animation on a square at once, if it is disturbed (13.3).
func (g *Game) cancelAnimation(s square) {
	if g.at(s).marks&disturbed != 0 {
		g.endAnimationOn(s)
	}
}

func (g *Game) endAnimationOn(s square) {
	if c := g.animationOn(s); c != nil {
		g.endAnimation(c)
	}
}

// endAnimation frees the animation's slot, unless that is Chip's (13.2, 13.4).
func (g *Game) endAnimation(c *creature) {
	g.unmark(c.pos, disturbed)
	if c.slot == chipSlot {
		g.hidden = true
	} else {
		g.vacate(c)
	}
}
