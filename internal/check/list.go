package check

import (
	"slices"

	"marchingorder/internal/explain"
	"marchingorder/internal/world"
)

// originalListSize is what the original games allow on the list (MS 4.2, Lynx 4.5).
const originalListSize = 128

func (c *Checker) checkList() {
	if slices.Contains(c.rulesets, world.Lynx) {
		var creatures []world.Pos
		for p, cell := range c.level.All() {
			if cell[0].Kind.Layer() == world.CreatureLayer {
				creatures = append(creatures, p)
			}
		}
		if n := len(creatures); n > originalListSize {
			c.report(creatures[originalListSize:], "%d creatures start on the Lynx list, and Original Lynx allows %d", n, originalListSize)
		}
	}
	if c.level.Listed && slices.Contains(c.rulesets, world.MS) {
		c.checkWrittenList()
	}
}

func (c *Checker) checkWrittenList() {
	faults := explain.FaultsOf(c.level)
	c.reportAny(faults.Unlisted, "a monster is left off the MS list, and will stand still")
	c.reportAny(faults.Repeated, "a monster is on the MS list twice, and will double")
	c.reportAny(faults.Empty, "an entry of the MS list is not a monster")
}
