package combat

import (
	"marchingorder/internal/turtle"
	"marchingorder/internal/world"
)

// A wave is a world.Wave with its dice rolled and its scripts found.
type wave struct {
	world.Wave
	roster  []world.Foe
	hp      int
	scripts turtle.Scripts
	err     error // there is no such formation, and the ability stands in
}

func newWave(w world.Wave, roster []world.Foe, ability world.Ability) wave {
	scripts, err := Scripts(w, ability)
	made := wave{Wave: w, roster: roster, scripts: scripts, err: err}
	for _, foe := range roster {
		made.hp += FoeHP(foe)
	}
	return made
}

// Scripts finds what places a wave at each distance. If the wave names a
// formation that does not exist, it gives the ability's scripts and an error.
func Scripts(w world.Wave, ability world.Ability) (turtle.Scripts, error) {
	var err error
	switch {
	case w.Script != "":
		return turtle.Always(turtle.Script{Name: "script", Source: w.Script}), nil
	case w.Turtle != "":
		return turtle.Always(turtle.Script{Name: "turtle", Source: w.Turtle, Bare: true}), nil
	case w.Formation != "":
		var formation turtle.Script
		if formation, err = turtle.Library(w.Formation); err == nil {
			return turtle.Always(formation), nil
		}
	}
	if len(ability) == 0 {
		return turtle.SmallRooms().Scripts(), err
	}
	return turtle.Ability(ability).Scripts(), err
}

// A Planting tells a designer how the turtle fared with one wave.
type Planting struct {
	Wave      int // from 0
	Planted   int
	Unplaced  []world.Foe // dropped for want of room (T13)
	WalledOff []world.Foe // dropped, since they could never come to blows with the party
	// Used is nearer than Asked if the turtle had to close in (T14).
	Asked, Used world.Distance
	Errors      []error // of scripts (T12)
}

// A Coming is a wave that has yet to be planted.
type Coming struct {
	BeforeRound int
	Roster      []world.Foe // the caller must not change it
	From        world.Sides
}

// NextWave tells of the next wave, if there is one.
func (f *Fight) NextWave() (Coming, bool) {
	if f.nextWave == len(f.waves) {
		return Coming{}, false
	}
	w := &f.waves[f.nextWave]
	coming := Coming{BeforeRound: w.BeforeRound, Roster: w.roster, From: w.From}
	if coming.From == 0 {
		coming.From = f.facing.Side()
	}
	return coming, true
}

// Reinforce plants each wave whose round has come, or the next if the field is
// clear. It gives the work that this took, counted roughly in rounds.
func (f *Fight) Reinforce() (work int) {
	for f.checkWon(); f.waveDue(); f.checkWon() {
		work += f.plantWave()
	}
	return work
}

func (f *Fight) waveDue() bool {
	return !f.decided() && f.nextWave < len(f.waves) &&
		(f.monsters == 0 || f.waves[f.nextWave].BeforeRound <= int(f.rounds)+1)
}

// What planting costs beside a round. A script that fails may have used up its whole allowance.
const (
	workPerWave  = 40
	workPerError = 10_000
)

// A Task is what the turtle is asked to do for one wave. Its positions count from the field's Corner.
type Task struct {
	turtle.Encounter
	Roster []world.Foe
	Party  []world.Member // those who stand at Field.Party
}

// TaskOf gives the task of planting a wave around the party as it forms up, on an empty field.
func TaskOf(setup Setup, wave int) Task {
	f := newFight(setup)
	f.formUp()
	var task Task
	task.Encounter, task.Roster = f.task(&f.waves[wave])
	for id := range f.party {
		if !f.sitsOut[id] {
			task.Party = append(task.Party, setup.Party[id])
		}
	}
	return task
}

func (f *Fight) task(w *wave) (turtle.Encounter, []world.Foe) {
	roster := w.roster[:min(len(w.roster), MaxFighters-int(f.numFighters))]
	encounter := turtle.Encounter{
		Field: f.turtleField(), Facing: toCompass(f.facing), From: turtle.Approach(w.From),
		Distance: turtle.Distance(w.Distance), Scripts: w.scripts,
		Reaches: func(monster int, anchor turtle.Pos) bool {
			return f.couldMeet(roster[monster], cellAt(anchor.X, anchor.Y))
		},
	}
	for _, foe := range roster {
		width, height := foe.Size()
		encounter.Monsters = append(encounter.Monsters, turtle.Size{W: width, H: height})
	}
	return encounter, roster
}

func (f *Fight) plantWave() (work int) {
	w := &f.waves[f.nextWave]
	encounter, roster := f.task(w)
	encounter.Watch = func(*turtle.Run, string, turtle.Step, string) { work++ }
	placement, err := encounter.Place()
	if f.timeline != nil {
		f.timeline.settle()
		f.timeline.Plantings = append(f.timeline.Plantings, report(f.nextWave, w, &placement, err))
	}
	f.nextWave++
	f.followTurtle(placement.Walk, roster)
	return work + workPerWave + workPerError*len(placement.Errors)
}

func report(n int, w *wave, placement *turtle.Placement, err error) Planting {
	p := Planting{Wave: n, Planted: len(placement.Monsters), Asked: w.Distance, Used: world.Distance(placement.Distance)}
	for _, err := range append([]error{w.err, err}, placement.Errors...) {
		if err != nil {
			p.Errors = append(p.Errors, err)
		}
	}
	for _, monster := range placement.Unplaced {
		p.Unplaced = append(p.Unplaced, w.roster[monster])
	}
	for _, monster := range placement.WalledOff {
		p.WalledOff = append(p.WalledOff, w.roster[monster])
	}
	return p
}

// followTurtle enlists the monsters in the order planted, facing the party.
func (f *Fight) followTurtle(walk []turtle.Footstep, roster []world.Foe) {
	first, here := int(f.numFighters), f.fighters[f.leader].at
	for _, step := range walk {
		// The turtle can stray a million cells, but is shown no further than the field's edge.
		next := cellAt(min(max(step.Pos.X, 0), Side-1), min(max(step.Pos.Y, 0), Side-1))
		f.noteCrawl(here, next, len(walk))
		here = next
		if step.Monster >= 0 {
			foe, at := roster[step.Monster], cellAt(step.Pos.X, step.Pos.Y)
			id := f.enlist(foe, at, f.towardNearestMember(at)[0], foeRules[foe].hp)
			f.note(Planted, id, at, at, FoeHP(foe))
		}
	}
	for id := first; id < int(f.numFighters); id++ {
		if f.fighters[id].hp > 0 {
			f.arrive(id, nowhere, world.NoDir)
		}
	}
}

// turtleField shows the turtle the field as it is now, around the leader.
func (f *Fight) turtleField() turtle.Field {
	ground := make([]turtle.Ground, Side*Side)
	for i := range ground {
		switch c := cellAt(i%Side, i/Side); {
		case f.taken.has(c): // whatever is under it, as the turtle allows nobody in a wall
			ground[i] = turtle.Floor
		case !f.open().has(c):
			ground[i] = turtle.Wall
		case f.field.ground[Water].has(c), f.field.ground[Fire].has(c):
			ground[i] = turtle.Hazard
		case roundsLeft(f.spells[:], c) > 0:
			ground[i] = turtle.Spell
		default:
			ground[i] = turtle.Floor
		}
	}
	field := turtle.Field{Map: turtle.Map{W: Side, H: Side, Cells: ground}, Origin: toTurtle(f.fighters[f.leader].at)}
	for id := range int(f.numFighters) {
		switch a := &f.fighters[id]; {
		case a.hp == 0:
		case a.isMember():
			field.Party = append(field.Party, toTurtle(a.at))
		default:
			width, height := world.Foe(a.kind).Size()
			field.Others = append(field.Others, turtle.Body{Pos: toTurtle(a.at), Size: turtle.Size{W: width, H: height}})
		}
	}
	return field
}

// couldMeet reports whether a monster could walk to somewhere next to where a
// member could walk, with everybody else out of the way.
func (f *Fight) couldMeet(foe world.Foe, anchor cell) bool {
	open := f.field.everOpen()
	var party, monster cells
	for id := range f.party {
		if f.fighters[id].hp > 0 {
			party.add(f.fighters[id].at)
		}
	}
	dry := f.walkable(0, open)
	party.flood(&dry)
	party.spread(&open)

	ground, shape := f.walkable(foeRules[foe].trait, open), shapeOf(foe)
	shape.anchorsWithin(&ground)
	shape.anchorsTouching(&party)
	monster.add(anchor)
	monster.flood(&ground)
	monster.keep(&party)
	return monster.count() > 0
}

func toCompass(d world.Dir) turtle.Direction { return turtle.Direction(d - world.North) }

func toTurtle(c cell) turtle.Pos {
	x, y := c.xy()
	return turtle.Pos{X: x, Y: y}
}
