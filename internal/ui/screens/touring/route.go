package touring

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/scene"
	"marchingorder/internal/tour"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

const (
	routeHeight = 54
	bandHeight  = 56
)

// drawRoute draws the nine stops along a line: those behind with their medals, and the bosses ahead.
func (r *road) drawRoute(c *screen.Context, row paint.Rect) {
	row = row.Centered(720, row.H)
	marks := row.CutBottom(10)
	now, middle := len(r.tour.Stops())-1, func(n int) paint.Point { return row.Column(n, tour.Stops, 0).Center() }
	c.Line(middle(0), middle(tour.Stops-1), 4, widget.Raised)
	c.Line(middle(0), middle(now), 4, widget.Brass)
	for n := range tour.Stops {
		radius, color, ink := min(row.H, row.W/tour.Stops)*0.34, widget.Raised, widget.Muted
		if tour.IsBoss(n) {
			radius *= 1.45
		}
		if n <= now {
			color, ink = widget.Brass, widget.Ink
		}
		if n == now {
			c.Disc(middle(n), radius+3+paint.Wave(c.Seconds()), widget.Cream)
		}
		c.Disc(middle(n), radius, color)
		place := paint.Around(middle(n), 2*radius, 2*radius)
		if tour.IsBoss(n) {
			boss := tour.BossOf(n)
			scene.Look{Still: true}.Portrait(&r.stamps.Sprites, combat.Fighter{Foe: boss})
			r.stamps.Stamp(c, place.Inset(3))
			c.Tip(fmt.Sprint("The ", boss), place)
		} else {
			c.Text(c.Number(n+1), place, widget.Strong.Sized(15).In(ink).Centered())
		}
		if n < now {
			drawPips(c, marks.Column(n, tour.Stops, 0), r.tour.Stops()[n].Medals())
		}
	}
}

// drawPips draws a dot for each medal, in the colour of its ribbon.
func drawPips(c *screen.Context, r paint.Rect, medals combat.Medals) {
	colors := [...]paint.Color{widget.Sky, widget.Alarm, widget.Mint}
	for i, held := range [...]bool{medals.Won, medals.Unhurt, medals.Quick} {
		if !held {
			colors[i] = widget.Night
		}
		c.Disc(r.Centered(30, r.H).Column(i, len(colors), 0).Center(), 3.5, colors[i])
	}
}

// drawBand draws each member with its hearts and skills, and then the band's boots.
func (r *road) drawBand(c *screen.Context, row paint.Rect) {
	band, look, out := r.tour.Band(), scene.Look{Tileset: c.Tileset, Still: true}, &r.stamps.Sprites
	boots := float32((len(band.Boots)+1)/2) * row.H / 2
	row = row.Centered(150*float32(len(band.Members))+boots, row.H)
	shelf := row.CutRight(boots)
	for i, kind := range band.Boots {
		r.stamps.Tile(c, world.Tile{Kind: kind}, shelf.Column(i/2, (len(band.Boots)+1)/2, 0).Row(i%2, 2, 0))
	}
	for i, member := range band.Members {
		card := row.Column(i, len(band.Members), 4)
		c.Round(card, widget.Radius, widget.Well)
		c.Describe(fmt.Sprintf("The %v: %d of %d hearts", member, band.Hearts[i], band.MostHearts[i]), card)
		card = card.Inset(4)
		a, hearts := combat.Fighter{IsMember: true, Member: member, HP: band.Hearts[i], Hearts: band.MostHearts[i]}, card.CutBottom(15)
		size := min(hearts.H, hearts.W/float32(a.MaxHP()))
		look.Hearts(out, a, a.HP, scene.Vec{X: 0.5, Y: 0.5}, 1)
		r.stamps.Stamp(c, hearts.Centered(size, size))

		skills := []world.SkillKind{member.Row().First}
		if slices.Contains(band.Skills, member.Row().Second) {
			skills = append(skills, member.Row().Second)
		}
		card = card.Centered(card.H*(1+0.8*float32(len(skills))), card.H)
		look.Portrait(out, a)
		r.stamps.Stamp(c, card.CutLeft(min(card.H, card.W/2)))
		for n, skill := range skills {
			place := card.Column(n, len(skills), 0)
			out.Emblem(scene.SkillEmblem(skill))
			r.stamps.Stamp(c, place.Inset(1))
			c.Tip(skill.Row().Title, place)
		}
	}
}
