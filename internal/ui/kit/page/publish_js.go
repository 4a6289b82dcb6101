package page

import (
	"syscall/js"

	"marchingorder/internal/ui/kit/widget"
)

// Publish tells the loader that the game is showing, and lets the page's scripts
// read it: marchingOrder.screen() gives the number of updates so far, and each
// piece of text with its place in CSS pixels. Nothing can be changed through it.
func Publish(ui *widget.UI) {
	read := js.FuncOf(func(js.Value, []js.Value) any {
		scale := ui.Scale() / float32(density())
		labels := make([]any, len(ui.Labels()))
		for i, l := range ui.Labels() {
			center := l.Rect.Center().Mul(scale)
			labels[i] = map[string]any{"text": l.Text, "x": center.X, "y": center.Y}
		}
		return map[string]any{"updates": ui.Ticks, "labels": labels}
	})
	window.Set("marchingOrder", map[string]any{"screen": read})
	window.Call("dispatchEvent", window.Get("Event").New("marching-order-ready"))
}
