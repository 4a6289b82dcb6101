package steam

import "marchingorder/internal/world"

// afterglow is the state of a jet that was on just before the latest generation (33.5).
const afterglow = 1

func isJet(k world.Kind) bool { return k == world.FlameJetOn || k == world.FlameJetOff }

// standOnJet is 33.1.
func (g *Game) standOnJet(a *actor) {
	if !a.fireproof() {
		g.destroy(a, world.Burned)
	}
}

func (g *Game) pressOrange(a *actor) { g.flipLinkedJet(a, a.at) }

// flipLinkedJet is an arrival on an orange button, or a departure from it (33.3).
func (g *Game) flipLinkedJet(_ *actor, button spot) {
	jet := g.sites[button].target
	if jet == nowhere || !isJet(g.cells[jet].terrain) {
		return
	}
	g.report(world.ButtonPressed, world.ButtonOrange, button)
	if c := &g.cells[jet]; c.state == afterglow {
		c.become(world.FlameJetOff)
	} else {
		c.terrain = flipped[c.terrain]
	}
}

func (g *Game) generationDue() bool {
	every := g.options.JetLife
	return every != 0 && (g.frame == 0 || every > 0 && g.frame%every == 0)
}

// breedJets runs a generation of jet life (33.4). The afterglow remembers the
// old generation while the new one is written.
func (g *Game) breedJets() {
	g.spend(2 * len(g.jets))
	for _, at := range g.jets {
		switch c := &g.cells[at]; c.terrain {
		case world.FlameJetOn:
			c.state = afterglow
		case world.FlameJetOff:
			c.state = 0
		}
	}
	for _, at := range g.jets {
		c := &g.cells[at]
		if !isJet(c.terrain) {
			continue
		}
		c.terrain = world.FlameJetOff
		if n := g.flamesAround(at); n == 3 || n == 2 && c.state == afterglow {
			c.terrain = world.FlameJetOn
		}
	}
}

func (g *Game) flamesAround(at spot) int {
	p, flames := g.pos(at), 0
	columns := [...]int{(p.X + g.width - 1) % g.width, p.X, (p.X + 1) % g.width}
	for row, y := range [...]int{(p.Y + g.height - 1) % g.height, p.Y, (p.Y + 1) % g.height} {
		for column, x := range columns {
			c := g.cells[y*g.width+x]
			if (row != 1 || column != 1) && (c.terrain == world.Fire || isJet(c.terrain) && c.state == afterglow) {
				flames++
			}
		}
	}
	return flames
}

// linkOrangeButtons is 33.2. Knowing how far off the nearest jet is, each button
// searches only that one diamond.
func (l *layout) linkOrangeButtons(buttons []spot) {
	if len(buttons) == 0 || len(l.jets) == 0 {
		return
	}
	distances := l.distancesFrom(l.jets)
	for _, button := range buttons {
		distance := distances[button]
		if distance > max(l.width, l.height)+1 {
			continue
		}
		for n := range 4 * distance {
			if jet := l.offset(button, onDiamond(distance, n)); jet != nowhere && distances[jet] == 0 {
				l.link(button, jet)
				break
			}
		}
	}
}

// distancesFrom gives each cell's distance from the nearest of some cells, in columns plus rows.
func (m *grid) distancesFrom(cells []spot) []int {
	distances := make([]int, len(m.edges))
	for at := range distances {
		distances[at] = m.width + m.height
	}
	for _, at := range cells {
		distances[at] = 0
	}
	relax := func(at spot, ways ...world.Dir) {
		for _, d := range ways {
			if next := m.next(at, d); next != nowhere {
				distances[at] = min(distances[at], distances[next]+1)
			}
		}
	}
	last := spot(len(distances) - 1)
	for at := spot(0); at <= last; at++ {
		relax(at, world.North, world.West)
	}
	for at := last; at >= 0; at-- {
		relax(at, world.South, world.East)
	}
	return distances
}
