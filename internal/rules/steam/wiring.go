package steam

import (
	"slices"

	"marchingorder/internal/world"
)

// A networkID numbers the networks from 1. Network 0 stands for no terminal, and is never live.
type networkID int32

// terminals gives the network of each side of a cell, by direction.
type terminals [world.West + 1]networkID

// wiring is the level's networks, which never change (51).
type wiring struct {
	ports    []port // for each cell
	networks []network
	sources  []spot // in reading order
	devices  []spot // in reading order
}

// A port is one cell's part in the wiring.
type port struct {
	terminals terminals
	output    world.Dir // a gate's
	source    int32     // its place among the sources, or -1
}

type network struct {
	firstMember spot
	gates       []int32 // the sources that may read it
	devices     []int32
	stops       []spot // its blue teleports and gates, in reading order (55.1)
}

func (w *wiring) networkOfTeleport(at spot) networkID { return slices.Max(w.ports[at].terminals[:]) }

func (w *wiring) outputOf(gate spot) networkID {
	p := &w.ports[gate]
	return p.terminals[p.output]
}

func isGate(k world.Kind) bool { return k >= world.GateNot && k <= world.GateCounter }

func isSource(k world.Kind) bool {
	return isGate(k) || k == world.ButtonPink || k == world.ButtonBlack || k == world.SwitchOff || k == world.SwitchOn
}

func isDevice(k world.Kind) bool {
	return terrains[k].pulse != nil || isTrap(k) || k == world.Transmogrifier
}

// ownTerminals gives the terminals of any terrain but a device (51.1, 53.6).
func ownTerminals(t world.Tile) world.Sides {
	switch {
	case t.Kind == world.GateCounter:
		return world.AllSides
	case t.Kind == world.GateNot:
		return t.Dir.Side() | turn(t.Dir, back).Side()
	case isGate(t.Kind):
		return world.AllSides &^ turn(t.Dir, back).Side()
	case t.Kind == world.Transmogrifier:
		return 0
	}
	return t.Wires()
}

// facesTerminal reports whether a neighbour was laid with a terminal towards a
// cell, leaving out tunnels, devices and red teleports (32.3).
func (l *layout) facesTerminal(at spot) bool {
	for _, d := range world.Compass() {
		next := l.adjoining(at, d)
		if next == nowhere {
			continue
		}
		if t := l.sites[next].laid; t.Kind != world.TeleportRed && (ownTerminals(t) &^ t.Tunnels()).Has(turn(d, back)) {
			return true
		}
	}
	return false
}

// joinedInside reports whether current crosses a cell between two of its terminals (51.1).
func joinedInside(t world.Tile, a, b world.Dir) bool {
	opposite := a == turn(b, back)
	switch t.Kind {
	case world.Floor, world.SteelWall:
		return opposite || t.Wires() != world.AllSides
	case world.Teleport:
		return true
	case world.ButtonBlack:
		return opposite
	}
	return false
}

// A wireTracer finds the networks, as disjoint sets of terminals.
type wireTracer struct {
	*layout
	sides  []world.Sides // each cell's terminals
	parent []int32       // for each side of each cell
}

// traceWiring gives nil for a level without terminals.
func (l *layout) traceWiring() *wiring {
	if !slices.ContainsFunc(l.sites, func(s site) bool { return ownTerminals(s.laid) != 0 }) {
		return nil
	}
	t := wireTracer{layout: l, sides: make([]world.Sides, len(l.sites)), parent: make([]int32, 4*len(l.sites))}
	for i := range t.parent {
		t.parent[i] = int32(i)
	}
	for at := range spot(len(l.sites)) {
		own := ownTerminals(l.sites[at].laid)
		t.sides[at] |= own
		for _, d := range world.Compass() {
			if own.Has(d) {
				t.connect(at, d, own)
			}
		}
	}
	return t.number()
}

func terminalIndex(at spot, side world.Dir) int32 { return 4*int32(at) + int32(side-world.North) }

func (t *wireTracer) root(i int32) int32 {
	for t.parent[i] != i {
		t.parent[i] = t.parent[t.parent[i]]
		i = t.parent[i]
	}
	return i
}

func (t *wireTracer) unite(a, b int32) { t.parent[t.root(a)] = t.root(b) }

// connect makes the joins and the link of one terminal.
func (t *wireTracer) connect(at spot, side world.Dir, own world.Sides) {
	tile, facing := t.sites[at].laid, turn(side, back)
	for other := world.North; other < side; other++ {
		if own.Has(other) && joinedInside(tile, side, other) {
			t.unite(terminalIndex(at, side), terminalIndex(at, other))
		}
	}
	underground := tile.Tunnels().Has(side)
	far := t.adjoining(at, side)
	if underground {
		far = t.tunnelPartner(at, side)
	}
	if far == nowhere {
		return
	}
	farTile := t.sites[far].laid
	if isDevice(farTile.Kind) || ownTerminals(farTile).Has(facing) && farTile.Tunnels().Has(facing) == underground {
		t.sides[far] |= facing.Side()
		t.unite(terminalIndex(at, side), terminalIndex(far, facing))
	}
}

// tunnelPartner pairs mouths off like brackets (51.4).
func (t *wireTracer) tunnelPartner(mouth spot, d world.Dir) spot {
	depth := 0
	for at := t.next(mouth, d); at != nowhere; at = t.next(at, d) {
		mouths := t.sites[at].laid.Tunnels()
		if mouths.Has(turn(d, back)) {
			if depth == 0 {
				return at
			}
			depth--
		}
		if mouths.Has(d) {
			depth++
		}
	}
	return nowhere
}

// number turns the sets into networks, and lists the members that matter to each.
func (t *wireTracer) number() *wiring {
	w := &wiring{ports: make([]port, len(t.sites)), networks: make([]network, 1)}
	ids := make([]networkID, len(t.parent))
	for at := range spot(len(t.sites)) {
		w.ports[at].source = -1
		if t.sides[at] == 0 {
			continue
		}
		for _, d := range world.Compass() {
			if !t.sides[at].Has(d) {
				continue
			}
			id := &ids[t.root(terminalIndex(at, d))]
			if *id == 0 {
				*id = networkID(len(w.networks))
				w.networks = append(w.networks, network{firstMember: at})
			}
			w.ports[at].terminals[d] = *id
		}
		w.enrol(at, t.sites[at].laid)
	}
	return w
}

// enrol records a wired cell as a source, a device or a stop.
func (w *wiring) enrol(at spot, tile world.Tile) {
	p := &w.ports[at]
	p.output = tile.Dir
	if tile.Kind == world.GateCounter {
		p.output = carrySide
	}
	for side, id := range p.terminals {
		if id == 0 || slices.Contains(p.terminals[:side], id) {
			continue
		}
		switch net := &w.networks[id]; {
		case isGate(tile.Kind):
			net.gates = append(net.gates, int32(len(w.sources)))
			net.stops = append(net.stops, at)
		case tile.Kind == world.Teleport:
			net.stops = append(net.stops, at)
		case isDevice(tile.Kind):
			net.devices = append(net.devices, int32(len(w.devices)))
		}
	}
	if isSource(tile.Kind) {
		p.source = int32(len(w.sources))
		w.sources = append(w.sources, at)
	} else if isDevice(tile.Kind) {
		w.devices = append(w.devices, at)
	}
}
