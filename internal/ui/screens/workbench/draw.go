package workbench

import (
	"cmp"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/inspector"
)

const (
	gap          = 8
	clockHeight  = 46
	buttonHeight = 44
	remarkHeight = 22
)

func (s *Screen) draw(c *screen.Context) {
	s.summary.update(s.editor, s.held)
	s.tree.update(s.editor, s.summary.of)
	body := s.drawHeader(c)
	if s.monitor.Fight.Showing() {
		s.drawFight(c, body)
		return
	}
	upright := body.W < body.H
	if upright || !c.Short() {
		s.drawButtons(c, &body)
	}
	var panel paint.Rect
	if !upright {
		side := body.CutRight(paint.Clamp(body.W*0.29, 270, 340))
		// A short window has no row to spare, and only a finger cannot do without them.
		if body.CutRight(gap + 2); c.Short() && c.In.Device == input.Touch && !s.inspector.Showing() {
			s.drawButtons(c, &side)
		}
		panel = s.drawTree(c, side)
	}
	s.drawRoute(c, &body, paint.Clamp(int(body.H/160), 1, 4))
	s.drawClock(c, body.CutTop(clockHeight))
	if body.CutTop(gap); upright && s.inspector.Showing() {
		panel = body.CutBottom(body.H * 0.55)
		body.CutBottom(gap)
	}
	s.inspector.Draw(c, body, panel, s.alpha())
	if shown := s.editor.Shown(); shown.Split() {
		row := body.Inset(gap)
		row = row.CutTop(24)
		c.Badge(&row, [...]string{"WRITING FOR PLAYER 1", "WRITING FOR PLAYER 2"}[shown.Steerable(s.seat)], widget.Mint)
	}
}

// drawFight keeps only the clock and a row of the route, since a fight has buttons of its own and needs the room.
func (s *Screen) drawFight(c *screen.Context, body paint.Rect) {
	strip := body.CutBottom(clockHeight)
	c.Panel(strip)
	c.KeyButton(strip.CutLeft(clockHeight), widget.Button{Label: "Back a move", Icon: iconBack, Key: input.Rewind, IconOnly: true})
	c.KeyButton(strip.CutRight(clockHeight), widget.Button{Label: "On a move", Icon: iconOn, Key: input.FastForward, IconOnly: true})
	clock := strip.CutLeft(84).InsetXY(6, 4)
	c.FitText(s.summary.left, clock.CutTop(clock.H*0.55), widget.Strong)
	c.FitText(s.summary.tick, clock, widget.Small.Sized(13))
	if strip.W > 600 {
		s.summary.ending.draw(c, strip.CutRight(260).InsetXY(4, 2))
	}
	s.text.draw(c, s.editor, strip.InsetXY(4, 4))
	switch body.CutBottom(gap); {
	case s.inspector.Beside():
		s.inspector.DrawBeside(c, body.Inset(-gap))
	case s.inspector.Showing():
		field, panel := inspector.Split(body)
		s.inspector.Draw(c, field, panel, 1)
	default:
		s.monitor.Fight.Draw(c, body.Inset(-gap))
	}
}

func (s *Screen) drawHeader(c *screen.Context) (body paint.Rect) {
	// A fight has a Pause button of its own.
	pause := s.monitor.Fight.Showing() && !c.In.Held(input.Back) && c.In.Take(input.Pause)
	page := c.BeginPage("Workbench", s.subtitle)
	if c.HeaderButton(&page, widget.Button{Label: "Menu", Icon: widget.IconMenu, Key: input.WorkbenchMenu, NoFocus: true}) || pause {
		s.openMenu(c)
	}
	if c.HeaderButton(&page, widget.Button{Label: "Inspector", Icon: inspector.Icon, Key: input.Inspector, On: s.inspector.Showing(), IconOnly: true, NoFocus: true}) {
		s.inspector.Toggle()
	}
	for _, cmd := range s.commands {
		if cmd.NoFocus = true; page.Body.W > 1100 && (cmd.Key == input.Shorten || cmd.Key == input.FindSeeds || cmd.Key == input.SaveAs) {
			if cmd.IconOnly = cmd.Key != input.Shorten; c.HeaderButton(&page, cmd.Button) {
				cmd.Do(c)
			}
		}
	}
	if c.PageTitle(&page); page.Back {
		s.leave(c)
	}
	return page.Body
}

// drawClock draws the time at the cursor, and what the player has there.
func (s *Screen) drawClock(c *screen.Context, r paint.Rect) {
	c.Panel(r)
	r = r.InsetXY(10, 5)
	c.Icon(widget.IconClock, r.CutLeft(28).Centered(22, 22).Move(-3, 0), widget.Brass)
	c.FitText(s.summary.left, r.CutLeft(min(104, r.W/4)), widget.Heading.Sized(26))
	lines := r.CutLeft(min(128, r.W/2.6)).InsetXY(4, 0).Move(4, 0)
	c.FitText(s.summary.tick, lines.CutTop(lines.H/2), widget.Strong.Sized(15))
	c.FitText(s.summary.place, lines, widget.Small.Sized(13))
	s.monitor.DrawChips(c, r.CutLeft(min(76, r.W/2.4)))
	r.CutLeft(gap)
	s.monitor.DrawCarried(c, r)
}

// drawRoute cuts room from the foot of body for so many rows of the route, and what comes of it.
func (s *Screen) drawRoute(c *screen.Context, body *paint.Rect, rows int) {
	s.text.draw(c, s.editor, body.CutBottom(rowHeight*float32(rows)+12))
	body.CutBottom(2)
	height := float32(remarkHeight)
	if body.W < 420 {
		height += 8 // for a second line
	}
	// There is always room for one remark, so that the map keeps its size.
	lines := body.CutBottom(2 * height)
	body.CutBottom(gap)
	first := lines.CutTop(height)
	color := widget.Muted
	if s.saver.atRisk() {
		color = widget.Alarm
	}
	c.Text(s.saver.state(s.editor), first.CutRight(70), widget.Caption.In(color).Righted())
	if s.summary.ending.draw(c, first); len(s.summary.remarks) > 0 {
		s.summary.remarks[0].draw(c, lines)
	}
}

func (m remark) draw(c *screen.Context, r paint.Rect) {
	c.Icon(m.icon, r.CutLeft(24).Centered(16, 16), m.color)
	c.FitText(m.text, r, widget.Strong.Sized(15).In(m.color))
}

// drawTree draws the variations in as much of side as the inspector can spare, and gives the rest.
func (s *Screen) drawTree(c *screen.Context, side paint.Rect) (rest paint.Rect) {
	const inspectorNeeds = 300
	switch height := min(nodeHeight*float32(len(s.tree.rows))+20, side.H-inspectorNeeds-gap, side.H*0.4); {
	case side.H < nodeHeight+20:
		return paint.Rect{}
	case !s.inspector.Showing():
		s.tree.drawPanel(c, s.editor, side)
		return paint.Rect{}
	case height >= nodeHeight+20:
		s.tree.drawPanel(c, s.editor, side.CutTop(height))
		side.CutTop(gap + 2)
	}
	return side
}

const (
	iconBack     paint.Icon = "line 11 6 5 12 11 18; line 19 6 13 12 19 18"
	iconOn       paint.Icon = "line 5 6 11 12 5 18; line 13 6 19 12 13 18"
	iconErase    paint.Icon = "line 9 5 21 5 21 19 9 19 3 12 9 5; line 12 9.5 17 14.5; line 17 9.5 12 14.5"
	iconWait     paint.Icon = "arc 12 12 8 0 360; disc 12 12 5"
	iconHalfWait paint.Icon = "arc 12 12 8 0 360; fill 12 7 15.5 8.5 17 12 15.5 15.5 12 17"
	iconTickWait paint.Icon = "arc 12 12 8 0 360; line 12 12 12 7"
	iconCombine  paint.Icon = "line 5 19 19 5; line 10 5 19 5 19 14"
	iconClick    paint.Icon = "fill 7 3 18 14 13 14 15 20 12.5 21 10 15 7 18"
	iconDrop     paint.Icon = widget.IconImport
	iconSwap     paint.Icon = "line 3 5 21 5 21 19 3 19 3 5; line 12 5 12 19"
	iconArrowW   paint.Icon = "line 20 12 4 12; line 10 6 4 12 10 18"
	iconArrowN   paint.Icon = "line 12 20 12 4; line 6 10 12 4 18 10"
	iconArrowS   paint.Icon = "line 12 4 12 20; line 6 14 12 20 18 14"
	iconArrowE   paint.Icon = "line 4 12 20 12; line 14 6 20 12 14 18"
)

// tips names the keys of play that do something else here.
var tips = map[input.Action]string{
	input.Rewind: "Back a move", input.FastForward: "On a move", input.Undo: "Undo", input.Redo: "Redo", input.Wait: "Wait a move",
}

// appendButtons adds the buttons that stand in for keys: those that move the cursor, and then those that write.
func (s *Screen) appendButtons(c *screen.Context, buttons []widget.Button) []widget.Button {
	add := func(label string, icon paint.Icon, key input.Action) {
		if c.In.Device != input.Touch { // a tip has more room than a caption
			label = cmp.Or(tips[key], key.Title())
		}
		on := key == input.PlayRoute && s.playing || key == input.Combine && (s.holding || s.held != 0)
		buttons = append(buttons, widget.Button{Label: label, Icon: icon, Key: key, On: on, IconOnly: true, Captioned: true})
	}
	add("Prev", iconBack, input.Rewind)
	add("−1", widget.IconLeft, input.TickBack)
	add("Play", widget.IconPlay, input.PlayRoute)
	add("+1", widget.IconRight, input.TickForward)
	add("Next", iconOn, input.FastForward)
	add("Undo", widget.IconUndo, input.Undo)
	add("Redo", widget.IconRedo, input.Redo)
	add("Erase", iconErase, input.Erase)
	add("West", iconArrowW, input.West)
	add("North", iconArrowN, input.North)
	add("South", iconArrowS, input.South)
	add("East", iconArrowE, input.East)
	add("Wait", iconWait, input.Wait)
	add("Half", iconHalfWait, input.HalfWait)
	add("Tick", iconTickWait, input.TickWait)
	traits := s.editor.Rules().Traits()
	if traits.Diagonals {
		add("Hold", iconCombine, input.Combine)
	}
	if traits.Clicks {
		add("Click", iconClick, input.ClickCell)
	}
	if traits.Sequel {
		add("Drop", iconDrop, input.Drop)
		add("Cycle", widget.IconRestart, input.Cycle)
		add("Switch", widget.IconSwap, input.Switch)
	}
	if s.editor.Shown().Split() {
		add("Swap", iconSwap, input.Swap)
	}
	return buttons
}

// drawButtons cuts rows for them from the foot of body.
func (s *Screen) drawButtons(c *screen.Context, body *paint.Rect) {
	const narrowest, spacing = 42, 4
	var room [21]widget.Button
	buttons := s.appendButtons(c, room[:0])
	rows := 1 + (len(buttons)-1)/max(int((body.W+spacing)/(narrowest+spacing)), 1)
	columns := (len(buttons) + rows - 1) / rows
	area := body.CutBottom((buttonHeight+spacing)*float32(rows) - spacing)
	body.CutBottom(gap)
	for i, b := range buttons {
		c.KeyButton(area.Row(i/columns, rows, spacing).Column(i%columns, columns, spacing), b)
	}
}
