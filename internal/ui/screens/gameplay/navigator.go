package gameplay

import (
	"fmt"
	"slices"

	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/world"
)

// A navigator takes the player from one attempt to another: between levels, through
// restarts and out of replays. The keeper does the work; this adds the dialogs.
type navigator struct {
	c      *screen.Context
	pack   *library.Pack
	keeper *attempts.Keeper
	screen interface {
		screen.Screen
		// show follows each change of attempt.
		show()
		// entered follows show on coming to a level, with the story to tell first.
		entered(pages []string)
	}
	begun bool // the keeper holds an attempt, and the screen is open
}

// pick goes to a level that the player has chosen. Its story is told until it has been read.
func (n *navigator) pick(level *world.Level) {
	stop := n.pack.StopAt(level)
	if n.pack.Standing(level).Reached {
		stop.Pages = n.pack.Unread(level)
	}
	n.goTo(stop, n.keeper.Open)
}

// goTo enters a stop's level by one of the keeper's methods, or says why it cannot and changes nothing.
func (n *navigator) goTo(stop world.Stop, enter func(world.Stop, world.Ruleset) attempts.Change) {
	failure := fmt.Sprintf("Level %d cannot be played", stop.Number)
	rules, refusal := n.pack.RulesetFor(stop.Level)
	if rules == world.AnyRules {
		n.c.Fail(failure, refusal)
		return
	}
	whenSeeded(n.c, n.pack, stop.Level, func(c *screen.Context) {
		n.change(enter(stop, rules), failure, func() {
			if refusal != nil {
				c.Toast(fmt.Sprintf("%v. Playing it under %s.", refusal, rules.Title()))
			}
			if n.keeper.CanBringBack() {
				c.Toast("Undo brings back your last attempt here")
			}
			n.pack.SetUnread(stop.Level, rules, stop.Pages)
			n.screen.entered(stop.Pages)
		})
	})
}

// change has the keeper go to another attempt, behind a dialog if that takes long, and then calls done.
func (n *navigator) change(change attempts.Change, failure string, done func()) {
	n.c.Do(screen.Job{Title: "Finding your place", Step: change.Advance, Progress: change.Progress, Done: func(c *screen.Context) {
		if err := change.Finish(); err != nil {
			c.Fail(failure, err)
			return
		}
		n.begin()
		done()
	}})
}

// tell shows a story, and keeps the player's place in it.
func (n *navigator) tell(c *screen.Context, story *story) {
	pack, level, rules := n.pack, n.keeper.Stop().Level, n.keeper.Attempt().Rules()
	story.turned = func(unread []string) { pack.SetUnread(level, rules, unread) }
	story.turned(story.pages)
	c.Push(story)
}

// takeOver plays on from an attempt that was being watched.
func (n *navigator) takeOver(attempt *play.Attempt) {
	n.pack.Choose(attempt.Rules())
	n.keeper.TakeOver(n.stopAt(n.pack.Original(attempt.Level())), attempt)
	n.begin()
}

// carryOn takes up an unfinished attempt from a level's list of replays.
func (n *navigator) carryOn(level *world.Level, unfinished store.Attempt) {
	n.change(n.keeper.CarryOn(n.stopAt(level), unfinished), "That attempt cannot be taken up", func() { n.pack.Choose(unfinished.Rules) })
}

// stopAt keeps the place in the pack's script while the level stays the same.
func (n *navigator) stopAt(level *world.Level) world.Stop {
	if n.begun && level == n.keeper.Stop().Level {
		return n.keeper.Stop()
	}
	return n.pack.StopAt(level)
}

// begin opens the screen, unless it is open, and has it show what the keeper now holds.
func (n *navigator) begin() {
	if !n.begun {
		n.begun = true
		n.c.Push(n.screen)
	}
	n.c.ReadSettings()
	n.screen.show()
}

// theatre gives the pack's replays, from which taking over comes here.
func (n *navigator) theatre() replayviewer.Theatre {
	return replayviewer.Theatre{
		Pack: n.pack,
		TakeOver: func(c *screen.Context, attempt *play.Attempt) {
			c.PopTo(n.screen)
			n.takeOver(attempt)
		},
		CarryOn: func(c *screen.Context, level *world.Level, unfinished store.Attempt) {
			c.PopTo(n.screen)
			n.carryOn(level, unfinished)
		},
	}
}

// restartWith starts the level again from a setup, and reports whether it could.
func (n *navigator) restartWith(setup world.Setup) bool {
	err := n.keeper.Restart(setup)
	if err != nil {
		n.c.Fail("The level cannot be restarted", err)
	} else {
		n.begin()
	}
	return err == nil
}

func (n *navigator) restart(*screen.Context) { n.restartWith(n.keeper.NextSetup()) }

// undoRestart reports whether there is a restart to undo, and calls undone once it is.
func (n *navigator) undoRestart(undone func()) bool {
	if !n.keeper.CanBringBack() {
		return false
	}
	n.change(n.keeper.BringBack(), "That attempt cannot be taken up", func() {
		undone()
		n.c.Toast("Your earlier attempt is back")
	})
	return true
}

// turnTo goes to the level before or after this one in the pack's list.
func (n *navigator) turnTo(offset int) {
	i := slices.Index(n.pack.Levels, n.keeper.Stop().Level) + offset
	for i >= 0 && i < len(n.pack.Levels) && n.pack.Levels[i].Problem != nil {
		i += offset
	}
	switch {
	case i < 0:
		n.c.Toast("This is the first level")
	case i >= len(n.pack.Levels):
		n.c.Toast("This is the last level")
	case !n.pack.Unlocked(i):
		n.c.Toast("Win this level to open the next, or enter its password")
	default:
		n.pick(n.pack.Levels[i])
	}
}

// advance goes on from a win, to the next level or to the pack's ending.
func (n *navigator) advance(c *screen.Context) {
	next, err := n.pack.After(n.keeper.Stop(), n.keeper.Attempt().Status())
	switch {
	case err != nil:
		c.Fail("The pack's script cannot go on", err)
	case next.Level != nil && next.Bookmark != "":
		n.goTo(next, n.keeper.Start) // with what this win carries into it
	case next.Level != nil:
		n.goTo(next, n.keeper.Open)
	case n.pack.IsTrial():
		n.leave(c)
	default:
		n.leave(c)
		n.tell(c, newEnding(n.pack, n.keeper.Attempt().Rules(), next.Pages))
	}
}

func (n *navigator) leave(c *screen.Context) {
	c.PopTo(n.screen)
	c.Pop()
}

// endsTrial leaves a trial if its key is pressed, and reports whether it was.
func (n *navigator) endsTrial(c *screen.Context) bool {
	ends := n.pack.IsTrial() && c.In.Take(input.EndTrial)
	if ends {
		n.leave(c)
	}
	return ends
}

func (n *navigator) next(c *screen.Context) {
	if n.keeper.Attempt().Outcome() == world.Won {
		n.advance(c)
	} else {
		n.turnTo(1)
	}
}

func (n *navigator) askPassword(c *screen.Context) {
	AskPassword(c, n.pack, func(_ *screen.Context, level *world.Level) { n.pick(level) })
}
