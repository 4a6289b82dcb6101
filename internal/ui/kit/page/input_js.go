package page

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/paint"
)

// wheelNotch is how many pixels a browser reports for one notch of a wheel.
const wheelNotch = 100

// Input is the input.Source of a page.
type Input struct {
	input.Window
	binds   func(input.Chord) bool
	touches touches
	typed   []rune
	left    bool // since the last reading
}

// Listen starts listening. Binds reports whether the game has a use for a chord;
// the rest are the browser's. OnLeave is called when the page is hidden or
// closed, after which there may be no more updates.
func (in *Input) Listen(binds func(input.Chord) bool, onLeave func()) {
	in.binds = binds
	in.touches.listen()
	On("keydown", in.keyDown)
	On("keyup", func(event js.Value) {
		// While Command is down, macOS reports no other key going up. A blur makes Ebitengine let go of all.
		if event.Get("key").String() == "Meta" {
			canvas.Call("dispatchEvent", window.Get("Event").New("blur"))
		}
	})
	On("pointerdown", func(event js.Value) {
		// Otherwise a button let go outside the window stays down.
		if event.Get("isTrusted").Bool() && event.Get("target").Equal(canvas) {
			canvas.Call("setPointerCapture", event.Get("pointerId"))
		}
	})
	leave := func(js.Value) {
		in.left = true
		go onLeave()
	}
	On("beforeunload", leave)
	On("visibilitychange", func(event js.Value) {
		if document.Get("hidden").Bool() {
			leave(event)
		}
	})
}

// FirstDevice guesses how the player will play, before they have touched anything.
func FirstDevice() input.Device {
	if window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return input.Touch
	}
	return input.Keyboard
}

// Read must be called once in each Update.
func (in *Input) Read() *input.Reading {
	r := in.Window.Read()
	r.Mouse = r.Mouse.Mul(float32(density() / ebiten.Monitor().DeviceScaleFactor())) // see Fit
	r.Wheel = r.Wheel.Mul(1.0 / wheelNotch)
	r.Fingers = append(r.Fingers[:0], in.touches.next()...)
	r.Chars, in.typed = append(r.Chars[:0], in.typed...), in.typed[:0]
	r.Unfocused, in.left = r.Unfocused || in.left, false
	return r
}

// keyDown gives the browser back its shortcuts, all of which Ebitengine would swallow.
func (in *Input) keyDown(event js.Value) {
	if !event.Get("target").Equal(canvas) {
		return
	}
	chord, known := chordOf(event)
	// AltGr, which types, is reported as Ctrl and Alt.
	if text := []rune(event.Get("key").String()); len(text) == 1 && chord.Mods&(input.Ctrl|input.Alt) != input.Ctrl {
		in.typed = append(in.typed, text[0])
	}
	switch {
	case !known || reserved(chord):
		event.Call("stopPropagation")
	case chord == input.Chord{Key: ebiten.KeyV, Mods: input.Ctrl}, // its paste event needs no permission
		chord.Mods&^input.Shift != 0 && !in.binds(chord):
		event.Set("preventDefault", window.Get("Function").Get("prototype")) // which does nothing
	}
}

func chordOf(event js.Value) (chord input.Chord, known bool) {
	for _, m := range [...]struct {
		property string
		mod      input.Mods
	}{{"ctrlKey", input.Ctrl}, {"metaKey", input.Ctrl}, {"altKey", input.Alt}, {"shiftKey", input.Shift}} {
		if event.Get(m.property).Truthy() {
			chord.Mods |= m.mod
		}
	}
	code := event.Get("code").String()
	if len(code) == len("KeyA") && code[:3] == "Key" {
		code = code[3:]
	}
	return chord, chord.Key.UnmarshalText([]byte(code)) == nil
}

// reserved reports whether a chord is the browser's, whatever the game would do with it.
func reserved(chord input.Chord) bool {
	switch chord.Key {
	case ebiten.KeyF5, ebiten.KeyF11, ebiten.KeyF12:
		return true
	case ebiten.KeyL, ebiten.KeyEqual, ebiten.KeyMinus, ebiten.KeyDigit0:
		return chord.Mods&(input.Ctrl|input.Alt) == input.Ctrl
	}
	return false
}

// touches queues what the fingers have done, one change for each update.
// Ebitengine knows only where they are at a frame, so it loses a tap that falls
// between two, and never lets go of a touch that the system has cancelled.
type touches struct {
	queue   [][]input.Finger
	now     []input.Finger
	sliding bool // the last in the queue is only a move, which a later one can replace
}

func (t *touches) listen() {
	const mostQueued = 32
	for _, name := range [...]string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		On(name, func(event js.Value) {
			moved := name == "touchmove"
			if last := len(t.queue) - 1; last >= mostQueued || last >= 0 && moved && t.sliding {
				t.queue = t.queue[:last]
			}
			t.queue, t.sliding = append(t.queue, fingersOf(event.Get("touches"))), moved
		})
	}
}

func fingersOf(list js.Value) []input.Finger {
	fingers, scale := make([]input.Finger, list.Length()), float32(density())
	for i := range fingers {
		touch := list.Index(i)
		place := paint.Pt(float32(touch.Get("clientX").Float()), float32(touch.Get("clientY").Float()))
		fingers[i] = input.Finger{ID: touch.Get("identifier").Int(), Pos: place.Mul(scale)}
	}
	return fingers
}

func (t *touches) next() []input.Finger {
	if len(t.queue) > 0 {
		t.now, t.queue = t.queue[0], t.queue[1:]
	}
	return t.now
}
