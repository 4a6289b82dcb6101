package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// Surround draws dark masonry wherever the view goes beyond the map's edge,
// which stops everything as a wall does.
func (s *Stage) Surround(out *List, view Rect) {
	const shade = 0x8c8496
	width, height := s.world.Size()
	solid := patch{{true, true, true}, {true, true, true}, {true, true, true}}
	look, start := Look{Theme: s.Look.Theme}, len(*out)
	for y := floor(view.Min.Y); float32(y) < view.Max.Y; y++ {
		for x := floor(view.Min.X); float32(x) < view.Max.X; x++ {
			if x < 0 || y < 0 || x >= width || y >= height {
				look.pen(out, At(world.Pos{X: x, Y: y})).wall(assets.Wall, solid, look.Theme.Wall())
			}
		}
	}
	(*out)[start:].Tint(RGB(shade))
}
