package solve

import (
	"slices"

	"marchingorder/internal/world"
)

// far is the distance to what cannot be reached.
const far = 250

// spareSink is how much further a sink seems if the plan does not want it.
const spareSink = 25

// goalDistance gives how far the player is, at a cell, from something that the plan fetches.
func (c *chart) goalDistance(p world.Pos) int {
	if c.toGoal == nil {
		c.toGoal = slices.Repeat([]uint8{far}, len(c.squares))
		for i, s := range c.squares {
			if k := s.ground; s.wanted && (k == world.Exit || isChip(k) || k.IsKey() || k.IsBoots()) {
				c.toGoal[i] = 0
			}
		}
		c.spreadBack(c.toGoal, c.walkToll)
	}
	return int(c.toGoal[c.index(p)])
}

// useDistance gives how many pushes a block is, at a cell, from being of use.
func (c *chart) useDistance(p world.Pos) int {
	if c.toUse == nil {
		c.toUse = slices.Repeat([]uint8{far}, len(c.squares))
		for i, s := range c.squares {
			if k := s.ground; k == world.Water || k == world.Bomb || k == world.ButtonBrown && !s.block {
				c.toUse[i] = spareSink
			}
		}
		for _, i := range c.sinks {
			c.toUse[i] = 0
		}
		c.spreadBack(c.toUse, c.pushToll)
	}
	return int(c.toUse[c.index(p)])
}

func (c *chart) walkToll(from int, _ world.Dir) uint8 {
	s, inventory := &c.squares[from], &c.status.Inventory
	switch k := s.ground; {
	case k == world.Bomb, k == world.Socket && c.status.ChipsLeft > 0, k.IsDoor() && inventory.Keys[k-world.DoorRed] == 0,
		k == world.Water && !c.wears(world.Flippers),
		k == world.Fire && !c.wears(world.FireBoots):
		return far
	case k == world.Trap:
		return spareSink
	}
	return 1
}

// pushToll is the cost of pushing a block off a square in a direction.
func (c *chart) pushToll(from int, d world.Dir) uint8 {
	switch s := &c.squares[from]; {
	case s.ground == world.Water, s.ground == world.Bomb, s.ground == world.PopupWall, s.ground == world.Exit, s.arrow == d.Back():
		return far
	case s.ground.IsSlippery(), s.ground == world.CloneMachine:
		return 1
	}
	behind := c.beside(from, d.Back())
	if behind < 0 {
		return far
	}
	if k := c.squares[behind].ground; k == world.Water || k == world.Bomb || k == world.Fire {
		return 8
	}
	return 1
}

// spreadBack lowers each square's distance to a neighbour's plus the toll of going there.
func (c *chart) spreadBack(dist []uint8, toll func(from int, d world.Dir) uint8) {
	queue := make([]int32, 0, len(dist))
	for i, d := range dist {
		if d < far {
			queue = append(queue, int32(i))
		}
	}
	lower := func(from, distance int) {
		if distance < int(dist[from]) {
			dist[from], queue = uint8(distance), append(queue, int32(from))
		}
	}
	for next := 0; next < len(queue); next++ { //nolint:intrange // the queue grows
		to := int(queue[next])
		for _, d := range world.Compass() {
			if from := c.beside(to, d); from >= 0 && dist[from] > dist[to] {
				lower(from, int(dist[to])+int(toll(from, d.Back())))
			}
		}
		if c.squares[to].ground.IsTeleport() {
			for _, from := range c.teleports {
				lower(int(from), int(dist[to])+1)
			}
		}
	}
}
