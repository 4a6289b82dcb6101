package fightview

import (
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// A sheet is the orders given so far, and whose is being chosen.
type sheet struct {
	orders   world.Orders
	given    [world.MaxParty]bool
	selected int // or combat.Nobody, if every member is sliding
}

// A draft is a round's orders while they can still be changed.
type draft struct {
	sheet
	aiming bool // the next direction is for the skill

	fight     *combat.Fight
	picture   *combat.Picture
	earlier   []sheet
	forecasts map[world.Orders]*forecast

	trial         combat.Fight
	trialTimeline combat.Timeline
}

// mostForecasts bounds what a draft remembers.
const mostForecasts = 256

func newDraft(f *combat.Fight) *draft {
	d := &draft{fight: f, picture: f.Picture(), forecasts: map[world.Orders]*forecast{}}
	d.selected = d.find(0, f.TakesOrders)
	return d
}

// find gives the first member from that one on who passes the test, or Nobody.
func (d *draft) find(from int, test func(member int) bool) int {
	for member := from; member < d.fight.PartySize(); member++ {
		if test(member) {
			return member
		}
	}
	return combat.Nobody
}

func (d *draft) waiting(member int) bool { return d.fight.TakesOrders(member) && !d.given[member] }

// complete reports whether everybody who can take an order has one.
func (d *draft) complete() bool { return d.find(0, d.waiting) == combat.Nobody }

func (d *draft) member() combat.Fighter { return d.picture.Fighters[d.selected] }

// give orders the selected member, and moves on to the next, or else to any who was passed over.
func (d *draft) give(order world.Order) {
	if d.selected == combat.Nobody {
		return
	}
	d.remember()
	d.orders[d.selected], d.given[d.selected], d.aiming = order, true, false
	if next := d.find(d.selected+1, d.fight.TakesOrders); next != combat.Nobody {
		d.selected = next
	} else if !d.complete() {
		d.selected = d.find(0, d.waiting)
	}
}

// adopt takes a whole set of orders.
func (d *draft) adopt(orders world.Orders) {
	d.orders, d.aiming = orders, false
	for member := range d.given {
		d.given[member] = true
	}
}

func (d *draft) remember() { d.earlier = append(d.earlier, d.sheet) }

// takeBack undoes the latest order, and reports whether there was one.
func (d *draft) takeBack() bool {
	last := len(d.earlier) - 1
	if last < 0 {
		return false
	}
	d.sheet, d.earlier, d.aiming = d.earlier[last], d.earlier[:last], false
	return true
}

func (d *draft) choose(member int) {
	if member != combat.Nobody && d.fight.TakesOrders(member) {
		d.selected, d.aiming = member, false
	}
}

func (d *draft) chooseNext() {
	next := d.find(d.selected+1, d.fight.TakesOrders)
	if next == combat.Nobody {
		next = d.find(0, d.fight.TakesOrders)
	}
	d.choose(next)
}

func (d *draft) forecastOf(orders world.Orders) *forecast {
	f := d.forecasts[orders]
	if f == nil {
		if len(d.forecasts) == mostForecasts {
			clear(d.forecasts)
		}
		f = newForecast(d.fight, orders)
		d.forecasts[orders] = f
	}
	return f
}

// with gives the orders so far, with another for the selected member.
func (d *draft) with(order world.Order) world.Orders {
	orders := d.orders
	orders[d.selected] = order
	return orders
}

// try gives what would happen with another order for the selected member, short
// of any wave. What it gives lasts until the next call.
func (d *draft) try(order world.Order) []combat.Happening {
	d.trial.CopyFrom(d.fight)
	d.trial.Resolve(d.with(order), &d.trialTimeline)
	return d.trialTimeline.Happenings
}

// mark gives the cell at which the selected member's skill would find somebody, if it would.
func (d *draft) mark(dir world.Dir) (world.Pos, bool) {
	var aimed world.Pos
	var using bool
	for _, h := range d.try(world.Order{Act: world.Skill, Dir: dir}) {
		switch h.Kind {
		case combat.Shoved, combat.Shot, combat.Guarded:
			aimed, using = h.To, h.Who == d.selected
		case combat.Hurt, combat.Parried, combat.Swapped:
			if using && h.Cause <= combat.ByBolt {
				return aimed, true
			}
		default:
			using = false
		}
	}
	return aimed, false
}

// canMeet reports whether the selected member could shove a monster in a cell that is empty now.
func (d *draft) canMeet() bool {
	for _, dir := range world.Compass() {
		if at, hits := d.mark(dir); hits && d.member().Member == world.Leader {
			if _, occupied := d.picture.At(at); !occupied {
				return true
			}
		}
	}
	return false
}

// canStep reports whether nothing would stop the selected member's step.
func (d *draft) canStep(dir world.Dir) bool {
	happenings := d.try(world.Order{Act: world.Move, Dir: dir})
	return !slices.ContainsFunc(happenings, func(h combat.Happening) bool { return h.Kind == combat.Bumped && h.Who == d.selected })
}

// toward gives the order that a bare direction means: a step, unless the skill
// is being aimed, or would hit whoever is in the way.
func (d *draft) toward(dir world.Dir, aiming bool) world.Order {
	if !aiming && !d.canStep(dir) {
		at, hits := d.mark(dir)
		aiming = hits && at == d.member().Pos.Step(dir)
	}
	if aiming {
		return world.Order{Act: world.Skill, Dir: dir}
	}
	return world.Order{Act: world.Move, Dir: dir}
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
		at := member.Pos.Step(dir)
		if at == cell {
			order := d.toward(dir, aiming)
			return order, order.Act == world.Skill || d.canStep(dir)
		}
		marked, hits := d.mark(dir)
		for distance := 2; distance < combat.Side; distance++ {
			at = at.Step(dir)
			if at == cell && (aiming || hits && marked == cell || member.Member == world.Mage && distance <= combat.SpellReach) {
				return world.Order{Act: world.Skill, Dir: dir}, true
			}
		}
	}
	return world.Order{}, false
}
