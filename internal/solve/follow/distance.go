package follow

import (
	"slices"

	"marchingorder/internal/world"
)

// unreachable is the distance, in beats, of a cell from which no way is known.
const unreachable = 1 << 12

// A survey estimates how long it takes to get about a level. It knows only the
// map as drawn, and where the known win went.
type survey struct {
	width int
	into  [][]edge // for each cell
	// Nobody turns on a through cell, so no way goes by one: an edge spans the whole slide.
	through []bool
}

// An edge is a step or a slide.
type edge struct {
	from  int32
	beats uint16
}

func newSurvey(level *world.Level, stops []stop, worn boots) *survey {
	s := &survey{width: level.Width, into: make([][]edge, len(level.Cells)), through: make([]bool, len(level.Cells))}
	ground := newGround(level, stops, worn)
	for p := range level.All() {
		i := s.index(p)
		if !ground.open[i] {
			continue
		}
		s.through[i] = ground.carries(i)
		for _, d := range world.Compass() {
			ground.eachEnd(p, d, func(to world.Pos, beats int) { s.add(p, to, beats) })
		}
	}
	for n, st := range stops {
		if before := stops[max(n-1, 0)]; st.boots == worn && manhattan(before.at, st.at) > 1 {
			s.add(before.at, st.at, max(st.beat-before.beat-st.pause, beatsPerMove))
		}
	}
	return s
}

func (s *survey) add(from, to world.Pos, beats int) {
	s.into[s.index(to)] = append(s.into[s.index(to)], edge{int32(s.index(from)), uint16(min(beats, unreachable))})
}

func (s *survey) index(p world.Pos) int { return p.Y*s.width + p.X }

// distances gives the beats from each cell to a target.
func (s *survey) distances(target world.Pos) []uint16 {
	return s.distancesBy(target, func(_, _ int32) bool { return true })
}

// distancesBy is distances by only some steps. It asks about each that would be the best yet.
func (s *survey) distancesBy(target world.Pos, take func(from, to int32) bool) []uint16 {
	dist := slices.Repeat([]uint16{unreachable}, len(s.into))
	queue := append(make([]int32, 0, len(dist)), int32(s.index(target)))
	dist[queue[0]] = 0
	for next := 0; next < len(queue); next++ {
		to := queue[next]
		for _, e := range s.into[to] {
			if d := dist[to] + e.beats; d < dist[e.from] && take(e.from, to) {
				if dist[e.from] = d; !s.through[e.from] {
					queue = append(queue, e.from)
				}
			}
		}
	}
	return dist
}
