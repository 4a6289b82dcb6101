package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A chart is the map as it stands, without its monsters, and what can be judged from that.
type chart struct {
	width, height int
	squares       []square
	teleports     []int32
	status        world.Status
	anyBlocks     bool // or a clone machine, which may make one
	anyMonsters   bool

	plan
	// toGoal and toUse are worked out when they are first needed.
	toGoal, toUse []uint8
}

// A square is a cell of a chart.
type square struct {
	ground world.Kind
	walls  world.Sides
	arrow  world.Dir // of a force floor
	block  bool
	wanted bool // the plan goes through it
}

func newChart(run *play.Run, list *world.List) *chart {
	w := run.World()
	c := &chart{status: run.Status()}
	c.width, c.height = w.Size()
	c.squares = make([]square, 0, c.width*c.height)
	for y := range c.height {
		for x := range c.width {
			s := squareOf(w.Cell(world.Pos{X: x, Y: y}))
			if teleport(s.ground) {
				c.teleports = append(c.teleports, int32(len(c.squares)))
			}
			c.anyBlocks = c.anyBlocks || s.block || s.ground == world.CloneMachine
			c.squares = append(c.squares, s)
		}
	}
	w.List(list)
	for i := range list.Entries {
		if a := &list.Entries[i]; a.Tile.Kind.IsBlock() && c.contains(a.Pos) {
			c.at(a.Pos).block, c.anyBlocks = true, true
		} else if !a.Tile.Kind.IsPlayer() {
			c.anyMonsters = true
		}
	}
	return c
}

func squareOf(cell world.Cell) (s square) {
	for i := range cell {
		switch t := &cell[i]; {
		case t.Kind < world.NoSign:
			if s.ground = t.Kind; t.Kind == world.IceCorner {
				s.walls |= t.Sides()
			} else if t.Kind == world.Force {
				s.arrow = t.Dir
			}
			return s
		case t.Kind == world.ThinWall:
			s.walls |= t.Sides()
		case t.Kind.IsBlock():
			s.block = true
		}
	}
	return s
}

func (c *chart) pos(i int) world.Pos    { return world.Pos{X: i % c.width, Y: i / c.width} }
func (c *chart) index(p world.Pos) int  { return p.Y*c.width + p.X }
func (c *chart) at(p world.Pos) *square { return &c.squares[c.index(p)] }

func (c *chart) contains(p world.Pos) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < c.width && p.Y < c.height
}

// beside gives the square next to another, or -1 if a wall or the map's edge is in the way.
func (c *chart) beside(i int, d world.Dir) int {
	n := -1
	switch {
	case d == world.North && i >= c.width:
		n = i - c.width
	case d == world.South && i+c.width < len(c.squares):
		n = i + c.width
	case d == world.West && i%c.width > 0:
		n = i - 1
	case d == world.East && i%c.width < c.width-1:
		n = i + 1
	}
	if n < 0 || solid(c.squares[n].ground) || c.squares[i].walls.Has(d) || c.squares[n].walls.Has(d.Back()) {
		return -1
	}
	return n
}

// cornered reports that a block on a square could never be pushed off it.
func (c *chart) cornered(i int) bool {
	open := func(d world.Dir) bool { return c.beside(i, d) >= 0 && c.beside(i, d.Back()) >= 0 }
	return !slippery(c.squares[i].ground) && !open(world.North) && !open(world.East)
}

// awaitsBlast reports that the plan needs a bomb gone, and that a monster might see to it.
func (c *chart) awaitsBlast() bool {
	return c.anyMonsters && slices.ContainsFunc(c.sinks, func(i int32) bool { return c.squares[i].ground == world.Bomb })
}

// solid reports whether nothing in the first game ever gets through k.
func solid(k world.Kind) bool { return solids[k] }

var solids = [256]bool{
	world.Wall: true, world.InvisibleWall: true, world.AppearingWall: true, world.BlueWallReal: true, world.CloneMachine: true,
	world.Picture: true, world.Void: true, world.SteelWall: true, world.CustomWall: true, world.GreenWallSolid: true,
}

func teleport(k world.Kind) bool {
	return k == world.Teleport || k >= world.TeleportRed && k <= world.TeleportGreen
}

func slippery(k world.Kind) bool { return k >= world.Ice && k <= world.ForceRandom || teleport(k) }

func isDoor(k world.Kind) bool { return k >= world.DoorRed && k <= world.DoorGreen }

func isChip(k world.Kind) bool { return k == world.Chip || k == world.ToggleChip }
