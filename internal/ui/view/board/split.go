package board

import (
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/world"
)

// Halves divides an area between the two views of a split screen: side by side
// if it is wide, and else one above the other.
func Halves(r paint.Rect, gap float32) [world.NumSeats]paint.Rect {
	if r.W > r.H {
		return [...]paint.Rect{r.Column(0, 2, gap), r.Column(1, 2, gap)}
	}
	return [...]paint.Rect{r.Row(0, 2, gap), r.Row(1, 2, gap)}
}

// Player gives the middle of the player whom a single view follows.
func (s *Show) Player(alpha float32) scene.Vec {
	if seat := s.run.Steerable(s.Seat); seat != s.run.Lead() {
		return s.PlayerOf(seat, alpha)
	}
	return s.Stage.Player(alpha)
}

// PlayerOf gives the middle of a seat's player, or of the cell where that was last.
func (s *Show) PlayerOf(seat world.Seat, alpha float32) scene.Vec {
	status := s.run.Seat(seat)
	corner, drawn := s.Stage.Actor(status.ID, alpha)
	if !drawn {
		corner = scene.At(status.Player)
	}
	return corner.Add(scene.Vec{X: 0.5, Y: 0.5})
}

// FollowSeat is Follow, for one view of a split screen. The two take turns with the Show.
func (s *Show) FollowSeat(seat world.Seat, r paint.Rect, cells int, alpha float32) {
	s.Rect, s.Cell, s.Center = r, min(r.W, r.H)/float32(cells), s.PlayerOf(seat, alpha)
	s.Confine(s.run.World().Size())
}
