package check

import (
	"slices"

	"marchingorder/internal/explain"
	"marchingorder/internal/world"
)

func (c *Checker) checkList() {
	if !c.level.Listed || !slices.Contains(c.rulesets, world.MS) {
		return
	}
	faults := explain.FaultsOf(c.level)
	c.reportAny(world.MS, faults.Unlisted, "a monster is left off the MS list, and will stand still")
	c.reportAny(world.MS, faults.Repeated, "a monster is on the MS list twice, and will double")
	c.reportAny(world.MS, faults.Empty, "an entry of the MS list is not a monster")
}
