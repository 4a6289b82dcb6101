package world

import "fmt"

// ClassicSide is the width and height of every map under MS and Lynx.
const ClassicSide = 32

// A Code is a tile as a DAT file writes it (Formats 1.4), or VoidCode.
type Code uint16

// VoidCode stands where a layer's data ran out.
const VoidCode Code = 0x100

// NumCodes is the size of a table indexed by Code.
const NumCodes = VoidCode + 1

var codeTiles = func() (tiles [NumCodes]Tile) {
	const n, e, s, w = uint16(SideNorth), uint16(SideEast), uint16(SideSouth), uint16(SideWest)
	for code := range tiles {
		tiles[code] = Tile{Kind: Picture, Mod: uint16(code)}
	}
	for code, kind := range map[Code]Kind{
		0x00: Floor, 0x01: Wall, 0x02: Chip, 0x03: Water, 0x04: Fire, 0x05: InvisibleWall,
		0x0A: Block, 0x0B: Dirt, 0x0C: Ice, 0x15: Exit,
		0x16: DoorBlue, 0x17: DoorRed, 0x18: DoorGreen, 0x19: DoorYellow,
		0x1E: BlueWallFake, 0x1F: BlueWallReal, 0x21: Thief, 0x22: Socket,
		0x23: ButtonGreen, 0x24: ButtonRed, 0x25: ToggleWall, 0x26: ToggleFloor,
		0x27: ButtonBrown, 0x28: ButtonBlue, 0x29: Teleport, 0x2A: Bomb, 0x2B: Trap,
		0x2C: AppearingWall, 0x2D: Gravel, 0x2E: PopupWall, 0x2F: Hint,
		0x31: CloneMachine, 0x32: ForceRandom,
		0x64: KeyBlue, 0x65: KeyRed, 0x66: KeyGreen, 0x67: KeyYellow,
		0x68: Flippers, 0x69: FireBoots, 0x6A: Skates, 0x6B: SuctionBoots, VoidCode: Void,
	} {
		tiles[code] = Tile{Kind: kind}
	}
	for code, sides := range map[Code]uint16{0x06: n, 0x07: w, 0x08: s, 0x09: e, 0x30: s | e} {
		tiles[code] = Tile{Kind: ThinWall, Mod: sides}
	}
	for code, sides := range map[Code]uint16{0x1A: n | w, 0x1B: n | e, 0x1C: s | e, 0x1D: s | w} {
		tiles[code] = Tile{Kind: IceCorner, Mod: sides}
	}
	for code, dir := range map[Code]Dir{0x12: North, 0x13: East, 0x0D: South, 0x14: West} {
		tiles[code] = Tile{Kind: Force, Dir: dir}
	}
	for code, kind := range map[Code]Kind{
		0x0E: Block, 0x3C: Swimmer, 0x40: Bug, 0x44: Fireball, 0x48: Ball, 0x4C: Tank, 0x50: Glider,
		0x54: Teeth, 0x58: Walker, 0x5C: Blob, 0x60: Paramecium, 0x6C: Player,
	} {
		for i, dir := range [...]Dir{North, West, South, East} {
			tiles[code+Code(i)] = Tile{Kind: kind, Dir: dir}
		}
	}
	return tiles
}()

// kindCodes lists the codes of each kind, so that finding a tile's code is a short search.
var kindCodes = func() (codes [NumKinds][]Code) {
	for code, t := range codeTiles {
		codes[t.Kind] = append(codes[t.Kind], Code(code))
	}
	return codes
}()

// Tile gives the tile that the code stands for.
func (c Code) Tile() Tile { return codeTiles[c] }

// Code gives the DAT code of t, if it has one. An extra chip is a chip, and a
// clone machine's arrows are only paint.
func (t Tile) Code() (Code, bool) {
	switch t.Kind {
	case ExtraChip:
		t.Kind = Chip
	case CloneMachine:
		t.Mod = 0
	}
	for _, code := range kindCodes[t.Kind] {
		if codeTiles[code] == t {
			return code, true
		}
	}
	return 0, false
}

// A ClassicLevel is a level as MS and Lynx read it, and as a DAT file holds it.
type ClassicLevel struct {
	// Upper and Lower are in reading order. A smaller map is padded with wall.
	Upper, Lower   [ClassicSide * ClassicSide]Code
	Width, Height  int // before padding
	Seconds        int
	Chips          int
	Monsters       []Pos
	Traps, Cloners []Link
}

// Classic gives the level's classic form, or the reason why it has none.
func (l *Level) Classic() (*ClassicLevel, error) {
	if l.Width > ClassicSide || l.Height > ClassicSide {
		return nil, fmt.Errorf("is %d by %d cells, and only Steam goes beyond 32 by 32", l.Width, l.Height)
	}
	c := &ClassicLevel{Width: l.Width, Height: l.Height, Seconds: l.Seconds, Chips: l.Chips(), Monsters: l.MonsterOrder()}
	c.Traps, c.Cloners = l.Wiring()
	if len(l.Cells) < len(c.Upper) {
		wall, _ := Tile{Kind: Wall}.Code()
		for i := range c.Upper {
			c.Upper[i] = wall
		}
	}
	for y := range l.Height {
		for x, row := 0, l.Cells[y*l.Width:][:l.Width]; x < len(row); x++ {
			upper, lower := row[x].quickCode(), Code(0)
			if upper == VoidCode {
				var err error
				if upper, lower, err = l.classicCodes(&row[x]); err != nil {
					return nil, fmt.Errorf("uses %w at %v, which only Steam has", err, Pos{x, y})
				}
			}
			c.Upper[y*ClassicSide+x], c.Lower[y*ClassicSide+x] = upper, lower
		}
	}
	if l.Dialect == SequelDialect {
		if players := l.Find(Player); len(players) > 1 {
			return nil, fmt.Errorf("uses a second player at %v, which only Steam has", players[1])
		}
	}
	return c, nil
}

// plainCodes gives the code of each kind's tile that has no details, or else VoidCode.
var plainCodes = func() (codes [256]Code) {
	for kind := range codes {
		codes[kind] = VoidCode
	}
	for code, t := range codeTiles {
		if t == (Tile{Kind: t.Kind}) {
			codes[t.Kind] = Code(code)
		}
	}
	return codes
}()

// quickCode gives the code of a cell that is one tile with no details, as nearly
// all are. For any other it gives VoidCode.
func (c *Cell) quickCode() Code {
	// Comparing whole words is much quicker than comparing tiles.
	const kindBits = 0xFF
	if c[0].word()&^kindBits|c[1].word()|c[2].word()|c[3].word()|c[4].word()|c[NumLayers-1].word() != 0 {
		return VoidCode
	}
	return plainCodes[c[0].Kind]
}

func (t *Tile) word() uint32 { return uint32(t.Kind) | uint32(t.Dir)<<8 | uint32(t.Mod)<<16 }

// classicCodes gives a cell's two codes, or an error that names what is in the way.
func (l *Level) classicCodes(cell *Cell) (upper, lower Code, err error) {
	top := cell[0]
	if l.Dialect == SequelDialect && top.Kind == Block && cell[1].Kind != CloneMachine {
		top.Dir = NoDir // in a DAT, a block with a facing cannot be pushed (MS 7.2)
	}
	upper, ok := top.Code()
	if !ok {
		return 0, 0, sequelTileError(top)
	}
	depth := cell.Depth()
	if depth == 1 {
		return upper, 0, nil
	}
	if lower, ok = cell[1].Code(); !ok {
		return 0, 0, sequelTileError(cell[1])
	}
	if depth > 2 || l.Dialect == SequelDialect && top.Kind.Layer() != CreatureLayer {
		return 0, 0, fmt.Errorf("the stack %q", cell)
	}
	return upper, lower, nil
}

type sequelTileError Tile

func (e sequelTileError) Error() string {
	t := Tile(e)
	switch {
	case t.Wires()|t.Tunnels() != 0:
		return "wires"
	case t.Kind.IsClassic():
		return t.String()
	}
	return t.Kind.String()
}
