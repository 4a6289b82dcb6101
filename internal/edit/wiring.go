package edit

import (
	"slices"

	"marchingorder/internal/world"
)

// A circuit is one colour of button, what it works, and the level's links between them.
type circuit struct {
	button  world.Kind
	targets []world.Kind
	links   *[]world.Link
}

func circuits(l *world.Level) []circuit {
	return []circuit{
		{world.ButtonBrown, []world.Kind{world.Trap, world.TrapOpen}, &l.Traps},
		{world.ButtonRed, []world.Kind{world.CloneMachine}, &l.Cloners},
		{world.ButtonOrange, []world.Kind{world.FlameJetOff, world.FlameJetOn}, &l.Jets},
	}
}

func (c circuit) hasButton(cell *world.Cell) bool { return cell.Has(c.button) }

func (c circuit) hasTarget(cell *world.Cell) bool { return slices.ContainsFunc(c.targets, cell.Has) }

// writeLinks turns wiring by reading order into links that can be changed.
func writeLinks(l *world.Level) {
	l.Traps, l.Cloners = l.Wiring()
	l.Linked = true
}

// Connect links a button and its target, given in either order, in place of the
// button's old link. It reports whether they are such a pair.
func Connect(l *world.Level, a, b world.Pos) bool {
	for _, c := range circuits(l) {
		for _, link := range []world.Link{{Button: a, Target: b}, {Button: b, Target: a}} {
			if !c.hasButton(l.At(link.Button)) || !c.hasTarget(l.At(link.Target)) {
				continue
			}
			if traps, cloners := l.Wiring(); !slices.Contains(slices.Concat(traps, cloners, l.Jets), link) {
				if c.button != world.ButtonOrange { // which never goes by reading order
					writeLinks(l)
				}
				*c.links = append(without(*c.links, func(old world.Link) bool { return old.Button == link.Button }), link)
			}
			return true
		}
	}
	return false
}

// Partners lists the cells that the one at p could be connected to.
func Partners(l *world.Level, p world.Pos) (partners []world.Pos) {
	for _, c := range circuits(l) {
		if c.hasButton(l.At(p)) {
			partners = append(partners, l.Find(c.targets...)...)
		}
		if c.hasTarget(l.At(p)) {
			partners = append(partners, l.Find(c.button)...)
		}
	}
	return partners
}

// Disconnect drops the links that have an end at p.
func Disconnect(l *world.Level, p world.Pos) {
	touches := func(link world.Link) bool { return link.Button == p || link.Target == p }
	l.Jets = without(l.Jets, touches)
	if traps, cloners := l.Wiring(); slices.ContainsFunc(slices.Concat(traps, cloners), touches) {
		writeLinks(l)
		l.Traps, l.Cloners = without(l.Traps, touches), without(l.Cloners, touches)
	}
}

// WireByReadingOrder drops the written links, so that each button works the next target.
func WireByReadingOrder(l *world.Level) { l.Traps, l.Cloners, l.Linked = nil, nil, false }

// changeGround changes the terrain at p, and leaves what is on it.
func changeGround(l *world.Level, p world.Pos, change func(world.Tile) world.Tile) {
	rewrite(l, []world.Pos{p}, func(c world.Cell) world.Cell {
		layers, _ := c.Layers()
		ground := change(layers[world.TerrainLayer])
		if ground == layers[world.TerrainLayer] {
			return c
		}
		layers[world.TerrainLayer] = ground
		return layers.Cell()
	})
}

// crossings gives the sides by which a path enters and leaves its ith cell.
func crossings(path []world.Pos, i int) (sides world.Sides) {
	for _, d := range world.Compass() {
		if next := path[i].Step(d); i > 0 && next == path[i-1] || i+1 < len(path) && next == path[i+1] {
			sides |= d.Side()
		}
	}
	return sides
}

// LayWire runs wire along a path, over every tile that can carry it; or takes it up.
func LayWire(l *world.Level, path []world.Pos, remove bool) {
	for i, p := range path {
		changeGround(l, p, func(t world.Tile) world.Tile {
			switch sides := uint16(crossings(path, i)); {
			case t.Kind.Form() != world.Wired:
			case remove:
				t.Mod &^= sides | sides<<4
			default:
				t.Mod |= sides
			}
			return t
		})
	}
}

// CycleWire takes one side of a cell from bare, to wire, to (on floor) a tunnel, and round again.
func CycleWire(l *world.Level, p world.Pos, side world.Dir) {
	changeGround(l, p, func(t world.Tile) world.Tile {
		switch bit := uint16(side.Side()); {
		case t.Kind.Form() != world.Wired:
		case !t.Wires().Has(side):
			t.Mod |= bit
		case t.Kind == world.Floor && !t.Tunnels().Has(side):
			t.Mod |= bit << 4
		default:
			t.Mod &^= bit | bit<<4
		}
		return t
	})
}

// LayTrack runs railroad along a path, over floor and other railroad; or takes it up.
func LayTrack(l *world.Level, path []world.Pos, remove bool) {
	for i, p := range path {
		changeGround(l, p, func(t world.Tile) world.Tile {
			if t.Kind != world.Railroad && (remove || t.Kind != world.Floor) {
				return t
			}
			var rails world.Rails
			if t.Kind == world.Railroad {
				rails = t.Rails()
			}
			if rails = relay(rails, crossings(path, i), remove); rails.Tracks == 0 {
				return world.Tile{}
			}
			return rails.Tile()
		})
	}
}

// relay adds or removes the track between two sides. At the end of a path, which
// crosses one side only, any track to that side serves, or else a straight one is laid.
func relay(rails world.Rails, sides world.Sides, remove bool) world.Rails {
	var serving uint8
	for track := range world.NumTracks {
		if track.Ends()&sides == sides {
			serving |= 1 << track
		}
	}
	track, through := trackJoining(sides)
	if !through {
		track, _ = trackJoining(sides | sides.Right().Right())
	}
	if remove {
		rails.Tracks &^= serving
	} else if rails.Tracks&serving == 0 {
		rails.Tracks |= 1 << track
	}
	return rails
}

// CyclePoints takes a railroad from no points, through points set to each of its tracks, and round again.
func CyclePoints(l *world.Level, p world.Pos) {
	changeGround(l, p, func(t world.Tile) world.Tile {
		if t.Kind != world.Railroad {
			return t
		}
		rails := t.Rails()
		for track := range world.NumTracks {
			if rails.Has(track) && (!rails.Points || track > rails.Selected) {
				rails.Points, rails.Selected = true, track
				return rails.Tile()
			}
		}
		rails.Points = false
		return rails.Tile()
	})
}
