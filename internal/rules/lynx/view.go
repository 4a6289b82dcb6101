package lynx

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Outcome implements world.World.
func (g *Game) Outcome() world.Outcome { return g.outcome }

// Status implements world.World.
func (g *Game) Status() world.Status {
	chip := g.chip()
	status := world.Status{
		Ticks:   g.tick,
		Elapsed: g.elapsed,
		Outcome: g.outcome,
		Cause:   g.cause,
		Killer:  g.killer,

		Player:    chip.pos.Pos(),
		AtRest:    chip.atRest() && !g.willSlide(chip),
		OnHint:    chip.atRest() && !chip.isAnimation() && g.ruleAt(chip.pos).kind == world.Hint,
		Inventory: g.inventory.View(),
		ChipsLeft: int(g.inventory.ChipsNeeded),

		RandomForce: g.randomFloor,
	}
	if g.outcome == world.Unfinished {
		status.Elapsed = max(g.tick-1, 0)
	}
	if seconds := g.layout.level.Seconds; seconds > 0 {
		status.Timed, status.SecondsLeft = true, seconds-status.Elapsed/ticksPerSecond // (15.3)
	}
	return status
}

// Ready implements world.World. It foresees whether Chip will accept a command (8.2).
func (g *Game) Ready() bool {
	chip := g.chip()
	return g.outcome == world.Unfinished && chip.atRest() && !g.stuck &&
		(g.tick == 0 || !g.willSlide(chip) || g.mayOverride(chip))
}

// willSlide reports whether c has a forced move coming when it next decides (7.1).
func (g *Game) willSlide(c *creature) bool {
	switch footing := g.footing(c); {
	case c.isAnimation():
		return false
	case footing == icy:
		return c.facing != world.NoDir && (c.class != chipClass || !g.stuck)
	default:
		return footing == forceFloor || c.has(justTeleported)
	}
}

// Size implements world.World.
func (g *Game) Size() (width, height int) { return g.layout.level.Width, g.layout.level.Height }

// Cell implements world.World.
func (g *Game) Cell(p world.Pos) world.Cell {
	return world.Cell{g.shownTerrain(classic.SquareAt(p)).tile()}
}

// shownTerrain holds back the change of a toggle wall until the tick after the press (11.1).
func (g *Game) shownTerrain(s square) terrain {
	if g.toggleDue {
		return g.at(s).terrain.toggled()
	}
	return g.at(s).terrain
}

// Marks implements world.World.
func (g *Game) Marks(p world.Pos) world.Marks {
	return world.Marks{Claimed: g.marked(classic.SquareAt(p), claimed)}
}

// Links implements world.World.
func (g *Game) Links() []world.Link { return g.layout.links }

// List implements world.World. An actor's ID is its slot, so the animation that
// a creature leaves has that creature's ID.
func (g *Game) List(list *world.List) {
	list.Reset()
	list.Backward = true
	for n := range g.list {
		if c := &g.list[n]; c.kind != nobody {
			list.Entries = append(list.Entries, g.actor(c))
		}
	}
}

func (g *Game) actor(c *creature) world.Actor {
	a := world.Actor{
		ID: int(c.slot), Slot: int(c.slot), Pos: c.pos.Pos(), Flags: g.flagsOf(c),
		Tile: world.Tile{Kind: c.kind, Dir: c.facing},
	}
	if c.isAnimation() {
		a.Tile.Dir = world.NoDir
		a.Remaining, a.Span = int(c.life)+1, longestLife+1
		return a
	}
	a.Heading, a.Remaining, a.Span = c.facing, int(g.distance(c)), wholeSquare
	switch {
	case c.class == chipClass:
		a.Inventory = g.inventory.View()
	case c.class == blockClass && g.ruleAt(c.pos).footing != confining:
		a.Tile.Dir = world.NoDir // its facing only shows where it says how it will be thrown out
	}
	return a
}

func (g *Game) flagsOf(c *creature) (flags world.Flags) {
	set := func(flag world.Flags, on bool) {
		if on {
			flags |= flag
		}
	}
	isChip, alive := c.slot == chipSlot, !c.isAnimation()
	set(world.Active, isChip && alive)
	set(world.Pushing, isChip && alive && g.pushing)
	set(world.Unseen, isChip && g.hidden)
	set(world.Sliding, g.willSlide(c))
	set(world.Confined, alive && c.atRest() && g.footing(c) == confining)
	set(world.Swapped, c.has(swapped))
	return flags
}
