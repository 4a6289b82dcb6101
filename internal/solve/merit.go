package solve

import (
	"math/rand/v2"

	"marchingorder/internal/solve/restart"
	"marchingorder/internal/world"
)

// A merit is what is known of a position's promise.
type merit struct {
	left      int // the steps of its plan
	steps     int // the same, or those to the dive's worries; until it is charted, a guess from its parent's
	lost      int
	hidden    int // steps that went out of its plan only by being lost
	gains     int // chips, items, doors and fights behind it
	asides    int // those of them made while a worry was undone
	spoiled   int // blocks pushed to where they can be of no use
	distance  int // to the next step of the plan
	staleness int // how often its change had been made before, with as much gained
	repeats   int // how often its layout had been reached before, at another moment
	seconds   int // used so far
	luck      int

	idle bool // the plan sees no use in its change
	rank int  // if so, how many such its parent had by then
	worn int  // and the logarithm of how often that has been tried in vain
}

// progress is how near to a win a position seems.
func (m *merit) progress() int { return m.gains - 4*m.left - 4*lostSteps(m.lost) - 2*m.spoiled }

func lostSteps(lost int) int { return min(lost, 1)*20 + 3*lost }

// A taste weighs a merit. No one taste suits all levels.
type taste struct {
	step, gain, spoiled, distance, staleness, repeat, try, second int

	idle [win]int // for each sort of change
}

// tastes begin with those that keep to the plan.
var tastes = [...]taste{
	{step: 100, gain: 10, spoiled: 100, distance: 6, staleness: 10, repeat: 60, try: 15, second: 1},
	{step: 60, gain: 0, spoiled: 60, distance: 3, staleness: 40, repeat: 40, try: 12, second: 1},
	{step: 30, gain: 100, spoiled: 20, distance: 3, staleness: 25, repeat: 30, try: 20, second: 2}, // greedy
	{step: 10, gain: 3, spoiled: 20, distance: 1, staleness: 100, repeat: 60, try: 40, second: 0},  // curious
}

const (
	planTastes = 2
	wornCost   = 10
)

var usualIdle = [win]int{slight: 30, shift: 4, push: 4, clearance: 30}

// varied gives a taste with some weights halved and some doubled, and any liking for idle changes.
func (t taste) varied(dice *rand.Rand) taste {
	for _, weight := range [...]*int{&t.step, &t.gain, &t.spoiled, &t.distance, &t.staleness, &t.repeat, &t.try} {
		*weight = *weight << dice.IntN(3) / 2
	}
	for sort := range t.idle {
		t.idle[sort] = restart.Scale(dice, 1+8*t.step)
	}
	return t
}

func (t taste) cost(p *position) int {
	m, looks := &p.merit, p.tries
	if p.scanned {
		looks++
	}
	if looks > 0 && m.idle {
		looks++
	}
	return t.step*(m.steps+lostSteps(m.lost)) - t.gain*(m.gains-m.asides) + t.spoiled*m.spoiled + t.distance*m.distance +
		t.staleness*m.staleness + t.repeat*m.repeats + t.try*looks*looks + t.second*m.seconds +
		t.idle[p.spot.sort]*m.rank + wornCost*m.worn + m.luck
}

// farthest caps a distance, so that it never outweighs a few steps of the plan.
const farthest = 40

// after guesses the merit of a change to a position.
func (m merit) after(from *position, made *change) merit {
	c := from.chart
	if m.idle, m.rank, m.worn = false, 0, 0; !c.contains(made.cell) || !c.contains(made.status.Player) {
		return m
	}
	switch s := c.at(made.cell); made.sort {
	case gain:
		if m.distance = min(len(made.path.moves)/4, 4); s.wanted {
			m.steps -= fetchSteps
		}
		if s.wanted || !s.ground.IsDoor() {
			m.gains++
			m.asides += min(c.urgent, 1)
		}
	case clearance:
		if m.distance, m.idle = 4, !s.wanted; s.wanted {
			m.steps -= bridgeSteps
		}
	case push:
		m.afterPush(c, made)
	default:
		if m.idle, m.distance = isIdle(from, made), min(m.distance+1, farthest); !m.idle {
			m.distance = min(m.distance, 2)
		}
	}
	return m
}

func isIdle(from *position, made *change) bool {
	switch c := from.chart; c.at(made.cell).ground {
	case world.ButtonGreen:
		return !c.toggles
	case world.ButtonRed:
		return len(c.sinks) == 0
	case world.Dirt: // no block gets past a bridge until it is trodden down
		return from.spot != spotOf(made.cell, clearance)
	}
	return made.sort == slight
}

// afterPush makes a push that helps nothing cost a little, so that those near the best are tried first.
func (m *merit) afterPush(c *chart, made *change) {
	before := m.distance
	m.distance = min(m.distance+2, c.goalDistance(made.status.Player)+1, farthest)
	if len(c.sinks) > 0 {
		use := c.useDistance(made.cell)
		if use == far && c.useDistance(made.status.Player) < far {
			m.spoiled++
		}
		if m.distance = min(m.distance, use); use == 0 {
			m.steps -= bridgeSteps
		}
	}
	inTheWay := c.at(made.status.Player).wanted
	if inTheWay && !c.at(made.cell).wanted {
		m.steps -= shoveSteps
	}
	m.idle = !inTheWay && m.distance > before
}

// hauling guesses the merit of hauling a block that is so far from being of use.
func (m merit) hauling(use int) merit {
	if m.distance, m.staleness, m.repeats, m.rank, m.worn = min(use/4, farthest), 0, 0, 0, 0; use < spareSink {
		m.steps -= bridgeSteps
	}
	return m
}
