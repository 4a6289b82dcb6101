package c2m

import (
	"marchingorder/internal/format/fault"
	"marchingorder/internal/world"
)

// A mapReader reads the tiles of a map (C2M 4). Past the end it reads zeros,
// which end any cell, and notes that the map was short.
type mapReader struct {
	data  []byte
	short bool
}

func (r *mapReader) next() byte {
	if len(r.data) == 0 {
		r.short = true
		return 0
	}
	b := r.data[0]
	r.data = r.data[1:]
	return b
}

func decodeMap(data []byte, l *world.Level) *fault.Error {
	r := mapReader{data: data}
	l.Width, l.Height = int(r.next()), int(r.next())
	if l.Width == 0 || l.Height == 0 {
		return fault.Malformedf("the map is %d by %d cells", l.Width, l.Height)
	}
	if l.Width*l.Height > len(r.data) {
		return fault.Malformedf("the map has only %d bytes for its %d by %d cells", len(r.data), l.Width, l.Height)
	}
	l.Cells = make([]world.Cell, l.Width*l.Height)
	hasPlayer := false
	for p, cell := range l.All() {
		var layers world.Layers
		err := r.cell(p, &layers)
		if r.short {
			return fault.Malformedf("the map ends at cell %v", p)
		}
		if err != nil {
			return err
		}
		*cell = layers.Cell()
		hasPlayer = hasPlayer || cell[0].Kind.IsPlayer()
	}
	if !hasPlayer {
		return fault.Unsupportedf("the map has no player")
	}
	return nil
}

// cell reads tiles up to and including the terrain.
func (r *mapReader) cell(p world.Pos, layers *world.Layers) *fault.Error {
	for {
		code, modifier := r.code()
		tile := codeTiles[code]
		if code > codeFloor && tile == (world.Tile{}) {
			return fault.Unsupportedf("unknown tile code %02X at cell %v", code, p)
		}
		switch layer := tile.Kind.Layer(); layer {
		case world.TerrainLayer:
			layers[layer] = terrain(code, modifier)
			return nil
		case world.ThinWallLayer:
			mask := byte(tile.Mod)
			if code == codeCover {
				mask = r.next()
			}
			setCover(layers, mask)
		case world.CreatureLayer:
			if layers[layer] != (world.Tile{}) {
				return fault.Unsupportedf("two creatures share cell %v", p)
			}
			tile.Dir = direction(r.next())
			if tile.Kind == world.FrameBlock {
				tile.Mod = uint16(world.Sides(r.next()) & world.AllSides)
			}
			layers[layer] = tile
		default:
			layers[layer] = tile
		}
	}
}

// code reads a tile's code, and the last of the modifiers before it.
func (r *mapReader) code() (code byte, modifier uint32) {
	for code = r.next(); code >= codeModifier8 && code <= codeModifier32; code = r.next() {
		modifier = 0
		for i := range 1 << (code - codeModifier8) {
			modifier |= uint32(r.next()) << (8 * i)
		}
	}
	return code, modifier
}

func direction(b byte) world.Dir { return world.North + world.Dir(b&3) }

func setCover(layers *world.Layers, mask byte) {
	layers[world.ThinWallLayer], layers[world.CanopyLayer] = world.Tile{}, world.Tile{}
	if sides := world.Sides(mask) & world.AllSides; sides != 0 {
		layers[world.ThinWallLayer] = world.Tile{Kind: world.ThinWall, Mod: uint16(sides)}
	}
	if mask&canopyBit != 0 {
		layers[world.CanopyLayer] = world.Tile{Kind: world.Canopy}
	}
}

// terrain gives a terrain tile, with the bits of its modifier that mean something.
func terrain(code byte, modifier uint32) world.Tile {
	tile := codeTiles[code]
	switch {
	case code == codeGate:
		return gate(modifier)
	case code == codeFloor, tile.Kind == world.Letter:
		tile.Mod = uint16(modifier & 0xFF)
	case code == codeCloner, tile.Kind != world.Floor && tile.Kind.Form() == world.Wired:
		tile.Mod = uint16(modifier) & uint16(world.AllSides)
	case tile.Kind == world.CustomFloor, tile.Kind == world.CustomWall:
		tile.Mod = uint16(modifier % 4)
	case tile.Kind == world.Railroad:
		tile.Mod = uint16(modifier)
		return tile.Rails().Tile()
	}
	return tile
}

// gate gives the gate that a modifier names, or else plain floor (C2M 4.8).
func gate(modifier uint32) world.Tile {
	if digit := modifier - firstCounterGate; digit <= 9 {
		return world.Tile{Kind: world.GateCounter, Mod: uint16(digit)}
	}
	for _, g := range gates {
		if modifier&^3 == g.first {
			return world.Tile{Kind: g.kind, Dir: direction(byte(modifier))}
		}
	}
	return world.Tile{}
}
