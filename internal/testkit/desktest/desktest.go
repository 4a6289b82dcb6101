// Package desktest runs the game, or a browser, in a real window under Xvfb, for tests on Linux.
package desktest

import (
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"marchingorder/internal/store"
)

// A Desk is a display and a folder of saves, which all the games started on it share.
type Desk struct {
	*Display
	dataDir string
}

// New gives a desk with no game on it yet.
func New(t *testing.T) *Desk {
	t.Helper()
	return &Desk{Display: NewDisplay(t, 640, 480), dataDir: t.TempDir()}
}

// Open gives a new desk with a game started on it.
func Open(t *testing.T, game *exec.Cmd) *Desk {
	t.Helper()
	d := New(t)
	d.Start(game)
	return d
}

// Start launches a command that runs the game, adding the folder for its saves, and waits for its window.
func (d *Desk) Start(game *exec.Cmd) {
	d.t.Helper()
	game.Args, game.Stderr = append(game.Args, "--data-dir", d.dataDir), os.Stderr
	d.Launch(game)
	d.Focus(game)
}

// Focus waits for a game's window, fits it to the display and gives it the keyboard.
func (d *Desk) Focus(game *exec.Cmd) {
	d.t.Helper()
	d.Await("the window", func() bool {
		_, err := d.output("xdotool", "search", "--all", "--onlyvisible", "--pid", strconv.Itoa(game.Process.Pid), "--name", "Marching Order",
			"windowmove", "0", "0", "windowsize", "640", "400", "windowraise", "windowfocus")
		return err == nil
	})
}

// Saves opens the saves, as they stand.
func (d *Desk) Saves() *store.Store { return store.Open(d.dataDir, time.Now) }
