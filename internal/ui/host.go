//go:build !js

package ui

import (
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"marchingorder/internal/ui/kit/input"
	"marchingorder/internal/ui/kit/screen"
)

// A host is what the window sits in: here, a desktop.
type host struct{ input.Window }

func newHost() *host { return &host{} }

// update runs one update of the stack.
func (*host) update(_ *screen.Stack, step func()) { step() }

// doze slows the frames of a game in which nothing moves, since each asks the desktop about the window and
// the devices. It is short enough that no press of a gamepad's button falls between two.
func (*host) doze() { time.Sleep(40 * time.Millisecond) }

// notifyOfEnd relays the signals that ask the game to end, so that it can save first.
func (*host) notifyOfEnd(signals chan<- os.Signal) {
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // under nohup, the game outlives its terminal
		signal.Notify(signals, syscall.SIGHUP)
	}
}

// pixels gives the size of a window of so many points.
func (*host) pixels(width, height float64) (w, h int, density float64) {
	density = ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(math.Round(width*density))), max(1, int(math.Round(height*density))), density
}
