package comparison

import (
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
	s.deck.Marks = s.deck.Marks[:0]
	for _, v := range s.verdicts {
		if v.parting != nil {
			s.deck.Marks = append(s.deck.Marks, playback.Mark{Step: v.parting.Moment, Color: partColor})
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
	reel{s}.Jump(s.sightOf(p))
	s.deck.Playing, s.focus, s.c.Cue = false, p, widget.CueChoose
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

// drawVerdicts draws a card for each pair, or where there is no room, only the one that matters most.
func (s *Screen) drawVerdicts(c *screen.Context, r paint.Rect, stacked bool) {
	const narrowest = 300
	verdicts := s.verdicts
	if s.Len() == 0 {
		s.drawVerdict(c, r, verdict{title: "Move to start", text: "Each ruleset is given the same moves. The first creature that goes its own way will be marked."}, false)
		return
	}
	if !stacked && r.W < narrowest*float32(len(verdicts)) {
		shown := s.focus
		if shown == nil {
			shown = s.firstParting()
		}
		for i, v := range s.verdicts {
			if i == 0 || v.parting == shown && shown != nil {
				verdicts = s.verdicts[i : i+1]
			}
		}
	}
	for i, v := range verdicts {
		place := r.Column(i, len(verdicts), widget.Gap)
		if stacked {
			place = r.Row(i, len(verdicts), 6)
		}
		state := c.Touchable(place)
		if state.Chosen && len(verdicts) < len(s.verdicts) {
			s.visitNext()
		} else if state.Chosen && v.parting != nil {
			s.visit(v.parting)
		}
		s.drawVerdict(c, place, v, state.Hovered)
	}
}

func (s *Screen) drawVerdict(c *screen.Context, r paint.Rect, v verdict, hovered bool) {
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
	r = r.InsetXY(12, 6)
	title := r.CutTop(26)
	if prompt := c.In.Prompt(input.NextParting); v.parting != nil && v.parting == s.toVisit() && prompt != "" {
		c.KeyCap(prompt, title.CutRight(c.KeyWidth(prompt)+4), paint.AlignRight)
	}
	c.Icon(icon, title.CutLeft(20), color)
	title.CutLeft(8)
	c.FitText(v.title, title, widget.Strong.Sized(17).In(color))
	style := widget.Small.In(widget.Cream)
	for style.Size > 11 && c.ParagraphHeight(v.text, r.W, style) > r.H+2 {
		style.Size--
	}
	c.Paragraph(v.text, r, style)
}

const iconFork paint.Icon = "line 12 21 12 13 5 5; line 12 13 19 5; line 4 10 4 4 10 4; line 14 4 20 4 20 10"

// markParting rings the creature that differs, and points the way that it went under this side.
func (s *Screen) markParting(c *screen.Context, side int, p *compare.Parting) {
	i := slices.Index(p.Sides[:], side)
	if i < 0 {
		return
	}
	show, alpha := s.monitors[side].Show, s.alpha(side)
	from, at := show.CellRect(p.From).Center(), show.CellRect(p.To[i]).Center()
	if corner, drawn := show.Stage.Actor(p.Actors[i], alpha); drawn {
		at = show.Point(corner.Add(scene.Vec{X: 0.5, Y: 0.5}))
	} else if p.Who == world.Player && p.Round == 0 {
		at = show.Point(show.Stage.Player(alpha))
	}
	radius, width := show.Cell*(0.62+0.03*paint.Wave(c.Seconds())), paint.Clamp(show.Cell/11, 3, 5)
	c.Ring(at, radius+1.5, width+3, widget.Night.Alpha(0.8))
	c.Ring(at, radius, width, partColor)
	if along := show.CellRect(p.To[i]).Center().Sub(from); p.To[i] != p.From && p.Round == 0 {
		unit := along.Mul(show.Cell / along.Len())
		tail, head := at.Add(unit.Mul(0.62)), at.Add(unit.Mul(1.3))
		c.Arrow(tail, head, width+1, widget.Night.Alpha(0.8))
		c.Arrow(tail, head, width, partColor)
	}
}

// outcomes names how a side has ended.
var outcomes = [...]string{world.Won: "won", world.Lost: "lost"}
