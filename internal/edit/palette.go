package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// A Swatch is a kind of tile as the palette offers it.
type Swatch struct {
	Kind  world.Kind
	Label string // short enough to go under its picture
	Help  string
}

// A Group is a part of the palette.
type Group struct {
	Title    string
	Swatches []Swatch
}

// Palette gives the tiles that every one of the rulesets has.
func Palette(rulesets []world.Ruleset) (groups []Group) {
	for _, g := range palette {
		g.Swatches = without(slices.Clone(g.Swatches), func(s Swatch) bool {
			return slices.ContainsFunc(rulesets, func(r world.Ruleset) bool { return !has(r, s.Kind) })
		})
		if len(g.Swatches) > 0 {
			groups = append(groups, g)
		}
	}
	return groups
}

func has(rules world.Ruleset, kind world.Kind) bool {
	if kind == world.Picture || kind == world.Swimmer || kind == world.Void {
		return rules.Traits().Pictures
	}
	return kind.IsClassic() || rules.Traits().Sequel
}

// SwatchOf describes a kind.
func SwatchOf(kind world.Kind) Swatch {
	for _, g := range palette {
		for _, s := range g.Swatches {
			if s.Kind == kind {
				return s
			}
		}
	}
	return Swatch{Kind: kind, Label: kind.String()}
}

var palette = []Group{
	{"Basics", []Swatch{
		{world.Floor, "Floor", "Anyone can walk here."},
		{world.Wall, "Wall", "Stops everyone."},
		{world.Player, "Player", "Where the drummer starts."},
		{world.Exit, "Exit", "Reach it to win."},
		{world.Block, "Block", "Can be pushed, and fills water."},
		{world.Chip, "Chip", "Collect them to open the socket."},
		{world.Socket, "Socket", "Opens once enough chips are collected."},
		{world.Hint, "Hint", "Shows the hint written under Level."},
		{world.Dirt, "Dirt", "Stops monsters until the player treads it down."},
		{world.Gravel, "Gravel", "Stops monsters."},
		{world.Melinda, "Melinda", "A second player, who is sure-footed on ice."},
		{world.ExtraChip, "Extra chip", "A chip that is not added to the number needed."},
		{world.IceBlock, "Ice block", "Pushes other ice blocks, freezes water and melts in fire."},
		{world.FrameBlock, "Frame", "A block that can be pushed only along its arrows."},
	}},
	{"Hazards and slides", []Swatch{
		{world.Water, "Water", "Drowns those without flippers. Gliders cross it."},
		{world.Fire, "Fire", "Burns those without fire boots. Fireballs cross it."},
		{world.Bomb, "Bomb", "Destroys whoever enters, and itself."},
		{world.Ice, "Ice", "Slides those without skates."},
		{world.IceCorner, "Ice corner", "Turns a slide."},
		{world.Force, "Force", "Carries those without suction boots."},
		{world.ForceRandom, "Random", "A force floor whose direction changes."},
		{world.Thief, "Thief", "Takes the player's boots and tools."},
		{world.KeyThief, "Key thief", "Takes the player's keys."},
		{world.Slime, "Slime", "Deadly to nearly all. Blobs spread it, and blocks wipe it up."},
		{world.Turtle, "Turtle", "Becomes water once it has been crossed."},
		{world.FlameJetOff, "Jet off", "A flame jet that an orange button lights."},
		{world.FlameJetOn, "Jet on", "A flame jet that an orange button puts out."},
	}},
	{"Keys, doors and boots", []Swatch{
		{world.KeyRed, "Red key", "Opens one red door."},
		{world.KeyBlue, "Blue key", "Opens one blue door."},
		{world.KeyYellow, "Yellow key", "Opens one yellow door."},
		{world.KeyGreen, "Green key", "Opens every green door."},
		{world.Flippers, "Flippers", "For crossing water."},
		{world.DoorRed, "Red door", "Needs a red key."},
		{world.DoorBlue, "Blue door", "Needs a blue key."},
		{world.DoorYellow, "Yellow door", "Needs a yellow key."},
		{world.DoorGreen, "Green door", "Needs a green key."},
		{world.FireBoots, "Fire boots", "For crossing fire."},
		{world.Skates, "Skates", "For walking on ice."},
		{world.SuctionBoots, "Suction", "For walking on force floors."},
		{world.HikingBoots, "Hiking", "Let Melinda cross dirt and gravel."},
		{world.SpeedBoots, "Speed", "Double the wearer's pace."},
	}},
	{"Monsters", []Swatch{
		{world.Bug, "Bug", "Follows the wall on its left."},
		{world.Paramecium, "Paramecium", "Follows the wall on its right."},
		{world.Glider, "Glider", "Turns left when blocked, and crosses water."},
		{world.Fireball, "Fireball", "Turns right when blocked, and crosses fire."},
		{world.Ball, "Ball", "Bounces to and fro."},
		{world.Tank, "Tank", "Drives straight. A blue button turns it round."},
		{world.Teeth, "Teeth", "Chases the player, at half speed."},
		{world.Walker, "Walker", "Turns at random when blocked."},
		{world.Blob, "Blob", "Wanders at random, at half speed."},
		{world.TimidTeeth, "Timid", "Flees the drummer, and chases Melinda."},
		{world.FloorMimic, "Mimic", "Looks like floor, and creeps after the player."},
		{world.YellowTank, "Yellow tank", "Moves the way that a yellow button is entered."},
		{world.Rover, "Rover", "Copies each of the other monsters in turn."},
		{world.Ghost, "Ghost", "Passes through most walls."},
		{world.MirrorChip, "Mirror", "Copies the drummer's moves."},
		{world.MirrorMelinda, "Mirror M.", "Copies Melinda's moves."},
	}},
	{"Buttons and machines", []Swatch{
		{world.ButtonBrown, "Brown", "A button that opens a trap. Link them with Connect."},
		{world.Trap, "Trap", "Holds whoever enters, unless its brown button is down."},
		{world.ButtonRed, "Red", "A button that works a clone machine. Link them with Connect."},
		{world.CloneMachine, "Cloner", "Copies the monster or block drawn on it."},
		{world.ButtonBlue, "Blue", "A button that turns every tank round."},
		{world.ButtonGreen, "Green", "A button that switches every toggle wall."},
		{world.ToggleWall, "Toggle shut", "A green button opens it."},
		{world.ToggleFloor, "Toggle open", "A green button shuts it."},
		{world.Teleport, "Teleport", "Leads to the one before it in reading order."},
		{world.TeleportRed, "Red port", "A teleport to the next red one, which can be left any way."},
		{world.TeleportYellow, "Yellow port", "A teleport that is picked up if it leads nowhere."},
		{world.TeleportGreen, "Green port", "A teleport to another green one, by chance."},
		{world.TrapOpen, "Open trap", "A trap that starts open."},
		{world.ButtonYellow, "Yellow", "A button that steers yellow tanks."},
		{world.ButtonOrange, "Orange", "A button that switches the nearest flame jet."},
		{world.ButtonGrey, "Grey", "A button that works the machines within two cells."},
		{world.ToggleChip, "Green chip", "A green button makes it a bomb."},
		{world.ToggleBomb, "Green bomb", "A green button makes it a chip."},
		{world.Transmogrifier, "Transmog.", "Turns each creature into its counterpart."},
		{world.Swivel, "Swivel", "A corner gate that swings as it is left."},
		{world.Railroad, "Railroad", "Draw it with the Track tool."},
	}},
	{"Special walls", []Swatch{
		{world.ThinWall, "Thin wall", "Shuts a side of its cell."},
		{world.BlueWallReal, "Real blue", "Turns out to be a wall."},
		{world.BlueWallFake, "Fake blue", "Turns out to be floor."},
		{world.InvisibleWall, "Invisible", "A wall that looks like floor."},
		{world.AppearingWall, "Appearing", "An unseen wall that shows when it is bumped."},
		{world.PopupWall, "Pop-up", "Becomes a wall behind the player."},
		{world.GreenWallSolid, "Real green", "A wall that looks like a false one."},
		{world.GreenWallFalse, "False green", "Players can walk through it."},
		{world.SteelWall, "Steel", "Stops even ghosts and dynamite, and carries wire."},
		{world.NoChip, "Melinda only", "Turns the drummer away."},
		{world.NoMelinda, "No Melinda", "Turns Melinda away."},
		{world.NoSign, "No sign", "Turns away whoever carries the item under it."},
		{world.Canopy, "Canopy", "Hides what is beneath it."},
	}},
	{"Circuits", []Swatch{
		{world.ButtonPink, "Pink", "A button that powers its wires while it is down."},
		{world.ButtonBlack, "Black", "A button that powers its wires while it is up."},
		{world.SwitchOff, "Switch off", "Changes each time that it is entered."},
		{world.SwitchOn, "Switch on", "Changes each time that it is entered."},
		{world.PurpleWall, "Purple shut", "Opens while it is powered."},
		{world.PurpleFloor, "Purple open", "Shuts while it is powered."},
		{world.GateNot, "NOT", "Gives power while it gets none."},
		{world.GateAnd, "AND", "Gives power while both inputs have it."},
		{world.GateOr, "OR", "Gives power while either input has it."},
		{world.GateXor, "XOR", "Gives power while just one input has it."},
		{world.GateNand, "NAND", "Gives power unless both inputs have it."},
		{world.GateLatch, "Latch", "Remembers one input while the other is off."},
		{world.GateLatchMirrored, "Latch 2", "A latch with its inputs exchanged."},
		{world.GateCounter, "Counter", "Counts pulses up and down."},
	}},
	{"Tools and bonuses", []Swatch{
		{world.Dynamite, "Dynamite", "Blows up a little after it is dropped and left."},
		{world.BowlingBall, "Bowling", "Rolls ahead when it is dropped."},
		{world.Helmet, "Helmet", "Keeps monsters off."},
		{world.Hook, "Hook", "Pulls blocks."},
		{world.LightningBolt, "Lightning", "Powers the wire that its holder stands on."},
		{world.RailroadSign, "Rail sign", "Lets its holder ignore the tracks."},
		{world.SteelFoil, "Foil", "Turns the walls that its holder bumps to steel."},
		{world.SecretEye, "Secret eye", "Shows what is hidden."},
		{world.Bribe, "Bribe", "A thief takes it, and nothing else."},
		{world.TimeBonus, "Time +", "Adds ten seconds."},
		{world.TimePenalty, "Time -", "Takes ten seconds."},
		{world.Stopwatch, "Stopwatch", "Stops or starts the clock."},
		{world.Flag10, "10", "Ten bonus points."},
		{world.Flag100, "100", "A hundred bonus points."},
		{world.Flag1000, "1000", "A thousand bonus points."},
		{world.FlagDouble, "Double", "Doubles the bonus."},
	}},
	{"Decoration", []Swatch{
		{world.CustomFloor, "Fancy floor", "Floor in one of four styles, which stops ghosts."},
		{world.CustomWall, "Fancy wall", "Wall in one of four styles, which stops ghosts."},
		{world.Letter, "Letter", "Floor with a letter on it."},
	}},
	{"Oddities", []Swatch{
		{world.Swimmer, "Swimmer", "The picture of a swimming player."},
		{world.Picture, "Picture", "A DAT code that is only a picture."},
		{world.Void, "Void", "Where a DAT file's layer ran out."},
		{world.Explosion, "Explosion", "Blocks its cell for a moment."},
		{world.Splash, "Splash", "Blocks its cell for a moment."},
		{world.LitDynamite, "Lit fuse", "Dynamite that is already lit."},
		{world.RollingBall, "Rolling", "A bowling ball that is already rolling."},
	}},
}
