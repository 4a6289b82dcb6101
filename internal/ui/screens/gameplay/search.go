package gameplay

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/way"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// wayPatience is how many updates a search goes on for before it asks whether to go further.
const wayPatience = 30 * 60

// A waySearch is the dialog of "Show me a way".
type waySearch struct {
	screen.Overlay
	play    *Screen
	hint    *way.Hint
	fresh   *play.Attempt // the attempt searched from, unless it is the present one
	spent   int           // updates
	entries []command
}

// findWay looks for a nudge or, if one is on show, plays the whole way.
func (s *Screen) findWay(c *screen.Context) {
	c.PopTo(s)
	switch game := s.stage.game; {
	case s.stage.nudge.fresh(game):
		game.Demonstrate(s.stage.nudge.Inputs)
		s.stage.nudge = nil
	case game.Outcome() == world.Won, game.Outcome() == world.Lost && len(s.knownWins()) == 0:
		s.findWayFromStart(c)
	default:
		s.openSearch(c, game.Attempt, nil)
	}
}

func (s *Screen) knownWins() []world.Replay {
	return s.nav.pack.KnownWins(s.stage.stop.Level, s.stage.game.Level())
}

func (s *Screen) findWayFromStart(c *screen.Context) {
	fresh, err := play.NewAttempt(s.stage.game.Level(), s.stage.game.Rules(), s.stage.game.Setup())
	if err != nil {
		c.Fail("The level cannot be restarted", err)
		return
	}
	s.openSearch(c, fresh, fresh)
}

func (s *Screen) openSearch(c *screen.Context, from, fresh *play.Attempt) {
	entries := append([]command{{Button: widget.Button{Label: "Stop"}}}, s.solutionEntries()...)
	c.Push(&waySearch{play: s, hint: way.NewHint(from, s.knownWins(), c.SearchLimits()), fresh: fresh, entries: entries})
}

func (w *waySearch) Update(c *screen.Context) {
	body, closed := c.Dialog("Looking for a way", 480, 64+widget.Rows(1))
	c.FitText(library.Thousands(w.hint.Nodes())+" moves tried", body.CutTop(30), widget.Body)
	c.Progress(body.CutTop(22).InsetXY(0, 5), float32(w.spent)/float32(wayPatience), widget.Brass)
	foot := body.CutBottom(widget.RowHeight)
	if pressed := c.Buttons(&foot, len(w.entries), w.entries); pressed != nil || closed {
		if c.Pop(); pressed != nil && pressed.Do != nil {
			pressed.Do(c)
		}
		return
	}
	outcome := solve.Searching
	c.Slice(func() bool {
		outcome = w.hint.Advance()
		return outcome != solve.Searching
	})
	switch w.spent++; {
	case outcome == solve.Solved && w.hint.Answer().Rewind > 0:
		w.play.keeper.Use(attempts.Hint)
		c.Replace(w.offerRewind())
	case outcome == solve.Solved:
		c.Pop()
		w.show(c)
	case outcome == solve.NoWay:
		w.play.keeper.Use(attempts.Hint)
		c.Replace(w.failure(outcome))
	case outcome == solve.GaveUp, w.spent >= wayPatience:
		c.Replace(w.failure(outcome))
	}
}

// show gives the nudge. A fight has hints of its own, so there it plays the whole way.
func (w *waySearch) show(*screen.Context) {
	if w.fresh != nil && !w.play.nav.restartWith(w.fresh.Setup()) {
		return
	}
	answer, stage := w.hint.Answer(), w.play.stage
	stage.game.RewindTo(answer.Step, func() {
		if stage.game.Fight() != nil {
			stage.game.Demonstrate(answer.Inputs)
			return
		}
		w.play.keeper.Use(attempts.Hint)
		stage.game.Halt()
		stage.nudge = &nudge{answer}
	})
}

func (w *waySearch) offerRewind() *screen.Message {
	moves := "1 move"
	if n := w.hint.Answer().Rewind; n > 1 {
		moves = fmt.Sprintf("%d moves", n)
	}
	m := screen.Confirm("No way was found from here", "There is one from "+moves+" back.", "Rewind "+moves, w.show)
	if w.hint.Hopeless() {
		m.Title = "There is no way from here"
	}
	return m
}

func (w *waySearch) failure(outcome solve.Outcome) *screen.Message {
	m := &screen.Message{Title: "No way was found", Text: "The search gave up. There may still be a way."}
	add := func(label string, do func(*screen.Context)) {
		m.Entries = append(m.Entries, screen.Entry{Button: widget.Button{Label: label, Primary: len(m.Entries) == 0}, Do: do})
	}
	underWay := w.fresh == nil && w.play.stage.game.Steps() > 0
	switch {
	case outcome == solve.NoWay && underWay:
		m.Title, m.Text = "There is no way from here", "Nothing that you press can win now. Rewind, or start again."
	case outcome == solve.NoWay:
		m.Title, m.Text = "There is no way", "This level cannot be won under "+w.play.stage.game.Rules().Title()+"."
	case outcome == solve.Searching:
		add("Keep looking", func(c *screen.Context) {
			w.spent = 0
			c.Push(w)
		})
	}
	if underWay {
		add("Search from the start", w.play.findWayFromStart)
	}
	m.Entries = append(m.Entries, w.play.solutionEntries()...)
	add("Close", nil)
	return m
}
