package fightview

import (
	"fmt"
	"strings"

	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A guide is a dialog with all the rules that bear on one fight.
type guide struct {
	screen.Overlay
	view   *View
	fight  *combat.Fight
	scroll widget.Scroll
}

func (v *View) openGuide(c *screen.Context) { c.Push(&guide{view: v, fight: v.shown}) }

func (g *guide) Update(c *screen.Context) {
	const step = 60
	body, closed := c.Dialog("How fights work", 640, 900)
	r := g.scroll.Begin(c.UI, body)
	switch {
	case c.In.TakeRepeated(input.Down):
		g.scroll.Reveal(body.Move(0, step))
	case c.In.TakeRepeated(input.Up):
		g.scroll.Reveal(body.Move(0, -step))
	}
	c.Note(&r, "Give each member one order, then play the round. Nothing is left to chance: the board shows exactly what will happen.", widget.Body)
	c.Note(&r, "Blue arrows are the band's moves, red ones the monsters', and orange ones are pushes. Red stripes will be struck, whoever stands there. "+
		"A broken heart will be lost, and a skull marks whoever will fall. The buttons beside the forecast go through it turn by turn, "+
		"and choosing a fighter shows only what concerns it.", widget.Small)
	g.view.drawAim(c, &r)
	c.Note(&r, fmt.Sprintf("A fight that is not won in %d rounds is lost.", combat.MaxRounds), widget.Small)

	c.Section(&r, "Who goes when under "+g.fight.Rules().Title())
	c.Note(&r, "The numbers are the order of turns. "+combat.OrderOfPlay(g.fight.Rules())+" "+advice(g.fight.Rules()), widget.Small.In(widget.Cream))
	c.Section(&r, "The band")
	for member := range g.fight.PartySize() {
		a := g.fight.Fighter(member)
		var skills []string
		for _, act := range g.fight.Skills(member) {
			row := skillFor(a.Member, act).Row()
			skills = append(skills, row.Title+": "+row.Text)
		}
		g.view.drawEntry(c, &r, a, capital(a.String()), strings.Join(skills, "\nOr "))
	}
	g.view.drawFoes(c, &r, g.fight)
	c.Note(&r, "On its turn a monster strikes a member next to it, or else steps toward the nearest. One that aims marks cells at the end of a round, "+
		"and strikes them on its next turn. Move it, and its aim moves with it.", widget.Small)
	c.Section(&r, "The ground")
	c.Note(&r, groundWords[g.fight.Field().Kind()], widget.Small.In(widget.Cream))
	g.scroll.End(c.UI, r)
	if closed || c.In.Take(input.Guide) || c.In.Take(input.Confirm) {
		c.Pop()
	}
}

var groundWords = [...]string{
	world.FrozenField: "Water drowns whoever is pushed in. Fire hurts for 1 on arrival. Ice slides you two cells a round. " +
		"Green buttons work toggle walls. All that is shaded counts as wall, and boots do not help.",
	world.LiveField: "Tiles do what they do in the puzzle, and what the fight changes stays changed. A block that is pushed at a monster deals 1, " +
		"and stops bolts. A bomb destroys whoever enters. Fire hurts for 1. Keys and boots are the whole band's. " +
		"The puzzle's own kinds of monster stay in the level if they outlive the fight.",
}

// advice gives what matters most about a ruleset's order.
func advice(rules world.Ruleset) string {
	switch traits := rules.Traits(); {
	case traits.InstantMoves:
		return "Stepping away dodges a blow, and a cell just left is free for the next in turn."
	case !traits.PlayerSwapped:
		return "Stepping away does not dodge a blow, so hit first."
	}
	return "Stepping away does not dodge a blow. Shove at the cell that a monster is about to enter, to hit it as it comes."
}
