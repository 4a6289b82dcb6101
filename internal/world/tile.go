package world

// A Tile is one thing in a cell. The zero Tile is plain floor.
type Tile struct {
	Kind Kind
	Dir  Dir
	Mod  uint16 // its meaning is given beside the Kind
}

// Sides gives the walled sides of a corner, swivel or thin wall, or the arrows
// of a frame block or clone machine.
func (t Tile) Sides() Sides { return Sides(t.Mod) & AllSides }

// Wires gives the sides on which the tile carries wire.
func (t Tile) Wires() Sides {
	if t.Kind.Form() != Wired {
		return 0
	}
	return t.Sides()
}

// Tunnels gives the sides on which a floor's wire goes underground (C2M 4.6).
func (t Tile) Tunnels() Sides {
	if t.Kind != Floor {
		return 0
	}
	return Sides(t.Mod>>4) & AllSides
}

// A Track is one of a railroad's six lines, numbered as in C2M 4.7.
type Track uint8

// The tracks, named after the sides that they join.
const (
	TrackNE Track = iota
	TrackSE
	TrackSW
	TrackNW
	TrackEW
	TrackNS
	NumTracks
)

func (t Track) String() string { return "NESESWNWEWNS"[2*t : 2*t+2] }

// Ends gives the two sides that the track joins.
func (t Track) Ends() Sides {
	return [NumTracks]Sides{
		SideNorth | SideEast, SideSouth | SideEast, SideSouth | SideWest,
		SideNorth | SideWest, SideEast | SideWest, SideNorth | SideSouth,
	}[t]
}

// Rails is the state of a railroad.
type Rails struct {
	Tracks   uint8 // bit n is set if Track n is present
	Points   bool
	Selected Track // with Points; it need not be present
	Entry    Dir   // the way it was last entered (Steam 34.1)
}

// Has reports whether track t is present.
func (r Rails) Has(t Track) bool { return r.Tracks>>t&1 != 0 }

// Rails unpacks a railroad's Mod, which is laid out as in C2M 4.7.
func (t Tile) Rails() Rails {
	return Rails{
		Tracks:   uint8(t.Mod & 0x3F),
		Points:   t.Mod&0x40 != 0,
		Selected: Track(t.Mod>>8&0xF) % NumTracks,
		Entry:    North + Dir(t.Mod>>12&3),
	}
}

// Tile packs r as a railroad tile. An Entry of NoDir counts as north.
func (r Rails) Tile() Tile {
	mod := uint16(r.Tracks&0x3F) | uint16(max(r.Entry, North)-North)<<12
	if r.Points {
		mod |= 0x40 | uint16(r.Selected)<<8
	}
	return Tile{Kind: Railroad, Mod: mod}
}

// A Cell is a stack of tiles, top first, with plain floor below the last. The
// zero Cell is bare floor.
//
// A sequel level keeps its stacks in Layer order. A classic level may bury
// anything under anything, floor included, two deep.
type Cell [NumLayers]Tile

// Stack makes a cell of the given tiles, top first.
func Stack(tiles ...Tile) Cell {
	var c Cell
	copy(c[:], tiles)
	return c
}

// Depth counts the tiles down to the last that is not plain floor. It is at least 1.
func (c *Cell) Depth() int {
	n := len(c)
	for n > 1 && c[n-1] == (Tile{}) {
		n--
	}
	return n
}

// Tiles gives the stack without the plain floor at its bottom.
func (c *Cell) Tiles() []Tile { return c[:c.Depth()] }

// Has reports whether a tile of kind k is among Tiles.
func (c *Cell) Has(k Kind) bool {
	for _, t := range c.Tiles() {
		if t.Kind == k {
			return true
		}
	}
	return false
}

// Layers is a cell sorted by Layer. Above the terrain, the zero Tile means nothing.
type Layers [NumLayers]Tile

// Cell stacks the layers.
func (l Layers) Cell() Cell {
	var c Cell
	n := 0
	for layer := int(NumLayers) - 1; layer >= 0; layer-- {
		if l[layer] != (Tile{}) {
			c[n] = l[layer]
			n++
		}
	}
	return c
}

// Layers sorts the stack by layer. A tile whose layer is not below that of the
// tile above it is buried (C2M 13.4), and is left out with all beneath it; but
// thin walls combine, and may lie under an item.
func (c *Cell) Layers() (layers Layers, buried bool) {
	above := NumLayers
	for _, t := range c.Tiles() {
		layer := t.Kind.Layer()
		switch {
		case layer == ThinWallLayer && above != TerrainLayer:
			t.Mod |= layers[layer].Mod
		case layer >= above:
			return layers, true
		}
		layers[layer] = t
		above = min(above, layer)
	}
	return layers, false
}
