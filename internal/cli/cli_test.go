package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs the scripts in testdata. In them, `game STATUS ARGS...` runs
// the program and checks its exit status, $SAMPLE is the engines' test sample, and
// $FAULTS holds files of kinds that are easily misread.
func TestScripts(t *testing.T) {
	sample, err := filepath.Abs("../testkit/conformance/testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLE", sample)
			env.Setenv("FAULTS", filepath.Join(sample, "../../../cli/testdata/faults"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"game": runGame, "truncate": truncate},
	})
}

// runGame runs in this process, so a name that starts with ./ is made absolute; <NAME is standard input.
func runGame(ts *testscript.TestScript, _ bool, words []string) {
	var args []string
	stdin := ""
	for _, word := range words[1:] {
		if name, ok := strings.CutPrefix(word, "<"); ok {
			stdin = ts.ReadFile(name)
		} else if strings.HasPrefix(word, "./") {
			args = append(args, ts.MkAbs(word))
		} else {
			args = append(args, word)
		}
	}
	status := Main(args, strings.NewReader(stdin), ts.Stdout(), ts.Stderr(), func(l Launch) error {
		_, err := fmt.Fprintf(ts.Stdout(), "window: pack=%v rules=%v level=%d data=%s\n", l.Pack != nil, l.Rules, l.Level, l.DataDir)
		return err
	})
	if strconv.Itoa(status) != words[0] {
		ts.Fatalf("exit status %d, want %s", status, words[0])
	}
}

// truncate copies the first bytes of a file: truncate FROM TO LENGTH.
func truncate(ts *testscript.TestScript, _ bool, args []string) {
	length, err := strconv.Atoi(args[2])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(ts.ReadFile(args[0])[:length]), 0o644))
}
