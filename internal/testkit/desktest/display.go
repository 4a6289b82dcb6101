package desktest

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A Display is an X server with a keyboard and a mouse, which lasts as long as the test.
type Display struct {
	t    *testing.T
	name string
}

// NewDisplay starts a display of so many pixels. Each is drawn in software, so few are best.
func NewDisplay(t *testing.T, width, height int) *Display {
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
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-nolisten", "tcp", "-noreset")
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
	return &Display{t: t, name: ":" + strings.TrimSpace(number)}
}

func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has ended it
}

// Launch starts a command on the display. The command must end with the test's context.
func (d *Display) Launch(cmd *exec.Cmd) {
	d.t.Helper()
	cmd.Env = append(cmd.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=")
	launch(d.t, cmd)
}

func (d *Display) output(program string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(d.t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name)
	return cmd.Output()
}

func (d *Display) xdotool(args ...string) {
	d.t.Helper()
	if _, err := d.output("xdotool", args...); err != nil {
		d.t.Fatalf("xdotool %q: %v", args, err)
	}
}

// Titles gives the title of each window that shows.
func (d *Display) Titles() []string {
	out, _ := d.output("xdotool", "search", "--onlyvisible", "--name", ".", "getwindowname", "%@") // it fails if there is none
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' })
}

// pause leaves time for a frame in software, on a busy machine.
const pause = "0.7"

// Tap taps keys in turn, by their names in X, such as "Return" or "alt+F4".
func (d *Display) Tap(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		d.xdotool("key", key, "sleep", pause)
	}
}

// HoldUntil holds a key down until it has done its work.
func (d *Display) HoldUntil(key, what string, done func() bool) {
	d.t.Helper()
	d.xdotool("keydown", key)
	d.Await(what, done)
	d.xdotool("keyup", key)
}

// Type types a text.
func (d *Display) Type(text string) {
	d.t.Helper()
	d.xdotool("type", "--delay", "40", text)
}

// PointAt moves the mouse.
func (d *Display) PointAt(p image.Point) {
	d.t.Helper()
	d.xdotool("mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y), "sleep", pause)
}

// Click clicks where the mouse is.
func (d *Display) Click() {
	d.t.Helper()
	d.xdotool("mousedown", "1", "sleep", pause, "mouseup", "1", "sleep", pause)
}

// Await waits until done, or ends the test.
func (d *Display) Await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Shot("failure")
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}
