package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A command is an input that Chip may act on (10.1). The zero command is "no command".
type command struct {
	kind     commandKind
	dir      world.Dir // of a diagonal, its north or south part
	diagonal bool
	x, y     int8
}

type commandKind uint8

const (
	noCommand commandKind = iota
	direction
	clickBy // x, y is an offset from Chip
	clickAt // x, y is a square
)

// receive changes the held command (10.1).
func (g *Game) receive(in world.Input) {
	switch in.Kind {
	case world.Press:
		g.chip.held = keyCommand(in.Controls.Sides())
	case world.ClickBy:
		g.chip.held = command{kind: clickBy, x: in.X, y: in.Y}
	case world.ClickAt:
		const last = classic.Side - 1
		g.chip.held = command{kind: clickAt, x: min(max(in.X, 0), last), y: min(max(in.Y, 0), last)}
	}
}

// keyCommand reads a set of direction keys. Of opposite keys, north and west win (17.3).
func keyCommand(keys world.Sides) command {
	sideways := keys&(world.SideWest|world.SideEast) != 0
	switch {
	case keys.Has(world.North):
		return command{kind: direction, dir: world.North, diagonal: sideways}
	case keys.Has(world.South):
		return command{kind: direction, dir: world.South, diagonal: sideways}
	case keys.Has(world.West):
		return command{kind: direction, dir: world.West}
	case keys.Has(world.East):
		return command{kind: direction, dir: world.East}
	}
	return command{}
}

// chipsOwnMove is 10.2.
func (g *Game) chipsOwnMove() {
	chip := &g.chip
	if g.every(ticksPerMove) {
		chip.spent = false
	}
	if chip.spent {
		if chip.hasGoal && chip.held.kind != noCommand {
			chip.hasGoal = false
			g.record(world.Input{Kind: world.ClickBy})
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
	case direction:
		g.record(world.Pressing(taken.dir.Control()))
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
		return taken.kind <= direction && !taken.diagonal && taken.dir == c.facing
	}
	return c.slideMode == helpless
}

// setGoal takes a click. One past the map's side wraps into the next row (10.3).
func (g *Game) setGoal(dx, dy int8) {
	goal := int(g.chip.pos) + classic.Side*int(dy) + int(dx)
	g.chip.goal, g.chip.hasGoal = classic.Square(goal), goal >= 0
	g.record(world.Input{Kind: world.ClickBy, X: dx, Y: dy})
}

// chooseForGoal is 10.4.
func (g *Game) chooseForGoal() world.Dir {
	first, second := towards(g.chip.pos, g.chip.goal)
	if first == world.NoDir {
		g.chip.hasGoal = false
	}
	// What this test does to the map stands: the Mouse Panel Glitch.
	if second == world.NoDir || g.testChip(first, ordinary) {
		return first
	}
	return second
}

// record reports a command in the form that a solution holds (10.5).
func (g *Game) record(in world.Input) {
	g.events = append(g.events, world.Event{Kind: world.CommandTaken, What: world.Player, Pos: g.chip.pos.Pos(), Input: in})
}
