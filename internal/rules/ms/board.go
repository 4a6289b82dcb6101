package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// marks are what a tile carries unseen (2.4).
type marks uint8

const (
	inert marks = 1 << iota
	pending
	busy
	holding
)

// A tile is one layer of a square. It "becomes" another by a change of code alone.
type tile struct {
	code
	marks marks
}

func (t tile) marked(m marks) bool { return t.marks&m != 0 }

// isLiveTeleport reports whether t is a teleport that is not inert.
func (t tile) isLiveTeleport() bool { return t.code == teleport && !t.marked(inert) }

// A square is the two layers of one place on the map (2.2).
type square struct{ upper, lower tile }

func (s *square) lift() { s.upper, s.lower = s.lower, tile{} }

func (s *square) cover(c code) { s.upper, s.lower = tile{code: c}, s.upper }

// ground looks past items and creatures (2.3).
func (s *square) ground() code {
	switch {
	case !s.upper.is(items | creatureTiles):
		return s.upper.code
	case !s.lower.is(items | creatureTiles):
		return s.lower.code
	}
	return floor
}

// pastChip gives the tile that a monster sees: the upper, unless that is a Chip tile (6.5).
func (s *square) pastChip() tile {
	if s.upper.is(chipTiles) {
		return s.lower
	}
	return s.upper
}

type board [classic.NumSquares]square

// at gives a square of the map.
func (g *Game) at(s classic.Square) *square { return &g.board[s%classic.NumSquares] }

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
	upper := &g.at(c.pos).upper
	upper.code = c.picture()
	if c.class != blockClass {
		upper.marks = 0
	}
}

// paintChip overwrites the upper tile of a square with Chip's picture (2.5).
func (g *Game) paintChip(at classic.Square) {
	s := g.at(at)
	switch {
	case g.chip.fate == drowned:
		s.upper.code = drownedChip
	case g.chip.fate == burned:
		s.upper.code = burnedChip
	case g.chip.fate == alive && s.lower.code == water:
		s.upper = tile{code: swimmingChip.facing(g.chip.facing)}
	default:
		s.upper = tile{code: walkingChip.facing(g.chip.facing)}
	}
}

// turnChip turns and paints Chip. A facing of none outlasts it (5.2, 8.6).
func (g *Game) turnChip(d world.Dir) {
	if g.chip.facing != world.NoDir {
		g.chip.facing = d
	}
	g.paintChip(g.chip.pos)
}
