package gameplay

import (
	"fmt"
	"runtime"

	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/solve"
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
	search  *solve.Search
	fresh   *play.Attempt // the attempt searched from, unless it is the present one
	spent   int           // updates
	entries []command
}

// findWay searches from where the player stands, or from the start once the attempt is over.
func (s *Screen) findWay(c *screen.Context) {
	c.PopTo(s)
	if s.stage.game.Outcome() != world.Unfinished {
		s.findWayFromStart(c)
		return
	}
	s.openSearch(c, s.stage.game.Run, nil)
}

func (s *Screen) findWayFromStart(c *screen.Context) {
	fresh, err := play.NewAttempt(s.stage.game.Level(), s.stage.game.Rules(), s.stage.game.Setup())
	if err != nil {
		c.Fail("The level cannot be restarted", err)
		return
	}
	s.openSearch(c, fresh.Run, fresh)
}

func (s *Screen) openSearch(c *screen.Context, from *play.Run, fresh *play.Attempt) {
	entries := append([]command{{Button: widget.Button{Label: "Stop"}}}, s.solutionEntries()...)
	c.Push(&waySearch{play: s, search: newSearch(c, from), fresh: fresh, entries: entries})
}

func newSearch(c *screen.Context, from *play.Run) *solve.Search {
	const browserMemory = 128 << 20
	if c.Platform.Desktop() {
		return solve.New(from, solve.Limits{Cores: runtime.GOMAXPROCS(0)})
	}
	return solve.New(from, solve.Limits{Memory: browserMemory})
}

func (w *waySearch) Update(c *screen.Context) {
	body, closed := c.Dialog("Looking for a way", 480, 64+widget.Rows(1))
	progress := w.search.Progress()
	tried := fmt.Sprintf("%s moves tried  ·  at best %d chips left", library.Thousands(progress.Nodes), progress.ChipsLeft)
	c.FitText(tried, body.CutTop(30), widget.Body)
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
		outcome = w.search.Run(1)
		return outcome != solve.Searching
	})
	if w.spent++; outcome == solve.Solved {
		c.Pop()
		w.show()
	} else if outcome != solve.Searching || w.spent >= wayPatience {
		if outcome == solve.NoWay {
			w.play.keeper.Use(attempts.Hint)
		}
		c.Replace(w.failure(outcome))
	}
}

func (w *waySearch) show() {
	if w.fresh == nil || w.play.nav.restartWith(w.fresh.Setup()) {
		w.play.stage.game.Demonstrate(w.search.Inputs())
	}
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
