package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// foeFigures draws each monster that only fights have, facing east or straight on.
var foeFigures = [world.NumFoes]func(p pen, facing world.Dir, base Vec){
	world.FoeEngine: func(p pen, _ world.Dir, base Vec) {
		p.add(assets.Engine, p.frame(2, 2)).Scale(base, 1, 1+0.012*p.swing(2))
		t := p.cycle(0.8)
		p.spot(assets.Cloud, 0, Vec{1.4 - 0.3*t, -0.05 - 0.3*t}, 0.3+0.4*t).Fade(arc(t))
	},
	world.FoeJack: func(p pen, _ world.Dir, _ Vec) {
		p.add(assets.Jack, 0)
		p.add(assets.Jack, 1).Rotate(p.at.Add(Vec{0.5, 1.3}), 0.015*p.swing(0.7)).Move(Vec{Y: 0.035 * p.swing(1.4)})
	},
	world.FoeBear: func(p pen, _ world.Dir, base Vec) {
		p.add(assets.Bear, 0).Scale(base, 1, 1+0.012*p.swing(0.8))
		p.add(assets.Bear, 1).Move(Vec{Y: -0.025 * p.swing(0.8)})
	},
	world.FoeSoldier: func(p pen, facing world.Dir, base Vec) {
		p.add(assets.Soldier, viewFacing(facing)).Rotate(base, 0.007*p.swing(1.1))
	},
	world.FoeCannon: func(p pen, facing world.Dir, base Vec) {
		view, breath := viewFacing(facing), 0.015*p.swing(0.9)
		p.add(assets.Cannon, view).Scale(base, 1-breath, 1+breath)
		fuse := [...]Vec{frontView: {0.6, 0.05}, sideView: {0.15, 0.32}, backView: {0.56, 0.4}}[view]
		p.spot(assets.Burst, 0, fuse, 0.17+0.04*p.swing(5))
	},
	world.FoeHorse: func(p pen, facing world.Dir, base Vec) {
		horse := p.add(assets.Horse, viewFacing(facing))
		if viewFacing(facing) == sideView {
			horse.Rotate(p.at.Add(Vec{0.5, 0.55}), 0.022*p.swing(1))
		} else {
			horse.Scale(base, 1, 1+0.035*p.swing(1))
		}
	},
	world.FoeTop: func(p pen, _ world.Dir, base Vec) {
		p.add(assets.Top, p.frame(assets.Top.Frames(), 4)).Rotate(base, 0.018*p.swing(0.9))
	},
	world.FoeNutcracker: func(p pen, _ world.Dir, base Vec) {
		start := p.mark()
		p.add(assets.Nutcracker, 0)
		p.add(assets.Nutcracker, 1).Move(Vec{Y: 0.07 * max(p.swing(0.9), 0)})
		p.since(start).Rotate(base, 0.003*p.swing(0.45))
	},
	world.FoeDragon: func(p pen, _ world.Dir, base Vec) {
		for _, side := range [...]float32{1, -1} {
			p.add(assets.Dragon, 0).Rotate(p.at.Add(Vec{0.72, 1.1}), 0.02*p.swing(0.7)).Scale(base, side, 1)
		}
		p.add(assets.Dragon, 1).Scale(base, 1, 1+0.012*p.swing(0.7))
		p.add(assets.Dragon, 2).Move(Vec{Y: -0.025 * p.swing(0.7)})
		t := p.cycle(0.5)
		p.spot(assets.Cloud, 0, Vec{1.15 + 0.3*t, 0.68 - 0.3*t}, 0.15+0.3*t).Tint(RGB(soot).Fade(0.7 * arc(t)))
	},
}

// Foe draws a fight's monster, with the top left corner of its footprint at the given place.
func (k Look) Foe(out *List, foe world.Foe, facing world.Dir, at Vec) List {
	p := k.pen(out, at)
	p.seed = 13 * uint32(foe)
	if kind, classic := foe.Kind(); classic {
		return p.creature(world.Tile{Kind: kind, Dir: facing}, setting{}, action{})
	}
	width, height := foe.Size()
	start, base := p.mark(), at.Add(Vec{float32(width) / 2, float32(height) - 0.1})
	k.pen(out, base.Sub(Vec{0.5, 0.9})).shadow(0.88, 0.85*float32(width))
	foeFigures[foe](p, facing, base)
	if facing == world.West {
		p.since(start).Scale(base, -1, 1)
	}
	return p.since(start)
}

// MusicBox draws what the band guards. Its dancer turns.
func (k Look) MusicBox(out *List, at Vec) List {
	p := k.pen(out, at)
	start := p.mark()
	p.shadow(0.9, 0.85)
	p.add(assets.MusicBox, 0)
	p.add(assets.MusicBox, 1).Scale(p.centre(), bearing(p.cycle(0.35)+0.25).X, 1)
	t := p.cycle(0.5)
	p.spot(assets.Note, 0, Vec{0.85, 0.4 - 0.3*t}, 0.5).Tint(RGB(pink).Fade(arc(t)))
	return p.since(start)
}
