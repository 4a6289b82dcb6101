package fightview

import (
	"fmt"
	"slices"

	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

// A pairChoice is the two fighters for a skill such as Cue, while they are being picked.
type pairChoice struct {
	first  int // an ID, or combat.Nobody
	cursor int // the ID that the keys would pick
}

// usesPair reports whether the selected member's skill is aimed at two fighters.
func (d *draft) usesPair() bool {
	return d.selected != combat.Nobody && d.skill().Targeting == world.AtPair
}

// pairing reports whether they are being picked now.
func (d *draft) pairing() bool { return d.aiming && d.usesPair() }

// toggleAim starts or stops aiming the selected member's skill.
func (d *draft) toggleAim() {
	d.aiming, d.pair = !d.aiming, pairChoice{first: combat.Nobody, cursor: d.selected}
}

// pairWith gives the order that picking a second fighter means, if one has been picked already.
func (d *draft) pairWith(id int) (world.Order, bool) {
	order := world.Order{Act: d.carried[d.selected], Pair: [2]uint8{uint8(d.pair.first), uint8(id)}}
	return order, d.pairing() && d.pair.first != combat.Nobody && d.pair.first != id
}

// pickForPair picks a fighter, or lets go of one that is picked.
func (v *View) pickForPair(c *screen.Context, id int) {
	d := v.draft
	if !d.aiming {
		d.toggleAim()
	}
	c.Cue, d.pair.cursor = widget.CueChoose, id
	switch order, whole := d.pairWith(id); {
	case !slices.Contains(v.turns, id):
		c.Cue, d.pair.cursor = widget.CueRefuse, d.selected
	case whole:
		v.give(c, order)
	case d.pair.first == id:
		d.pair.first = combat.Nobody
	default:
		d.pair.first = id
	}
}

func (v *View) movePairCursor(c *screen.Context, by int) {
	cursor := &v.draft.pair.cursor
	*cursor, c.Cue = v.turns[(slices.Index(v.turns, *cursor)+by+len(v.turns))%len(v.turns)], widget.CueMove
}

// readPair reads the keys while a pair is being picked. Directions go along the order of turns.
func (v *View) readPair(c *screen.Context) {
	switch dir := pressedDir(c.In); {
	case dir == world.East, dir == world.South:
		v.movePairCursor(c, 1)
	case dir != world.NoDir:
		v.movePairCursor(c, -1)
	case c.In.Take(input.Wait), c.In.Take(input.March):
		v.pickForPair(c, v.draft.pair.cursor)
	case c.In.Take(input.Aim):
		v.draft.toggleAim()
		c.Cue = widget.CueBack
	}
}

func (v *View) pairAdvice(in *input.State) string {
	d := v.draft
	how := "Tap one on the board."
	if in.Device != input.Touch {
		how = "Directions go through the turns, and " + in.Prompt(input.Wait) + " picks."
	}
	if d.pair.first == combat.Nobody {
		return "Which two should change turns? " + how
	}
	if order, whole := d.pairWith(d.pair.cursor); whole {
		return fmt.Sprintf("Pick %s, and %s", v.numbered(d.pair.cursor), d.forecastOf(d.with(order)).summary)
	}
	return fmt.Sprintf("Who should change turns with %s? %s", v.numbered(d.pair.first), how)
}

func (v *View) numbered(id int) string {
	return fmt.Sprintf("the %v (%d)", v.draft.picture.Fighters[id], slices.Index(v.turns, id)+1)
}

// drawPairPad takes the place of the skill's pad.
func (v *View) drawPairPad(c *screen.Context, r paint.Rect, able bool) {
	if !able || !v.draft.pairing() {
		if c.Button(r.Centered(r.W, 56), widget.Button{Label: "Pick two", NoFocus: true, Disabled: !able}) {
			v.draft.toggleAim()
		}
		return
	}
	r = r.Centered(r.W, 56)
	key := func(column int, label string, icon paint.Icon) bool {
		return c.Button(r.Column(column, 3, 4), widget.Button{Label: label, Icon: icon, IconOnly: true, NoFocus: true, On: column == 1})
	}
	earlier, pick, later := key(0, "Earlier turn", widget.IconLeft), key(1, "Pick", widget.IconCheck), key(2, "Later turn", widget.IconRight)
	switch {
	case earlier:
		v.movePairCursor(c, -1)
	case later:
		v.movePairCursor(c, 1)
	case pick:
		v.pickForPair(c, v.draft.pair.cursor)
	}
}
