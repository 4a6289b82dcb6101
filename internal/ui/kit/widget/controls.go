package widget

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// Setting draws the row that a labelled control sits in, and gives the right-hand
// part of it, as near to width as the row allows.
func (u *UI) Setting(r paint.Rect, label string, width float32) (paint.Rect, Response) {
	state := u.Control(r)
	color := Night.Alpha(0.45)
	if state.Hovered {
		color = Night.Alpha(0.25)
	}
	u.Round(r, Radius, color)
	u.FocusRing(r.Inset(2), Radius-2, state)
	r = r.InsetXY(14, 0)
	if label == "" {
		return r, state
	}
	control := r.CutRight(min(width, max(r.W/2, r.W-u.TextWidth(label, Body)-Gap)))
	r.CutRight(6)
	u.FitText(label, r, Body)
	return control, state
}

// nudge gives -1 or 1 if the player pressed left or right on a focused control.
func (u *UI) nudge(state Response) int {
	switch {
	case state.Focused && u.In.TakeRepeated(input.Left):
		return -1
	case state.Focused && u.In.TakeRepeated(input.Right):
		return 1
	}
	return 0
}

// set stores a control's new value, and reports whether it differs.
func set[T comparable](u *UI, value *T, to T) bool {
	if *value == to {
		return false
	}
	*value, u.Cue = to, CueMove
	return true
}

// Toggle draws a switch, and reports whether the player changed it.
func (u *UI) Toggle(r paint.Rect, label string, on *bool) bool {
	control, state := u.Setting(r, label, 58)
	changed := set(u, on, *on != state.Chosen)
	track := control.CutRight(58).Centered(58, 30)
	color, knob, mark := Raised, track.X+15, IconMinus
	if *on {
		color, knob, mark = Teal, track.Right()-15, IconCheck
	}
	u.Round(track, 15, color)
	center := paint.Pt(knob, track.Center().Y)
	u.Disc(center, 12, Cream)
	u.Icon(mark, paint.Around(center, 16, 16), color)
	return changed
}

// Slider draws a value from lo to hi that keys change by step, and reports
// whether the player changed it.
func (u *UI) Slider(r paint.Rect, label string, value *int, lo, hi, step int) bool {
	control, state := u.Setting(r, label, 300)
	number := control.CutRight(44)
	to := u.slide(control, *value+step*u.nudge(state), lo, hi)
	changed := set(u, value, to)
	u.FitText(u.Number(*value), number, Strong.Righted())
	return changed
}

// SeekBar is a bare slider that only the pointer moves.
func (u *UI) SeekBar(r paint.Rect, value *int, lo, hi int) bool {
	u.Solid(r)
	before := *value
	*value = u.slide(r, before, lo, hi)
	return *value != before
}

func (u *UI) slide(r paint.Rect, value, lo, hi int) int {
	track, span := r.InsetXY(11, 0), float32(max(1, hi-lo))
	if p := &u.In.Pointer; p.Down && r.Intersect(u.Visible()).Contains(p.Origin) && (u.scroll == nil || !u.scroll.dragging) {
		value = lo + int(paint.Round((p.Pos.X-track.X)/track.W*span))
		if u.scroll != nil && p.Dragged {
			u.scroll.pinned = true
		}
	}
	value = paint.Clamp(value, lo, hi)
	done := float32(value-lo) / span
	u.Progress(track.Centered(track.W, 8), done, Brass)
	u.Disc(paint.Pt(track.X+track.W*done, track.Center().Y), 11, Cream)
	return value
}

// Choice draws one of several options between arrows, and reports whether the player changed it.
func (u *UI) Choice(r paint.Rect, label string, chosen *int, options ...string) bool {
	n := len(options)
	if n == 0 {
		return false
	}
	*chosen = paint.Clamp(*chosen, 0, n-1)
	return set(u, chosen, (*chosen+n+u.Spinner(r, label, options[*chosen]))%n)
}

// Stepper draws a number between arrows, and reports whether the player changed it.
func (u *UI) Stepper(r paint.Rect, label string, value *int, lo, hi, step int) bool {
	return set(u, value, paint.Clamp(*value+step*u.Spinner(r, label, u.Number(*value)), lo, hi))
}

// Spinner draws text between arrows, and gives -1 or 1 when the player turns it.
func (u *UI) Spinner(r paint.Rect, label, text string) int {
	control, state := u.Setting(r, label, 260)
	left, right := control.CutLeft(24), control.CutRight(24)
	u.Icon(IconLeft, left.Centered(20, 20), Brass)
	u.Icon(IconRight, right.Centered(20, 20), Brass)
	u.FitText(text, control, Strong.Centered())
	switch p := &u.In.Pointer; {
	case state.Chosen && p.Released && p.Pos.X > left.X-Padding && p.Pos.X < control.X+control.W/3:
		return -1
	case state.Chosen:
		return 1
	}
	return u.nudge(state)
}

// Tabs draws a row of pages to choose from, and reports whether the player
// changed it. The tab keys turn it from anywhere on the screen.
func (u *UI) Tabs(r paint.Rect, chosen *int, names ...string) bool {
	n, to := len(names), *chosen
	if u.In.Take(input.NextTab) {
		to++
	}
	if u.In.Take(input.PreviousTab) {
		to--
	}
	if previous, next := u.In.Prompt(input.PreviousTab), u.In.Prompt(input.NextTab); previous != "" && r.W > 90*float32(n+1) {
		u.KeyCap(previous, r.CutLeft(u.KeyWidth(previous)+Gap), paint.AlignLeft)
		u.KeyCap(next, r.CutRight(u.KeyWidth(next)+Gap), paint.AlignRight)
	}
	u.Round(r, Radius, Night.Alpha(0.6))
	for i, name := range names {
		tab, style := r.Inset(4).Column(i, n, 4), Strong.Sized(17).In(Muted).Centered()
		state := u.Touchable(tab)
		if i == *chosen {
			u.Round(tab, Radius-3, Brass)
			style.Color = Ink
		} else if state.Hovered {
			u.Round(tab, Radius-3, Cream.Alpha(0.08))
		}
		u.FitText(name, tab.InsetXY(4, 0), style)
		if state.Chosen {
			to = i
		}
	}
	return set(u, chosen, (to+n)%n)
}
