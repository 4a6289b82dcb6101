package scene

import (
	"iter"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A board draws the cells of a map that are in view, in three passes: the
// ground, what stands on it, and what covers even the creatures.
type board struct {
	look          Look
	out           *List
	cells         Map
	width, height int
	first, last   world.Pos // the corners of what is drawn

	level *world.Level // may be nil
	world world.World  // nil unless in play
	notes []note       // for each cell; nil unless in play
	seen  *seen        // nil unless in play

	latest sight // for sightAt, without seen
}

// A note is what a Stage knows of a cell that its tiles do not say.
type note uint8

const (
	topIsActor note = 1 << iota // the top tile is drawn as an actor instead
	underBlock                  // a block that is an actor rests here
	endedHere                   // the hero's end is drawn here, in place of the picture or the bomb that MS leaves
)

func newBoard(look Look, out *List, m Map, level *world.Level, view Rect) board {
	b := board{look: look, out: out, cells: m, level: level}
	b.width, b.height = m.Size()
	// The row below the view is drawn too, since hats and flames rise into it.
	b.first = world.Pos{X: max(floor(view.Min.X), 0), Y: max(floor(view.Min.Y), 0)}
	b.last = world.Pos{X: min(floor(view.Max.X), b.width-1), Y: min(floor(view.Max.Y+0.25), b.height-1)}
	return b
}

func (b *board) inView() iter.Seq[world.Pos] {
	first, last := b.first, b.last
	return func(yield func(world.Pos) bool) {
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(world.Pos{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (b *board) pen(p world.Pos) pen { return pen{&b.look, b.out, At(p), scatter(p)} }

func (b *board) contains(p world.Pos) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < b.width && p.Y < b.height
}

func (b *board) classic() bool { return b.level != nil && b.level.Dialect == world.ClassicDialect }

// A sight is what can be seen of a cell.
type sight struct {
	things world.Cell
	count  int
	ground world.Tile
	buried world.Tile // under the ground, if revealed
	note   note
}

// seen keeps each cell's sight for one drawing, in which its neighbours ask for it again and again.
type seen struct {
	sights   []sight
	drawings []uint32 // in which each was last worked out
	drawing  uint32
}

// sightAt gives a cell's sight, which lasts until the next call.
func (b *board) sightAt(p world.Pos) *sight {
	if b.seen == nil {
		b.see(&b.latest, b.cells.Cell(p), 0)
		return &b.latest
	}
	i := p.Y*b.width + p.X
	if b.seen.drawings[i] != b.seen.drawing {
		b.seen.drawings[i] = b.seen.drawing
		b.see(&b.seen.sights[i], b.cells.Cell(p), b.notes[i])
	}
	return &b.seen.sights[i]
}

// see fills in s.
func (b *board) see(s *sight, cell world.Cell, n note) {
	hiding := !b.look.Reveal
	if n == 0 && cell[0].Kind.Layer() == world.TerrainLayer && cell[1] == (world.Tile{}) { // as most are
		*s = sight{}
		s.ground = cell[0]
		return
	}
	if hiding && (cell[0].Kind == world.Canopy || cell[1].Kind == world.Canopy) {
		*s = sight{things: world.Cell{{Kind: world.Canopy}}, count: 1}
		return
	}
	*s = sight{note: n}
	tiles := cell[:]
	if n&topIsActor != 0 {
		tiles = tiles[1:]
	}
	blocked := hiding && n&underBlock != 0
	for i, t := range tiles {
		if t.Kind.Layer() == world.TerrainLayer {
			if !blocked || showsRoundBlock(t.Kind) {
				s.ground = t
			}
			if !hiding && i+1 < len(tiles) {
				s.buried = tiles[i+1]
			}
			break
		}
		if blocked && !b.covers(t.Kind) {
			continue
		}
		s.things[s.count] = t
		s.count++
		blocked = blocked || hiding && t.Kind == world.Block
		if hiding && b.opaque(t.Kind) {
			break
		}
	}
}

// showsRoundBlock is false for the ground that designers hide under blocks.
func showsRoundBlock(k world.Kind) bool {
	return k == world.Floor || k == world.CloneMachine || k.IsIce() || k == world.Force
}

// opaque is true of the tiles that the first game paints with a floor of their own.
func (b *board) opaque(k world.Kind) bool {
	return b.classic() && (k == world.Chip || k == world.Bomb || k == world.ThinWall)
}

// roofed reports whether a canopy hides the cell at p.
func (b *board) roofed(p world.Pos) bool {
	return !b.look.Reveal && b.contains(p) && b.cells.Cell(p)[0].Kind == world.Canopy
}

// setting tells how a creature is placed here.
func (s *sight) setting() setting {
	return setting{
		ground: s.ground.Kind,
		hiding: s.ground != world.Tile{} || s.count > 0 && s.things[s.count-1].Kind.Layer() != world.CreatureLayer,
	}
}

func (b *board) drawGround() {
	for pos := range b.inView() {
		b.pen(pos).ground(b.sightAt(pos).ground, surroundings{b, pos})
	}
}

// drawTriggers marks where fights start. spent may be nil.
func (b *board) drawTriggers(spent func(encounter int) bool) {
	for i, encounter := range b.level.Encounters {
		for _, pos := range encounter.Triggers {
			if pos.X >= b.first.X && pos.Y >= b.first.Y && pos.X <= b.last.X && pos.Y <= b.last.Y {
				b.look.Trigger(b.out, At(pos), spent != nil && spent(i))
			}
		}
	}
}

func (b *board) drawStanding() {
	for pos := range b.inView() {
		b.drawThings(b.pen(pos), b.sightAt(pos))
	}
}

func (b *board) drawCovers() {
	for pos := range b.inView() {
		if s := b.sightAt(pos); s.count > 0 || s.buried != (world.Tile{}) {
			b.drawCover(b.pen(pos), s)
		}
	}
}

// covers reports whether a tile is drawn over the creatures.
func (b *board) covers(k world.Kind) bool {
	return k == world.Canopy || k == world.ThinWall && !b.classic()
}

func (b *board) drawThings(p pen, s *sight) {
	if s.ground.Kind != world.Picture || s.note&endedHere == 0 {
		p.thing(s.ground, setting{})
	}
	for i := s.count - 1; i >= 0; i-- {
		if t := s.things[i]; !b.covers(t.Kind) && (t.Kind != world.Bomb || s.note&endedHere == 0) {
			p.thing(t, s.setting())
		}
	}
}

func (b *board) drawCover(p pen, s *sight) {
	for i := s.count - 1; i >= 0; i-- {
		if t := s.things[i]; b.covers(t.Kind) {
			p.thing(t, setting{})
		}
	}
	if s.buried != (world.Tile{}) {
		corner := p.at.Add(Vec{0.96, 0.96})
		p.out.Fill(Rect{corner.Sub(Vec{0.54, 0.54}), corner.Add(Vec{0.04, 0.04})}, RGB(ink))
		start := p.mark()
		p.floor()
		p.Tile(p.out, s.buried, p.at)
		p.since(start).Move(Vec{-0.04, -0.04}).Scale(corner, 0.5, 0.5)
	}
}

// surroundings lets ground look at its neighbours. The zero value has bare floor all round.
type surroundings struct {
	board *board
	pos   world.Pos
}

// ground gives the ground of the cell so far away.
func (s surroundings) ground(dx, dy int) world.Tile {
	p := world.Pos{X: s.pos.X + dx, Y: s.pos.Y + dy}
	if s.board == nil || !s.board.contains(p) {
		return world.Tile{}
	}
	return s.board.sightAt(p).ground
}

func (s surroundings) hidesWires() bool {
	return s.board != nil && s.board.level != nil && s.board.level.Options.HideWires
}

// live gives the sides of the cell that carry current.
func (s surroundings) live() world.Sides {
	if s.board == nil || s.board.world == nil {
		return 0
	}
	return s.board.world.Marks(s.pos).Live
}

// A patch says which cells of a 3x3 square are of one surface, by row and column.
type patch [3][3]bool

func (s surroundings) patch(of surface) (alike patch) {
	for y := range alike {
		for x := range alike[y] {
			alike[y][x] = x == 1 && y == 1 || surfaceOf(s.ground(x-1, y-1)) == of
		}
	}
	return alike
}

// joined draws art that merges with its neighbours, a quarter of the cell at a time.
func (p pen) joined(art assets.Art, alike patch) List {
	const cases = 5
	start := p.mark()
	for quarter := range 4 {
		x, y := quarter%2*2, quarter/2*2
		frame := 0
		if alike[1][x] {
			frame++
		}
		if alike[y][1] {
			frame += 2
		}
		if frame == 3 && alike[y][x] {
			frame++
		}
		p.add(art, quarter*cases+frame)
	}
	return p.since(start)
}
