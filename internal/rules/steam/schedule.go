package steam

import (
	"math/bits"

	"marchingorder/internal/world"
)

// arrivalHorizon is more frames than the longest move takes.
const arrivalHorizon = 32

// A schedule says which of a page's actors take their turns, with a bit for each.
// Most turns change nothing, so after its turn to act an actor may be left out:
//
//   - one in mid-move coasts until the frame in which it arrives;
//   - an idle monster waits for the next decision frame;
//   - any other idle actor sleeps.
//
// Whatever changes such an actor from outside must wake it.
type schedule struct {
	awake    uint64
	waiting  uint64
	arriving [arrivalHorizon]uint64 // by frame
}

func (r *roster) scheduleOf(a *actor) (s *schedule, bit uint64) {
	return &r.pages[a.ref/pageSize].schedule, 1 << (a.ref % pageSize)
}

func (r *roster) wake(a *actor) {
	s, bit := r.scheduleOf(a)
	s.awake |= bit
}

func (r *roster) dismiss(a *actor) {
	s, bit := r.scheduleOf(a)
	s.awake &^= bit
	s.waiting &^= bit
}

// end gives the last page in use, and the places in use on it.
func (r *roster) end() (page int, places uint64) {
	return int(r.last / pageSize), 2<<(r.last%pageSize) - 1
}

// lastOf gives the last of some places, and the set of all places before it.
func lastOf(places uint64) (last int, before uint64) {
	last = (bits.Len64(places) - 1) & (pageSize - 1)
	return last, 1<<last - 1
}

// decideAll is phase 4. Like actAll it looks at the schedule again after each
// turn, since that may have woken an actor whose own turn is still to come.
func (g *Game) decideAll() {
	decisionFrame := g.isDecisionFrame()
	for n, toCome := g.list.end(); n >= 0; n, toCome = n-1, ^uint64(0) {
		p := g.list.pages[n]
		if decisionFrame {
			p.awake |= p.waiting
			p.waiting = 0
		}
		for i := 0; p.awake&toCome != 0; {
			i, toCome = lastOf(p.awake & toCome)
			g.decide(&p.actors[i], decisionFrame)
		}
	}
}

// actAll is phase 5.
func (g *Game) actAll() {
	now := uint(g.frame) % arrivalHorizon
	for n, toCome := g.list.end(); n >= 0; n, toCome = n-1, ^uint64(0) {
		p := g.list.pages[n]
		p.awake |= p.arriving[now]
		p.arriving[now] = 0
		for i := 0; p.awake&toCome != 0; {
			i, toCome = lastOf(p.awake & toCome)
			a := &p.actors[i]
			g.act(a)
			g.reschedule(a, &p.schedule, 1<<i)
		}
	}
}

// reschedule leaves an actor that has just acted out of the turns that it has no use for.
func (g *Game) reschedule(a *actor, s *schedule, bit uint64) {
	switch {
	case a.is(players | effects):
		return
	case a.kind == gone:
	case a.moving():
		a.coasting, a.lastTurn = true, uint8(g.frame)
		s.arriving[(uint(g.frame)+uint(a.duration-a.progress))%arrivalHorizon] |= bit
	case g.restless(a):
		return
	case a.held:
		a.blocked = false
	case a.sliding() || a.queued != world.NoDir || a.is(litDynamite):
		return
	default:
		// This is all that it would do at its next turn to decide (7.1 f).
		a.blocked, a.plan = false, world.NoDir
		if !a.is(blocks) {
			s.waiting |= bit
		}
	}
	s.awake &^= bit
}

// restless reports whether standing (8.8) can do anything to an actor that has
// neither arrived nor been blocked. An open trap counts if the actor has a plan,
// which would last if the trap closed before its next turn (7.1 c).
func (g *Game) restless(a *actor) bool {
	c := g.cellOf(a)
	return terrains[c.terrain].restless || c.item == world.Bomb || a.holds(world.LightningBolt) ||
		c.terrain == world.TrapOpen && a.plan != world.NoDir
}

// progressBy gives how far a moving actor has come once it has had its turn in a frame.
func (a *actor) progressBy(frame int) uint8 {
	if a.coasting {
		return a.progress + uint8(frame) - a.lastTurn
	}
	return a.progress
}
