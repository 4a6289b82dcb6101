package scene

import (
	"marchingorder/assets"
	"marchingorder/internal/world"
)

// A surface is ground that merges with more of the same.
type surface uint8

const (
	paving surface = iota
	water
	embers
	ice
	belt
	dirt
	gravel
	slime
	ballast
	// The rest are walls.
	masonry
	steel
	paintedMasonry // and one more for each further style
)

// styles gives the colours of custom floors and walls: green, pink, yellow, blue.
var styles = [...]struct{ floor, wall uint32 }{
	{0xc4e8ae, 0x62c060}, {0xffcfdf, 0xf07fb0}, {0xfff09a, 0xeab838}, {0xbfdcff, 0x58a8e0},
}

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
	world.Turtle: water, world.Slime: slime, world.Railroad: ballast, world.SteelWall: steel,
}

func surfaceOf(t world.Tile) surface {
	switch t {
	case world.Tile{Kind: world.Picture, Mod: drownedPicture}:
		return water
	case world.Tile{Kind: world.Picture, Mod: burnedPicture}:
		return embers
	}
	if t.Kind == world.CustomWall {
		return paintedMasonry + surface(int(t.Mod)%len(styles))
	}
	return surfaces[t.Kind]
}

// ground draws the flat part of a terrain tile. What rises from it is a thing.
func (p pen) ground(t world.Tile, around surroundings) {
	if p.ownGround(t) {
		return
	}
	s := surfaceOf(t)
	switch s {
	case paving:
		p.paving(t)
	case water:
		p.water(around.patch(s))
	case embers:
		p.add(assets.Embers, 0)
		p.kerb(around.patch(s))
	case ice:
		p.ice(around.patch(s))
	case belt:
		p.belt(t, around.patch(s))
	case dirt:
		p.heap(around.patch(s), 0xa06c45, assets.Clods)
	case gravel:
		p.heap(around.patch(s), 0xc6bfb8, assets.Pebbles)
	case slime:
		p.slime(around.patch(s))
	case ballast:
		p.heap(around.patch(s), 0xbfb4a4, assets.None)
		p.railroad(t.Rails())
	case masonry:
		p.masonry(around.patch(s))
	case steel:
		p.wall(assets.SteelWall, around.patch(s), RGB(white))
	default:
		p.wall(assets.Wall, around.patch(s), RGB(styles[s-paintedMasonry].wall))
	}
	if s < masonry {
		p.wallShadows(around)
	}
	if p.Reveal || !around.hidesWires() {
		p.wiring(t, around)
	}
}

func (p pen) paving(t world.Tile) {
	switch t.Kind {
	case world.CustomFloor:
		style := int(t.Mod) % len(styles)
		p.add(assets.Floor, 0).Tint(RGB(styles[style].floor))
		p.add(assets.Inlay, style).Tint(RGB(styles[style].wall).Fade(0.22))
	case world.Letter:
		p.floor()
		p.add(assets.LetterPlate, 0)
		p.letter(t.Mod).Tint(RGB([...]uint32{0xc42f45, 0x2b5bc9, 0x2b9a50, 0x7040b8}[t.Mod%4]))
	default:
		p.floor()
	}
}

// letter draws the symbol of a letter tile (C2M 4.5).
func (p pen) letter(code uint16) List {
	const first, last = 28, 95
	if code < first || code > last {
		code = '?'
	}
	return p.add(assets.Letter, int(code-first))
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

// masonry draws a plain wall, and here and there the theme's trimming on its front.
func (p pen) masonry(alike patch) {
	p.wall(assets.Wall, alike, p.Theme.Wall())
	pos := p.at.nearest()
	if alike[1][0] && alike[1][2] && !alike[2][1] && (pos.X+2*pos.Y)%3 == 0 && p.seed>>8%4 != 0 {
		p.add(assets.Trimming, int(p.Theme))
	}
}

func (p pen) wall(art assets.Art, alike patch, tint Tint) {
	openEnd, openSide := !alike[0][1] || !alike[2][1], !alike[1][0] || !alike[1][2]
	if openEnd && openSide { // the floor shows round a corner
		p.floor()
		p.fill(RGB(ink).Fade(shadowOpacity))
	}
	p.joined(art, alike).Tint(tint)
}

const shadowOpacity = 0.17

func (p pen) wallShadows(around surroundings) {
	walled := func(dx, dy int) bool { return surfaceOf(around.ground(dx, dy)) >= masonry }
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

func (p pen) slime(alike patch) {
	p.fill(RGB(0x62ad1e))
	p.window(assets.Ripples, 0, Vec{X: p.inStep().cycle(0.04)}).Tint(RGB(0x7cc428))
	for _, at := range [...]Vec{{0.3, 0.36}, {0.7, 0.5}, {0.42, 0.72}} {
		p.seed += 21
		swell := 0.25 + 0.45*p.cycle(0.45)
		p.spot(assets.Bubble, 0, at, swell)
	}
	p.joined(assets.Foam, alike).Tint(RGB(0x35701e))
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

func (p pen) belt(t world.Tile, alike patch) {
	if t.Kind == world.ForceRandom {
		p.add(assets.Turntable, 0)
		p.add(assets.TurntableArrows, 0).Rotate(p.centre(), p.inStep().cycle(0.4))
	} else {
		p.window(assets.Belt, 0, Vec{Y: p.inStep().cycle(2.5) / 2}).Face(p.centre(), t.Dir)
	}
	p.kerb(alike)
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
