package workbench

import (
	"fmt"

	"marchingorder/internal/library"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/follow"
	"marchingorder/internal/solve/seeds"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// shortenNodes is how long Shorten searches, unless it is stopped or runs out of ideas.
const shortenNodes = 3_000_000

// shorten searches near a win for a quicker one, which becomes a variation of it.
func (s *Screen) shorten(c *screen.Context) {
	s.withReport(c, func(c *screen.Context) {
		e := s.editor
		if e.Played().Outcome() != world.Won {
			c.Push(&screen.Message{Title: "This route does not win", Text: "Shorten starts from a route that wins, and looks for a quicker one near it."})
			return
		}
		win, limits := e.Played().Replay(), c.SearchLimits()
		limits.Nodes = shortenNodes
		improver, err := follow.Improve(e.Level(), &win, limits)
		if err != nil {
			c.Fail("The route cannot be shortened", err)
			return
		}
		keep := func(c *screen.Context) { s.keepShortened(c, improver) }
		c.Do(screen.Job{
			Title: "Shortening", StopLabel: "Stop", Done: keep, Cancelled: keep,
			Step:     func() bool { return improver.Run(1) != solve.Searching },
			Progress: func() float32 { return float32(improver.Nodes()) / shortenNodes },
			Status: func() string {
				before, after := improver.Ticks()
				return fmt.Sprintf("%s saved so far", ticks(before-after))
			},
		})
	})
}

func (s *Screen) keepShortened(c *screen.Context, improver *follow.Improver) {
	before, after := improver.Ticks()
	if after >= before {
		c.Toast("Nothing quicker was found")
		return
	}
	replay := improver.Replay()
	intake, err := s.editor.Bring("Shortened", s.editor.Current(), &replay, 0)
	takeIn(c, "The route cannot be shortened", intake, err, func(c *screen.Context) {
		c.Toast(fmt.Sprintf("%s is %s quicker", s.variationName(), ticks(before-after)))
	})
}

// findSeeds plays the route on one seed after another, until it has a few that win.
func (s *Screen) findSeeds(c *screen.Context) {
	const enough, mostTried = 8, 1_000_000
	e := s.editor
	route := e.Route().Written(e.Rules())
	route.Steps += e.Rules().TicksPerMove() // for the last move to land
	search, err := seeds.New(e.Level(), &route, 0, min(seeds.Last(e.Rules()), mostTried-1), c.SearchLimits())
	if err != nil {
		c.Fail("The seeds cannot be tried", err)
		return
	}
	var wins []seeds.Win
	offer := func(c *screen.Context) {
		if tried, _ := search.Progress(); err != nil {
			c.Fail("The seeds cannot be tried", err)
		} else {
			c.Push(s.seedMenu(wins[:min(len(wins), enough)], tried))
		}
	}
	c.Do(screen.Job{
		Title: "Trying seeds", StopLabel: "Stop", Done: offer, Cancelled: offer,
		Step: func() bool {
			done := search.Advance()
			var found []seeds.Win
			found, err = search.Take()
			wins = append(wins, found...)
			return done || err != nil || len(wins) >= enough
		},
		Progress: func() float32 {
			tried, of := search.Progress()
			return max(float32(tried)/float32(of), float32(len(wins))/enough)
		},
		Status: func() string {
			tried, _ := search.Progress()
			return fmt.Sprintf("%s tried  ·  %d win", library.Thousands(tried), len(wins))
		},
	})
}

func (s *Screen) seedMenu(wins []seeds.Win, tried int) *screen.Message {
	if len(wins) == 0 {
		return &screen.Message{Title: "No seed wins", Text: fmt.Sprintf("The route wins on none of the first %s.", library.Thousands(tried))}
	}
	e, m := s.editor, &screen.Message{Title: "Seeds on which it wins"}
	for _, win := range wins {
		label := fmt.Sprintf("%d  ·  %s", win.Seed, ticks(win.Ticks))
		m.Entries = append(m.Entries, screen.Item(label, widget.IconStar, input.None, func(*screen.Context) {
			e.SetSetup(seeds.With(e.Route().Setup, e.Rules(), win.Seed))
		}))
	}
	return m
}
