package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// Outcome says how the attempt stands.
func (g *Game) Outcome() world.Outcome { return g.outcome }

// Work counts the creatures and squares that ticks have gone through.
func (g *Game) Work() int64 { return g.work }

// Status says how play stands.
func (g *Game) Status() world.Status {
	chip := &g.chip
	s := world.Status{
		Ticks:     g.tick,
		Elapsed:   g.elapsed,
		Outcome:   g.outcome,
		Player:    chip.pos.Pos(),
		AtRest:    chip.slideMode == notSliding,
		OnHint:    g.at(chip.pos).lowerCode() == hint, // 15.5
		Inventory: chip.View(),
		ChipsLeft: int(chip.ChipsNeeded),
		Timed:     g.limit > 0,
	}
	if s.Timed {
		s.SecondsLeft = g.level.Seconds - g.elapsed/ticksPerSecond
	}
	if g.outcome == world.Lost {
		s.Cause, s.Killer = chip.causeOfLoss()
	}
	return s
}

func (c *chip) causeOfLoss() (cause world.Cause, killer world.Kind) {
	switch c.fate {
	case drowned:
		return world.Drowned, 0
	case burned:
		return world.Burned, 0
	case bombed:
		return world.Bombed, 0
	case outOfTime:
		return world.OutOfTime, 0
	}
	if c.killer == world.Block {
		return world.Crushed, c.killer
	}
	return world.Caught, c.killer
}

// Ready reports whether Chip could act on a direction given with the next Step.
func (g *Game) Ready() bool {
	if g.outcome != world.Unfinished {
		return false
	}
	then := g
	if g.chip.slideMode != notSliding && g.every(ticksPerSlide) {
		// His slide comes first, and where it leaves him decides (11.8). The
		// monsters may change that, so the only way to know is to play it.
		if g.lookahead == nil {
			g.lookahead = new(Game)
		}
		then = g.lookahead
		then.CopyFrom(g)
		then.events = then.events[:0]
		if !then.playUntilChipsMove() {
			return false
		}
	}
	return then.chip.slideMode != helpless && (!then.chip.spent || then.every(ticksPerMove))
}

// Size gives the level's width and height, without the wall that pads it.
func (g *Game) Size() (width, height int) { return g.level.Width, g.level.Height }

// Cell gives the two tiles at p, creatures included.
func (g *Game) Cell(p world.Pos) world.Cell {
	s := g.at(classic.SquareAt(p))
	return world.Cell{s.upperCode().view(), s.lowerCode().view()}
}

// Marks tells only what is inert, for MS has neither claims nor wires.
func (g *Game) Marks(p world.Pos) world.Marks {
	s := g.at(classic.SquareAt(p))
	return world.Marks{Inert: s.upper().marked(inert) || s.lower().marked(inert)}
}

// Links gives the wirings that count and have both ends on the map, the traps' first.
func (g *Game) Links() []world.Link { return g.links }

// List gives the monster list and the slip list. Its Others are Chip, and then
// the blocks that have records (3.5). An actor that is Painted has the very
// tile that the map shows, be that a side-on tank or a block disguised as Chip.
func (g *Game) List(list *world.List) {
	list.Reset()
	list.Others = append(list.Others, g.chipsActor())
	list.Others = g.appendActors(list.Others, g.blocks)
	list.Entries = g.appendActors(list.Entries, g.monsters)
	list.Slip = g.appendActors(list.Slip, g.slip)
}

func (g *Game) appendActors(actors []world.Actor, list []*creature) []world.Actor {
	for _, c := range list {
		upper := g.at(c.pos).upper()
		a := g.actor(c, c.sliding, upper.kind() == c.picture().kind())
		a.ID = c.actorID()
		if c.class != blockClass {
			a.Slot = int(c.number)
		}
		if c.isDecoy() {
			a.Flags |= world.Decoy
		}
		actors = append(actors, a)
	}
	return actors
}

func (g *Game) chipsActor() world.Actor {
	upper := g.at(g.chip.pos).upper()
	shown := upper.is(chipTiles) || g.chip.lost() && (upper.code == drownedChip || upper.code == burnedChip)
	a := g.actor(&g.chip.creature, g.chip.slideMode != notSliding, shown)
	a.Flags |= world.Active
	a.Inventory = g.chip.View()
	return a
}

// actor gives the view of a creature, whose tile is or is not shown at its position.
func (g *Game) actor(c *creature, sliding, shown bool) world.Actor {
	s := g.at(c.pos)
	a := world.Actor{Slot: -1, Tile: c.picture().view(), Pos: c.pos.Pos(), Flags: world.Unseen, Heading: c.facing}
	if shown {
		a.Tile, a.Flags = s.upperCode().view(), world.Painted
	}
	if sliding {
		a.Heading = c.slideDir
		a.Flags |= world.Sliding
	}
	if s.lowerCode() == cloneMachine || s.lowerCode() == trap && !c.freed {
		a.Flags |= world.Confined
	}
	return a
}
