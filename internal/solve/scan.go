package solve

import (
	"slices"

	"marchingorder/internal/world"
)

// A scan guesses a position's changes from its chart, without the engine. That
// costs a twentieth of a flood, and most guesses are never taken up; one that is,
// is then played for real.
type scan struct {
	from     *position
	pushable []int32 // the blocks that could be hauled
	visits   []scanVisit
	queue    []int32
	changes  []change
	// whole says that nothing moves, slides or springs a fight, so that a flood would find no more.
	whole bool
}

type scanVisit struct {
	before  int32
	depth   int32 // 0 if it has not been reached
	heading world.Dir
	layout  uint64 // of the slight changes on the way
}

func (s *scan) run(p *position) (nodes int) {
	c := p.chart
	s.from, s.changes, s.whole = p, s.changes[:0], !c.anyMonsters && len(p.run.Level().Encounters) == 0
	s.visits = slices.Grow(s.visits[:0], len(c.squares))[:len(c.squares)]
	s.pushable = s.pushable[:0]
	if !c.contains(c.status.Player) || !c.firm(c.at(c.status.Player).ground) {
		s.whole = false
		return 1
	}
	s.queue = append(s.queue[:0], int32(c.index(c.status.Player)))
	s.visits[s.queue[0]] = scanVisit{depth: 1}
	for next := 0; next < len(s.queue); next++ { //nolint:intrange // the queue grows
		for _, d := range world.Compass() {
			if to := c.beside(int(s.queue[next]), d); to >= 0 && s.visits[to].depth == 0 {
				s.enter(s.queue[next], int32(to), d)
			}
		}
	}
	for _, i := range s.queue {
		s.visits[i].depth = 0
	}
	return 2 + len(s.queue)/32 + len(s.changes)/4
}

func (c *chart) wears(boots world.Kind) bool {
	return slices.Contains(c.status.Inventory.Tools[:], boots)
}

// firm reports whether the player simply walks over ground.
func (c *chart) firm(k world.Kind) bool {
	switch k {
	case world.Floor, world.Gravel, world.Hint, world.ToggleFloor, world.BlueWallFake:
		return true
	case world.Water:
		return c.wears(world.Flippers)
	case world.Fire:
		return c.wears(world.FireBoots)
	case world.Ice, world.IceCorner:
		return c.wears(world.Skates)
	case world.Force, world.ForceRandom:
		return c.wears(world.SuctionBoots)
	}
	return k.IsClassic() && entering(k) != none
}

func (s *scan) enter(from, to int32, d world.Dir) {
	c, before := s.from.chart, s.visits[from]
	k := c.squares[to].ground
	made := change{cell: c.pos(int(to)), sort: entering(k)}
	switch {
	case c.squares[to].block:
		s.push(from, to, d)
	case k == world.Exit, k == world.Chip, k.IsKey(), k.IsBoots(),
		k == world.Socket && c.status.ChipsLeft == 0, k.IsDoor() && c.status.Inventory.Keys[k-world.DoorRed] > 0:
		made.sort = gain
		s.note(made, from, to, d, made.key(k))
	case !c.firm(k):
		closed := k == world.Water || k == world.Fire || k == world.Bomb || k == world.Socket || k == world.ToggleWall || k.IsDoor()
		s.whole = s.whole && closed
	case made.sort == shift:
		s.note(made, from, to, d, made.key(k))
	default:
		if made.sort == slight && before.layout == 0 && k != world.ButtonBrown {
			s.note(made, from, to, d, made.key(k))
		}
		// One way through these is not as good as another.
		s.whole = s.whole && (made.sort == none || k == world.Dirt)
		s.visits[to], s.queue = scanVisit{from, before.depth + 1, d, before.layout ^ made.key(k)}, append(s.queue, to)
	}
}

func (s *scan) push(from, to int32, d world.Dir) {
	c := s.from.chart
	beyond := c.beside(int(to), d)
	if beyond < 0 || c.squares[beyond].block {
		return
	}
	made := change{cell: c.pos(beyond), sort: push, detail: uint8(d.Control())}
	switch k := c.squares[beyond].ground; {
	case k == world.Water, k == world.Bomb:
		made.sort = clearance
	case k == world.ToggleWall, stopsBlocks(k):
		return
	}
	if !slices.Contains(s.pushable, to) {
		s.pushable = append(s.pushable, to)
	}
	s.note(made, from, to, d, made.key(world.Floor)^cellKey(c.pos(int(to)), push)^cellKey(made.cell, push))
}

func (s *scan) note(made change, from, to int32, d world.Dir, key uint64) {
	v := s.visits[from]
	made.guessed, made.marked, made.layout, made.status = true, v.layout != 0, v.layout^key, s.from.chart.status
	if made.status.Player = s.from.chart.pos(int(to)); s.from.chart.squares[to].ground == world.Chip {
		made.status.ChipsLeft = max(made.status.ChipsLeft-1, 0)
	}
	made.path.moves = make([]move, v.depth)
	for made.path.moves[v.depth-1] = d.Control(); v.depth > 1; v = s.visits[v.before] {
		made.path.moves[v.depth-2] = v.heading.Control()
	}
	s.changes = append(s.changes, made)
}
