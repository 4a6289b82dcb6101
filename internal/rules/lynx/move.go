package lynx

import "marchingorder/internal/world"

// A result is what came of a creature's chance to move.
type result uint8

const (
	stayed result = iota
	moved
	died
)

// advance is a creature's turn, or the extra one of a shoved block (9.1). A
// creature that arrives may make a clone, which leaves every *creature stale.
func (g *Game) advance(c *creature) result {
	if c.atRest() {
		if c.chosen == world.NoDir && c.forced == world.NoDir {
			return g.stand(c)
		}
		if r := g.setOff(c, settingOff); r != moved {
			return r
		}
	}
	return g.travel(c)
}

// release is the extra advance that a trap or a clone machine gives (9.5).
func (g *Game) release(c *creature) result {
	if c.atRest() {
		earlier := c.chosen
		c.chosen = c.facing
		switch g.setOff(c, released) {
		case stayed:
			c.chosen = earlier
			return stayed
		case died:
			return died
		}
		g.wake(c)
	}
	return g.travel(c)
}

// setOff tries to begin c's move (9.2).
func (g *Game) setOff(c *creature, why occasion) result {
	d := c.chosen
	if d == world.NoDir {
		d = c.forced
	}
	c.facing = d
	isChip := c.class == chipClass
	if isChip {
		g.updateOverride(c)
	}
	allowed := g.test(c, d, why)
	switch {
	case c.isAnimation():
		return died // by the block that he shoved (18.9)
	case !allowed:
		return g.refuse(c)
	case g.breached && !g.chip().isAnimation():
		return g.collide(c) // wherever the two are (18.9)
	case isChip:
		return g.chipSetsOff(c)
	}
	return g.otherSetsOff(c)
}

// otherSetsOff is steps 4 to 8 of 9.2, for a block or monster that has passed its test.
func (g *Game) otherSetsOff(c *creature) result {
	g.unmark(c.pos, claimed)
	if c.pos == g.aim && c.class != blockClass {
		g.fugitive = c.slot
	}
	target := c.pos.Step(c.facing)
	g.unchain(c)
	c.pos = target
	g.chain(c)
	c.begin(g.ruleAt(target).footing)
	g.mark(target, claimed)
	if target == g.chip().pos && !g.hidden {
		return g.collide(c)
	}
	if c.has(pushed) {
		c.flags &^= pushed
		g.pushing = true
		g.report(world.BlockPushed, c.kind, c.pos)
	}
	return moved
}

// chipSetsOff is steps 5 to 8 of 9.2, for Chip or a copy of him.
func (g *Game) chipSetsOff(c *creature) result {
	if fugitive := &g.list[g.fugitive]; g.fugitive != chipSlot && fugitive.kind != nobody {
		fugitive.distance = wholeSquare
		return g.collide(fugitive)
	}
	g.place(c, c.pos.Step(c.facing))
	c.begin(g.footing(c))
	if other := g.otherThanChipOn(c.pos); other != nil {
		return g.collide(other)
	}
	g.hidden, g.bumped = false, false
	g.reportFootstep(c)
	return moved
}

// begin starts c's move into its position, with all the way still to go.
func (c *creature) begin(entering footing) {
	c.distance, c.speed = wholeSquare, speed(c.kind, entering)
	c.chosen = world.NoDir
	c.flags &^= roaming
}

// refuse leaves c at rest, and bounces it if it is on ice (9.2 step 3).
func (g *Game) refuse(c *creature) result {
	c.flags &^= pushed
	if c.class == chipClass {
		if !g.bumped {
			g.report(world.Bumped, c.kind, c.pos)
		}
		g.bumped, g.pushing = true, true
	}
	if g.footing(c) == icy {
		c.facing = g.ruleAt(c.pos).deflect(c.facing.Back())
	}
	return g.stand(c)
}

// updateOverride grants or spends Chip's right to step off a force floor (9.3).
func (g *Game) updateOverride(c *creature) {
	switch footing := g.footing(c); {
	case g.inventory.HasBoots(world.SuctionBoots), footing == icy:
	case footing == forceFloor && c.chosen == world.NoDir:
		c.flags |= override
	default:
		c.flags &^= override
	}
}

// takeAim is phase 6 of the tick (9.4).
func (g *Game) takeAim() {
	g.aim, g.fugitive = nowhere, chipSlot
	if chip := g.chip(); chip.chosen != world.NoDir {
		g.aim = chip.pos.Step(chip.chosen)
	}
}

// travel takes a creature that is under way further, and perhaps to the end of its move (9.1).
func (g *Game) travel(c *creature) result {
	if c.class == chipClass && g.stuck {
		return moved
	}
	if c.distance -= c.speed; c.distance > 0 {
		return moved
	}
	c.distance, c.speed = 0, 0
	return g.arrive(c)
}

// speed gives the eighths of a square that a kind travels at a time (9.1).
func speed(kind world.Kind, entering footing) int8 {
	eighths := int8(2)
	if kind == world.Blob {
		eighths = 1
	}
	if entering.slides() {
		eighths *= 2
	}
	return eighths
}

// reportFootstep tells of the ground that Chip is setting off across (16.2).
func (g *Game) reportFootstep(c *creature) {
	switch rule, footing := g.ruleAt(c.pos), g.footing(c); {
	case footing == icy:
		g.report(world.SlidOnIce, rule.kind, c.pos)
	case footing == forceFloor:
		g.report(world.SlidOnForce, rule.kind, c.pos)
	case rule.footing.slides():
		g.report(world.Gripped, rule.kind, c.pos)
	case rule.kind == world.Water && g.inventory.HasBoots(world.Flippers):
		g.report(world.SteppedOnWater, rule.kind, c.pos)
	case rule.kind == world.Fire && g.inventory.HasBoots(world.FireBoots):
		g.report(world.SteppedOnFire, rule.kind, c.pos)
	}
}
