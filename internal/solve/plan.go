package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A plan is a hopeful way to win: there are no monsters, nothing is used up, and
// a block is always to hand. Its size measures how much is left to do, and what
// even it cannot reach shows a dead end long before a search would.
type plan struct {
	steps int     // chips, items, doors, bridges and traps, by their weights
	lost  int     // chips, keys and exits that are needed and out of reach
	sinks []int32 // where it wants a block
}

// The weights of a plan's steps.
const (
	fetchSteps  = 1
	bridgeSteps = 2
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
	_
	againstForce
	socket
	movable // a block, a toggle wall, a pop-up wall
	trap
	pool
	bomb
	numObstacles
	noObstacle
)

// A planning works plans out. It keeps its memory from one to the next.
type planning struct {
	*chart
	from    []int32 // the square that each was reached from, or unreached
	cleared []obstacle
	queue   []int32
	waiting [numObstacles][][2]int32  // from and to
	means   [againstForce + 1][]int32 // the keys and boots reached, nearest first
	chips   []int32
	goals   []int32 // the triggers of fights, and the exit
	exit    bool
	sockets bool // one was reached
	pools   int  // that the plan fills
	doors   [4]int
	links   []world.Link
	list    world.List
}

const unreached = -1

// chartOf charts a run, with its plan.
func (p *planning) chartOf(run *play.Run) *chart {
	p.chart, p.links = newChart(run, &p.list), run.World().Links()
	p.from, p.cleared = slices.Grow(p.from[:0], len(p.squares))[:len(p.squares)], slices.Grow(p.cleared[:0], len(p.squares))[:len(p.squares)]
	for i := range p.from {
		p.from[i] = unreached
	}
	for o := range p.waiting {
		p.waiting[o] = p.waiting[o][:0]
	}
	for o := range p.means {
		p.means[o] = p.means[o][:0]
	}
	p.queue, p.chips, p.goals, p.exit, p.doors = p.queue[:0], p.chips[:0], p.goals[:0], false, [4]int{}
	if p.sockets, p.pools = false, 0; !p.contains(p.status.Player) {
		return p.chart
	}
	start := int32(p.index(p.status.Player))
	p.reach(start, start, noObstacle)
	for p.spread(); p.clearObstacle(); p.spread() {
		continue
	}
	p.squares[start].wanted = true
	p.choose(run)
	return p.chart
}

func (p *planning) reach(from, to int32, cleared obstacle) {
	if p.from[to] != unreached {
		return
	}
	p.from[to], p.cleared[to] = from, cleared
	switch k := p.squares[to].ground; {
	case k == world.Exit:
		if !p.exit {
			p.goals, p.exit = append(p.goals, to), true
		}
		return
	case k == world.Socket:
		p.sockets = true
	case isChip(k), k == world.ToggleBomb:
		p.chips = append(p.chips, to)
	case k >= world.KeyRed && k <= world.SuctionBoots:
		p.means[k-world.KeyRed] = append(p.means[k-world.KeyRed], to)
	}
	p.queue = append(p.queue, to)
}

// spread reaches all that can be walked to, and notes the obstacles met.
func (p *planning) spread() {
	for next := 0; next < len(p.queue); next++ { //nolint:intrange // the queue grows
		i := p.queue[next]
		for _, d := range world.Compass() {
			n := int32(p.beside(int(i), d))
			if n < 0 || p.from[n] != unreached {
				continue
			}
			if o := p.obstacleAt(int(n), d); o == noObstacle {
				p.reach(i, n, o)
			} else if o < numObstacles {
				p.waiting[o] = append(p.waiting[o], [2]int32{i, n})
				if o == water {
					p.waiting[pool] = append(p.waiting[pool], [2]int32{i, n})
				}
			}
		}
		if teleport(p.squares[i].ground) && !teleport(p.squares[p.from[i]].ground) {
			for _, other := range p.teleports {
				p.reach(i, other, noObstacle)
			}
		}
	}
	p.queue = p.queue[:0]
}

// obstacleAt tells what is in the way of entering a square, or gives numObstacles if nothing would help.
func (p *planning) obstacleAt(i int, d world.Dir) obstacle {
	s := &p.squares[i]
	o := noObstacle
	switch k := s.ground; {
	case s.block && p.cornered(i):
		return numObstacles
	case k == world.Floor:
	case isDoor(k):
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
	return slices.Contains(p.status.Inventory.Tools[:], world.KeyRed+world.Kind(o))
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
	for _, step := range p.waiting[o] {
		p.reach(step[0], step[1], o)
	}
	p.waiting[o] = p.waiting[o][:0]
}

// choose marks the ways to the exit and to all that those need, and counts their steps.
func (p *planning) choose(run *play.Run) {
	for n, e := range run.Level().Encounters {
		if i := slices.IndexFunc(e.Triggers, func(t world.Pos) bool { return p.contains(t) && p.from[p.index(t)] != unreached }); i >= 0 && !run.Spent(n) {
			p.goals = append(p.goals, int32(p.index(e.Triggers[i])))
		}
	}
	if !p.exit {
		p.lost += 1 + max(p.status.ChipsLeft-len(p.chips), 0)
		p.wantChips()
		// The model may be wrong, so everything that could help is wanted.
		for _, items := range p.means {
			p.goals = append(p.goals, items...)
		}
	}
	// A way round the socket is more often a fault of the plan's than of the level's.
	if p.sockets {
		p.wantChips()
	}
	for _, goal := range p.goals {
		p.fetch(goal)
	}
	p.steps += bridgeSteps * max(p.pools-p.liveBlocks(), 0)
	for colour, doors := range p.doors {
		p.lost += max(doors-int(p.status.Inventory.Keys[colour])-len(p.means[colour]), 0) / 3
	}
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

func (p *planning) wantChips() {
	chips := p.chips[:min(len(p.chips), p.status.ChipsLeft)]
	p.chips = nil
	for _, chip := range chips {
		p.fetch(chip)
	}
	p.chips = chips[:0]
}

func (p *planning) fetch(i int32) {
	p.steps += fetchSteps
	for ; !p.squares[i].wanted; i = p.from[i] {
		p.squares[i].wanted = true
		p.need(p.cleared[i], i)
	}
}

// need counts what it takes to get past an obstacle.
func (p *planning) need(o obstacle, at int32) {
	switch {
	case o < water:
		p.steps += fetchSteps
		if o != door+3 || p.doors[o] == 0 { // a green key lasts
			p.doors[o]++
			if n := p.doors[o] - int(p.status.Inventory.Keys[o]); n > 0 && n <= len(p.means[o]) {
				p.fetch(p.means[o][n-1])
			}
		}
	case o <= againstForce:
		if boots := p.means[o][0]; !p.squares[boots].wanted {
			p.fetch(boots)
		}
	case o == socket:
		p.steps += fetchSteps
		p.wantChips()
	case o == pool, o == bomb:
		if p.steps, p.sinks = p.steps+bridgeSteps, append(p.sinks, at); o == pool {
			p.pools++
		}
	case o == trap:
		p.steps += bridgeSteps
		for _, l := range p.links {
			if p.contains(l.Button) && p.index(l.Target) == int(at) {
				p.sinks = append(p.sinks, int32(p.index(l.Button)))
			}
		}
	}
}
