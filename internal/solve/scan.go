package solve

import (
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A scan guesses a position's changes from its chart, without the engine. That
// costs a twentieth of a flood, and most guesses are never taken up; one that is,
// is then played for real.
type scan struct {
	from    *position
	status  world.Status
	blocks  []bool
	visits  []scanVisit
	queue   []int32
	changes []change
	// whole says that nothing moves or slides, so that a flood would find no more.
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
	s.from, s.status, s.changes, s.whole = p, p.run.Status(), s.changes[:0], !c.anyMonsters
	s.visits = slices.Grow(s.visits[:0], len(c.squares))[:len(c.squares)]
	s.blocks = slices.Grow(s.blocks[:0], len(c.squares))[:len(c.squares)]
	for i := range c.squares {
		s.blocks[i] = c.squares[i].block
	}
	// The chart is from before the latest pushes.
	for q := p; q.parent != nil && q.parent.chart == c; q = q.parent {
		s.blocks[q.pushed[0]], s.blocks[q.pushed[1]] = !s.blocks[q.pushed[0]], !s.blocks[q.pushed[1]]
	}
	if !c.contains(s.status.Player) || !s.firm(c.at(s.status.Player).ground) {
		s.whole = false
		return 1
	}
	s.queue = append(s.queue[:0], int32(c.index(s.status.Player)))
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

func (s *scan) has(boots world.Kind) bool { return slices.Contains(s.status.Inventory.Tools[:], boots) }

// firm reports whether the player simply walks over ground.
func (s *scan) firm(k world.Kind) bool {
	switch k {
	case world.Floor, world.Gravel, world.Hint, world.ToggleFloor, world.BlueWallFake:
		return true
	case world.Water:
		return s.has(world.Flippers)
	case world.Fire:
		return s.has(world.FireBoots)
	case world.Ice, world.IceCorner:
		return s.has(world.Skates)
	case world.Force, world.ForceRandom:
		return s.has(world.SuctionBoots)
	}
	return k.IsClassic() && entering(k) != none
}

func (s *scan) enter(from, to int32, d world.Dir) {
	c, before := s.from.chart, s.visits[from]
	k := c.squares[to].ground
	made := change{cell: c.pos(int(to)), sort: entering(k)}
	switch {
	case s.blocks[to]:
		s.push(from, to, d)
	case k == world.Exit, k == world.Chip, k.IsKey(), k.IsBoots(),
		k == world.Socket && s.status.ChipsLeft == 0, isDoor(k) && s.status.Inventory.Keys[k-world.DoorRed] > 0:
		made.sort = gain
		s.note(made, from, to, d, made.key(k))
	case !s.firm(k):
		closed := k == world.Water || k == world.Fire || k == world.Bomb || k == world.Socket || k == world.ToggleWall || isDoor(k)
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
	if beyond < 0 || s.blocks[beyond] {
		return
	}
	made := change{cell: c.pos(beyond), sort: push, detail: uint8(d.Control())}
	switch k := c.squares[beyond].ground; {
	case k == world.Water, k == world.Bomb:
		made.sort = clearance
	case k == world.Dirt, k == world.Chip, k == world.Socket, k == world.ToggleWall, k == world.PopupWall, k == world.BlueWallFake, isDoor(k):
		return
	}
	s.note(made, from, to, d, made.key(world.Floor)^cellKey(c.pos(int(to)), push)^cellKey(made.cell, push))
}

func (s *scan) note(made change, from, to int32, d world.Dir, key uint64) {
	v := s.visits[from]
	made.guessed, made.marked, made.layout, made.status = true, v.layout != 0, v.layout^key, s.status
	if made.status.Player = s.from.chart.pos(int(to)); s.from.chart.squares[to].ground == world.Chip {
		made.status.ChipsLeft = max(made.status.ChipsLeft-1, 0)
	}
	made.path.moves = make([]move, v.depth)
	for made.path.moves[v.depth-1] = d.Control(); v.depth > 1; v = s.visits[v.before] {
		made.path.moves[v.depth-2] = v.heading.Control()
	}
	s.changes = append(s.changes, made)
}

const (
	mostRetries = 4  // of a step that is refused, as it is while a splash lasts (Lynx 13.2)
	longestRoll = 24 // moves for which a block that slides is watched
)

// tryGuess plays a guessed path, and gives the moves that it really took, or nil if it failed.
func (m *mover) tryGuess(run *play.Run, guess []move, slides bool, list *world.List) []move {
	moves, at := make([]move, 0, len(guess)), run.Status().Player
	for _, what := range guess {
		from := at
		for tries := 0; at == from; tries++ {
			if moves = append(moves, what); tries > mostRetries || !m.play(run, what) {
				return nil
			} else if run.Outcome() == world.Won || run.Fight() != nil {
				return moves
			}
			at = run.Status().Player
		}
	}
	for waits := 0; slides && waits < longestRoll && blockSlides(run, list); waits++ {
		if moves = append(moves, wait); !m.play(run, wait) {
			return nil
		}
	}
	return moves
}

func blockSlides(run *play.Run, list *world.List) bool {
	run.World().List(list)
	moving := func(a world.Actor) bool {
		return a.Tile.Kind.IsBlock() && a.Flags&world.Confined == 0 && (a.Flags&world.Sliding != 0 || a.Remaining > 0)
	}
	return slices.ContainsFunc(list.Entries, moving) || slices.ContainsFunc(list.Slip, moving)
}
