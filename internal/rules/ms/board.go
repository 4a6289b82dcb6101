package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A board is the map between two spare rows, so that every square has four neighbours to look at.
type board [classic.Side + classic.NumSquares + classic.Side]square

func (b *board) at(s classic.Square) *square { return &b[classic.Side+uint(s)%classic.NumSquares] }

// surroundings are the squares from the one north of a square to the one south of it.
type surroundings [classic.Side + 1 + classic.Side]square

const middle = classic.Side

func (b *board) around(s classic.Square) *surroundings {
	north := uint(s) % classic.NumSquares
	return (*surroundings)(b[north : north+uint(len(surroundings{}))])
}

// squares gives the map without the spare rows.
func (b *board) squares() *[classic.NumSquares]square {
	return (*[classic.NumSquares]square)(b[classic.Side:])
}

// at gives a square of the map.
func (g *Game) at(s classic.Square) *square { return g.board.at(s) }

// picture gives the tile that a block or monster is painted as (2.5).
func (c *creature) picture() code {
	switch {
	case c.disguised:
		return walkingChip
	case c.class == blockClass:
		return plainBlock
	case c.halfTurned:
		return c.code.facing(c.facing.Right())
	}
	return c.code.facing(c.facing)
}

// paint overwrites the upper tile at a block's or monster's position (2.5).
func (g *Game) paint(c *creature) {
	if s := g.at(c.pos); c.class == blockClass {
		s.upperBecomes(c.picture())
	} else {
		s.replace(c.picture())
	}
}

// paintChip overwrites the upper tile of a square with Chip's picture (2.5).
func (g *Game) paintChip(at classic.Square) {
	s := g.at(at)
	switch {
	case g.chip.fate == drowned:
		s.upperBecomes(drownedChip)
	case g.chip.fate == burned:
		s.upperBecomes(burnedChip)
	case g.chip.fate == alive && s.lowerCode() == water:
		s.replace(swimmingChip.facing(g.chip.facing))
	default:
		s.replace(walkingChip.facing(g.chip.facing))
	}
}

// turnChip turns and paints Chip. A facing of none outlasts it (5.2, 8.6).
func (g *Game) turnChip(d world.Dir) {
	if g.chip.facing != world.NoDir {
		g.chip.facing = d
	}
	g.paintChip(g.chip.pos)
}
