package scene

import (
	"slices"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// Welcome rings the monsters that a fight has just left in the puzzle, until that
// has run for a moment. It gives the monsters of the puzzle's list: those that
// were on it before, and the newcomers who follow them.
func (s *Stage) Welcome(joined []world.Newcomer) (old, newcomers []world.Actor) {
	const seconds = 2
	for _, a := range s.list.Entries {
		switch kind := a.Tile.Kind; {
		case kind.IsBlock() || kind.IsPlayer() || a.Flags&world.Unseen != 0:
		case slices.ContainsFunc(joined, func(n world.Newcomer) bool { return n.Pos == a.Pos && n.Tile.Kind == kind }):
			newcomers = append(newcomers, a)
		default:
			old = append(old, a)
		}
	}
	s.newcomers, s.welcomeEnds = newcomers, s.status.Ticks+seconds*s.rules.TicksPerSecond()
	return old, newcomers
}

func (s *Stage) drawNewcomers(out *List, alpha float32) {
	for _, a := range s.newcomers {
		if t, ok := s.tracks[a.ID]; ok && s.status.Ticks < s.welcomeEnds {
			s.Look.Ring(out, t.at(alpha))
		}
	}
}

// Ring draws the eye to a cell.
func (k Look) Ring(out *List, at Vec) List {
	p := k.pen(out, at)
	return p.spot(assets.Ring, 0, Vec{0.5, 0.5}, 1.25+0.06*p.swing(1.2)).Tint(RGB(orange))
}
