package fightview

import (
	"fmt"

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
	c.Note(&r, fmt.Sprintf("Beat every monster within %d rounds, and let no member fall. Give each member one order, then play the round. "+
		"Nothing is left to chance: the board shows exactly what will happen.", combat.MaxRounds), widget.Body)
	c.Note(&r, "Blue arrows are the band's moves, red ones the monsters', and orange ones are pushes. Hearts that blink will be lost. "+
		"A skull marks whoever will fall.", widget.Small)

	c.Section(&r, "Who goes when under "+g.fight.Rules().Title())
	c.Note(&r, "The numbers are the order of turns. "+combat.OrderOfPlay(g.fight.Rules())+" "+advice(g.fight.Rules()), widget.Small.In(widget.Cream))
	c.Section(&r, "The band")
	for member := range g.fight.PartySize() {
		a := g.fight.Fighter(member)
		skill, does := combat.Skill(a.Member)
		g.view.drawEntry(c, &r, a, capital(a.String()), skill+": "+does)
	}
	g.view.drawFoes(c, &r, g.fight)
	c.Note(&r, "On its turn a monster strikes a member next to it for 1, or else steps toward the nearest.", widget.Small)
	c.Section(&r, "The ground")
	c.Note(&r, "Water drowns whoever is pushed in. Fire hurts for 1 on arrival. Ice slides you two cells a round. "+
		"Green buttons work toggle walls. All that is shaded counts as wall, and boots do not help.", widget.Small.In(widget.Cream))
	g.scroll.End(c.UI, r)
	if closed || c.In.Take(input.Guide) || c.In.Take(input.Confirm) {
		c.Pop()
	}
}

// advice gives what matters most about a ruleset's order.
func advice(rules world.Ruleset) string {
	switch rules {
	case world.MS:
		return "Stepping away dodges a blow, and a cell just left is free for the next in turn."
	case world.Steam:
		return "Stepping away does not dodge a blow, so hit first."
	}
	return "Stepping away does not dodge a blow. Shove at the cell that a monster is about to enter, to hit it as it comes."
}
