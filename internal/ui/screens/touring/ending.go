package touring

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/solve/fight"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/parade"
	"marchingorder/internal/world"
)

// An ending is what is kept while a finished run is on show.
type ending struct {
	grid   widget.Grid
	parade parade.Parade
	words  string
}

// verdict says how a run ended, and what that has opened.
func verdict(c *screen.Context, t *tour.Tour) string {
	switch s := t.Stop(); {
	case t.Phase() == tour.Won && t.Aided():
		return "All nine fights are won, with help. An unaided win opens the next grade."
	case t.Phase() == tour.Won && t.Grade < tour.HardestOpen(c.Store.Tours()):
		next, _ := (t.Grade + 1).Describe()
		return "All nine fights are won. The " + next + " is open to you."
	case t.Phase() == tour.Won:
		return "All nine fights are won, and there is no harder road."
	case s.Fight != nil && s.Fight.Outcome() == world.Lost:
		return fmt.Sprintf("%s The room could be won in %d rounds.", fightview.Defeat(s.Fight), len(s.Room().Line))
	}
	return "The run was given up."
}

func (r *road) drawEnding(c *screen.Context, body paint.Rect) {
	t, e := r.tour, &r.ending
	won, heading := t.Phase() == tour.Won, fmt.Sprint("The Tour ends at fight ", len(t.Stops()))
	if r.age == 1 {
		e.words, e.parade = verdict(c, t), parade.Parade{Band: t.Band().Members, Followers: world.NumFoes, Theme: themeOf(0)}
	}
	if !won {
		c.Sound.Music("title")
	} else {
		heading = "The Tour is won!"
		c.Sound.Music("finale")
		parade.Confetti(c, c.Bounds(), float32(r.age)/60)
	}
	if won && body.H > 500 {
		street := c.Bounds()
		e.parade.DrawStreet(c, &street)
		body.H = street.Bottom() - body.Y - 2*widget.Gap
	}
	entries := r.waysOn()
	words := body
	if c.Narrow() {
		words = body.CutTop(96 + c.ParagraphHeight(e.words, body.W, widget.Body) + widget.Rows(len(entries)) + 2*widget.Gap)
	} else {
		words = body.CutLeft(min(400, body.W*0.44))
		body.CutLeft(2 * widget.Gap)
	}
	c.FitText(heading, words.CutTop(40), widget.Heading.Centered())
	c.FitText(library.Thousands(t.Score())+" points", words.CutTop(52), widget.Display.In(widget.Brass).Centered())
	c.Note(&words, e.words, widget.Body.Centered())
	if r.age == 1 {
		c.FocusNext()
	}
	if pressed := c.Buttons(&words, 1, entries); pressed != nil && r.age > settling {
		pressed.Do(c)
	}
	r.drawFights(c, body)
}

func (r *road) waysOn() (entries []screen.Entry) {
	t := r.tour
	if room := t.Stop().Room(); room != nil && t.Phase() == tour.Lost {
		entries = append(entries, screen.Item("Watch the way to win", replayviewer.Icon, input.None, func(c *screen.Context) {
			watch(c, room, room.Line, "The way to win")
		}))
	}
	entries = append(entries,
		screen.Item("Another Tour", Icon, input.None, (*screen.Context).Pop),
		screen.Item("The same seed again", widget.IconRestart, input.None, func(c *screen.Context) {
			c.Pop()
			setOut(c, t.Options)
		}))
	entries[0].Primary = true
	return entries
}

// drawFights lists the fights that were fought. Choosing one plays it back.
func (r *road) drawFights(c *screen.Context, area paint.Rect) {
	stops := r.tour.Stops()
	if r.tour.Stop().Fight == nil {
		stops = stops[:len(stops)-1]
	}
	cells := widget.Cells{Count: len(stops), Height: 46, Gap: 5}
	if snug := (area.H-widget.Gap)/tour.Stops - cells.Gap; snug >= 40 { // a little lower is better than a row out of sight
		cells.Height = min(cells.Height, snug)
	}
	chosen := r.ending.grid.Show(c.UI, area, cells, func(n int, row paint.Rect, state widget.Response) {
		row = c.Card(row, state).InsetXY(10, 4)
		c.Text(library.Thousands(r.tour.Points(n)), row.CutRight(52), widget.Strong.Sized(17).In(widget.Brass).Righted())
		fightview.DrawMedals(c, &r.stamps, row.CutRight(78), library.MedalsOfWin(stops[n].Medals(), r.tour.Aided()), stops[n].Room().Par())
		c.FitText(fmt.Sprintf("%d. %s", n+1, stops[n].Room().Level.Title), row, widget.Strong.Sized(17))
	})
	if chosen >= 0 {
		watch(c, stops[chosen].Room(), stops[chosen].Line, "Your fight")
	}
}

// watch plays a line in a room. Taking over from it is practice, and counts for nothing.
func watch(c *screen.Context, room *tour.Room, line fight.Line, caption string) {
	pack := library.Trial(&world.Pack{Title: "The Tour", Levels: []*world.Level{room.Level}})
	gameplay.Theatre(pack).Watch(c, room.Level, room.Attempt(line).Replay(), caption)
}
