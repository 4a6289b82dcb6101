package check

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/world"
)

// mostRolls is how many of the ways that an encounter's dice can fall are tried.
const mostRolls = 8

// A trial is a fight that has yet to be shown winnable.
type trial struct {
	encounter int
	setup     combat.Setup
	search    *fight.Search // nil until its turn comes
}

func (c *Checker) checkEncounters() {
	for n, e := range c.level.Encounters {
		bad := slices.DeleteFunc(slices.Clone(e.Triggers), func(p world.Pos) bool {
			return c.level.Contains(p) && *c.level.At(p) == world.Cell{}
		})
		if len(bad) > 0 || len(e.Triggers) == 0 {
			c.report(bad, "%s needs its triggers on plain floor", c.encounterName(n))
			return
		}
	}
	for n, staging := range fight.Stage(c.level) {
		rolls, _ := combat.Rolls(&c.level.Encounters[n], mostRolls)
		c.checkBand(n)
		for _, setup := range staging.Setups {
			for _, setup.Roll = range rolls {
				c.trials = append(c.trials, trial{encounter: n, setup: setup})
			}
		}
	}
}

// checkBand finds what an encounter says of members who will not be there to hear it.
func (c *Checker) checkBand(n int) {
	e, all := &c.level.Encounters[n], make([]int, len(c.level.Encounters))
	for i := range all {
		all[i] = i
	}
	fullest := c.level.Band(all...).Members
	say := func(format string, args ...any) {
		c.report(e.Triggers[:1], "%s: %s", c.encounterName(n), fmt.Sprintf(format, args...))
	}
	for _, m := range e.Reward.Members {
		if slices.Contains(c.level.Marchers(), m) {
			say("its reward is the %v, who is in the band from the start", m)
		}
	}
	for _, skill := range e.Reward.Skills {
		if !slices.Contains(fullest, skill.Member()) {
			say("its reward is %v, and there is no %v to learn it", skill, skill.Member())
		}
	}
	if len(e.Hearts) > len(fullest) {
		say("it gives hearts to %d members, and at most %d march", len(e.Hearts), len(fullest))
	}
}

func (c *Checker) encounterName(n int) string {
	if name := c.level.Encounters[n].Name; name != "" {
		return fmt.Sprintf("encounter %d (%s)", n+1, name)
	}
	return fmt.Sprintf("encounter %d", n+1)
}

// Run searches the level's fights for about so many nodes, and reports whether all are done.
func (c *Checker) Run(nodes int) (done bool) {
	if len(c.trials) == 0 {
		return true
	}
	t := &c.trials[0]
	if t.search == nil {
		c.rehearse(t)
		t.search = fight.NewSearch(combat.Start(t.setup, nil), fight.ThoroughNodes)
	}
	over := t.search.Run(min(nodes, fight.HintNodes/20))
	_, won := t.search.Line()
	if over && !won {
		c.reportFight(t, fmt.Sprintf("no win was found under %s against %v", t.setup.Rules.Title(), t.setup.Roll))
	}
	if over || won {
		c.trials = c.trials[1:]
	}
	return len(c.trials) == 0
}

func (c *Checker) rehearse(t *trial) {
	plantings, sittingOut := combat.Rehearse(t.setup)
	for _, p := range plantings {
		for _, text := range p.Problems() {
			c.reportFight(t, text)
		}
	}
	for _, text := range combat.Start(t.setup, nil).GoalProblems() {
		c.reportFight(t, text)
	}
	for _, member := range sittingOut {
		c.reportFight(t, fmt.Sprintf("the %v finds no room to stand", member))
	}
}

// reportFight says a thing once, however many rulesets and rolls it holds for.
func (c *Checker) reportFight(t *trial, text string) {
	text = fmt.Sprintf("%s: %s", c.encounterName(t.encounter), text)
	if !slices.ContainsFunc(c.problems, func(p Problem) bool { return p.Text == text }) {
		c.report([]world.Pos{t.setup.Field.Trigger()}, "%s", text)
	}
}
