package edit

import (
	"slices"

	"marchingorder/internal/world"
)

func showsMonster(c *world.Cell) bool { return c[0].Kind.IsClassicMonster() }

func belongsOnList(c *world.Cell) bool { return showsMonster(c) && !c.Has(world.CloneMachine) }

// MoveMonster moves an entry of the MS list to another place on it.
func MoveMonster(l *world.Level, from, to int) {
	if order := l.MonsterOrder(); from != to && min(from, to) >= 0 && max(from, to) < len(order) {
		l.Monsters, l.Listed = Reorder(order, from, to), true
	}
}

// ListMonster puts the monster at p at the end of the MS list, unless it is on it.
func ListMonster(l *world.Level, p world.Pos) {
	if order := l.MonsterOrder(); showsMonster(l.At(p)) && !slices.Contains(order, p) {
		l.Monsters, l.Listed = slices.Concat(order, []world.Pos{p}), true
	}
}

// UnlistMonster takes an entry off the MS list, so that its monster stands still.
func UnlistMonster(l *world.Level, entry int) {
	if order := l.MonsterOrder(); entry >= 0 && entry < len(order) {
		l.Monsters, l.Listed = append([]world.Pos(nil), slices.Delete(order, entry, entry+1)...), true
	}
}

// ListByReadingOrder drops the written MS list.
func ListByReadingOrder(l *world.Level) { l.Monsters, l.Listed = nil, false }

// AddEncounter adds a small fight with no triggers yet.
func AddEncounter(l *world.Level) {
	l.Encounters = append(l.Encounters, world.Encounter{Waves: []world.Wave{newWave(1)}})
}

func newWave(beforeRound int) world.Wave {
	return world.Wave{BeforeRound: beforeRound, Troops: []world.Troop{{Foe: world.FoeBug, Number: world.Dice{Plus: 1}}}}
}

// RemoveEncounter drops the nth encounter.
func RemoveEncounter(l *world.Level, n int) {
	l.Encounters = append([]world.Encounter(nil), slices.Delete(l.Encounters, n, n+1)...)
}

// AddWave adds a wave that comes a few rounds after the last.
func AddWave(e *world.Encounter) {
	const breather = 3
	e.Waves = append(e.Waves, newWave(e.Waves[len(e.Waves)-1].BeforeRound+breather))
}

// RemoveWave drops a wave, unless it is the only one.
func RemoveWave(e *world.Encounter, n int) {
	if len(e.Waves) > 1 {
		e.Waves = slices.Delete(e.Waves, n, n+1)
		e.Waves[0].BeforeRound = 1
	}
}

// EncounterAt gives the number of the encounter that has a trigger at p, or -1.
func EncounterAt(l *world.Level, p world.Pos) int {
	return slices.IndexFunc(l.Encounters, func(e world.Encounter) bool { return slices.Contains(e.Triggers, p) })
}

// AddTriggers gives the nth encounter those of the cells that are bare floor and nobody's trigger.
func AddTriggers(l *world.Level, n int, cells []world.Pos) {
	for _, p := range cells {
		if l.Contains(p) && isBare(l.At(p)) && EncounterAt(l, p) < 0 {
			l.Encounters[n].Triggers = append(l.Encounters[n].Triggers, p)
		}
	}
}

// RemoveTriggers drops every trigger on the cells.
func RemoveTriggers(l *world.Level, cells []world.Pos) {
	for i := range l.Encounters {
		l.Encounters[i].Triggers = without(l.Encounters[i].Triggers, func(p world.Pos) bool { return slices.Contains(cells, p) })
	}
}

// RoundsOpenTo gives the earliest and latest round that a later wave can come
// before, and still keep its place among the others.
func RoundsOpenTo(e *world.Encounter, wave, lastRound int) (first, last int) {
	if wave+1 < len(e.Waves) {
		lastRound = e.Waves[wave+1].BeforeRound
	}
	return e.Waves[wave-1].BeforeRound, max(lastRound, e.Waves[wave].BeforeRound)
}

// LeftOff lists the monsters that the written MS list omits.
func LeftOff(l *world.Level) (missing []world.Pos) {
	listed := map[world.Pos]bool{}
	for _, p := range l.MonsterOrder() {
		listed[p] = true
	}
	for p, cell := range l.All() {
		if belongsOnList(cell) && !listed[p] {
			missing = append(missing, p)
		}
	}
	return missing
}

// SetMember puts a member at a place in the party, or just after its last.
// NumMembers stands for nobody, and ends the party there.
func SetMember(l *world.Level, place int, member world.Member) {
	party := l.Marchers()
	switch {
	case member == world.NumMembers:
		l.Party = party[:max(1, min(place, len(party)))]
	case place < len(party):
		party[place], l.Party = member, party
	case len(party) < world.MaxParty:
		l.Party = slices.Concat(party, []world.Member{member})
	}
}
