package classic

import (
	"strconv"

	"marchingorder/internal/world"
)

// A Trace writes the blocks of a trace, and the lines that are the same under
// both rulesets. An engine opens a block, adds its own lines and then Shared,
// and closes it. The zero Trace is ready for OpenStart.
type Trace struct {
	text         []byte
	opened, body int // where the block's heading starts and ends

	started   bool
	inventory Inventory // as last written
	random    world.Random
}

// OpenStart begins, at the end of text, the block of the state before tick 0.
func (t *Trace) OpenStart(text []byte) {
	t.text = text
	t.text = append(t.text, "start"...)
	t.opened, t.body = len(text), len(t.text)
}

// OpenTick begins, at the end of text, the block of a tick and its input.
func (t *Trace) OpenTick(text []byte, tick int, in world.Input) {
	t.text = text
	t.text = append(t.text, 't')
	t.Int(tick)
	t.opened, t.body = len(text), len(t.text)
	switch sides := in.Controls.Sides(); {
	case in.Kind == world.ClickBy:
		t.Line("i click").Int(int(in.X), int(in.Y))
	case in.Kind == world.ClickAt:
		t.Line("i click-at").Int(int(in.X), int(in.Y))
	case in.Kind == world.Press && sides != 0:
		t.Line("i ")
		for _, d := range [...]world.Dir{world.North, world.South, world.West, world.East} {
			if sides.Has(d) {
				t.text = append(t.text, d.String()...)
			}
		}
	}
}

// Close ends the block and gives the text. A block with no lines is left out.
func (t *Trace) Close() []byte {
	if len(t.text) == t.body {
		return t.text[:t.opened]
	}
	return append(t.text, '\n')
}

// Line begins a line.
func (t *Trace) Line(keyword string) *Trace {
	t.text = append(append(t.text, '\n'), keyword...)
	return t
}

// Word adds a word to the line.
func (t *Trace) Word(word string) *Trace {
	t.text = append(append(t.text, ' '), word...)
	return t
}

// Int adds decimal numbers to the line.
func (t *Trace) Int(values ...int) *Trace {
	for _, v := range values {
		t.text = strconv.AppendInt(append(t.text, ' '), int64(v), 10)
	}
	return t
}

// At adds a square's x and y to the line.
func (t *Trace) At(s Square) *Trace { return t.Int(s.Pos().X, s.Pos().Y) }

// Hex adds a tile's code, or any other byte, to the line.
func (t *Trace) Hex(b uint8) *Trace { return t.hex(uint32(b), 2) }

func (t *Trace) hex(value uint32, digits int) *Trace {
	t.text = append(t.text, ' ')
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		t.text = append(t.text, "0123456789ABCDEF"[value>>shift&15])
	}
	return t
}

// Shared adds the keys, boots, chips and rng lines, for those that have changed.
func (t *Trace) Shared(v Inventory, random world.Random) {
	if v.Keys != t.inventory.Keys {
		t.Line("keys")
		for _, key := range [...]world.Kind{world.KeyBlue, world.KeyRed, world.KeyGreen, world.KeyYellow} {
			t.Int(int(v.Keys[key-world.KeyRed]))
		}
	}
	if v.Boots != t.inventory.Boots {
		t.Line("boots")
		for _, has := range v.Boots {
			if has {
				t.Int(1)
			} else {
				t.Int(0)
			}
		}
	}
	if !t.started || v.ChipsNeeded != t.inventory.ChipsNeeded {
		t.Line("chips").Int(int(v.ChipsNeeded))
	}
	if !t.started || random != t.random {
		t.Line("rng").hex(uint32(random), 8)
	}
	t.started, t.inventory, t.random = true, v, random
}
