// Package widget is the game's controls, in immediate mode: one call draws a
// control, and reports what the player did to it in this update. Every control
// works by keyboard, mouse, touch or gamepad alone.
package widget

import (
	"math"
	"time"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// A Cue is a sound that the interface makes.
type Cue uint8

// The cues.
const (
	NoCue Cue = iota
	CueMove
	CueChoose
	CueBack
	CueRefuse
)

// A UI is what controls are drawn on and read from.
type UI struct {
	*paint.Canvas
	In *input.State
	// Ticks counts updates, at 60 a second, except while the game rests.
	Ticks int
	// Calm says that the player has asked for reduced motion.
	Calm bool
	// Cue is the sound that this update should make.
	Cue Cue
	// Keyboard is a field that wants the on-screen keyboard.
	Keyboard *Field
	// Clipboard is what fields copy to and paste from.
	Clipboard Clipboard

	// Ringed is where the focus was last marked, so that tests can follow it.
	Ringed paint.Rect

	pace    float32
	seconds float64
	focus   *Focus
	scroll  *Scroll // the area being filled, if any
	tip     string
	tipOver paint.Rect
}

// A Clipboard holds text. Paste may call back in a later update, or never.
type Clipboard interface {
	Copy(text string)
	Paste(func(text string))
}

// Begin starts a screen's controls.
func (u *UI) Begin(focus *Focus) {
	u.focus, u.scroll, u.tip = focus, nil, ""
	focus.stops = focus.stops[:0]
	focus.solid, focus.wasSolid = focus.wasSolid[:0], focus.solid
}

// End finishes a screen's controls, and moves the focus if none of them took the key.
func (u *UI) End() {
	if u.focus.navigate(u.In) {
		u.Cue = CueMove
	}
	if u.tip != "" {
		style := Small.In(Ink).Centered()
		r := paint.Around(paint.Pt(u.tipOver.Center().X, u.tipOver.Y-20), u.TextWidth(u.tip, style)+20, 28)
		r.X = paint.Clamp(r.X, 4, u.Bounds().W-r.W-4)
		if r.Y < 0 {
			r.Y = u.tipOver.Bottom() + 6
		}
		u.Round(r, 8, Cream)
		u.Text(u.tip, r, style)
	}
}

// Tip names something under the mouse, above all else on the screen.
func (u *UI) Tip(text string, over paint.Rect) {
	if u.In.Pointer.Hovers && u.In.Pointer.Over(over.Intersect(u.Visible())) {
		u.tip, u.tipOver = text, over
	}
}

// Narrow reports whether the screen is a phone's, held upright.
func (u *UI) Narrow() bool { return u.Bounds().W < 640 }

// Short reports whether the screen is a phone's, on its side.
func (u *UI) Short() bool { return u.Bounds().H < 600 }

// Pass starts an update, in which decoration goes at a pace from 0 to 1.
func (u *UI) Pass(pace float32) {
	if u.pace = pace; pace > 0 {
		u.Ticks++
	}
	u.seconds = math.Mod(u.seconds+u.Elapsed(), time.Hour.Seconds()) // a float32 holds that much finely enough
}

// Elapsed gives the seconds by which decoration moves on in this update.
func (u *UI) Elapsed() float64 { return float64(u.pace) / 60 }

// Seconds gives the time for animations. It stands still under reduced motion.
func (u *UI) Seconds() float32 {
	if u.Calm {
		return 0
	}
	return float32(u.seconds)
}

// A Response is what the player is doing to a control.
type Response struct {
	Focused bool // keys and gamepad buttons go to it
	Hovered bool
	Held    bool // the pointer is pressed on it
	Chosen  bool // it was clicked, tapped or confirmed in this update
}

// Control makes r a place where the focus can stop. New controls are built on it.
func (u *UI) Control(r paint.Rect) Response {
	f, state := u.focus, u.Touchable(r)
	if state.Held && u.In.Pointer.Pressed {
		f.index = len(f.stops)
	}
	state.Focused = f.index == len(f.stops)
	state.Chosen = state.Chosen || state.Focused && u.In.Take(input.Confirm)
	f.stops = append(f.stops, stop{r, u.scroll, r.Intersect(u.Visible()).Empty()})
	return state
}

// Touchable is Control for what only the pointer reaches, because it has a key of its own.
func (u *UI) Touchable(r paint.Rect) Response {
	r = r.Intersect(u.Visible())
	u.Solid(r)
	p := &u.In.Pointer
	mine := p.Over(r) && r.Contains(p.Origin) && (u.scroll == nil || !u.scroll.dragging)
	return Response{Hovered: p.Hovers && p.Over(r), Held: mine && p.Down, Chosen: mine && p.Released}
}

// Solid says that r hides what was drawn before it from the pointer.
func (u *UI) Solid(r paint.Rect) { u.focus.solid = append(u.focus.solid, r) }

// OnControl reports whether p was on a control, or on something Solid, in the
// last update. A board asks before it takes a click.
func (u *UI) OnControl(p paint.Point) bool {
	for _, r := range u.focus.wasSolid {
		if r.Contains(p) {
			return true
		}
	}
	return false
}

// FocusNext gives the focus to the next control to be drawn.
func (u *UI) FocusNext() { u.focus.index, u.focus.moved = len(u.focus.stops), true }

// DefaultFocus makes the next control the one that has the focus when the screen opens.
func (u *UI) DefaultFocus() {
	if !u.focus.settled {
		u.FocusNext()
	}
}

// FocusRing marks a control that has the focus. Fingers have no use for one.
func (u *UI) FocusRing(r paint.Rect, radius float32, state Response) {
	if state.Focused && u.In.Device != input.Touch {
		u.Ringed = r
		u.Outline(r.Inset(-4), radius+4, 3, Brass)
	}
}
