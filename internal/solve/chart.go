package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// far is the distance to what cannot be reached.
const far = 250

// A chart estimates distances on the map as it stands, ignoring creatures and slides.
type chart struct {
	width, height int
	ground        []world.Kind
	// toGoal is how far the player is from a chip, a key, boots or the exit,
	// with each obstacle on the way counting as many steps.
	toGoal []uint8
	// toUse is how far a block is from being of use, plus how far the goal is from there.
	toUse    []uint8
	hasSinks bool
}

func newChart(run *play.Run) *chart {
	w, status := run.World(), run.Status()
	c := &chart{}
	c.width, c.height = w.Size()
	c.ground = make([]world.Kind, c.width*c.height)
	for i := range c.ground {
		c.ground[i] = groundOf(w.Cell(c.pos(i)))
	}
	var tolls [world.NumKinds]uint8
	for k := range world.NumKinds {
		tolls[k] = toll(k, &status)
	}
	c.toGoal = c.spread(c.goals(run, &status), func(from, _ int) uint8 { return tolls[c.ground[from]] }, true)
	sinks := c.sinks(w.Links())
	c.hasSinks = slices.Min(sinks) < far
	c.toUse = c.spread(sinks, c.pushToll, false)
	return c
}

// groundOf gives the topmost tile that is not a creature.
func groundOf(cell world.Cell) world.Kind {
	if cell[0].Kind.Layer() == world.CreatureLayer {
		return cell[1].Kind
	}
	return cell[0].Kind
}

func (c *chart) pos(i int) world.Pos   { return world.Pos{X: i % c.width, Y: i / c.width} }
func (c *chart) index(p world.Pos) int { return p.Y*c.width + p.X }

func (c *chart) contains(p world.Pos) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < c.width && p.Y < c.height
}

// solid reports whether nothing in the first game ever gets through k.
func solid(k world.Kind) bool {
	switch k {
	case world.Wall, world.InvisibleWall, world.AppearingWall, world.BlueWallReal, world.CloneMachine,
		world.Picture, world.Void, world.SteelWall, world.CustomWall, world.GreenWallSolid:
		return true
	}
	return false
}

// What it is reckoned to cost to get past an obstacle.
const (
	bridgeToll = 10
	lockToll   = 40
)

func toll(k world.Kind, s *world.Status) uint8 {
	has := func(tool world.Kind) bool { return slices.Contains(s.Inventory.Tools[:], tool) }
	switch {
	case solid(k), k == world.Socket && s.ChipsLeft > 0:
		return far
	case k == world.Bomb, k == world.Water && !has(world.Flippers):
		return bridgeToll
	case k == world.Fire && !has(world.FireBoots):
		return lockToll
	case k >= world.DoorRed && k <= world.DoorGreen && s.Inventory.Keys[k-world.DoorRed] == 0:
		return lockToll
	}
	return 1
}

func (c *chart) goals(run *play.Run, s *world.Status) []uint8 {
	dist := slices.Repeat([]uint8{far}, len(c.ground))
	for i, k := range c.ground {
		isChip := k == world.Chip || k == world.ExtraChip || k == world.ToggleChip
		if k == world.Exit || k.IsKey() || isChip && s.ChipsLeft > 0 || k.IsBoots() && !slices.Contains(s.Inventory.Tools[:], k) {
			dist[i] = 0
		}
	}
	for n, e := range run.Level().Encounters {
		for _, p := range e.Triggers {
			if c.contains(p) && !run.Spent(n) {
				dist[c.index(p)] = 0
			}
		}
	}
	return dist
}

// sinks marks where a block would do some good.
func (c *chart) sinks(links []world.Link) []uint8 {
	dist := slices.Repeat([]uint8{far}, len(c.ground))
	for i, k := range c.ground {
		if k == world.Water || k == world.Bomb {
			dist[i] = min(c.toGoal[i], far/2)
		}
	}
	for _, link := range links {
		if c.contains(link.Button) && c.contains(link.Target) && c.ground[c.index(link.Button)] == world.ButtonBrown {
			dist[c.index(link.Button)] = min(c.toGoal[c.index(link.Target)], far/2)
		}
	}
	return dist
}

// pushToll is the cost of pushing a block from a cell onto its neighbour.
func (c *chart) pushToll(onto, from int) uint8 {
	behind := 2*from - onto
	if k := c.ground[from]; solid(k) || k == world.Water || k == world.Bomb {
		return far
	} else if k == world.Ice || k == world.IceCorner || k == world.Force {
		return 1
	}
	if behind < 0 || behind >= len(c.ground) || solid(c.ground[behind]) {
		return far
	}
	return 1
}

// spread lowers each distance to that of a neighbour plus the toll of going there.
func (c *chart) spread(dist []uint8, toll func(to, from int) uint8, teleports bool) []uint8 {
	var queue, portals []int32
	for i, d := range dist {
		if d < far {
			queue = append(queue, int32(i))
		}
		if teleports && c.ground[i] == world.Teleport {
			portals = append(portals, int32(i))
		}
	}
	lower := func(to, from int) {
		if d := int(dist[to]) + int(toll(to, from)); d < int(dist[from]) {
			dist[from], queue = uint8(d), append(queue, int32(from))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		i := int(queue[0])
		x := i % c.width
		for _, n := range [...]struct {
			onMap bool
			index int
		}{{x > 0, i - 1}, {x < c.width-1, i + 1}, {i >= c.width, i - c.width}, {i+c.width < len(dist), i + c.width}} {
			if n.onMap {
				lower(i, n.index)
			}
		}
		if c.ground[i] == world.Teleport {
			for _, portal := range portals {
				lower(i, int(portal))
			}
			portals = nil
		}
	}
	return dist
}

// walledIn reports that solid walls part the player from every exit. It answers
// only for maps on which nothing can break a wall or jump over one.
func walledIn(run *play.Run) bool {
	level, w := run.Level(), run.World()
	if level.Dialect != world.ClassicDialect || run.Rules().Traits().WallsGiveWay {
		return false
	}
	seen := map[world.Pos]bool{}
	for queue := []world.Pos{run.Status().Player}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if !level.Contains(p) || seen[p] {
			continue
		}
		cell := w.Cell(p)
		if cell.Has(world.Exit) || cell.Has(world.Teleport) {
			return false
		}
		if seen[p] = true; len(seen) == 1 || cell != world.Stack(world.Tile{Kind: world.Wall}) || level.At(p)[0].Kind != world.Wall {
			queue = append(queue, p.Step(world.North), p.Step(world.East), p.Step(world.South), p.Step(world.West))
		}
	}
	return true
}
