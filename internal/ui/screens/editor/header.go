package editor

import (
	"fmt"
	"slices"

	"marchingorder/internal/edit"
	"marchingorder/internal/format"
	"marchingorder/internal/library"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/screens/editor/form"
	"marchingorder/internal/ui/screens/gameplay"
	"marchingorder/internal/world"
)

const iconLink paint.Icon = "disc 6 12 3.2; disc 18 5 3.2; disc 18 19 3.2; line 18 5 6 12 18 19"

func (s *Screen) drawHeader(c *screen.Context, r paint.Rect) {
	if c.In.Pressed(input.Back) && s.backOut(c) {
		c.In.Take(input.Back)
	}
	roomy := r.W > 1100
	press := func(e screen.Entry, at paint.Rect) {
		if e.NoFocus = true; c.Button(at, e.Button) {
			e.Do(c)
		}
	}
	width := func(e *screen.Entry, labelled bool) float32 {
		if e.IconOnly = !labelled; labelled {
			return c.ButtonWidth(e.Button) - 12
		}
		return min(56, c.Bounds().W/8)
	}
	right := func(e screen.Entry, labelled bool) {
		w := width(&e, labelled)
		press(e, r.CutRight(w))
		r.CutRight(gap - 2)
	}
	left := func(e screen.Entry) {
		w := width(&e, false)
		press(e, r.CutLeft(w))
		r.CutLeft(gap - 2)
	}
	left(screen.Item("Close the editor", widget.IconLeft, input.None, (*screen.Context).Pop))
	left(screen.Item("Menu", widget.IconMenu, input.Back, s.openMenu))
	s.drawHistory(c, &r)
	plays := s.playCommands()
	if roomy && c.In.Device != input.Gamepad {
		for i, rules := range slices.Backward(world.MainRulesets()) {
			e, edge := plays[1+i], r.Right()
			e.Label = rules.Title()
			right(e, true)
			s.drawSolutionMark(c, paint.Pt(edge-6, r.Y+5), rules)
		}
		r.CutRight(gap)
	} else {
		right(plays[0], !c.Narrow())
	}
	if files := s.fileCommands(); !c.Narrow() {
		right(files[1], roomy)
		right(files[0], roomy)
	}
	levels := screen.Item(fmt.Sprintf("%d. %s", s.doc.Level().Number, library.LevelTitle(s.doc.Level())), widget.IconGrid, input.EditPack, s.openPack)
	levels.IconOnly = r.W < 140
	press(levels, r.InsetXY(min(gap, r.W/40), 0))
}

// drawSolutionMark says whether the level has a solution under a ruleset, and whether it is stale.
func (s *Screen) drawSolutionMark(c *screen.Context, at paint.Point, rules world.Ruleset) {
	level := s.doc.Level()
	solution := level.Solution(rules)
	if solution == nil {
		return
	}
	color, icon, text := widget.Mint, widget.IconCheck, "Won under "+rules.Title()
	if edit.Stale(solution, s.digest()) {
		color, icon, text = widget.Brass, widget.IconClock, "The "+rules.Title()+" solution is stale"
	}
	c.Disc(at, 10, color)
	c.Icon(icon, paint.Around(at, 14, 14), widget.Ink)
	c.Describe(text, paint.Around(at, 24, 24))
	c.Tip(text, paint.Around(at, 24, 24))
}

// drawHistory cuts the undo and redo buttons from r.
func (s *Screen) drawHistory(c *screen.Context, r *paint.Rect) {
	if form.History(c, r, s.doc) {
		s.canvas.stroke, s.selection = nil, edit.Area{}
	}
}

// backOut ends the innermost thing under way, and reports whether there was one.
func (s *Screen) backOut(c *screen.Context) bool {
	switch {
	case s.canvas.stroke != nil:
		s.canvas.stroke = nil
	case s.tool == pasteTool:
		s.tool = s.lastTool
	case !s.selection.Empty():
		s.selection = edit.Area{}
	case !s.canvas.focused && s.doc.Level().Problem == nil && s.focus != mapSide:
		s.focus = mapSide
	default:
		return false
	}
	c.Cue = widget.CueBack
	return true
}

func (s *Screen) fileCommands() []screen.Entry {
	return []screen.Entry{
		screen.Item("Save", widget.IconImport, input.SaveAs, s.openSave),
		screen.Item("Share", iconLink, input.Share, s.openShare),
	}
}

// playCommands gives a way to play under the latest ruleset, and then one for each.
func (s *Screen) playCommands() []screen.Entry {
	under := func(rules world.Ruleset, key input.Action) screen.Entry {
		e := screen.Item("Play under "+rules.Title(), widget.IconPlay, key, func(c *screen.Context) { s.play(c, rules) })
		e.Primary = rules == s.playRules()
		return e
	}
	again := under(s.playRules(), input.TryAgain)
	again.Label = "Play"
	return []screen.Entry{
		again, under(world.MS, input.TryMS), under(world.Lynx, input.TryLynx),
		under(world.Steam, input.TrySteam), under(world.LynxOriginal, input.TryOriginal),
	}
}

// moreCommands gives those that have keys but may have no button.
func (s *Screen) moreCommands() []screen.Entry {
	paste := screen.Item("Paste", iconPaste, input.Paste, s.startPaste)
	paste.Disabled = s.clip == nil
	commands := slices.Concat(s.playCommands(), []screen.Entry{
		screen.Item("Play from the cursor", widget.IconPlay, input.TryHere, s.playFromCursor),
		screen.Item("Check", widget.IconCheck, input.CheckLevel, func(*screen.Context) { s.showTab(checkTab) }),
		screen.Item("Select all", iconSelect, input.SelectAll, s.selectAll),
		paste,
	}, s.fileCommands())
	for i := range commands {
		commands[i].Primary = false
	}
	return commands
}

func (s *Screen) openMenu(c *screen.Context) {
	c.Push(&menu{title: "Editor", entries: slices.Concat(s.options(), s.moreCommands(), []screen.Entry{
		screen.Item("Levels", widget.IconGrid, input.EditPack, s.openPack),
		screen.Item("Check the pack", widget.IconCheck, input.None, s.openAudit),
		screen.Item("Show the whole map", iconFit, input.ZoomFit, s.zoomToFit),
		screen.Item("Close the editor", widget.IconLeft, input.None, (*screen.Context).Pop),
	})})
}

// A menu offers some entries. The editor's own lists every command, for those who have no key for it or have yet to learn it.
type menu struct {
	screen.Overlay
	title   string
	entries []screen.Entry
	scroll  widget.Scroll
}

func (m *menu) Update(c *screen.Context) {
	columns := paint.Clamp(int(c.DialogWidth(960)/300), 1, 3)
	body, closed := c.Dialog(m.title, 960, widget.Rows((len(m.entries)+columns-1)/columns))
	r := m.scroll.Begin(c.UI, body)
	pressed := c.Buttons(&r, columns, m.entries)
	m.scroll.End(c.UI, r.Move(0, -widget.Gap))
	if closed || pressed != nil {
		c.Pop()
	}
	if pressed != nil {
		pressed.Do(c)
	}
}

// playRules gives the ruleset last played, if the level is made for it.
func (s *Screen) playRules() world.Ruleset {
	intended := s.doc.Level().Intended()
	if slices.Contains(intended, s.rules) || slices.Contains(intended, s.rules.Main()) {
		return s.rules
	}
	return intended[0]
}

// play tries the level, and keeps a win as its solution.
func (s *Screen) play(c *screen.Context, rules world.Ruleset) {
	s.rules = rules
	if trial := s.try(c, s.doc.Level(), rules); trial != nil {
		trial.OnWin = s.keepSolution
	}
}

func (s *Screen) try(c *screen.Context, level *world.Level, rules world.Ruleset) *gameplay.Screen {
	s.canvas.stroke = nil
	s.Save(c)
	trial := gameplay.Try(c, level, rules)
	if key := c.In.Prompt([...]input.Action{world.MS: input.TryMS, input.TryLynx, input.TryOriginal, input.TrySteam}[rules]); trial != nil && key != "" && !s.tried {
		s.tried = true
		c.Toast(key + " comes back to the editor")
	}
	return trial
}

func (s *Screen) keepSolution(c *screen.Context, win world.Replay) {
	s.doc.KeepSolutions(edit.Win{Level: s.doc.Index(), Replay: format.Stamp(s.doc.Level(), win)})
	s.Save(c)
	c.Toast("Kept as the level's " + win.Rules.Title() + " solution")
}

// playFromCursor moves the player in a copy, so a win there is no solution.
func (s *Screen) playFromCursor(c *screen.Context) {
	level := s.doc.Level().Clone()
	edit.MovePlayer(level, s.canvas.cursor)
	s.try(c, level, s.playRules())
}
