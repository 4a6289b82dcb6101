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

// IsKey reports whether k is one of the four keys.
func (k Kind) IsKey() bool { return k >= KeyRed && k <= KeyGreen }

// IsBoots reports whether k is one of the first game's four boots.
func (k Kind) IsBoots() bool { return k >= Flippers && k <= SuctionBoots }

// String gives the name that level files use.
func (k Kind) String() string { return kinds[k].name }

// Form tells what a tile of this kind holds besides its kind.
func (k Kind) Form() Form { return kinds[k].form }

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

var kinds = [NumKinds]struct {
	name string
	form Form
}{
	Floor:             {"floor", Wired},
	Wall:              {"wall", Plain},
	Water:             {"water", Plain},
	Fire:              {"fire", Plain},
	Dirt:              {"dirt", Plain},
	Gravel:            {"gravel", Plain},
	Ice:               {"ice", Plain},
	IceCorner:         {"ice-corner", Corner},
	Force:             {"force", Facing},
	ForceRandom:       {"force-random", Plain},
	Exit:              {"exit", Plain},
	Socket:            {"socket", Plain},
	Hint:              {"hint", Plain},
	DoorRed:           {"door-red", Plain},
	DoorBlue:          {"door-blue", Plain},
	DoorYellow:        {"door-yellow", Plain},
	DoorGreen:         {"door-green", Plain},
	InvisibleWall:     {"invisible-wall", Plain},
	AppearingWall:     {"appearing-wall", Plain},
	BlueWallReal:      {"blue-wall-real", Plain},
	BlueWallFake:      {"blue-wall-fake", Plain},
	PopupWall:         {"popup-wall", Plain},
	ToggleWall:        {"toggle-wall", Plain},
	ToggleFloor:       {"toggle-floor", Plain},
	Thief:             {"thief", Plain},
	ButtonGreen:       {"button-green", Plain},
	ButtonBlue:        {"button-blue", Plain},
	ButtonRed:         {"button-red", Plain},
	ButtonBrown:       {"button-brown", Plain},
	Trap:              {"trap", Plain},
	CloneMachine:      {"clone-machine", Arrows},
	Teleport:          {"teleport", Wired},
	Picture:           {"picture", Numbered},
	Void:              {"void", Plain},
	TrapOpen:          {"trap-open", Plain},
	TeleportRed:       {"teleport-red", Wired},
	TeleportYellow:    {"teleport-yellow", Plain},
	TeleportGreen:     {"teleport-green", Plain},
	Slime:             {"slime", Plain},
	Turtle:            {"turtle", Plain},
	Swivel:            {"swivel", Corner},
	Transmogrifier:    {"transmogrifier", Wired},
	Railroad:          {"railroad", Tracked},
	SteelWall:         {"steel-wall", Wired},
	NoMelinda:         {"no-melinda", Plain},
	NoChip:            {"no-chip", Plain},
	KeyThief:          {"key-thief", Plain},
	CustomFloor:       {"custom-floor", Numbered},
	CustomWall:        {"custom-wall", Numbered},
	Letter:            {"letter", Numbered},
	GreenWallSolid:    {"green-wall-solid", Plain},
	GreenWallFalse:    {"green-wall-false", Plain},
	PurpleWall:        {"purple-wall", Plain},
	PurpleFloor:       {"purple-floor", Plain},
	FlameJetOff:       {"flame-jet-off", Plain},
	FlameJetOn:        {"flame-jet-on", Plain},
	ButtonGrey:        {"button-grey", Plain},
	ButtonOrange:      {"button-orange", Plain},
	ButtonYellow:      {"button-yellow", Plain},
	ButtonPink:        {"button-pink", Wired},
	ButtonBlack:       {"button-black", Wired},
	SwitchOff:         {"switch-off", Wired},
	SwitchOn:          {"switch-on", Wired},
	GateNot:           {"gate-not", Facing},
	GateAnd:           {"gate-and", Facing},
	GateOr:            {"gate-or", Facing},
	GateXor:           {"gate-xor", Facing},
	GateNand:          {"gate-nand", Facing},
	GateLatch:         {"gate-latch", Facing},
	GateLatchMirrored: {"gate-latch-mirrored", Facing},
	GateCounter:       {"gate-counter", Numbered},
	Chip:              {"chip", Plain},
	Bomb:              {"bomb", Plain},
	KeyRed:            {"key-red", Plain},
	KeyBlue:           {"key-blue", Plain},
	KeyYellow:         {"key-yellow", Plain},
	KeyGreen:          {"key-green", Plain},
	Flippers:          {"flippers", Plain},
	FireBoots:         {"fire-boots", Plain},
	Skates:            {"skates", Plain},
	SuctionBoots:      {"suction-boots", Plain},
	ExtraChip:         {"extra-chip", Plain},
	ToggleChip:        {"toggle-chip", Plain},
	ToggleBomb:        {"toggle-bomb", Plain},
	TimeBonus:         {"time-bonus", Plain},
	TimePenalty:       {"time-penalty", Plain},
	Stopwatch:         {"stopwatch", Plain},
	Flag10:            {"flag-10", Plain},
	Flag100:           {"flag-100", Plain},
	Flag1000:          {"flag-1000", Plain},
	FlagDouble:        {"flag-double", Plain},
	Dynamite:          {"dynamite", Plain},
	Helmet:            {"helmet", Plain},
	HikingBoots:       {"hiking-boots", Plain},
	LightningBolt:     {"lightning-bolt", Plain},
	BowlingBall:       {"bowling-ball", Plain},
	RailroadSign:      {"railroad-sign", Plain},
	SteelFoil:         {"steel-foil", Plain},
	SecretEye:         {"secret-eye", Plain},
	Bribe:             {"bribe", Plain},
	SpeedBoots:        {"speed-boots", Plain},
	Hook:              {"hook", Plain},
	NoSign:            {"no-sign", Plain},
	ThinWall:          {"thin-wall", Walled},
	Canopy:            {"canopy", Plain},
	Player:            {"player", Facing},
	Swimmer:           {"swimmer", Facing},
	Block:             {"block", MayFace},
	Bug:               {"bug", Facing},
	Fireball:          {"fireball", Facing},
	Ball:              {"ball", Facing},
	Tank:              {"tank", Facing},
	Glider:            {"glider", Facing},
	Teeth:             {"teeth", Facing},
	Walker:            {"walker", Facing},
	Blob:              {"blob", Facing},
	Paramecium:        {"paramecium", Facing},
	Melinda:           {"melinda", Facing},
	MirrorChip:        {"mirror-chip", Facing},
	MirrorMelinda:     {"mirror-melinda", Facing},
	IceBlock:          {"ice-block", Facing},
	FrameBlock:        {"frame-block", FacingArrows},
	TimidTeeth:        {"timid-teeth", Facing},
	FloorMimic:        {"floor-mimic", Facing},
	YellowTank:        {"yellow-tank", Facing},
	Rover:             {"rover", Facing},
	Ghost:             {"ghost", Facing},
	Explosion:         {"explosion", MayFace},
	Splash:            {"splash", MayFace},
	LitDynamite:       {"lit-dynamite", MayFace},
	RollingBall:       {"rolling-ball", Facing},
}
