// Package ui opens the window, and runs the game's screens in it.
package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/ui/paint"
	"marchingorder/internal/ui/screen"
)

// window is the stack of screens, as Ebitengine runs it.
type window struct {
	stack         *screen.Stack
	renderer      paint.Renderer
	width, height int // in pixels
	density       float32
}

func (w *window) open() error {
	const width, height = 1280, 720
	ebiten.SetWindowTitle("Marching Order")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // a frame that is not drawn costs nothing
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Marching Order", X11InstanceName: "marching-order"})
}

func (w *window) Update() error {
	w.stack.Update(w.width, w.height, w.density)
	if w.stack.Done() || ebiten.IsWindowBeingClosed() {
		w.stack.Save()
		return ebiten.Termination
	}
	return nil
}

func (w *window) Draw(dst *ebiten.Image) { w.renderer.Draw(dst, w.stack.Canvas) }

// LayoutF asks for one pixel to each of the display's own, so nothing is blurred by scaling.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	width, height = max(1, math.Round(width*density)), max(1, math.Round(height*density))
	w.width, w.height, w.density = int(width), int(height), float32(density)
	return width, height
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
