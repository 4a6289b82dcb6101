package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A setting is what a creature stands on.
type setting struct {
	ground world.Kind
	hiding bool // there is more than bare floor under it
}

// An action is what a creature is doing.
type action struct {
	pose Pose
	// spent is how much of an effect's or a fuse's life has gone, from 0 to 1.
	spent float32
}

// creature draws a player, a monster, a block or an effect.
func (p pen) creature(t world.Tile, in setting, doing action) List {
	start := p.mark()
	if t.Kind == world.Swimmer || t.Kind.IsPlayer() && in.ground == world.Water {
		doing.pose = Swimming
	}
	switch {
	case p.ownCreature(t, doing.pose):
	case t.Kind.IsPlayer() || t.Kind == world.Swimmer:
		p.marcher(uniformOf(t.Kind), t.Dir, doing.pose)
	case t.Kind.IsBlock():
		p.block(t, in)
	case t.Kind == world.Splash:
		p.effect(Splash, max(doing.spent, 0.15))
	case t.Kind == world.Explosion:
		p.effect(Blast, max(doing.spent, 0.15))
	default:
		p.monster(t, doing)
	}
	if in.ground == world.CloneMachine && p.Tileset == nil {
		p.since(start).Scale(p.at.Add(Vec{0.5, 0.24}), 0.68, 0.68)
		p.pointers(t.Dir.Side())
	}
	return p.since(start)
}

func (p pen) block(t world.Tile, in setting) {
	block := p.add(assets.Block, 0)
	if in.ground == world.CloneMachine || !p.Reveal {
		return
	}
	if in.hiding {
		block.Fade(0.5)
	}
	if t.Kind == world.Block {
		p.pointers(t.Dir.Side())
	}
}

func (p pen) monster(t world.Tile, doing action) {
	gait := 1.2
	if doing.pose == Walking {
		gait = 4
	}
	step := p.frame(2, gait)
	switch t.Kind {
	case world.Bug:
		p.crawler(assets.Bug, t.Dir, step)
	case world.Paramecium:
		p.crawler(assets.Paramecium, t.Dir, step)
	case world.Tank:
		p.crawler(assets.Tank, t.Dir, step*min(int(doing.pose), 1))
	case world.Glider:
		p.shadow(0.88, 0.6)
		p.overhead(assets.Glider, t.Dir, 0).Rotate(p.centre(), 0.008*p.swing(0.9)).Move(Vec{Y: -0.03 + 0.025*p.swing(1.3)})
	case world.Fireball:
		p.spot(assets.Glow, 0, Vec{0.5, 0.5}, 2.6).Tint(RGB(orange).Fade(0.45))
		p.add(assets.Fireball, p.frame(assets.Fireball.Frames(), 3.5)).Face(p.centre(), t.Dir)
		p.add(assets.Glare, quarters(t.Dir)).Scale(p.centre(), 0.85, 0.85).Move(toward(t.Dir).Mul(0.06))
	case world.Teeth:
		p.upright(assets.Teeth, t.Dir, p.frame(2, gait+0.8))
	case world.Walker:
		p.upright(assets.Walker, t.Dir, step)
	case world.Ball:
		p.round(assets.Ball, t.Dir, 0.02).Move(Vec{Y: -0.07 * arc(p.cycle(2.5))})
	case world.Blob:
		p.round(assets.Blob, t.Dir, 0.05)
	}
}

// overhead draws a creature seen from above. Its west and east are its north and
// south, reflected across the diagonal so that the light stays at the top left.
func (p pen) overhead(art assets.Art, facing world.Dir, step int) List {
	if facing == world.South || facing == world.East {
		step += art.Frames() / 2
	}
	sprite := p.add(art, step)
	if facing == world.West || facing == world.East {
		sprite.transform(p.centre(), Vec{Y: 1}, Vec{X: 1})
	}
	return sprite
}

func (p pen) crawler(art assets.Art, facing world.Dir, step int) {
	p.spot(assets.Glow, 0, Vec{0.53, 0.6}, 2.4).Tint(RGB(ink).Fade(0.33))
	p.overhead(art, facing, step)
}

func (p pen) upright(art assets.Art, facing world.Dir, step int) {
	p.shadow(0.91, 0.75)
	if sprite := p.add(art, viewFacing(facing)*art.Frames()/3+step); facing == world.West {
		sprite.Scale(p.centre(), -1, 1)
	}
}

// round draws a monster that is all face, and wobbles by so much.
func (p pen) round(art assets.Art, facing world.Dir, wobble float32) List {
	p.shadow(0.87, 0.75)
	start := p.mark()
	p.add(art, 0)
	p.add(assets.Glare, quarters(facing)).Move(Vec{Y: 0.02})
	wobble *= p.swing(1.25)
	return p.since(start).Scale(p.feet(), 1+wobble, 1-wobble)
}
