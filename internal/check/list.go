package check

import (
	"slices"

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
	listed := map[world.Pos]bool{}
	var repeated, empty, missing []world.Pos
	for _, p := range c.level.Monsters {
		switch {
		case !c.level.Contains(p) || !c.level.At(p)[0].Kind.IsClassicMonster():
			empty = append(empty, p)
		case listed[p]:
			repeated = append(repeated, p)
		}
		listed[p] = true
	}
	for p, cell := range c.level.All() {
		if cell[0].Kind.IsClassicMonster() && !cell.Has(world.CloneMachine) && !listed[p] {
			missing = append(missing, p)
		}
	}
	c.reportAny(missing, "a monster is left off the MS list, and will stand still")
	c.reportAny(repeated, "a monster is on the MS list twice, and will double")
	c.reportAny(empty, "an entry of the MS list is not a monster")
}
