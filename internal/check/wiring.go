package check

import (
	"slices"

	"marchingorder/internal/world"
)

func (c *Checker) checkWiring() {
	traps, cloners := c.level.Wiring()
	c.checkLinks(traps, "brown button", "trap", world.ButtonBrown, world.Trap, world.TrapOpen)
	c.checkLinks(cloners, "red button", "clone machine", world.ButtonRed, world.CloneMachine)
}

func (c *Checker) checkLinks(links []world.Link, buttonName, targetName string, button world.Kind, targets ...world.Kind) {
	holds := func(p world.Pos, kinds ...world.Kind) bool {
		return c.level.Contains(p) && slices.ContainsFunc(kinds, c.level.At(p).Has)
	}
	wired := map[world.Pos]bool{}
	for _, link := range links {
		ends := []world.Pos{link.Button, link.Target}
		switch {
		case !holds(link.Button, button):
			c.report(ends, "dangling wiring: a link starts at %v, where there is no %s", link.Button, buttonName)
		case !holds(link.Target, targets...):
			c.report(ends, "dangling wiring: a %s leads to %v, where there is no %s", buttonName, link.Target, targetName)
		case wired[link.Button]:
			c.report(ends, "a %s has a second link, and works only its first", buttonName)
		}
		wired[link.Button] = true
	}
	idle := slices.DeleteFunc(c.level.Find(button), func(p world.Pos) bool { return wired[p] })
	c.reportAny(world.AnyRules, idle, "dangling wiring: a "+buttonName+" works no "+targetName)
}
