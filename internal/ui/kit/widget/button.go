package widget

import (
	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// A Button describes something to press.
type Button struct {
	Label string
	Icon  paint.Icon
	// Key presses it from anywhere on the screen, and is shown on it.
	Key input.Action

	Primary   bool // the thing that most players came to do
	On        bool // lit, as a chosen tool or a mode in force
	Disabled  bool
	IconOnly  bool // the label is shown as a tip
	Captioned bool // with IconOnly: a finger, which gets no tip, is shown the label under the icon
	NoFocus   bool // only its key and the pointer press it
}

const iconSize = 22

// Button draws a button, and reports whether it was pressed.
func (u *UI) Button(r paint.Rect, b Button) bool {
	state := u.ButtonFace(r, b)
	if !state.Chosen && !u.In.Take(b.Key) {
		return false
	}
	switch {
	case b.Disabled:
		u.Cue = CueRefuse
	case b.Key == input.Back:
		u.Cue = CueBack
	default:
		u.Cue = CueChoose
	}
	return !b.Disabled
}

// KeyButton draws a button that stands in for its key: the action is held for
// as long as the button is, by any finger. It never has the focus.
func (u *UI) KeyButton(r paint.Rect, b Button) {
	b.NoFocus = true
	if state := u.ButtonFace(r, b); (state.Held || u.scroll == nil && u.In.Touching(r)) && !b.Disabled {
		u.In.Inject(b.Key)
	}
}

// ButtonFace draws a button, and leaves it to the caller to act on it.
func (u *UI) ButtonFace(r paint.Rect, b Button) Response {
	var state Response
	if b.NoFocus {
		state = u.Touchable(r)
	} else {
		state = u.Control(r)
	}
	color, ink := Raised, Cream
	switch {
	case b.Disabled:
		color, ink = Raised.Mix(Wood, 0.6), Muted.Alpha(0.55)
	case b.On:
		color = Teal
	case b.Primary:
		color = Red
	}
	look := state
	look.Held = !b.Disabled && (state.Held || u.In.Held(b.Key))
	u.buttonContent(u.Block(r, color, look), b, ink, state.Focused)
	if b.IconOnly {
		u.Describe(b.Label, r)
		u.Tip(b.Label, r)
	}
	return state
}

// Block draws a wooden block that sinks when held, and gives its top face.
func (u *UI) Block(r paint.Rect, color paint.Color, state Response) paint.Rect {
	u.FocusRing(r, Radius, state)
	if state.Hovered || state.Focused && u.In.Device != input.Touch {
		color = color.Mix(Cream, 0.1)
	}
	if state.Held {
		r.CutTop(lip - 1)
	}
	u.Round(r, Radius, color.Mix(Night, 0.5))
	if state.Held {
		r.CutBottom(1)
	} else {
		r.CutBottom(lip)
	}
	u.Round(r, Radius, color.Mix(Cream, 0.16))
	u.Round(paint.XYWH(r.X, r.Y+1.5, r.W, r.H-1.5), Radius, color)
	return r
}

func (u *UI) buttonContent(face paint.Rect, b Button, ink paint.Color, focused bool) {
	prompt := u.In.Prompt(b.Key)
	if b.IconOnly {
		if b.Captioned && u.In.Device == input.Touch {
			prompt = b.Label
		} else if u.TextWidth(prompt, Caption.Sized(paint.SmallestText+1)) > face.W-4 {
			prompt = "" // the key is named in the settings, and the icon is enough
		}
		if prompt != "" && face.H >= 40 {
			u.FitText(prompt, face.CutBottom(20).InsetXY(2, 0).Move(0, -1), Caption.Centered().In(ink.Alpha(0.75)))
			face.CutTop(4)
		} else if prompt != "" && face.W >= iconSize+u.KeyWidth(prompt)+18 {
			u.KeyCap(prompt, face.CutRight(u.KeyWidth(prompt)+6), paint.AlignLeft)
		}
		u.Icon(b.Icon, face.Centered(iconSize, iconSize), ink)
		return
	}
	style := Strong.In(ink).Sized(min(Strong.Size, face.H*0.46))
	if b.Primary && face.H > RowHeight {
		style.Size = 25
	}
	face = face.InsetXY(min(14, face.W/12), 0)
	if b.Icon != "" {
		u.Icon(b.Icon, face.CutLeft(iconSize), ink)
		face.CutLeft(Gap)
	}
	if prompt == "" && focused {
		// The prompt comes and goes with the focus, so it takes only room that is spare.
		room := face.W - u.TextWidth(b.Label, style)
		if b.Icon == "" {
			room /= 2
		}
		if confirm := u.In.Prompt(input.Confirm); room > u.KeyWidth(confirm)+4 {
			u.KeyCap(confirm, face, paint.AlignRight)
		}
	} else if prompt != "" {
		u.KeyCap(prompt, face.CutRight(u.KeyWidth(prompt)+6), paint.AlignRight)
	}
	if b.Icon == "" {
		style = style.Centered()
	}
	u.FitText(b.Label, face, style)
}

// ButtonWidth gives the width at which all of a button shows.
func (u *UI) ButtonWidth(b Button) float32 {
	if b.IconOnly {
		return RowHeight + 4
	}
	width := u.TextWidth(b.Label, Strong) + 32
	if b.Icon != "" {
		width += iconSize + Gap
	}
	if prompt := u.In.Prompt(b.Key); prompt != "" {
		width += u.KeyWidth(prompt) + Gap
	}
	return width
}

const capHeight = 24

// KeyWidth gives the width of a KeyCap.
func (u *UI) KeyWidth(prompt string) float32 { return max(capHeight, u.TextWidth(prompt, Caption)+14) }

// KeyCap draws the name of a key, or of a gamepad's button, within r.
func (u *UI) KeyCap(prompt string, r paint.Rect, align paint.Align) {
	if prompt == "" {
		return
	}
	width := u.KeyWidth(prompt)
	r = paint.XYWH(r.X+(r.W-width)*float32(align)/2, r.Center().Y-capHeight/2, width, capHeight)
	radius := float32(6)
	if u.In.Device == input.Gamepad {
		radius = capHeight / 2
	}
	u.Round(r, radius, Night.Alpha(0.42))
	u.Outline(r, radius, 1, Cream.Alpha(0.22))
	if icon := arrowIcon(prompt); icon != "" {
		u.Icon(icon, r.Inset(5), Cream)
	} else {
		u.Text(prompt, r, Caption.In(Cream.Alpha(0.92)).Centered())
	}
}

func arrowIcon(prompt string) paint.Icon {
	switch prompt {
	case "↑":
		return IconUp
	case "↓":
		return IconDown
	case "←":
		return IconLeft
	case "→":
		return IconRight
	}
	return ""
}

// Hint draws a key and what it does at the left of r, and cuts them from r. It
// draws nothing if the device in use has no such key.
func (u *UI) Hint(r *paint.Rect, a input.Action, text string) {
	prompt := u.In.Prompt(a)
	if width := u.TextWidth(text, Small) + 18; prompt != "" && r.W >= u.KeyWidth(prompt)+width-10 {
		u.KeyCap(prompt, r.CutLeft(u.KeyWidth(prompt)+7), paint.AlignLeft)
		u.Text(text, r.CutLeft(width), Small)
	}
}
