package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A command is an input that Chip may act on (10.1). The zero command is "no command".
type command struct {
	kind commandKind
	dir  world.Dir // of a diagonal, its north or south part
	x, y int8
}

type commandKind uint8

const (
	noCommand commandKind = iota
	direction
	diagonal
	clickBy // x, y is an offset from Chip
	clickAt // x, y is a square
)

// receive changes the held command (10.1).
func (g *Game) receive(in *world.Input) {
	switch in.Kind {
	case world.Press:
		g.chip.held = keyCommands[in.Controls.Sides()]
	case world.ClickBy:
		g.chip.held = command{kind: clickBy, x: in.X, y: in.Y}
	case world.ClickAt:
		const last = classic.Side - 1
		g.chip.held = command{kind: clickAt, x: min(max(in.X, 0), last), y: min(max(in.Y, 0), last)}
	}
}

// keyCommands reads each set of direction keys. Of opposite keys, north and west win (17.3).
var keyCommands = func() (table [world.AllSides + 1]command) {
	for keys := range world.AllSides + 1 {
		for _, d := range [...]world.Dir{world.East, world.West, world.South, world.North} {
			if keys.Has(d) {
				table[keys] = command{kind: direction, dir: d}
			}
		}
		if keys&(world.SideNorth|world.SideSouth) != 0 && keys&(world.SideWest|world.SideEast) != 0 {
			table[keys].kind = diagonal
		}
	}
	return table
}()

// chipsOwnMove is 10.2.
func (g *Game) chipsOwnMove() {
	chip := &g.chip
	if g.every(ticksPerMove) {
		chip.spent = false
	}
	if chip.spent {
		if chip.hasGoal && chip.held.kind != noCommand {
			chip.hasGoal = false
			g.record(world.ClickBy)
		}
		return
	}

	taken := chip.held
	chip.held = command{}
	if chip.slideIgnores(taken) {
		if g.every(ticksPerSlide) && g.tick > 0 {
			chip.hasGoal = false
		}
		return
	}

	switch taken.kind {
	case direction, diagonal:
		g.record(world.Press).Controls = taken.dir.Control()
	case clickBy:
		g.setGoal(taken.x, taken.y)
	case clickAt:
		from := chip.pos.Pos()
		g.setGoal(taken.x-int8(from.X), taken.y-int8(from.Y))
	}
	choice := taken.dir
	if choice == world.NoDir && chip.hasGoal && g.tick%ticksPerMove == 2 {
		choice = g.chooseForGoal()
	}
	if choice != world.NoDir {
		g.attemptChip(choice)
		g.endCheck()
		chip.spent = true
	}
}

// slideIgnores reports whether Chip's slide throws a command away (10.2 step 4).
func (c *chip) slideIgnores(taken command) bool {
	if c.slideMode == steerable {
		return (taken.kind == direction || taken.kind == noCommand) && taken.dir == c.facing
	}
	return c.slideMode == helpless
}

// setGoal takes a click. One past the map's side wraps into the next row (10.3).
func (g *Game) setGoal(dx, dy int8) {
	goal := int(g.chip.pos) + classic.Side*int(dy) + int(dx)
	g.chip.goal, g.chip.hasGoal = classic.Square(goal), goal >= 0
	click := g.record(world.ClickBy)
	click.X, click.Y = dx, dy
}

// chooseForGoal is 10.4.
func (g *Game) chooseForGoal() world.Dir {
	first, second := g.chip.pos.Towards(g.chip.goal)
	if first == world.NoDir {
		g.chip.hasGoal = false
	}
	// What this test does to the map stands: the Mouse Panel Glitch.
	if second == world.NoDir || g.testChip(first, ordinary) {
		return first
	}
	return second
}

// record reports a command as a solution holds it (10.5), and gives it to be filled in.
func (g *Game) record(kind world.InputKind) *world.Input {
	in := &g.report(world.CommandTaken, world.Player, g.chip.pos).Input
	in.Kind = kind
	return in
}
