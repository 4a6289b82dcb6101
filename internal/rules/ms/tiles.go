package ms

import "marchingorder/internal/world"

// A code is a tile's number in a DAT file (2.1, 6.2).
type code uint8

// The codes that rules name. That of a creature is the first of four: N, W, S, E.
const (
	floor         code = 0x00
	wall          code = 0x01
	computerChip  code = 0x02
	water         code = 0x03
	fire          code = 0x04
	invisibleWall code = 0x05
	plainBlock    code = 0x0A
	dirt          code = 0x0B
	exit          code = 0x15
	doorBlue      code = 0x16
	doorRed       code = 0x17
	doorGreen     code = 0x18
	doorYellow    code = 0x19
	blueWallFake  code = 0x1E
	blueWallReal  code = 0x1F
	thief         code = 0x21
	socket        code = 0x22
	buttonGreen   code = 0x23
	buttonRed     code = 0x24
	toggleClosed  code = 0x25
	toggleOpen    code = 0x26
	buttonBrown   code = 0x27
	buttonBlue    code = 0x28
	teleport      code = 0x29
	bomb          code = 0x2A
	trap          code = 0x2B
	appearingWall code = 0x2C
	popupWall     code = 0x2E
	hint          code = 0x2F
	cloneMachine  code = 0x31
	forceRandom   code = 0x32
	drownedChip   code = 0x33
	burnedChip    code = 0x34
	swimmingChip  code = 0x3C
	walkingChip   code = 0x6C
	void          code = 0x70 // in no file: it stands where a layer ran out
)

// numCodes is a power of two above every code, so that a remainder needs no bounds check.
const numCodes = 128

// loadedCodes gives the tile that each of a level's codes loads as (2.1).
var loadedCodes = func() (table [world.NumCodes]code) {
	for c := range world.NumCodes {
		switch {
		case c == world.VoidCode:
			table[c] = void
		case c > 0x6F:
			table[c] = wall
		case c >= 0x36 && c <= 0x38:
			table[c] = invisibleWall
		default:
			table[c] = code(c)
		}
	}
	return table
}()

// levelCode gives the code by which a level would name the tile.
func (c code) levelCode() world.Code {
	if c == void {
		return world.VoidCode
	}
	return world.Code(c)
}

// view gives the tile in the vocabulary that all rulesets share.
func (c code) view() world.Tile { return c.levelCode().Tile() }

// A group is a set of the tile groups of 2.1.
type group uint8

const (
	chipTiles group = 1 << iota
	monsterTiles
	cloneBlocks
	items
	iceTiles
	forceFloors
	buttons
	chutes // plain ice and the fixed force floors

	creatureTiles = chipTiles | monsterTiles | cloneBlocks
)

// A class is a column of the entry table (1.4, 6.2).
type class uint8

const (
	chipClass class = iota
	blockClass
	monsterClass
	fireShyClass // bugs and walkers (6.5 step 3)
	numClasses
)

// traits is what else the rules ask of a tile's code. Its Sides are directions of travel.
type traits struct {
	kind   world.Kind
	dir    world.Dir   // of a creature tile or a fixed force floor
	walls  world.Sides // the moves out of a square that it refuses as the lower tile (6.1)
	admits [numClasses]world.Sides
	_      byte // a power of two is quicker to index
}

func (c code) is(g group) bool  { return tileGroups[c]&g != 0 }
func (c code) kind() world.Kind { return tileTraits[c].kind }
func (c code) dir() world.Dir   { return tileTraits[c].dir }

// admits looks a move up in the entry table.
func (c code) admits(mover class, d world.Dir) bool {
	return tileTraits[c].admits[mover%numClasses].Has(d)
}

// deflect turns a direction of travel at an ice corner (2.6).
func (c code) deflect(d world.Dir) world.Dir {
	if c.kind() != world.IceCorner {
		return d
	}
	switch walls := c.view().Sides(); {
	case !walls.Has(d):
		return d
	case walls.Has(d.Right()):
		return d.Left()
	}
	return d.Right()
}

// facing gives a creature's tile, from the code that faces north. A facing of
// none is painted as north (2.5).
func (c code) facing(d world.Dir) code { return c + facingOffsets[d&7] }

// northward undoes facing, for a Chip tile or a monster tile.
func (c code) northward() code { return c &^ 3 }

var facingOffsets = [8]code{world.West: 1, world.South: 2, world.East: 3}

var tileTraits = func() (table [256]traits) {
	for c := range void + 1 {
		t := c.view()
		table[c] = traits{kind: t.Kind, dir: t.Dir, admits: entryRow(t)}
		if t.Kind == world.ThinWall {
			table[c].walls = t.Sides()
		}
	}
	return table
}()

// tileGroups stands apart because it is asked most, and a byte is quicker to reach than a field.
var tileGroups = func() (table [256]group) {
	for c := range void + 1 {
		table[c] = groupOf(c.view())
	}
	return table
}()

func groupOf(t world.Tile) group {
	switch k := t.Kind; {
	case k == world.Player, k == world.Swimmer:
		return chipTiles
	case k.IsClassicMonster():
		return monsterTiles
	case k == world.Block && t.Dir != world.NoDir:
		return cloneBlocks
	case k.IsKey(), k.IsBoots():
		return items
	case k == world.Ice:
		return iceTiles | chutes
	case k == world.IceCorner:
		return iceTiles
	case k == world.Force:
		return forceFloors | chutes
	case k == world.ForceRandom:
		return forceFloors
	case k == world.ButtonGreen, k == world.ButtonRed, k == world.ButtonBrown, k == world.ButtonBlue:
		return buttons
	}
	return 0
}

// entryRow gives a tile's row of the entry table (6.2). Where the table says
// "see 6.3", Chip is admitted here.
func entryRow(t world.Tile) [numClasses]world.Sides {
	type row = [numClasses]world.Sides
	const yes = world.AllSides
	switch t.Kind {
	case world.Floor, world.Water, world.Bomb, world.Ice, world.Force,
		world.ButtonGreen, world.ButtonRed, world.ButtonBrown, world.ButtonBlue,
		world.Teleport, world.Trap, world.Hint, world.ToggleFloor,
		world.KeyBlue, world.KeyRed, world.KeyGreen, world.KeyYellow:
		return row{yes, yes, yes, yes}
	case world.Fire:
		return row{chipClass: yes, blockClass: yes, monsterClass: yes}
	case world.ForceRandom, world.Gravel, world.Exit,
		world.Flippers, world.FireBoots, world.Skates, world.SuctionBoots:
		return row{chipClass: yes, blockClass: yes}
	case world.Chip, world.Dirt, world.Thief, world.PopupWall, world.BlueWallFake,
		world.DoorBlue, world.DoorRed, world.DoorGreen, world.DoorYellow,
		world.Socket, world.BlueWallReal, world.AppearingWall, world.Block:
		return row{chipClass: yes}
	case world.ThinWall, world.IceCorner:
		ways := yes &^ t.Sides().Right().Right() // all but those that cross a wall
		return row{ways, ways, ways, ways}
	case world.Player, world.Swimmer: // 6.4 step 1, 6.5 step 1
		return row{blockClass: yes, monsterClass: yes, fireShyClass: yes}
	}
	return row{}
}
