package ambush

import (
	"slices"

	"marchingorder/internal/world"
)

const (
	// A room is open if so many cells of floor lie within roomRadius steps, of 41 at most.
	roomRadius = 4
	openRoom   = 16

	headStart = 4 // steps from the player's start in which nothing lies in wait
)

// rankSites lists the cells of open rooms, first those that the player is
// likeliest to cross. A room with creatures in it will not be as it was drawn
// when the player gets there, so it is left alone.
func (s *Seeder) rankSites() []world.Pos {
	var sites []world.Pos
	worth := map[world.Pos]int{}
	order, traffic := s.traffic()
	for _, p := range order {
		if room, still := s.room(p); traffic[p] > 0 && *s.level.At(p) == (world.Cell{}) && room >= openRoom && still {
			sites, worth[p] = append(sites, p), min(traffic[p], 8)*4+room+s.roll(12)
		}
	}
	slices.SortStableFunc(sites, func(a, b world.Pos) int { return worth[b] - worth[a] })
	return sites
}

// traffic counts for each cell the chips, keys and exits whose shortest way from
// the start crosses it, as if only walls were in the way.
func (s *Seeder) traffic() (order []world.Pos, traffic map[world.Pos]int) {
	starts := s.level.Find(world.Player, world.Melinda)
	if len(starts) == 0 {
		return nil, nil
	}
	order, before, steps := s.walk(starts[0], world.MaxSide*world.MaxSide, func(cell *world.Cell) bool { return !cell.Has(world.Wall) })
	traffic = map[world.Pos]int{}
	for _, p := range slices.Backward(order) {
		if k := s.level.At(p)[0].Kind; k == world.Chip || k == world.Exit || k.IsKey() {
			traffic[p]++
		}
		traffic[before[p]] += traffic[p]
	}
	return slices.DeleteFunc(order, func(p world.Pos) bool { return steps[p] <= headStart }), traffic
}

// room counts the floor near a cell, and reports whether no creature stands there.
func (s *Seeder) room(p world.Pos) (floor int, still bool) {
	still = true
	near, _, _ := s.walk(p, roomRadius, func(cell *world.Cell) bool {
		still = still && (cell[0].Kind.Layer() != world.CreatureLayer || cell[0].Kind.IsPlayer())
		return isFloor(cell)
	})
	return len(near), still
}

func isFloor(cell *world.Cell) bool {
	k := cell[0].Kind
	return k == world.Floor || k == world.Gravel || k == world.Dirt || k == world.Chip || k == world.Hint || k.IsPlayer()
}

// walk visits cells breadth first, up to so many steps away.
func (s *Seeder) walk(from world.Pos, reach int, open func(*world.Cell) bool) (order []world.Pos, before map[world.Pos]world.Pos, steps map[world.Pos]int) {
	order, before, steps = []world.Pos{from}, map[world.Pos]world.Pos{from: {X: -1}}, map[world.Pos]int{from: 0}
	for i := 0; i < len(order) && steps[order[i]] < reach; i++ {
		for _, d := range world.Compass() {
			p := order[i].Step(d)
			if _, seen := before[p]; !seen && s.level.Contains(p) && open(s.level.At(p)) {
				order, before[p], steps[p] = append(order, p), order[i], steps[order[i]]+1
			}
		}
	}
	return order, before, steps
}

// roomiestWay gives the direction with the longest run of floor.
func (s *Seeder) roomiestWay(from world.Pos) world.Dir {
	best, longest := world.North, 0
	for _, d := range world.Compass() {
		run := 0
		for p := from.Step(d); s.level.Contains(p) && isFloor(s.level.At(p)); p = p.Step(d) {
			run++
		}
		if run > longest {
			best, longest = d, run
		}
	}
	return best
}
