package page

import (
	"math"
	"strings"
	"syscall/js"
)

var (
	window   = js.Global()
	document = window.Get("document")
	// Ebitengine has made the canvas by the time that this package starts.
	canvas = document.Call("querySelector", "canvas")
)

// On listens for an event for as long as the page lasts, and hears it before
// Ebitengine does. The handler must not block.
func On(event string, handle func(event js.Value)) {
	window.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

// Await waits for a promise, and gives its value and whether it was kept. It
// must not be called from an event's handler.
func Await(promise js.Value) (value js.Value, kept bool) {
	done := make(chan bool, 1)
	settle := func(outcome bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			value = args[0]
			done <- outcome
			return nil
		})
	}
	resolve, reject := settle(true), settle(false)
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	kept = <-done
	return value, kept
}

// Focus gives the keyboard back to the game.
func Focus() { canvas.Call("focus") }

func density() float64 { return window.Get("devicePixelRatio").Float() }

// Fit gives the canvas one pixel for each of the display's that it covers, and
// says how many those are. Ebitengine rounds down where the browser rounds to
// nearest, and keeps the first density that it sees through any zoom; either blurs.
func Fit() (width, height int, pixelsToPoint float64) {
	box, scale := canvas.Call("getBoundingClientRect"), density()
	fit := func(side string) int {
		pixels := max(1, int(math.Round(box.Get(side).Float()*scale)))
		if canvas.Get(side).Int() != pixels {
			canvas.Set(side, pixels)
		}
		return pixels
	}
	return fit("width"), fit("height"), scale
}

// Address gives the page's address, and what follows its "#".
func Address() (site, fragment string) {
	site, fragment, _ = strings.Cut(window.Get("location").Get("href").String(), "#")
	return site, fragment
}

// WarnBeforeLeaving has the browser ask the player before it closes or reloads
// the page, whenever unsaved says so. It must not block.
func WarnBeforeLeaving(unsaved func() bool) {
	On("beforeunload", func(event js.Value) {
		if unsaved() {
			event.Call("preventDefault")
		}
	})
}
