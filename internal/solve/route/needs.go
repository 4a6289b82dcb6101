package route

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// Needs are what a level's route says that one of its fights must leave on the map.
type Needs []fight.Want

// NeedsOf gives the needs of a fight that the level's own solution wins.
func NeedsOf(level *world.Level, solved play.FightRecord) (needs Needs) {
	text, _ := For(level, solved.Start.Rules().Main())
	r, _ := Parse(text) // one that cannot be read says nothing
	for _, a := range r {
		if a.fight == nil {
			continue
		}
		for _, want := range a.fight.wants {
			// A want that the solution has not met by the end of this fight is another one's.
			if want.Kind != world.Player && served(want, solved.End) {
				needs = append(needs, want)
			}
		}
	}
	return needs
}

// Unmet gives the needs that a fight leaves undone.
func (n Needs) Unmet(f *combat.Fight) Needs {
	return slices.DeleteFunc(slices.Clone(n), func(want fight.Want) bool { return served(want, f) })
}

// served is more lenient than the solver, since a route names one of the things that
// would do: any weight holds a button down, and dirt is as good a bridge as floor.
func served(want fight.Want, f *combat.Fight) bool {
	if want.Kind == world.Block || want.Kind.IsClassicMonster() {
		for id := range f.Fighters() {
			if f.Stays(id) && f.Fighter(id).Covers(want.Pos) {
				return true
			}
		}
		return false
	}
	have, wanted := f.GroundAt(want.Pos), combat.LiveGround(want.Kind)
	dry := func(g combat.Ground) bool { return g == combat.Floor || g == combat.Dirt }
	return have == wanted || dry(have) && dry(wanted)
}
