package solve

import (
	"slices"

	"marchingorder/internal/world"
)

// An obstacle is why a square cannot simply be walked into. The plan clears the
// first sort that it can, and only then looks at the next.
type obstacle uint8

const (
	door obstacle = iota // one for each colour
	_
	_
	_
	water // in the order of the boots that cross them
	fire
	ice
	againstForce
	socket
	jammed  // a block with something behind it that has to go first
	movable // a block, a toggle wall, a pop-up wall
	trap
	detour // a teleport that has to be blocked, for another to be reached
	pool
	bomb
	numObstacles
	noObstacle
)

// An approach is a way into a square, by a step or a slide from another.
type approach struct {
	from, to int32
	heading  world.Dir
}

// An arrival is how the plan reached a square.
type arrival struct {
	from    int32 // or unreached
	heading world.Dir
	cleared obstacle
}

const unreached = -1

func (p *planning) reached(i int) bool { return p.arrivals[i].from != unreached }

func (p *planning) reach(a approach, cleared obstacle) {
	if p.reached(int(a.to)) {
		return
	}
	p.arrivals[a.to] = arrival{a.from, a.heading, cleared}
	switch k := p.squares[a.to].ground; {
	case k == world.Exit && a.from != a.to:
		if !p.exit {
			p.goals, p.exit = append(p.goals, a.to), true
		}
		return
	case k == world.Socket:
		p.sockets = true
	case isChip(k), k == world.ToggleBomb:
		p.chips = append(p.chips, a.to)
	case k >= world.KeyRed && k <= world.SuctionBoots:
		p.means[k-world.KeyRed] = append(p.means[k-world.KeyRed], a.to)
	}
	p.queue = append(p.queue, a.to)
}

// spread reaches all that can be walked to, and notes the obstacles met.
func (p *planning) spread() {
	for next := 0; next < len(p.queue); next++ { //nolint:intrange // the queue grows
		i := p.queue[next]
		for _, d := range world.Compass() {
			n := p.beside(int(i), d)
			if n < 0 || p.reached(n) {
				continue
			}
			if s := &p.squares[n]; s.ground == world.Floor && !s.block {
				p.arrivals[n], p.queue = arrival{i, d, noObstacle}, append(p.queue, int32(n))
			} else {
				p.slide(approach{i, int32(n), d}, noObstacle)
			}
		}
		// The sequel's teleports are taken to lead to one another.
		if p.squares[i].ground.IsTeleport() && !p.squares[p.arrivals[i].from].ground.IsTeleport() {
			for _, other := range p.teleports {
				p.reach(approach{i, other, world.NoDir}, noObstacle)
			}
		}
	}
	p.queue = p.queue[:0]
}

// LongestIce bounds, in cells, a slide that a plan follows, which may go round for ever.
const LongestIce = 250

// slide follows an approach over ice and through a teleport, to where the player can act again.
func (p *planning) slide(a approach, cleared obstacle) {
	slipping := func() bool {
		s := &p.squares[a.to]
		return s.ground.IsIce() && !s.block && !p.sureFooted && !p.has(ice)
	}
	if slipping() {
		p.waiting[ice] = append(p.waiting[ice], a)
	}
	for length := 0; slipping(); length++ {
		if s := &p.squares[a.to]; s.ground == world.IceCorner {
			a.heading = s.walls.Deflect(a.heading)
		}
		if a.to = int32(p.beside(int(a.to), a.heading)); a.to < 0 || length == LongestIce {
			return // it bounces back to where it began
		}
	}
	switch s := &p.squares[a.to]; {
	case p.reached(int(a.to)):
	case s.ground == world.Teleport && !s.block:
		p.teleportFrom(a, cleared)
	default:
		p.meet(a, cleared)
	}
}

// teleportFrom tries the ways out in the order that the engines do: backwards, with the same heading.
func (p *planning) teleportFrom(a approach, cleared obstacle) {
	if p.entered[a.to].Has(a.heading) {
		return
	}
	p.entered[a.to] |= a.heading.Side()
	first, _ := slices.BinarySearch(p.teleports, a.to)
	for back := 1; back <= len(p.teleports); back++ {
		other := int(p.teleports[(first-back+len(p.teleports))%len(p.teleports)])
		out := p.beside(other, a.heading)
		if out < 0 || p.squares[other].ground != world.Teleport {
			continue
		}
		p.slide(approach{a.from, int32(out), a.heading}, cleared)
		if s := &p.squares[out]; s.block || s.ground == world.ToggleFloor || s.ground == world.ToggleWall || stopsBlocks(s.ground) && s.ground != world.Chip {
			continue // it may well be shut
		}
		if cleared = detour; !p.anyBlocks {
			return
		}
	}
}

// meet goes into a square, or notes what is in the way.
func (p *planning) meet(a approach, cleared obstacle) {
	o := p.obstacleAt(int(a.to), a.heading)
	if o == noObstacle {
		o = cleared
	}
	if o == noObstacle {
		p.reach(a, o)
	} else if o < numObstacles {
		p.waiting[o] = append(p.waiting[o], a)
	}
	if o == water {
		p.waiting[pool] = append(p.waiting[pool], a)
	}
}

// behind gives the square that must be cleared before the block on another can be pushed, or -1.
func (p *planning) behind(i int, d world.Dir) int {
	if s, n := &p.squares[i], p.beside(i, d); s.block && !s.light && !s.ground.IsSlippery() && n >= 0 {
		if next := &p.squares[n]; next.block && !next.ground.IsSlippery() || stopsBlocks(next.ground) {
			return n
		}
	}
	return -1
}

// obstacleAt tells what is in the way of entering a square, or gives numObstacles if nothing would help.
func (p *planning) obstacleAt(i int, d world.Dir) obstacle {
	s := &p.squares[i]
	if s.block && !s.ground.IsSlippery() {
		if n := p.beside(i, d); n < 0 || p.squares[n].ground == world.PopupWall {
			return numObstacles
		} else if p.behind(i, d) >= 0 && !p.reached(n) {
			return jammed
		}
	}
	o := noObstacle
	switch k := s.ground; {
	case k == world.Floor:
	case k.IsDoor():
		return door + obstacle(k-world.DoorRed)
	case k == world.Water:
		o = water
	case k == world.Fire:
		o = fire
	case s.arrow == d.Back():
		o = againstForce
	case k == world.Socket:
		return socket
	case k == world.Bomb:
		return bomb
	case k == world.Trap && !p.heldOpen(i):
		return trap
	case k == world.ToggleWall, k == world.PopupWall, k == world.Thief:
		return movable
	}
	if o != noObstacle && !p.has(o) {
		return o
	} else if s.block {
		return movable
	}
	return noObstacle
}

// has reports whether the player already holds the key or the boots for an obstacle.
func (p *planning) has(o obstacle) bool {
	if o < water {
		return p.status.Inventory.Keys[o] > 0
	}
	return p.wears(world.KeyRed + world.Kind(o))
}

func (p *planning) heldOpen(trap int) bool {
	return slices.ContainsFunc(p.links, func(l world.Link) bool {
		return p.contains(l.Button) && p.index(l.Target) == trap && p.at(l.Button).block
	})
}

func (p *planning) canClear(o obstacle) bool {
	switch {
	case o <= againstForce:
		return len(p.means[o]) > 0 || p.has(o)
	case o == socket:
		return len(p.chips) >= p.status.ChipsLeft
	case o == pool:
		return p.anyBlocks
	case o == bomb:
		return p.anyBlocks || p.anyMonsters
	}
	return true
}

// clearObstacle gets past the easiest sort of obstacle that is waiting, and reports whether there was one.
func (p *planning) clearObstacle() bool {
	for o := range numObstacles {
		if len(p.waiting[o]) == 0 || !p.canClear(o) {
			continue
		}
		if o == jammed {
			if p.unjam() {
				return true
			}
			continue
		}
		p.pass(o)
		if o == pool {
			p.pass(bomb) // they cost a block each alike
		}
		return true
	}
	// With chips out of reach, what lies past the socket should still count.
	if len(p.waiting[socket]) > 0 {
		p.lost += p.status.ChipsLeft - len(p.chips)
		p.pass(socket)
		return true
	}
	return false
}

func (p *planning) pass(o obstacle) {
	if o >= pool { // which way a bridge goes must not turn on where the player happens to stand
		slices.SortFunc(p.waiting[o], func(a, b approach) int { return int(a.to-b.to)<<2 + int(a.heading) - int(b.heading) })
	}
	for _, a := range p.waiting[o] {
		p.reach(a, o)
	}
	p.waiting[o] = p.waiting[o][:0]
}

// unjam looks again at the blocks that now have room behind them, and reports whether there were any.
func (p *planning) unjam() (some bool) {
	p.waiting[jammed] = slices.DeleteFunc(p.waiting[jammed], func(a approach) bool {
		free := p.reached(p.behind(int(a.to), a.heading))
		if free {
			p.meet(a, noObstacle)
		}
		some = some || free
		return free
	})
	return some
}
