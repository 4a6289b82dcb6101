package lynx

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A tracer writes what has changed since it last wrote.
type tracer struct {
	game *Game
	out  classic.Trace

	started     bool
	chip        traced
	slots       []traced
	terrain     [classic.NumSquares]terrain
	walkers     world.ShiftRandom
	randomFloor world.Dir
}

// traced is a slot as a trace's reader knows it.
type traced struct {
	kind   world.Kind // Explosion for every animation
	pos    square
	facing world.Dir
	// left is the distance, or an animation's life. On each tick the reader takes rate from it.
	left, rate int8
}

// Trace implements world.World.
func (g *Game) Trace() world.Tracer {
	t := &tracer{game: g}
	for s, code := range g.layout.level.Upper {
		if t.terrain[s] = terrain(code); code == world.VoidCode {
			t.terrain[s] = void
		}
	}
	return t
}

func (t *tracer) Start(text []byte) []byte {
	t.out.OpenStart(text)
	return t.block()
}

func (t *tracer) Tick(text []byte, in world.Input) []byte {
	t.out.OpenTick(text, t.game.tick-1, in)
	return t.block()
}

func (t *tracer) block() []byte {
	g := t.game
	chip := g.chip()
	if now := (traced{pos: chip.pos, facing: chip.facing, left: chip.distance}); now != t.chip {
		t.chip = now
		t.out.Line("p").At(now.pos).Word(now.facing.String()).Int(int(now.left))
	}
	t.slots = append(t.slots, make([]traced, len(g.list)-len(t.slots))...)
	for n := 1; n < len(g.list); n++ {
		t.slot(&g.list[n], &t.slots[n])
	}
	for s := range g.board {
		if now := g.shownTerrain(square(s)); now != t.terrain[s] {
			t.terrain[s] = now
			t.out.Line("c").At(square(s)).Hex(uint8(now))
		}
	}
	t.out.Shared(g.inventory, g.random)
	if !t.started || g.walkers != t.walkers {
		t.out.Line("wrng").Hex(g.walkers.A).Hex(g.walkers.B)
	}
	if g.randomFloor != t.randomFloor {
		t.out.Line("rff").Word(g.randomFloor.String())
	}
	t.started, t.walkers, t.randomFloor = true, g.walkers, g.randomFloor
	return t.out.Close()
}

// slot writes a line for c if it is not as the reader would expect.
func (t *tracer) slot(c *creature, known *traced) {
	known.left = max(known.left-known.rate, 0)
	now := t.describe(c)
	expected := *known
	expected.rate = now.rate
	if now == expected {
		return
	}
	*known = now
	line := t.out.Line("m").Int(int(c.slot))
	switch now.kind {
	case nobody:
		line.Word("-")
	case world.Explosion:
		line.Word("fx").At(now.pos).Int(int(now.left))
	default:
		line.Hex(traceCode(now.kind)).At(now.pos).Word(now.facing.String()).Int(int(now.left), int(now.rate))
	}
}

func (t *tracer) describe(c *creature) traced {
	switch {
	case c.kind == nobody:
		return traced{}
	case c.isAnimation():
		return traced{kind: world.Explosion, pos: c.pos, left: c.life, rate: 1}
	case c.atRest():
		return traced{kind: c.kind, pos: c.pos, facing: c.facing}
	}
	return traced{kind: c.kind, pos: c.pos, facing: c.facing, left: t.game.distance(c), rate: c.speed}
}

// traceCode gives the DAT code of a kind facing north, or that of a plain block.
func traceCode(kind world.Kind) uint8 {
	tile := world.Tile{Kind: kind, Dir: world.North}
	if kind == world.Block {
		tile.Dir = world.NoDir
	}
	code, _ := tile.Code()
	return uint8(code)
}
