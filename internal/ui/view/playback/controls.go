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

// A Recording is what Controls play.
type Recording interface {
	Steps() int
	Len() int
	Input(step int) world.Input
	// Approach goes a slice of the way to a step, and reports whether it has arrived.
	Approach(step int) (arrived bool)
	// Jumped is told when the present has been moved by Approach.
	Jumped()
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

// Controls play a Recording at a ruleset's pace.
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
	goal    int  // of the seek under way
	seeking bool
}

// Alpha gives how much of the next tick has gone, for drawing between ticks.
func (p *Controls) Alpha() float32 {
	if !p.moving {
		return 1
	}
	return p.clock.Alpha()
}

// Jump goes to a step, or to the nearer end. In a very long recording that takes several updates.
func (p *Controls) Jump(step int) { p.goal, p.seeking = paint.Clamp(step, 0, p.Recording.Len()), true }

// Seeking reports whether a Jump is under way.
func (p *Controls) Seeking() bool { return p.seeking }

// place gives the step that the recording is at, or is on its way to.
func (p *Controls) place() int {
	if p.seeking {
		return p.goal
	}
	return p.Recording.Steps()
}

// Update reads the keys, and plays a sixtieth of a second.
func (p *Controls) Update(c *screen.Context) {
	if p.readKeys(c.In); p.seeking {
		p.seeking = !c.Slice(func() bool { return p.Recording.Approach(p.goal) })
		p.Recording.Jumped()
	}
	hurry, scrubbing := c.In.Held(input.FastForward), p.rewound > 0 || p.seeking
	if p.moving = (p.Playing || hurry) && !scrubbing; !p.moving {
		return
	}
	for range p.clock.Ticks(p.Rules, hurry) {
		if p.Recording.Busy() {
			break
		}
		if !p.Recording.Advance() {
			p.Playing, p.moving = false, false
		}
		if !p.Playing && !hurry {
			break
		}
	}
}

// Act lets a monitor act its fight out, as fast as the recording is playing.
func (p *Controls) Act(c *screen.Context, m Monitor) {
	for range 1 << max(p.clock.Speed, 0) {
		m.Fight.Update(c, nil)
	}
}

func (p *Controls) readKeys(in *input.State) {
	arrow := func(a input.Action) bool { return !p.NoArrows && in.TakeRepeated(a) }
	if p.rewound++; !in.Held(input.Rewind) {
		p.rewound = 0
	}
	switch move := p.Rules.TicksPerMove(); {
	case p.rewound > 0:
		const doublesEvery, fastest = 60, 7 // updates
		if perUpdate := p.Rules.TicksPerSecond() << min(p.rewound/doublesEvery, fastest) / 20; p.rewound%3 == 1 {
			p.Jump(p.place() - perUpdate)
		}
	case in.Take(input.Wait):
		p.playOrPause()
	case in.Take(input.Restart), in.Take(input.First):
		p.Jump(0)
	case in.Take(input.Last):
		p.Jump(p.Recording.Len())
	case in.TakeRepeated(input.TickBack):
		p.back(1)
	case in.TakeRepeated(input.TickForward):
		p.forward(1)
	case in.TakeRepeated(input.Undo), in.TakeRepeated(input.MoveBack), arrow(input.Left):
		p.back(move)
	case in.TakeRepeated(input.Redo), in.TakeRepeated(input.MoveForward), arrow(input.Right):
		p.forward(move)
	case in.Take(input.Slower), arrow(input.Down):
		p.clock.Speed = p.clock.Speed.Slower()
	case in.Take(input.Faster), arrow(input.Up):
		p.clock.Speed = p.clock.Speed.Faster()
	}
}

// playOrPause starts again from the beginning if there is nothing left to play.
func (p *Controls) playOrPause() {
	if p.Playing = !p.Playing; p.Playing && p.Recording.Steps() == p.Recording.Len() && !p.Recording.Advance() {
		p.Jump(0)
	}
}

func (p *Controls) isRound(step int) bool {
	return step >= 0 && step < p.Recording.Len() && p.Recording.Input(step).Kind == world.Round
}

// back goes back that many ticks, or one round of a fight.
func (p *Controls) back(ticks int) {
	to := p.place() - 1
	for ; ticks > 1 && !p.isRound(to) && !p.isRound(to-1); ticks-- {
		to--
	}
	p.Playing = false
	p.Jump(to)
}

// forward plays that many ticks, or one round of a fight.
func (p *Controls) forward(ticks int) {
	p.Playing = false
	if p.seeking {
		p.Jump(p.goal + ticks)
		return
	}
	if p.Recording.Busy() {
		p.Recording.Jumped() // which ends the acting
	}
	for p.Recording.Advance() && ticks > 1 && !p.Recording.Busy() {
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
func (p *Controls) Draw(c *screen.Context, r paint.Rect) {
	var bar paint.Rect
	if r.W < roomy {
		bar = r.CutTop(barHeight).Move(0, -2)
		r = r.Centered(560, r.H)
	} else {
		bar = r.CutRight(r.W - 500)
		bar.CutLeft(widget.Gap)
	}
	p.drawBar(c, bar)
	play := widget.Button{Label: "Play", Icon: widget.IconPlay, Key: input.Wait, Primary: true}
	if p.Playing {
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
			c.FitText(p.clock.Speed.String(), place, widget.Strong.In(widget.Sky).Centered())
		} else {
			c.KeyButton(place, b)
		}
	}
}

func (p *Controls) drawBar(c *screen.Context, r paint.Rect) {
	const knob = 11 // by which a seek bar's track is inset
	step, length := p.place(), p.Recording.Len()
	width := 28 + c.TextWidth(c.Number(length/p.Rules.TicksPerSecond()/60), widget.Small)
	p.drawTime(c, r.CutLeft(max(width, 46)), p.Recording.Steps())
	p.drawTime(c, r.CutRight(max(width, 46)), length)
	track := r.InsetXY(knob, 0)
	for _, m := range p.Marks {
		at := paint.Pt(track.X+track.W*float32(m.Step)/float32(max(length, 1)), track.Center().Y)
		c.Round(paint.Around(at, 5, 30), 2.5, m.Color)
	}
	if c.SeekBar(r, &step, 0, length) {
		p.Playing = false
		p.Jump(step)
	}
	if p.seeking {
		c.Disc(paint.Pt(track.X+track.W*float32(p.Recording.Steps())/float32(max(length, 1)), track.Center().Y), 6, widget.Sky)
	}
}

// drawTime draws minutes and seconds in pieces, so as to make no garbage.
func (p *Controls) drawTime(c *screen.Context, r paint.Rect, steps int) {
	seconds, style := steps/p.Rules.TicksPerSecond(), widget.Small.In(widget.Cream)
	pieces, width := [...]string{c.Number(seconds / 60), ":", c.Number(seconds % 60 / 10), c.Number(seconds % 10)}, float32(0)
	for _, piece := range pieces {
		width += c.TextWidth(piece, style)
	}
	r = paint.Around(r.Center(), width, r.H)
	for _, piece := range pieces {
		c.Text(piece, r.CutLeft(c.TextWidth(piece, style)), style)
	}
}
