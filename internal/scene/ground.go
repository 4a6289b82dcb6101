package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A surface is ground that merges with more of the same.
type surface uint8

const (
	paving surface = iota
	masonry
	water
	embers
	ice
	belt
	dirt
	gravel
)

// The DAT codes that are only pictures (Formats 1.4).
const (
	drownedPicture = 0x33
	burnedPicture  = 0x34
	charredPicture = 0x35
	exitedPicture  = 0x39
	lastExitFrame  = 0x3B
)

var surfaces = [world.NumKinds]surface{
	world.Wall: masonry, world.Water: water, world.Fire: embers, world.Ice: ice, world.IceCorner: ice,
	world.Force: belt, world.ForceRandom: belt, world.Dirt: dirt, world.Gravel: gravel,
}

func surfaceOf(t world.Tile) surface {
	switch t {
	case world.Tile{Kind: world.Picture, Mod: drownedPicture}:
		return water
	case world.Tile{Kind: world.Picture, Mod: burnedPicture}:
		return embers
	}
	return surfaces[t.Kind]
}

// ground draws the flat part of a terrain tile. What rises from it is a thing.
func (p pen) ground(t world.Tile, around surroundings) {
	if p.ownGround(t) {
		return
	}
	switch s := surfaceOf(t); s {
	case paving:
		p.floor()
	case masonry:
		p.wall(assets.Wall, around.patch(s), p.Theme.Wall())
		return
	case water:
		p.water(around.patch(s))
	case embers:
		p.add(assets.Embers, 0)
		p.kerb(around.patch(s))
	case ice:
		p.ice(around.patch(s))
	case belt:
		p.belt(t, around)
	case dirt:
		p.heap(around.patch(s), 0xa06c45, assets.Clods)
	case gravel:
		p.heap(around.patch(s), 0xa9a9b8, assets.Pebbles)
	}
	p.wallShadows(around)
}

// floor draws a quiet chequer, which helps the eye to count cells.
func (p pen) floor() {
	tint, wear := p.Theme.Floor(), int(p.seed>>8%12)
	if pos := p.at.nearest(); (pos.X+pos.Y)&1 != 0 {
		tint = Tint{tint.R * 0.965, tint.G * 0.95, tint.B * 0.935, 1}
	}
	if wear >= assets.Floor.Frames() {
		wear = 0
	}
	p.add(assets.Floor, wear).Tint(tint)
}

func (p pen) wall(art assets.Art, alike patch, tint Tint) {
	if !alike[0][1] && !alike[1][0] || !alike[0][1] && !alike[1][2] || !alike[2][1] && !alike[1][0] || !alike[2][1] && !alike[1][2] {
		p.floor() // shows round a corner
		p.fill(RGB(ink).Fade(shadowOpacity))
	}
	p.joined(art, alike).Tint(tint)
}

const shadowOpacity = 0.17

func (p pen) wallShadows(around surroundings) {
	walled := func(dx, dy int) bool { return surfaceOf(around.ground(dx, dy)) == masonry }
	north, west, corner := walled(0, -1), walled(-1, 0), walled(-1, -1)
	start, runOn := p.mark(), 0
	if corner {
		runOn = 3
	}
	switch {
	case north && west:
		p.add(assets.WallShadow, 5)
	case north:
		p.add(assets.WallShadow, runOn)
	case west:
		p.add(assets.WallShadow, 1+runOn)
	case corner:
		p.add(assets.WallShadow, 2)
	}
	p.since(start).Tint(RGB(ink).Fade(shadowOpacity))
}

func (p pen) kerb(alike patch) { p.joined(assets.Kerb, alike).Tint(p.Theme.Floor()) }

func (p pen) water(alike patch) {
	p.fill(RGB(waterBlue))
	p.window(assets.Ripples, 0, Vec{X: p.inStep().cycle(0.11)}).Tint(RGB(0x4eaef2))
	p.window(assets.Ripples, 1, Vec{X: 1 - p.inStep().cycle(0.07)}).Tint(RGB(0xc5ecf8)).Move(Vec{Y: 0.025 * p.inStep().swing(0.4)})
	p.joined(assets.Foam, alike).Tint(RGB(0xc5ecf8).Fade(0.7 + 0.15*p.inStep().swing(0.5)))
	p.kerb(alike)
}

func (p pen) ice(alike patch) {
	p.add(assets.Ice, 0)
	p.joined(assets.Foam, alike)
	p.kerb(alike)
	// Now and then a cell glitters.
	if t := p.cycle(0.16) * 8; t < 1 && !p.Still {
		where := Vec{0.25 + float32(p.seed>>8%50)/100, 0.3 + float32(p.seed>>16%40)/100}
		p.spot(assets.Twinkle, 0, where, 0.75*arc(t))
	}
}

func (p pen) belt(t world.Tile, around surroundings) {
	if t.Kind == world.ForceRandom {
		p.add(assets.Turntable, 0)
		p.add(assets.TurntableArrows, 0).Rotate(p.centre(), p.inStep().cycle(0.4))
		return
	}
	p.window(assets.Belt, 0, Vec{Y: p.inStep().cycle(2.5) / 2}).Face(p.centre(), t.Dir)
	for _, side := range world.Compass() {
		step := world.Pos{}.Step(side)
		if surfaceOf(around.ground(step.X, step.Y)) != belt && side != t.Dir && side != t.Dir.Back() {
			p.add(assets.BeltRail, 0).Face(p.centre(), side)
		}
	}
}

// heap draws something loose that is spread on the floor.
func (p pen) heap(alike patch, colour uint32, grain assets.Art) {
	p.floor()
	p.joined(assets.Patch, alike).Tint(RGB(colour))
	if grains := p.add(grain, 0); p.seed>>8&1 != 0 {
		grains.Scale(p.centre(), -1, 1)
	}
}

// arc rises from 0 to 1 and falls back, as t goes from 0 to 1.
func arc(t float32) float32 { return 4 * t * (1 - t) }
