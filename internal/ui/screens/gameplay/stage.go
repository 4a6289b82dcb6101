package gameplay

import (
	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A stage is one attempt on show: the game that plays it in real time, and the board
// and the fight that follow it. Each attempt has a new one.
type stage struct {
	playback.Monitor
	game    *realtime.Game
	pack    *library.Pack
	stop    world.Stop
	facts   facts
	ending  ending
	ghost   *ghost
	nudge   *nudge // nil if there is none
	deadEnd deadEnd

	c         *screen.Context                 // for its Sound
	playRound func(world.Input) []world.Event // game.Play, bound once, since binding allocates
}

// An ending is what is known of how the attempt ended. A rewind forgets it.
type ending struct {
	age    int     // in updates
	result *result // of a win
	loss   lossNotice
}

func newStage(c *screen.Context, pack *library.Pack, keeper *attempts.Keeper) *stage {
	s := &stage{Monitor: playback.NewMonitor(keeper.Attempt(), pack.Pack), pack: pack, stop: keeper.Stop(), c: c}
	s.game = realtime.NewGame(keeper.Attempt(), s)
	s.game.OnAid, s.Fight.OnHint = keeper.Use, func() { keeper.Use(attempts.Hint) }
	s.game.Share, s.game.TurnBased = c.Slice, c.Settings.TurnBased
	s.game.Clock.Speed = min(max(realtime.Speed(c.Settings.Speed), realtime.Slowest), realtime.Fastest)
	s.ghost = newGhost(pack, s.game.Attempt, c.Settings.Ghost)
	s.game.Clock.Times = s.stop.Manner.Speed
	s.playRound, s.facts = s.game.Play, s.gatherFacts()
	return s
}

// Stepped implements realtime.Watcher.
func (s *stage) Stepped(events []world.Event) {
	s.Monitor.Stepped(events)
	s.Sound(s.c, events)
}

// Jumped implements realtime.Watcher.
func (s *stage) Jumped() {
	s.Monitor.Jumped()
	s.ending, s.nudge, s.deadEnd = ending{}, nil, deadEnd{}
}

// running reports whether the level's clock is ticking.
func (s *stage) running() bool {
	return !s.game.Halted() && s.game.Outcome() == world.Unfinished && !s.Fight.Showing()
}

// keepPace saves turn-based mode and the speed when the player has changed them.
func (s *stage) keepPace(c *screen.Context) {
	if turnBased, speed := s.game.TurnBased, int(s.game.Clock.Speed); turnBased != c.Settings.TurnBased || speed != c.Settings.Speed {
		c.ChangeSettings(func(settings *store.Settings) { settings.TurnBased, settings.Speed = turnBased, speed })
	}
}

// shownSide gives the number of cells along a side of the view, which is fewer for a
// map so small that it can be shown larger.
func (s *stage) shownSide(c *screen.Context) int {
	const fewest = 7
	level := s.game.Level()
	return min(max(level.Options.View.Side(), c.Settings.ViewSize), max(level.Width, level.Height, fewest))
}

func (s *stage) playerIsLow(board paint.Rect) bool {
	return s.Show.Point(s.Show.Player(1)).Y > board.Center().Y+s.Show.Cell/4
}

func (s *stage) drawBoard(c *screen.Context, r paint.Rect, covered bool) {
	rim := playback.Rim(s.game.Outcome())
	if s.game.Rewinding() {
		rim = widget.Sky
	}
	board.DrawFrame(c, r, rim)
	alpha := s.game.Alpha()
	s.Show.Follow(c, r, s.shownSide(c), alpha)
	s.Show.Pass(c)
	s.drawMap(c, r, alpha, covered)
	s.drawModes(c, r)
}

// drawMap draws what the Show is aimed at.
func (s *stage) drawMap(c *screen.Context, r paint.Rect, alpha float32, covered bool) {
	if !covered {
		s.Show.Stage.Surround(&s.Show.Sprites, s.Show.Area())
		s.Show.ListWorld(alpha)
		s.drawGhost(c, alpha)
		s.Show.Draw(c)
		s.drawNudge(c, r)
	}
	if s.game.Rewinding() {
		c.Fill(r, widget.Sky.Mix(widget.Night, 0.35).Alpha(0.25))
	}
}

func (s *stage) drawGhost(c *screen.Context, alpha float32) {
	if s.ghost.source != c.Settings.Ghost {
		s.ghost = newGhost(s.pack, s.game.Attempt, c.Settings.Ghost)
	}
	if s.ghost.present() {
		s.game.OnAid(attempts.Ghost)
		s.ghost.follow(c, s.game.Status().Ticks)
		s.ghost.draw(&s.Show.Sprites, s.Show.Stage.Look, alpha)
	}
}

// drawModes marks the board with whatever is unusual about time.
func (s *stage) drawModes(c *screen.Context, r paint.Rect) {
	g := s.game
	row := r.Inset(8)
	row.H = 24
	badge := func(shown bool, text string, color paint.Color) {
		if shown {
			c.Badge(&row, text, color)
		}
	}
	badge(g.Rewinding(), "REWINDING", widget.Sky)
	badge(g.Demonstrating(), "SHOWING A WAY · MOVE TO TAKE OVER", widget.Sky)
	if s.Fight.Showing() {
		badge(g.Aided(), "aided", widget.Sky) // the plate that says so is not on show
		return
	}
	badge(g.Hastening() && !g.Halted(), "FAST FORWARD", widget.Sky)
	badge(g.Clock.Speed != 0, g.Clock.Speed.String(), widget.Sky)
	badge(s.ghost.present(), "GHOST", widget.Sky)
	badge(g.TurnBased, "TURN-BASED", widget.Mint)
	if g.Steps() < g.Len() {
		foot := r.Inset(8)
		c.Progress(foot.CutBottom(8), float32(g.Steps())/float32(g.Len()), widget.Sky)
	}
}
