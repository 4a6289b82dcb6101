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
	Party     []world.Member // in marching order
	Encounter *world.Encounter
	Ability   world.Ability // nil for the game's own
	Roll      Roll
}

// SetupOf sets up a level's nth encounter on a field, with the dice of an attempt's seed.
func SetupOf(level *world.Level, n int, field *Field, rules world.Ruleset, seed uint32) Setup {
	return Setup{
		Field: field, Rules: rules, Party: level.Marchers(),
		Encounter: &level.Encounters[n], Ability: level.Ability, Roll: RollDice(level, n, seed),
	}
}

// Start sets the party down and plants the first wave. If nobody can be planted,
// the fight is already won. If timeline is not nil, its contents are replaced with
// the turtle's work, which starts from the picture that Muster gives.
func Start(setup Setup, timeline *Timeline) *Fight {
	f := newFight(setup)
	f.formUp()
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

func newFight(setup Setup) *Fight {
	party := setup.Party[:min(len(setup.Party), world.MaxParty)]
	f := &Fight{plan: &plan{
		setup: setup, field: setup.Field, rules: setup.Rules, party: len(party),
		leader: max(slices.Index(party, world.Leader), 0), facing: max(setup.Encounter.Facing, world.North),
	}}
	for i, roster := range setup.Roll {
		f.waves = append(f.waves, newWave(setup.Encounter.Waves[i], roster, setup.Ability))
	}
	for id, member := range party {
		f.fighters[id] = fighter{at: centre, kind: uint8(member), facing: f.facing}
	}
	f.numFighters = uint8(len(party))
	return f
}

// formUp shifts the formation so that the leader stands on the trigger. A member
// whose place is blocked takes the nearest free cell by a four-way walk from
// there, and sits the fight out if there is none.
func (f *Fight) formUp() {
	formation := turtle.Formation{Members: f.party, Facing: toCompass(f.facing), Outdoors: f.setup.Encounter.Outdoors}
	places := formation.Wanted(turtle.Square, turtle.Pos{})
	safe := f.walkable(0, *f.open())
	safe.exclude(&f.field.ground[Fire])
	var room cells
	room.add(centre)
	room.flood(&safe)

	var blocked []int
	for id, place := range places {
		if c := centre + cellAt(place.X-places[f.leader].X, place.Y-places[f.leader].Y); room.has(c) {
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
	f.fighters[id].at, f.fighters[id].hp = c, MemberHP
	f.taken.add(c)
}

// nearestFree walks out from the trigger, looking behind the party first.
func (f *Fight) nearestFree(room *cells) (cell, bool) {
	queue := []cell{centre}
	for i := 0; i < len(queue); i++ {
		if !f.taken.has(queue[i]) {
			return queue[i], true
		}
		for _, dir := range []world.Dir{f.facing.Back(), f.facing.Right(), f.facing.Left(), f.facing} {
			if next := queue[i].step(dir); room.has(next) && !slices.Contains(queue, next) {
				queue = append(queue, next)
			}
		}
	}
	return 0, false
}

// listParty puts the party on the list after the first wave, except under MS.
func (f *Fight) listParty() {
	if f.rules == world.MS {
		return
	}
	planted := int(f.numListed)
	for id := range f.party {
		f.list[planted+id] = uint8(id)
	}
	f.numListed += uint8(f.party)
	if f.rules == world.Steam {
		return
	}
	if planted > 0 {
		f.swapped = f.list[0]
	}
	f.list[0], f.list[planted+f.leader] = f.list[planted+f.leader], f.list[0]
}
