package turtle

import (
	"fmt"
	"slices"
	"strings"
)

// A Limit is a line beyond which no anchor may lie (T33).
type Limit struct {
	Set     bool
	Advance int // the most allowed toward its side
}

// State is all that commands change about the turtle (T18).
type State struct {
	Turtle      Pos
	Size        Size
	Stack       []Pos
	Limits      [NumSides]Limit
	MinDistance int64 // squared; 0 if none is set
	NeedsSight  bool
	Budget      int
	Placements  []Pos // the anchors of this run's monsters, in order
}

// A Run is the turtle at work for one direction.
type Run struct {
	State // for looking at

	// Watch, if set, is called after each step with the status so far in that call.
	Watch func(step Step, status string)

	field     Field
	direction Direction
	monsters  []Size
	occupied  []bool
	lookout   lookout
	circle    []Pos // the offsets that E tries, made on first use
	steps     []Step
}

// NewRun starts a turtle that will place the given monsters in order, or
// rejects bad input (T41).
func NewRun(field Field, direction Direction, monsters []Size) (*Run, error) {
	if direction >= NumDirections {
		return nil, fmt.Errorf("there is no direction %d", direction)
	}
	if err := checkMonsters(field, monsters); err != nil {
		return nil, err
	}
	occupied, err := field.occupancy()
	if err != nil {
		return nil, err
	}
	r := &Run{
		State: State{Turtle: field.Origin, Size: Size{1, 1}, Budget: Budget},
		field: field, direction: direction, monsters: monsters, occupied: occupied,
	}
	r.lookout.targets = slices.Clone(field.Party)
	for _, b := range field.Others {
		r.lookout.targets = append(r.lookout.targets, b.Pos)
	}
	return r, nil
}

func checkMonsters(field Field, monsters []Size) error {
	if n := len(field.Party) + len(field.Others) + len(monsters); n > MaxCombatants {
		return fmt.Errorf("there are %d combatants, and a fight holds at most %d", n, MaxCombatants)
	}
	for _, size := range monsters {
		if err := size.check(); err != nil {
			return err
		}
	}
	return nil
}

// Direction gives the direction being placed.
func (r *Run) Direction() Direction { return r.direction }

// Call carries out a string and gives its status (T24). Its only error is a
// RefusalError, after which nothing has changed.
func (r *Run) Call(text string) (string, error) {
	steps, budget, err := read(text, r.Budget, r.steps[:0])
	if err != nil {
		return "", err
	}
	r.steps, r.Budget = steps, budget
	var status strings.Builder
	for _, step := range steps {
		if !step.known() {
			status.WriteByte('e')
		} else if step.Count > 0 {
			status.WriteString(r.do(step.Command, step.Count))
		}
		if r.Watch != nil {
			r.Watch(step, status.String())
		}
	}
	return status.String(), nil
}

// do carries out a command n times (T22), and gives what it adds to the status.
func (r *Run) do(command rune, n int) (status string) {
	side := func(letters string) Side { return Side(strings.IndexRune(letters, command)) }
	switch command {
	case 'F', 'R', 'B', 'L':
		r.move(side("FRBL"), n)
	case 'f', 'r', 'b', 'l':
		r.Limits[side("frbl")] = Limit{true, r.advance(r.Turtle, side("frbl"))}
	case 'w', 's', 'n', 'p':
		r.levelWithParty(side("wsnp"))
	case 'P':
		return r.plant(n)
	case 'E':
		r.expand(n)
	case '?':
		return strings.Repeat(r.probe(Body{r.Turtle, r.Size}), n)
	case 'S':
		r.Size = Size{1, 1}
		if r.monstersLeft() {
			r.Size = r.next()
		}
	case 'V':
		r.NeedsSight = true
	case 'd':
		r.MinDistance = r.distanceToParty(r.Turtle)
	case 'u':
		for range n {
			r.Stack = append(r.Stack, r.Turtle)
		}
	case 'o':
		r.pop(n)
	}
	return ""
}

func (r *Run) advance(p Pos, side Side) int {
	return r.field.Geometry.Advance(p, r.direction.Toward(side))
}

func (r *Run) move(side Side, n int) {
	r.Turtle = r.field.Geometry.Step(r.Turtle, r.direction.Toward(side), n)
}

// levelWithParty is a ship move (T36).
func (r *Run) levelWithParty(side Side) {
	furthest := r.advance(r.field.Party[0], side)
	for _, member := range r.field.Party {
		furthest = max(furthest, r.advance(member, side))
	}
	r.move(side, furthest-r.advance(r.Turtle, side))
}

func (r *Run) pop(n int) {
	left := len(r.Stack) - n
	if left < 0 {
		r.Turtle, r.Stack = r.field.Origin, r.Stack[:0]
		return
	}
	r.Turtle, r.Stack = r.Stack[left], r.Stack[:left]
}
