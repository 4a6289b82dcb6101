package fight

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Staging is one encounter, set up under each ruleset that its level is made for.
type Staging struct {
	Setups []combat.Setup
	// Drawn lists the rulesets under which no solution of the level reaches the
	// encounter, so that the field is the map as drawn, around the first trigger,
	// and the band has the rewards of the encounters listed before it.
	Drawn []world.Ruleset
}

// Stage sets up each of a level's encounters for Judge, in the state that the
// level's own solutions reach.
func Stage(level *world.Level) []Staging {
	rulesets := level.MadeFor
	if len(rulesets) == 0 {
		rulesets = world.MainRulesets()
	}
	stagings := make([]Staging, len(level.Encounters))
	for _, rules := range rulesets {
		reached := play.FightsOf(level, level.Solution(rules))
		for n := range level.Encounters {
			e, s := &level.Encounters[n], &stagings[n]
			if len(e.Triggers) == 0 {
				continue
			}
			i := slices.IndexFunc(reached, func(r play.FightRecord) bool { return r.Encounter == n })
			if i >= 0 {
				s.Setups = append(s.Setups, reached[i].Start.Setup())
				continue
			}
			s.Drawn = append(s.Drawn, rules)
			s.Setups = append(s.Setups, combat.SetupOf(level, n, combat.SurveyLevel(level, e.Triggers[0]), rules, 0, earlier(n)...))
		}
	}
	return stagings
}

// earlier lists the encounters before the nth, which are taken to have been won.
func earlier(n int) (won []int) {
	for i := range n {
		won = append(won, i)
	}
	return won
}
