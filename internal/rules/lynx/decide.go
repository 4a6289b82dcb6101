package lynx

import "marchingorder/internal/world"

// force sets c's forced direction (7.1).
func (g *Game) force(c *creature) {
	c.forced = world.NoDir
	switch footing := g.footing(c); {
	case g.tick == 0:
	case footing == icy:
		if c.class != chipClass || !g.stuck {
			c.forced = c.facing
		}
	case footing == forceFloor:
		c.forced = g.ruleAt(c.pos).force
		if g.at(c.pos).terrain == randomForce {
			g.randomFloor = g.randomFloor.Right() // (14.3)
			c.forced = g.randomFloor
		}
	case c.has(justTeleported):
		c.forced = c.facing
		c.flags &^= justTeleported
	}
}

// isFree does all of a slot's deciding but for a monster's choice, and reports
// whether there is one to make (5.2, 7.1, 7.2).
func (g *Game) isFree(c *creature) bool {
	switch {
	case c.isAnimation():
		g.age(c)
		return false
	case c.class == chipClass:
		g.chipDecides(c) // a copy of him (11.5)
		return false
	}
	footing := g.ruleAt(c.pos).footing
	if footing.slides() || c.has(justTeleported) {
		g.force(c)
	}
	switch {
	case c.forced != world.NoDir:
		c.chosen = world.NoDir
	case c.class == blockClass:
	case footing == confining:
		c.chosen = c.facing
	default:
		return true
	}
	return false
}

// preferences holds, by kind and facing, the order in which the monsters that
// know all four ways try them (7.2). A swimmer's are all NoDir.
var preferences = func() (table [world.NumKinds][world.West + 1][4]world.Dir) {
	for _, ahead := range world.Compass() {
		left, right, back := ahead.Left(), ahead.Right(), ahead.Back()
		table[world.Glider][ahead] = [4]world.Dir{ahead, left, right, back}
		table[world.Fireball][ahead] = [4]world.Dir{ahead, right, left, back}
		table[world.Bug][ahead] = [4]world.Dir{left, ahead, right, back}
		table[world.Paramecium][ahead] = [4]world.Dir{right, ahead, left, back}
	}
	return table
}()

// decide is the deciding of any slot but Chip's (7.2). A monster that is refused
// every way still chooses one, which may have cleared by the time that it moves.
func (g *Game) decide(c *creature) {
	if !c.has(roaming) {
		if !g.isFree(c) {
			return
		}
		g.survey(c, g.exits(c, deciding))
		if g.mode == Standard && g.ruleAt(c.pos).footing == firm {
			c.flags |= roaming
		}
	}
	way := c.facing
	switch c.kind {
	case world.Tank:
	case world.Blob:
		way = turnRight(world.North, g.random.Draw()>>29) // (14.1)
	case world.Walker:
		if !g.canGo(c, way) {
			way = turnRight(way, uint32(g.walkers.Draw())) // (14.2)
		}
	case world.Teeth:
		way = g.chase(c)
	case world.Ball:
		if !g.canGo(c, way) {
			way = way.Back()
		}
	default:
		for _, way = range &preferences[c.kind][way] {
			if g.canGo(c, way) {
				break
			}
		}
	}
	if c.chosen = way; g.tell != nil {
		g.recount(c)
	}
	if g.at(c.pos.Step(way)).marks == disturbed && c.ways.Has(way) { // and not claimed
		g.endAnimationOn(c.pos.Step(way)) // merely by choosing its square (13.3)
	}
	switch {
	case !c.has(roaming):
	case c.kind == world.Tank:
		g.restIfBalked(c)
	default:
		g.noteChoice(c)
	}
}

// Overhear implements world.World.
func (g *Game) Overhear(tell func(world.Try)) {
	g.tell = tell
	for n := range g.list {
		if c := &g.list[n]; c.kind == world.Tank && c.atRest() {
			g.wake(c) // one that faces a wall sleeps through its tries
		}
	}
}

// recount tells the tries that have just led to c's choice.
func (g *Game) recount(c *creature) {
	ways := preferences[c.kind][c.facing]
	switch c.kind {
	case world.Walker, world.Ball:
		ways = [4]world.Dir{c.facing, c.chosen}
	case world.Teeth:
		ways[0], ways[1] = c.pos.Towards(g.chip().pos)
	case world.Tank, world.Blob:
		ways[0] = c.chosen
	}
	for _, way := range ways {
		if way == world.NoDir || c.chosen == world.NoDir {
			return
		}
		open := g.canGo(c, way)
		if g.tell(world.Try{ID: int(c.slot), From: c.pos.Pos(), Dir: way, Open: open}); open {
			return
		}
	}
}

func turnRight(d world.Dir, times uint32) world.Dir {
	return world.North + (d-world.North+world.Dir(times))%4
}

// teethPeriod is the length of the teeth's cycle. They rest for its second half.
const teethPeriod = 8

// chase gives the choice of teeth (7.3).
func (g *Game) chase(c *creature) world.Dir {
	if (g.tick+g.stepping)%teethPeriod >= teethPeriod/2 {
		return world.NoDir
	}
	first, second := c.pos.Towards(g.chip().pos)
	if !g.canGo(c, first) && g.canGo(c, second) {
		return second
	}
	return first
}
