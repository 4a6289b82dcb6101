package gameplay

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/board"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A seatLayout places one person's part of a split screen (Steam 43.4).
type seatLayout struct {
	board paint.Rect
	card  paint.Rect // the keys that steer this player, and what the player carries
}

// shareDevices gives two people a half each, unless a fight or the inspector has the keys.
func (s *Screen) shareDevices(c *screen.Context) {
	if !s.stage.game.Split() || s.stage.Fight.Showing() || s.inspector.Looking() {
		return
	}
	if c.In.Halve(); c.In.Take(input.Swap) {
		s.stage.game.Swap()
	}
}

// layOutSplit gives the two views all the room that the bar and the controls leave.
// The layout's board is both of them, for what is laid over the map.
func (p *panels) layOutSplit(c *screen.Context) (l layout, seats [world.NumSeats]seatLayout) {
	const bar = 58
	all, touch := c.Bounds().Inset(margin), c.In.Device == input.Touch
	l.compact = true
	l.plate = cut(&all, bar)
	l.counters = l.plate.CutRight(min(l.plate.W*0.54, 330))
	l.plate.CutRight(8)
	switch {
	case !touch:
		l.buttons = all.CutBottom(widget.RowHeight + 2)
		all.CutBottom(margin)
	case all.W > all.H:
		side := paint.Clamp(all.W/6, 130, padMost)
		l.pad, l.buttons = all.CutLeft(side), all.CutRight(side*0.85)
		l.pad = l.pad.CutBottom(min(l.pad.H, side))
		all = all.InsetXY(margin, 0)
	default:
		l.buttons = all.CutBottom(paint.Clamp(all.H/5, 150, padMost))
		l.pad = l.buttons.CutLeft(l.buttons.H)
		l.buttons.CutLeft(margin)
		all.CutBottom(margin)
	}
	for seat, half := range board.Halves(all, margin) {
		seats[seat] = layOutSeat(c, half, p.shownSide(c))
	}
	l.board = all
	return l, seats
}

// layOutSeat puts the card under the view or beside it, whichever leaves the view larger.
func layOutSeat(c *screen.Context, r paint.Rect, cells int) (l seatLayout) {
	const cardHeight, cardWidth, gap = 78, 104, 6
	if under, beside := min(r.W, r.H-cardHeight-gap), min(r.W-cardWidth-gap, r.H); under >= beside {
		r = r.Centered(under, under+gap+cardHeight)
		l.card = r.CutBottom(cardHeight)
		r.CutBottom(gap)
	} else {
		r = r.Centered(beside+gap+cardWidth, beside)
		l.card = r.CutRight(cardWidth)
		r.CutRight(gap)
	}
	l.board = board.Square(c, r.Inset(board.FrameWidth), cells)
	return l
}

func (s *Screen) drawSplit(c *screen.Context, status world.Status) {
	stage, game := s.stage, s.stage.game
	l, seats := s.panels.layOutSplit(c)
	// The view that the mouse steers in is drawn last, which leaves the Show aimed at it.
	steered := stage.Show.Seat
	stage.Show.Pass(c)
	for _, seat := range [...]world.Seat{steered.Other(), steered} {
		stage.drawSeat(c, seat, seats[seat].board, s.transitions.curtain == 1)
		s.panels.drawCard(c, seat, seats[seat].card)
		if player := game.Seat(seat); player.OnHint {
			status.OnHint, status.Player = true, player.Player
		}
	}
	stage.drawModes(c, seats[world.FirstSeat].board)
	for _, seat := range seats {
		s.transitions.drawCurtain(c, seat.board)
	}
	s.panels.draw(c, l, status)
	if s.transitions.curtain == 0 {
		s.panels.drawHint(c, l, status)
		s.banners.draw(c, l.board, game.Status())
	}
	other, p := seats[steered.Other()], &c.In.Pointer
	if p.Clicked() && !c.OnControl(p.Origin) && (other.board.Contains(p.Origin) || other.card.Contains(p.Origin)) {
		c.In.Inject(input.Swap)
	}
	s.fingers.steer(c, l)
}

const iconOwnPlayer paint.Icon = "fill 4 7 20 7 12 19"

func (s *stage) drawSeat(c *screen.Context, seat world.Seat, r paint.Rect, covered bool) {
	rim, alpha := playback.Rim(s.game.Outcome()), s.game.Alpha()
	if s.game.Rewinding() {
		rim = widget.Sky
	} else if s.game.Outcome() == world.Unfinished && seat == s.Show.Seat {
		rim = widget.Mint
	}
	board.DrawFrame(c, r, rim)
	s.Show.FollowSeat(seat, r, s.shownSide(c), alpha)
	s.drawMap(c, r, alpha, covered)
	// Both players may be in both views, so each view points out its own.
	if s.game.Seat(seat).Playing && !covered {
		defer c.Unclip(c.Clip(r))
		side := s.Show.Cell * 0.6
		place := paint.Around(s.Show.Point(s.Show.PlayerOf(seat, alpha)), side, side).Move(0, -s.Show.Cell*0.75)
		c.Icon(iconOwnPlayer, place.Inset(-2.5), widget.Night)
		c.Icon(iconOwnPlayer, place, widget.Cream)
	}
}

const keyLine = 26 // the height of a row of keys

// drawCard shows how a seat is steered, and what its player carries.
func (p *panels) drawCard(c *screen.Context, seat world.Seat, r paint.Rect) {
	c.Round(r, widget.Radius+6, widget.Wood) // not a Panel, which would keep a tap from swapping
	r = r.Inset(6)
	var slots paint.Rect
	switch {
	case r.W > r.H:
		slots = r.CutBottom(min(36, r.W/8))
	case c.In.Device == input.Keyboard:
		slots = r.CutBottom(min(r.H-3*keyLine-6, 2*r.W))
	default:
		slots = r.CutBottom(min(r.H-keyLine, 2*r.W))
	}
	player := p.game.Seat(seat)
	p.drawSlots(c, slots, player.Inventory)
	half := realtime.MainHalf
	if seat != p.Show.Seat {
		half = realtime.SecondHalf
	}
	switch style := widget.Small.Centered(); {
	case !player.Playing && p.game.Outcome() != world.Lost:
		c.FitText("Safely out", r, style.In(widget.Brass))
	case c.In.Device == input.Touch:
		c.FitText([...]string{"Steering", "Tap to steer"}[half], r, style)
	case c.In.Device == input.Gamepad:
		c.FitText([...]string{"Gamepad 1", "Gamepad 2"}[half], r, style)
	default:
		p.drawHalf(c, half, r)
	}
}

// drawHalf shows a half's keys for moving, and for those of drop, cycle and switch that are of use.
func (p *panels) drawHalf(c *screen.Context, half realtime.Half, r paint.Rect) {
	const iconWidth = 18
	keys, row := half.Actions(), r.CutTop(keyLine)
	show := func(a input.Action, icon paint.Icon) {
		prompt := c.In.HalfPrompt(a)
		if prompt == "" {
			return
		}
		width := c.KeyWidth(prompt) + 1
		if icon != "" {
			width += iconWidth + 3
		}
		if width > row.W+2 && r.H >= keyLine {
			row = r.CutTop(keyLine)
		}
		if width > row.W+2 {
			return
		}
		place := row.CutLeft(width)
		if icon != "" {
			c.Icon(icon, place.CutLeft(iconWidth+3).Centered(iconWidth-3, iconWidth-3), widget.Muted)
		}
		c.KeyCap(prompt, place, paint.AlignLeft)
	}
	for _, i := range [...]int{0, 3, 2, 1} { // as people say them: WASD
		show(keys[i], "")
	}
	if p.facts.tools {
		show(keys[4], iconDrop)
		show(keys[5], iconCycle)
	}
	if p.facts.company {
		show(keys[6], iconSwitch)
	}
}
