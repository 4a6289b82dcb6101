package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// Trigger draws the plate on which a fight starts.
func (k Look) Trigger(out *List, at Vec, spent bool) List {
	p := k.pen(out, at)
	if spent {
		return p.add(assets.Trigger, 1).Fade(0.55)
	}
	start := p.mark()
	p.spot(assets.Glow, 0, Vec{0.5, 0.5}, 3).Tint(RGB(red).Fade(0.45 + 0.25*p.swing(0.8)))
	p.add(assets.Trigger, 0)
	return p.since(start)
}

// Foe draws a fight's monster, with the top left corner of its footprint at the given place.
func (k Look) Foe(out *List, foe world.Foe, facing world.Dir, at Vec) List {
	p := k.pen(out, at)
	if kind, small := foe.Kind(); small {
		p.seed = 13 * uint32(foe)
		return p.creature(world.Tile{Kind: kind, Dir: facing}, setting{}, action{})
	}
	width, height := foe.Size()
	start, base := p.mark(), at.Add(Vec{float32(width) / 2, float32(height) - 0.1})
	k.pen(out, base.Sub(Vec{0.5, 0.9})).shadow(0.88, 0.85*float32(width))
	switch foe {
	case world.FoeEngine:
		p.add(assets.Engine, p.frame(2, 2)).Scale(base, 1, 1+0.012*p.swing(2))
		t := p.cycle(0.8)
		p.spot(assets.Cloud, 0, Vec{1.4 - 0.3*t, -0.05 - 0.3*t}, 0.3+0.4*t).Fade(arc(t))
	case world.FoeJack:
		p.add(assets.Jack, 0)
		p.add(assets.Jack, 1).Rotate(at.Add(Vec{0.5, 1.3}), 0.015*p.swing(0.7)).Move(Vec{Y: 0.035 * p.swing(1.4)})
	default:
		p.add(assets.Bear, 0).Scale(base, 1, 1+0.012*p.swing(0.8))
		p.add(assets.Bear, 1).Move(Vec{Y: -0.025 * p.swing(0.8)})
	}
	if facing == world.West {
		p.since(start).Scale(base, -1, 1)
	}
	return p.since(start)
}

// Turtle draws the wind-up toy that plants a fight's monsters.
func (k Look) Turtle(out *List, facing world.Dir, at Vec) List {
	p := k.pen(out, at)
	start := p.mark()
	p.crawler(assets.ToyTurtle, facing, p.frame(2, 4))
	p.add(assets.ToyKey, 0).Rotate(p.centre(), p.cycle(0.8)).Move(toward(facing).Mul(-0.06))
	return p.since(start)
}

// Spell draws the mage's lingering spell: a ring of notes.
func (k Look) Spell(out *List, at Vec) List {
	p := k.pen(out, at)
	start := p.mark()
	p.spot(assets.Glow, 0, Vec{0.5, 0.5}, 2.9).Tint(RGB(purple).Fade(0.6 + 0.12*p.swing(0.8)))
	p.add(assets.Ring, 0).Tint(RGB(purple))
	p.add(assets.Swirl, 0).Rotate(p.centre(), p.cycle(0.25)).Fade(0.7)
	for i := range 3 {
		p.spot(assets.Note, 0, Vec{0.5, 0.5}.Add(bearing(p.cycle(0.2)+float32(i)/3).Mul(0.33)), 0.75).Tint(RGB(0xe6ccff))
	}
	return p.since(start)
}

// Flame draws the lingering flame that a fireball leaves in a fight.
func (k Look) Flame(out *List, at Vec) List {
	p := pen{&k, out, at, scatter(at.nearest())}
	start := p.mark()
	p.spot(assets.Glow, 0, Vec{0.5, 0.62}, 2.2).Tint(RGB(orange).Fade(0.55))
	p.flame(Vec{0.66, 0.6}, 0.42)
	p.seed += 23
	p.flame(Vec{0.42, 0.55}, 0.62)
	return p.since(start)
}
