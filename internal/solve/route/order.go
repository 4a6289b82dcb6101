package route

import (
	"slices"

	"marchingorder/internal/world"
)

// An Effort is how many of the ever wider searches for a route's waits are tried.
// A route that fails costs them all, and the last is by far the dearest.
type Effort int

// The efforts.
const (
	Quick    Effort = 2
	Thorough Effort = Effort(len(widths))
)

// Wins reports whether a timing can be found with which the route wins.
func (r Route) Wins(level *world.Level, rules world.Ruleset, effort Effort) bool {
	_, err := r.time(level, rules, world.Setup{}, effort)
	return err == nil
}

// FailsUnder lists the other main rulesets under which the route does not win.
func (r Route) FailsUnder(level *world.Level, own world.Ruleset, effort Effort) []world.Ruleset {
	return slices.DeleteFunc(world.MainRulesets(), func(rules world.Ruleset) bool {
		return rules == own || r.Wins(level, rules, effort)
	})
}

// FailsReordered reports whether the route stops winning under MS when nothing
// changes but the order of the monster list. It tries the list reversed, and
// then with each of its first few monsters at the front.
func (r Route) FailsReordered(level *world.Level, effort Effort) bool {
	const mostTries = 4
	order := level.MonsterOrder()
	changed := level.Clone()
	changed.Monsters, changed.Listed = slices.Clone(order), true
	slices.Reverse(changed.Monsters)
	for first := 1; r.Wins(changed, world.MS, effort); first++ {
		if first >= min(len(order), mostTries) {
			return false
		}
		changed.Monsters = slices.Concat(order[first:], order[:first])
	}
	return true
}
