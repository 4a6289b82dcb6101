package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"marchingorder/internal/ui/kit/paint"
)

// Buttons is a set of a standard gamepad's buttons.
type Buttons uint32

// The buttons, in the order of the standard layout. The left stick counts as
// the direction pad, and the right stick gives the four Look buttons.
const (
	PadA Buttons = 1 << iota
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadSelect
	PadStart
	PadL3
	PadR3
	PadUp
	PadDown
	PadLeft
	PadRight
	PadLookUp
	PadLookDown
	PadLookLeft
	PadLookRight
)

// A Finger is one touch on the screen.
type Finger struct {
	ID  int
	Pos paint.Point
	// A State adds where it landed, and whether it has since wandered too far to be a tap.
	Origin  paint.Point
	Dragged bool
}

// A Reading is the state of every device at one update. Positions are in pixels.
type Reading struct {
	Keys      []Key // down, if only for a moment of this update
	Struck    []Key // gone down since the last reading
	Chars     []rune
	Pad       Buttons // of all the gamepads but the second
	SecondPad Buttons
	Mouse     paint.Point
	Click     [3]bool // the left, right and middle buttons
	Wheel     paint.Point
	Fingers   []Finger
	Unfocused bool
}

// A Source is where input comes from: the window, or a test.
type Source interface {
	// Read gives the present reading, which is good until the next call.
	Read() *Reading
	// KeyName gives what is printed on a key, or "" if that is unknown.
	KeyName(Key) string
}

// Window is the Source that reads the real devices.
type Window struct {
	reading  Reading
	previous []Key
	pads     []ebiten.GamepadID
	touches  []ebiten.TouchID
}

// KeyName follows the player's keyboard layout.
func (w *Window) KeyName(k Key) string { return ebiten.KeyName(k) }

// Read must be called once in each Update.
func (w *Window) Read() *Reading {
	r := &w.reading
	w.previous = append(w.previous[:0], r.Keys...)
	r.Keys = inpututil.AppendPressedKeys(r.Keys[:0])
	r.Keys = slices.DeleteFunc(r.Keys, func(k Key) bool {
		return k == ebiten.KeyAlt || k == ebiten.KeyControl || k == ebiten.KeyShift || k == ebiten.KeyMeta
	})
	r.Struck = r.Struck[:0]
	for _, k := range r.Keys {
		if inpututil.IsKeyJustPressed(k) || !slices.Contains(w.previous, k) {
			r.Struck = append(r.Struck, k)
		}
	}
	r.Chars = ebiten.AppendInputChars(r.Chars[:0])

	r.Mouse = point(ebiten.CursorPositionF())
	r.Wheel = point(ebiten.Wheel())
	for i, b := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		r.Click[i] = ebiten.IsMouseButtonPressed(b)
	}
	w.touches, r.Fingers = ebiten.AppendTouchIDs(w.touches[:0]), r.Fingers[:0]
	slices.Sort(w.touches)
	for _, id := range w.touches {
		r.Fingers = append(r.Fingers, Finger{ID: int(id), Pos: point(ebiten.TouchPositionF(id))})
	}

	before, secondBefore := r.Pad, r.SecondPad
	w.pads, r.Pad, r.SecondPad = ebiten.AppendGamepadIDs(w.pads[:0]), 0, 0
	// A device with no standard layout gives no buttons, and must not take up a person's place.
	w.pads = slices.DeleteFunc(w.pads, func(id ebiten.GamepadID) bool { return !ebiten.IsStandardGamepadLayoutAvailable(id) })
	for i, id := range w.pads {
		if i == 1 {
			r.SecondPad = readPad(id, secondBefore)
		} else {
			r.Pad |= readPad(id, before)
		}
	}
	r.Unfocused = !ebiten.IsFocused()
	return r
}

func point(x, y float64) paint.Point { return paint.Point{X: float32(x), Y: float32(y)} }

func readPad(id ebiten.GamepadID, before Buttons) Buttons {
	var down Buttons
	for b := range ebiten.StandardGamepadButtonLeftRight + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, b) {
			down |= 1 << b
		}
	}
	axis := func(a ebiten.StandardGamepadAxis) float64 { return ebiten.StandardGamepadAxisValue(id, a) }
	down |= stick(axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical), PadUp, before)
	down |= stick(axis(ebiten.StandardGamepadAxisRightStickHorizontal), axis(ebiten.StandardGamepadAxisRightStickVertical), PadLookUp, before)
	return down
}

// stick reads a stick as the four buttons that begin with up. It lets go later
// than it takes hold, so that a trembling thumb does not double a move, and
// favours the four straight directions.
func stick(x, y float64, up, before Buttons) Buttons {
	var down Buttons
	lean := max(x, -x, y, -y)
	for i, push := range [...]float64{-y, y, -x, x} {
		button, threshold := up<<i, 0.55
		if before&button != 0 {
			threshold = 0.4
		}
		if push > threshold && push > lean*(threshold+0.15) {
			down |= button
		}
	}
	return down
}
