package combat

import (
	"slices"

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
		made.hp += foe.Row().HP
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
	if f.called < f.rounds && !f.decided() {
		f.called = f.rounds
		work += f.answerCalls()
		f.checkWon()
	}
	if f.outcome == world.Won {
		f.land()
	}
	return work
}

// answerCalls plants the wave of each boss whose round it is, as far as there is room in the crowd.
func (f *Fight) answerCalls() (work int) {
	for id := range int(f.numFighters) {
		a := &f.fighters[id]
		if a.role != monster || a.hp == 0 || a.row().Calls == nil {
			continue
		}
		if call := a.row().Calls; int(f.rounds)%call.Every == 0 && f.monsters < Crowd {
			from := toward(a.at, f.fighters[f.leader].at)[0].Side()
			w := newWave(world.Wave{From: from, Script: call.Script}, call.Roster[:min(len(call.Roster), Crowd-f.Monsters())], nil)
			f.blame(id)
			_, cost := f.plant(&w, Nobody)
			work += cost
		}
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
	Others []Fighter      // the music box, the blocks and the drafted monsters, at their places in the level
}

// TaskOf gives the task of planting a wave around the party as it forms up, on an empty field.
func TaskOf(setup Setup, wave int) Task {
	f := muster(setup)
	var task Task
	task.Encounter, task.Roster = f.task(&f.waves[wave])
	for id := range f.party {
		if !f.sitsOut[id] {
			task.Party = append(task.Party, setup.Party[id])
		}
	}
	task.Others = f.Picture().Fighters[f.party:]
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
	captain := Nobody
	if f.goal == world.GoalCaptain && f.nextWave == 0 {
		captain = f.setup.Encounter.Captain
	}
	f.blame(Nobody)
	f.nextWave++
	planting, work := f.plant(&f.waves[f.nextWave-1], captain)
	if f.timeline != nil {
		planting.Wave = f.nextWave - 1
		f.timeline.Plantings = append(f.timeline.Plantings, planting)
	}
	return work
}

// plant has the turtle plant a wave, of which the captain, if any, has that place in the roster.
func (f *Fight) plant(w *wave, captain int) (planting Planting, work int) {
	encounter, roster := f.task(w)
	encounter.Watch = func(*turtle.Run, string, turtle.Step, string) { work++ }
	placement, err := encounter.Place()
	if f.timeline != nil {
		f.timeline.settle()
	}
	if captain != Nobody && len(placement.Monsters) > 0 { // the first planted stands in for one that was dropped
		nth := slices.IndexFunc(placement.Monsters, func(m turtle.Placed) bool { return m.Monster == captain })
		f.captain = f.numFighters + uint8(max(nth, 0))
	}
	f.followTurtle(placement.Walk, roster)
	return report(w, &placement, err), work + workPerWave + workPerError*len(placement.Errors)
}

func report(w *wave, placement *turtle.Placement, err error) Planting {
	p := Planting{Planted: len(placement.Monsters), Asked: w.Distance, Used: world.Distance(placement.Distance)}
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
			id := f.enlist(newMonster(foe, at, f.towardQuarry(at)[0]))
			f.note(Planted, id, at, at, foe.Row().HP)
		}
	}
	for id := first; id < int(f.numFighters); id++ {
		if f.fighters[id].hp > 0 {
			f.arrive(id, nowhere, world.NoDir)
		}
	}
	f.takeAim(first)
}

// turtleField shows the turtle the field as it is now, around the leader.
func (f *Fight) turtleField() turtle.Field {
	ground := make([]turtle.Ground, Side*Side)
	for i := range ground {
		ground[i] = f.turtleGround(cellAt(i%Side, i/Side))
	}
	field := turtle.Field{Map: turtle.Map{W: Side, H: Side, Cells: ground}, Origin: toTurtle(f.fighters[f.leader].at)}
	for id := range int(f.numFighters) {
		switch a := &f.fighters[id]; {
		case a.hp == 0 || a.role == block:
		case a.role == member:
			field.Party = append(field.Party, toTurtle(a.at))
		default:
			width, height := f.Fighter(id).Size()
			field.Others = append(field.Others, turtle.Body{Pos: toTurtle(a.at), Size: turtle.Size{W: width, H: height}})
		}
	}
	return field
}

func (f *Fight) turtleGround(c cell) turtle.Ground {
	switch rule := &groundRules[f.ground[c]]; {
	case f.plays(f.fighterAt(c), block):
		return turtle.Wall
	case f.taken.has(c): // whatever is under it, as the turtle allows nobody in a wall
		return turtle.Floor
	case !rule.admits[onFoot]:
		return turtle.Wall
	case !rule.admits[prowling] || rule.uneasy && !rule.plantable:
		return turtle.Hazard
	case roundsLeft(f.spells[:], c) > 0:
		return turtle.Spell
	}
	return turtle.Floor
}

// couldMeet reports whether a monster could walk to somewhere next to where a member
// could walk, with everybody else out of the way, or could take aim at such a place.
func (f *Fight) couldMeet(foe world.Foe, anchor cell) bool {
	a := newMonster(foe, anchor, world.North)
	walkable := func(swims bool) cells {
		ground := f.field.everOpen
		if !swims {
			ground.exclude(&f.water)
		}
		return ground
	}
	var party, reached cells
	for id := range f.prey {
		if f.fighters[id].hp > 0 {
			party.add(f.fighters[id].at)
		}
	}
	ground := walkable(f.kit.wears(world.Flippers))
	f.field.roam(&party, &ground, f.field.thinWalls[0])
	if a.takesAim() && f.commands(&a, &party) {
		return true
	}
	party.spread(&f.field.everOpen, f.field.thinWalls[0])

	ground = walkable(a.has(world.Flying))
	a.shape.anchorsWithin(&ground)
	a.shape.anchorsTouching(&party)
	reached.add(anchor)
	reached.flood(&ground, f.field.thinWalls[a.shape])
	return reached.meets(&party)
}

// commands reports whether a could mark any of the area without moving.
func (f *Fight) commands(a *fighter, area *cells) bool {
	for _, dir := range world.Compass() {
		for distance := nearestLob; distance <= max(a.row().Reach, nearestLob); distance++ {
			if marks := f.marked(a, dir, distance); marks.meets(area) {
				return true
			}
		}
	}
	return false
}

func toCompass(d world.Dir) turtle.Direction { return turtle.Direction(d - world.North) }

func toTurtle(c cell) turtle.Pos {
	x, y := c.xy()
	return turtle.Pos{X: x, Y: y}
}
