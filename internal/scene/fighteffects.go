package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/combat"
	"marchingorder/internal/world"
)

// landing is how far through a shot or a skill its effect is felt.
const landing = 0.42

// drawHappening draws the effect of h, with a pen on its To.
func (b *FightScene) drawHappening(p pen, h combat.Happening, t float32) {
	if h.Who == combat.Nobody {
		return
	}
	a := b.Picture.Fighters[h.Who]
	from, on := middle(a, At(h.From)), p
	on.at = middle(a, p.at).Sub(Vec{0.5, 0.5})
	switch h.Kind {
	case combat.Shot:
		bolt := p.pen(p.out, At(h.From).Lerp(p.at.Sub(toward(h.Facing).Mul(0.4)), t))
		bolt.add(assets.Bolt, 0).Face(bolt.centre(), h.Facing)
	case combat.Struck:
		p.landed(Spark, t)
	case combat.Hauled:
		line(p.out, from, from.Lerp(p.centre(), arc(t)), 0.09, RGB(gold))
	case combat.UsedSkill:
		p.skillEffect(h, from, t)
	case combat.Fired:
		p.shotEffect(a, h, from, t)
	case combat.Cued:
		other := middle(b.Picture.Fighters[h.Other], p.at)
		p.flying(assets.Note, lob(from, other, t, 0.7), 1.3).Tint(SideOf(a))
		p.flying(assets.Note, lob(other, from, t, -0.4), 1.3).Tint(SideOf(b.Picture.Fighters[h.Other]))
	case combat.Hurt:
		if h.Cause != combat.ByBlow {
			on.effect(Spark, min(2*t, 1))
		}
		on.change(-b.damageAt(h), on.centre().Add(Vec{Y: -0.35 - 0.4*t}), 0.42).Fade(min(3*(1-t), 1))
	case combat.Healed:
		on.change(h.Amount, on.centre().Add(Vec{Y: -0.35 - 0.4*t}), 0.42).Fade(min(3*(1-t), 1))
	case combat.Parried:
		on.spot(assets.Shield, 0, Vec{0.5, 0.4}, 0.9+0.5*arc(min(2*t, 1))).Fade(min(3*(1-t), 1))
	case combat.Hushed, combat.Rested:
		on.spot(assets.SkillHush, 0, Vec{0.6, 0.2 - 0.4*t}, 0.8).Fade(min(3*(1-t), 1))
	case combat.Fell, combat.Planted:
		on.effect(Puff, t)
	case combat.Drowned:
		on.effect(Splash, t)
	case combat.Burst:
		on.effect(Blast, t).Scale(on.centre(), 3, 2.4)
	default:
		p.groundEffect(h, t)
	}
}

// groundEffect draws what the tiles do.
func (p pen) groundEffect(h combat.Happening, t float32) {
	switch h.Kind {
	case combat.Hexed:
		p.effect(Pulse, t).Tint(RGB(purple))
	case combat.TileChanged:
		if h.Tile == world.Bomb {
			p.effect(Blast, t).Scale(p.centre(), 1.3, 1.3)
		} else if h.Tile.Layer() == world.TerrainLayer && h.Tile != world.Water {
			p.effect(Puff, t)
		}
	case combat.PickedUp:
		p.effect(Sparkle, t)
		p.leap(h.Tile, t)
	case combat.Teleported:
		p.pen(p.out, At(h.From)).effect(Pulse, t).Tint(RGB(paleBlue))
		p.effect(Pulse, t).Tint(RGB(paleBlue))
	case combat.Trapped:
		p.effect(Pulse, 1-t).Tint(RGB(soot))
	case combat.Pressed, combat.Freed, combat.Turned:
		p.effect(Pulse, t)
	}
}

// landed draws an effect in what is left of a happening once it has landed.
func (p pen) landed(e Effect, t float32) {
	if t > landing {
		p.effect(e, (t-landing)/(1-landing))
	}
}

// flying draws art with its middle at a point of the board.
func (p pen) flying(art assets.Art, at Vec, scale float32) List {
	return p.spot(art, 0, at.Sub(p.at), scale)
}

func (p pen) skillEffect(h combat.Happening, from Vec, t float32) {
	reach := from.Lerp(p.centre(), min(t/landing, 1))
	switch h.Skill {
	case world.Grapple:
		reach = from.Lerp(p.centre(), arc(t))
		line(p.out, from, reach, 0.06, RGB(soot))
		p.flying(assets.SkillGrapple, reach, 0.8).Rotate(reach, -0.125).Face(reach, h.Facing)
	case world.Gust:
		for i := range 3 {
			at := from.Lerp(p.centre(), t*(1.2-0.25*float32(i))).Add(toward(h.Facing.Right()).Mul(0.22 * float32(i-1)))
			p.flying(assets.SkillGust, at, 0.9).Face(at, h.Facing.Left()).Fade(min(3*arc(t), 1))
		}
	case world.Hush:
		p.flying(assets.Note, reach, 1).Tint(RGB(paleBlue).Fade(min(2*(1-t), 1)))
	case world.Barge:
		p.pen(p.out, At(h.From)).effect(Puff, t)
	}
}

// shotEffect draws a monster's strike at the cells that it had marked.
func (p pen) shotEffect(a combat.Fighter, h combat.Happening, from Vec, t float32) {
	row := a.Foe.Row()
	for _, pos := range h.Cells {
		cell := p.pen(p.out, At(pos))
		cell.add(assets.Aim, 0).Tint(RGB(gold).Fade(1 - t))
		switch {
		case row.Traits&world.Scorching != 0:
			p.flying(assets.Burst, from.Lerp(cell.centre(), min(t/landing, 1)), 0.4+arc(t)).Fade(min(3*(1-t), 1))
		case row.Aim == world.AimLob:
			cell.landed(Blast, t)
		case row.Aim == world.AimLine && t < 2*landing:
			p.flying(assets.Cannonball, from.Lerp(cell.centre(), min(t/landing, 1)), 0.55)
		}
	}
	muzzle := p.pen(p.out, from.Add(toward(h.Facing).Mul(0.5)).Sub(Vec{0.5, 0.5}))
	switch row.Aim {
	case world.AimAround:
		p.flying(assets.Swirl, from, 1+2.6*min(t/landing, 1)).Rotate(from, 2*t).Fade(min(3*(1-t), 1))
	case world.AimCharge:
		p.pen(p.out, At(h.From)).effect(Puff, t)
	case world.AimLob:
		if t < landing {
			p.flying(assets.Cannonball, lob(from, p.centre(), t/landing, 1.1), 1+0.4*arc(t/landing))
		}
		fallthrough
	default:
		muzzle.effect(Puff, t).Scale(muzzle.centre(), 0.6, 0.6)
	}
}

// damageAt sums the hurts that fall on one fighter at one moment, which are drawn in one place.
func (b *FightScene) damageAt(h combat.Happening) (damage int) {
	for other := range b.underWay {
		if other.Kind == combat.Hurt && other.Who == h.Who && other.Start == h.Start {
			damage += other.Amount
		}
	}
	return damage
}
