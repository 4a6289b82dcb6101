package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// With this set, the test program is the program itself.
const asProgram = "MARCHING_ORDER_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func TestWithNoSubcommandItAsksForOne(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), asProgram+"=1")
	out, _ := cmd.CombinedOutput() // it must fail
	if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), "name a subcommand") {
		t.Errorf("exit status %d, and output:\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

func TestItLinksNoGraphics(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if packages := string(out); err != nil || !strings.Contains(packages, "marchingorder/internal/cli") || strings.Contains(packages, "ebiten") {
		t.Errorf("it is made of (%v):\n%s", err, packages)
	}
}
