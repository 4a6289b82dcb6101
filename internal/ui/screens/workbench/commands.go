package workbench

import (
	"fmt"

	"marchingorder/internal/format/routefile"
	"marchingorder/internal/play"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

const (
	iconBranch paint.Icon = "line 7 4 7 20; line 7 15 17 10 17 5; disc 7 20 2.2; disc 7 4 2.2; disc 17 4.5 2.2"
	iconCopy   paint.Icon = "line 9 9 20 9 20 20 9 20 9 9; line 5 15 4 15 4 4 15 4 15 5"
	iconPaste  paint.Icon = "line 8 5 5 5 5 21 19 21 19 5 16 5; line 9 3 15 3 15 7 9 7 9 3"
	iconFlag   paint.Icon = "line 6 21 6 4; fill 6 4 19 8 6 13"
	iconDice   paint.Icon = "line 4 4 20 4 20 20 4 20 4 4; disc 8.5 8.5 1.6; disc 12 12 1.6; disc 15.5 15.5 1.6"
)

// A command is a key of the workbench. One with a label is in its menu too.
type command struct {
	screen.Entry
	repeats bool
}

func once(label string, icon paint.Icon, key input.Action, do func(*screen.Context)) command {
	return command{Entry: screen.Item(label, icon, key, do)}
}

// repeated makes a command of a key that can be held, whose work reports whether there was any to do.
func repeated(key input.Action, do func(*screen.Context) bool) command {
	return command{screen.Item("", "", key, func(c *screen.Context) {
		if !do(c) && c.In.Pressed(key) {
			c.Cue = widget.CueRefuse
		}
	}), true}
}

func (s *Screen) listCommands() []command {
	e := s.editor
	commands := []command{
		once("Paste", iconPaste, input.Paste, func(c *screen.Context) { c.Platform.Paste(func(text string) { s.pasted = &text }) }),
		once("Copy", iconCopy, input.Copy, s.copy),
		once("Copy for "+s.otherTool(), iconCopy, input.CopyNotated, s.copyNotated),
		once("Export", widget.IconExport, input.SaveAs, s.export),
		once("New variation", iconBranch, input.Branch, func(c *screen.Context) { e.Branch(); c.Toast(fmt.Sprintf("Now editing “%s”", s.variationName())) }),
		once("Variations", widget.IconList, input.Variations, func(c *screen.Context) { c.Push(&variationsDialog{bench: s}) }),
		once("Save a state", iconFlag, input.SaveState, s.askState),
		once("Save states", iconFlag, input.States, func(c *screen.Context) { c.Push(&statesDialog{editor: e}) }),
		once("Seed and setup", widget.IconGear, input.Setup, func(c *screen.Context) { c.Push(newSetupDialog(e)) }),
		once("Find winning seeds", iconDice, input.FindSeeds, s.findSeeds),
		once("Shorten", widget.IconForward, input.Shorten, s.shorten),
		once("Go to the trouble", widget.IconWarning, input.ToTrouble, s.goToTrouble),
		once("Play on from here", widget.IconPlay, input.None, s.takeOver),
		once("Keys", widget.IconBook, input.Tiles, func(c *screen.Context) { c.Push(new(keysDialog)) }),

		once("", "", input.Cut, func(c *screen.Context) {
			if from, to := e.Selection(); from < to {
				s.copy(c)
				e.Delete(false)
			}
		}),
		once("", "", input.SelectAll, func(*screen.Context) { e.MoveTo(0, false); e.MoveTo(len(e.Route().Moves), true) }),
		once("", "", input.Combine, func(*screen.Context) { s.holding = !s.holding }),
		once("", "", input.NextVariation, func(*screen.Context) { s.turnVariation(1) }),
		once("", "", input.PreviousVariation, func(*screen.Context) { s.turnVariation(-1) }),
		repeated(input.Erase, func(c *screen.Context) bool { c.In.Take(input.Restart); return e.Delete(false) }), // one button of a gamepad
		repeated(input.EraseNext, func(*screen.Context) bool { return e.Delete(true) }),
		repeated(input.Slower, func(*screen.Context) bool { return e.Stretch(false) }),
		repeated(input.Faster, func(*screen.Context) bool { return e.Stretch(true) }),
		repeated(input.Undo, func(*screen.Context) bool { return e.Undo() }),
		repeated(input.Redo, func(*screen.Context) bool { return e.Redo() }),
		repeated(input.TickBack, func(*screen.Context) bool { return e.StepBy(false) }),
		repeated(input.TickForward, func(*screen.Context) bool { return e.StepBy(true) }),
	}
	if e.Rules().Traits().Clicks {
		commands = append(commands, once("", "", input.ClickCell, s.clickCursor))
	}
	return append(commands, s.cursorCommands()...)
}

// cursorCommands move the cursor, and with Shift they select.
func (s *Screen) cursorCommands() (commands []command) {
	e := s.editor
	add := func(to func() int, keys ...input.Action) {
		for _, key := range keys {
			commands = append(commands, repeated(key, func(c *screen.Context) bool {
				was := e.Cursor()
				e.MoveTo(to(), c.In.Mods&input.Shift != 0)
				return e.Cursor() != was
			}))
		}
	}
	add(func() int { return e.Cursor().Move - 1 + min(e.Cursor().Steps, 1) }, input.CursorBack, input.Rewind)
	add(func() int { return e.Cursor().Move + 1 }, input.CursorOn, input.FastForward)
	add(func() int { return s.text.rowsAway(e.Cursor().Move, -1) }, input.CursorUp)
	add(func() int { return s.text.rowsAway(e.Cursor().Move, 1) }, input.CursorDown)
	add(func() int { return 0 }, input.First, input.Restart)
	add(func() int { return len(e.Route().Moves) }, input.Last)
	return commands
}

// obey does the commands whose keys are pressed. Any of them stops the playing.
func (s *Screen) obey(c *screen.Context) {
	if s.pasted != nil {
		text := *s.pasted
		s.pasted = nil
		s.paste(c, text)
	}
	if c.In.Take(input.PlayRoute) {
		s.togglePlaying()
	}
	for _, cmd := range s.commands {
		if cmd.repeats && c.In.Repeated(cmd.Key) || c.In.Pressed(cmd.Key) {
			s.playing = false
			cmd.Do(c)
			c.In.TakeRepeated(cmd.Key)
		}
	}
}

func (s *Screen) togglePlaying() {
	if s.playing = !s.playing; s.playing && (s.editor.Cursor().Move == len(s.editor.Route().Moves) || s.editor.Shown().Outcome() != world.Unfinished) {
		s.editor.MoveTo(0, false)
	}
}

func (s *Screen) variationName() string { return s.editor.Variations()[s.editor.Current()].Name }

// turnVariation goes to the next variation in the tree, or the one before.
func (s *Screen) turnVariation(by int) {
	nodes := s.editor.Tree()
	for i, node := range nodes {
		if node.Index == s.editor.Current() {
			s.editor.Choose(nodes[(i+by+len(nodes))%len(nodes)].Index)
			return
		}
	}
}

// goToTrouble puts the cursor before the move that first goes astray, or else the one that ends the route.
func (s *Screen) goToTrouble(c *screen.Context) {
	s.withReport(c, func(*screen.Context) {
		switch r := s.editor.Route().Report(); {
		case r.Astray >= 0 && s.editor.Cursor().Move != r.Astray:
			s.editor.MoveTo(r.Astray, false)
		case r.Stalled >= 0:
			s.editor.MoveTo(r.Stalled, false)
		default:
			s.editor.MoveTo(r.Played-1, false)
		}
	})
}

// withReport calls then once the route has been played through.
func (s *Screen) withReport(c *screen.Context, then func(*screen.Context)) {
	c.Do(screen.Job{
		Title: "Playing the route through", Step: func() bool { return s.editor.Played() != nil || s.editor.Examine() },
		Progress: s.editor.Progress, Done: then,
	})
}

// otherTool names the program whose notation the ruleset's players use.
func (s *Screen) otherTool() string {
	if s.editor.Rules().Traits().Sequel {
		return "NotCC"
	}
	return "SuperCC"
}

func (s *Screen) paste(c *screen.Context, text string) {
	if routefile.Sniff(text) {
		s.bringRoute(c, "Pasted", []byte(text))
		return
	}
	s.write(c, func() error {
		intake, err := s.editor.Paste(text)
		takeIn(c, "That cannot be pasted", intake, err, nil)
		return nil
	})
}

func (s *Screen) copy(c *screen.Context) { s.hand(c, s.editor.Copy()) }

func (s *Screen) hand(c *screen.Context, text string) {
	if c.Platform.Copy(text); s.hasSelection() {
		c.Toast("Copied the selection")
	} else {
		c.Toast("Copied the whole route")
	}
}

func (s *Screen) hasSelection() bool {
	from, to := s.editor.Selection()
	return from < to
}

func (s *Screen) copyNotated(c *screen.Context) {
	s.withReport(c, func(c *screen.Context) {
		replay := s.editor.Played().Replay()
		notation := play.Notate(s.editor.Level(), &replay)
		c.Do(screen.Job{Title: "Writing the route", Step: notation.Advance, Progress: notation.Progress, Done: func(c *screen.Context) {
			route, change, err := notation.Route()
			if err != nil {
				c.Fail("That cannot be copied for "+s.otherTool(), err)
				return
			}
			if s.hand(c, s.editor.CopyNotated(route)); change != "" {
				c.Toast(change)
			}
		}})
	})
}

func (s *Screen) export(c *screen.Context) {
	s.withReport(c, func(c *screen.Context) { s.host.Export(c, s.editor.Level(), s.editor.Played().Replay()) })
}

func (s *Screen) takeOver(c *screen.Context) {
	if !s.settled {
		return
	}
	replay := s.editor.Shown().Replay()
	loading := play.Load(s.editor.Level(), &replay)
	c.Do(screen.Job{Title: "Finding your place", Step: loading.Advance, Progress: loading.Progress, Done: func(c *screen.Context) {
		if attempt, err := loading.Attempt(); err != nil {
			c.Fail("That route cannot be played", err)
		} else {
			c.Close(s)
			s.host.TakeOver(c, attempt)
		}
	}})
}
