// Package ms plays levels under the MS ruleset. Comments cite the numbered
// rules of docs/rules/ms.md, and use its words: the player is Chip.
//
// Two ideas explain most of it. The map is what counts: creatures are tiles,
// and the lists only say who acts. And a move is instant and complete: it sets
// off all its consequences before anyone else does anything.
package ms

import (
	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// A Game is a level being played under the MS ruleset. It is a world.World.
type Game struct {
	state
	roster

	events    []world.Event   // of the tick being played
	lookahead *Game           // scratch space for Ready
	tell      func(world.Try) // nil unless it is overheard
}

// state is the part of a Game that plain assignment copies.
type state struct {
	board board // first, where reaching a square takes the fewest instructions
	*layout
	chip chip

	tick    int // the one being played, or between steps the next
	elapsed int // 15.2
	outcome world.Outcome
	random  world.Random

	controller world.Dir // 9.4
	slideTurn  slideTurn

	// These spare a search when there is nothing to find.
	anyHalfTurned, anyPending bool
}

// A chip is the player's state (3.3).
type chip struct {
	creature
	classic.Inventory

	fate   fate
	killer world.Kind
	exited bool
	spent  bool
	idle   uint8

	slideMode slideMode
	lastSlide world.Dir

	held    command
	hasGoal bool
	goal    classic.Square // may lie below the map (10.3)
}

// A fate is what has become of Chip.
type fate uint8

const (
	alive fate = iota
	squeezed
	drowned
	burned
	bombed
	hit
	crushed
	outOfTime
)

func (c *chip) lost() bool { return c.fate > squeezed }

// hitBy makes Chip's fate hit, and remembers by what.
func (c *chip) hitBy(killer world.Kind) { c.fate, c.killer = hit, killer }

// crushIfSqueezed ends the grace of a Chip whom a block was cloned onto (8.5).
func (c *chip) crushIfSqueezed() {
	if c.fate == squeezed && !c.exited {
		c.fate, c.killer = crushed, world.Block
	}
}

// report adds an event. It is built in place, which is several times faster than copying it in.
func (g *Game) report(kind world.EventKind, what world.Kind, at classic.Square) *world.Event {
	g.events = append(g.events, world.Event{})
	e := &g.events[len(g.events)-1]
	e.Kind, e.What, e.Pos = kind, what, at.Pos()
	return e
}
