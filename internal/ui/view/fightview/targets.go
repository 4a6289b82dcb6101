package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A trial is what one order for the selected member would come to, beside the others' orders.
type trial struct {
	reach  []world.Pos // of a skill
	target world.Pos   // where a skill finds somebody, if it does
	hits   bool
	futile bool // a step that is blocked, and does nothing
}

type trialKey struct {
	member int
	orders world.Orders
}

// try plays the round with another order for the selected member, short of any wave.
func (d *draft) try(order world.Order) trial {
	key := trialKey{d.selected, d.with(order)}
	t, known := d.trials[key]
	if known {
		return t
	}
	var timeline combat.Timeline
	d.fight.Clone().Resolve(key.orders, &timeline)
	t.reach = d.fight.SkillCells(d.selected, order)
	var bumped bool
	for _, h := range timeline.Happenings {
		switch {
		case h.By != d.selected:
		case h.Who == d.selected:
			bumped = bumped || h.Kind == combat.Bumped
		case !t.hits && h.Who < len(d.picture.Fighters) && slices.Contains(felt, h.Kind):
			t.hits, t.target = true, cellOf(d.picture.Fighters[h.Who], h.From, t.reach)
		}
	}
	if t.futile = bumped && !t.hits; len(d.trials) == mostRemembered {
		clear(d.trials)
	}
	d.trials[key] = t
	return t
}

// felt has the happenings by which a fighter shows that an order has reached it.
var felt = []combat.HappeningKind{combat.Hurt, combat.Parried, combat.Pushed, combat.Swapped, combat.Thrown, combat.Hushed}

// cellOf gives the first cell within reach that a fighter would cover if it stood at pos.
func cellOf(a combat.Fighter, pos world.Pos, reach []world.Pos) world.Pos {
	a.Pos = pos
	if i := slices.IndexFunc(reach, a.Covers); i >= 0 {
		return reach[i]
	}
	return pos
}

func step(dir world.Dir) world.Order { return world.Order{Act: world.Move, Dir: dir} }

// skillToward gives the order to use the selected member's skill that way.
func (d *draft) skillToward(dir world.Dir) world.Order {
	return world.Order{Act: d.carried[d.selected], Dir: dir}
}

// canMeet reports whether the selected member could hit a monster in a neighbouring cell that is empty now.
func (d *draft) canMeet() bool {
	for _, dir := range world.Compass() {
		if t := d.try(d.skillToward(dir)); t.hits && d.skill().Reach == 1 {
			if _, occupied := d.picture.At(t.target); !occupied {
				return true
			}
		}
	}
	return false
}

// toward gives the order that a bare direction means: a step, unless the skill
// is being aimed, or would hit whoever is in the way.
func (d *draft) toward(dir world.Dir, aiming bool) world.Order {
	skill := d.skillToward(dir)
	if t := d.try(skill); aiming || d.try(step(dir)).futile && t.hits && t.target == d.member().Pos.Step(dir) {
		return skill
	}
	return step(dir)
}

// orderAt gives the order that picking a cell means, if it means one.
func (d *draft) orderAt(cell world.Pos, aiming bool) (world.Order, bool) {
	if d.selected == combat.Nobody {
		return world.Order{}, false
	}
	member := d.member()
	if cell == member.Pos {
		return world.Order{}, true
	}
	if other, ok := d.picture.At(cell); ok && other.IsMember && !aiming {
		return world.Order{}, false // that picks the member
	}
	for _, dir := range world.Compass() {
		if member.Pos.Step(dir) == cell && !aiming {
			order := d.toward(dir, false)
			return order, !d.try(order).futile
		}
		skill := d.skillToward(dir)
		t := d.try(skill)
		if t.hits && t.target == cell || slices.Contains(t.reach, cell) && (aiming || d.skill().Targeting == world.AtCells) {
			return skill, true
		}
	}
	return world.Order{}, false
}
