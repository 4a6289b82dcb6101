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
		h.bytes([8]byte{byte(s.feeds), byte(s.read), packed(s.memory)})
	}
	for _, net := range g.power.networks {
		h.add(uint64(packed(net.live)))
	}
	for _, powered := range g.power.powered {
		h.add(uint64(packed(powered)))
	}
	return uint64(h)
}

func (g *Game) hashActor(h *hasher, a *actor) {
	h.bytes([8]byte{
		byte(a.at), byte(a.at >> 8), byte(a.kind), byte(a.facing), a.progressBy(g.frame - 1), a.duration,
		byte(a.slide) | byte(a.plan)<<2 | byte(a.queued)<<5,
		packed(a.held, a.committed, a.hooked, a.hasHooked, g.despawned(a), a.ref == g.controls[0].player, a.ref == g.controls[1].player),
	})
	if a.lifetime != 0 || a.heritage != (heritage{}) {
		h.bytes([8]byte{
			a.lifetime, byte(a.fuse), byte(a.fuse >> 8), byte(a.order), byte(a.arrows), a.choices,
			packed(a.override, a.straining, a.reverse),
		})
	}
	if a.inventory != (inventory{}) {
		k, s := a.keys, a.slots
		h.bytes([8]byte{k[0], k[1], k[2], k[3], byte(s[0]), byte(s[1]), byte(s[2]), byte(s[3])})
		h.bytes([8]byte(a.tallies[:8]))
		h.bytes([8]byte(a.tallies[8:]))
	}
}

func packed(flags ...bool) (b byte) {
	for _, flag := range flags {
		if b <<= 1; flag {
			b |= 1
		}
	}
	return b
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
