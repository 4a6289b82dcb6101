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

// decide is the deciding of a block or monster (7.1, 7.2).
func (g *Game) decide(c *creature) {
	g.force(c)
	switch {
	case c.forced != world.NoDir:
		c.chosen = world.NoDir
	case c.class == blockClass:
	case g.ruleAt(c.pos).footing == confining:
		c.chosen = c.facing
	default:
		c.chosen = g.choose(c)
	}
}

// preferences holds, by kind and facing, the ways that a monster tries in order (7.2).
var preferences = func() (table [world.NumKinds][world.West + 1][]world.Dir) {
	for _, ahead := range world.Compass() {
		left, right, back := ahead.Left(), ahead.Right(), ahead.Back()
		table[world.Tank][ahead] = []world.Dir{ahead}
		table[world.Ball][ahead] = []world.Dir{ahead, back}
		table[world.Glider][ahead] = []world.Dir{ahead, left, right, back}
		table[world.Fireball][ahead] = []world.Dir{ahead, right, left, back}
		table[world.Bug][ahead] = []world.Dir{left, ahead, right, back}
		table[world.Paramecium][ahead] = []world.Dir{right, ahead, left, back}
	}
	return table
}()

// choose gives a free monster's choice (7.2). If every way is refused it still
// chooses one, which may have cleared by the time that it moves.
func (g *Game) choose(c *creature) world.Dir {
	switch c.kind {
	case world.Walker:
		if g.test(c, c.facing, deciding) {
			return c.facing
		}
		return g.firstAllowed(c, turnRight(c.facing, uint32(g.walkers.Draw()))) // (14.2)
	case world.Blob:
		return g.firstAllowed(c, turnRight(world.North, g.random.Draw()>>29)) // (14.1)
	case world.Teeth:
		return g.chase(c)
	}
	return g.firstAllowed(c, preferences[c.kind][c.facing]...)
}

// firstAllowed tests the ways in order, and gives the first that is allowed, or else the last.
func (g *Game) firstAllowed(c *creature, ways ...world.Dir) (way world.Dir) {
	for _, way = range ways {
		if g.test(c, way, deciding) {
			break
		}
	}
	return way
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
	from, to := c.pos.Pos(), g.chip().pos.Pos()
	first, rows := towards(to.Y-from.Y, world.North, world.South)
	second, columns := towards(to.X-from.X, world.West, world.East)
	if columns > rows {
		first, second = second, first
	}
	if !g.test(c, first, deciding) && g.test(c, second, deciding) {
		return second
	}
	return first
}

// towards gives the way that shortens an offset along one axis, and its length.
func towards(offset int, negative, positive world.Dir) (world.Dir, int) {
	switch {
	case offset < 0:
		return negative, -offset
	case offset > 0:
		return positive, offset
	}
	return world.NoDir, 0
}
