package tour

import (
	"strings"

	"marchingorder/internal/world"
)

// pieceSide is the width and height of the pieces that rooms are put together from.
const pieceSide = 3

// A piece is drawn in the default legend, with a space between its rows. Its
// buttons work its own trap or clone machine.
type piece string

// A family is the pieces that show one kind of machinery.
type family struct {
	adjective, noun string // for a room's name
	fromAct         int
	boots           world.Kind // that are of use in it, or Floor
	pieces          []piece
}

var families = []family{
	{adjective: "Flooded", noun: "Bathroom", boots: world.Flippers, pieces: []piece{
		"... .~~ ..~", "~.. ~.. ~~.", "... ~~~ ...", ".~. ... ~..", ".O. .~. .~~", "..~ .~~ ...",
	}},
	{adjective: "Smouldering", noun: "Hearth", boots: world.FireBoots, pieces: []piece{
		"... .&. ..&", "&&. ... ...", ".&. .&. .#.", "&.. .#. ..&", "... &&& ...",
	}},
	{adjective: "Cluttered", noun: "Box Room", pieces: []piece{
		"... .O. ...", ".O. ..O ...", "... O.# ...", "#.. .O. ..~", "... .O* ...", ".O. .:. ...",
	}},
	{adjective: "Mined", noun: "Powder Room", pieces: []piece{
		"... .*. ...", "#*# ... ...", "*.. .#. ..*", ".#. .*. .#.", "... O.* ...",
	}},
	{adjective: "Frozen", noun: "Ice House", boots: world.Skates, pieces: []piece{
		"... ___ ...", "/__ _.. _..", ".__ .__ ...", "... __~ ...", "O__ ... ...", "._. ._. .*.",
	}},
	{adjective: "Rolling", noun: "Mill", fromAct: 1, boots: world.SuctionBoots, pieces: []piece{
		"... >>> ...", "... >>~ ...", "v.. >>. ...", ".v. .v. .&.", "v<< v#. ...",
	}},
	{adjective: "Snared", noun: "Larder", fromAct: 1, pieces: []piece{
		"... .U. u..", "#U# ... ..u", "u.. .#. ..U", "uO. ... .U.",
	}},
	{adjective: "Shuttered", noun: "Gatehouse", fromAct: 1, pieces: []piece{
		"... #d# ..t", "Dd. ... .t.", "dDd ... t..", "#D# ... .t.",
	}},
	{adjective: "Gravelled", noun: "Garden", fromAct: 1, pieces: []piece{
		"... .,. ...", "#.. .P. ..#", "::. ... ...", ".]. .]. ...", ".;; ... ..,",
	}},
	{adjective: "Haunted", noun: "Wardrobe", fromAct: 2, pieces: []piece{
		"... .Z. ...", "..# .Z. ...", "... .Z~ ...", ".*. .Z. ...",
	}},
	{adjective: "Busy", noun: "Workshop", fromAct: 2, pieces: []piece{
		"q__ ... .c.", "q.. ... c.#", "a.. ... ..c", "q~. ... c..",
	}},
}

// fillers have no machinery. They shape a room, and leave space to move in.
var fillers = []piece{
	"... ... ...", "... ... ...", "... .#. ...", "#.. ... ...", "##. #.. ...", "... ##. ...", "#.. #.. ...", "... ... .#.",
}

func pieceLegend() world.Legend {
	legend := world.DefaultLegend()
	machine := world.Tile{Kind: world.CloneMachine}
	legend['q'] = world.Stack(world.Tile{Kind: world.Block, Dir: world.East}, machine)
	legend['a'] = world.Stack(world.Tile{Kind: world.Ball, Dir: world.East}, machine)
	return legend
}

// lay draws a piece on a level, turned so many quarters clockwise, and wires it up.
func (p piece) lay(level *world.Level, legend world.Legend, corner world.Pos, turns int) {
	places := map[world.Kind]world.Pos{}
	for y, row := range strings.Fields(string(p)) {
		for x, mark := range row {
			at, cell := world.Pos{X: x, Y: y}, legend[mark]
			for range turns {
				at, cell[0] = world.Pos{X: pieceSide - 1 - at.Y, Y: at.X}, turned(cell[0])
			}
			at = world.Pos{X: corner.X + at.X, Y: corner.Y + at.Y}
			*level.At(at), places[cell[cell.Depth()-1].Kind] = cell, at
		}
	}
	if button, ok := places[world.ButtonBrown]; ok {
		level.Traps = append(level.Traps, world.Link{Button: button, Target: places[world.Trap]})
	}
	if button, ok := places[world.ButtonRed]; ok {
		level.Cloners = append(level.Cloners, world.Link{Button: button, Target: places[world.CloneMachine]})
	}
}

func turned(t world.Tile) world.Tile {
	if t.Dir = t.Dir.Right(); t.Kind == world.IceCorner || t.Kind == world.ThinWall {
		t.Mod = uint16(t.Sides().Right())
	}
	return t
}
