package gameplay

import (
	"fmt"
	"slices"

	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/scene"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// pick goes to a level that the player has chosen. Its story is told until it has been read.
func (s *Screen) pick(level *world.Level) {
	stop := s.pack.StopAt(level)
	if s.pack.Standing(level).Reached {
		stop.Pages = s.pack.Unread(level)
	}
	s.goTo(stop, s.keeper.Open)
}

// goTo enters a stop's level by one of the keeper's methods, or says why it cannot and changes nothing.
func (s *Screen) goTo(stop world.Stop, enter func(world.Stop, world.Ruleset) attempts.Change) {
	failure := fmt.Sprintf("Level %d cannot be played", stop.Number)
	rules, refusal := s.pack.RulesetFor(stop.Level)
	if rules == world.AnyRules {
		s.c.Fail(failure, refusal)
		return
	}
	whenSeeded(s.c, s.pack, stop.Level, func(c *screen.Context) {
		s.change(enter(stop, rules), failure, func() {
			if refusal != nil {
				c.Toast(fmt.Sprintf("%v. Playing it under %s.", refusal, rules.Title()))
			}
			if stop.Level.Options.View == world.ViewSplit && rules.Traits().Sequel {
				c.Toast("This level is made for two people on a split screen. You steer only the first player.")
			}
			s.pack.SetUnread(stop.Level, rules, stop.Pages)
			s.pages, s.craft.entrance = stop.Pages, 1
		})
	})
}

// change has the keeper go to another attempt, behind a dialog if that takes long, and then calls done.
func (s *Screen) change(change attempts.Change, failure string, done func()) {
	s.c.Do(screen.Job{Title: "Finding your place", Step: change.Advance, Progress: change.Progress, Done: func(c *screen.Context) {
		if err := change.Finish(); err != nil {
			c.Fail(failure, err)
			return
		}
		s.begin()
		done()
	}})
}

// tell shows a story, and keeps the player's place in it.
func (s *Screen) tell(c *screen.Context, story *story) {
	pack, level, rules := s.pack, s.stop.Level, s.game.Rules()
	story.turned = func(unread []string) { pack.SetUnread(level, rules, unread) }
	story.turned(story.pages)
	c.Push(story)
}

// takeOver plays on from an attempt that was being watched.
func (s *Screen) takeOver(attempt *play.Attempt) {
	s.pack.Choose(attempt.Rules())
	s.keeper.TakeOver(s.stopAt(s.pack.Original(attempt.Level())), attempt)
	s.begin()
}

// carryOn takes up an unfinished attempt from a level's list of replays.
func (s *Screen) carryOn(level *world.Level, unfinished store.Attempt) {
	s.change(s.keeper.CarryOn(s.stopAt(level), unfinished), "That attempt cannot be taken up", func() { s.pack.Choose(unfinished.Rules) })
}

// stopAt keeps the place in the pack's script while the level stays the same.
func (s *Screen) stopAt(level *world.Level) world.Stop {
	if level == s.stop.Level {
		return s.stop
	}
	return s.pack.StopAt(level)
}

// begin shows the attempt that the keeper has come to hold.
func (s *Screen) begin() {
	attempt := s.keeper.Attempt()
	if s.game == nil {
		s.c.Push(s)
	}
	s.c.ReadSettings()
	game := realtime.NewGame(attempt, watcher{s})
	game.OnAid, game.TurnBased = s.keeper.Use, s.c.Settings.TurnBased
	game.Clock.Speed = min(max(realtime.Speed(s.c.Settings.Speed), realtime.Slowest), realtime.Fastest)
	s.stop = s.keeper.Stop()
	s.game, s.show = game, board.NewShow(attempt.Run, scene.ThemeFor(s.pack.Pack, s.stop.Level))
	s.fight, s.hint, s.lossNotice = fightview.New(attempt, s.show.Stage), hint{}, lossNotice{}
	s.fight.OnHint = func() { s.keeper.Use(attempts.Hint) }
	s.inspector.Yields = true
	s.inspector.Follow(attempt.Run, s.show, s.fight)
	s.result, s.ended, s.idled = nil, 0, 0
	s.playRound, s.facts = game.Play, s.gatherFacts()
	s.commands = s.listCommands()
}

// restartWith starts the level again from a setup, and reports whether it could.
func (s *Screen) restartWith(setup world.Setup) bool {
	err := s.keeper.Restart(setup)
	if err != nil {
		s.c.Fail("The level cannot be restarted", err)
	} else {
		s.begin()
	}
	return err == nil
}

func (s *Screen) restart(*screen.Context) { s.restartWith(s.keeper.NextSetup()) }

// undoRestart reports whether there was a restart to undo.
func (s *Screen) undoRestart() bool {
	if !s.keeper.CanBringBack() {
		return false
	}
	s.change(s.keeper.BringBack(), "That attempt cannot be taken up", func() {
		s.undoing = true
		s.c.Toast("Your earlier attempt is back")
	})
	return true
}

// turnTo goes to the level before or after this one in the pack's list.
func (s *Screen) turnTo(offset int) {
	i := slices.Index(s.pack.Levels, s.stop.Level) + offset
	for i >= 0 && i < len(s.pack.Levels) && s.pack.Levels[i].Problem != nil {
		i += offset
	}
	switch {
	case i < 0:
		s.c.Toast("This is the first level")
	case i >= len(s.pack.Levels):
		s.c.Toast("This is the last level")
	case !s.pack.Unlocked(i):
		s.c.Toast("Win this level to open the next, or enter its password")
	default:
		s.pick(s.pack.Levels[i])
	}
}

// advance goes on from a win, to the next level or to the pack's ending.
func (s *Screen) advance(c *screen.Context) {
	next, err := s.pack.After(s.stop, s.game.Status())
	switch {
	case err != nil:
		c.Fail("The pack's script cannot go on", err)
	case next.Level != nil && next.Bookmark != "":
		s.goTo(next, s.keeper.Start) // with what this win carries into it
	case next.Level != nil:
		s.goTo(next, s.keeper.Open)
	case s.pack.IsTrial():
		s.leave(c)
	default:
		s.leave(c)
		s.tell(c, newEnding(s.pack, s.game.Rules(), next.Pages))
	}
}

func (s *Screen) leave(c *screen.Context) {
	c.PopTo(s)
	c.Pop()
}
