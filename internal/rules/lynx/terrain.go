package lynx

import "marchingorder/internal/world"

// A terrain is a square's tile, by its DAT code.
type terrain uint8

// The terrain that rules name. All other is known by its terrainRule.
const (
	floor         terrain = 0x00
	wall          terrain = 0x01
	water         terrain = 0x03
	invisibleWall terrain = 0x05
	thinWallNorth terrain = 0x06
	thinWallWest  terrain = 0x07
	dirt          terrain = 0x0B
	redButton     terrain = 0x24
	toggleClosed  terrain = 0x25
	toggleOpen    terrain = 0x26
	brownButton   terrain = 0x27
	teleport      terrain = 0x29
	bomb          terrain = 0x2A
	trap          terrain = 0x2B
	popupWall     terrain = 0x2E
	cloneMachine  terrain = 0x31
	randomForce   terrain = 0x32
	void          terrain = 0xFF // no other terrain has this code (4.1)
)

func (t terrain) tile() world.Tile {
	if t == void {
		return world.VoidCode.Tile()
	}
	return world.Code(t).Tile()
}

func (t terrain) toggled() terrain {
	switch t {
	case toggleClosed:
		return toggleOpen
	case toggleOpen:
		return toggleClosed
	}
	return t
}

// A class is a sort of mover that terrain tells apart (1.4).
type class uint8

const (
	monsterClass class = iota // all but fireballs
	fireballClass
	blockClass
	chipClass
	numClasses

	// animationClass has no column in the entry table. It wraps round to that of
	// the monsters, which is how an animation looks for a teleport (13.4).
	animationClass = numClasses + monsterClass
)

// classes is a set of them.
type classes uint8

const (
	onlyChip = 1 << chipClass
	anyone   = 1<<numClasses - 1
)

// entryTable says whom each kind of terrain admits (6.2). What is not listed
// admits nobody. Doors, sockets and the two walls that show themselves have a
// further say in testChip.
var entryTable = [world.NumKinds]classes{
	world.Floor: anyone, world.Water: anyone, world.Bomb: anyone,
	world.Ice: anyone, world.IceCorner: anyone, world.ThinWall: anyone,
	world.Force: anyone, world.ForceRandom: anyone,
	world.ButtonGreen: anyone, world.ButtonRed: anyone, world.ButtonBrown: anyone, world.ButtonBlue: anyone,
	world.Teleport: anyone, world.Trap: anyone, world.ToggleFloor: anyone,
	world.KeyBlue: anyone, world.KeyRed: anyone,

	world.Fire:   onlyChip | 1<<blockClass | 1<<fireballClass,
	world.Gravel: onlyChip | 1<<blockClass,

	world.KeyGreen: onlyChip, world.KeyYellow: onlyChip,
	world.Flippers: onlyChip, world.FireBoots: onlyChip, world.Skates: onlyChip, world.SuctionBoots: onlyChip,
	world.Chip: onlyChip, world.Dirt: onlyChip, world.Thief: onlyChip, world.PopupWall: onlyChip,
	world.Hint: onlyChip, world.Exit: onlyChip, world.BlueWallFake: onlyChip,
	world.DoorBlue: onlyChip, world.DoorRed: onlyChip, world.DoorGreen: onlyChip, world.DoorYellow: onlyChip,
	world.Socket: onlyChip, world.BlueWallReal: onlyChip, world.AppearingWall: onlyChip,
}

// A footing is what terrain does to those who stand on it.
type footing uint8

const (
	firm      footing = iota
	sensitive         // brown buttons and teleports, which act on whatever rests there
	confining         // traps and clone machines
	icy
	forceFloor
)

// A terrainRule is all that the rules ask about one terrain.
type terrainRule struct {
	kind    world.Kind
	footing footing
	force   world.Dir               // of a fixed force floor
	exits   world.Sides             // the directions of travel in which it may be left (6.1)
	entries [numClasses]world.Sides // and entered (6.2)
}

var terrainRules = func() (rules [256]terrainRule) {
	for t := range rules {
		rules[t] = ruleFor(terrain(t).tile())
	}
	return rules
}()

func ruleFor(tile world.Tile) terrainRule {
	var walls world.Sides
	if tile.Kind == world.ThinWall || tile.Kind == world.IceCorner {
		walls = tile.Sides()
	}
	rule := terrainRule{kind: tile.Kind, exits: world.AllSides &^ walls}
	for class := range numClasses {
		if entryTable[tile.Kind]&(1<<class) != 0 {
			rule.entries[class] = rule.exits.Right().Right()
		}
	}
	switch tile.Kind {
	case world.Ice, world.IceCorner:
		rule.footing = icy
	case world.Force, world.ForceRandom:
		rule.footing, rule.force = forceFloor, tile.Dir
		rule.exits &^= tile.Dir.Back().Side()
	case world.ButtonBrown, world.Teleport:
		rule.footing = sensitive
	case world.Trap, world.CloneMachine:
		rule.footing, rule.exits = confining, 0
	}
	return rule
}

// deflect turns a direction of travel that runs into an ice corner's wall (2.2).
func (r *terrainRule) deflect(d world.Dir) world.Dir {
	switch {
	case r.kind != world.IceCorner || r.exits.Has(d):
		return d
	case r.exits.Has(d.Right()):
		return d.Right()
	}
	return d.Left()
}

// footing gives the hold that the terrain at c's position has on c. Chip's
// skates make ice firm, and his suction boots force floors.
func (g *Game) footing(c *creature) footing {
	f := g.ruleAt(c.pos).footing
	if c.class == chipClass &&
		(f == icy && g.inventory.HasBoots(world.Skates) || f == forceFloor && g.inventory.HasBoots(world.SuctionBoots)) {
		return firm
	}
	return f
}

func (f footing) slides() bool { return f >= icy }
