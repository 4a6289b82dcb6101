package combat

import "marchingorder/internal/world"

// A Ground is what a cell of the level counts as in a fight.
type Ground uint8

// The grounds. A frozen field has only those up to GateShut.
const (
	Wall Ground = iota
	Floor
	Water
	Fire
	Ice
	Button   // green: it works every gate
	GateOpen // a toggle wall
	GateShut
	Bomb
	Force
	Teleport
	Trap
	BrownButton
	RedButton
	BlueButton
	Cloner
	Door // or the socket
	Popup
	Gravel
	Dirt
	Key
	Pickup // a chip or boots
	numGrounds

	// lookThrough is no ground: the tile beneath decides.
	lookThrough
)

// A groundRule says who can be on a ground. What it then does to them is in arrive.go.
type groundRule struct {
	mark   byte // in drawings as text
	admits [numGaits]bool
	// uneasy ground is where the band does not form up; the turtle plants on it only if it is plantable.
	uneasy, plantable bool
	wears             bool // a fight can take it away
}

var (
	anyone      = [numGaits]bool{onFoot: true, prowling: true, pushed: true}
	notMonsters = [numGaits]bool{onFoot: true, pushed: true}
	onlyMembers = [numGaits]bool{onFoot: true}
)

var groundRules = [numGrounds]groundRule{
	Wall:  {mark: '#'},
	Floor: {mark: '.', admits: anyone},
	// Water turns no one away, though nobody walks in by choice.
	Water:       {mark: '~', admits: anyone, uneasy: true, wears: true},
	Fire:        {mark: '&', admits: anyone, uneasy: true},
	Ice:         {mark: '_', admits: anyone},
	Button:      {mark: 't', admits: anyone},
	GateOpen:    {mark: 'd', admits: anyone},
	GateShut:    {mark: 'D'},
	Bomb:        {mark: 'x', admits: anyone, uneasy: true, wears: true},
	Force:       {mark: '%', admits: anyone, uneasy: true, plantable: true},
	Teleport:    {mark: 'Z', admits: anyone, uneasy: true},
	Trap:        {mark: 'U', admits: anyone, uneasy: true, plantable: true},
	BrownButton: {mark: 'u', admits: anyone},
	RedButton:   {mark: 'c', admits: anyone},
	BlueButton:  {mark: 'n', admits: anyone},
	Cloner:      {mark: 'Q'},
	// A door admits nobody: a member with the key turns it into floor first.
	Door:   {mark: '=', wears: true},
	Popup:  {mark: 'P', admits: onlyMembers, uneasy: true, wears: true},
	Gravel: {mark: ',', admits: notMonsters},
	Dirt:   {mark: ':', admits: onlyMembers, uneasy: true, wears: true},
	Key:    {mark: 'k', admits: anyone, uneasy: true, plantable: true, wears: true},
	Pickup: {mark: '$', admits: onlyMembers, uneasy: true, wears: true},
}

// A tileTable says what each kind of tile is in a fight. A kind that it leaves out is Wall.
type tileTable [world.NumKinds]Ground

var tileTables = [world.NumFieldKinds]tileTable{
	world.FrozenField: throughPickups(tileTable{
		world.Floor: Floor, world.Gravel: Floor, world.Dirt: Floor, world.Hint: Floor,
		world.CustomFloor: Floor, world.Letter: Floor, world.Force: Floor, world.ForceRandom: Floor,
		world.ButtonBlue: Floor, world.ButtonRed: Floor, world.ButtonBrown: Floor, world.ButtonGrey: Floor,
		world.ButtonOrange: Floor, world.ButtonYellow: Floor, world.ButtonPink: Floor, world.ButtonBlack: Floor,
		world.Water: Water, world.Fire: Fire, world.Ice: Ice,
		world.ButtonGreen: Button, world.ToggleFloor: GateOpen, world.ToggleWall: GateShut,
	}),
	world.LiveField: {
		world.Floor: Floor, world.Hint: Floor, world.CustomFloor: Floor, world.Letter: Floor,
		world.Water: Water, world.Fire: Fire, world.Bomb: Bomb, world.Gravel: Gravel, world.Dirt: Dirt,
		world.Ice: Ice, world.IceCorner: Ice, world.Force: Force, world.ForceRandom: Force, world.Teleport: Teleport,
		world.ButtonGreen: Button, world.ToggleFloor: GateOpen, world.ToggleWall: GateShut, world.ButtonBlue: BlueButton,
		world.ButtonBrown: BrownButton, world.Trap: Trap, world.TrapOpen: Trap, world.ButtonRed: RedButton, world.CloneMachine: Cloner,
		world.ThinWall: lookThrough, world.PopupWall: Popup, world.Socket: Door,
		world.DoorRed: Door, world.DoorBlue: Door, world.DoorYellow: Door, world.DoorGreen: Door,
		world.KeyRed: Key, world.KeyBlue: Key, world.KeyYellow: Key, world.KeyGreen: Key,
		world.Chip: Pickup, world.Flippers: Pickup, world.FireBoots: Pickup, world.Skates: Pickup, world.SuctionBoots: Pickup,
	},
}

// LiveGround gives what a kind of tile is on a live field.
func LiveGround(kind world.Kind) Ground {
	ground, _, _ := tileTables[world.LiveField].read(world.Stack(world.Tile{Kind: kind}))
	return ground
}

func throughPickups(table tileTable) tileTable {
	for kind := range world.NumKinds {
		if kind.Layer() == world.ItemLayer && kind != world.Bomb && kind != world.ToggleBomb {
			table[kind] = lookThrough
		}
	}
	return table
}

// read gives a cell's ground, the tile that makes it so, and the sides that are walled.
func (table *tileTable) read(stack world.Cell) (ground Ground, tile world.Tile, walled world.Sides) {
	for _, tile = range stack.Tiles() {
		if ground = table[tile.Kind]; ground != Wall && (tile.Kind == world.ThinWall || tile.Kind == world.IceCorner) {
			walled |= tile.Sides()
		}
		if ground != lookThrough {
			return ground, tile, walled
		}
	}
	return Floor, world.Tile{}, walled
}

// terrain is the ground as a fight has left it so far.
type terrain struct {
	ground  [numCells]Ground
	admits  [numGaits]cells
	water   cells
	harmful cells  // fire and bombs
	wear    uint64 // sums up the grounds, in whatever order they changed
}

func (t *terrain) groundAt(c cell) Ground {
	if uint(c) < numCells {
		return t.ground[c]
	}
	return Wall
}

// open gives the cells that are not wall. A gate that has shut on somebody is
// not among them, though it waits: nobody else could enter it in any case.
func (t *terrain) open() *cells { return &t.admits[onFoot] }

func (t *terrain) set(c cell, g Ground) {
	t.wear ^= mix(uint64(c)<<8, uint64(t.ground[c])) ^ mix(uint64(c)<<8, uint64(g))
	t.ground[c] = g
	for gait, admitted := range groundRules[g].admits {
		t.admits[gait].put(c, admitted)
	}
	t.water.put(c, g == Water)
	t.harmful.put(c, g == Fire || g == Bomb)
}

// where gives the cells whose ground passes the test.
func (t *terrain) where(test func(Ground) bool) (found cells) {
	for c, g := range &t.ground {
		if test(g) {
			found.add(cell(c))
		}
	}
	return found
}

func (t *terrain) cellsOf(ground Ground) cells {
	return t.where(func(g Ground) bool { return g == ground })
}
