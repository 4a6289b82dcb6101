// Package gameplay is the screen on which a level is played, with its dialogs:
// pause, the ruleset menu, the result and the story.
package gameplay

import (
	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/touch"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/inspector"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A Screen plays the levels of a pack, one after another.
type Screen struct {
	// OnWin, if not nil, is told of each win.
	OnWin func(c *screen.Context, replay world.Replay)

	c      *screen.Context
	pack   *library.Pack
	stop   world.Stop
	game   *realtime.Game
	keeper *attempts.Keeper
	show   *board.Show
	fight  *fightview.View

	inspector inspector.Inspector

	playRound func(world.Input) []world.Event // game.Play, bound once, since binding allocates

	facts      facts
	commands   []command
	hint       hint
	craft      transitions
	lossNotice lossNotice
	pad        touch.Pad
	swipe      touch.Swipe
	icons      board.View
	list       world.List
	pages      []string // of story, to show before play
	result     *result  // set once a win is recorded
	ended      int      // updates since the outcome was decided
	idled      int      // updates for which the title card has been up
	undoing    bool     // the key that undid a restart is still down
	paused     bool
	focused    bool
}

// Open starts a level of a pack, or takes up the attempt left unfinished there.
// The screen is pushed once that is ready. If the level cannot be played, it says why instead.
func Open(c *screen.Context, pack *library.Pack, level *world.Level) *Screen {
	s := &Screen{c: c, pack: pack, keeper: attempts.New(pack)}
	s.pick(level)
	return s
}

// Try plays a level by itself and keeps no records, as a designer does.
func Try(c *screen.Context, level *world.Level, rules world.Ruleset) *Screen {
	pack := library.Trial(&world.Pack{Title: "Trial", Levels: []*world.Level{level}})
	pack.Choose(rules)
	return Open(c, pack, level)
}

// TakeOver plays on from an attempt at a level of the pack, as from a replay.
func TakeOver(c *screen.Context, pack *library.Pack, attempt *play.Attempt) *Screen {
	s := &Screen{c: c, pack: pack, keeper: attempts.New(pack)}
	s.takeOver(attempt)
	return s
}

// Game gives the attempt being played.
func (s *Screen) Game() *realtime.Game { return s.game }

// Pack gives the pack being played.
func (s *Screen) Pack() *library.Pack { return s.pack }

// watcher passes on what the game does to those who show it.
type watcher struct{ *Screen }

func (w watcher) Stepped(events []world.Event) {
	w.show.Stepped(events)
	w.fight.Stepped()
	w.c.Sound.Events(events, w.game.Status().Player)
}

func (w watcher) Jumped() {
	w.show.Jumped()
	w.fight.Jumped()
	w.result, w.lossNotice, w.ended = nil, lossNotice{}, 0
}

// viewSide gives the number of cells along a side of the view.
func (s *Screen) viewSide() int {
	return max(s.game.Level().Options.View.Side(), s.c.Settings.ViewSize)
}

// shownSide is viewSide, or less for a map so small that it can be shown larger.
func (s *Screen) shownSide() int {
	const fewest = 7
	level := s.game.Level()
	return min(s.viewSide(), max(level.Width, level.Height, fewest))
}

// Update plays and draws one sixtieth of a second.
func (s *Screen) Update(c *screen.Context) {
	if !c.Covered {
		s.play(c)
	}
	s.changeScene(c)
	if s.shownSide() > s.game.Level().Options.View.Side() && s.craft.curtain < 1 {
		s.keeper.Use(attempts.WideView)
	}
	s.keeper.Update()
	s.draw(c)
	s.craft.drawBlackout(c)
}

func (s *Screen) play(c *screen.Context) {
	if c.Arrived && !s.paused && s.running() {
		s.game.Halt() // back from another screen, with no Resume pressed
	}
	s.paused = false
	if s.game.Fight() != nil {
		c.Sound.Music("fight")
	} else {
		c.Sound.Music(s.stop.Level.Chapter)
	}
	if len(s.pages) > 0 {
		s.tell(c, newStory(s.facts.chapter, s.pages, s.stop.Level, s.show.Stage.Look.Theme))
		s.pages = nil
		return
	}
	s.inspect(c)
	s.playFight(c)
	lostFocus := s.focused && c.In.Unfocused
	s.focused = !c.In.Unfocused
	if c.In.Take(input.Pause) || lostFocus && s.running() {
		s.pause(c)
		return
	}
	if s.obey(c) {
		return
	}
	s.game.KeyReader.KeyOptions = realtime.KeyOptions{StrictRepeat: c.Settings.StrictRepeat, ForgetTaps: c.Settings.ForgetTaps}
	s.game.Suspended = s.fight.Showing() || s.inspector.Looking()
	s.steerByMouse(c)
	if s.undoing = s.undoing && (c.In.Held(input.Rewind) || c.In.Held(input.Undo)); !s.undoing {
		s.game.Update(c.In)
	}
	s.keepPace(c)
	s.awaitEnding(c)
}

// keepPace saves turn-based mode and the speed when the player has changed them.
func (s *Screen) keepPace(c *screen.Context) {
	if turnBased, speed := s.game.TurnBased, int(s.game.Clock.Speed); turnBased != c.Settings.TurnBased || speed != c.Settings.Speed {
		c.ChangeSettings(func(settings *store.Settings) { settings.TurnBased, settings.Speed = turnBased, speed })
	}
}

const resultDelay = 55 // updates for which a win or a death is left on show

// awaitEnding counts the updates since the outcome was decided, and then shows a win's result.
func (s *Screen) awaitEnding(c *screen.Context) {
	outcome := s.game.Outcome()
	if outcome == world.Unfinished {
		return
	}
	if outcome == world.Won && s.result == nil {
		s.keeper.Save()
		s.facts = s.gatherFacts()
		if s.result = newResult(s, s.keeper.Win()); s.OnWin != nil {
			s.OnWin(c, s.keeper.Win().Replay.Replay)
		}
	}
	if !s.fight.Showing() || outcome == world.Lost && !s.fight.Busy() {
		s.ended++
	}
	if outcome == world.Won && s.ended == resultDelay {
		c.Push(s.result)
	}
}

// Attempt gives the attempt as it would be saved now.
func (s *Screen) Attempt() store.Attempt { return s.keeper.Record() }

// Save implements screen.Saver.
func (s *Screen) Save(*screen.Context) { s.keeper.Save() }

// running reports whether the level's clock is ticking.
func (s *Screen) running() bool {
	return !s.game.Halted() && s.game.Outcome() == world.Unfinished && !s.fight.Showing()
}
