package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A Newcomer is a monster that a fight has left in the puzzle.
type Newcomer struct {
	Pos   world.Pos
	Place int // on the puzzle's list, from 1
	id    int
}

// Welcome points out the monsters that a fight has just left on those cells,
// with their places on the list, until the puzzle has run for a second or two.
func (s *Stage) Welcome(joined []world.Newcomer) []Newcomer {
	const seconds = 2
	s.newcomers, s.welcomeEnds = nil, s.status.Ticks+seconds*s.rules.TicksPerSecond()
	for _, a := range s.list.Entries {
		if slices.ContainsFunc(joined, func(n world.Newcomer) bool { return n.Pos == a.Pos && n.Tile.Kind == a.Tile.Kind }) && !a.Tile.Kind.IsBlock() {
			s.newcomers = append(s.newcomers, Newcomer{Pos: a.Pos, Place: a.Slot + 1, id: a.ID})
		}
	}
	return s.newcomers
}

func (s *Stage) drawNewcomers(out *List, alpha float32) {
	for _, n := range s.newcomers {
		if t, ok := s.tracks[n.id]; ok && s.status.Ticks < s.welcomeEnds {
			s.Look.Newcomer(out, n.Place, t.at(alpha))
		}
	}
}

// Newcomer rings the monster in a cell, and shows its place on the puzzle's list.
func (k Look) Newcomer(out *List, place int, at Vec) List {
	p := k.pen(out, at)
	start := p.mark()
	p.spot(assets.Ring, 0, Vec{0.5, 0.5}, 1.25+0.06*p.swing(1.2)).Tint(RGB(orange))
	out.Badge(place, at.Add(Vec{0.08, 0.08}), 0.46, RGB(foeRed))
	return p.since(start)
}
