package scene

import (
	"image"

	"marchingorder/assets"
)

// Icon paints the game's icon, so many pixels square.
func Icon(pixels int) *image.RGBA {
	const cells = 3
	var sprites List
	sprites.Add(assets.Icon, 0, Vec{})
	s := &sprites[0]
	s.Pos, s.Across, s.Down = s.Pos.Mul(1.0/cells), s.Across.Mul(1.0/cells), s.Down.Mul(1.0/cells)
	return Paint(sprites, nil, Whole(1, 1), pixels)
}
