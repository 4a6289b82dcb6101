package scene

import "marchingorder/internal/world"

// A track is where an actor is shown, which under MS with smoothing trails
// where the rules have it.
type track struct {
	kind     world.Kind
	goal     Vec     // where the rules have it
	from, to Vec     // where it is shown as this tick starts and ends
	speed    float32 // toward the goal, in cells a tick
	striding int     // the ticks for which it will still be seen to walk
}

func (t track) at(alpha float32) Vec { return t.from.Lerp(t.to, alpha) }

func trackAt(a world.Actor) track {
	goal := At(a.Pos)
	if a.Span > 0 && !burnsDown(a.Tile.Kind) {
		goal = goal.Sub(toward(a.Heading).Mul(float32(a.Remaining) / float32(a.Span)))
	}
	return track{kind: a.Tile.Kind, goal: goal, from: goal, to: goal}
}

// burnsDown reports whether an actor's Remaining counts its life and not its move.
func burnsDown(k world.Kind) bool {
	return k == world.Splash || k == world.Explosion || k == world.LitDynamite
}

// glide follows an actor whose ruleset moves it a little in each tick. Nothing
// goes faster than half a cell a tick, so more than that is a teleport, or a new
// actor with an old ID.
func (t track) glide(a world.Actor) track {
	const fastest = 0.51
	next := trackAt(a)
	if moved := next.goal.Sub(t.goal).steps(); moved <= fastest {
		next.from, next.striding = t.to, max(t.striding-1, 0)
		if moved > 0 {
			next.striding = 2
		}
	}
	return next
}

// hop follows an actor under MS, which moves it a whole cell at once. With
// smoothing it then takes as long as its next move will to catch up.
func (t track) hop(a world.Actor, smooth, teleported bool) track {
	const farthest = 2 // a slide and a step in one tick
	next, ticks := trackAt(a), world.MS.TicksPerMove()
	moved := next.goal.Sub(t.goal).steps()
	if teleported || moved > farthest || !isHero(a) && (moved > 1 || next.kind != t.kind) {
		return next
	}
	next.speed, next.striding = t.speed, max(t.striding-1, 0)
	gap := next.goal.Sub(t.to).steps()
	if moved > 0 {
		if a.Flags&world.Sliding != 0 {
			ticks /= 2
		}
		next.speed, next.striding = gap/float32(ticks), ticks
	}
	if smooth {
		next.from = t.to
		if gap > next.speed {
			next.to = t.to.Lerp(next.goal, next.speed/gap)
		}
	}
	return next
}
