package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// AddEncounter adds a small live fight with no triggers yet.
func AddEncounter(l *world.Level) {
	l.Encounters = append(l.Encounters, world.Encounter{Field: world.LiveField, Waves: []world.Wave{newWave(1)}})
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
func RoundsOpenTo(e *world.Encounter, wave int) (first, last int) {
	lastRound := world.MaxRounds
	if wave+1 < len(e.Waves) {
		lastRound = e.Waves[wave+1].BeforeRound
	}
	return e.Waves[wave-1].BeforeRound, max(lastRound, e.Waves[wave].BeforeRound)
}

// SetGoal changes what wins a fight, and drops what only the old goal had a use for.
func SetGoal(e *world.Encounter, goal world.Goal) {
	const usualRounds = 5
	e.Goal = goal
	switch {
	case !goal.TakesRounds():
		e.Rounds = 0
	case goal == world.GoalHold && e.Rounds == 0:
		e.Rounds = usualRounds
	}
	switch {
	case !goal.TakesTargets():
		e.Targets = nil
	case goal == world.GoalGuard:
		e.Targets = e.Targets[:min(len(e.Targets), 1)]
	}
	if goal != world.GoalCaptain {
		e.Captain = 0
	}
}

// MarkTargets adds cells for the leader to reach, or moves the music box to the last of them.
func MarkTargets(e *world.Encounter, cells []world.Pos) {
	for _, p := range cells {
		if e.Goal == world.GoalGuard {
			e.Targets = []world.Pos{p}
		} else if e.Goal.TakesTargets() && !slices.Contains(e.Targets, p) {
			e.Targets = append(e.Targets, p)
		}
	}
}

// UnmarkTargets drops the encounter's targets on the cells.
func UnmarkTargets(e *world.Encounter, cells []world.Pos) {
	e.Targets = without(e.Targets, func(p world.Pos) bool { return slices.Contains(cells, p) })
}

// SetHearts says how many hearts the member at a place in the band starts a fight with, where all have usual unless told.
func SetHearts(e *world.Encounter, place, hearts, usual int) {
	for len(e.Hearts) <= place {
		e.Hearts = append(e.Hearts, usual)
	}
	if e.Hearts[place] = hearts; slices.Min(e.Hearts) == usual && slices.Max(e.Hearts) == usual {
		e.Hearts = nil
	}
}

// Toggle gives a list without an item if it has it, and otherwise with it at the end.
func Toggle[T comparable](list []T, item T) []T {
	if !slices.Contains(list, item) {
		return append(list, item)
	}
	return without(list, func(other T) bool { return other == item })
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
