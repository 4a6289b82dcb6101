package touring

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/scene"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/world"
)

// A road is the screen of one run: its fight while there is one, and otherwise what comes between.
type road struct {
	tour     *tour.Tour
	fragment string
	fight    *fightPlay // on show, which outlasts the Tour's by the time it takes to celebrate
	scene    place      // that was drawn last
	age      int        // the updates for which it has been
	pictures []*fightview.Picture
	stamps   board.View
	ending   ending
}

// A place is a point of the run at which there is something to show.
type place struct {
	stop  int
	phase tour.Phase
}

// settling is how many updates a choice waits before it takes a key, so that one
// meant to skip a victory chooses nothing.
const settling = 20

func newRoad(t *tour.Tour) *road {
	return &road{tour: t, fragment: fragment(t.Options), scene: place{stop: -1}}
}

func themeOf(stop int) scene.Theme {
	return [tour.Acts]scene.Theme{scene.Garden, scene.Workshop, scene.Belfry}[tour.ActOf(stop)]
}

func (r *road) Update(c *screen.Context) {
	if r.fight == nil && r.tour.Phase() == tour.Fighting {
		r.fight = newFightPlay(c, r.tour)
	}
	if r.fight != nil && r.fight.update(c) {
		r.prepare(c, r.fight.calm())
		return
	}
	r.fight = nil
	r.prepare(c, true)
	if now := (place{len(r.tour.Stops()) - 1, r.tour.Phase()}); now != r.scene {
		r.scene, r.age, r.pictures = now, 0, nil
	}
	r.age++
	r.draw(c)
}

// prepare works on the rooms to come, whenever that can spoil no animation.
func (r *road) prepare(c *screen.Context, calm bool) {
	const nodes = 200 // about a millisecond
	if calm && !r.tour.Over() {
		c.Slice(func() bool { return r.tour.Prepare(nodes) })
	}
}

func (r *road) draw(c *screen.Context) {
	t := r.tour
	grade, _ := t.Grade.Describe()
	subtitle := fmt.Sprintf("Seed %d · %s · %s points", t.Seed, t.Rules.Title(), library.Thousands(t.Score()))
	if t.Aided() {
		subtitle += " · aided"
	}
	page := c.BeginPage(grade, subtitle)
	if c.HeaderButton(&page, widget.Button{Label: "Menu", Icon: widget.IconMenu, Key: input.Open, NoFocus: true}) {
		openMenu(c, t)
	}
	c.PageTitle(&page)
	if page.Back {
		c.Pop()
	}
	body := page.Body.Centered(1100, page.Body.H)
	if t.Over() {
		r.drawEnding(c, body)
		return
	}
	c.Sound.Music("title")
	r.drawRoute(c, body.CutTop(routeHeight))
	body.CutTop(widget.Gap / 2)
	r.drawBand(c, body.CutBottom(bandHeight))
	body.CutBottom(widget.Gap)
	c.FitText(r.prompt(), body.CutTop(34), widget.Heading.Sized(22).In(widget.Brass).Centered())
	body.CutTop(widget.Gap / 2)
	switch r.scene.phase {
	case tour.ChoosingGain:
		r.drawGains(c, body)
	case tour.ChoosingRoom:
		r.drawRooms(c, body)
	default:
		r.drawWaiting(c, body)
	}
}

func (r *road) prompt() string {
	switch {
	case r.scene.phase == tour.ChoosingGain:
		return "Choose what the band gains"
	case r.scene.phase == tour.Preparing:
		return "The turtle is trying out rooms"
	case tour.IsBoss(r.scene.stop):
		return "Choose where to meet the boss"
	}
	return fmt.Sprint("Choose a room for fight ", r.scene.stop+1)
}

// drawWaiting has the turtle walk round and round.
func (r *road) drawWaiting(c *screen.Context, body paint.Rect) {
	const side = 84
	look, turns := c.Look(), c.Seconds()/4
	look.Turtle(&r.stamps.Sprites, world.East, scene.Vec{}).Rotate(scene.Vec{X: 0.5, Y: 0.5}, turns)
	r.stamps.Stamp(c, paint.Around(body.Center().Add(paint.Pt(paint.Wave(turns), -paint.Wave(turns+0.25)).Mul(side*0.7)), side, side))
}

// openMenu offers what can be done with a run at any time.
func openMenu(c *screen.Context, t *tour.Tour, entries ...screen.Entry) {
	entries = append(entries, screen.Item("Copy a link to this Tour", widget.IconExport, input.None, func(c *screen.Context) { share(c, t.Options) }))
	text := "The run is over."
	if !t.Over() {
		text = "The run is saved after every round and every choice."
		entries = append(entries, screen.Item("Give up", widget.IconClose, input.None, func(c *screen.Context) {
			c.Push(screen.Confirm("Give up this run?", "It ends here, and keeps the score that it has.", "Give up", func(*screen.Context) { t.GiveUp() }))
		}))
	}
	c.Push(&screen.Message{Title: "The Tour", Text: describe(t.Options) + ". " + text, Entries: entries})
}
