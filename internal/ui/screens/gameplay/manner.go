package gameplay

import (
	"strings"

	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/world"
)

// continueDelay is the updates for which a result is shown, where the pack's script goes on without waiting.
const continueDelay = 120

// tuneOf gives the music that a level's script has chosen, or else its chapter's.
func tuneOf(level *world.Level) string {
	if level.Tune == "" {
		return level.Chapter
	}
	return screen.AnyTune + strings.ToLower(strings.TrimPrefix(level.Tune, "+"))
}

// showResult follows a win, unless the pack's script wants no result shown.
func (s *Screen) showResult(c *screen.Context) {
	if s.stage.stop.Manner.Silent {
		s.nav.advance(c)
	} else {
		c.Push(s.stage.ending.result)
	}
}

// playSolution has the level play itself, as its pack's script has asked.
func (s *Screen) playSolution(c *screen.Context) {
	stop := s.stage.stop
	solution := stop.Level.Solution(s.stage.game.Rules())
	if solution == nil {
		return
	}
	replay := *solution
	replay.Setup.Carry = stop.Carry
	loading := play.Load(stop.Level, &replay)
	c.Do(screen.Job{Title: "Opening the level's replay", Step: loading.Advance, Progress: loading.Progress, Done: func(c *screen.Context) {
		attempt, err := loading.Attempt()
		if err != nil {
			c.Fail("The level's replay cannot be played", err)
			return
		}
		attempt.Seek(0)
		s.keeper.TakeOver(stop, attempt)
		s.nav.begin()
		s.stage.game.Demonstrate(nil)
	}})
}
