package scene

import (
	"math/bits"

	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A picture is a frame of art.
type picture struct {
	art   assets.Art
	frame int
}

// pictures gives the main sprite of each kind that has just one.
var pictures = [world.NumKinds]picture{
	world.Socket:       {art: assets.Socket},
	world.Hint:         {art: assets.Hint},
	world.Exit:         {art: assets.Exit},
	world.DoorRed:      {assets.Door, 0},
	world.DoorBlue:     {assets.Door, 1},
	world.DoorYellow:   {assets.Door, 2},
	world.DoorGreen:    {assets.Door, 3},
	world.BlueWallReal: {art: assets.BlueWall},
	world.BlueWallFake: {art: assets.BlueWall},
	world.ToggleWall:   {art: assets.ToggleWall},
	world.ToggleFloor:  {art: assets.ToggleFloor},
	world.Thief:        {art: assets.Thief},
	world.ButtonGreen:  {art: assets.ButtonGreen},
	world.ButtonBlue:   {art: assets.ButtonBlue},
	world.ButtonRed:    {art: assets.ButtonRed},
	world.ButtonBrown:  {art: assets.ButtonBrown},
	world.Trap:         {assets.Trap, 0},
	world.TrapOpen:     {assets.Trap, 1},
	world.CloneMachine: {art: assets.CloneMachine},
	world.Teleport:     {art: assets.Teleport},
	world.Void:         {art: assets.Void},

	world.Chip:         {art: assets.Chip},
	world.Bomb:         {art: assets.Bomb},
	world.KeyRed:       {assets.Key, 0},
	world.KeyBlue:      {assets.Key, 1},
	world.KeyYellow:    {assets.Key, 2},
	world.KeyGreen:     {assets.Key, 3},
	world.Flippers:     {art: assets.Flippers},
	world.FireBoots:    {art: assets.FireBoots},
	world.Skates:       {art: assets.Skates},
	world.SuctionBoots: {art: assets.SuctionBoots},

	world.TeleportRed:    {art: assets.TeleportRed},
	world.TeleportYellow: {art: assets.TeleportYellow},
	world.TeleportGreen:  {art: assets.TeleportGreen},
	world.Turtle:         {art: assets.Turtle},
	world.Transmogrifier: {art: assets.Transmogrifier},
	world.NoMelinda:      {art: assets.NoMelinda},
	world.NoChip:         {art: assets.NoChip},
	world.KeyThief:       {art: assets.KeyThief},
	world.PurpleWall:     {art: assets.PurpleWall},
	world.PurpleFloor:    {art: assets.PurpleFloor},
	world.ButtonGrey:     {art: assets.ButtonGrey},
	world.ButtonOrange:   {art: assets.ButtonOrange},
	world.ButtonYellow:   {art: assets.ButtonYellow},
	world.ButtonPink:     {art: assets.ButtonPink},
	world.ButtonBlack:    {art: assets.ButtonBlack},
	world.GreenWallSolid: {art: assets.GreenWall},
	world.GreenWallFalse: {art: assets.GreenWall},
	world.FlameJetOff:    {art: assets.FlameJet},
	world.FlameJetOn:     {art: assets.FlameJet},
	world.SwitchOff:      {assets.Switch, 0},
	world.SwitchOn:       {assets.Switch, 1},

	world.ExtraChip:     {art: assets.Chip},
	world.Flag10:        {assets.Flag, 0},
	world.Flag100:       {assets.Flag, 1},
	world.Flag1000:      {assets.Flag, 2},
	world.FlagDouble:    {assets.Flag, 3},
	world.ToggleChip:    {art: assets.ToggleChip},
	world.ToggleBomb:    {art: assets.ToggleBomb},
	world.TimeBonus:     {art: assets.TimeBonus},
	world.TimePenalty:   {art: assets.TimePenalty},
	world.Stopwatch:     {art: assets.Stopwatch},
	world.Dynamite:      {art: assets.Dynamite},
	world.Helmet:        {art: assets.Helmet},
	world.HikingBoots:   {art: assets.HikingBoots},
	world.LightningBolt: {art: assets.LightningBolt},
	world.BowlingBall:   {art: assets.BowlingBall},
	world.RailroadSign:  {art: assets.RailroadSign},
	world.SteelFoil:     {art: assets.SteelFoil},
	world.SecretEye:     {art: assets.SecretEye},
	world.Bribe:         {art: assets.Bribe},
	world.SpeedBoots:    {art: assets.SpeedBoots},
	world.Hook:          {art: assets.Hook},
	world.NoSign:        {art: assets.NoSign},
	world.Canopy:        {art: assets.Canopy},

	world.Block:      {art: assets.Block},
	world.IceBlock:   {art: assets.IceBlock},
	world.FrameBlock: {art: assets.FrameBlock},
}

func (p pen) picture(k world.Kind) List { return p.add(pictures[k].art, pictures[k].frame) }

// plainly draws an item with no shadow or glitter.
func (p pen) plainly(k world.Kind) List {
	start := p.mark()
	if k.Layer() == world.ItemLayer && !p.own(world.Tile{Kind: k}) {
		p.picture(k)
	}
	return p.since(start)
}

// thing draws all of a tile but its ground.
func (p pen) thing(t world.Tile, in setting) {
	switch layer := t.Kind.Layer(); {
	case layer == world.CreatureLayer:
		p.creature(t, in, action{})
	case p.ownThing(t):
	case layer == world.TerrainLayer:
		p.fixture(t)
	case layer == world.ItemLayer:
		p.item(t.Kind)
	case layer == world.ThinWallLayer:
		for i, side := range world.Compass() {
			if t.Sides().Has(side) {
				p.add(assets.ThinWall, i).Tint(p.Theme.Wall())
			}
		}
	case layer == world.CanopyLayer && p.Reveal:
		p.picture(t.Kind).Fade(0.4)
	default:
		p.picture(t.Kind)
	}
}

func (p pen) item(k world.Kind) {
	p.shadow(0.85, 0.6)
	if k == world.Bomb || k == world.ToggleBomb {
		p.picture(k)
		p.spot(assets.Burst, 0, Vec{0.8, 0.19}, 0.2+0.04*p.swing(5))
		return
	}
	p.picture(k).Move(Vec{Y: -0.02 + 0.022*p.swing(0.6)})
	if k == world.ExtraChip && p.Reveal {
		p.letter('+').Scale(p.at.Add(Vec{1, 0}), 0.5, 0.5).Tint(RGB(ink))
	}
	if t := p.cycle(0.3) * 7; t < 1 && !p.Still {
		p.spot(assets.Twinkle, 0, Vec{0.3, 0.26}, 0.6*arc(t))
	}
}

// fixture draws the part of a terrain tile that rises from the ground.
func (p pen) fixture(t world.Tile) {
	switch t.Kind {
	case world.Fire:
		p.fire()
	case world.IceCorner:
		p.add(assets.IceCorner, cornerNumber(t.Sides()))
	case world.PopupWall:
		p.add(assets.PopupWall, 0).Tint(p.Theme.Wall().Fade(0.65))
		p.add(assets.PopupWall, 1)
	case world.Exit:
		p.picture(t.Kind)
		p.spot(assets.Star, 0, Vec{0.5, 0.6 + 0.025*p.swing(0.7)}, 0.8).Rotate(p.centre(), 0.012*p.swing(0.35))
	case world.Teleport, world.TeleportRed, world.TeleportYellow, world.TeleportGreen:
		p.picture(t.Kind)
		p.add(assets.Swirl, 0).Rotate(p.centre(), -p.cycle(0.5))
	case world.Transmogrifier:
		p.picture(t.Kind)
		p.add(assets.Exchange, 0).Rotate(p.centre(), p.cycle(0.35))
	case world.Swivel:
		p.add(assets.Swivel, cornerNumber(t.Sides()))
	case world.Turtle:
		p.picture(t.Kind).Rotate(p.centre(), 0.015*p.swing(0.4))
	case world.FlameJetOn:
		p.picture(t.Kind)
		p.spot(assets.Glow, 0, Vec{0.5, 0.45}, 2.8).Tint(RGB(orange).Fade(0.7))
		p.flame(Vec{0.5, 0.3}, 1.05)
	case world.Thief, world.KeyThief:
		p.shadow(0.9, 0.75)
		p.picture(t.Kind).Scale(p.feet(), 1, 1+0.015*p.swing(0.8))
	case world.CloneMachine:
		p.picture(t.Kind)
		p.pointers(assets.Pointer, t.Sides())
	case world.InvisibleWall, world.AppearingWall, world.BlueWallFake, world.GreenWallFalse:
		p.deceit(t.Kind)
	case world.Picture:
		p.pictureTile(t.Mod)
	default:
		p.picture(t.Kind)
	}
}

// cornerNumber counts a corner's place clockwise from the north-west.
func cornerNumber(sides world.Sides) int {
	if sides == world.SideNorth|world.SideWest {
		return 0
	}
	return 1 + bits.TrailingZeros8(uint8(sides))
}

func (p pen) pointers(art assets.Art, sides world.Sides) {
	for _, side := range world.Compass() {
		if sides.Has(side) {
			p.add(art, 0).Face(p.centre(), side)
		}
	}
}

func (p pen) fire() {
	p.flame(Vec{0.3, 0.36}, 0.62)
	p.seed += 23
	p.flame(Vec{0.73, 0.42}, 0.56)
	p.seed += 17
	p.flame(Vec{0.48, 0.58}, 0.8)
}

func (p pen) flame(at Vec, scale float32) {
	root := p.at.Add(at).Add(Vec{Y: 0.4 * scale})
	p.spot(assets.Flame, p.frame(assets.Flame.Frames(), 2), at, scale).Scale(root, 1, 1+0.07*p.swing(1.3))
}

// deceit draws a wall that is not what it seems, and with Reveal, what it is.
func (p pen) deceit(k world.Kind) {
	switch {
	case !p.Reveal:
		p.picture(k)
		return
	case k == world.AppearingWall:
		p.joined(assets.Wall, patch{}).Tint(p.Theme.Wall().Fade(0.4))
	default:
		p.picture(k).Fade(0.4)
	}
	p.add(assets.Outline, 0).Tint(RGB(soot))
}

// pictureTile draws what MS leaves where an attempt ended. Unused codes are invisible walls.
func (p pen) pictureTile(code uint16) {
	const afterwards = 1
	switch {
	case code == drownedPicture:
		p.ending(world.Player, world.Drowned, afterwards)
	case code == burnedPicture:
		p.fire()
		p.ending(world.Player, world.Burned, afterwards)
	case code == charredPicture:
		p.ending(world.Player, world.Bombed, afterwards)
	case code >= exitedPicture && code <= lastExitFrame:
		p.picture(world.Exit)
		if code == exitedPicture {
			p.marcher(drummer, world.South, Cheering).Scale(p.feet(), 0.75, 0.75)
		}
	case p.Reveal:
		p.add(assets.Outline, 0).Tint(RGB(red))
		p.out.Number(int(code), p.centre(), 0.3)
	}
}
