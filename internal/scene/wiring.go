package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A wire's frame is the sum of a layer and a shape.
const (
	wireCasing = iota
	wireCore
	wireGlow

	wireEnd, wireStraight, wireBend = 0, 3, 6
)

const northSouth = world.SideNorth | world.SideSouth

func isGate(k world.Kind) bool { return k >= world.GateNot && k <= world.GateCounter }

// terminals gives the sides on which a tile has wire (Steam 51.1, 53.6).
func terminals(t world.Tile) world.Sides {
	switch {
	case t.Kind == world.GateCounter:
		return world.AllSides
	case t.Kind == world.GateNot:
		return t.Dir.Side() | t.Dir.Back().Side()
	case isGate(t.Kind):
		return world.AllSides &^ t.Dir.Back().Side()
	}
	return t.Wires()
}

// wiring draws all that a level can hide: wires, tunnels and gates.
func (p pen) wiring(t world.Tile, around surroundings) {
	sides := terminals(t)
	if sides|t.Tunnels() == 0 {
		return
	}
	live := around.live()
	if sides == world.AllSides { // a crossing, not a junction
		p.wires(northSouth, live, t.Tunnels())
		sides &^= northSouth
	}
	p.wires(sides, live, t.Tunnels())
	p.pointers(assets.Tunnel, t.Tunnels())
	switch {
	case t.Kind == world.GateCounter:
		p.add(assets.Counter, 0)
		p.out.Number(int(t.Mod), p.centre(), 0.46).Tint(RGB(gold))
	case isGate(t.Kind):
		p.add(assets.Gate, int(t.Kind-world.GateNot)).Face(p.centre(), t.Dir)
		p.add(assets.GateMark, int(t.Kind-world.GateNot)).Move(toward(t.Dir).Mul(-0.02))
	}
}

// wires draws wires that meet in the middle of the cell. Two that look alike are one sprite, since a large map has thousands.
func (p pen) wires(sides, live, tunnels world.Sides) {
	type piece struct {
		from  world.Dir
		shape int
	}
	pieces := make([]piece, 0, 4)
	for _, from := range world.Compass() {
		if !sides.Has(from) {
			continue
		}
		joins := func(to world.Dir) bool {
			return sides.Has(to) && !tunnels.Has(from) && !tunnels.Has(to) && live.Has(from) == live.Has(to)
		}
		next, other := piece{from, wireEnd}, from
		switch {
		case joins(from.Back()):
			next.shape, other = wireStraight, from.Back()
		case joins(from.Right()):
			next.shape, other = wireBend, from.Right()
		case joins(from.Left()):
			next, other = piece{from.Left(), wireBend}, from.Left()
		}
		pieces, sides = append(pieces, next), sides&^(from.Side()|other.Side())
	}
	for _, layer := range [...]int{wireGlow, wireCasing, wireCore} {
		for _, piece := range pieces {
			if layer == wireGlow && !live.Has(piece.from) {
				continue
			}
			wire := p.add(assets.Wire, piece.shape+layer)
			if tunnels.Has(piece.from) {
				wire.Scale(p.centre(), 1, 0.7) // it ends at the mouth
			}
			wire.Face(p.centre(), piece.from).Tint(p.wireTint(layer, live.Has(piece.from)))
		}
	}
}

func (p pen) wireTint(layer int, live bool) Tint {
	switch {
	case layer == wireGlow:
		return RGB(0xffb020).Fade(0.75 + 0.15*p.inStep().swing(2))
	case layer == wireCasing && live:
		return RGB(0xe0662a)
	case layer == wireCasing:
		return RGB(0xa8693c)
	case live:
		return RGB(0xfffbd0)
	}
	return RGB(0xd9a070)
}

// railroad draws every track, and of points, lights the one that is selected.
func (p pen) railroad(r world.Rails) {
	for track := range world.NumTracks {
		if r.Has(track) {
			p.track(assets.Sleepers, track)
		}
	}
	rails := RGB(0xd8e0ee)
	if r.Points {
		rails = RGB(soot).Fade(0.6)
	}
	for track := range world.NumTracks {
		if r.Has(track) {
			p.track(assets.Rails, track).Tint(rails)
		}
	}
	if r.Points {
		if r.Has(r.Selected) {
			p.track(assets.Rails, r.Selected).Tint(RGB(paleGold))
		}
		p.add(assets.Points, 0)
	}
}

func (p pen) track(art assets.Art, track world.Track) List {
	switch track {
	case world.TrackNS:
		return p.add(art, 0)
	case world.TrackEW:
		return p.add(art, 0).Face(p.centre(), world.East)
	}
	return p.add(art, 1).Face(p.centre(), world.North+world.Dir(track))
}
