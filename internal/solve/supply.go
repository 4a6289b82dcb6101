package solve

import (
	"slices"

	"marchingorder/internal/world"
)

// A delivery is the cheapest way for any block to get to a square.
type delivery struct {
	cost int32
	from int32 // or unreached
	// stand is where the player must be for the last push, or the same as from if the block slides.
	stand int32
}

const (
	bridgeToll = 12 // pushes that are worth making to save a bridge
	// strandedSteps is for a sink that no block could reach. It is not counted as lost, since the plan might do without it.
	strandedSteps = 3
)

// supply works out how blocks get to the plan's sinks. Water and bombs in
// their way, or where the player must stand to push them, are sinks too.
func (p *planning) supply() {
	if len(p.sinks) == 0 || !p.anyBlocks {
		return
	}
	p.deliver()
	for _, sink := range p.sinks { // not those that are added
		if p.deliveries[sink].from == unreached && (p.squares[sink].ground == world.Water || !p.anyMonsters) {
			p.steps += strandedSteps
		}
		for at := sink; p.deliveries[at].from != unreached && p.deliveries[at].from != at; {
			d := p.deliveries[at]
			p.bridge(d.from)
			if !p.firm(p.squares[d.stand].ground) {
				p.bridge(d.stand)
			}
			p.deliveries[at].from, at = at, d.from // so that it is followed only once
		}
	}
}

func (p *planning) needsBridge(i int32) bool {
	s := &p.squares[i]
	return (s.ground == world.Water || s.ground == world.Bomb) && !s.block && !slices.Contains(p.sinks, i)
}

func (p *planning) bridge(i int32) {
	if p.needsBridge(i) {
		p.squares[i].wanted = true
		p.need(bomb, i)
	}
}

func (p *planning) deliver() {
	p.deliveries = filled(p.deliveries, len(p.squares), delivery{cost: endless, from: unreached})
	offer := func(to int32, d delivery) {
		if d.cost < p.deliveries[to].cost {
			p.deliveries[to], p.queue = d, append(p.queue, to)
		}
	}
	for i := range int32(len(p.squares)) {
		if p.squares[i].block {
			offer(i, delivery{from: i})
		}
	}
	for next := 0; next < len(p.queue); next++ { //nolint:intrange // the queue grows
		at := p.queue[next]
		s, cost := &p.squares[at], p.deliveries[at].cost+1
		if p.needsBridge(at) {
			cost += bridgeToll
		}
		for _, d := range world.Compass() {
			to, stand := p.beside(int(at), d), int(at)
			if !s.ground.IsSlippery() && s.ground != world.CloneMachine && s.ground != world.Trap {
				stand = p.beside(int(at), d.Back())
			}
			switch {
			case to < 0, stand < 0, s.arrow == d.Back(), p.squares[to].ground == world.PopupWall:
			case stand != int(at) && !p.firm(p.squares[stand].ground) && p.needsBridge(int32(stand)):
				offer(int32(to), delivery{cost + bridgeToll, at, int32(stand)})
			default:
				offer(int32(to), delivery{cost, at, int32(stand)})
			}
		}
		if s.ground.IsTeleport() {
			for _, other := range p.teleports {
				offer(other, delivery{cost, at, at})
			}
		}
	}
	p.queue = p.queue[:0]
}

// liveBlocks counts the blocks that could yet be moved, up to as many as the plan needs.
func (p *planning) liveBlocks() (n int) {
	for i := 0; i < len(p.squares) && n < p.pools; i++ {
		if s := &p.squares[i]; s.ground == world.CloneMachine {
			return p.pools
		} else if s.block && !p.cornered(i) {
			n++
		}
	}
	return n
}
