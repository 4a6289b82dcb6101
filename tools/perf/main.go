// Command perf measures the game, and prints the table of docs/performance.md.
// It wants a quiet Linux machine, the corpus, Tile World, Xvfb, xdotool and Chromium.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"marchingorder/tools/internal/gotool"
)

// A lab is what the measurements share.
type lab struct {
	root, corpus string
	scratch      string // a folder that is removed at the end
	table        *table
}

// A group is some rows of the table.
type group struct {
	name    string
	measure func(*lab, context.Context) error
}

func groups() []group {
	return []group{
		{"verify", (*lab).raceTileWorld},
		{"play", (*lab).play},
		{"frames", (*lab).frames},
		{"window", (*lab).window},
		{"idle", (*lab).leftAlone},
		{"library", (*lab).bigLibrary},
		{"browser", (*lab).browser},
		{"solver", (*lab).solver},
	}
}

func main() {
	only := flag.String("only", "verify,play,frames,window,idle,library,browser", "measure these `groups`; there is also solver, which takes up to 25 minutes")
	profile := flag.Bool("profile", false, "remake cmd/game/release.pgo instead")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, strings.Split(*only, ","), *profile, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "perf:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, chosen []string, profile bool, out io.Writer) error {
	for _, name := range chosen {
		if !slices.ContainsFunc(groups(), func(g group) bool { return g.name == name }) {
			return fmt.Errorf("there is no group %q (see -help)", name)
		}
	}
	scratch, err := os.MkdirTemp("", "marching-order-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears away what is left
	l, err := newLab(ctx, scratch)
	if err != nil {
		return err
	}
	if profile {
		return l.remakeProfile(ctx)
	}
	fmt.Fprintf(out, "Measured on %s.\n\n", machine())
	l.table = newTable(out)
	for _, g := range groups() {
		if slices.Contains(chosen, g.name) && ctx.Err() == nil {
			if failure := g.measure(l, ctx); failure != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", g.name, failure))
			}
		}
	}
	return err
}

func newLab(ctx context.Context, scratch string) (*lab, error) {
	root, err := gotool.Root(ctx)
	if err != nil {
		return nil, err
	}
	corpus, err := filepath.Abs(cmp.Or(os.Getenv("MARCHING_ORDER_CORPUS"), filepath.Join(root, "..", "shared", "corpus")))
	if err == nil {
		_, err = os.Stat(corpus)
	}
	if err != nil {
		return nil, fmt.Errorf("set MARCHING_ORDER_CORPUS to the corpus's folder: %w", err)
	}
	return &lab{root: root, corpus: corpus, scratch: scratch}, nil
}

// build compiles a program of cmd as go build does, and gives its path.
func (l *lab) build(ctx context.Context, name string) (string, error) {
	program := filepath.Join(l.scratch, name)
	_, err := gotool.Run(ctx, l.root, nil, "build", "-o", program, "./cmd/"+name)
	return program, err
}

// pack gives the path of the pack that is measured.
func (l *lab) pack() string {
	return filepath.Join(l.corpus, "classic", "packs", "CCLP1.dat")
}

// machine describes the computer, and how busy it is.
func machine() string {
	cpus, _ := os.ReadFile("/proc/cpuinfo") // without them the description is only shorter
	loads, _ := os.ReadFile("/proc/loadavg")
	_, model, _ := strings.Cut(string(cpus), "model name\t: ")
	model, _, _ = strings.Cut(model, "\n")
	load, _, _ := strings.Cut(string(loads), " ")
	return fmt.Sprintf("%d cores of %s, %s, with %s, at a load average of %s",
		runtime.NumCPU(), cmp.Or(model, runtime.GOARCH), runtime.GOOS, runtime.Version(), cmp.Or(load, "unknown"))
}
