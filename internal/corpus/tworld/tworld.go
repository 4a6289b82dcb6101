// Package tworld lets tests ask Tile World what it makes of the files that we write.
package tworld

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Verify has Tile World play a TWS file on a DAT pack, and gives how many of the
// replays win and how many do not. Where Tile World is not installed it skips
// the test, or fails it if MARCHING_ORDER_CORPUS is set.
func Verify(tb testing.TB, dat, tws []byte) (valid, invalid int) {
	tb.Helper()
	program, dir, set := find(tb), tb.TempDir(), setName(tws)
	rules := "ms"
	if tws[4] == 1 {
		rules = "lynx"
	}
	for name, data := range map[string][]byte{
		"data/pack.dat":        dat,
		"sets/" + set:          fmt.Appendf(nil, "file=pack.dat\nruleset=%s\n", rules),
		"save/" + set + ".tws": tws,
	} {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(name, data, 0o666); err != nil {
			tb.Fatal(err)
		}
	}
	cmd := exec.CommandContext(tb.Context(), program, "-b", "-r", "-D", "data", "-L", "sets", "-S", "save", set)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput() // its exit status is the number of invalid replays
	_, totals, _ := strings.Cut(string(output), "Valid solutions:")
	if _, scanErr := fmt.Sscanf(totals, "%d\nInvalid solutions:%d", &valid, &invalid); scanErr != nil {
		tb.Fatalf("tworld gave no totals (%v):\n%s", err, output)
	}
	return valid, invalid
}

func find(tb testing.TB) string {
	tb.Helper()
	for _, name := range []string{"tworld", "/usr/games/tworld"} {
		if program, err := exec.LookPath(name); err == nil {
			return program
		}
	}
	if _, required := os.LookupEnv("MARCHING_ORDER_CORPUS"); required {
		tb.Fatal("MARCHING_ORDER_CORPUS is set, but Tile World is not installed: install Debian's tworld")
	}
	tb.Skip("no Tile World: install Debian's tworld to run this test")
	return ""
}

// setName gives the name that the DAC file must have for Tile World to take the
// replays: their own set name, if they have one (Formats 4.3).
func setName(tws []byte) string {
	const record, name = 12, 28 // the offsets of the first record's body, and of a name in it
	if len(tws) <= name || !bytes.Equal(tws[record:name], make([]byte, name-record)) {
		return "pack.dac"
	}
	text, _, _ := bytes.Cut(tws[name:], []byte{0})
	return string(text)
}
