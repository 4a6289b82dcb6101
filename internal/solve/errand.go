package solve

import (
	"slices"

	"marchingorder/internal/world"
)

// An errand is a square to be changed: a chip to be taken, a door to be opened, water to be filled.
type errand struct {
	square int32
	ground world.Kind
}

func (c *chart) undone(e errand) bool {
	s := &c.squares[e.square]
	return s.ground == e.ground && (s.ground != world.ButtonBrown || !s.block)
}

// errands lists those of the plan.
func (c *chart) errands() (all []errand) {
	for i, s := range c.squares {
		if k := s.ground; s.wanted && (isPickup(k) || k.IsDoor()) || slices.Contains(c.sinks, int32(i)) {
			all = append(all, errand{int32(i), k})
		}
	}
	return all
}

// narrowTo has the plan want only some errands, for as long as any is undone, and counts the steps to those.
func (p *planning) narrowTo(worries []errand) {
	if !slices.ContainsFunc(worries, p.undone) {
		return
	}
	whole := p.plan
	for i := range p.squares {
		p.squares[i].wanted = p.arrivals[i].from == int32(i)
	}
	p.plan, p.doors, p.chips, p.narrow = plan{}, [4]int{}, p.allChips, true
	for _, e := range worries {
		switch {
		case !p.undone(e):
		case !p.reached(int(e.square)):
			p.steps += lostSteps(1)
		case e.ground == world.ButtonBrown:
			p.steps, p.sinks = p.steps+bridgeSteps, append(p.sinks, e.square)
		default:
			p.fetch(e.square)
		}
	}
	p.supply()
	p.urgent, p.steps, p.lost, p.narrow, p.key = max(p.steps, 1), whole.steps, whole.lost, false, whole.key
}
