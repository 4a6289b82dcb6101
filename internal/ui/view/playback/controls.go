// Package playback plays a recording: its keys and buttons, its seek bar and its
// pace, and the monitor that shows each attempt in it.
package playback

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
	"marchingorder/internal/ui/kit/widget"
	"marchingorder/internal/ui/view/realtime"
	"marchingorder/internal/world"
)

// A Recording is what a Controls plays.
type Recording interface {
	Steps() int
	Len() int
	Input(step int) world.Input
	// Jump goes to a step, or to the nearer end.
	Jump(step int)
	// Advance plays the next step, and reports whether there was one.
	Advance() bool
	// Busy reports whether a round of a fight is still being acted out.
	Busy() bool
}

// A Mark is a step to point out on the seek bar.
type Mark struct {
	Step  int
	Color paint.Color
}

// A Controls plays a Recording at a ruleset's pace.
type Controls struct {
	Recording Recording
	Rules     world.Ruleset
	Playing   bool
	Marks     []Mark
	// NoArrows leaves the arrow keys to the screen.
	NoArrows bool

	clock   realtime.Clock
	moving  bool // in this update
	rewound int  // updates for which the rewind key has been held
}

// Alpha gives how much of the next tick has gone, for drawing between ticks.
func (d *Controls) Alpha() float32 {
	if !d.moving {
		return 1
	}
	return d.clock.Alpha()
}

// Update reads the keys, and plays a sixtieth of a second.
func (d *Controls) Update(in *input.State) {
	d.readKeys(in)
	hurry, scrubbing := in.Held(input.FastForward), d.rewound > 0
	if d.moving = (d.Playing || hurry) && !scrubbing; !d.moving {
		return
	}
	for range d.clock.Ticks(d.Rules, hurry) {
		if d.Recording.Busy() {
			break
		}
		if !d.Recording.Advance() {
			d.Playing, d.moving = false, false
		}
		if !d.Playing && !hurry {
			break
		}
	}
}

// Act lets a monitor act its fight out, as fast as the deck is playing.
func (d *Controls) Act(c *screen.Context, m Monitor) {
	for range 1 << max(d.clock.Speed, 0) {
		m.Fight.Update(c, nil)
	}
}

func (d *Controls) readKeys(in *input.State) {
	arrow := func(a input.Action) bool { return !d.NoArrows && in.TakeRepeated(a) }
	if d.rewound++; !in.Held(input.Rewind) {
		d.rewound = 0
	}
	switch move := d.Rules.TicksPerMove(); {
	case d.rewound > 0:
		const doublesEvery, fastest = 60, 7 // updates
		if perUpdate := d.Rules.TicksPerSecond() << min(d.rewound/doublesEvery, fastest) / 20; d.rewound%3 == 1 {
			d.Recording.Jump(d.Recording.Steps() - perUpdate)
		}
	case in.Take(input.Wait):
		d.playOrPause()
	case in.Take(input.Restart), in.Take(input.First):
		d.Recording.Jump(0)
	case in.Take(input.Last):
		d.Recording.Jump(d.Recording.Len())
	case in.TakeRepeated(input.TickBack):
		d.back(1)
	case in.TakeRepeated(input.TickForward):
		d.forward(1)
	case in.TakeRepeated(input.Undo), in.TakeRepeated(input.MoveBack), arrow(input.Left):
		d.back(move)
	case in.TakeRepeated(input.Redo), in.TakeRepeated(input.MoveForward), arrow(input.Right):
		d.forward(move)
	case in.Take(input.Slower), arrow(input.Down):
		d.clock.Speed = d.clock.Speed.Slower()
	case in.Take(input.Faster), arrow(input.Up):
		d.clock.Speed = d.clock.Speed.Faster()
	}
}

// playOrPause starts again from the beginning if there is nothing left to play.
func (d *Controls) playOrPause() {
	if d.Playing = !d.Playing; d.Playing && d.Recording.Steps() == d.Recording.Len() && !d.Recording.Advance() {
		d.Recording.Jump(0)
	}
}

func (d *Controls) isRound(step int) bool {
	return step >= 0 && step < d.Recording.Len() && d.Recording.Input(step).Kind == world.Round
}

// back goes back that many ticks, or one round of a fight.
func (d *Controls) back(ticks int) {
	to := d.Recording.Steps() - 1
	for ; ticks > 1 && !d.isRound(to) && !d.isRound(to-1); ticks-- {
		to--
	}
	d.Playing = false
	d.Recording.Jump(to)
}

// forward plays that many ticks, or one round of a fight.
func (d *Controls) forward(ticks int) {
	d.Playing = false
	if d.Recording.Busy() {
		d.Recording.Jump(d.Recording.Steps()) // which ends the acting
	}
	for d.Recording.Advance() && ticks > 1 && !d.Recording.Busy() {
		ticks--
	}
}

const (
	iconTickBack    paint.Icon = "line 14 7 9 12 14 17"
	iconTickForward paint.Icon = "line 10 7 15 12 10 17"
	iconMoveBack    paint.Icon = "line 11 6 5 12 11 18; line 19 6 13 12 19 18"
	iconMoveForward paint.Icon = "line 5 6 11 12 5 18; line 13 6 19 12 13 18"

	barHeight = 34
	roomy     = 880 // the width at which the bar and the buttons share a row
)

// Height gives the height that Draw needs for a width.
func Height(width float32) float32 {
	if width < roomy {
		return widget.RowHeight + barHeight
	}
	return widget.RowHeight
}

// Draw draws the seek bar and the buttons.
func (d *Controls) Draw(c *screen.Context, r paint.Rect) {
	var bar paint.Rect
	if r.W < roomy {
		bar = r.CutTop(barHeight).Move(0, -2)
		r = r.Centered(560, r.H)
	} else {
		bar = r.CutRight(r.W - 500)
		bar.CutLeft(widget.Gap)
	}
	d.drawBar(c, bar)
	play := widget.Button{Label: "Play", Icon: widget.IconPlay, Key: input.Wait, Primary: true}
	if d.Playing {
		play.Label, play.Icon = "Pause", widget.IconPause
	}
	buttons := [...]widget.Button{
		{Label: "Back a move", Icon: iconMoveBack, Key: input.Undo},
		{Label: "Back a tick", Icon: iconTickBack, Key: input.TickBack},
		play,
		{Label: "On a tick", Icon: iconTickForward, Key: input.TickForward},
		{Label: "On a move", Icon: iconMoveForward, Key: input.Redo},
		{Label: "Slower", Icon: widget.IconMinus, Key: input.Slower},
		{},
		{Label: "Faster", Icon: widget.IconPlus, Key: input.Faster},
	}
	for i, b := range buttons {
		place := r.Column(i, len(buttons), 5)
		if b.IconOnly = true; b.Key == input.None {
			c.FitText(d.clock.Speed.String(), place, widget.Strong.In(widget.Sky).Centered())
		} else {
			c.KeyButton(place, b)
		}
	}
}

func (d *Controls) drawBar(c *screen.Context, r paint.Rect) {
	const knob = 11 // by which a seek bar's track is inset
	step, length := d.Recording.Steps(), d.Recording.Len()
	d.drawTime(c, r.CutLeft(46), step)
	d.drawTime(c, r.CutRight(46), length)
	track := r.InsetXY(knob, 0)
	for _, m := range d.Marks {
		at := paint.Pt(track.X+track.W*float32(m.Step)/float32(max(length, 1)), track.Center().Y)
		c.Round(paint.Around(at, 5, 30), 2.5, m.Color)
	}
	if c.SeekBar(r, &step, 0, length) {
		d.Playing = false
		d.Recording.Jump(step)
	}
}

// drawTime draws minutes and seconds in pieces, so as to make no garbage.
func (d *Controls) drawTime(c *screen.Context, r paint.Rect, steps int) {
	seconds, style := steps/d.Rules.TicksPerSecond(), widget.Small.In(widget.Cream)
	pieces, width := [...]string{c.Number(seconds / 60), ":", c.Number(seconds % 60 / 10), c.Number(seconds % 10)}, float32(0)
	for _, piece := range pieces {
		width += c.TextWidth(piece, style)
	}
	r = paint.Around(r.Center(), width, r.H)
	for _, piece := range pieces {
		c.Text(piece, r.CutLeft(c.TextWidth(piece, style)), style)
	}
}
