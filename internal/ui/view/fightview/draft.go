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
	lineup
}

// A draft is a round's orders while they can still be changed.
type draft struct {
	sheet
	aiming   bool // the next direction, or pair of fighters, is for the skill
	pair     pairChoice
	liningUp bool // the marching order and the skills are being chosen

	fight     *combat.Fight
	picture   *combat.Picture
	earlier   []sheet
	forecasts map[world.Orders]*forecast
	trials    map[trialKey]trial
}

// mostRemembered bounds the forecasts, and the trials, that a draft keeps.
const mostRemembered = 256

func newDraft(f *combat.Fight, band lineup) *draft {
	d := &draft{fight: f, picture: f.Picture(), forecasts: map[world.Orders]*forecast{}, trials: map[trialKey]trial{}}
	d.lineup = band
	d.selected = d.find(d.line, f.TakesOrders)
	return d
}

// find gives the first of some members who passes the test, or Nobody.
func (d *draft) find(members []int, test func(member int) bool) int {
	if i := slices.IndexFunc(members, test); i >= 0 {
		return members[i]
	}
	return combat.Nobody
}

// behind lists those who march after the selected member.
func (d *draft) behind() []int { return d.line[slices.Index(d.line, d.selected)+1:] }

func (d *draft) waiting(member int) bool { return d.fight.TakesOrders(member) && !d.given[member] }

// complete reports whether everybody who can take an order has one.
func (d *draft) complete() bool { return d.find(d.line, d.waiting) == combat.Nobody }

func (d *draft) member() combat.Fighter { return d.picture.Fighters[d.selected] }

// skill gives the one that the selected member carries.
func (d *draft) skill() *world.SkillRow { return d.skillOf(d.member()).Row() }

// with gives the orders so far, with another for the selected member.
func (d *draft) with(order world.Order) world.Orders {
	orders := d.orders
	order.Place = orders[d.selected].Place
	orders[d.selected] = order
	return orders
}

// has reports whether the selected member has been given that order.
func (d *draft) has(order world.Order) bool { return d.given[d.selected] && d.with(order) == d.orders }

// give orders the selected member, and moves on to the next, or else to any who was passed over.
func (d *draft) give(order world.Order) {
	if d.selected == combat.Nobody {
		return
	}
	d.remember()
	d.orders, d.given[d.selected], d.aiming = d.with(order), true, false
	if next := d.find(d.behind(), d.fight.TakesOrders); next != combat.Nobody {
		d.selected = next
	} else if !d.complete() {
		d.selected = d.find(d.line, d.waiting)
	}
}

// adopt takes a whole set of orders.
func (d *draft) adopt(orders world.Orders) {
	d.orders, d.aiming, d.liningUp = orders, false, false
	for member := range d.given {
		d.given[member] = true
	}
	d.lineup = d.after(d.fight, orders)
}

func (d *draft) remember() { d.earlier = append(d.earlier, d.sheet) }

func (d *draft) canTakeBack() bool { return d.aiming || len(d.earlier) > 0 }

// takeBack stops the aiming or else undoes the latest order, and reports whether there was either.
func (d *draft) takeBack() bool {
	switch last := len(d.earlier) - 1; {
	case d.aiming:
		d.aiming = false
	case last >= 0:
		d.sheet, d.earlier = d.earlier[last], d.earlier[:last]
	default:
		return false
	}
	return true
}

func (d *draft) choose(member int) {
	if member != combat.Nobody && d.fight.TakesOrders(member) {
		d.selected, d.aiming = member, false
	}
}

func (d *draft) chooseNext() {
	d.choose(d.find(slices.Concat(d.behind(), d.line), d.fight.TakesOrders))
}

func (d *draft) forecastOf(orders world.Orders) *forecast {
	f := d.forecasts[orders]
	if f == nil {
		if len(d.forecasts) == mostRemembered {
			clear(d.forecasts)
		}
		f = newForecast(d.fight, orders)
		d.forecasts[orders] = f
	}
	return f
}
