package steam

import "marchingorder/internal/world"

// A spot is a cell's number in reading order.
type spot int32

const nowhere spot = -1

// noItem is an empty item layer or tool slot.
const noItem = world.Floor

// A cell is what can change in a cell's layers (2.1), apart from its occupant.
type cell struct {
	terrain world.Kind
	item    world.Kind
	extras  extras
	// state belongs to the terrain: a force floor's direction, the closed sides
	// of a corner or swivel, or whatever that terrain's file says.
	state uint8
}

// extras holds a cell's cover and sign. The low four bits are its thin walls.
type extras uint8

const (
	thinWalls extras = extras(world.AllSides)
	canopy    extras = 1 << (iota + 3)
	noSign
	// chargeable marks a wired floor that a lightning bolt works on (53.5).
	chargeable
	// onEdge marks the cells that have fewer than four neighbours.
	onEdge

	cover = thinWalls | canopy
)

func (c *cell) has(e extras) bool { return c.extras&e != 0 }

func (c *cell) walledOn(side world.Dir) bool { return world.Sides(c.extras).Has(side) }

func (c *cell) closedSides() world.Sides { return world.Sides(c.state) }

// become replaces the terrain with one that has no state.
func (c *cell) become(terrain world.Kind) { c.terrain, c.state = terrain, 0 }

// A turning is a number of quarter turns clockwise.
type turning uint8

const (
	ahead turning = iota
	right
	back
	left
)

func turn(d world.Dir, t turning) world.Dir { return numbered(uint8(d-world.North) + uint8(t)) }

// numbered gives the direction numbered n mod 4 (1.2).
func numbered(n uint8) world.Dir { return world.North + world.Dir(n%4) }

// A grid is the shape of the map.
type grid struct {
	width, height int
	strides       [8]spot       // from a cell to its neighbour, by direction
	edges         []world.Sides // for each cell, the sides that are the map's edge
}

func newGrid(width, height int) grid {
	m := grid{width: width, height: height, edges: make([]world.Sides, width*height)}
	m.strides = [8]spot{world.North: -spot(width), world.East: 1, world.South: spot(width), world.West: -1}
	for x := range width {
		m.edges[x] |= world.SideNorth
		m.edges[(height-1)*width+x] |= world.SideSouth
	}
	for y := range height {
		m.edges[y*width] |= world.SideWest
		m.edges[(y+1)*width-1] |= world.SideEast
	}
	return m
}

func (m *grid) pos(at spot) world.Pos {
	y := uint32(at) / uint32(m.width)
	return world.Pos{X: int(at) - int(y)*m.width, Y: int(y)}
}

// spot gives the cell at p, or nowhere if p is off the map.
func (m *grid) spot(p world.Pos) spot {
	if p.X < 0 || p.Y < 0 || p.X >= m.width || p.Y >= m.height {
		return nowhere
	}
	return spot(p.Y*m.width + p.X)
}

// offset gives the cell that lies by away from another, or nowhere.
func (m *grid) offset(from spot, by world.Pos) spot {
	p := m.pos(from)
	return m.spot(world.Pos{X: p.X + by.X, Y: p.Y + by.Y})
}

// next gives the neighbouring cell, or nowhere at the edge.
func (m *grid) next(at spot, d world.Dir) spot {
	if m.edges[at].Has(d) {
		return nowhere
	}
	return at + m.strides[d%8]
}

// adjoining is like next, but wraps round the east and west edges in reading
// order, as wires and the hook do (38.1, 51.3).
func (m *grid) adjoining(at spot, d world.Dir) spot {
	if at += m.strides[d]; at < 0 || int(at) >= len(m.edges) {
		return nowhere
	}
	return at
}

// onDiamond gives the nth of the 4*distance offsets at that distance, counting
// anticlockwise from due east (33.2, 36.2).
func onDiamond(distance, n int) world.Pos {
	p := world.Pos{X: distance - n%distance, Y: -(n % distance)}
	for range n / distance {
		p = world.Pos{X: p.Y, Y: -p.X}
	}
	return p
}

func (g *Game) cellOf(a *actor) *cell { return &g.cells[a.at] }

// occupant gives the actor that occupies a cell, or nil.
func (g *Game) occupant(at spot) *actor { return g.list.find(g.occupants[at]) }

func (g *Game) occupied(at spot) bool { return g.occupants[at] != nobody }

func (g *Game) despawned(a *actor) bool { return g.occupants[a.at] != a.ref }

// place makes an actor the occupant of a cell, displacing any other (2.3).
func (g *Game) place(a *actor, at spot) {
	a.at = at
	if a.kind != gone {
		g.occupants[at] = a.ref
	}
}

// vacate leaves a cell with no occupant, whoever was there (2.3).
func (g *Game) vacate(at spot) { g.occupants[at] = nobody }

// shift takes an actor to another cell with no departure, entry or arrival (16.3).
func (g *Game) shift(a *actor, to spot) {
	g.vacate(a.at)
	g.place(a, to)
}
