package steam

import "marchingorder/internal/world"

// A railroad's state is its selected track, with its entry direction above that.
// Its tracks never change, and are read from the level.
const (
	selectedTrack = 0x0F
	entryShift    = 4
)

func railState(r world.Rails) uint8 { return uint8(r.Selected) | uint8(r.Entry)<<entryShift }

func (g *Game) rails(at spot) world.Rails {
	r, state := g.sites[at].laid.Rails(), g.cells[at].state
	r.Selected, r.Entry = world.Track(state&selectedTrack), world.Dir(state>>entryShift)
	return r
}

// joins reports whether one usable track touches all of some sides (34.1).
func joins(r world.Rails, sides world.Sides) bool {
	for t := range world.NumTracks {
		if r.Has(t) && (!r.Points || t == r.Selected) && t.Ends()&sides == sides {
			return true
		}
	}
	return false
}

func entrySide(r world.Rails) world.Dir { return turn(r.Entry, back) }

// lacksTrack is 34.2.
func (g *Game) lacksTrack(a *actor, at spot, d world.Dir) bool {
	return a.is(solid) && !a.holds(world.RailroadSign) && !joins(g.rails(at), turn(d, back).Side())
}

func (g *Game) arriveOnRailroad(a *actor) {
	r := g.rails(a.at)
	r.Entry = a.facing
	g.cellOf(a).state = railState(r)
}

// followTrack bends a probe along the track (34.3).
func (g *Game) followTrack(a *actor, d world.Dir) (world.Dir, bool) {
	if a.holds(world.RailroadSign) {
		return d, true
	}
	r := g.rails(a.at)
	in := entrySide(r)
	for _, t := range [...]turning{ahead, right, left, back} {
		out := turn(d, t)
		if out == in && !a.is(blocks) || !joins(r, in.Side()|out.Side()) {
			continue
		}
		if a.is(frameBlock) {
			for range t {
				a.arrows = a.arrows.Right()
			}
		}
		if !g.cellOf(a).walledOn(out) {
			return out, true
		}
	}
	return d, false
}

// leaveRailroad is 34.5.
func (g *Game) leaveRailroad(a *actor, from spot) {
	if r := g.rails(from); r.Points && a.is(solid) && !g.wired(from) && joins(r, entrySide(r).Side()|a.facing.Side()) {
		g.movePointsOn(from, false)
	}
}

// movePointsOn is 34.6.
func (g *Game) movePointsOn(at spot, _ bool) {
	r := g.rails(at)
	if !r.Points {
		return
	}
	for range world.NumTracks {
		if r.Selected = (r.Selected + 1) % world.NumTracks; r.Has(r.Selected) {
			break
		}
	}
	g.cells[at].state = railState(r)
}
