package world

import "math/bits"

// Random is the main generator of MS and Lynx (MS 14.1). Replays depend on it.
type Random uint32

// NewRandom starts the generator from a replay's seed.
func NewRandom(seed uint32) Random { return Random(seed & 0x7FFFFFFF) }

// Draw steps the generator and gives its new 31-bit value.
func (r *Random) Draw() uint32 {
	*r = (*r*1103515245 + 12345) & 0x7FFFFFFF
	return uint32(*r)
}

// ShiftRandom is the two-byte generator of Lynx's walkers and of Steam
// (Lynx 14.2, Steam 19.1). It always starts from its zero value.
type ShiftRandom struct{ A, B uint8 }

// Draw steps the generator and gives a number.
func (r *ShiftRandom) Draw() uint8 {
	feedback := uint8(^bits.OnesCount8(r.A&7) & 1)
	r.A = r.A>>1 | r.B&0x80
	r.B = r.B<<1 | feedback
	return r.A ^ r.B
}
