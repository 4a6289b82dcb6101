package guide

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// liveGrounds explains the grounds of a live field. Which tiles make each one, and so its pictures, are the engine's to say.
var liveGrounds = []struct {
	ground     combat.Ground
	name, text string
}{
	{combat.Bomb, "Bomb", "Destroys whoever enters, and is gone; a large monster takes 3. Only bugs go round it."},
	{combat.Water, "Water", "Drowns whoever is pushed in, but for a glider, or a band with flippers. A block turns it to dirt."},
	{combat.Fire, "Fire", "1 damage to whoever enters, but for the fireproof, or a band with fire boots."},
	{combat.Ice, "Ice", "Slides members, monsters and blocks on. Corners turn them."},
	{combat.Force, "Force floor", "Carries whoever enters. Random ones take the directions in turn."},
	{combat.Teleport, "Teleport", "Sends on to the one before it in reading order, among those on the field."},
	{combat.Trap, "Trap", "Holds whoever enters, who can still strike. Large monsters walk over it."},
	{combat.BrownButton, "Brown button", "Frees whoever is in its trap, and keeps it open while anybody or a block stands here."},
	{combat.RedButton, "Red button", "Works its clone machine, if that is on the field."},
	{combat.Cloner, "Clone machine", "Makes a block, or a monster that joins the end of the list."},
	{combat.Button, "Green button", "Switches every toggle wall, all over the level."},
	{combat.GateShut, "Toggle wall", "A wall until a green button is pressed. Monsters press buttons too."},
	{combat.BlueButton, "Blue button", "Turns every tank round, armour and all. Each then rolls a cell ahead, even into water."},
	{combat.Door, "Doors and the socket", "A member opens one with the band's key, or once the band has the chips."},
	{combat.Popup, "Pop-up wall", "Lets one member through, and rises behind. Monsters keep off."},
	{combat.Gravel, "Gravel", "Monsters keep off it."},
	{combat.Dirt, "Dirt", "Keeps out monsters and blocks until a member treads it flat."},
	{combat.Key, "Keys", "A member picks one up for the whole band, and you keep it after the fight."},
	{combat.Pickup, "Chips and boots", "A member picks them up for the whole band. Boots work at once."},
}

// A liveTile is the subject of an entry about a kind of tile on a live field.
type liveTile struct {
	ground combat.Ground
	kind   world.Kind // for what is not ground
}

func liveTileOf(kind world.Kind) liveTile {
	switch {
	case kind == world.Block || kind == world.ThinWall:
		return liveTile{kind: kind}
	case kind.IsClassicMonster():
		return liveTile{kind: world.Bug}
	}
	return liveTile{ground: combat.LiveGround(kind)}
}

func livePage() page {
	p := page{name: "Live tiles"}
	add := func(subject liveTile, name, text string) {
		e := entry{name: name, text: text, subject: subject}
		for row := range world.Catalogue() {
			if liveTileOf(row.Kind) == subject {
				e.tiles = append(e.tiles, formsOf(row.Kind)[0])
			}
		}
		p.add("What tiles do in a live fight", e)
	}
	add(liveTileOf(world.Block), "Block", "A step or a shove pushes it. Pushed at a monster, it deals 1 damage. It stops bolts and spells, and holds a button down.")
	add(liveTileOf(world.Bug), "The puzzle's monsters", "Those that can reach the band join the fight. Small monsters that outlive it stay on in the puzzle.")
	for _, g := range liveGrounds {
		add(liveTile{ground: g.ground}, g.name, g.text)
	}
	add(liveTileOf(world.ThinWall), "Thin wall", "Closes the edge that it lies on, as in the puzzle.")
	p.add("What tiles do in a live fight", entry{name: "All the rest", text: "The exit, the thief, blue and hidden walls, and what only Steam has, are walls.", tiles: formsOf(world.Exit)})
	return p
}
