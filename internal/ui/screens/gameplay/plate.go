package gameplay

import (
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

const (
	platePadding = 16
	orderNote    = "Each ruleset needs its own route here."
)

var plateTitle = widget.Heading.Sized(25)

func (p *panels) plateHeight(c *screen.Context, width float32) float32 {
	height := 2*platePadding + 24 + p.titleHeight(c, width-2*platePadding) + 20 + 48
	for _, line := range [...]string{p.facts.author, p.facts.best, p.stop.Level.Password} {
		if line != "" {
			height += 22
		}
	}
	if p.stop.Level.OrderMatters {
		height += c.ParagraphHeight(orderNote, width-2*platePadding, widget.Small) + 4
	}
	return height
}

func (p *panels) titleHeight(c *screen.Context, width float32) float32 {
	return min(c.ParagraphHeight(p.facts.title, width, plateTitle), 3*plateTitle.LineHeight())
}

// drawPlate says which level this is, and under what rules.
func (p *panels) drawPlate(c *screen.Context, l layout) {
	if l.compact {
		p.drawSmallPlate(c, l.plate)
		return
	}
	c.Panel(l.plate)
	r := l.plate.Inset(platePadding)
	c.Text(p.facts.number, r.CutTop(24), widget.Caption.Sized(15).In(widget.Brass))
	title := r.CutTop(p.titleHeight(c, r.W))
	clip := c.Clip(title)
	c.Paragraph(p.facts.title, title, plateTitle)
	c.Unclip(clip)
	if p.facts.author != "" {
		c.Text(p.facts.author, r.CutTop(22), widget.Small)
	}
	c.Text(p.facts.chapter, r.CutTop(20), widget.Small)
	row := r.CutTop(48)
	row.CutTop(8)
	Medals(c, row.CutRight(96).Centered(96, 34), p.facts.standing)
	p.drawRulesBadges(c, row)
	for _, line := range [...][2]string{{"Best", p.facts.best}, {"Password", p.stop.Level.Password}} {
		if line[1] != "" {
			row := r.CutTop(22)
			c.Text(line[0], row.CutLeft(c.TextWidth(line[0], widget.Small)+8), widget.Small)
			c.FitText(line[1], row, widget.Small.In(widget.Cream).Righted())
		}
	}
	if p.stop.Level.OrderMatters {
		c.Paragraph(orderNote, r.Move(0, 4), widget.Small.In(widget.Mint))
	}
}

func (p *panels) drawRulesBadges(c *screen.Context, row paint.Rect) {
	c.Badge(&row, p.game.Rules().Title(), widget.Cream)
	if p.game.Aided() && row.W >= c.BadgeWidth("aided") {
		c.Badge(&row, "aided", widget.Sky)
	}
}

func (p *panels) drawSmallPlate(c *screen.Context, r paint.Rect) {
	c.Panel(r)
	r = r.InsetXY(14, 6)
	top := r.CutTop(r.H * 0.5)
	c.Text(p.facts.number, top.CutLeft(c.TextWidth(p.facts.number, widget.Caption)+widget.Gap), widget.Caption.In(widget.Brass))
	c.Text(p.game.Rules().Title(), top.CutLeft(c.TextWidth(p.game.Rules().Title(), widget.Caption)+widget.Gap), widget.Caption)
	if p.game.Aided() {
		c.Text("aided", top.CutLeft(c.TextWidth("aided", widget.Caption)+widget.Gap), widget.Caption.In(widget.Sky))
	}
	if password := p.stop.Level.Password; c.TextWidth(password, widget.Caption) <= top.W {
		c.Text(password, top, widget.Caption.Righted())
	}
	c.FitText(p.facts.title, r.Move(0, -2), widget.Strong)
}
