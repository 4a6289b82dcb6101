package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// A Brush is a tile, and how it meets what a cell already holds.
type Brush struct {
	Tile world.Tile
	// Stack keeps what is there. In a classic level the tile is buried under the
	// top one; in a sequel level it takes its own layer and leaves the others.
	Stack bool
}

// Paint puts the tile on those of the cells that are on the map.
func (b Brush) Paint(l *world.Level, cells []world.Pos) {
	if l.Dialect == world.SequelDialect {
		rewrite(l, cells, b.onLayers)
		return
	}
	if b.Tile.Kind == world.Player && !b.Stack && len(cells) > 0 {
		// Only one player counts in a classic level, so drawing him moves him.
		rewrite(l, l.Find(world.Player), func(c world.Cell) world.Cell {
			return world.Stack(slices.DeleteFunc(c.Tiles(), func(t world.Tile) bool { return t.Kind == world.Player })...)
		})
		cells = cells[len(cells)-1:]
	}
	rewrite(l, cells, b.onClassic)
}

func isCreature(t world.Tile) bool { return t.Kind.Layer() == world.CreatureLayer }

// holdsCreature is true of the ground that is usually drawn with someone on it.
func holdsCreature(t world.Tile) bool {
	return t.Kind == world.CloneMachine || t.Kind == world.Trap || t.Kind == world.TrapOpen
}

func (b Brush) onClassic(c world.Cell) world.Cell {
	ground := c[0]
	if isCreature(ground) {
		ground = c[1]
	}
	switch {
	case b.Stack && c != (world.Cell{}):
		return world.Stack(c[0], b.Tile)
	case holdsCreature(b.Tile) && isCreature(c[0]):
		return fitBlock(world.Stack(c[0], b.Tile))
	case isCreature(b.Tile) && ground.Kind == world.CloneMachine:
		return fitBlock(world.Stack(b.Tile, ground))
	case isCreature(b.Tile) && ground.Kind != world.Wall:
		return world.Stack(b.Tile, ground)
	}
	return world.Stack(b.Tile)
}

// fitBlock gives a classic block a facing on a clone machine, where it needs
// one, and takes it away elsewhere, where it would stop the block being pushed (MS 7.2).
func fitBlock(c world.Cell) world.Cell {
	if c[0].Kind == world.Block && c[1].Kind == world.CloneMachine {
		c[0].Dir = max(c[0].Dir, world.North)
	} else if c[0].Kind == world.Block {
		c[0].Dir = world.NoDir
	}
	return c
}

func (b Brush) onLayers(c world.Cell) world.Cell {
	layers, _ := c.Layers()
	tile, layer := b.Tile, b.Tile.Kind.Layer()
	switch {
	case layer == world.ThinWallLayer:
		tile.Mod |= layers[layer].Mod
	case b.Stack:
	case holdsCreature(tile):
		layers = world.Layers{world.CreatureLayer: layers[world.CreatureLayer]}
	case layer == world.TerrainLayer, layers[world.TerrainLayer].Kind == world.Wall:
		layers = world.Layers{}
	}
	if under := c[c.Depth()-1]; tile.Kind.Form() == world.Wired && tile.Mod == 0 && tile.Kind != world.Floor {
		tile.Mod = uint16(under.Wires()) // a part dropped on a wire joins it
	}
	layers[layer] = tile
	return layers.Cell()
}

// Erase takes the top tile off each of the cells.
func Erase(l *world.Level, cells []world.Pos) {
	rewrite(l, cells, func(c world.Cell) world.Cell { return world.Stack(c[1:]...) })
}

// Clear makes the cells bare floor, with no triggers or targets.
func Clear(l *world.Level, cells []world.Pos) {
	rewrite(l, cells, func(world.Cell) world.Cell { return world.Cell{} })
	RemoveTriggers(l, cells)
	for i := range l.Encounters {
		UnmarkTargets(&l.Encounters[i], cells)
	}
}

// Rotate gives the topmost tile at p that has other forms the next of them.
func Rotate(l *world.Level, p world.Pos) {
	rewrite(l, []world.Pos{p}, func(c world.Cell) world.Cell {
		for i, t := range c.Tiles() {
			if c[i] = Next(t, l.Dialect); c[i] != t {
				break
			}
		}
		return c
	})
}

// rewrite changes each of the cells once, and keeps in step all that refers to
// them: the monster list, links, hints and triggers. What was already amiss, as
// in many DAT levels, is left so.
func rewrite(l *world.Level, cells []world.Pos, change func(world.Cell) world.Cell) {
	hints, listed, before := hintTexts(l), l.Monsters, map[world.Pos]world.Cell{}
	for _, p := range cells {
		if _, done := before[p]; done || !l.Contains(p) {
			continue
		}
		old := *l.At(p)
		before[p], *l.At(p) = old, change(old)
		if l.Listed && !belongsOnList(&old) && belongsOnList(l.At(p)) && !slices.Contains(listed, p) {
			l.Monsters = append(l.Monsters, p)
		}
	}
	lost := func(has func(*world.Cell) bool) func(world.Pos) bool {
		return func(p world.Pos) bool {
			old, touched := before[p]
			return touched && has(&old) && !has(l.At(p))
		}
	}
	l.Monsters = without(without(l.Monsters, lost(belongsOnList)), lost(showsMonster))
	for _, c := range circuits(l) {
		*c.links = without(*c.links, func(k world.Link) bool { return lost(c.hasButton)(k.Button) || lost(c.hasTarget)(k.Target) })
	}
	for i := range l.Encounters {
		l.Encounters[i].Triggers = without(l.Encounters[i].Triggers, lost(isBare))
	}
	setHintTexts(l, hints)
}

func isBare(c *world.Cell) bool { return *c == world.Cell{} }

// without is slices.DeleteFunc, but gives nil if nothing is left, as reading a file does.
func without[T any](list []T, drop func(T) bool) []T {
	if len(list) == 0 {
		return list
	}
	if list = slices.DeleteFunc(list, drop); len(list) == 0 {
		return nil
	}
	return list
}

// hintTexts gives the text of each hint tile, or nil if they all share one.
func hintTexts(l *world.Level) map[world.Pos]string {
	if len(l.Hints) == 0 {
		return nil
	}
	texts := map[world.Pos]string{}
	for i, p := range l.Find(world.Hint) {
		if i < len(l.Hints) {
			texts[p] = l.Hints[i]
		}
	}
	return texts
}

// setHintTexts keeps each text with its tile, wherever that now comes in reading order.
func setHintTexts(l *world.Level, texts map[world.Pos]string) {
	if len(texts) == 0 {
		return
	}
	var hints []string
	l.Hints = nil
	for _, p := range l.Find(world.Hint) {
		if text, own := texts[p]; own {
			hints = append(hints, text)
			l.Hints = hints
		} else {
			hints = append(hints, l.Hint)
		}
	}
}

// SetHint gives the hint tile at p a text of its own.
func SetHint(l *world.Level, p world.Pos, text string) {
	texts := hintTexts(l)
	if texts == nil {
		texts = map[world.Pos]string{}
	}
	texts[p] = text
	setHintTexts(l, texts)
}

// MovePlayer takes the level's last player, or else a new one, to p.
func MovePlayer(l *world.Level, p world.Pos) {
	player := world.Tile{Kind: world.Player, Dir: world.South}
	if starts := l.Find(world.Player, world.Melinda); len(starts) > 0 && l.Dialect == world.SequelDialect {
		last := starts[len(starts)-1:]
		player = l.At(last[0])[0]
		Erase(l, last)
	}
	Brush{Tile: player}.Paint(l, []world.Pos{p})
}
