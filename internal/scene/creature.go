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
	case t.Kind == world.MirrorChip || t.Kind == world.MirrorMelinda:
		p.add(assets.Mirror, 0)
		p.marcher(uniformOf(t.Kind), t.Dir, doing.pose).Scale(p.centre(), 0.82, 0.82).Tint(RGB(0xb4d2ff))
	case t.Kind == world.FloorMimic:
		p.floorMimic(t.Dir, in, doing.pose)
	case t.Kind == world.LitDynamite:
		p.litDynamite(doing.spent)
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
		p.pointers(assets.Pointer, t.Dir.Side())
	}
	return p.since(start)
}

func (p pen) block(t world.Tile, in setting) {
	block := p.picture(t.Kind)
	if t.Kind == world.FrameBlock {
		p.pointers(assets.FrameArrow, t.Sides())
		return
	}
	if in.ground == world.CloneMachine || !p.Reveal {
		return
	}
	if in.hiding {
		block.Fade(0.5)
	}
	if t.Kind == world.Block {
		p.pointers(assets.Pointer, t.Dir.Side())
	}
}

func (p pen) monster(t world.Tile, doing action) {
	gait, tread := 1.2, 0
	if doing.pose == Walking {
		gait, tread = 4, p.frame(2, 8)
	}
	step := p.frame(2, gait)
	switch t.Kind {
	case world.Bug:
		p.crawler(assets.Bug, t.Dir, step)
	case world.Paramecium:
		p.crawler(assets.Paramecium, t.Dir, step)
	case world.Tank:
		p.crawler(assets.Tank, t.Dir, tread)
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
	case world.YellowTank:
		p.crawler(assets.YellowTank, t.Dir, tread)
	case world.Rover:
		p.crawler(assets.Rover, t.Dir, tread)
	case world.TimidTeeth:
		p.upright(assets.TimidTeeth, t.Dir, p.frame(2, gait+0.8))
	case world.Ghost:
		p.round(assets.Ghost, t.Dir, 0.02).Move(Vec{Y: -0.04 + 0.03*p.swing(0.6)}).Fade(0.85)
	case world.RollingBall:
		p.shadow(0.82, 0.65)
		p.spot(assets.Cloud, 0, Vec{0.5, 0.55}.Sub(toward(t.Dir).Mul(0.36)), 0.6+0.1*p.swing(4))
		p.picture(world.BowlingBall).Rotate(p.centre(), p.cycle(2))
	}
}

// floorMimic draws a monster that passes for floor. It gives itself away only by moving.
func (p pen) floorMimic(facing world.Dir, in setting, pose Pose) {
	if !p.Reveal && pose == Standing {
		if in.hiding {
			p.floor()
		}
		return
	}
	p.spot(assets.Glow, 0, Vec{0.52, 0.56}, 3.2).Tint(RGB(ink).Fade(0.5))
	p.spot(assets.Floor, 0, Vec{0.5, 0.48}, 0.88).Tint(p.Theme.Floor())
	p.add(assets.Glare, quarters(facing))
}

func (p pen) litDynamite(spent float32) {
	p.spot(assets.Glow, 0, Vec{0.5, 0.55}, 2+1.5*spent).Tint(RGB(red).Fade(0.5 + 0.3*p.swing(3)))
	p.picture(world.Dynamite).Scale(p.feet(), 1+0.2*spent, 1+0.05*spent)
	p.spot(assets.Burst, 0, Vec{0.74, 0.14}.Lerp(Vec{0.53, 0.22}, spent), 0.34+0.06*p.swing(6))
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
