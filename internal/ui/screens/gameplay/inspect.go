package gameplay

import (
	"marchingorder/internal/library"
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/play"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/comparison"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/view/inspector"
	"marchingorder/internal/world"
)

// Theatre gives the replays of a pack, from which taking over opens a play screen.
func Theatre(pack *library.Pack) replayviewer.Theatre {
	return replayviewer.Theatre{
		Pack:     pack,
		TakeOver: func(c *screen.Context, attempt *play.Attempt) { TakeOver(c, pack, attempt) },
		CarryOn: func(c *screen.Context, level *world.Level, unfinished store.Attempt) {
			(&Screen{c: c, pack: pack, keeper: attempts.New(pack)}).carryOn(level, unfinished)
		},
	}
}

// theatre is Theatre, but taking over comes back to this screen.
func (s *Screen) theatre() replayviewer.Theatre {
	return replayviewer.Theatre{
		Pack: s.pack,
		TakeOver: func(c *screen.Context, attempt *play.Attempt) {
			c.PopTo(s)
			s.takeOver(attempt)
		},
		CarryOn: func(c *screen.Context, level *world.Level, unfinished store.Attempt) {
			c.PopTo(s)
			s.carryOn(level, unfinished)
		},
	}
}

func (s *Screen) watchSolution(c *screen.Context) {
	s.theatre().WatchSolution(c, s.stop.Level, s.game.Rules())
}

// solutionEntries gives a button for the level's own solution or an imported one, if there is either.
func (s *Screen) solutionEntries() []command {
	_, imported := s.pack.Saves().Imported(store.Key{Level: s.pack.Key(s.stop.Level), Rules: s.game.Rules()})
	if s.game.Level().Solution(s.game.Rules()) == nil && !imported {
		return nil
	}
	return []command{screen.Item("Solution", widget.IconEye, input.Solution, s.watchSolution)}
}

func (s *Screen) openReplays(c *screen.Context) {
	s.Save(c)
	s.theatre().OpenList(c, s.stop.Level)
}

// openCompare compares the attempt so far. That lets the player try moves out, which is an aid.
func (s *Screen) openCompare(c *screen.Context) {
	if comparison.Open(c, s.pack.Pack, s.game.Level(), s.game.Replay()) {
		s.keeper.Use(attempts.Compare)
	}
}

// Inspecting reports whether the inspector is open.
func (s *Screen) Inspecting() bool { return s.inspector.Showing() }

// toggleInspector serves the pause menu. The key itself goes to the inspector.
func (s *Screen) toggleInspector(c *screen.Context) {
	s.inspector.Toggle()
	s.paused = false
	c.PopTo(s)
}

// inspect lets the inspector have the keys first.
func (s *Screen) inspect(c *screen.Context) {
	if s.inspector.Update(c); s.inspector.Showing() {
		s.keeper.Use(attempts.Inspector)
	}
	if s.inspector.Looking() && s.game.Outcome() == world.Unfinished {
		s.game.Halt()
	}
}

// drawInspected gives the inspector most of the screen, and keeps a strip for the counters.
func (s *Screen) drawInspected(c *screen.Context, status world.Status) {
	const bar = 56
	all, touch := c.Bounds().Inset(margin), c.In.Device == input.Touch && !s.inspector.Looking()
	l := layout{compact: true}
	var field, panel paint.Rect
	if all.W > all.H {
		field, panel = inspector.Split(all)
		strip := cut(&field, bar)
		l.inventory = strip.CutRight(min(strip.W*0.48, 380))
		strip.CutRight(8)
		l.counters = strip.CutRight(min(strip.W, 250))
		strip.CutRight(8)
		l.plate, l.buttons = strip, panel.CutBottom(widget.RowHeight)
		panel.CutBottom(margin)
		if touch {
			l.pad = field.CutLeft(min(field.W/3, 190))
			l.pad = l.pad.CutBottom(l.pad.W)
			field.CutLeft(margin)
		}
	} else {
		l.counters = cut(&all, bar-8)
		l.inventory = l.counters.CutRight(l.counters.W * 0.52)
		l.counters.CutRight(8)
		if l.buttons = all.CutBottom(widget.RowHeight); touch {
			l.buttons.Y, l.buttons.H = all.CutBottom(104).Y, l.buttons.H+104
			l.pad = l.buttons.CutLeft(l.buttons.H + margin)
		}
		all.CutBottom(margin)
		field, panel = inspector.Split(all)
	}
	s.inspector.Draw(c, field, panel, s.game.Alpha())
	s.drawModes(c, s.show.Rect)
	s.craft.drawCurtain(c, s.show.Rect)
	if l.plate.W > 150 {
		s.drawPlate(c, l)
	}
	s.drawCounters(c, l, status)
	s.drawInventory(c, l.inventory, status)
	s.drawButtons(c, l.buttons)
	s.steerByTouch(c, l)
	// The other banners only say to move, and would hide what is being inspected.
	if status.Outcome != world.Unfinished && !s.inspector.Looking() {
		s.drawBanner(c, s.show.Rect, status)
	} else if l.board = s.show.Rect; s.craft.curtain == 0 {
		s.drawHint(c, l, status)
	}
}
