package world

// A Kind is a sort of tile, from either game. Its number is never stored in a
// file; its name is.
type Kind uint8

// Terrain. A comment says what a Tile's Dir or Mod holds for that kind.
const (
	Floor Kind = iota // Mod: wires and tunnels
	Wall
	Water
	Fire
	Dirt
	Gravel
	Ice
	IceCorner // Mod: the two walled sides
	Force     // Dir
	ForceRandom
	Exit
	Socket
	Hint
	DoorRed
	DoorBlue
	DoorYellow
	DoorGreen
	InvisibleWall
	AppearingWall
	BlueWallReal
	BlueWallFake
	PopupWall
	ToggleWall
	ToggleFloor
	Thief
	ButtonGreen
	ButtonBlue
	ButtonRed
	ButtonBrown
	Trap
	CloneMachine // Mod: the sides with an arrow
	Teleport     // Mod: wires
	Picture      // Mod: a DAT code that is only a picture, unused or undefined
	Void         // where a DAT layer ran out (Formats 1.8)

	TrapOpen
	TeleportRed // Mod: wires
	TeleportYellow
	TeleportGreen
	Slime
	Turtle
	Swivel // Mod: the two closed sides
	Transmogrifier
	Railroad  // Mod: see Rails
	SteelWall // Mod: wires
	NoMelinda
	NoChip
	KeyThief
	CustomFloor // Mod: style, 0 to 3
	CustomWall  // Mod: style, 0 to 3
	Letter      // Mod: 28 to 31 are arrows, 32 to 95 ASCII
	GreenWallSolid
	GreenWallFalse
	PurpleWall
	PurpleFloor
	FlameJetOff
	FlameJetOn
	ButtonGrey
	ButtonOrange
	ButtonYellow
	ButtonPink  // Mod: wires
	ButtonBlack // Mod: wires
	SwitchOff   // Mod: wires
	SwitchOn    // Mod: wires
	GateNot     // Dir: the output, as for every gate
	GateAnd
	GateOr
	GateXor
	GateNand
	GateLatch
	GateLatchMirrored
	GateCounter // Mod: the digit

	// Items. The keys are in the order of Inventory.Keys.

	Chip
	Bomb
	KeyRed
	KeyBlue
	KeyYellow
	KeyGreen
	Flippers
	FireBoots
	Skates
	SuctionBoots

	ExtraChip
	ToggleChip
	ToggleBomb
	TimeBonus
	TimePenalty
	Stopwatch
	Flag10
	Flag100
	Flag1000
	FlagDouble
	Dynamite
	Helmet
	HikingBoots
	LightningBolt
	BowlingBall
	RailroadSign
	SteelFoil
	SecretEye
	Bribe
	SpeedBoots
	Hook

	// What lies over items.

	NoSign
	ThinWall // Mod: the walled sides
	Canopy

	// Creatures. Dir is the facing.

	Player
	Swimmer // the picture of a swimming player, which the classic rules treat as a creature
	Block   // a block with a Dir is a DAT clone block
	Bug
	Fireball
	Ball
	Tank
	Glider
	Teeth
	Walker
	Blob
	Paramecium

	Melinda
	MirrorChip
	MirrorMelinda
	IceBlock
	FrameBlock // Mod: the sides with an arrow
	TimidTeeth
	FloorMimic
	YellowTank
	Rover
	Ghost
	Explosion
	Splash
	LitDynamite
	RollingBall

	NumKinds
)

// A Layer is where a kind lies in a cell (Steam 2.1). Higher layers lie on top.
type Layer uint8

// The layers, from the bottom.
const (
	TerrainLayer Layer = iota
	ItemLayer
	SignLayer
	ThinWallLayer
	CanopyLayer
	CreatureLayer
	NumLayers
)

// Layer gives the layer that k belongs to.
func (k Kind) Layer() Layer {
	switch {
	case k < Chip:
		return TerrainLayer
	case k < NoSign:
		return ItemLayer
	case k == NoSign:
		return SignLayer
	case k == ThinWall:
		return ThinWallLayer
	case k == Canopy:
		return CanopyLayer
	}
	return CreatureLayer
}

// IsClassic reports whether the first game has k.
func (k Kind) IsClassic() bool {
	return k <= Void || k >= Chip && k <= SuctionBoots || k == ThinWall || k >= Player && k <= Paramecium
}

// IsClassicMonster reports whether k is one of the first game's nine monsters.
func (k Kind) IsClassicMonster() bool { return k >= Bug && k <= Paramecium }

// IsPlayer reports whether k is a creature that a person steers.
func (k Kind) IsPlayer() bool { return k == Player || k == Melinda }

// IsBlock reports whether k is one of the three blocks.
func (k Kind) IsBlock() bool { return k == Block || k == IceBlock || k == FrameBlock }

// IsIce reports whether k is ice, with a corner or without.
func (k Kind) IsIce() bool { return k == Ice || k == IceCorner }

// IsTeleport reports whether k is a teleport of any colour.
func (k Kind) IsTeleport() bool { return k == Teleport || k >= TeleportRed && k <= TeleportGreen }

// IsSlippery reports whether k carries on whoever enters it without boots.
func (k Kind) IsSlippery() bool { return k.IsIce() || k == Force || k == ForceRandom || k.IsTeleport() }

// IsDoor reports whether k is one of the four doors.
func (k Kind) IsDoor() bool { return k >= DoorRed && k <= DoorGreen }

// IsKey reports whether k is one of the four keys.
func (k Kind) IsKey() bool { return k >= KeyRed && k <= KeyGreen }

// IsBoots reports whether k is one of the first game's four boots.
func (k Kind) IsBoots() bool { return k >= Flippers && k <= SuctionBoots }

// String gives the name that level files use.
func (k Kind) String() string { return kinds[k].Name }

// Form tells what a tile of this kind holds besides its kind.
func (k Kind) Form() Form { return kinds[k].Form }

// A Form says how a kind uses a Tile's Dir and Mod.
type Form uint8

// The forms.
const (
	Plain        Form = iota
	Facing            // Dir
	MayFace           // Dir, or none
	FacingArrows      // Dir, and Mod as Sides
	Arrows            // Mod as Sides, perhaps none
	Walled            // Mod as Sides, at least one
	Corner            // Mod as two adjoining Sides
	Wired             // Mod as Wires, and on floor Tunnels
	Tracked           // Mod as Rails
	Numbered          // Mod as a number
)
