package fights

import (
	"cmp"
	"fmt"

	"marchingorder/internal/combat"
	"marchingorder/internal/library"
	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/settings"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

// A practice is one fight, played by itself. It earns the fight's medals, and has no
// bearing on the level's own records or on any attempt at it.
type practice struct {
	fight   *library.Practice
	givenUp *world.Replay // the attempt that the last restart ended, which Undo brings back
	attempt *play.Attempt
	start   int // the step at which the fight begins
	monitor playback.Monitor
	next    func(*screen.Context) // opens the next fight, or is nil
	end     *combat.Fight         // once it is won or lost
	before  library.FightMedals   // those held until then
}

// open plays up to where the attempt stands, and shows it.
func (p *practice) open(c *screen.Context) {
	way := p.fight.Way()
	loading := play.Load(p.fight.Level, &way)
	c.Do(screen.Job{Title: "Marching to the fight", Step: loading.Advance, Progress: loading.Progress, Done: func(c *screen.Context) {
		attempt, err := loading.Attempt()
		switch {
		case p.fight.Begun() && (err != nil || attempt.Fight() == nil): // the rules no longer lead there
			p.fight.GiveUp()
			p.open(c)
		case err != nil:
			c.Fail("That fight cannot be played", err)
		default:
			p.attempt, p.start, p.end = attempt, attempt.Steps()-attempt.Fight().Rounds(), nil
			p.monitor = playback.NewMonitor(attempt, p.fight.Pack.Pack)
			p.monitor.Fight.OnHint = p.markAided
			c.Push(p)
		}
	}})
}

func (p *practice) Update(c *screen.Context) {
	if !c.Covered {
		p.play(c)
	}
	c.Backdrop()
	if p.monitor.Fight.Showing() {
		p.monitor.Fight.Draw(c, c.Bounds())
		if rim := p.monitor.Fight.Rim(); p.attempt.Aided() {
			c.Badge(&rim, "aided", widget.Sky)
		}
		return
	}
	show := p.monitor.Show // the map, as the win has left it
	show.Follow(c, c.Bounds(), p.fight.Level.Options.View.Side(), 1)
	show.List(c, 1)
	show.Draw(c)
}

func (p *practice) play(c *screen.Context) {
	c.Sound.Music(fightview.Tune(p.fight.Start))
	view := p.monitor.Fight
	if p.end != nil && !view.Busy() {
		c.Push(&outcome{practice: p})
		return
	}
	view.Update(c, p.playRound)
	switch {
	case c.In.Take(input.Pause):
		c.Push(p.menu())
	case c.In.Take(input.Restart):
		p.restart(c)
	case c.In.TakeRepeated(input.Undo) || c.In.TakeRepeated(input.Rewind):
		p.undo(c)
	case c.In.Take(input.Levels):
		p.leave(c)
	}
}

func (p *practice) playRound(in world.Input) []world.Event {
	if p.end != nil {
		return nil
	}
	after := p.attempt.Fight().Clone()
	after.Play(in.Orders, nil)
	events := p.attempt.Step(in)
	p.monitor.Stepped(events)
	if after.Outcome() != world.Unfinished {
		p.end, p.before = after, p.fight.Medals()
	}
	p.fight.Save(p.attempt, after)
	return events
}

func (p *practice) markAided() {
	if p.end == nil {
		p.attempt.MarkAided()
		p.fight.Save(p.attempt, p.attempt.Fight())
	}
}

func (p *practice) undo(c *screen.Context) {
	if step := p.attempt.Steps() - 1; step >= p.start {
		p.attempt.Seek(step)
		p.monitor.Jumped()
		p.end = nil
		p.markAided()
	} else if p.givenUp != nil {
		p.fight.Restore(*p.givenUp)
		p.givenUp = nil
		p.leave(c)
		p.open(c)
	}
}

// restart begins a new attempt, which is not aided and has none of this one's orders.
func (p *practice) restart(c *screen.Context) {
	if p.fight.Begun() {
		p.givenUp = new(p.fight.Way())
	}
	p.fight.GiveUp()
	p.leave(c)
	p.open(c)
}

func (p *practice) leave(c *screen.Context) { c.Close(p) }

func (p *practice) menu() *screen.Message {
	return &screen.Message{Title: titleOf(p.fight.Fight), Entries: []screen.Entry{
		{Button: widget.Button{Label: "Resume", Icon: widget.IconPlay, Primary: true}},
		screen.Item("Fight again", widget.IconRestart, input.Restart, p.restart),
		screen.Item("Settings", widget.IconGear, input.Settings, settings.Open),
		screen.Item("Fights", Icon, input.Levels, p.leave),
	}}
}

// An outcome is the dialog that ends a practice.
type outcome struct {
	screen.Overlay
	practice *practice
	stamps   board.View
}

func (o *outcome) Update(c *screen.Context) {
	const medalsHeight, textHeight = 72, 56
	p := o.practice
	title, text, entries := o.words()
	body, closed := c.Dialog(title, 480, medalsHeight+textHeight+widget.Rows(2))
	won := library.MedalsOfWin(p.end.Medals(p.fight.Par), p.attempt.Aided())
	fightview.DrawMedals(c, &o.stamps, body.CutTop(medalsHeight).Centered(3*medalsHeight, medalsHeight), won, p.fight.Par)
	c.FitText(text, body.CutTop(textHeight), widget.Body.Centered())
	entries[0].Primary = true
	pressed := cmp.Or(c.Buttons(&body, 1, entries[:1]), c.Buttons(&body, 2, entries[1:]))
	if closed {
		pressed = &entries[len(entries)-1]
	}
	if pressed != nil {
		c.Pop()
		pressed.Do(c)
	}
}

// words gives what the dialog says and offers. The last entry is the way out.
func (o *outcome) words() (title, text string, entries []screen.Entry) {
	p := o.practice
	again, leave := screen.Item("Fight again", widget.IconRestart, input.Restart, p.restart), screen.Item("Fights", Icon, input.Levels, p.leave)
	if p.end.Outcome() == world.Lost {
		return "The band is beaten", fightview.Defeat(p.end), []screen.Entry{again, screen.Item("Undo", widget.IconUndo, input.Undo, p.undo), leave}
	}
	title, entries = "Fight won", []screen.Entry{again, leave}
	if p.fight.Medals() != p.before {
		title = "A new medal!"
	}
	if p.next != nil {
		entries = append([]screen.Entry{screen.Item("Next fight", widget.IconNext, input.None, func(c *screen.Context) {
			p.leave(c)
			p.next(c)
		})}, entries...)
	}
	lost := p.end.HeartsLost()
	hearts := [...]string{"no heart", "a heart", fmt.Sprint(lost, " hearts")}[min(lost, 2)]
	won := "Won"
	if p.attempt.Aided() {
		won = "Won, aided,"
	}
	return title, fmt.Sprintf("%s in round %d (par %d), with %s lost.", won, p.end.Rounds(), p.fight.Par, hearts), entries
}
