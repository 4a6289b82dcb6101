package steam

import (
	"encoding/binary"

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
	var h world.Hasher
	h.AddPair(uint64(g.playersLeft), uint64(g.frame%g.period))
	if every := g.options.JetLife; every > 0 {
		h.Add(uint64(g.frame % every))
	} else if every < 0 {
		h.Add(uint64(min(g.frame, 1)))
	}
	h.AddPair(word([8]byte{g.random.A, g.random.B, g.blobModifier, byte(g.randomForce), byte(g.cause), byte(g.final.Outcome)}), uint64(g.chipsLeft))
	hashCells(&h, g.cells)
	for a := range g.list.all() {
		g.hashActor(&h, a)
	}
	for _, n := range g.presses {
		h.Add(uint64(n))
	}
	for _, s := range g.power.sources {
		h.Add(uint64(s.feeds)<<16 | uint64(s.read)<<8 | world.Bits(s.memory))
	}
	for _, net := range g.power.networks {
		h.Add(world.Bits(net.live))
	}
	for _, powered := range g.power.powered {
		h.Add(world.Bits(powered))
	}
	return uint64(h)
}

func (g *Game) hashActor(h *world.Hasher, a *actor) {
	h.AddPair(
		uint64(a.at)<<32|uint64(a.kind)<<24|uint64(a.progressBy(g.frame-1))<<16|uint64(a.duration)<<8|uint64(a.lifetime),
		uint64(a.facing)<<24|uint64(a.plan)<<16|uint64(a.queued)<<8|uint64(a.slide),
	)
	despawned, active := g.despawned(a), a.is(players) && g.controlOf(a) != nil
	// Most actors have none of what follows, and testing is quicker than hashing.
	if a.held || a.committed || a.hooked || a.hasHooked || despawned || active {
		h.Add(world.Bits(a.held, a.committed, a.hooked, a.hasHooked, despawned, active, a.ref == g.controls[0].player))
	}
	if a.heritage != (heritage{}) {
		h.AddPair(uint64(a.fuse)<<24|uint64(a.order)<<16|uint64(a.arrows)<<8|uint64(a.choices), world.Bits(a.override, a.straining, a.reverse))
	}
	if a.inventory != (inventory{}) {
		k, s := a.keys, a.slots
		h.Add(word([8]byte{k[0], k[1], k[2], k[3], byte(s[0]), byte(s[1]), byte(s[2]), byte(s[3])}))
		h.Add(word([8]byte(a.tallies[:8])))
		h.Add(word([8]byte(a.tallies[8:])))
	}
}

func word(b [8]byte) uint64 { return binary.LittleEndian.Uint64(b[:]) }

// hashCells takes four at a time. No cell's state has its top bit set, so AddPair is safe.
func hashCells(h *world.Hasher, cells []cell) {
	sum := *h
	for ; len(cells) >= 4; cells = cells[4:] {
		sum.AddPair(cells[0].word()|cells[1].word()<<32, cells[2].word()|cells[3].word()<<32)
	}
	for i := range cells {
		sum.Add(cells[i].word())
	}
	*h = sum
}

func (c *cell) word() uint64 {
	return uint64(uint32(c.terrain) | uint32(c.item)<<8 | uint32(c.extras)<<16 | uint32(c.state)<<24)
}
