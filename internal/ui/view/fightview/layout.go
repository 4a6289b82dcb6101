package fightview

import (
	"cmp"
	"fmt"

	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// The measures, in canvas units.
const (
	edge         = 12
	gap          = 8
	panelWidth   = 296
	sideWidth    = 372 // of the one column beside the board, where there is no room for two
	headerHeight = 48
	chipHeight   = 54
	leastRoster  = 130 // the height at which a list of the monsters is worth showing
	turnSize     = 42
)

// Draw fills area with the fight, and reads its buttons. Call it only while Showing.
func (v *View) Draw(c *screen.Context, area paint.Rect) {
	defer v.trackPointer(&c.In.Pointer)
	v.study(c)
	area = area.Inset(edge)
	switch {
	case area.W >= 1100 && area.H >= 600:
		v.layOutRoomy(c, area.Centered(area.H+2*panelWidth+200, area.H))
	case area.W > area.H && area.W >= 660:
		side := area.CutRight(min(sideWidth, area.W/2))
		area.CutRight(edge)
		words := v.compose(c, side.W)
		v.drawGoal(c, cutAbove(&area, goalHeight))
		v.drawBoard(c, area)
		side = v.drawCompactControls(c, side, usualCaption+40)
		if side.H < words+leastRoster {
			v.drawCaption(c, side.Centered(side.W, words))
			return
		}
		v.drawCaption(c, side.CutBottom(words+gap))
		r := v.roster.Begin(c.UI, cutAbove(&side, side.H-gap))
		v.drawFoes(c, &r, v.standing)
		v.endRoster(c, r)
	default:
		words := v.compose(c, area.W)
		area = v.drawCompactControls(c, area, goalHeight+usualCaption+gap+min(area.W*0.9, area.H*0.44))
		v.drawGoal(c, cutAbove(&area, goalHeight))
		v.drawCaption(c, area.CutBottom(words))
		area.CutBottom(gap)
		v.drawBoard(c, area)
	}
}

// cutAbove cuts a row, and a little room under it, from the top of r.
func cutAbove(r *paint.Rect, height float32) paint.Rect {
	defer r.CutTop(gap / 2)
	return r.CutTop(height)
}

// layOutRoomy puts the band on the left of the board, and the monsters on its right.
func (v *View) layOutRoomy(c *screen.Context, area paint.Rect) {
	left, right := area.CutLeft(panelWidth), area.CutRight(panelWidth)
	area = area.InsetXY(edge, 0)
	words := area.CutBottom(v.compose(c, area.W))
	area.CutBottom(gap)
	v.drawGoal(c, cutAbove(&area, goalHeight))
	v.drawBoard(c, area)
	v.drawCaption(c, words)

	left, right = c.Panel(left), c.Panel(right)
	v.drawTitle(c, left.CutTop(headerHeight))
	left.CutTop(gap)
	for _, member := range v.band().line {
		v.drawMemberCard(c, cutAbove(&left, min(chipHeight, (area.H-340)/world.MaxParty+6)), member)
	}
	if v.play != nil {
		v.drawMarch(c, left.CutBottom(widget.RowHeight))
		left.CutBottom(gap)
		row := left.CutBottom(widget.RowHeight - 4)
		v.drawHold(c, row.CutRight(row.W*0.54))
		row.CutRight(gap)
		v.drawTakeBack(c, row, false)
		left.CutBottom(gap + 2)
		v.drawPads(c, left.CutBottom(padsHeight), true)
		v.drawSkill(c, left)
	}
	row := right.CutBottom(widget.RowHeight)
	right.CutBottom(gap)
	v.drawTools(c, row)
	v.drawRoster(c, right)
}

// drawCompactControls draws a header at the top of r and the orders at its
// bottom, and gives what is left between them. To leave the height that is
// wanted there, which must not change with the words lest buttons move under a
// finger, it flattens the pads, then does without the row of turns, and
// then without the pads: the board can stand in for both.
func (v *View) drawCompactControls(c *screen.Context, r paint.Rect, wanted float32) paint.Rect {
	header := r.CutTop(headerHeight)
	v.drawTools(c, header.CutRight(min(3*widget.RowHeight+2*gap, header.W/2)))
	header.CutRight(gap)
	v.drawTitle(c, header)
	r.CutTop(gap)
	spare := r.H - wanted - chipHeight - gap/2
	if v.play != nil {
		row := r.CutBottom(widget.RowHeight)
		v.drawTakeBack(c, row.CutLeft(widget.RowHeight+6), true)
		row.CutLeft(gap)
		if v.ordering() && v.draft.canLineUp() {
			v.drawLineupButton(c, row.CutLeft(widget.RowHeight+6), true)
			row.CutLeft(gap)
		}
		v.drawHold(c, row.CutLeft(row.W*0.36))
		row.CutLeft(gap)
		v.drawMarch(c, row)
		r.CutBottom(gap)
		spare -= widget.RowHeight + gap
		pads := float32(flatPadsHeight)
		if spare >= padsHeight+turnSize+2*gap {
			pads = padsHeight
		}
		if spare >= pads/2 || v.ordering() && v.draft.liningUp {
			v.drawPads(c, r.CutBottom(pads), false)
			r.CutBottom(gap / 2)
			spare -= pads + gap/2
		}
	}
	if spare >= 0 {
		size := min(turnSize, r.W/float32(max(len(v.turns), 1)))
		strip := r.CutTop(size)
		v.drawTurns(c, &strip, size)
		r.CutTop(gap)
	}
	chips := r.CutBottom(chipHeight)
	for place, member := range v.band().line {
		v.drawMemberCard(c, chips.Column(place, v.shown.PartySize(), gap/2), member)
	}
	r.CutBottom(gap / 2)
	return r
}

func (v *View) drawTitle(c *screen.Context, r paint.Rect) {
	const fewLeft = 5
	style := widget.Small
	if v.round > combat.MaxRounds-fewLeft {
		style = style.In(widget.Alarm)
	}
	line := fmt.Sprintf("Round %d of %d", v.round, combat.MaxRounds)
	if wave, ok := v.shown.NextWave(); ok && wave.BeforeRound <= combat.MaxRounds {
		line += fmt.Sprint(" · wave at ", wave.BeforeRound)
	}
	c.FitText(line, r.CutBottom(20), style)
	c.FitText(cmp.Or(v.shown.Setup().Encounter.Name, "A fight"), r, widget.Heading.Sized(23))
}

// drawTools draws the buttons that are not orders, from the right of r.
func (v *View) drawTools(c *screen.Context, r paint.Rect) {
	width := min((r.W-2*gap)/3, widget.RowHeight+8)
	next := func() paint.Rect {
		defer r.CutRight(gap)
		return r.CutRight(width)
	}
	tool := func(label string, icon paint.Icon, key input.Action) widget.Button {
		return widget.Button{Label: label, Icon: icon, Key: key, IconOnly: true, NoFocus: true}
	}
	if v.play != nil {
		c.KeyButton(next(), tool("Pause", widget.IconPause, input.Pause))
	}
	if c.Button(next(), tool("How fights work", widget.IconBook, input.Guide)) {
		v.openGuide(c)
	}
	advise := tool("Hint", widget.IconBulb, input.Advise)
	advise.On, advise.Disabled, advise.IconOnly = v.hint.search != nil, !v.ordering(), r.W < 2*width
	if v.play != nil && c.Button(r, advise) {
		v.askForHint(c)
	}
}
