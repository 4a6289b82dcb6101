package routeedit

import (
	"fmt"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Place is a point in a route: so many steps into a move. After the last move, Move is their number.
type Place struct{ Move, Steps int }

// A document is all that undo restores. What it refers to is replaced, and never changed.
type document struct {
	variations []Variation
	states     []State
	current    int
	cursor     Place
}

// An Editor holds a level's routes under one ruleset, and a cursor in one of them.
// Its changes take no time; Settle and Examine then do the playing, in slices.
type Editor struct {
	level *world.Level
	rules world.Ruleset
	document
	anchor         int // the move at the selection's other end, or -1
	undone, redone []document
	edits          int

	shown          playhead // stands at the cursor
	present, other examiner
	meetings       meetings
}

// New starts with one empty route, or says why the ruleset cannot play the level.
func New(level *world.Level, rules world.Ruleset, setup world.Setup) (*Editor, error) {
	e := &Editor{level: level, rules: rules, anchor: -1}
	e.variations = []Variation{{Name: "Main", Parent: NoParent, Route: &Route{Setup: setup}}}
	return e, e.shown.follow(level, rules, e.Route())
}

// Level gives the level that the routes are for.
func (e *Editor) Level() *world.Level { return e.level }

// Rules gives the ruleset.
func (e *Editor) Rules() world.Ruleset { return e.rules }

// Route gives the route being edited, for looking at.
func (e *Editor) Route() *Route { return e.variations[e.current].Route }

// Edits counts the changes, undo and redo included, that there have been to what Encode writes.
func (e *Editor) Edits() int { return e.edits }

// follow cannot fail: New has started the level, and no setup is a reason to refuse one.
func (e *Editor) follow(p interface {
	follow(*world.Level, world.Ruleset, *Route) error
}, route *Route) {
	if err := p.follow(e.level, e.rules, route); err != nil {
		panic(err)
	}
}

// Shown gives the attempt that stands at the cursor once Settle is done, for looking
// at. It is another after a change of setup.
func (e *Editor) Shown() *play.Attempt { return e.shown.attempt }

// Settle plays a slice of the way to the cursor, and reports whether Shown is there.
func (e *Editor) Settle() (done bool) {
	e.follow(&e.shown, e.Route())
	return e.shown.playTo(e.cursor.Move+1) && e.shown.attempt.Approach(e.shown.stepOf(e.cursor))
}

// Examine plays a slice of the route being edited, or else of another variation
// that has no Report yet. It reports whether all have one.
func (e *Editor) Examine() (done bool) {
	if e.follow(&e.present, e.Route()); !e.present.done {
		e.present.advance()
		return false
	}
	for _, v := range e.variations {
		if v.Route.report == nil {
			e.follow(&e.other, v.Route)
			e.other.advance()
			return false
		}
	}
	return true
}

// Progress gives how much of the route being edited Examine has played, from 0 to 1.
func (e *Editor) Progress() float32 {
	return float32(len(e.present.marks)) / float32(len(e.Route().Moves)+1)
}

// Report gives what comes of a route, or nil until Examine has played it.
func (r *Route) Report() *Report { return r.report }

// Played gives the attempt at the end of the route being edited, or nil until Examine has got there.
func (e *Editor) Played() *play.Attempt {
	if e.present.route != e.Route() || !e.present.done {
		return nil
	}
	return e.present.attempt
}

// Cursor gives the place that the board shows, and where moves are inserted.
func (e *Editor) Cursor() Place { return e.cursor }

// MoveTo puts the cursor before a move, or at the nearer end. If selecting, the
// selection reaches there; otherwise it is dropped.
func (e *Editor) MoveTo(move int, selecting bool) {
	if !selecting {
		e.anchor = -1
	} else if e.anchor < 0 {
		e.anchor = e.cursor.Move
	}
	e.cursor = Place{Move: min(max(move, 0), len(e.Route().Moves))}
}

// StepBy moves the cursor one step on or back, into a move if need be. It reports whether it could.
func (e *Editor) StepBy(forward bool) bool {
	moves, at := e.Route().Moves, &e.cursor
	switch e.anchor = -1; {
	case forward && at.Move < len(moves):
		if at.Steps++; at.Steps == moves[at.Move].Steps {
			*at = Place{Move: at.Move + 1}
		}
	case !forward && at.Steps > 0:
		at.Steps--
	case !forward && at.Move > 0:
		*at = Place{at.Move - 1, moves[at.Move-1].Steps - 1}
	default:
		return false
	}
	return true
}

// Play is StepBy forward for an Editor that has settled, and gives the step's events.
// It reports whether there was a step to play, and Shown has played it.
func (e *Editor) Play() (events []world.Event, ok bool) {
	for e.Shown().Outcome() == world.Unfinished && e.StepBy(true) {
		if e.shown.stepOf(e.cursor) > e.Shown().Steps() {
			return e.Shown().Forward()
		}
		if !e.Settle() { // a fight has dropped that step
			break
		}
	}
	return nil, false
}

// Selection gives the moves from one up to another. They are the same if nothing is selected.
func (e *Editor) Selection() (from, to int) {
	if e.anchor < 0 {
		return e.cursor.Move, e.cursor.Move
	}
	return min(e.anchor, e.cursor.Move), max(e.anchor, e.cursor.Move)
}

// change notes the document for undo, and makes its lists safe to change.
func (e *Editor) change() {
	// A long route is a few hundred kilobytes, and each edit makes a new one.
	const mostMoves, fewestKept, mostKept = 1 << 20, 20, 1000
	keep := min(max(mostMoves/(len(e.Route().Moves)+1), fewestKept), mostKept)
	e.undone, e.redone = append(slices.Delete(e.undone, 0, max(len(e.undone)+1-keep, 0)), e.document), nil
	e.variations, e.states, e.anchor = slices.Clone(e.variations), slices.Clone(e.states), -1
	e.edits++
}

// Undo takes the latest change back, and reports whether there was one.
func (e *Editor) Undo() bool { return e.travel(&e.undone, &e.redone) }

// Redo makes again what Undo took back, and reports whether there was any.
func (e *Editor) Redo() bool { return e.travel(&e.redone, &e.undone) }

func (e *Editor) travel(from, to *[]document) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, e.document)
	e.document, *from, e.anchor = (*from)[last], (*from)[:last], -1
	e.edits++
	return true
}

// splice puts moves in place of those from one to another, with the cursor after so many of them.
func (e *Editor) splice(from, to int, moves []Move, passed int) error {
	route := e.Route().spliced(from, to, moves)
	if len(route.Moves) > MaxMoves || stepsIn(route.Moves) > world.MaxSteps {
		return fmt.Errorf("a route in the workbench can have at most %d moves and %d steps", MaxMoves, world.MaxSteps)
	}
	e.change()
	e.variations[e.current].Route, e.cursor = route, Place{Move: from + passed}
	return nil
}

// Insert puts moves at the cursor, in place of any selection. With the cursor in
// the middle of a move, that is cut in two.
func (e *Editor) Insert(moves ...Move) error {
	from, to := e.Selection()
	if e.cursor.Steps == 0 {
		return e.splice(from, to, moves, len(moves))
	}
	head := e.Route().Moves[from]
	rest := wait(head.Steps - e.cursor.Steps)
	if head.Steps = e.cursor.Steps; e.rules.Traits().HeldControls && head.Input.Kind == world.Press {
		rest.Input = head.Input
	}
	return e.splice(from, from+1, slices.Concat([]Move{head}, moves, []Move{rest}), 1+len(moves))
}

// Delete removes the selection or, with none, the move before or after the cursor
// or that it is in. It reports whether there was any.
func (e *Editor) Delete(forward bool) bool {
	from, to := e.Selection()
	switch {
	case from < to:
	case forward || e.cursor.Steps > 0:
		to = min(to+1, len(e.Route().Moves))
	default:
		from = max(from-1, 0)
	}
	return from < to && e.splice(from, to, nil, 0) == nil
}

// Stretch makes the move before the cursor, or that it is in, a tick longer or
// shorter. It reports whether it could.
func (e *Editor) Stretch(longer bool) bool {
	i, by := e.cursor.Move-1, e.Tick()
	if e.cursor.Steps > 0 {
		i++
	}
	if !longer {
		by = -by
	}
	if i < 0 || e.Route().Moves[i].Steps+by <= 0 {
		return false
	}
	m := e.Route().Moves[i]
	m.Steps += by
	return e.splice(i, i+1, []Move{m}, 1) == nil
}

// SetSetup has the route start from another setup.
func (e *Editor) SetSetup(setup world.Setup) {
	if route := e.Route().spliced(0, 0, nil); setup != route.Setup {
		e.change()
		route.Setup, e.variations[e.current].Route = setup, route
	}
}
