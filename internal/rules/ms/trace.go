package ms

import (
	"bytes"
	"fmt"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A tracer writes what has changed since its last block.
type tracer struct {
	game *Game
	out  classic.Trace

	// These are as last written.
	chip    classic.Square
	entries []tracedEntry // the living, in order
	born    int32
	slip    []byte
	tiles   [classic.NumSquares][2]world.Code

	spareEntries []tracedEntry
	spareSlip    []byte
}

type tracedEntry struct {
	number int32
	code   code
	pos    classic.Square
	facing world.Dir
}

// Trace starts a trace of a game that has not been stepped yet.
func (g *Game) Trace() world.Tracer {
	t := &tracer{game: g, chip: classic.NumSquares}
	for pos := range t.tiles {
		t.tiles[pos] = [2]world.Code{g.level.Upper[pos], g.level.Lower[pos]}
	}
	return t
}

func (t *tracer) Start(text []byte) []byte {
	t.out.OpenStart(text)
	return t.finishBlock()
}

func (t *tracer) Tick(text []byte, in world.Input) []byte {
	t.out.OpenTick(text, t.game.tick-1, in)
	return t.finishBlock()
}

func (t *tracer) finishBlock() []byte {
	g := t.game
	if t.chip != g.chip.pos {
		t.chip = g.chip.pos
		t.out.Line("p").At(t.chip)
	}
	t.writeEntries()
	t.writeSlipList()
	t.writeTiles()
	t.out.Shared(g.chip.Inventory, g.random)
	return t.out.Close()
}

// writeEntries compares each entry that was alive, or is new, with how it is now.
func (t *tracer) writeEntries() {
	g, was := t.game, t.entries
	for t.born < g.entries {
		t.born++
		was = append(was, tracedEntry{number: t.born})
	}
	now, living := t.spareEntries[:0], g.monsters
	for _, old := range was {
		if len(living) == 0 || living[0].number != old.number {
			t.out.Line("m").Int(int(old.number)).Word("-")
			continue
		}
		m := living[0]
		entry := tracedEntry{m.number, m.code, m.pos, m.facing}
		if entry != old {
			t.out.Line("m").Int(int(m.number)).Hex(uint8(m.code)).At(m.pos).Word(m.facing.String())
		}
		now, living = append(now, entry), living[1:]
	}
	t.entries, t.spareEntries = now, was
}

func (t *tracer) writeSlipList() {
	g, now := t.game, t.spareSlip[:0]
	if g.chip.slideMode != notSliding {
		now = appendSlider(now, &g.chip.creature)
	}
	for _, c := range g.slip {
		now = appendSlider(now, c)
	}
	if !bytes.Equal(now, t.slip) {
		t.out.Line("s" + string(now))
	}
	t.slip, t.spareSlip = now, t.slip
}

func appendSlider(text []byte, c *creature) []byte {
	return fmt.Appendf(text, " %02X,%v,%v", uint8(c.code), c.pos.Pos(), c.slideDir)
}

func (t *tracer) writeTiles() {
	for pos, s := range t.game.board.squares() {
		if now := [2]world.Code{s.upperCode().levelCode(), s.lowerCode().levelCode()}; now != t.tiles[pos] {
			t.tiles[pos] = now
			t.out.Line("c").At(classic.Square(pos)).Hex(uint8(s.upperCode())).Hex(uint8(s.lowerCode()))
		}
	}
}
