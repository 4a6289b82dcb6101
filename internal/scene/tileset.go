package scene

import (
	"image"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A Tileset is a player's own pictures of the classic tiles. The game's sprites
// stand in for whatever it lacks, so a nil Tileset is the game's own art.
type Tileset struct {
	texture *image.RGBA
	tiles   [world.NumCodes]Rect // empty where it has no picture
}

// Image gives the texture that sprites are cut from. The caller must not change it.
func (t *Tileset) Image() *image.RGBA {
	if t == nil {
		return assets.Atlas()
	}
	return t.texture
}

// find gives the tileset's picture of a tile.
func (t *Tileset) find(tile world.Tile) (Rect, bool) {
	if t == nil {
		return Rect{}, false
	}
	code, ok := tile.Code()
	return t.tiles[code], ok && t.tiles[code] != Rect{}
}

// own draws the player's own picture of a tile, and reports whether there is one.
func (p pen) own(t world.Tile) bool {
	src, ok := p.Tileset.find(t)
	if ok {
		p.out.put(src, p.at, Vec{1, 1})
	}
	return ok
}

// ownGround draws a terrain tile whole, over floor in case it is partly clear.
func (p pen) ownGround(t world.Tile) bool {
	if _, ok := p.Tileset.find(t); !ok {
		return false
	}
	if t.Kind != world.Floor {
		p.own(world.Tile{})
	}
	return p.own(t)
}

// ownThing draws what ownGround has not.
func (p pen) ownThing(t world.Tile) bool {
	if t.Kind.Layer() != world.TerrainLayer {
		return p.own(t)
	}
	_, ok := p.Tileset.find(t)
	if ok && p.Reveal && (t.Kind == world.InvisibleWall || t.Kind == world.AppearingWall || t.Kind == world.BlueWallFake) {
		return false
	}
	return ok
}

func (p pen) ownCreature(t world.Tile, pose Pose) bool {
	if t.Kind == world.Player && pose == Swimming {
		t.Kind = world.Swimmer
	}
	return p.own(t)
}

// ownEnding draws the first game's picture of a win or a death.
func (p pen) ownEnding(cause world.Cause) bool {
	t := world.Tile{Kind: world.Picture}
	switch cause {
	case world.NoCause:
		t.Mod = exitedPicture
	case world.Drowned:
		t.Mod = drownedPicture
	case world.Burned:
		t.Mod = burnedPicture
	case world.Bombed:
		t.Mod = charredPicture
	default:
		t = world.Tile{Kind: world.Player, Dir: world.South}
	}
	return p.own(t)
}
