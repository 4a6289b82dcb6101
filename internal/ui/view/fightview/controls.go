package fightview

import (
	"marchingorder/internal/combat"
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/world"
)

var directionKeys = [...]input.Action{world.North: input.North, world.East: input.East, world.South: input.South, world.West: input.West}

func pressedDir(in *input.State) world.Dir {
	for _, dir := range world.Compass() {
		if in.Pressed(directionKeys[dir]) {
			return dir
		}
	}
	return world.NoDir
}

// aiming reports whether a direction would be for the skill, not for a step.
func (v *View) aiming(in *input.State) bool {
	return v.draft != nil && v.draft.aiming || in.Mods&input.Shift != 0 || in.Held(input.Aim)
}

func (v *View) readKeys(c *screen.Context) {
	if _, struck := c.In.Struck(); struck && !v.aiming(c.In) {
		v.mouse.asleep, v.pointed = true, combat.Nobody
	}
	c.In.Prefer(input.InFights, input.InPlay)
	if c.In.Take(input.Guide) {
		v.openGuide(c)
	}
	if c.In.Take(input.TakeBack) || v.draft != nil && v.draft.canTakeBack() && c.In.TakeRepeated(input.Undo) {
		v.takeBack(c)
	} else if v.draft != nil {
		v.readOrders(c)
	}
}

// readOrders reads the keys that no button stands for.
func (v *View) readOrders(c *screen.Context) {
	in, d := c.In, v.draft
	switch dir := pressedDir(in); {
	case d.selected == combat.Nobody:
	case in.Take(input.NextMember):
		d.chooseNext()
		c.Cue = widget.CueMove
	case d.canLineUp() && in.Take(input.LineUp):
		d.toggleLineup()
		c.Cue = widget.CueChoose
	case d.liningUp:
		v.readLineup(c)
	case d.pairing():
		v.readPair(c)
	case in.Take(input.Aim), dir != world.NoDir && d.usesPair() && v.aiming(in):
		d.toggleAim()
		c.Cue = widget.CueMove
	case dir != world.NoDir:
		v.give(c, d.toward(dir, v.aiming(in)))
	}
	if d.complete() && in.Take(input.Wait) {
		v.march()
	}
}

func (v *View) give(c *screen.Context, order world.Order) {
	v.draft.give(order)
	v.hint.said, c.Cue = "", widget.CueChoose
}

// takeBack takes back the latest order or, if there is none, the latest round.
func (v *View) takeBack(c *screen.Context) {
	v.hint.said, c.Cue = "", widget.CueBack
	switch {
	case v.draft != nil && v.draft.takeBack():
	case v.shown.Rounds() > 0:
		c.In.Inject(input.Undo)
	default:
		c.Cue = widget.CueRefuse
	}
}

// march plays the round. Whoever has no order holds.
func (v *View) march() { v.play(world.Ordering(v.draft.orders)) }
