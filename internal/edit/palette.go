package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// Palette gives the tiles that every one of the rulesets has, in the catalogue's order.
func Palette(rulesets []world.Ruleset) (tiles []world.TileInfo) {
	for tile := range world.Catalogue() {
		if !slices.ContainsFunc(rulesets, func(r world.Ruleset) bool { return !has(r, tile) }) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// has takes the classic oddities for the DAT codes that are only pictures.
func has(rules world.Ruleset, tile world.TileInfo) bool {
	if !tile.Kind.IsClassic() {
		return rules.Traits().Sequel
	}
	return tile.Group != world.Oddities || rules.Traits().Pictures
}
