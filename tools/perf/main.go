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

	"marchingorder/internal/world"
	"marchingorder/tools/internal/gotool"
)

// A lab is what the measurements share.
type lab struct {
	root, corpus string
	scratch      string // a folder that is removed at the end
	table        *table
	options
}

type options struct {
	profile bool
	every   int    // the searches are measured on one level in so many
	beside  string // another build of the game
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
		{"hints", (*lab).hints},
		{"audit", (*lab).audit},
		{"improve", (*lab).improve},
		{"solve-ms", solver(world.MS)},
		{"solve-lynx", solver(world.Lynx)},
		{"solve-steam", solver(world.Steam)},
		{"later-pack", (*lab).laterPack},
	}
}

func main() {
	only := flag.String("only", "verify,play,frames,window,idle,library,browser", "measure these `groups`; the searches' are hints, audit, improve, solve-ms, solve-lynx, solve-steam and later-pack")
	var o options
	flag.BoolVar(&o.profile, "profile", false, "remake cmd/game/release.pgo instead")
	flag.IntVar(&o.every, "every", 1, "measure improve and solve on one level in `N`")
	flag.StringVar(&o.beside, "beside", "", "in later-pack, also measure this `program`, an earlier build of the game")
	flag.Parse()
	o.every = max(o.every, 1)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, strings.Split(*only, ","), o, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "perf:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, chosen []string, o options, out io.Writer) error {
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
	if l.options = o; o.profile {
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
