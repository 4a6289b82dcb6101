package playing

import (
	"marchingorder/internal/ui/input"
	"marchingorder/internal/ui/library"
	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
	"marchingorder/internal/ui/widget"
	"marchingorder/internal/world"
)

const (
	slotGap      = 6
	platePadding = 16
	lowTime      = 15 // seconds
)

var plateTitle = widget.Heading.Sized(25)

func (s *Screen) plateHeight(c *screen.Context, width float32) float32 {
	height := 2*platePadding + 24 + s.titleHeight(c, width-2*platePadding) + 20 + 48
	for _, line := range [...]string{s.facts.author, s.facts.best, s.stop.Level.Password} {
		if line != "" {
			height += 22
		}
	}
	return height
}

func (s *Screen) titleHeight(c *screen.Context, width float32) float32 {
	return min(c.ParagraphHeight(s.facts.title, width, plateTitle), 3*plateTitle.LineHeight())
}

// drawPlate says which level this is, and under what rules.
func (s *Screen) drawPlate(c *screen.Context, l layout) {
	if l.compact {
		s.drawSmallPlate(c, l.plate)
		return
	}
	c.Panel(l.plate)
	r := l.plate.Inset(platePadding)
	c.Text(s.facts.number, r.CutTop(24), widget.Caption.Sized(15).In(widget.Brass))
	title := r.CutTop(s.titleHeight(c, r.W))
	clip := c.Clip(title)
	c.Paragraph(s.facts.title, title, plateTitle)
	c.Unclip(clip)
	if s.facts.author != "" {
		c.Text(s.facts.author, r.CutTop(22), widget.Small)
	}
	c.Text(s.facts.chapter, r.CutTop(20), widget.Small)
	row := r.CutTop(48)
	row.CutTop(8)
	Medals(c, row.CutRight(96).Centered(96, 34), s.facts.standing)
	s.drawRulesBadges(c, row)
	for _, line := range [...][2]string{{"Best", s.facts.best}, {"Password", s.stop.Level.Password}} {
		if line[1] != "" {
			row := r.CutTop(22)
			c.Text(line[0], row.CutLeft(c.TextWidth(line[0], widget.Small)+8), widget.Small)
			c.FitText(line[1], row, widget.Small.In(widget.Cream).Righted())
		}
	}
}

func (s *Screen) drawRulesBadges(c *screen.Context, row paint.Rect) {
	c.Badge(&row, s.game.Rules().Title(), widget.Cream)
	if s.game.Aided() && row.W >= c.BadgeWidth("aided") {
		c.Badge(&row, "aided", widget.Sky)
	}
}

func (s *Screen) drawSmallPlate(c *screen.Context, r paint.Rect) {
	c.Panel(r)
	r = r.InsetXY(14, 6)
	top := r.CutTop(r.H * 0.5)
	c.Text(s.facts.number, top.CutLeft(c.TextWidth(s.facts.number, widget.Caption)+widget.Gap), widget.Caption.In(widget.Brass))
	c.Text(s.game.Rules().Title(), top.CutLeft(c.TextWidth(s.game.Rules().Title(), widget.Caption)+widget.Gap), widget.Caption)
	if s.game.Aided() {
		c.Text("aided", top.CutLeft(c.TextWidth("aided", widget.Caption)+widget.Gap), widget.Caption.In(widget.Sky))
	}
	if password := s.stop.Level.Password; c.TextWidth(password, widget.Caption) <= top.W {
		c.Text(password, top, widget.Caption.Righted())
	}
	c.FitText(s.facts.title, r.Move(0, -2), widget.Strong)
}

// Medals draws a medal for each engine: gold for a win, silver for an aided one.
func Medals(c *screen.Context, r paint.Rect, standing library.Standing) {
	for i, medal := range standing.Medals {
		place := r.Column(i, len(standing.Medals), 2).Fit(1, 1)
		center, radius := place.Center(), place.W*0.47
		letter := widget.Strong.Sized(radius * 1.1).Centered()
		if medal == library.NoMedal {
			c.Disc(center, radius, widget.Night.Alpha(0.45))
			c.Ring(center, radius, 1, widget.Muted.Alpha(0.2))
			letter.Color = widget.Muted.Alpha(0.4)
		} else {
			metal := [...]paint.Color{library.AidedMedal: 0xcfd8e8ff, library.UnaidedMedal: widget.Brass}[medal]
			c.Disc(center, radius, metal.Mix(widget.Ink, 0.3))
			c.Disc(center, radius*0.84, metal)
			if medal == library.UnaidedMedal {
				c.Icon(widget.IconStar, paint.Around(center.Add(paint.Pt(radius*0.7, -radius*0.75)), radius*0.9, radius*0.9), widget.Cream)
			}
			letter.Color = widget.Ink
		}
		c.Text("MLS"[i:i+1], place, letter)
		c.Tip(medalTips[i][medal], place)
	}
}

var medalTips = [3][3]string{
	{"Not yet won under MS", "Won under MS, aided", "Won under MS"},
	{"Not yet won under Lynx", "Won under Lynx, aided", "Won under Lynx"},
	{"Not yet won under Steam", "Won under Steam, aided", "Won under Steam"},
}

func (s *Screen) drawCounters(c *screen.Context, l layout, status world.Status) {
	n := 2
	if s.facts.bonus || status.Bonus > 0 {
		n = 3
		s.drawCounter(c, l.counters.Column(2, n, 8), "BONUS", c.Number(status.Bonus), widget.Cream, world.Flag100)
	}
	color := widget.Cream
	if status.ChipsLeft == 0 {
		color = widget.Mint
	}
	s.drawCounter(c, l.counters.Column(0, n, 8), "CHIPS", c.Number(status.ChipsLeft), color, world.Chip)
	time, color := "---", widget.Cream
	if status.Timed {
		time = c.Number(status.SecondsLeft)
	}
	if status.Timed && status.ClockStopped {
		color = widget.Sky
	} else if status.Timed && status.SecondsLeft <= lowTime {
		color = widget.Alarm
	}
	s.drawCounter(c, l.counters.Column(1, n, 8), "TIME", time, color, world.Floor)
}

// drawCounter shows a clock for the picture of plain floor.
func (s *Screen) drawCounter(c *screen.Context, r paint.Rect, name, value string, color paint.Color, picture world.Kind) {
	c.Panel(r)
	r = r.InsetXY(min(12, r.W/12), 8)
	var icon paint.Rect
	switch {
	case r.H > 60:
		head := r.CutTop(30)
		if r.W > 90 {
			head = head.Centered(26+6+c.TextWidth(name, widget.Caption), head.H)
			icon = head.CutLeft(26)
			head.CutLeft(4)
		}
		c.Text(name, head, widget.Caption.Centered())
		c.FitText(value, r, widget.Display.Sized(46).In(color).Centered())
	case r.W < 76:
		icon = r.CutTop(r.H*0.45).Move(0, -2)
		c.FitText(value, r, widget.Strong.Sized(min(22, r.W*1.6/float32(len(value)))).In(color).Centered())
	default:
		icon = r.CutLeft(min(34, r.W/3))
		c.FitText(value, r, widget.Display.Sized(32).In(color).Righted())
	}
	switch {
	case icon.Empty():
	case picture == world.Floor:
		c.Icon(widget.IconClock, icon.Fit(1, 1).Inset(2), widget.Brass)
	default:
		s.icons.Tile(c, world.Tile{Kind: picture}, icon.Inset(-3))
	}
}

// drawInventory shows the keys and the tools as two rows of four, or in a
// panel too low for that, as one of eight. Another player's go beneath.
func (s *Screen) drawInventory(c *screen.Context, r paint.Rect, status world.Status) {
	c.Panel(r)
	r = r.Inset(min(slotGap+2, r.H/10))
	if s.facts.company {
		row := r.CutBottom(r.H * 0.38)
		r.CutBottom(slotGap)
		if other, ok := s.otherPlayer(); ok {
			s.icons.Tile(c, world.Tile{Kind: other.Tile.Kind, Dir: world.South}, row.CutLeft(row.H*1.1).Inset(row.H/8))
			s.drawSlots(c, row, other.Inventory)
		}
	}
	s.drawSlots(c, r, status.Inventory)
}

func (s *Screen) otherPlayer() (world.Actor, bool) {
	s.game.World().List(&s.list)
	for _, a := range s.list.Entries {
		if a.Tile.Kind.IsPlayer() && a.Flags&(world.Active|world.Unseen) == 0 {
			return a, true
		}
	}
	return world.Actor{}, false
}

func (s *Screen) drawSlots(c *screen.Context, r paint.Rect, held world.Inventory) {
	const slots = 8
	rows := 2
	if r.H < r.W/4 {
		rows = 1
	}
	gap := float32(slotGap*rows) / 2
	place := func(i int) paint.Rect { return r.Row(i*rows/slots, rows, gap).Column(i%(slots/rows), slots/rows, gap) }
	// Wells, pictures and counts go in three passes, to share three draw calls.
	has := func(i int) bool { return i < 4 && held.Keys[i] > 0 || i >= 4 && held.Tools[i-4] != world.Floor }
	for i := range slots {
		if c.Well(place(i)); has(i) {
			c.Round(place(i), widget.Radius-2, widget.Cream.Mix(widget.Brass, 0.18))
		}
	}
	opacity := c.Opacity
	for i := range slots {
		kind := world.KeyRed + world.Kind(i) // the four boots follow the four keys
		if i >= 4 && (has(i) || s.game.Rules() == world.Steam) {
			kind = held.Tools[i-4]
		}
		if c.Opacity = opacity; !has(i) {
			c.Opacity *= 0.13 // a ghost of what belongs there
		}
		if kind != world.Floor {
			s.icons.Tile(c, world.Tile{Kind: kind}, place(i).Inset(2))
		}
	}
	c.Opacity = opacity
	for i, count := range held.Keys {
		if slot := place(i); count > 1 {
			text := c.Number(int(count))
			corner := slot.CutBottom(18)
			corner = corner.CutRight(c.TextWidth(text, widget.Caption) + 10)
			c.Round(corner, 9, widget.Ink)
			c.Text(text, corner, widget.Caption.In(widget.Cream).Centered())
		}
	}
}

const (
	iconDrop   paint.Icon = "line 12 3 12 14; line 7 10 12 15 17 10; line 5 20 19 20"
	iconCycle  paint.Icon = "arc 12 12 8 190 330; fill 21 5 21 10 16 10; arc 12 12 8 10 150; fill 3 19 3 14 8 14"
	iconSwitch paint.Icon = "disc 7.5 8 3.2; disc 16.5 8 3.2; arc 7.5 19 4 180 360; arc 16.5 19 4 180 360"
)

// listButtons adds the keys that matter most. Fingers get no more than six, with
// the most used nearest the thumb; the rest are in the pause menu.
func (s *Screen) listButtons(c *screen.Context, buttons []widget.Button) []widget.Button {
	g := s.game
	past := g.Steps() > 0 || s.earlier != nil
	pause := widget.Button{Label: "Pause", Icon: widget.IconPause, Key: input.Pause}
	rewind := widget.Button{Label: "Rewind", Icon: widget.IconRewind, Key: input.Rewind, Disabled: !past && !g.Rewinding()}
	undo := widget.Button{Label: "Undo", Icon: widget.IconUndo, Key: input.Undo, Disabled: !past}
	redo := widget.Button{Label: "Redo", Icon: widget.IconRedo, Key: input.Redo, Disabled: g.Steps() >= g.Len()}
	restart := widget.Button{Label: "Restart", Icon: widget.IconRestart, Key: input.Restart}
	touch := c.In.Device == input.Touch
	if touch && !s.facts.tools && !s.facts.company {
		return append(buttons, pause, restart, undo, redo, rewind)
	}
	buttons = append(buttons, pause, rewind, undo)
	if s.facts.company {
		buttons = append(buttons, widget.Button{Label: "Switch", Icon: iconSwitch, Key: input.Switch})
	}
	if s.facts.tools {
		buttons = append(buttons,
			widget.Button{Label: "Cycle", Icon: iconCycle, Key: input.Cycle},
			widget.Button{Label: "Drop", Icon: iconDrop, Key: input.Drop})
	}
	if touch {
		return buttons
	}
	return append(buttons, redo, restart)
}

// drawButtons shows the buttons, with names if there is room.
func (s *Screen) drawButtons(c *screen.Context, r paint.Rect) {
	var room [8]widget.Button
	buttons := s.listButtons(c, room[:0])
	const gap, lowest = 8, 46
	fit := max(1, int((r.H+gap)/(lowest+gap)))
	columns := (len(buttons) + fit - 1) / fit
	rows := (len(buttons) + columns - 1) / columns
	r = r.CutBottom(min(r.H, float32(rows)*(widget.RowHeight+2+gap)-gap))
	for i, b := range buttons {
		place := r.Row(i/columns, rows, gap).Column(i%columns, min(columns, len(buttons)-i/columns*columns), gap)
		switch width := r.Column(0, columns, gap).W; {
		case width < 112:
			b.IconOnly, b.Captioned = true, true
		case width < 160 && c.In.Device != input.Touch:
			b.Icon = "" // the name and the key say more
		}
		c.KeyButton(place, b)
	}
}
