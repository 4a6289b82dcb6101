// Package check finds the problems that a level's designer would want to know of.
package check

import (
	"fmt"
	"slices"

	"marchingorder/internal/play"
	"marchingorder/internal/rules"
	"marchingorder/internal/world"
)

// A Problem is one thing wrong with a level.
type Problem struct {
	Text  string
	Rules world.Ruleset // under which it arises, or AnyRules for all
	Cells []world.Pos   // where to look, if anywhere; all are on the map
}

func (p Problem) String() string {
	switch len(p.Cells) {
	case 0:
		return p.Text
	case 1:
		return fmt.Sprintf("at %v: %s", p.Cells[0], p.Text)
	}
	return fmt.Sprintf("at %v and %d more: %s", p.Cells[0], len(p.Cells)-1, p.Text)
}

// Level lists all of a level's problems. It searches each fight, which may take seconds.
func Level(level *world.Level) []Problem {
	c := New(level)
	for !c.Run(1 << 20) {
		continue
	}
	return c.Problems()
}

// A Checker works through a level a little at a time, so that an editor can stay lively.
type Checker struct {
	level    *world.Level
	rulesets []world.Ruleset // those that it is made for and that can play it
	problems []Problem
	trials   []trial
}

// New finds at once every problem that needs no search. The level must not
// change while the checker is in use.
func New(level *world.Level) *Checker {
	c := &Checker{level: level}
	if level.Problem != nil {
		c.report(nil, "%v", level.Problem)
		return c
	}
	c.checkRulesets()
	c.checkGoal()
	c.checkWiring()
	c.checkList()
	c.checkEncounters()
	c.checkSolutions()
	return c
}

// Problems gives what has been found so far.
func (c *Checker) Problems() []Problem { return c.problems }

func (c *Checker) report(cells []world.Pos, format string, args ...any) {
	c.reportUnder(world.AnyRules, cells, format, args...)
}

func (c *Checker) reportUnder(ruleset world.Ruleset, cells []world.Pos, format string, args ...any) {
	onMap := slices.DeleteFunc(slices.Clone(cells), func(p world.Pos) bool { return !c.level.Contains(p) })
	c.problems = append(c.problems, Problem{fmt.Sprintf(format, args...), ruleset, onMap})
}

// reportAny reports the cells, if there are any.
func (c *Checker) reportAny(ruleset world.Ruleset, cells []world.Pos, text string) {
	if len(cells) > 0 {
		c.reportUnder(ruleset, cells, "%s", text)
	}
}

func (c *Checker) checkRulesets() {
	for _, ruleset := range c.level.Intended() {
		if err := rules.Check(c.level, ruleset); err != nil {
			c.reportUnder(ruleset, placeNamedIn(err), "%v", err)
		} else {
			c.rulesets = append(c.rulesets, ruleset)
		}
	}
}

// placeNamedIn finds the "at x,y" by which a refusal names a cell.
func placeNamedIn(refusal error) []world.Pos {
	text := refusal.Error()
	for i := range text {
		var p world.Pos
		if _, err := fmt.Sscanf(text[i:], "at %d,%d", &p.X, &p.Y); err == nil {
			return []world.Pos{p}
		}
	}
	return nil
}

func (c *Checker) checkGoal() {
	level := c.level
	if len(level.Find(world.Exit)) == 0 {
		c.report(nil, "there is no exit")
	}
	// The other rulesets refuse a level with no player; MS starts him unseen in a corner.
	if len(level.Find(world.Player, world.Melinda)) == 0 && len(c.problems) == 0 {
		c.report(nil, "there is no player")
	}
	chips := len(level.Find(world.Chip, world.ExtraChip, world.ToggleChip, world.ToggleBomb))
	for _, e := range level.Encounters {
		chips += e.Reward.Chips
	}
	if sockets := level.Find(world.Socket); chips < level.Chips() && len(sockets) > 0 {
		c.report(sockets, "too few chips: %d are needed, and there are %d", level.Chips(), chips)
	}
	if hints := level.Find(world.Hint); level.Hint == "" && len(hints) > len(level.Hints) {
		c.report(hints[len(level.Hints):], "a hint tile has no text")
	}
}

func (c *Checker) checkSolutions() {
	for _, solution := range c.level.Solutions {
		if result, err := play.Verify(c.level, &solution); err == nil && result.Outcome != world.Won {
			c.reportUnder(solution.Rules, []world.Pos{result.Player}, "the %s solution is stale: it no longer wins", solution.Rules.Title())
		}
	}
}
