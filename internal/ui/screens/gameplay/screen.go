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
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/view/fightview"
	"marchingorder/internal/ui/view/inspector"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A Screen plays the levels of a pack, one after another. It hands the keys to its
// parts in turn, and has them draw.
type Screen struct {
	// OnWin, if not nil, is told of each win.
	OnWin func(c *screen.Context, replay world.Replay)

	keeper      *attempts.Keeper
	nav         *navigator
	inspector   inspector.Inspector
	transitions transitions
	fingers     fingers

	// These are made anew for each attempt.
	stage    *stage
	panels   panels
	banners  banners
	commands []command

	pages   []string // of story, to show before play
	undoing bool     // the key that undid a restart is still down
	paused  bool
	focused bool
}

func newScreen(c *screen.Context, pack *library.Pack) *Screen {
	s := &Screen{keeper: attempts.New(pack)}
	s.nav, s.inspector.Yields = &navigator{c: c, pack: pack, keeper: s.keeper, screen: s}, true
	return s
}

// Open starts a level of a pack, or takes up the attempt left unfinished there.
// The screen is pushed once that is ready. If the level cannot be played, it says why instead.
func Open(c *screen.Context, pack *library.Pack, level *world.Level) *Screen {
	s := newScreen(c, pack)
	s.nav.pick(level)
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
	s := newScreen(c, pack)
	s.nav.takeOver(attempt)
	return s
}

// Theatre gives the replays of a pack, from which taking over opens a play screen.
func Theatre(pack *library.Pack) replayviewer.Theatre {
	return replayviewer.Theatre{
		Pack:     pack,
		TakeOver: func(c *screen.Context, attempt *play.Attempt) { TakeOver(c, pack, attempt) },
		CarryOn: func(c *screen.Context, level *world.Level, unfinished store.Attempt) {
			newScreen(c, pack).nav.carryOn(level, unfinished)
		},
	}
}

// Game gives the attempt being played.
func (s *Screen) Game() *realtime.Game { return s.stage.game }

// Pack gives the pack being played.
func (s *Screen) Pack() *library.Pack { return s.nav.pack }

// Attempt gives the attempt as it would be saved now.
func (s *Screen) Attempt() store.Attempt { return s.keeper.Record() }

// Save implements screen.Saver.
func (s *Screen) Save(*screen.Context) { s.keeper.Save() }

func (s *Screen) show() {
	s.stage = newStage(s.nav.c, s.nav.pack, s.keeper)
	s.panels, s.banners = panels{stage: s.stage, keeper: s.keeper}, banners{stage: s.stage, nav: s.nav}
	s.inspector.Follow(s.stage.Monitor)
	s.commands = s.listCommands()
}

func (s *Screen) entered(pages []string) {
	s.pages, s.transitions.entrance = pages, 1
	if s.stage.stop.Manner.Replay {
		s.playSolution(s.nav.c)
	}
}

// Update plays and draws one sixtieth of a second.
func (s *Screen) Update(c *screen.Context) {
	if !c.Covered {
		s.play(c)
	}
	s.transitions.update(c, s.stage, s.paused, s.inspector.Showing())
	if s.stage.shownSide(c) > s.stage.game.Level().Options.View.Side() && s.transitions.curtain < 1 {
		s.keeper.Use(attempts.WideView)
	}
	s.keeper.Update()
	s.draw(c)
	s.transitions.drawBlackout(c)
}

func (s *Screen) play(c *screen.Context) {
	stage, game := s.stage, s.stage.game
	if c.Arrived && !s.paused && stage.running() {
		game.Halt() // back from another screen, with no Resume pressed
	}
	s.paused = false
	if game.Fight() != nil {
		c.Sound.Music(fightview.Tune(game.Fight()))
	} else {
		c.Sound.Music(tuneOf(stage.stop.Level))
	}
	if len(s.pages) > 0 {
		s.nav.tell(c, newStory(stage.facts.chapter, s.pages, stage.pack.Pack, stage.stop.Level))
		s.pages = nil
		return
	}
	s.shareDevices(c)
	s.inspect(c)
	stage.playFight(c, s.inspector.Looking())
	lostFocus := s.focused && c.In.Unfocused
	s.focused = !c.In.Unfocused
	if c.In.Take(input.Pause) || lostFocus && stage.running() {
		s.pause(c)
		return
	}
	if s.obey(c) {
		return
	}
	game.KeyOptions = realtime.KeyOptions{StrictRepeat: c.Settings.StrictRepeat, ForgetTaps: c.Settings.ForgetTaps}
	game.Suspended = stage.Fight.Showing() || s.inspector.Looking()
	steerByMouse(c, stage, s.inspector.Showing())
	if s.undoing = s.undoing && (c.In.Held(input.Rewind) || c.In.Held(input.Undo)); !s.undoing {
		game.Update(c.In)
	}
	stage.keepPace(c)
	s.watchForDeadEnd(c)
	s.awaitEnding(c)
}

const resultDelay = 55 // updates for which a win or a death is left on show

// awaitEnding counts the updates since the outcome was decided, and then shows a win's result.
func (s *Screen) awaitEnding(c *screen.Context) {
	stage, ending, outcome := s.stage, &s.stage.ending, s.stage.game.Outcome()
	if outcome == world.Unfinished {
		return
	}
	if outcome == world.Won && ending.result == nil {
		s.keeper.Save()
		stage.facts = stage.gatherFacts()
		if ending.result = newResult(s, s.keeper.Win()); s.OnWin != nil {
			s.OnWin(c, s.keeper.Win().Replay.Replay)
		}
	}
	if !stage.Fight.Showing() || outcome == world.Lost && !stage.Fight.Busy() {
		ending.age++
	}
	if outcome == world.Won && ending.age == resultDelay {
		s.showResult(c)
	}
}

func (s *Screen) draw(c *screen.Context) {
	c.Backdrop()
	s.stage.Show.Seat = s.stage.game.Steered(realtime.MainHalf)
	switch status := s.stage.game.Status(); {
	case s.inspector.Showing() && !s.inspector.Beside():
		s.drawInspected(c, status)
	case s.stage.Fight.Showing():
		s.drawFight(c, status)
	case s.stage.game.Split():
		s.drawSplit(c, status)
	default:
		l := s.panels.layOut(c)
		s.stage.drawBoard(c, l.board, s.transitions.curtain == 1)
		s.transitions.drawCurtain(c, l.board)
		s.panels.draw(c, l, status)
		if s.transitions.curtain == 0 {
			s.panels.drawHint(c, l, status)
			s.banners.draw(c, l.board, status)
		}
		s.fingers.steer(c, l)
	}
}
