package fight

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/play"
	"marchingorder/internal/world"
)

// A Staging is one encounter, set up under each ruleset that its level is made for.
type Staging struct {
	Setups []combat.Setup
	// Drawn lists the rulesets under which no solution of the level reaches the
	// encounter, so that the field is the map as drawn, around the first trigger.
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
		reached := fieldsReached(level, level.Solution(rules))
		for n := range level.Encounters {
			e, s := &level.Encounters[n], &stagings[n]
			if len(e.Triggers) == 0 {
				continue
			}
			field := reached[e]
			if field == nil {
				field, s.Drawn = combat.SurveyLevel(level, e.Triggers[0]), append(s.Drawn, rules)
			}
			s.Setups = append(s.Setups, combat.SetupOf(level, n, field, rules, 0))
		}
	}
	return stagings
}

func fieldsReached(level *world.Level, solution *world.Replay) map[*world.Encounter]*combat.Field {
	if solution == nil || len(level.Encounters) == 0 {
		return nil
	}
	run, err := play.Start(level, solution.Rules, solution.Setup)
	if err != nil {
		return nil
	}
	fields := map[*world.Encounter]*combat.Field{}
	for tape := play.NewTape(solution); tape.More() && run.Outcome() == world.Unfinished; {
		if run.Step(tape.Next()); run.Fight() != nil {
			fields[run.Fight().Setup().Encounter] = run.Fight().Field()
		}
	}
	return fields
}
