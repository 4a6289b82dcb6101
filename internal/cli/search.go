package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/pflag"

	"marchingorder/internal/solve"
)

// searchFlags are the limits that every search takes.
type searchFlags struct {
	time                   *time.Duration
	megabytes, nodes, jobs *int
}

// declareSearchFlags declares them for a command that does one search for each of something.
func declareSearchFlags(flags *pflag.FlagSet, usual time.Duration, each string) searchFlags {
	return searchFlags{
		time:      flags.Duration("time", usual, "search for at most this long"+each),
		nodes:     countFlag(flags, "nodes", "try at most `N` moves"+each+", which is the same on every machine"),
		megabytes: memoryFlag(flags),
		jobs:      jobsFlag(flags),
	}
}

func memoryFlag(flags *pflag.FlagSet) *int {
	return countFlag(flags, "memory", fmt.Sprintf("use about `MB` megabytes at most (default %d)", solve.DefaultMemory>>20))
}

func jobsFlag(flags *pflag.FlagSet) *int {
	return countFlag(flags, "jobs", "use `N` cores (default: all)")
}

// limits gives the search's limits, and allows the program half as much memory again for garbage.
func (f searchFlags) limits() solve.Limits {
	memory := cmp.Or(min(*f.megabytes, 1<<20)<<20, solve.DefaultMemory)
	debug.SetMemoryLimit(max(usualMemory, int64(memory)/2*3))
	return solve.Limits{Nodes: *f.nodes, Memory: memory, Cores: cmp.Or(*f.jobs, runtime.GOMAXPROCS(0))}
}

// A longWork shows the progress of a search, and turns Ctrl-C into a
// request to stop, so that what has been found can be kept.
type longWork struct {
	*progressBar
	interrupt context.Context
	release   func()
	shownAt   time.Time
}

func (c *console) startLongWork() *longWork {
	v := &longWork{progressBar: c.progressBar()}
	v.interrupt, v.release = signal.NotifyContext(context.Background(), os.Interrupt)
	return v
}

func (v *longWork) end() {
	v.clear()
	v.release()
}

func (v *longWork) interrupted() bool { return v.interrupt.Err() != nil }

// due reports whether it is time to show progress again.
func (v *longWork) due() bool {
	if !v.watched() || time.Since(v.shownAt) < time.Second/10 {
		return false
	}
	v.shownAt = time.Now()
	return true
}
