package comparison

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"marchingorder/internal/compare"
	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/playback"
	"marchingorder/internal/world"
)

const partColor paint.Color = 0x22b8ffff

// A verdict says whether two sides have parted.
type verdict struct {
	parting     *compare.Parting
	title, text string
}

func (s *Screen) refreshVerdicts() {
	n := 0
	for a := range s.Sides {
		for b := a + 1; b < len(s.Sides); b, n = b+1, n+1 {
			if n == len(s.verdicts) {
				s.verdicts = append(s.verdicts, s.verdictOn(a, b))
			} else if s.verdicts[n].parting != s.Parting(a, b) {
				s.verdicts[n] = s.verdictOn(a, b)
			}
		}
	}
	s.controls.Marks = s.controls.Marks[:0]
	for _, v := range s.verdicts {
		if v.parting != nil {
			s.controls.Marks = append(s.controls.Marks, playback.Mark{Step: v.parting.Moment, Color: partColor})
		}
	}
}

func (s *Screen) verdictOn(a, b int) verdict {
	p, names := s.Parting(a, b), s.Sides[a].Rules().Title()+" and "+s.Sides[b].Rules().Title()
	switch {
	case p == nil:
		return verdict{nil, names + " agree", "So far, every creature has gone the same way under both."}
	case p.Round > 0:
		return verdict{p, fmt.Sprintf("%s part in round %d", names, p.Round), p.Text}
	}
	return verdict{p, fmt.Sprintf("%s part on move %d", names, p.Move), strings.TrimSpace(p.Text + " " + p.Why)}
}

func (s *Screen) firstParting() (first *compare.Parting) {
	for _, v := range s.verdicts {
		if v.parting != nil && (first == nil || v.parting.Moment < first.Moment) {
			first = v.parting
		}
	}
	return first
}

// sightOf gives the moment at which a parting is best seen: when the moves that it began are nearly done.
func (s *Screen) sightOf(p *compare.Parting) int {
	if p.Round > 0 {
		return p.Moment
	}
	return min(p.Moment+s.Sides[0].Rules().TicksPerMove()*3/4, s.Len())
}

func (s *Screen) visit(p *compare.Parting) {
	s.controls.Jump(s.sightOf(p))
	s.controls.Playing, s.focus, s.c.Cue = false, p, widget.CueChoose
}

// toVisit gives the parting after the one that the cameras are on, or nil if there is none at all.
func (s *Screen) toVisit() *compare.Parting {
	for at, v := range s.verdicts {
		for i := 1; v.parting == s.focus && s.focus != nil && i <= len(s.verdicts); i++ {
			if next := s.verdicts[(at+i)%len(s.verdicts)].parting; next != nil {
				return next
			}
		}
	}
	return s.firstParting()
}

func (s *Screen) visitNext() {
	if p := s.toVisit(); p != nil {
		s.visit(p)
	}
}

// isMarked reports whether a parting is marked on the boards: from when the first
// side sets off until a second after it can be seen, unless another is being looked at.
func (s *Screen) isMarked(p *compare.Parting) bool {
	return (s.focus == nil || s.focus == p) && s.Steps() >= p.Since && s.Steps() < p.Moment+s.Sides[0].Rules().TicksPerSecond()
}

var (
	verdictTitle = widget.Strong.Sized(17)
	verdictText  = widget.Small.In(widget.Cream)
)

const verdictPadding, verdictIndent, promptRoom = 10, 28, 56

// height gives the height of the verdict's card at a width.
func (v verdict) height(c *screen.Context, width float32) float32 {
	width -= 2 * verdictPadding
	return c.ParagraphHeight(v.title, width-verdictIndent-promptRoom, verdictTitle) + c.ParagraphHeight(v.text, width, verdictText) + 2*verdictPadding - 4
}

// foremost gives the verdict that matters most, as a list of one.
func (s *Screen) foremost() []verdict {
	shown := cmp.Or(s.focus, s.firstParting())
	i := slices.IndexFunc(s.verdicts, func(v verdict) bool { return v.parting == shown })
	return s.verdicts[max(i, 0):][:1]
}

var invitation = []verdict{{title: "Move to start", text: "Each ruleset is given the same moves. The first creature that goes its own way will be marked."}}

// drawVerdicts cuts room from the side or the foot of body for a card for each
// pair or, if they would not fit, for the one that matters most.
func (s *Screen) drawVerdicts(c *screen.Context, body *paint.Rect, atSide bool) {
	const narrowest, lowest = 380, 82
	verdicts := s.verdicts
	if s.Len() == 0 {
		verdicts = invitation
	} else if atSide || body.W < narrowest*float32(len(verdicts)) {
		verdicts = s.foremost()
	}
	var r paint.Rect
	if atSide {
		r = body.CutRight(body.W * 0.3)
		r.H = min(r.H, verdicts[0].height(c, r.W))
		body.CutRight(widget.Gap)
	} else {
		height := float32(lowest)
		for _, v := range verdicts {
			height = max(height, v.height(c, body.Column(0, len(verdicts), widget.Gap).W))
		}
		r = body.CutBottom(height)
		body.CutBottom(widget.Gap + 2)
	}
	for i, v := range verdicts {
		place := r.Column(i, len(verdicts), widget.Gap)
		state := c.Touchable(place)
		if state.Chosen && len(verdicts) < len(s.verdicts) {
			s.visitNext()
		} else if state.Chosen && v.parting != nil {
			s.visit(v.parting)
		}
		s.drawVerdict(c, place, v, len(verdicts) == 1, state.Hovered)
	}
}

func (s *Screen) drawVerdict(c *screen.Context, r paint.Rect, v verdict, alone, hovered bool) {
	icon, color, face := widget.IconCheck, widget.Mint, widget.Well
	if v.parting != nil {
		icon, color, face = iconFork, partColor.Mix(widget.Cream, 0.35), partColor.Mix(widget.Night, 0.8)
	}
	if s.Len() == 0 {
		icon = widget.IconInfo
	}
	if hovered && v.parting != nil {
		face = face.Mix(widget.Cream, 0.08)
	}
	c.Round(r, widget.Radius, face)
	if v.parting != nil && v.parting == s.focus {
		c.Outline(r, widget.Radius, 2.5, partColor)
	}
	defer c.Unclip(c.Clip(r))
	r = r.InsetXY(verdictPadding, verdictPadding-2)
	title, firstLine := r, verdictTitle.LineHeight()
	if key := title.CutRight(promptRoom); v.parting != nil && (alone || v.parting == s.toVisit()) {
		c.KeyCap(c.In.Prompt(input.NextParting), key.CutTop(firstLine), paint.AlignRight)
	}
	indent := title.CutLeft(verdictIndent)
	c.Icon(icon, indent.CutTop(firstLine).Move(-4, 0).Centered(20, 20), color)
	r.CutTop(c.Paragraph(v.title, title, verdictTitle.In(color)))
	c.Paragraph(v.text, r, verdictText)
}

const iconFork paint.Icon = "line 12 21 12 13 5 5; line 12 13 19 5; line 4 10 4 4 10 4; line 14 4 20 4 20 10"

// markParting frames the cell where the rulesets part, with an arrow for the way
// that is taken from it under this side. It rings the creature once that has left.
func (s *Screen) markParting(c *screen.Context, side int, p *compare.Parting) {
	i := slices.Index(p.Sides[:], side)
	if i < 0 {
		return
	}
	show := s.monitors[side].Show
	cell, width := show.CellRect(p.From), paint.Clamp(show.Cell/11, 3, 5)
	c.Fill(cell, partColor.Alpha(0.25+0.08*paint.Wave(c.Seconds())))
	c.Outline(cell.Inset(-width/2-1.5), 5, width+3, widget.Night.Alpha(0.8))
	c.Outline(cell.Inset(-width/2), 4, width, partColor)
	if corner, drawn := show.Stage.Actor(p.Actors[i], s.alpha(side)); drawn && p.Round == 0 {
		if at := show.Point(corner.Add(scene.Vec{X: 0.5, Y: 0.5})); !cell.Contains(at) {
			c.Ring(at, show.Cell*0.58, 2, partColor)
		}
	}
	if along := show.CellRect(p.To[i]).Center().Sub(cell.Center()); p.To[i] != p.From {
		c.EdgedArrow(cell.Center(), cell.Center().Add(along.Mul(0.8*show.Cell/along.Len())), width, widget.Cream, widget.Night)
	}
}

// outcomes names how a side has ended.
var outcomes = [...]string{world.Won: "won", world.Lost: "lost"}
