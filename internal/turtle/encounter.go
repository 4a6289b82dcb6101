package turtle

import (
	"fmt"
	"slices"
)

// An Encounter is a roster to be placed around a party that is already arranged.
type Encounter struct {
	Field    Field
	Facing   Direction // the party's
	Monsters []Size    // the roster
	From     Approach
	Distance Distance
	Scripts  Scripts

	// Reaches, if set, replaces the walk of T13: it says whether that monster of
	// the roster could ever get at the party from where it was placed.
	Reaches func(monster int, anchor Pos) bool
	// Watch, if set, is called after every step of every call, with the call's
	// string and its status so far. A hostile script makes a million steps.
	Watch func(run *Run, call string, step Step, status string)
}

// A Placed is a monster of the roster, and where it stands.
type Placed struct {
	Monster   int // its index in the roster
	Direction Direction
	Body
}

// A Footstep is a place that the turtle walked to, or where it planted someone.
type Footstep struct {
	Direction Direction
	Pos       Pos
	Monster   int // the roster's index of the one planted, or -1
}

// maxFootsteps bounds the walking that a Placement records; plantings are all kept.
const maxFootsteps = 400

// A Placement is how an encounter was set up.
type Placement struct {
	Monsters  []Placed // in the order planted; empty if nobody could be placed (T14)
	Unplaced  []int    // dropped, having found no room (T13)
	WalledOff []int    // dropped, being out of reach (T13)
	Distance  Distance // the one used in the end (T14)
	Walk      []Footstep
	Errors    []error // ScriptErrors, each of which ended one run (T12)
}

// A ScriptError reports a script that failed in the run for one direction.
type ScriptError struct {
	Script    string
	Direction Direction
	Err       error // a *script.Error, with its line, or for a bare string a *RefusalError
}

func (e *ScriptError) Error() string {
	return fmt.Sprintf("%s, placing %v: %v", e.Script, e.Direction, e.Err)
}

func (e *ScriptError) Unwrap() error { return e.Err }

// Place deals the roster, runs the script for each direction, drops the
// leftovers, and closes in until someone remains (T7 to T14). It fails only on
// bad input (T41).
func (e *Encounter) Place() (Placement, error) {
	if e.Facing >= NumDirections || e.Distance >= NumDistances {
		return Placement{}, fmt.Errorf("there is no facing %d, or no distance %d", e.Facing, e.Distance)
	}
	if err := checkMonsters(e.Field, e.Monsters); err != nil {
		return Placement{}, err
	}
	var result Placement
	for distance := e.Distance; ; distance-- {
		// Running the same script again would only repeat its errors.
		if distance == e.Distance || e.Scripts[distance] != e.Scripts[distance+1] {
			result = Placement{Errors: result.Errors}
			if err := e.runAll(e.Scripts[distance], &result); err != nil {
				return Placement{}, err
			}
			e.dropWalledOff(&result)
		}
		if result.Distance = distance; len(result.Monsters) > 0 || distance == Close {
			return result, nil
		}
	}
}

// Dealt gives one direction's monsters (T7): their indices in the roster, and their sizes.
func (e *Encounter) Dealt(direction Direction) (monsters []int, sizes []Size) {
	cycle := e.From.Cycle(e.Facing)
	for i, size := range e.Monsters {
		if cycle[i%len(cycle)] == direction {
			monsters, sizes = append(monsters, i), append(sizes, size)
		}
	}
	return monsters, sizes
}

func (e *Encounter) runAll(s Script, result *Placement) error {
	field := e.Field
	field.Others = slices.Clone(field.Others)
	steer, compileErr := s.compile()
	for direction := range NumDirections {
		p := &planter{encounter: e, result: result}
		var sizes []Size
		p.dealt, sizes = e.Dealt(direction)
		var err error
		if p.run, err = NewRun(field, direction, sizes); err != nil {
			return err
		}
		p.run.Watch = p.watch
		if err = compileErr; err == nil {
			err = steer(p)
		}
		// A script that cannot be read fails alike in all four runs; once says it all.
		if err != nil && (compileErr == nil || direction == North) {
			result.Errors = append(result.Errors, &ScriptError{s.Name, direction, err})
		}
		for i, anchor := range p.run.Placements {
			field.Others = append(field.Others, Body{anchor, sizes[i]})
			result.Monsters = append(result.Monsters, Placed{p.dealt[i], direction, Body{anchor, sizes[i]}})
		}
		result.Unplaced = append(result.Unplaced, p.dealt[len(p.run.Placements):]...)
	}
	slices.Sort(result.Unplaced)
	return nil
}

func (e *Encounter) dropWalledOff(result *Placement) {
	reaches := e.Reaches
	if reaches == nil {
		walkable := e.Field.Map.walkable(e.Field.Origin)
		reaches = func(_ int, anchor Pos) bool { return walkable[e.Field.Map.index(anchor)] }
	}
	result.Monsters = slices.DeleteFunc(result.Monsters, func(m Placed) bool {
		if reaches(m.Monster, m.Pos) {
			return false
		}
		result.WalledOff = append(result.WalledOff, m.Monster)
		return true
	})
	result.Walk = slices.DeleteFunc(result.Walk, func(f Footstep) bool {
		return slices.Contains(result.WalledOff, f.Monster)
	})
}

// A planter is all that a script can reach in one run (T11).
type planter struct {
	encounter *Encounter
	result    *Placement
	run       *Run
	dealt     []int // this direction's monsters, as indices of the roster
	call      string
	planted   int
}

func (p *planter) PartyFacing() int { return int(p.encounter.Facing) }

func (p *planter) MonsterPlacement(text string) (string, error) {
	p.call = text
	return p.run.Call(text)
}

func (p *planter) watch(step Step, status string) {
	run, walk := p.run, &p.result.Walk
	if p.planted < len(p.dealt) && len(*walk) < maxFootsteps {
		here := Footstep{run.direction, run.Turtle, -1}
		if len(*walk) == 0 || (*walk)[len(*walk)-1] != here {
			*walk = append(*walk, here)
		}
	}
	for ; p.planted < len(run.Placements); p.planted++ {
		*walk = append(*walk, Footstep{run.direction, run.Placements[p.planted], p.dealt[p.planted]})
	}
	if p.encounter.Watch != nil {
		p.encounter.Watch(run, p.call, step, status)
	}
}
