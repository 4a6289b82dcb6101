package assets

import (
	"embed"
	"image"
)

//go:embed scenery
var scenery embed.FS

// The size of a piece of scenery, in cells.
const (
	SceneryWidth  = 10
	SceneryHeight = 4
)

// Scenery decodes the backdrop of that name, which must be one that tools/atlas paints.
func Scenery(name string) *image.RGBA {
	data, err := scenery.ReadFile("scenery/" + name + ".png")
	if err != nil {
		panic("assets: " + err.Error())
	}
	return decode(data)
}
