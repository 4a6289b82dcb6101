//go:build release && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"marchingorder/internal/format"
	"marchingorder/internal/store"
	"marchingorder/internal/testkit/desktest"
	"marchingorder/internal/world"
)

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
	return string(out)
}

func TestTheLinuxArchiveVerifiesAndPlays(t *testing.T) {
	const platform, name = "linux-" + runtime.GOARCH, "marching-order-1.2.3-linux-" + runtime.GOARCH
	r, err := newRelease(t.Context(), "1.2.3", t.TempDir())
	if err == nil {
		err = r.make(t.Context(), []string{platform})
	}
	if err != nil {
		t.Fatal(err)
	}
	run(t, r.dir, "sha256sum", "--check", "--strict", checksumsName)
	run(t, r.dir, "tar", "xzf", name+".tar.gz")
	licences := run(t, r.dir, "cat", filepath.Join(name, "LICENSES.txt"))
	if !strings.Contains(licences, "Apache License") || !strings.Contains(licences, "Bigelow & Holmes") {
		t.Error("the licence of Ebitengine or of the fonts is missing")
	}

	// The program goes on alone, with nothing beside it.
	alone := t.TempDir()
	program := filepath.Join(alone, programName)
	if err := os.Rename(filepath.Join(r.dir, name, programName), program); err != nil {
		t.Fatal(err)
	}
	if got := run(t, alone, program, "--version"); got != "Marching Order 1.2.3\n" {
		t.Errorf("its version is %q", got)
	}
	verified := run(t, alone, program, "verify", "--json")
	if runs := strings.Count(verified, "\n"); runs == 0 || strings.Count(verified, `"outcome":"won"`) != runs {
		t.Errorf("not every built-in level is won:\n%s", verified)
	}
	if got := run(t, alone, filepath.Join(r.dir, name, headlessName), "verify", "--json"); got != verified {
		t.Errorf("the program with no window says otherwise:\n%s", got)
	}

	path := filepath.Join(r.root, "cmd", "game", "testdata", "corridor.toml")
	pack, err := format.OpenPackFile(path)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), program, "--rules", "lynx", "--level", "1", path)
	cmd.Dir = alone
	desk := desktest.Open(t, cmd)
	record := func() store.Record {
		return desk.Saves().Record(store.Slot{Pack: pack.Digest(), Rules: world.Lynx}, pack.Levels[0].Digest(), 1)
	}
	desk.Await("the level", func() bool { return record().Reached })
	desk.Tap("Down")
	desk.HoldUntil("Right", "a win", func() bool { return record().Unaided.Won })
}
