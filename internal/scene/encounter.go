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
