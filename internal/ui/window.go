// Package ui opens the window, and runs the game's screens in it.
package ui

import (
	"fmt"
	"image"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/scene"
	"marchingorder/internal/ui/kit/paint"
	"marchingorder/internal/ui/kit/screen"
)

// window is the stack of screens, as Ebitengine runs it.
type window struct {
	stack         *screen.Stack
	host          *host
	guard         guard
	renderer      paint.Renderer
	width, height int // in pixels
	density       float32
	signals       chan os.Signal
	running       bool
	opened        func() // called once there is a window
}

func (w *window) open() error {
	const width, height = 1280, 720
	w.signals = make(chan os.Signal, 1)
	w.host.notifyOfEnd(w.signals) // for good: a second signal must not cut the last save short
	ebiten.SetWindowTitle("Marching Order")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // a frame that is not drawn costs nothing
	if w.stack.Platform.Desktop() {
		ebiten.SetFullscreen(w.stack.Settings.FullScreen) // a page may fill the display only when asked
		ebiten.SetWindowIcon([]image.Image{scene.Icon(32), scene.Icon(48), scene.Icon(128)})
	}
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Marching Order", X11InstanceName: "marching-order"})
	if err != nil && !w.running {
		return fmt.Errorf("cannot open a window, so is there a display? (%w)", err)
	}
	return err
}

func (w *window) Update() error {
	if !w.running {
		w.running = true
		w.opened()
	}
	if err := w.guard.run(w.stack, func() { w.host.update(w.stack, w.step) }); err != nil {
		return err
	}
	if w.stack.Done() || ebiten.IsWindowBeingClosed() || len(w.signals) > 0 {
		w.stack.Save()
		return ebiten.Termination
	}
	return nil
}

func (w *window) step() { w.stack.Update(w.width, w.height, w.density) }

func (w *window) Draw(dst *ebiten.Image) {
	const lull = 2 * 60 // updates
	if drawn := w.renderer.Draw(dst, w.stack.Canvas); !drawn && w.stack.Quiet() >= lull {
		w.host.doze()
	}
}

// LayoutF asks for one pixel to each of the display's own, so nothing is blurred by scaling.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	var density float64
	w.width, w.height, density = w.host.pixels(width, height)
	w.density = float32(density)
	return float64(w.width), float64(w.height)
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
