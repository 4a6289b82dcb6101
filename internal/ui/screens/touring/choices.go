package touring

import (
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/world"
)

// An offer is one of the things to choose between.
type offer struct {
	title, text string
	aspect      float32 // the picture's width over its height
	picture     func(r paint.Rect)
}

// drawOffers lays offers out side by side or, on a phone, one over another, and
// gives the one that is chosen, or -1. A picture is at most so large.
func (r *road) drawOffers(c *screen.Context, body paint.Rect, largest float32, offers []offer) (chosen int) {
	chosen = -1
	stacked := body.H > body.W
	if stacked {
		body = body.Centered(body.W, (largest+40)*float32(len(offers)))
	} else {
		body = body.Centered((largest+170)*float32(len(offers)), largest+190)
	}
	for i, o := range offers {
		card := body.Column(i, len(offers), 2*widget.Gap)
		if stacked {
			card = body.Row(i, len(offers), widget.Gap)
		}
		if i == 0 && r.age == 1 {
			c.FocusNext()
		}
		state := c.Control(card)
		c.Describe(o.title, card)
		o.draw(c, c.Card(card, state).Inset(10), largest, offers)
		if state.Chosen && r.age > settling {
			chosen, c.Cue = i, widget.CueChoose
		}
	}
	return chosen
}

// draw gives the picture all the room that the wordiest of the offers would leave.
func (o offer) draw(c *screen.Context, face paint.Rect, largest float32, all []offer) {
	title, text := widget.Strong.Centered(), widget.Small.In(widget.Cream).Centered()
	height := func(o offer, width float32) float32 {
		return c.ParagraphHeight(o.title, width, title) + c.ParagraphHeight(o.text, width, text) + 4
	}
	var words float32
	for _, other := range all {
		words = max(words, height(other, face.W))
	}
	const leastWords = 150
	over, beside := min(face.W, (face.H-words-widget.Gap)*o.aspect), min(face.H*o.aspect, face.W-leastWords-widget.Gap)
	if beside > over {
		o.picture(face.CutLeft(min(beside, largest)))
		face.CutLeft(widget.Gap)
		face = face.Centered(face.W, height(o, face.W))
	} else {
		o.picture(face.CutTop(face.H-words-widget.Gap).Centered(face.W, largest))
		face.CutTop(widget.Gap)
	}
	face.CutTop(c.Paragraph(o.title, face, title) + 4)
	c.Paragraph(o.text, face, text)
}

func (r *road) drawGains(c *screen.Context, body paint.Rect) {
	var offers []offer
	for _, g := range r.tour.Stop().Gains {
		title, text := g.Describe()
		offers = append(offers, offer{title, text, 1, func(place paint.Rect) { r.drawGain(c, g, place.Fit(1, 1)) }})
	}
	r.tour.TakeGain(r.drawOffers(c, body, 130, offers))
}

func (r *road) drawGain(c *screen.Context, g tour.Gain, place paint.Rect) {
	c.Disc(place.Center(), place.W/2, widget.Cream.Mix(widget.Wood, 0.15))
	look, out := c.Look(), &r.stamps.Sprites
	if g.Kind == tour.GainBoots {
		r.stamps.Tile(c, world.Tile{Kind: g.Boots}, place.Inset(place.W/7))
		return
	}
	pose, emblem := scene.Standing, scene.HeartEmblem
	switch g.Kind {
	case tour.GainMember:
		pose, emblem = scene.Cheering, scene.SkillEmblem(g.Member.Row().First)
	case tour.GainSkill:
		emblem = scene.SkillEmblem(g.Member.Row().Second)
	}
	look.Member(out, g.Member, world.South, pose, scene.Vec{Y: 0.04})
	r.stamps.Stamp(c, place.Inset(place.W/7))
	corner := paint.XYWH(place.X+0.6*place.W, place.Y+0.6*place.H, 0.42*place.W, 0.42*place.H)
	c.Disc(corner.Center(), corner.W/2, widget.Well)
	out.Emblem(emblem)
	r.stamps.Stamp(c, corner.Inset(corner.W/7))
}

func (r *road) drawRooms(c *screen.Context, body paint.Rect) {
	var offers []offer
	for i, room := range r.tour.Stop().Rooms {
		if len(r.pictures) == i {
			r.pictures = append(r.pictures, fightview.NewPicture(room.Level, room.Fight(), themeOf(r.scene.stop)))
		}
		text := fmt.Sprintf("%s. Par\u00a0%d.\n%s.", fightview.Progress(room.Fight()), room.Par(), monstersOf(room.Fight()))
		offers = append(offers, offer{room.Level.Title, text, r.pictures[i].Aspect(), func(place paint.Rect) { r.pictures[i].Draw(c, place) }})
	}
	r.tour.Enter(r.drawOffers(c, body, 380, offers))
}

// monstersOf lists those on the field, as in "Bug ×2, cannon".
func monstersOf(f *combat.Fight) string {
	var counts [world.NumFoes]int
	for _, id := range f.TurnOrder() {
		if a := f.Fighter(id); a.IsMonster() {
			counts[a.Foe]++
		}
	}
	var names []string
	for foe, n := range slices.Backward(counts[:]) {
		if name := world.Foe(foe).String(); n == 1 {
			names = append(names, name)
		} else if n > 1 {
			names = append(names, fmt.Sprintf("%s\u00a0×%d", name, n))
		}
	}
	if _, coming := f.NextWave(); coming {
		names = append(names, "and more to come")
	}
	return "Against " + strings.Join(names, ", ")
}
