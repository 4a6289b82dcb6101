package route

import (
	"slices"

	"marchingorder/internal/world"
)

// FailsUnder lists the other main rulesets under which no timing that can be
// found makes the route win.
func (r Route) FailsUnder(level *world.Level, own world.Ruleset) []world.Ruleset {
	return slices.DeleteFunc(world.MainRulesets(), func(rules world.Ruleset) bool {
		return rules == own || r.wins(level, rules)
	})
}

// FailsElsewhere reports whether FailsUnder would list anything. Failing is the
// slow answer, so it stops at the first.
func (r Route) FailsElsewhere(level *world.Level, own world.Ruleset) bool {
	return slices.ContainsFunc(world.MainRulesets(), func(rules world.Ruleset) bool {
		return rules != own && !r.wins(level, rules)
	})
}

// FailsReordered reports whether the route stops winning under MS when nothing
// changes but the order of the monster list. It tries the list reversed, and
// then with each of its first few monsters at the front.
func (r Route) FailsReordered(level *world.Level) bool {
	const mostTries = 4
	order := level.MonsterOrder()
	changed := level.Clone()
	changed.Monsters, changed.Listed = slices.Clone(order), true
	slices.Reverse(changed.Monsters)
	for first := 1; r.wins(changed, world.MS); first++ {
		if first >= min(len(order), mostTries) {
			return false
		}
		changed.Monsters = slices.Concat(order[first:], order[:first])
	}
	return true
}

func (r Route) wins(level *world.Level, rules world.Ruleset) bool {
	_, err := r.Time(level, rules, world.Setup{})
	return err == nil
}
