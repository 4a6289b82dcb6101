package parade

import (
	"strings"

	"marchingorder/assets"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/world"
)

// A setting is the scenery of a chapter, and the toys that lie in wait there.
type setting struct {
	scenery     string
	left, right world.Foe
}

var settings = map[string]setting{
	"The Nursery Floor": {"nursery", world.FoeBug, world.FoeBall},
	"The Scullery":      {"scullery", world.FoeGlider, world.FoeFireball},
	"The Music Box":     {"musicbox", world.FoeTank, world.FoeTop},
	"The Ark":           {"ark", world.FoeParamecium, world.FoeTeeth},
	"The Clock Tower":   {"clock", world.FoeWalker, world.FoeJack},
	"The Battlements":   {"battlements", world.FoeSoldier, world.FoeCannon},
	"The Moat Gardens":  {"gardens", world.FoeBlob, world.FoeHorse},
	"The Toy Town":      {"town", world.FoeEngine, world.FoeNutcracker},
	"The Parade Ground": {"parade", world.FoeCannon, world.FoeDragon},
}

// A Tableau is a picture of the band in a place.
type Tableau struct {
	setting
	band    []world.Member
	finale  bool
	texture *paint.Texture
	view    board.View
	clock   clock
}

// Arrival pictures a band coming to a chapter. It gives nil for a chapter that has no scenery.
func Arrival(chapter string, band []world.Member) *Tableau {
	s, ok := settings[chapter]
	if !ok {
		return nil
	}
	return &Tableau{setting: s, band: band}
}

// Finale pictures the parade, in which every toy marches behind the band. It
// gives nil unless the chapter that it follows has scenery.
func Finale(chapter string) *Tableau {
	t := Arrival(chapter, FullBand())
	if t != nil {
		t.scenery, t.finale = "finale", true
	}
	return t
}

const (
	figureSize = 1.25
	footing    = 3.78 // where the figures' feet are, in cells from the top
	marchPace  = 1.5  // cells a second
)

// Draw lets an update's time pass, and fills r. What does not fit is cut from the sides or the top.
func (t *Tableau) Draw(c *screen.Context, r paint.Rect) {
	if t.texture == nil {
		t.texture = paint.NewTexture(assets.Scenery(t.scenery))
	}
	t.clock.tick(c)
	v := &t.view
	v.Rect, v.Cell = r, max(r.W/assets.SceneryWidth, r.H/assets.SceneryHeight)
	v.Center = scene.Vec{X: assets.SceneryWidth / 2, Y: assets.SceneryHeight - r.H/v.Cell/2}
	defer c.Unclip(c.Viewport(r))
	corner := v.Point(scene.Vec{})
	c.Image(t.texture, t.texture.Bounds(), paint.XYWH(corner.X, corner.Y, assets.SceneryWidth*v.Cell, assets.SceneryHeight*v.Cell), paint.White)

	look := scene.Look{Still: c.Calm, Time: float64(t.clock)}
	if !t.finale {
		t.listArrival(look)
		v.Draw(c)
		return
	}
	name := t.listParade(look)
	v.Draw(c)
	if name != "" {
		plate := paint.Around(paint.Pt(r.Center().X, r.Y+r.H*0.24), c.TextWidth(name, widget.Strong)+32, 34)
		c.Round(plate, 17, widget.Cream)
		c.Text(name, plate, widget.Strong.In(widget.Red).Centered())
	}
}

// stand puts what was drawn for the cell at 0,0 on the floor, with its middle at x.
func stand(figure scene.List, width, height int, x float32) {
	feet := scene.Vec{X: float32(width) / 2, Y: float32(height)}
	figure.Scale(feet, figureSize, figureSize).Move(scene.Vec{X: x, Y: footing}.Sub(feet))
}

// listArrival has the band march in from the left, and turn to the player.
func (t *Tableau) listArrival(look scene.Look) {
	const walk, apart, middle = 4, 1.05, assets.SceneryWidth / 2
	out := &t.view.Sprites
	for i, foe := range [...]world.Foe{t.left, t.right} {
		width, height := foe.Size()
		side := float32(2*i - 1)
		stand(look.Foe(out, foe, [...]world.Dir{world.East, world.West}[i], scene.Vec{}), width, height, middle+side*(4.3-0.3*float32(width)))
	}
	toGo := max(walk-2*marchPace*float32(t.clock), 0)
	facing, pose := world.East, scene.Walking
	if toGo == 0 || look.Still {
		toGo, facing, pose = 0, world.South, scene.Standing
	}
	for i, member := range t.band {
		stand(look.Member(out, member, facing, pose, scene.Vec{}), 1, 1, middle+apart*(float32(len(t.band)-1)/2-float32(i))-toGo)
	}
}

// listParade has everybody march past, round and round, and names whoever is in the middle.
func (t *Tableau) listParade(look scene.Look) (name string) {
	const middle, room = assets.SceneryWidth / 2, 0.3
	out, seconds := &t.view.Sprites, float32(t.clock)
	for i := range 3 {
		burst := seconds/2.4 + float32(i)/3
		at := scene.Vec{X: 1.5 + 6*fraction(0.618*float32(3*int(burst)+i)), Y: 0.2 + 0.3*float32(i)}
		if !look.Still {
			look.Effect(out, scene.Confetti, at, fraction(burst))
		}
	}
	length := float32(len(t.band))*(figureSize+room) + 3
	for foe := range world.NumFoes {
		length += float32(foe.Row().Width)*figureSize + room
	}
	behind := -marchPace*seconds - 3 // the head of the line starts to the right of the middle
	march := func(figure scene.List, width, height int, title string) {
		size := float32(width)*figureSize + room
		x := length * (fraction(100-(behind+size/2)/length+0.5) - 0.5)
		if behind += size; max(x, -x) < size/2 && !look.Still {
			name = "The " + strings.ToUpper(title[:1]) + title[1:]
		}
		stand(figure, width, height, middle+x)
	}
	for _, member := range t.band {
		march(look.Member(out, member, world.East, scene.Walking, scene.Vec{}), 1, 1, member.String())
	}
	for foe := range world.NumFoes {
		width, height := foe.Size()
		hop := 0.08 * max(paint.Wave(seconds*1.25+float32(foe)/4), 0)
		march(look.Foe(out, foe, world.East, scene.Vec{Y: -hop}), width, height, foe.String())
	}
	return name
}
