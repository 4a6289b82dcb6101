package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// A site is what stood around a trigger, before any table has said what it counts as.
type site struct {
	corner    world.Pos
	tiles     [numCells]world.Cell // without the residents
	residents []resident           // those on the puzzle's list first, in its order
	inert     cells                // machinery that never works (MS 4.1)
	links     []world.Link
	weighted  []world.Pos // the linked buttons that somebody stands on, anywhere in the level
	kit       kit
}

// A resident is one of the puzzle's creatures or blocks.
type resident struct {
	at    cell
	tile  world.Tile
	fixed bool // it can take no part: a monster that never acts, or a block on the move
}

// Survey takes the field from a running world whose player stands on trigger.
// Until As says otherwise, the field is frozen.
func Survey(w world.World, trigger world.Pos) *Field {
	var list world.List
	w.List(&list)
	actors := slices.DeleteFunc(slices.Concat(list.Entries, list.Others), func(a world.Actor) bool {
		return a.Flags&world.Unseen != 0 || a.Tile.Kind == world.Explosion || a.Tile.Kind == world.Splash
	})
	status := w.Status()
	s := &site{links: w.Links(), kit: kitOf(status.Inventory, status.ChipsLeft)}
	width, height := w.Size()
	s.read(trigger, width, height, actors, w.Cell)
	for c := range s.within(width, height) {
		s.inert.put(c, w.Marks(s.pos(c)).Inert)
	}
	return s.field(world.FrozenField)
}

// SurveyLevel takes the field from a level as it is drawn, as if the player had
// walked to trigger and touched nothing.
func SurveyLevel(level *world.Level, trigger world.Pos) *Field {
	var actors []world.Actor
	for _, p := range level.MonsterOrder() {
		if level.Contains(p) && level.At(p)[0].Kind.IsClassicMonster() {
			actors = append(actors, world.Actor{Tile: level.At(p)[0], Pos: p})
		}
	}
	traps, cloners := level.Wiring()
	s := &site{links: slices.Concat(traps, cloners), kit: kitOf(world.Inventory{}, level.Chips())}
	s.read(trigger, level.Width, level.Height, actors, func(p world.Pos) world.Cell {
		stack := *level.At(p)
		if stack[0].Kind.IsPlayer() {
			return world.Stack(stack[1:]...)
		}
		return stack
	})
	return s.field(world.FrozenField)
}

func (s *site) read(trigger world.Pos, width, height int, actors []world.Actor, cellAt func(world.Pos) world.Cell) {
	s.corner = world.Pos{X: trigger.X - Side/2, Y: trigger.Y - Side/2}
	var occupied cells
	occupied.add(centre)
	settle := func(c cell, tile world.Tile, fixed bool) {
		if !occupied.has(c) {
			occupied.add(c)
			s.residents = append(s.residents, resident{c, tile, fixed})
		}
	}
	for _, a := range actors {
		if c, ok := s.cell(a.Pos); ok {
			moving := a.Remaining > 0 || a.Flags&world.Sliding != 0 && a.Flags&world.Confined == 0
			settle(c, a.Tile, a.Flags&world.Decoy != 0 || a.Tile.Kind == world.Block && moving)
		}
	}
	for c := range s.tiles {
		s.tiles[c][0].Kind = world.Wall
	}
	for c := range s.within(width, height) {
		stack := cellAt(s.pos(c))
		if top := stack[0]; top.Kind.Layer() == world.CreatureLayer {
			settle(c, top, top.Kind != world.Block)
			stack = world.Stack(stack[1:]...)
		}
		s.tiles[c] = stack
	}
	for _, link := range s.links {
		p := link.Button
		if p.X >= 0 && p.Y >= 0 && p.X < width && p.Y < height && (cellAt(p)[0].Kind.Layer() == world.CreatureLayer ||
			slices.ContainsFunc(actors, func(a world.Actor) bool { return a.Pos == p })) {
			s.weighted = append(s.weighted, p)
		}
	}
}

// within visits the cells that lie on a map of that size.
func (s *site) within(width, height int) func(func(cell) bool) {
	return func(yield func(cell) bool) {
		for y := max(-s.corner.Y, 0); y < min(height-s.corner.Y, Side); y++ {
			for x := max(-s.corner.X, 0); x < min(width-s.corner.X, Side); x++ {
				if !yield(cellAt(x, y)) {
					return
				}
			}
		}
	}
}

func (s *site) pos(c cell) world.Pos {
	x, y := c.xy()
	return world.Pos{X: s.corner.X + x, Y: s.corner.Y + y}
}

func (s *site) cell(p world.Pos) (cell, bool) {
	x, y := p.X-s.corner.X, p.Y-s.corner.Y
	return cellAt(x, y), x >= 0 && y >= 0 && x < Side && y < Side
}

// positions lists a set's cells in reading order.
func (s *site) positions(set cells) (found []world.Pos) {
	for c := range set.all() {
		found = append(found, s.pos(c))
	}
	return found
}

// cellsAt gives those of the positions that are on the field.
func (s *site) cellsAt(positions []world.Pos) (set cells) {
	for _, p := range positions {
		if c, ok := s.cell(p); ok {
			set.add(c)
		}
	}
	return set
}
