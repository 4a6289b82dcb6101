package steam

import (
	"math/bits"

	"marchingorder/internal/world"
)

// power is the state of the wiring. A source, network or device is worked out
// only when it is due: when something that it depends on has changed, or when it
// will change by itself.
type power struct {
	sources  []sourceState
	networks []networkState
	powered  []bool // for each device, as it last responded

	dueSources, dueNetworks, dueDevices bitset
}

type networkState struct {
	feeders int32 // the terminals on it that are being fed
	charged bool  // by a lightning bolt, in this frame
	live    bool
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (s bitset) add(i int32) { s[uint32(i)/64] |= 1 << (uint32(i) % 64) }

// sweep visits the members from last to first, and keeps those for which visit says so.
func (s bitset) sweep(visit func(i int) (keep bool)) {
	for word := len(s) - 1; word >= 0; word-- {
		for members := s[word]; members != 0; {
			bit := (bits.Len64(members) - 1) & 63
			members &^= 1 << bit
			if !visit(word*64 + bit) {
				s[word] &^= 1 << bit
			}
		}
	}
}

func (g *Game) setUpPower() {
	w := g.wiring
	g.power = power{
		sources:     make([]sourceState, len(w.sources)),
		networks:    make([]networkState, len(w.networks)),
		powered:     make([]bool, len(w.devices)),
		dueSources:  newBitset(len(w.sources)),
		dueNetworks: newBitset(len(w.networks)),
		dueDevices:  newBitset(len(w.devices)),
	}
	for i, at := range w.sources {
		terrain := g.cells[at].terrain
		g.power.sources[i].memory = terrain == world.ButtonBlack || terrain == world.SwitchOn
	}
	g.power.makeAllDue()
}

func (p *power) makeAllDue() {
	for i := range int32(len(p.sources)) {
		p.dueSources.add(i)
	}
	for i := range int32(len(p.networks)) {
		p.dueNetworks.add(i)
	}
	for i := range int32(len(p.powered)) {
		p.dueDevices.add(i)
	}
}

func (p *power) copyFrom(from *power) {
	p.sources = append(p.sources[:0], from.sources...)
	p.networks = append(p.networks[:0], from.networks...)
	p.powered = append(p.powered[:0], from.powered...)
	p.dueSources = append(p.dueSources[:0], from.dueSources...)
	p.dueNetworks = append(p.dueNetworks[:0], from.dueNetworks...)
	p.dueDevices = append(p.dueDevices[:0], from.dueDevices...)
}

// wired is 51.6.
func (g *Game) wired(at spot) bool {
	return g.wiring != nil && g.wiring.ports[at].terminals != terminals{}
}

// liveSides is 52.1.
func (g *Game) liveSides(at spot) world.Sides {
	if g.wiring == nil {
		return 0
	}
	t, networks := &g.wiring.ports[at].terminals, g.power.networks
	return sidesIf(networks[t[world.North]].live, world.SideNorth) | sidesIf(networks[t[world.East]].live, world.SideEast) |
		sidesIf(networks[t[world.South]].live, world.SideSouth) | sidesIf(networks[t[world.West]].live, world.SideWest)
}

// switchedOff reports whether a cell is wired and has no power (54.5).
func (g *Game) switchedOff(at spot) bool { return g.wired(at) && g.liveSides(at) == 0 }

// charge makes a cell's networks live for this frame (53.5).
func (g *Game) charge(at spot) {
	for _, id := range g.wiring.ports[at].terminals {
		if id != 0 {
			g.power.networks[id].charged = true
			g.power.dueNetworks.add(int32(id))
		}
	}
}

// workOutPower is phase 6 (52.2).
func (g *Game) workOutPower() {
	g.power.dueSources.sweep(g.workOutSource)
	g.power.dueNetworks.sweep(g.workOutNetwork)
}

// workOutSource reports whether the source will change again by itself.
func (g *Game) workOutSource(i int) bool {
	g.spend(1)
	at, s := g.wiring.sources[i], &g.power.sources[i]
	feeds, again := g.feed(at, s)
	for changed := feeds ^ s.feeds; changed != 0; changed &= changed - 1 {
		side := numbered(uint8(bits.TrailingZeros8(uint8(changed))))
		id := g.wiring.ports[at].terminals[side]
		if id == 0 {
			continue
		}
		if feeds.Has(side) {
			g.power.networks[id].feeders++
		} else {
			g.power.networks[id].feeders--
		}
		g.power.dueNetworks.add(int32(id))
	}
	s.feeds = feeds
	return again
}

// workOutNetwork reports whether the network has a charge that will wear off.
func (g *Game) workOutNetwork(id int) bool {
	state := &g.power.networks[id]
	charged := state.charged
	state.charged = false
	if live := charged || state.feeders > 0; live != state.live {
		state.live = live
		net := &g.wiring.networks[id]
		for _, gate := range net.gates {
			g.power.dueSources.add(gate)
		}
		for _, device := range net.devices {
			g.power.dueDevices.add(device)
		}
	}
	return charged
}

// respondToPower is phase 3 (54.1).
func (g *Game) respondToPower() { g.power.dueDevices.sweep(g.respond) }

// respond reports whether the device is a trap, which follows the power in every frame (54.4).
func (g *Game) respond(i int) bool {
	g.spend(1)
	at, was := g.wiring.devices[i], g.power.powered[i]
	powered := g.liveSides(at) != 0
	g.power.powered[i] = powered
	switch terrain := g.cells[at].terrain; {
	case isTrap(terrain):
		if powered {
			g.openTrap(at)
		} else {
			g.closeTrap(at)
		}
		return true
	case powered == was:
	case powered || terrain == world.PurpleWall || terrain == world.PurpleFloor:
		g.pulse(at, true)
	}
	return false
}
