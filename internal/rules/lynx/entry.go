package lynx

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// An occasion is why a move is tested, which decides the test's side effects (6).
type occasion uint8

const (
	looking occasion = iota
	deciding
	settingOff
	released // setting off from a trap or clone machine (9.5)
)

// test reports whether c may move in direction d (6).
func (g *Game) test(c *creature, d world.Dir, why occasion) bool {
	if !g.exits(c, why).Has(d) {
		return false
	}
	if c.pos.AtEdge(d) {
		if g.mode == Pedantic && why >= settingOff && vertical.Has(d) {
			g.breached = true // (18.9)
		}
		return false
	}
	target := c.pos.Step(d)
	if !g.ruleAt(target).entries[c.class%numClasses].Has(d) {
		return false
	}
	if c.class == chipClass {
		return g.testChip(target, d, why)
	}
	// Of blocks and monsters (6.4), only a block is ever tested while under way.
	if !c.atRest() || g.marked(target, claimed) {
		return false
	}
	if why != looking {
		g.cancelAnimation(target)
	}
	return true
}

// survey and canGo are test in two halves, for a monster with several ways to
// try. survey finds those that the terrain allows (6.1, 6.2).
func (g *Game) survey(c *creature, exits world.Sides) {
	entries := func(d world.Dir) world.Sides {
		return g.ruleAt(c.pos.Step(d)).entries[c.class%numClasses] & d.Side()
	}
	c.ways = exits &^ c.pos.Edges() &
		(entries(world.North) | entries(world.East) | entries(world.South) | entries(world.West))
}

// canGo finishes the test of a surveyed monster, without side effects (6.4).
func (g *Game) canGo(c *creature, d world.Dir) bool {
	return c.ways.Has(d) && !g.marked(c.pos.Step(d), claimed)
}

// exits gives the directions in which the terrain lets c leave (6.1).
func (g *Game) exits(c *creature, why occasion) world.Sides {
	switch rule := g.ruleAt(c.pos); {
	case rule.footing == confining && why == released:
		return world.AllSides
	case rule.footing != forceFloor:
		return rule.exits
	case c.class == chipClass && g.inventory.HasBoots(world.SuctionBoots):
		return world.AllSides
	case rule.kind == world.ForceRandom:
		return world.AllSides &^ g.randomFloor.Back().Side()
	default:
		return rule.exits
	}
}

// testChip finishes the test of a move of Chip's that the table allows (6.3).
func (g *Game) testChip(target square, d world.Dir, why occasion) bool {
	kind := g.ruleAt(target).kind
	if g.locked(kind) || g.marked(target, disturbed) {
		return false
	}
	if block := g.otherThanChipOn(target); block != nil && block.class == blockClass && !g.push(block, d, why) {
		return false
	}
	if kind == world.BlueWallReal || kind == world.AppearingWall {
		if why >= settingOff {
			g.setTerrain(target, wall)
			g.report(world.WallRevealed, kind, target)
		}
		return false
	}
	return true
}

// locked reports whether Chip lacks the key or the chips for a kind of terrain.
func (g *Game) locked(kind world.Kind) bool {
	switch kind {
	case world.DoorRed, world.DoorBlue, world.DoorYellow, world.DoorGreen:
		return !g.inventory.HasKey(classic.KeyFor(kind))
	case world.Socket:
		return g.inventory.ChipsNeeded > 0
	}
	return false
}

// push deals with a block in Chip's way, and reports whether it can go (6.5).
func (g *Game) push(block *creature, d world.Dir, why occasion) bool {
	shove, blocksOccasion := why >= settingOff, looking
	if shove {
		blocksOccasion = settingOff
	}
	canGo := g.test(block, d, blocksOccasion)
	if why == looking || !block.atRest() {
		return canGo
	}
	block.facing = d
	if !canGo {
		if g.mode == Pedantic {
			block.chosen = d // a kick (18.8)
		}
		return false
	}
	block.chosen = d
	block.flags |= pushed
	g.wake(block)
	if shove {
		g.advance(block)
	}
	return true
}
