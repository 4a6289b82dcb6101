// Package lynx plays levels under the Lynx ruleset, in standard and in pedantic
// play. Numbers in comments, such as (9.2), are rules of docs/rules/lynx.md.
//
// The map holds terrain only. Chip, blocks and monsters share one list, which is
// worked from back to front: everyone decides, and then everyone moves.
package lynx

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A Mode is a way of playing the ruleset.
type Mode uint8

// The modes.
const (
	Standard Mode = iota // what recorded solutions assume
	Pedantic             // closer to the original handheld (18)
)

type square = classic.Square

// nowhere stands for no square.
const nowhere = ^square(0)

// A Game is a level in play. It implements world.World.
type Game struct {
	state
	list   []creature      // by slot (3.1)
	layout *layout         // shared by all copies
	events []world.Event   // only during a Step
	work   int64           // not copied
	tell   func(world.Try) // nil unless it is overheard
}

// state is everything that changes in play, but for the list. It holds no
// pointers, so that an assignment copies it.
type state struct {
	board [classic.NumSquares]cell

	mode     Mode
	stepping int
	tick     int // the one being played, or between ticks the next

	inventory   classic.Inventory
	held        world.Sides // the command not yet taken (8.1)
	random      world.Random
	walkers     world.ShiftRandom
	randomFloor world.Dir

	hidden, stuck          bool // Chip's (3.4)
	aim                    square
	fugitive               slot // chipSlot stands for none
	toggleDue, reversalDue bool

	doomed   square // (18.6)
	breached bool   // (18.9)

	ending

	shortcuts

	bumped, pushing bool // for sound and display (16.1, 16.4)
}

// A cell is one square of the map.
type cell struct {
	terrain terrain
	marks   marks
	// first is the lowest slot, other than Chip's, whose position is this square.
	// The others follow through creature.next, and chipSlot ends the chain.
	first slot
}

// marks are stored, and not worked out from the list, because some rules leave
// them out of step with it (2.3).
type marks uint8

const (
	claimed   marks = 1 << iota // keeps out monsters and blocks
	disturbed                   // keeps out Chip
)

func (g *Game) at(s square) *cell { return &g.board[s%classic.NumSquares] }

func (g *Game) ruleAt(s square) *terrainRule { return &terrainRules[g.at(s).terrain] }

func (g *Game) marked(s square, m marks) bool { return g.at(s).marks&m != 0 }
func (g *Game) mark(s square, m marks)        { g.at(s).marks |= m }
func (g *Game) unmark(s square, m marks)      { g.at(s).marks &^= m }

func (g *Game) report(kind world.EventKind, what world.Kind, s square) {
	g.events = append(g.events, world.Event{Kind: kind, What: what, Pos: s.Pos()})
}

// Clone implements world.World.
func (g *Game) Clone() world.World {
	clone := new(Game)
	clone.CopyFrom(g)
	return clone
}

// CopyFrom implements world.World.
func (g *Game) CopyFrom(other world.World) {
	from := other.(*Game)
	g.state, g.layout = from.state, from.layout
	g.list = append(g.list[:0], from.list...)
}

// spend notes a pass over so many slots or squares.
func (g *Game) spend(visits int) { g.work += int64(visits) }

// Work implements world.World.
func (g *Game) Work() int64 { return g.work }
