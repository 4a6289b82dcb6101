// Package desktest runs the game in a real window, under Xvfb, for tests on Linux.
package desktest

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"marchingorder/internal/store"
)

// A Desk is the game in a real window, on a display of its own.
type Desk struct {
	Game *exec.Cmd

	t       *testing.T
	display string
	dataDir string
}

// Open starts a command that runs the game, adding a display and a folder for its
// saves, and waits for its window. The command must end with the test's context.
func Open(t *testing.T, game *exec.Cmd) *Desk {
	t.Helper()
	if testing.Short() {
		t.Skip("a real window takes seconds")
	}
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("MARCHING_ORDER_CORPUS") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("install %s to run this test", program)
		}
	}
	// Without -noreset, the server restarts whenever an xdotool leaves, and may turn the game away.
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) } // so that it removes its socket
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	launch(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb gave no display: %v", err)
	}
	d := &Desk{Game: game, t: t, display: ":" + strings.TrimSpace(number), dataDir: t.TempDir()}
	game.Args = append(game.Args, "--data-dir", d.dataDir)
	game.Env, game.Stderr = append(game.Environ(), "DISPLAY="+d.display, "WAYLAND_DISPLAY="), os.Stderr
	launch(t, game)
	d.Await("the window", func() bool {
		return d.xdotool("search", "--onlyvisible", "--name", "Marching Order", "windowmove", "0", "0", "windowsize", "640", "400", "windowfocus") == nil
	})
	return d
}

func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has ended it
}

func (d *Desk) xdotool(args ...string) error {
	cmd := exec.CommandContext(d.t.Context(), "xdotool", args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd.Run()
}

// Tap taps keys, and leaves time between them for a frame in software, on a busy machine.
func (d *Desk) Tap(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		if err := d.xdotool("key", key, "sleep", "0.7"); err != nil {
			d.t.Fatal(err)
		}
	}
}

// Await waits until done, or ends the test.
func (d *Desk) Await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Saves reads what the game has written so far.
func (d *Desk) Saves() *store.Store { return store.Open(d.dataDir, time.Now) }

// HoldUntil holds a key down until what is saved shows that it has done its work.
func (d *Desk) HoldUntil(key, what string, done func() bool) {
	d.t.Helper()
	if err := d.xdotool("keydown", key); err != nil {
		d.t.Fatal(err)
	}
	d.Await(what, done)
	if err := d.xdotool("keyup", key); err != nil {
		d.t.Fatal(err)
	}
}
