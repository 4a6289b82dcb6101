package comparison

import (
	"fmt"

	"marchingorder/internal/rules"
	"marchingorder/internal/solve"
	"marchingorder/internal/solve/follow"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// FollowLabel is what the buttons that call Follow read.
const FollowLabel = "Follow under another ruleset"

// Follow asks for a ruleset, and searches for a win under it that goes the same
// way as a known one, with waits and dodges of its own.
func Follow(c *screen.Context, level *world.Level, win world.Replay, found func(*screen.Context, world.Replay)) {
	m := &screen.Message{Title: FollowLabel, Text: "The same moves seldom win twice. This looks for a win that goes the same way, with its own timing."}
	for _, other := range world.Rulesets() {
		if other != win.Rules && rules.Check(level, other) == nil {
			m.Entries = append(m.Entries, screen.Item(other.Title(), widget.IconSwap, input.None, func(c *screen.Context) { adapt(c, level, &win, other, found) }))
		}
	}
	if m.Entries == nil {
		m.Text = "No other ruleset can play this level."
	}
	c.Push(m)
}

func adapt(c *screen.Context, level *world.Level, win *world.Replay, other world.Ruleset, found func(*screen.Context, world.Replay)) {
	adapter, err := follow.Adapt(level, win, other, c.SearchLimits())
	if err != nil {
		c.Fail("That win cannot be followed", err)
		return
	}
	outcome := solve.Searching
	progress := func() float32 {
		reached, of := adapter.Followed()
		return float32(reached) / float32(max(of, 1))
	}
	c.Do(screen.Job{
		Title: "Following under " + other.Title(), Progress: progress,
		Step: func() bool {
			outcome = adapter.Run(1)
			return outcome != solve.Searching
		},
		Done: func(c *screen.Context) {
			if outcome == solve.Solved {
				found(c, adapter.Replay())
				return
			}
			text := fmt.Sprintf("Under %s the search got %.0f%% of the way along it. There may still be a way.", other.Title(), 100*progress())
			c.Push(&screen.Message{Title: "The win could not be followed", Text: text})
		},
	})
}

// follow has a win that goes the leader's way under another ruleset lead in its place.
func (s *Screen) follow(c *screen.Context) {
	s.controls.Playing = false
	Follow(c, s.level, s.Sides[0].ReplayTo(s.Sides[0].Len()), func(c *screen.Context, win world.Replay) {
		c.Close(s)
		Open(c, s.pack, s.level, win)
		c.Toast("Now " + win.Rules.Title() + " leads, with a win of its own")
	})
}
