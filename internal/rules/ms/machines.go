package ms

import (
	"sort"

	"marchingorder/internal/rules/classic"
	"marchingorder/internal/world"
)

// cloneFor has a red button's effect (13.6).
func (g *Game) cloneFor(button classic.Square) {
	pos, ok := g.cloners.targetOf(button)
	if !ok {
		return
	}
	switch s := g.at(pos); {
	case s.upperCode().is(cloneBlocks):
		if block := g.blockAt(pos); block != nil && block.facing != world.NoDir {
			g.attempt(block, block.facing, ordinary)
		}
	case s.upperCode().is(monsterTiles), s.upperCode().kind() == world.Swimmer:
		if s.lower().marked(busy) {
			return
		}
		clone := monsterFrom(s.upperCode(), pos)
		if g.mayClone(&clone) && g.addMonster(clone) && s.lowerCode() == cloneMachine {
			s.markLower(busy)
		}
	}
}

// mayClone tests a monster clone's first move. One that is ahead and going the
// same way does not stop it (13.6).
func (g *Game) mayClone(clone *creature) bool {
	d := clone.facing
	if !g.exits(clone).Has(d) {
		return false
	}
	pos := clone.pos.Step(d)
	ahead := g.at(pos)
	if !ahead.upperCode().is(monsterTiles | cloneBlocks) {
		return ahead.admits(clone.class, d)
	}
	leader := g.entryAt(pos, false)
	if ahead.upperCode() == clone.picture() && (leader == nil || !leader.halfTurned) {
		return true
	}
	return leader != nil && leader.facing == d
}

// openTrap has a brown button's effect: it frees whoever is at the target (13.7).
func (g *Game) openTrap(button classic.Square) {
	pos, ok := g.traps.targetOf(button)
	if !ok {
		return
	}
	var captive *creature
	switch s := g.at(pos); {
	case s.upperCode() == plainBlock, s.lower().marked(holding):
		captive = g.blockAt(pos)
	case !s.upperCode().is(creatureTiles):
	case g.chip.pos == pos:
		captive = &g.chip.creature
	default:
		captive = g.entryAt(pos, true)
	}
	if captive != nil {
		captive.freed = true
	}
}

// isHeld reports whether a button's square shows anything but a brown button (13.8).
func (g *Game) isHeld(button classic.Square) bool {
	return button.OnMap() && g.at(button).upperCode() != buttonBrown
}

// enterTrap may free a mover that has met a trap, or has come to stand on a buried one (13.8).
func (g *Game) enterTrap(c *creature, met code, origin classic.Square) {
	ws := g.allTraps
	for n := sort.Search(len(ws), func(n int) bool { return ws[n].target >= c.pos }); n < len(ws) && ws[n].target == c.pos; n++ {
		if met != trap || ws[n].button != origin && g.isHeld(ws[n].button) {
			c.freed = true
			return
		}
	}
}
