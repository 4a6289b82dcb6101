package touring

import (
	"fmt"

	"marchingorder/internal/play"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

// A fightPlay shows the Tour's fight, through an attempt at its room that is kept in step with it.
type fightPlay struct {
	tour    *tour.Tour
	stop    *tour.Stop
	attempt *play.Attempt
	monitor playback.Monitor
}

func newFightPlay(c *screen.Context, t *tour.Tour) *fightPlay {
	f := &fightPlay{tour: t, stop: t.Stop(), attempt: t.Stop().Room().Attempt(t.Stop().Line)}
	fresh := len(f.stop.Line) == 0 && f.stop.TakenBack == 0
	if fresh { // the turtle is seen to plant
		f.attempt.Seek(f.attempt.Steps() - 1)
	}
	f.monitor = playback.NewMonitor(f.attempt, &world.Pack{})
	f.monitor.Show.Stage.Look.Theme = themeOf(len(t.Stops()) - 1)
	view := f.monitor.Fight
	view.Alone, view.OnHint = true, t.MarkAided
	view.KnowWin(f.stop.Room().Fight(), f.stop.Room().Line) // which, unlike a hint's own, costs no heart
	view.AllowHint = func(c *screen.Context, show func()) { f.withAid(c, "Ask for a hint?", "A hint", "Show the hint", show) }
	if fresh {
		events, _ := f.attempt.Forward()
		f.monitor.Stepped(events)
	}
	c.Sound.Music(fightview.Tune(f.stop.Fight))
	return f
}

// showAid marks the attempt once the run is aided, which turns the medals on show to silver.
func (f *fightPlay) showAid() {
	if f.tour.Aided() {
		f.attempt.MarkAided()
	}
}

// calm reports whether nothing is being acted out.
func (f *fightPlay) calm() bool { return !f.monitor.Fight.Busy() }

// update plays and draws a sixtieth of a second, and reports whether the fight is still on show.
func (f *fightPlay) update(c *screen.Context) bool {
	view := f.monitor.Fight
	if !c.Covered {
		view.Update(c, func(in world.Input) []world.Event {
			f.march(c, in.Orders)
			return nil
		})
		f.readKeys(c)
	}
	if !view.Showing() || f.tour.Phase() == tour.Lost && !view.Busy() {
		return false
	}
	f.showAid()
	c.Backdrop()
	view.Draw(c, c.Bounds())
	f.drawMarks(c)
	return true
}

func (f *fightPlay) readKeys(c *screen.Context) {
	switch {
	case c.In.Take(input.Pause):
		c.Cue = widget.CueBack
		openMenu(c, f.tour,
			screen.Entry{Button: widget.Button{Label: "Resume", Icon: widget.IconPlay, Primary: true}, Do: func(*screen.Context) {}},
			screen.Item("Leave for now", widget.IconHome, input.None, (*screen.Context).Pop))
	case c.In.Take(input.Undo), c.In.Take(input.Rewind):
		f.takeBack(c)
	}
}

// march plays a round. One that would end the run is asked about first, since it cannot be taken back.
func (f *fightPlay) march(c *screen.Context, orders world.Orders) {
	play := func(*screen.Context) {
		f.tour.Play(orders)
		f.monitor.Stepped(f.attempt.Step(world.Ordering(orders)))
	}
	if after, _ := f.stop.Fight.Preview(orders); after.Outcome() == world.Lost {
		c.Push(&screen.Message{Title: "This round ends the run", Text: "It loses the fight, and cannot be taken back.", Entries: []screen.Entry{
			{Button: widget.Button{Label: "Think again", Primary: true}, Do: func(*screen.Context) {}},
			{Button: widget.Button{Label: "Play it"}, Do: play},
		}})
		return
	}
	play(c)
}

func (f *fightPlay) freeTakeBacks() int { return max(tour.FreeTakeBacks-f.stop.TakenBack, 0) }

func (f *fightPlay) takeBack(c *screen.Context) {
	back := func() {
		if f.tour.TakeBack() {
			f.attempt.Seek(f.attempt.Steps() - 1)
			f.monitor.Jumped()
		}
	}
	switch {
	case f.stop.Fight.Outcome() != world.Unfinished || len(f.stop.Line) == 0:
		c.Cue = widget.CueRefuse
	case f.freeTakeBacks() > 0:
		c.Cue = widget.CueBack
		back()
	default:
		f.withAid(c, "Take back another round?", "You have used this fight's take-back. Another", "Take it back", back)
	}
}

// withAid does something that makes the run aided, once the player has agreed to that.
func (f *fightPlay) withAid(c *screen.Context, title, what, verb string, do func()) {
	if f.tour.Aided() {
		do()
		return
	}
	c.Push(screen.Confirm(title, what+" makes the whole run aided, and an aided win opens no harder grade.", verb, func(*screen.Context) { do() }))
}

// drawMarks says at the foot of the board where the run stands.
func (f *fightPlay) drawMarks(c *screen.Context) {
	if f.stop.Fight.Outcome() != world.Unfinished {
		return
	}
	row := f.monitor.Fight.Rim()
	c.Badge(&row, fmt.Sprintf("fight %d of %d", len(f.tour.Stops()), tour.Stops), widget.Cream)
	switch {
	case f.tour.Aided():
		c.Badge(&row, "aided", widget.Sky)
	case f.freeTakeBacks() > 0:
		c.Badge(&row, fmt.Sprint(f.freeTakeBacks(), " take-back"), widget.Mint)
	}
}
