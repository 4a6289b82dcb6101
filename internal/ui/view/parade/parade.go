// Package parade is the scenery of the title, the story and a win: bunting,
// confetti, and the band on the march.
package parade

import (
	"marchingorder/assets"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A Parade is bunting overhead, and a band on an endless march with monsters in line behind it.
type Parade struct {
	Band      []world.Member
	Followers world.Foe // the monsters before this one follow
	Theme     scene.Theme

	view  board.View
	clock clock
}

// A clock counts the seconds for which a picture has moved.
type clock float32

// tick lets an update's time pass, unless nobody is looking.
func (k *clock) tick(c *screen.Context) {
	if !c.Calm && !c.Covered && !c.In.Unfocused {
		*k += clock(c.Elapsed())
	}
}

// FullBand gives every member, in marching order.
func FullBand() []world.Member {
	return []world.Member{world.Leader, world.Archer, world.Mage, world.Guard, world.Conductor}
}

// Seconds gives how long the parade has been marching.
func (p *Parade) Seconds() float32 { return float32(p.clock) }

// Draw lets an update's time pass, and cuts the room that it takes from the top and bottom of r.
func (p *Parade) Draw(c *screen.Context, r *paint.Rect) {
	p.drawBunting(c, r.CutTop(min(44, r.H/16)))
	p.DrawStreet(c, r)
}

// DrawStreet is Draw without the bunting.
func (p *Parade) DrawStreet(c *screen.Context, r *paint.Rect) {
	p.clock.tick(c)
	const pace = 1.4 // cells a second
	cell := c.Snap(paint.Clamp(r.H/12.5, 30, 64))
	strip := r.CutBottom(cell * float32(len(streetRows)))
	r.CutBottom(6)
	v := &p.view
	v.Rect, v.Cell = strip, cell
	v.Center = scene.Vec{X: streetLength * (1.5 + fraction(p.Seconds()*pace/streetLength)), Y: float32(len(streetRows)) / 2}

	look := c.Look()
	look.Time, look.Theme = float64(p.Seconds()), p.Theme
	look.Map(&v.Sprites, street{}, v.Area())
	lead := 0.68 * float32(len(p.Band)+int(p.Followers)-1) // puts the line about the middle
	p.listMarchers(look, scene.Vec{X: v.Center.X + min(strip.W/cell/2-1.6, lead-0.5), Y: 1.85})
	v.Draw(c)
	c.Gradient(paint.XYWH(strip.X, strip.Y-26, strip.W, 26), widget.Night.Alpha(0), widget.Night.Alpha(0.6))
}

func (p *Parade) listMarchers(look scene.Look, at scene.Vec) {
	p.drawNotes(at)
	for _, member := range p.Band {
		look.Member(&p.view.Sprites, member, world.East, scene.Walking, at)
		at.X -= 1.05
	}
	at.X += 0.45
	for foe := range p.Followers {
		width, height := foe.Size()
		at.X -= float32(width) + 0.12
		hop := 0.08 * max(paint.Wave(p.Seconds()*1.25+float32(foe)/4), 0)
		look.Foe(&p.view.Sprites, foe, world.East, at.Sub(scene.Vec{Y: float32(height-1) + hop}))
	}
}

func fraction(x float32) float32 { return x - float32(int(x)) }

// street is a strip of map that repeats itself.
type street struct{}

var streetRows = [...]string{
	"###R######B####Y#######G",
	"..c..~~~..r...ii..&..c.b",
	"........................",
}

const streetLength = 24

func (street) Size() (width, height int) { return 4 * streetLength, len(streetRows) }

func (street) Cell(p world.Pos) world.Cell {
	kinds := [...]world.Kind{
		'#': world.Wall, 'R': world.DoorRed, 'B': world.DoorBlue, 'Y': world.DoorYellow, 'G': world.DoorGreen,
		'c': world.Chip, '~': world.Water, 'r': world.KeyRed, 'b': world.KeyBlue, 'i': world.Ice, '&': world.Fire,
	}
	return world.Cell{{Kind: kinds[streetRows[p.Y][p.X%streetLength]]}}
}

func (p *Parade) drawNotes(leader scene.Vec) {
	for i, color := range [...]uint32{0xee4b4b, 0xffc93c, 0x3f8cf2} {
		t := fraction(p.Seconds()/2 + float32(i)/3)
		at := leader.Add(scene.Vec{X: 0.3 - 1.2*t + 0.12*paint.Wave(2*t), Y: -0.4 - 1.1*t})
		p.view.Sprites.Add(assets.Note, 0, at).Tint(scene.RGB(color)).Fade(paint.Wave(t / 2))
	}
}

func (p *Parade) drawBunting(c *screen.Context, r paint.Rect) {
	const pennant paint.Icon = "fill 3 1 21 1 12 22"
	const toASwag = 8
	colors := [...]paint.Color{widget.Red, widget.Brass, widget.Teal, widget.Cream}
	sag := func(i float32) float32 {
		swag, along := float32(int(i/toASwag)), fraction(i/toASwag)
		breeze := 1 + 0.12*paint.Wave(p.Seconds()/4+swag/3)
		return r.H * 0.55 * paint.Wave(along/2) * breeze
	}
	for i := range int(r.W/r.H) + 1 {
		x := float32(i)
		c.Icon(pennant, paint.XYWH(x*r.H, sag(x+0.5)-4, r.H, r.H), colors[i%len(colors)].Mix(widget.Floor, 0.15))
	}
}
