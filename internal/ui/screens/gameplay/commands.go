package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/comparison"
	"marchingorder/internal/ui/screens/guide"
	"marchingorder/internal/ui/screens/replayviewer"
	"marchingorder/internal/ui/screens/settings"
	"marchingorder/internal/ui/view/inspector"
	"marchingorder/internal/world"
)

// A command is a key of the play screen. One with a label is in the pause menu too.
type command = screen.Entry

// listCommands is called for each new attempt. A new key or menu entry is one line here.
func (s *Screen) listCommands() []command {
	return []command{
		screen.Item("Restart", widget.IconRestart, input.Restart, s.restart),
		screen.Item("Rules: "+s.game.Rules().Title(), widget.IconSwap, input.Rules, s.openRules),
		screen.Item(s.facts.leaving, widget.IconGrid, input.Levels, s.leave),
		screen.Item("Show me a way", widget.IconBulb, input.ShowWay, s.findWay),
		screen.Item("Inspector", inspector.Icon, input.Inspector, s.toggleInspector),
		screen.Item("Compare", comparison.Icon, input.Compare, s.openCompare),
		screen.Item("Replays", replayviewer.Icon, input.Replays, s.openReplays),
		screen.Item("", "", input.Solution, s.watchSolution),
		screen.Item("Guide", widget.IconBook, input.Tiles, func(c *screen.Context) { guide.Open(c, s.game.Level()) }),
		screen.Item("Settings", widget.IconGear, input.Settings, settings.Open),
		screen.Item("", "", input.NextLevel, s.next),
		screen.Item("", "", input.PreviousLevel, func(*screen.Context) { s.turnTo(-1) }),
		screen.Item("", "", input.Password, s.askPassword),
		screen.Item("", "", input.Stepping, s.beforeStart(func() { s.turnStepping(1) })),
		screen.Item("", "", input.RandomForce, s.beforeStart(func() { s.turnRandomForce(1) })),
	}
}

// endsTrial leaves a trial if its key is pressed, and reports whether it was.
func (s *Screen) endsTrial(c *screen.Context) bool {
	ends := s.pack.IsTrial() && c.In.Take(input.EndTrial)
	if ends {
		s.leave(c)
	}
	return ends
}

// obey does the command whose key is pressed, and reports whether there was one.
func (s *Screen) obey(c *screen.Context) bool {
	for _, cmd := range s.commands {
		if !cmd.Disabled && c.In.Take(cmd.Key) {
			cmd.Do(c)
			return true
		}
	}
	return s.endsTrial(c) || (c.In.Pressed(input.Undo) || c.In.Pressed(input.Rewind)) && s.undoRestart()
}

func (s *Screen) next(c *screen.Context) {
	if s.game.Outcome() == world.Won {
		s.advance(c)
	} else {
		s.turnTo(1)
	}
}

func (s *Screen) askPassword(c *screen.Context) {
	AskPassword(c, s.pack, func(_ *screen.Context, level *world.Level) { s.pick(level) })
}
