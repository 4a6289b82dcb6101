package combat

import (
	"slices"

	"marchingorder/internal/turtle"
	"marchingorder/internal/world"
)

// A Setup is all that decides a fight, besides the orders.
type Setup struct {
	Field     *Field
	Rules     world.Ruleset
	Party     []world.Member    // in marching order
	Skills    []world.SkillKind // the second skills that they know
	Encounter *world.Encounter
	Ability   world.Ability // nil for the game's own
	Roll      Roll
}

// SetupOf sets up a level's nth encounter on a field, with the dice of an attempt's
// seed. won lists the encounters won already, whose rewards may have added to the band.
func SetupOf(level *world.Level, n int, field *Field, rules world.Ruleset, seed uint32, won ...int) Setup {
	band := level.Band(won...)
	return Setup{
		Field: field.As(level.Encounters[n].Field), Rules: rules, Party: band.Members, Skills: band.Skills,
		Encounter: &level.Encounters[n], Ability: level.Ability, Roll: RollDice(level, n, seed),
	}
}

// Start sets the party down and plants the first wave. If nobody can be planted,
// the fight is already won. If timeline is not nil, its contents are replaced with
// the turtle's work, which starts from the picture that Muster gives.
func Start(setup Setup, timeline *Timeline) *Fight {
	f := muster(setup)
	f.record(timeline)
	if len(f.waves) > 0 {
		f.plantWave()
	}
	f.listParty()
	f.Reinforce()
	f.timeline = nil
	return f
}

// Setup gives what the fight was started from.
func (f *Fight) Setup() Setup { return f.setup }

// muster puts all on the field who are there before the turtle comes.
func muster(setup Setup) *Fight {
	f := newFight(setup)
	f.formUp()
	return f
}

// newFight has the music box and the puzzle's own on the field, and the party still off it.
func newFight(setup Setup) *Fight {
	party, e := setup.Party[:min(len(setup.Party), world.MaxParty)], setup.Encounter
	f := &Fight{plan: &plan{
		setup: setup, field: setup.Field, traits: setup.Rules.Traits(), party: len(party), prey: len(party),
		leader: max(slices.Index(party, world.Leader), 0), facing: max(e.Facing, world.North), goal: e.Goal,
	}}
	f.terrain, f.kit = f.field.terrain, f.field.kit
	for i, roster := range setup.Roll {
		f.waves = append(f.waves, newWave(e.Waves[i], roster, setup.Ability))
	}
	for id, kind := range party {
		f.fighters[id] = fighter{at: centre, role: member, kind: uint8(kind), facing: f.facing}
		f.hearts[id], f.knowsTwo[id] = MemberHP, slices.Contains(setup.Skills, kind.Row().Second)
		if id < len(e.Hearts) {
			f.hearts[id] = int8(e.Hearts[id])
		}
	}
	f.numFighters = uint8(len(party))
	f.setGoal(e)
	f.enlistResidents()
	return f
}

func (f *Fight) setGoal(e *world.Encounter) {
	if e.Goal.TakesRounds() {
		f.lasts = e.Rounds
	}
	switch e.Goal {
	case world.GoalReach:
		f.targets, f.steps = f.field.cellsAt(e.Targets), f.field.StepsTo(e.Targets...)
	case world.GoalGuard:
		f.placeBox(f.field.cellsAt(e.Targets))
	}
}

// placeBox stands the music box on its target or, if that is no place for it, as near the trigger as it can.
func (f *Fight) placeBox(targets cells) {
	room := f.easyGround()
	room.remove(centre)
	for _, r := range slices.Concat(f.field.blocks, f.field.drafts) {
		room.remove(r.at)
	}
	at, ok := f.nearestFree(&room)
	for c := range targets.all() {
		if room.has(c) {
			at, ok = c, true
		}
	}
	if ok {
		f.enlist(fighter{at: at, hp: BoxHP, role: box})
		f.prey++
	}
}

func (f *Fight) enlistResidents() {
	for _, r := range f.field.blocks {
		f.enlist(fromTile(r.tile, r.at))
	}
	f.props = int(f.numListed)
	for _, r := range f.field.drafts {
		f.enlist(fromTile(r.tile, r.at))
	}
	for id := f.prey; id < int(f.numFighters); id++ {
		if f.ground[f.fighters[id].at] == Trap {
			f.trap(id)
		}
	}
}

// easyGround gives the cells on which somebody can be set down with nothing coming of it.
func (f *Fight) easyGround() cells {
	return f.where(func(g Ground) bool { return groundRules[g].admits[onFoot] && !groundRules[g].uneasy })
}

// formUp shifts the formation so that the leader stands on the trigger. A member
// whose place is blocked takes the nearest free cell by a four-way walk from
// there, and sits the fight out if there is none.
func (f *Fight) formUp() {
	formation := turtle.Formation{Members: f.party, Facing: toCompass(f.facing), Outdoors: f.setup.Encounter.Outdoors}
	places := formation.Wanted(turtle.Square, turtle.Pos{})
	safe := f.easyGround()
	f.excludeBlocks(&safe)
	var room cells
	room.add(centre)
	room.flood(&safe, f.field.thinWalls[0])

	var blocked []int
	for id, place := range places {
		if c := centre + cellAt(place.X-places[f.leader].X, place.Y-places[f.leader].Y); room.has(c) && !f.taken.has(c) {
			f.setDown(id, c)
		} else {
			blocked = append(blocked, id)
		}
	}
	for _, id := range blocked {
		if c, ok := f.nearestFree(&room); ok {
			f.setDown(id, c)
		} else {
			f.sitsOut[id] = true
		}
	}
}

func (f *Fight) setDown(id int, c cell) {
	f.fighters[id].at, f.fighters[id].hp = c, f.hearts[id]
	f.taken.add(c)
	if f.ground[c] == BrownButton {
		f.press(id, c)
	}
}

// nearestFree walks out from the trigger, looking behind the party first.
func (f *Fight) nearestFree(room *cells) (cell, bool) {
	queue := []cell{centre}
	for i := 0; i < len(queue); i++ {
		if room.has(queue[i]) && !f.taken.has(queue[i]) {
			return queue[i], true
		}
		for _, dir := range []world.Dir{f.facing.Back(), f.facing.Right(), f.facing.Left(), f.facing} {
			if next := queue[i].step(dir); room.has(next) && !f.field.parted(queue[i], dir) && !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return 0, false
}
