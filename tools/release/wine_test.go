//go:build platforms && linux

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A wine is the path of a Wine prefix: a stand-in for one Windows machine.
type wine string

func newWine(t *testing.T) wine {
	t.Helper()
	w := wine(t.TempDir())
	w.boot(t)
	mustRun(t, exec.CommandContext(t.Context(), "x86_64-w64-mingw32-gcc", "-shared", "testdata/bcryptprimitives.c", "-ladvapi32",
		"-o", w.onC("windows", "system32", "bcryptprimitives.dll")))
	w.shutDown(t)
	return w
}

func mustRun(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("%v: %v", cmd, err)
	}
}

// onC gives the path here of a file on drive C.
func (w wine) onC(names ...string) string {
	return filepath.Join(string(w), "drive_c", filepath.Join(names...))
}

func (w wine) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "WINEPREFIX="+string(w), "WINEDEBUG=-all", "DISPLAY=", "WAYLAND_DISPLAY=", "PULSE_SERVER=unix:"+os.DevNull,
		"LC_ALL=C.UTF-8", // Wine reads names and arguments in the locale's encoding
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winealsa.drv=") // no downloads, no entries in the user's menu, and no sound card
	return cmd
}

// boot starts Wine's services until the test ends. Left to the first program,
// they would inherit its output and hold it open.
func (w wine) boot(t *testing.T) {
	t.Helper()
	t.Cleanup(func() { w.shutDown(t) })
	mustRun(t, w.command(t.Context(), "wineserver", "--persistent"))
	mustRun(t, w.command(t.Context(), "wineboot"))
}

// shutDown ends the prefix's programs. While any runs, Wine keeps to the display that it began with.
func (w wine) shutDown(t *testing.T) {
	ctx := context.WithoutCancel(t.Context())
	_ = w.command(ctx, "wineserver", "--kill").Run() // it fails if none is running
	mustRun(t, w.command(ctx, "wineserver", "--wait"))
}

// expect runs a Windows program in dir, checks its exit status, and gives what it printed.
func (w wine) expect(t *testing.T, status int, dir string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, complaint strings.Builder
	cmd := w.command(t.Context(), "wine", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &complaint
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%q: %v, want exit status %d\n%s%s", args, err, status, &out, &complaint)
	}
	return out.String(), complaint.String()
}
