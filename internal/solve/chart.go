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
	sureFooted    bool                // Melinda is here, who does not slide on ice
	offsets       [world.West + 1]int // from a square to the next in each direction

	plan
	// toGoal and toUse are worked out when they are first needed.
	toGoal, toUse []uint8
}

// A square is a cell of a chart.
type square struct {
	ground world.Kind
	walls  world.Sides
	open   world.Sides // those with a square beyond, and no wall between
	arrow  world.Dir   // of a force floor
	block  bool
	light  bool // the block is one of the sequel's, which push one another
	statue bool // a monster that is not on the list, and so never moves
	near   bool // the plan gets there with nothing in its way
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
			if s.ground.IsTeleport() {
				c.teleports = append(c.teleports, int32(len(c.squares)))
			}
			c.anyBlocks = c.anyBlocks || s.block || s.ground == world.CloneMachine
			c.squares = append(c.squares, s)
		}
	}
	w.List(list)
	for i := range list.Entries {
		if a := &list.Entries[i]; a.Tile.Kind.IsBlock() && c.contains(a.Pos) {
			c.at(a.Pos).block, c.at(a.Pos).light, c.anyBlocks = true, a.Tile.Kind != world.Block, true
		} else if a.Tile.Kind == world.Melinda {
			c.sureFooted = true
		} else if !a.Tile.Kind.IsPlayer() {
			if c.anyMonsters = true; c.contains(a.Pos) {
				c.at(a.Pos).statue = false
			}
		}
	}
	c.openSides()
	return c
}

func (c *chart) openSides() {
	c.offsets = [...]int{world.North: -c.width, world.East: 1, world.South: c.width, world.West: -1}
	join := func(a, b *square, d world.Dir) {
		if a.walls.Has(d) || b.walls.Has(d.Back()) {
			return
		}
		if !solid(b.ground) {
			a.open |= d.Side()
		}
		if !solid(a.ground) {
			b.open |= d.Back().Side()
		}
	}
	for row := 0; row < len(c.squares); row += c.width {
		for i := row; i < row+c.width; i++ {
			if s := &c.squares[i]; s.statue && s.ground != world.CloneMachine {
				s.ground = world.Wall
			}
			if i > row {
				join(&c.squares[i-1], &c.squares[i], world.East)
			}
			if row > 0 {
				join(&c.squares[i-c.width], &c.squares[i], world.South)
			}
		}
	}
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
		case t.Kind.IsClassicMonster():
			s.statue = true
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
	if !c.squares[i].open.Has(d) {
		return -1
	}
	return i + c.offsets[d]
}

// cornered reports that a block on a square could never be pushed off it.
func (c *chart) cornered(i int) bool {
	open := func(d world.Dir) bool { return c.beside(i, d) >= 0 && c.beside(i, d.Back()) >= 0 }
	return !c.squares[i].ground.IsSlippery() && !open(world.North) && !open(world.East)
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

func isChip(k world.Kind) bool { return k == world.Chip || k == world.ToggleChip }

// stopsBlocks reports whether a block cannot be pushed onto k until the player has cleared it.
func stopsBlocks(k world.Kind) bool {
	return k == world.Dirt || k == world.Chip || k == world.Socket || k == world.PopupWall || k == world.BlueWallFake || k.IsDoor()
}

func isPickup(k world.Kind) bool { return isChip(k) || k.IsKey() || k.IsBoots() }
