package routeedit

import (
	"fmt"
	"slices"

	"marchingorder/internal/world"
)

// NoParent is the Parent of a variation at a root of the tree.
const NoParent = -1

// A Variation is a route with a name, and a place in a tree. It has all of its own
// moves, so editing one never changes another.
type Variation struct {
	Name   string
	Parent int // the index of the one that it branched from, which is lower than its own
	Route  *Route
}

// A State is a route and a cursor, put by under a name.
type State struct {
	Name   string
	Route  *Route
	Cursor Place
}

// Variations lists them, for looking at.
func (e *Editor) Variations() []Variation { return e.variations }

// Current gives the index of the variation being edited.
func (e *Editor) Current() int { return e.current }

// Choose goes to a variation, at the same step as near as can be.
func (e *Editor) Choose(i int) {
	step := stepsIn(e.Route().Moves[:e.cursor.Move]) + e.cursor.Steps
	e.current, e.anchor = i, -1
	e.cursor = placeOf(e.Route().Moves, step)
}

// placeOf gives the start of the move that a step is in.
func placeOf(moves []Move, step int) (at Place) {
	for ; at.Move < len(moves) && step >= moves[at.Move].Steps; at.Move++ {
		step -= moves[at.Move].Steps
	}
	return at
}

// Branch copies the route into a new variation beneath it, and goes there.
func (e *Editor) Branch() {
	e.change()
	e.add(Variation{Name: "Variation", Parent: e.current, Route: e.Route()})
}

func (e *Editor) add(v Variation) {
	base := v.Name
	for n := 2; slices.ContainsFunc(e.variations, func(other Variation) bool { return other.Name == v.Name }); n++ {
		v.Name = fmt.Sprintf("%s %d", base, n)
	}
	e.variations, e.current = append(e.variations, v), len(e.variations)
}

// adopt goes to a variation with that route, which it adds if there is none. It takes
// the place of the empty one that an Editor starts with.
func (e *Editor) adopt(v Variation) {
	if i := slices.IndexFunc(e.variations, func(other Variation) bool { return other.Route.equal(v.Route) }); i >= 0 {
		e.current, e.anchor = i, -1
		return
	}
	if e.change(); len(e.variations) == 1 && len(e.Route().Moves) == 0 {
		e.variations, v.Parent = nil, NoParent
	}
	e.add(v)
}

// Rename names the variation being edited.
func (e *Editor) Rename(name string) {
	e.change()
	e.variations[e.current].Name = name
}

// Remove deletes the variation being edited, unless it is the only one, and reports
// whether it did. Those beneath it move up.
func (e *Editor) Remove() bool {
	gone, parent := e.current, e.variations[e.current].Parent
	if len(e.variations) == 1 {
		return false
	}
	e.change()
	for i := range e.variations {
		if v := &e.variations[i]; v.Parent == gone {
			v.Parent = parent
		} else if v.Parent > gone {
			v.Parent--
		}
	}
	e.variations, e.current = slices.Delete(e.variations, gone, gone+1), max(parent, 0)
	e.MoveTo(e.cursor.Move, false)
	return true
}

// A Node is a variation's line in the tree.
type Node struct {
	Index, Depth int
	Fork         int // the moves that it shares with its parent
}

// Tree lists the variations, each after its parent.
func (e *Editor) Tree() (nodes []Node) {
	var walk func(parent, depth int)
	walk = func(parent, depth int) {
		for i, v := range e.variations {
			if v.Parent == parent {
				node := Node{Index: i, Depth: depth}
				if parent != NoParent {
					node.Fork = fork(e.variations[parent].Route, v.Route)
				}
				nodes = append(nodes, node)
				walk(i, depth+1)
			}
		}
	}
	walk(NoParent, 0)
	return nodes
}

// States lists the save states, for looking at.
func (e *Editor) States() []State { return e.states }

// SaveState puts the route and the cursor by, in place of any state of that name.
func (e *Editor) SaveState(name string) {
	e.change()
	e.states = append(slices.DeleteFunc(e.states, func(s State) bool { return s.Name == name }), State{name, e.Route(), e.cursor})
}

// LoadState goes back to a save state. That is an edit of the present variation, which Undo takes back.
func (e *Editor) LoadState(i int) {
	e.change()
	e.variations[e.current].Route, e.cursor = e.states[i].Route, e.states[i].Cursor
}

// RemoveState deletes a save state.
func (e *Editor) RemoveState(i int) {
	e.change()
	e.states = slices.Delete(e.states, i, i+1)
}

// A Meeting is where the route being edited and another, having parted, are in the
// same position: the player is in one cell, and has done the same things to the map.
type Meeting struct {
	Move int // of the route being edited, before which they meet
	At   world.Pos
	// Lead is the ticks by which the route being edited is there first. It is below 0 if it is behind.
	Lead int
	// Exact says that all else is the same too, down to the monsters.
	Exact bool
}

// meetings remembers those of one route with others.
type meetings struct {
	of   *Route
	with map[*Route][]Meeting
}

// Meeting gives the first meeting with another variation that is not before the
// cursor, or else the last. There is none until both have been examined.
func (e *Editor) Meeting(with int) (Meeting, bool) {
	mine, theirs := e.Route(), e.variations[with].Route
	if mine.report == nil || theirs.report == nil {
		return Meeting{}, false
	}
	if e.meetings.of != mine {
		e.meetings = meetings{mine, map[*Route][]Meeting{}}
	}
	all, known := e.meetings.with[theirs]
	if !known {
		all = meet(mine, theirs)
		e.meetings.with[theirs] = all
	}
	if len(all) == 0 {
		return Meeting{}, false
	}
	i, _ := slices.BinarySearchFunc(all, e.cursor.Move, func(m Meeting, move int) int { return m.Move - move })
	return all[min(i, len(all)-1)], true
}

type position struct {
	player world.Pos
	deeds  uint64
}

// arrivals gives the first mark at which each position is reached, but for those on the shared start.
func arrivals(marks []mark, shared int) map[position]int {
	first := map[position]int{}
	for i, m := range slices.Backward(marks) {
		if at := (position{m.player, m.deeds}); i <= shared || m.over {
			delete(first, at)
		} else {
			first[at] = i
		}
	}
	return first
}

func meet(mine, theirs *Route) (all []Meeting) {
	shared := fork(mine, theirs)
	myFirst, theirFirst := arrivals(mine.report.marks, shared), arrivals(theirs.report.marks, shared)
	for i, m := range mine.report.marks {
		at := position{m.player, m.deeds}
		if j, met := theirFirst[at]; met && i > shared && myFirst[at] == i {
			other := theirs.report.marks[j]
			all = append(all, Meeting{Move: i, At: m.player, Lead: other.ticks - m.ticks, Exact: other.hash == m.hash})
		}
	}
	return all
}
