package gameplay

import (
	"slices"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
)

const (
	iconDrop   paint.Icon = "line 12 3 12 14; line 7 10 12 15 17 10; line 5 20 19 20"
	iconCycle  paint.Icon = "arc 12 12 8 190 330; fill 21 5 21 10 16 10; arc 12 12 8 10 150; fill 3 19 3 14 8 14"
	iconSwap   paint.Icon = "line 3 5 21 5 21 19 3 19 3 5; line 12 5 12 19"
	iconSwitch paint.Icon = "disc 7.5 8 3.2; disc 16.5 8 3.2; arc 7.5 19 4 180 360; arc 16.5 19 4 180 360"
)

// listButtons adds the keys that matter most. Fingers get no more than six, with
// the most used nearest the thumb; the rest are in the pause menu.
func (p *panels) listButtons(c *screen.Context, buttons []widget.Button) []widget.Button {
	g := p.game
	past := g.Steps() > 0 || p.keeper.CanBringBack()
	pause := widget.Button{Label: "Pause", Icon: widget.IconPause, Key: input.Pause}
	rewind := widget.Button{Label: "Rewind", Icon: widget.IconRewind, Key: input.Rewind, Disabled: !past && !g.Rewinding()}
	undo := widget.Button{Label: "Undo", Icon: widget.IconUndo, Key: input.Undo, Disabled: !past}
	redo := widget.Button{Label: "Redo", Icon: widget.IconRedo, Key: input.Redo, Disabled: g.Steps() >= g.Len()}
	restart := widget.Button{Label: "Restart", Icon: widget.IconRestart, Key: input.Restart}
	touch := c.In.Device == input.Touch
	if touch && !p.facts.tools && !p.facts.company && !g.Split() {
		return append(buttons, pause, restart, undo, redo, rewind)
	}
	buttons = append(buttons, pause, rewind, undo)
	if g.Split() && (!touch || !p.facts.company || !p.facts.tools) { // a tap on the other view swaps too
		buttons = append(buttons, widget.Button{Label: "Swap", Icon: iconSwap, Key: input.Swap})
	}
	if p.facts.company {
		buttons = append(buttons, widget.Button{Label: "Switch", Icon: iconSwitch, Key: input.Switch})
	}
	if p.facts.tools {
		buttons = append(buttons,
			widget.Button{Label: "Cycle", Icon: iconCycle, Key: input.Cycle},
			widget.Button{Label: "Drop", Icon: iconDrop, Key: input.Drop})
	}
	if touch || g.Split() && len(buttons) > 4 { // there they share one row, and should keep their names
		return buttons
	}
	return append(buttons, redo, restart)
}

// drawButtons shows the buttons, with names if there is room.
func (p *panels) drawButtons(c *screen.Context, r paint.Rect) {
	var room [9]widget.Button
	buttons := p.listButtons(c, room[:0])
	const gap, lowest = 8, 46
	fit := max(1, int((r.H+gap)/(lowest+gap)))
	columns := (len(buttons) + fit - 1) / fit
	rows := (len(buttons) + columns - 1) / columns
	r = r.CutBottom(min(r.H, float32(rows)*(widget.RowHeight+2+gap)-gap))
	for i, b := range buttons {
		place := r.Row(i/columns, rows, gap).Column(i%columns, min(columns, len(buttons)-i/columns*columns), gap)
		switch width := r.Column(0, columns, gap).W; {
		case width < 112:
			b.IconOnly, b.Captioned = true, true
		case width < 160 && c.In.Device != input.Touch:
			b.Icon = "" // the name and the key say more
		}
		c.KeyButton(place, b)
	}
}

// legend lists the keys that have no button, starting with those that a newcomer needs.
var legend = [...]struct {
	text string
	keys []input.Action
}{
	{"Guide", []input.Action{input.Tiles}},
	{"Show me a way", []input.Action{input.ShowWay}},
	{"Rules", []input.Action{input.Rules}},
	{"Inspector", []input.Action{input.Inspector}},
	{"Turn-based", []input.Action{input.TurnBased}},
	{"Fast forward", []input.Action{input.FastForward}},
	{"Speed", []input.Action{input.Slower, input.Faster}},
	{"Step a tick", []input.Action{input.TickBack, input.TickForward}},
}

// drawLegend puts as much of the legend as fits at the foot of r. It gives way to a hint.
func (p *panels) drawLegend(c *screen.Context, r paint.Rect) {
	const line = 29
	c.Opacity = 0.8 * (1 - p.hint.shown)
	for _, entry := range slices.Backward(legend[:paint.Clamp(int(r.H/line), 0, len(legend))]) {
		if c.In.Prompt(entry.keys[0]) == "" {
			continue
		}
		row := r.CutBottom(line).InsetXY(8, 0)
		c.Text(entry.text, row, widget.Small)
		for _, key := range slices.Backward(entry.keys) {
			prompt := c.In.Prompt(key)
			c.KeyCap(prompt, row.CutRight(c.KeyWidth(prompt)+4), paint.AlignRight)
		}
	}
	c.Opacity = 1
}
