// Package gotool runs the go command for the programs that package the game.
package gotool

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Run runs go in dir, with env added to the environment, and gives what it prints.
func Run(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// Root gives the top folder of the checkout that the working directory is in.
func Root(ctx context.Context) (string, error) {
	return Run(ctx, "", nil, "list", "-m", "-f", "{{.Dir}}", "marchingorder")
}

// A Target is a platform to build for.
type Target struct{ OS, Arch string }

// Browser is the target of the site.
var Browser = Target{"js", "wasm"}

// Env gives the environment that makes go build for the target, with no C compiler.
func (t Target) Env() []string { return []string{"GOOS=" + t.OS, "GOARCH=" + t.Arch, "CGO_ENABLED=0"} }

// Build compiles a main package of the checkout at root, and gives the program.
// The same source and the same Go give the same bytes.
func Build(ctx context.Context, root, pkg string, target Target, linkerFlags string, buildFlags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "marching-order-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears away what is left
	program := filepath.Join(dir, "program")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w " + linkerFlags, "-o", program}, buildFlags...)
	if _, err := Run(ctx, root, target.Env(), append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// BuildRelease is Build as for a release: a profile guides the compiler, which is too slow for everyday builds.
func BuildRelease(ctx context.Context, root, pkg string, target Target, linkerFlags string) ([]byte, error) {
	return Build(ctx, root, pkg, target, linkerFlags, "-pgo=cmd/game/release.pgo")
}
