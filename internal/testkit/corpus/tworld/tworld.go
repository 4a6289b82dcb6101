// Package tworld lets tests and tools ask Tile World what it makes of the files that we write.
package tworld

import (
	"bytes"
	"errors"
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
	program, err := Find()
	if _, required := os.LookupEnv("MARCHING_ORDER_CORPUS"); err != nil && required {
		tb.Fatalf("MARCHING_ORDER_CORPUS is set, but %v", err)
	} else if err != nil {
		tb.Skip(err)
	}
	dir := tb.TempDir()
	args, err := Lay(dir, dat, tws)
	if err != nil {
		tb.Fatal(err)
	}
	output, err := exec.CommandContext(tb.Context(), program, args...).CombinedOutput() // its exit status is the number of invalid replays
	_, totals, _ := strings.Cut(string(output), "Valid solutions:")
	if _, scanErr := fmt.Sscanf(totals, "%d\nInvalid solutions:%d", &valid, &invalid); scanErr != nil {
		tb.Fatalf("tworld gave no totals (%v):\n%s", err, output)
	}
	return valid, invalid
}

// Find gives the path of the program.
func Find() (string, error) {
	for _, name := range []string{"tworld", "/usr/games/tworld"} {
		if program, err := exec.LookPath(name); err == nil {
			return program, nil
		}
	}
	return "", errors.New("there is no Tile World: install Debian's tworld")
}

// Lay puts a pack and its replays into dir as Tile World wants them, and gives
// the arguments with which it verifies them.
func Lay(dir string, dat, tws []byte) ([]string, error) {
	set, rules := setName(tws), "ms"
	if tws[4] == 1 {
		rules = "lynx"
	}
	args := []string{"-b", "-r"}
	for _, file := range []struct {
		flag, folder, name string
		data               []byte
	}{
		{"-D", "data", "pack.dat", dat},
		{"-L", "sets", set, fmt.Appendf(nil, "file=pack.dat\nruleset=%s\n", rules)},
		{"-S", "save", set + ".tws", tws},
	} {
		folder := filepath.Join(dir, file.folder)
		if err := errors.Join(os.MkdirAll(folder, 0o777), os.WriteFile(filepath.Join(folder, file.name), file.data, 0o666)); err != nil {
			return nil, err
		}
		args = append(args, file.flag, folder)
	}
	return append(args, set), nil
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
