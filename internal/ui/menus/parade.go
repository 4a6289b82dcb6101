package menus

import (
	"marchingorder/assets"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/board"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

// A parade is the title screen's scenery: bunting overhead, and the band on an
// endless march with the monsters in line behind it.
type parade struct {
	view    board.View
	seconds float32
}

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

var followers = [...]world.Kind{world.Bug, world.Teeth, world.Tank, world.Walker, world.Glider, world.Ball, world.Paramecium, world.Fireball, world.Blob}

// draw cuts the room that it takes from r.
func (p *parade) draw(c *screen.Context, r *paint.Rect) {
	if !c.Calm && !c.Covered && !c.In.Unfocused {
		p.seconds += 1.0 / 60
	}
	p.drawBunting(c, r.CutTop(min(44, r.H/16)))
	const pace = 1.4 // cells a second
	cell := c.Snap(paint.Clamp(r.H/12.5, 30, 64))
	strip := r.CutBottom(cell * float32(len(streetRows)))
	r.CutBottom(6)
	gone := p.seconds * pace
	gone -= streetLength * float32(int(gone/streetLength))
	v := &p.view
	v.Rect, v.Cell, v.Center = strip, cell, scene.Vec{X: 1.5*streetLength + gone, Y: float32(len(streetRows)) / 2}

	look := c.Look()
	look.Time = float64(p.seconds)
	look.Map(&v.Sprites, street{}, v.Area())
	at := scene.Vec{X: v.Center.X + min(strip.W/cell/2-1.6, 6.5), Y: 1.85}
	p.drawNotes(at)
	for m := range world.NumMembers {
		look.Member(&v.Sprites, m, world.East, scene.Walking, at)
		at.X -= 1.05
	}
	at.X -= 0.7
	for i, kind := range followers {
		hop := paint.Wave(p.seconds*1.25 + float32(i)/4)
		look.Tile(&v.Sprites, world.Tile{Kind: kind, Dir: world.East}, at).Move(scene.Vec{Y: -0.08 * max(hop, 0)})
		at.X -= 1.15
	}
	v.Draw(c)
	c.Gradient(paint.XYWH(strip.X, strip.Y-26, strip.W, 26), widget.Night.Alpha(0), widget.Night.Alpha(0.6))
}

func (p *parade) drawNotes(leader scene.Vec) {
	for i, color := range [...]uint32{0xee4b4b, 0xffc93c, 0x3f8cf2} {
		t := p.seconds/2 + float32(i)/3
		t -= float32(int(t))
		at := leader.Add(scene.Vec{X: 0.3 - 1.2*t + 0.12*paint.Wave(2*t), Y: -0.4 - 1.1*t})
		p.view.Sprites.Add(assets.Note, 0, at).Tint(scene.RGB(color)).Fade(paint.Wave(t / 2))
	}
}

func (p *parade) drawBunting(c *screen.Context, r paint.Rect) {
	const pennant paint.Icon = "fill 3 1 21 1 12 22"
	const toASwag = 8
	colors := [...]paint.Color{widget.Red, widget.Brass, widget.Teal, widget.Cream}
	sag := func(i float32) float32 {
		t := i/toASwag - float32(int(i/toASwag))
		return r.H * 0.55 * paint.Wave(t/2) * (1 + 0.12*paint.Wave(p.seconds/4+float32(int(i/toASwag))/3))
	}
	for i := range int(r.W/r.H) + 1 {
		x := float32(i)
		c.Icon(pennant, paint.XYWH(x*r.H, sag(x+0.5)-4, r.H, r.H), colors[i%len(colors)].Mix(widget.Floor, 0.15))
	}
}
