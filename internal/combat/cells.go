package combat

import (
	"iter"
	"math"
	"math/bits"

	"marchingorder/internal/world"
)

// Side is the width and height of the field, which has the trigger in its middle.
const Side = 17

// stride leaves a spare column between rows. It is never open, so a step off
// one side of the field cannot come back on the other.
const stride = Side + 1

// A cell is a place on the field, or just off it.
type cell int16

const (
	centre   = cell(Side/2*stride + Side/2)
	numCells = Side * stride
)

func cellAt(x, y int) cell { return cell(y*stride + x) }

func (c cell) xy() (x, y int) { return int(uint16(c) % stride), int(uint16(c) / stride) }

func (c cell) step(d world.Dir) cell { return c + [...]cell{0, -stride, 1, stride, -1}[d] }

// along gives the cell so many steps away, and whether that is on the field.
func (c cell) along(d world.Dir, steps int) (cell, bool) {
	x, y := c.xy()
	step := world.Pos{}.Step(d)
	x, y = x+steps*step.X, y+steps*step.Y
	return cellAt(x, y), x >= 0 && y >= 0 && x < Side && y < Side
}

// distance counts the steps between two cells on open ground.
func (c cell) distance(to cell) int {
	x, y := c.xy()
	tx, ty := to.xy()
	return max(x-tx, tx-x) + max(y-ty, ty-y)
}

// cells is a set of cells, one bit each, so that a step of a search for the
// shortest walk is a few shifts.
type cells [5]uint64

var everywhere = cells{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}

func (s *cells) has(c cell) bool {
	word := uint(c) / 64
	return word < uint(len(s)) && s[word]>>(uint(c)%64)&1 != 0
}

func (s *cells) add(c cell) { s[c/64] |= 1 << (uint(c) % 64) }

func (s *cells) remove(c cell) { s[c/64] &^= 1 << (uint(c) % 64) }

func (s *cells) put(c cell, in bool) {
	if s.remove(c); in {
		s.add(c)
	}
}

func (s *cells) include(t *cells) {
	for i := range s {
		s[i] |= t[i]
	}
}

func (s *cells) exclude(t *cells) {
	for i := range s {
		s[i] &^= t[i]
	}
}

func (s *cells) keep(t *cells) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s *cells) meets(t *cells) bool {
	return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3]|s[4]&t[4] != 0
}

// all visits the cells in reading order.
func (s *cells) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(cell(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// before gives the cells that lie n places before one of s, in reading order.
func (s *cells) before(n uint) cells {
	return cells{s[0]>>n | s[1]<<(64-n), s[1]>>n | s[2]<<(64-n), s[2]>>n | s[3]<<(64-n), s[3]>>n | s[4]<<(64-n), s[4] >> n}
}

// after gives the cells that lie n places after one of s.
func (s *cells) after(n uint) cells {
	return cells{s[0] << n, s[1]<<n | s[0]>>(64-n), s[2]<<n | s[1]>>(64-n), s[3]<<n | s[2]>>(64-n), s[4]<<n | s[3]>>(64-n)}
}

// spread adds those neighbours of s that are in open and not walled off, and reports whether there were any.
func (s *cells) spread(open *cells, walls *edges) bool {
	if walls != nil {
		return s.spreadAround(open, walls)
	}
	a, b, c, d, e := s[0], s[1], s[2], s[3], s[4]
	s[0] |= neighbours(0, a, b) & open[0]
	s[1] |= neighbours(a, b, c) & open[1]
	s[2] |= neighbours(b, c, d) & open[2]
	s[3] |= neighbours(c, d, e) & open[3]
	s[4] |= neighbours(d, e, 0) & open[4]
	return (s[0]^a)|(s[1]^b)|(s[2]^c)|(s[3]^d)|(s[4]^e) != 0
}

// neighbours gives one word of a set's neighbours, from that word and those beside it.
func neighbours(previous, word, next uint64) uint64 {
	return word<<1 | word>>1 | word<<stride | word>>stride |
		previous>>63 | next<<63 | previous>>(64-stride) | next<<(64-stride)
}

// flood adds all of open that can be walked to from s.
func (s *cells) flood(open *cells, walls *edges) {
	for growing := true; growing; {
		growing = s.spread(open, walls)
	}
}

// A shape is a footprint. Its anchor is its top-left cell (T5).
type shape uint8

const (
	wide shape = 1 << iota
	tall
	numShapes
)

func shapeOf(foe world.Foe) (s shape) {
	width, height := foe.Size()
	if width > 1 {
		s |= wide
	}
	if height > 1 {
		s |= tall
	}
	return s
}

var footprints = [...][]cell{0: {0}, wide: {0, 1}, tall: {0, stride}, wide | tall: {0, 1, stride, stride + 1}}

// offsets lists the footprint's cells, counted from its anchor.
func (s shape) offsets() []cell { return footprints[s] }

func (s shape) covers(anchor, c cell) bool {
	switch c - anchor {
	case 0:
		return true
	case 1:
		return s&wide != 0
	case stride:
		return s&tall != 0
	case stride + 1:
		return s == wide|tall
	}
	return false
}

// within reports whether the whole footprint lies in the set.
func (s shape) within(anchor cell, set *cells) bool {
	for _, offset := range s.offsets() {
		if !set.has(anchor + offset) {
			return false
		}
	}
	return true
}

// touches reports whether any of the footprint lies in the set.
func (s shape) touches(anchor cell, set *cells) bool {
	for _, offset := range s.offsets() {
		if set.has(anchor + offset) {
			return true
		}
	}
	return false
}

func (s shape) stamp(anchor cell, set *cells) {
	for _, offset := range s.offsets() {
		set.add(anchor + offset)
	}
}

func (s shape) erase(anchor cell, set *cells) {
	for _, offset := range s.offsets() {
		set.remove(anchor + offset)
	}
}

// anchorsWithin narrows a set to the anchors whose whole footprint lies in it.
func (s shape) anchorsWithin(set *cells) {
	if s&wide != 0 {
		west := set.before(1)
		set.keep(&west)
	}
	if s&tall != 0 {
		north := set.before(stride)
		set.keep(&north)
	}
}

// anchorsTouching widens a set to the anchors whose footprint covers any of it.
func (s shape) anchorsTouching(set *cells) {
	if s&wide != 0 {
		west := set.before(1)
		set.include(&west)
	}
	if s&tall != 0 {
		north := set.before(stride)
		set.include(&north)
	}
}
