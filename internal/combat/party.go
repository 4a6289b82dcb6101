package combat

import (
	"slices"

	"marchingorder/internal/world"
)

// TakesOrders reports whether a member is on the field and in control of its feet.
func (f *Fight) TakesOrders(member int) bool { return member < f.party && f.fighters[member].atRest() }

// SkillFor gives the skill that an act stands for, and whether the member may use it:
// it carries one through a fight, whichever it uses first.
func (f *Fight) SkillFor(member int, act world.Act) (skill world.SkillKind, usable bool) {
	a := &f.fighters[member]
	row := world.Member(a.kind).Row()
	if act == world.SecondSkill {
		return row.Second, f.knowsTwo[member] && a.carries != world.Skill
	}
	return row.First, act == world.Skill && a.carries != world.SecondSkill
}

// Skills lists the acts with which a member can still use a skill: two while it has the choice, or else one.
func (f *Fight) Skills(member int) []world.Act {
	return slices.DeleteFunc([]world.Act{world.Skill, world.SecondSkill}, func(act world.Act) bool {
		_, usable := f.SkillFor(member, act)
		return !usable
	})
}

// SkillCells lists the cells that an order's skill could act on, as things stand:
// those in its reach, nearest first, or for a cue those of its pair.
func (f *Fight) SkillCells(member int, order world.Order) (found []world.Pos) {
	skill, usable := f.SkillFor(member, order.Act)
	switch row := skill.Row(); {
	case !usable:
	case row.Targeting == world.AtPair:
		for _, id := range order.Pair {
			if f.hasTurn(int(id)) {
				found = append(found, f.field.pos(f.fighters[id].at))
			}
		}
	case valid(order.Dir):
		c := f.fighters[member].at
		for range row.Reach {
			var open bool
			if c, open = f.ahead(c, order.Dir); !open {
				break
			}
			found = append(found, f.field.pos(c))
			if who := f.fighterAt(c); row.Targeting == world.AtFirst && f.stops(row, who) || f.plays(who, block) && !row.OnBlocks {
				break
			}
		}
	}
	return found
}

func (f *Fight) settleOn(member int, act world.Act) {
	if f.knowsTwo[member] {
		f.fighters[member].carries = act
	}
}

// brace readies each member whose skill blocks a blow, even against those that come before its turn.
func (f *Fight) brace(orders *world.Orders) {
	for id := range f.party {
		a := &f.fighters[id]
		a.status &^= braced
		if skill, ok := f.SkillFor(id, orders[id].Act); ok && skill.Row().Braces && valid(orders[id].Dir) && a.atRest() {
			a.status |= braced
			f.settleOn(id, orders[id].Act)
			f.blame(id)
			f.note(Braced, id, a.at, a.at, 0)
		}
	}
}

// valid guards against orders from a damaged replay.
func valid(dir world.Dir) bool { return dir >= world.North && dir <= world.West }

// obey carries out an order, and gives the way to a free cell if it is a step.
func (f *Fight) obey(id int, order world.Order) world.Dir {
	if !valid(order.Dir) {
		return world.NoDir
	}
	if order.Act == world.Move {
		return f.step(id, order.Dir)
	}
	if skill, ok := f.SkillFor(id, order.Act); ok && skillRules[skill].use != nil {
		f.settleOn(id, order.Act)
		f.fighters[id].facing = order.Dir
		skillRules[skill].use(f, id, order.Dir, skill)
	}
	return world.NoDir
}

// step clears a member's way of a door or a block, and gives dir if it can then go.
func (f *Fight) step(id int, dir world.Dir) world.Dir {
	a := &f.fighters[id]
	a.facing = dir
	f.unlock(id, dir)
	if c, open := f.ahead(a.at, dir); open && !a.is(held) {
		if load := f.fighterAt(c); load != Nobody && !f.fighters[load].role.takesTurns() {
			f.push(load, dir)
		}
	}
	if f.wouldStep(a, dir) {
		return dir
	}
	f.noteToward(Bumped, id, dir, 1)
	return world.NoDir
}

func (f *Fight) wouldStep(a *fighter, dir world.Dir) bool {
	return a.hp > 0 && f.fits(a, dir) && (!f.water.has(a.at.step(dir)) || f.swims(a))
}
