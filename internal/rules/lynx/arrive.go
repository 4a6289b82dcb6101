package lynx

import "marchingorder/internal/world"

// arrive lets the terrain act on a creature that has finished its move (10.1).
func (g *Game) arrive(c *creature) result {
	rule := g.ruleAt(c.pos)
	if rule.kind == world.Floor || c.class == chipClass && g.doomed != nowhere {
		return moved
	}
	switch rule.kind {
	case world.Bomb:
		g.setTerrain(c.pos, floor)
		return g.perish(c, world.Bombed)
	case world.Trap:
		g.report(world.TrapEntered, c.kind, c.pos)
	case world.Teleport:
		g.teleporting = true
	case world.ButtonGreen, world.ButtonBlue, world.ButtonRed, world.ButtonBrown:
		g.press(rule.kind, c.pos)
	default:
		if c.class == chipClass {
			return g.chipArrives(c, rule)
		}
		return g.otherArrives(c, rule)
	}
	return moved
}

// otherArrives is the rest of the table's columns for blocks and monsters.
func (g *Game) otherArrives(c *creature, rule *terrainRule) result {
	switch rule.kind {
	case world.IceCorner:
		c.facing = rule.deflect(c.facing)
	case world.Water:
		if c.class == blockClass {
			g.setTerrain(c.pos, dirt)
		}
		if c.kind != world.Glider {
			return g.perish(c, world.Drowned)
		}
	case world.KeyBlue:
		g.setTerrain(c.pos, floor)
	}
	return moved
}

// chipArrives is the rest of the table's column for Chip.
func (g *Game) chipArrives(c *creature, rule *terrainRule) result {
	switch kind := rule.kind; kind {
	case world.IceCorner:
		if g.footing(c) == icy {
			c.facing = rule.deflect(c.facing)
		}
	case world.Water:
		if !g.inventory.HasBoots(world.Flippers) {
			return g.perish(c, world.Drowned)
		}
	case world.Fire:
		if !g.inventory.HasBoots(world.FireBoots) {
			return g.perish(c, world.Burned)
		}
	case world.KeyRed, world.KeyBlue, world.KeyYellow, world.KeyGreen,
		world.Flippers, world.FireBoots, world.Skates, world.SuctionBoots:
		g.collect(kind)
		g.replace(c.pos, floor, world.ItemTaken)
	case world.Chip:
		g.collect(kind)
		g.replace(c.pos, floor, world.ChipTaken)
	case world.DoorRed, world.DoorBlue, world.DoorYellow, world.DoorGreen:
		g.inventory.Unlock(kind)
		g.replace(c.pos, floor, world.DoorOpened)
	case world.Dirt, world.BlueWallFake:
		g.replace(c.pos, floor, world.TileCleared)
	case world.Socket:
		g.replace(c.pos, floor, world.SocketOpened)
	case world.PopupWall:
		g.replace(c.pos, wall, world.WallRaised)
	case world.Thief:
		clear(g.inventory.Boots[:])
		g.report(world.Robbed, kind, c.pos)
	case world.Exit:
		g.win()
		g.report(world.Exited, c.kind, c.pos)
	}
	return moved
}

// replace changes a square's terrain, and reports what was there.
func (g *Game) replace(s square, with terrain, event world.EventKind) {
	g.report(event, g.ruleAt(s).kind, s)
	g.setTerrain(s, with)
}

// collect gives Chip an item. The 256th key of a colour leaves him with none (10.2).
func (g *Game) collect(item world.Kind) {
	g.inventory.Take(item)
	if item.IsKey() && g.inventory.Keys[item-world.KeyRed] == 256 {
		g.inventory.Keys[item-world.KeyRed] = 0
	}
}
