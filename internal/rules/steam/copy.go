package steam

import (
	"encoding/binary"
	"math/bits"

	"marchingorder/internal/world"
)

// Clone makes an independent copy.
func (g *Game) Clone() world.World {
	clone := new(Game)
	clone.CopyFrom(g)
	return clone
}

// CopyFrom makes this game a copy of another, reusing memory.
func (g *Game) CopyFrom(other world.World) {
	from := other.(*Game)
	g.layout, g.totals = from.layout, from.totals
	g.cells = append(g.cells[:0], from.cells...)
	g.occupants = append(g.occupants[:0], from.occupants...)
	g.presses = append(g.presses[:0], from.presses...)
	g.yellowTeleports = append(g.yellowTeleports[:0], from.yellowTeleports...)
	g.list.copyFrom(&from.list)
	if g.wiring != nil {
		g.power.copyFrom(&from.power)
	}
}

// Hash sums up what decides future play. It leaves out the clock and the bonus
// points, and the controls that are down, which are a matter of input.
func (g *Game) Hash() uint64 {
	var h hasher
	h.add(uint64(g.frame%g.period)<<32 | uint64(uint32(g.playersLeft)))
	if every := g.options.JetLife; every > 0 {
		h.add(uint64(g.frame % every))
	} else if every < 0 {
		h.add(uint64(min(g.frame, 1)))
	}
	h.add(uint64(g.chipsLeft))
	h.bytes([8]byte{g.random.A, g.random.B, g.blobModifier, byte(g.randomForce), byte(g.cause), byte(g.final.Outcome)})
	h.cells(g.cells)
	for a := range g.list.all() {
		g.hashActor(&h, a)
	}
	for _, n := range g.presses {
		h.add(uint64(n))
	}
	for _, s := range g.power.sources {
		h.add(uint64(s.feeds)<<16 | uint64(s.read)<<8 | bit(s.memory))
	}
	for _, net := range g.power.networks {
		h.add(bit(net.live))
	}
	for _, powered := range g.power.powered {
		h.add(bit(powered))
	}
	return uint64(h)
}

func (g *Game) hashActor(h *hasher, a *actor) {
	h.add(uint64(a.at)<<48 | uint64(a.kind)<<40 | uint64(a.progressBy(g.frame-1))<<32 | uint64(a.duration)<<24 |
		uint64(a.facing)<<20 | uint64(a.plan)<<16 | uint64(a.queued)<<12 | uint64(a.slide)<<8 |
		bit(a.held) | bit(a.committed)<<1 | bit(a.hooked)<<2 | bit(a.hasHooked)<<3 | bit(g.despawned(a))<<4 |
		bit(a.ref == g.controls[0].player)<<5 | bit(a.ref == g.controls[1].player)<<6)
	if a.lifetime != 0 || a.heritage != (heritage{}) {
		h.add(uint64(a.fuse)<<40 | uint64(a.lifetime)<<32 | uint64(a.order)<<24 | uint64(a.arrows)<<16 | uint64(a.choices)<<8 |
			bit(a.override) | bit(a.straining)<<1 | bit(a.reverse)<<2)
	}
	if a.inventory != (inventory{}) {
		k, s := a.keys, a.slots
		h.bytes([8]byte{k[0], k[1], k[2], k[3], byte(s[0]), byte(s[1]), byte(s[2]), byte(s[3])})
		h.bytes([8]byte(a.tallies[:8]))
		h.bytes([8]byte(a.tallies[8:]))
	}
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// A hasher mixes words by folding their product with an odd constant.
type hasher uint64

func (h *hasher) add(word uint64) {
	high, low := bits.Mul64(uint64(*h)^word^0xA0761D6478BD642F, 0x9E3779B97F4A7C15)
	*h = hasher(high ^ low)
}

func (h *hasher) bytes(b [8]byte) { h.add(binary.LittleEndian.Uint64(b[:])) }

// cells takes most of a hash's time, so it runs two sums that the processor can overlap.
func (h *hasher) cells(cells []cell) {
	var even, odd hasher
	for ; len(cells) >= 4; cells = cells[4:] {
		even.add(cells[0].word() | cells[1].word()<<32)
		odd.add(cells[2].word() | cells[3].word()<<32)
	}
	for i := range cells {
		even.add(cells[i].word())
	}
	h.add(uint64(even))
	h.add(uint64(odd))
}

func (c *cell) word() uint64 {
	return uint64(uint32(c.terrain) | uint32(c.item)<<8 | uint32(c.extras)<<16 | uint32(c.state)<<24)
}
