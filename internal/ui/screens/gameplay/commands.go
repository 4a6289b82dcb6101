package gameplay

import (
	"marchingorder/internal/library/attempts"
	"marchingorder/internal/store"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/comparison"
	"marchingorder/internal/ui/screens/guide"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/screens/settings"
	"marchingorder/internal/ui/screens/workbench"
	"marchingorder/internal/ui/view/inspector"
)

// A command is a key of the play screen. One with a label is in the pause menu too.
type command = screen.Entry

// listCommands is called for each new attempt. A new key or menu entry is one line here.
func (s *Screen) listCommands() []command {
	return []command{
		screen.Item("Restart", widget.IconRestart, input.Restart, s.nav.restart),
		screen.Item("Rules: "+s.stage.game.Rules().Title(), widget.IconSwap, input.Rules, s.openRules),
		screen.Item(s.stage.facts.leaving, widget.IconGrid, input.Levels, s.nav.leave),
		screen.Item("Show me a way", widget.IconBulb, input.ShowWay, s.findWay),
		screen.Item("Inspector", inspector.Icon, input.Inspector, s.toggleInspector),
		screen.Item("Compare", comparison.Icon, input.Compare, s.openCompare),
		screen.Item("Replays", replayviewer.Icon, input.Replays, s.openReplays),
		screen.Item("Workbench", workbench.Icon, input.Workbench, s.openWorkbench),
		screen.Item("", "", input.Solution, s.watchSolution),
		screen.Item("Guide", widget.IconBook, input.Tiles, func(c *screen.Context) { guide.Open(c, s.stage.game.Level()) }),
		screen.Item("Settings", widget.IconGear, input.Settings, settings.Open),
		screen.Item("", "", input.NextLevel, s.nav.next),
		screen.Item("", "", input.PreviousLevel, func(*screen.Context) { s.nav.turnTo(-1) }),
		screen.Item("", "", input.Password, s.nav.askPassword),
		screen.Item("", "", input.Stepping, s.beforeStart(func() { s.nav.turnStepping(1) })),
		screen.Item("", "", input.RandomForce, s.beforeStart(func() { s.nav.turnRandomForce(1) })),
	}
}

// obey does the command whose key is pressed, and reports whether there was one.
func (s *Screen) obey(c *screen.Context) bool {
	for _, cmd := range s.commands {
		if !cmd.Disabled && c.In.Take(cmd.Key) {
			cmd.Do(c)
			return true
		}
	}
	return s.nav.endsTrial(c) || (c.In.Pressed(input.Undo) || c.In.Pressed(input.Rewind)) && s.nav.undoRestart(func() { s.undoing = true })
}

func (s *Screen) beforeStart(change func()) func(*screen.Context) {
	return func(c *screen.Context) {
		if s.stage.game.Steps() > 0 {
			c.Toast("That can be changed only before the first move")
			return
		}
		change()
		s.stage.facts.showSetup = true
	}
}

func (s *Screen) watchSolution(c *screen.Context) {
	s.nav.theatre().WatchSolution(c, s.stage.stop.Level, s.stage.game.Rules())
}

// solutionEntries gives a button for the level's own solution or an imported one, if there is either.
func (s *Screen) solutionEntries() []command {
	label, rules := "Solution", s.stage.game.Rules()
	if s.stage.game.Level().Solution(rules) == nil {
		saves, key := s.nav.pack.Saves(), store.Key{Level: s.nav.pack.Key(s.stage.stop.Level), Rules: rules}
		if _, ok := saves.Reference(key); ok {
			label = "Reference"
		} else if _, ok := saves.Imported(key); ok {
			label = "Imported win"
		} else {
			return nil
		}
	}
	return []command{screen.Item(label, widget.IconEye, input.Solution, s.watchSolution)}
}

func (s *Screen) openReplays(c *screen.Context) {
	s.Save(c)
	s.nav.theatre().OpenList(c, s.stage.stop.Level)
}

// openCompare compares the attempt so far. That lets the player try moves out, which is an aid.
func (s *Screen) openCompare(c *screen.Context) {
	if comparison.Open(c, s.nav.pack.Pack, s.stage.game.Level(), s.stage.game.Replay()) {
		s.keeper.Use(attempts.Compare)
	}
}

// openWorkbench takes the attempt so far to the workbench, where moves can be tried out.
func (s *Screen) openWorkbench(c *screen.Context) {
	replay := s.stage.game.Replay()
	s.keeper.Use(attempts.Workbench)
	s.Save(c)
	s.nav.theatre().OpenWorkbench(c, s.stage.game.Level(), workbench.Source{Name: "From play", Replay: replay, Step: replay.Steps})
}
